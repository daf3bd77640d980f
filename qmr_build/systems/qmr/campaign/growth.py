"""What a level-up or a Mark makes of a sheet. Whether that is legal is for `careers.py`."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from qmr_build.diagnostics import Finding, error
from qmr_build.model import Library, Ref
from qmr_build.model.names import key
from qmr_build.systems.qmr.holdings.held import Trait, own_holdings, trait_of
from qmr_build.systems.qmr.holdings.names import called, several_strengths
from qmr_build.systems.qmr.kinds.character import Character, LevelUp
from qmr_build.systems.qmr.kinds.session import Gained, Mark, NewLevel
from qmr_build.systems.qmr.notation.ranks import RANKS, Rank
from qmr_build.systems.qmr.notation.written import Quality
from qmr_build.systems.qmr.sheets.ledger import RANKS_PER_LEVEL, price_of


def levelled(library: Library, sheet: Character, up: NewLevel) -> tuple[Character, list[Finding]]:
    """It reaches the level whatever the faults, so that the next level-up is not one too."""
    if up.level <= sheet.level:
        message = f"{sheet.name} is already level {sheet.level}"
        hint = (
            f"if the sheet or another session has this level, remove it; {sheet.level + 1} is next"
        )
        return sheet, [error(up.span.narrowed(str(up.level)), message, hint)]
    faults = []
    if up.level > sheet.level + 1:
        message = f"{sheet.name} is level {sheet.level}, so the next is {sheet.level + 1}"
        hint = "give each level a `level_up` of its own, in order of date"
        faults.append(error(up.span.narrowed(str(up.level)), message, hint))
    if len(up.gained) > RANKS_PER_LEVEL:
        message = f"a level gives {RANKS_PER_LEVEL} ranks, not {len(up.gained)}"
        faults.append(error(up.gained[RANKS_PER_LEVEL].span, message, "keep it for the next level"))
    had = own_holdings(library, sheet).strengths
    lines = {trait: trait.written for trait in had}
    risen: list[Trait] = []
    for gained in up.gained:
        found = called(library, gained.label, sheet.pack.id, lines)
        trait = found[0] if found else trait_of(library, gained.as_quality(), sheet)
        step = trait.written.step + 1 if found else price_of(trait).first.step
        if fault := _fault(library, gained, found, risen, step):
            faults.append(fault)
            continue
        lines[trait] = replace(
            trait.written.ranked(RANKS[step]),
            span=gained.span,
            note=gained.note or trait.written.note,
            companion=gained.companion or trait.written.companion,
        )
        risen.append(trait)
    names = tuple(trait.label for trait in risen)
    record = LevelUp(span=up.span, level=up.level, organisation=up.organisation, gained=names)
    history = _told_apart(library, sheet, [trait for trait in risen if trait not in had])
    after = later(
        sheet, level=up.level, strengths=tuple(lines.values()), history=(*history, record)
    )
    return after, faults


def marked(
    library: Library, sheet: Character, god: Ref, mark: Mark
) -> tuple[Character, list[Finding]]:
    own = own_holdings(library, sheet)
    name = library.name_of(god)
    for line in sheet.strengths:
        if line.mark and key(library.name_of(line.mark)) == key(name):
            message = f"{name} gives only one Mark, and {sheet.name} has {line.label}"
            return sheet, [error(god.span, message, "remove this one")]
    if same := called(library, mark.text, sheet.pack.id, own.strengths + own.weaknesses):
        message = f"{sheet.name} already has {same[0].label}"
        return sheet, [error(mark.span, message, "give the Mark a name of its own")]
    good: Quality = replace(mark.line, mark=god)
    weaknesses = (*sheet.weaknesses, good.ranked(Rank.POOR))
    return later(sheet, strengths=(*sheet.strengths, good), weaknesses=weaknesses), []


def later(sheet: Character, **fields: Any) -> Character:
    origin = replace(sheet.origin, written=sheet.origin.written or sheet)
    return replace(sheet, origin=origin, **fields)


def _fault(
    library: Library, gained: Gained, found: Sequence[Trait], risen: list[Trait], step: int
) -> Finding | None:
    name, where = gained.label, gained.span
    if len(found) > 1:
        return several_strengths(where, name, found)
    if found and found[0] in risen:
        return error(where, f"{name} cannot rise twice in one level", "raise another")
    if step == len(RANKS):
        return error(where, f"{name} is {RANKS[-1]} already", "raise another")
    if gained.rank not in (None, RANKS[step]) or gained.number not in (None, RANKS[step].modifier):
        message = f"one rank makes {name} {RANKS[step].printed}"
        return error(where, message, f"write `{name}`, with no rank")
    if found and _is_recast(library, gained, found[0]):
        message = f"a level-up raises {name}, and cannot change what it is"
        return error(where, message, f"write `{name}`, with no `type`, `tags` or `holds`")
    return None


def _is_recast(library: Library, gained: Gained, trait: Trait) -> bool:
    holds = gained.holds
    return (
        gained.type not in (None, trait.type)
        or not trait.tags.issuperset(map(key, gained.tags))
        or bool(holds and library.resolve(holds) is not library.resolve(trait.written.holds))
    )


def _told_apart(library: Library, sheet: Character, new: list[Trait]) -> tuple[LevelUp, ...]:
    """Its history, with the detail of any Strength whose name a new one shares."""
    had, sorts = own_holdings(library, sheet).strengths, {trait.sort for trait in new}
    if not any(trait.sort in sorts for trait in had):
        return sheet.history

    def in_full(name: str) -> str:
        found = called(library, name, sheet.pack.id, had)
        return found[0].label if len(found) == 1 and found[0].sort in sorts else name

    return tuple(replace(up, gained=tuple(map(in_full, up.gained))) for up in sheet.history)
