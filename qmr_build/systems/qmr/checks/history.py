"""A character's record of its level-ups, against its sheet."""

from collections.abc import Iterator
from dataclasses import replace

from qmr_build.diagnostics import Finding, error, warning
from qmr_build.diagnostics.wording import count
from qmr_build.model.names import key
from qmr_build.model.spelling import did_you_mean, keyed
from qmr_build.systems.qmr.holdings.catalogue import ORGANISATION
from qmr_build.systems.qmr.holdings.held import Trait
from qmr_build.systems.qmr.holdings.names import several_strengths
from qmr_build.systems.qmr.kinds.character import LevelUp
from qmr_build.systems.qmr.kinds.organisation import Organisation
from qmr_build.systems.qmr.notation.written import QualityType
from qmr_build.systems.qmr.sheets.ledger import RANKS_PER_LEVEL, Ledger, best_ledger
from qmr_build.systems.qmr.sheets.sheet import Sheet, sheet_check


@sheet_check("history-mismatch", rule="Improving Qualities, page 26")
def history_mismatch(sheet: Sheet) -> Iterator[Finding]:
    """A `history` does not lead to this sheet.

    Each level-up names up to two different Strengths of the sheet, which each gained one rank.
    Taking those ranks away again must leave a legal character. Levels may be left unrecorded.

    ```diff
     kind: character
     name: Marl Tussock
     race: Human
     level: 2
     strengths:
       - Good Homeland: Kadink
       - Good Organisation: Draymar's Dregs
       - Good Jolly
       - Master Strong
       - Expert Agile
       - Expert Fencing
     weaknesses: [Poor Vain]
     history:
       - level: 2
         organisation: Draymar's Dregs
    -    gained: [Strong, Agile]
    +    gained: [Strong, Fencing]
    ```
    """
    if "history" in sheet.character.origin.lost:
        return
    faults = list(_malformed(sheet))
    yield from faults
    career = best_ledger(sheet.careers)
    # A sheet that no career reaches has an error of its own already.
    if not faults and sheet.ledger.reachable and not career.reachable:
        yield from _rewound(sheet, career)


def _malformed(sheet: Sheet) -> Iterator[Finding]:
    levels: set[int] = set()
    names = keyed(trait.written.label for trait in sheet.strengths)
    for up in sheet.character.history:
        if up.level > sheet.character.level:
            message = f"{sheet.character.name} is level {sheet.character.level}, not {up.level}"
            yield error(up.span, message, f"write `level: {up.level}` at the top, or remove this")
        elif up.level in levels:
            yield error(up.span, f"level {up.level} is here twice", "merge the two")
        levels.add(up.level)
        if len(up.gained) > RANKS_PER_LEVEL:
            message = f"a level gives {RANKS_PER_LEVEL} ranks, not {len(up.gained)}"
            yield error(up.span.narrowed("gained"), message, "move some to another level")
        raised: set[Trait] = set()
        for name in up.gained:
            found, where = sheet.called(name), up.span.narrowed(name)
            if not found:
                hint = did_you_mean(name, names) or "the sheet lists Strengths as they stand today"
                yield error(where, f"{name} is not among the Strengths", hint, about=[name])
            elif len(found) > 1:
                yield replace(several_strengths(where, name, found), about=tuple(found))
            elif found[0] in raised:
                yield error(
                    where, f"{name} cannot rise twice in one level", "raise another", about=found
                )
            raised.update(found)


def _rewound(sheet: Sheet, ledger: Ledger) -> Iterator[Finding]:
    where = sheet.character.at_key("history")
    for line in ledger.too_high:
        label, gained = line.trait.written.label, ledger.terms.gained.get(line.trait, 0)
        if ledger.owed(line) < 0:
            yield error(
                where,
                f"the history gives {label} {count(gained, 'rank')}, and it has cost {line.cost}",
                "raise it on the sheet, or take it out of a level-up",
                about=[line.trait],
            )
        else:
            yield error(
                where,
                f"by this history {label} was {line.price.highest(ledger.least_at_start(line))} "
                f"at level 1, and it starts at {line.price.highest(line.cap)} at most",
                f"add `{label}` to the level-up at which it rose",
                about=[line.trait],
            )
    if not ledger.too_high:
        yield error(
            where,
            f"by this history {count(ledger.needed_at_start, 'rank')} were spent at level 1, "
            f"where {ledger.possible_at_start} could have been",
            f"each level-up can list {RANKS_PER_LEVEL} Strengths under `gained`",
        )


@sheet_check("history-training", rule="Improving Qualities, page 26")
def history_training(sheet: Sheet) -> Iterator[Finding]:
    """A level-up gives something that its training could not.

    Training with a new organisation takes its Quality at Good, with one of that level's ranks,
    and nobody joins one without training there. A level gained alone gives no Organisation or
    Arcane rank, except in enchanted gear. An Arcane rank from an organisation that is not Arcane,
    and does not teach it, is a warning.

    ```diff
     kind: character
     name: Marl Tussock
     race: Human
     level: 2
     strengths:
       - Good Homeland: Kadink
       - Expert Organisation: Draymar's Dregs
       - Good Jolly
       - Master Strong
       - Master Agile
     weaknesses: [Poor Vain]
     history:
       - level: 2
    +    organisation: Draymar's Dregs
         gained: [Organisation, Agile]
    ```
    """
    if "history" in sheet.character.origin.lost:
        return
    careers = sheet.careers
    possible = [ledger for ledger in careers if ledger.reachable] or careers
    yield from min((list(_training(sheet, ledger)) for ledger in possible), key=len)


def _training(sheet: Sheet, ledger: Ledger) -> Iterator[Finding]:
    history = sorted(sheet.character.history, key=lambda up: up.level)
    # The organisations whose every rank is in the history were joined at the first of those.
    outside = {
        line.trait
        for line in ledger.lines
        if line.trait.sort == ORGANISATION and not line.price.free and ledger.owed(line) <= 0
    }
    for up in history:
        gained, school = sheet.gained_in(up), _membership(sheet, up)
        for trait in gained:
            if fault := _untaught(sheet, up, trait, joins_elsewhere=trait in outside - {school}):
                yield fault
        outside -= set(gained)
        if up.organisation and (not school or school in outside):
            yield error(
                up.organisation.span,
                f"{sheet.character.name} trains with {up.organisation.text} without joining it",
                f"have `Good Organisation: {up.organisation.text}` among the Strengths, and "
                f"`Organisation ({up.organisation.text})` under `gained` at this level",
                about=[ORGANISATION, up.organisation],
            )


def _membership(sheet: Sheet, up: LevelUp) -> Trait | None:
    if not up.organisation:
        return None
    which = key(sheet.library.name_of(up.organisation))
    return next((trait for trait in sheet.memberships if trait.which == which), None)


def _untaught(sheet: Sheet, up: LevelUp, trait: Trait, *, joins_elsewhere: bool) -> Finding | None:
    line = trait.written
    where = up.span.narrowed(line.name)
    needs_a_teacher = trait.arcane and trait.type is not QualityType.GEAR
    if not up.organisation:
        if trait.sort != ORGANISATION and not needs_a_teacher:
            return None
        message = f"a level gained alone gives no rank of {line.label}"
        return error(where, message, "say who trained it, with `organisation: NAME`", about=[trait])
    if joins_elsewhere:
        message = f"{line.detail} is joined by training with it, not with {up.organisation.text}"
        return error(where, message, f"write `organisation: {line.detail}`", about=[trait])
    school = sheet.library.get(up.organisation, Organisation)
    if needs_a_teacher and school and not school.is_arcane and not sheet.is_taught(trait, [school]):
        message = f"{line.name} is Arcane, and {school.name} does not teach it"
        return warning(
            where, message, "train with an Arcane organisation, or ask the GM", about=[trait]
        )
    return None
