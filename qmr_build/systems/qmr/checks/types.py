"""Who says what type a Quality is: the catalogue, or only the sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from qmr_build.diagnostics import Finding, error
from qmr_build.diagnostics.wording import listed, scalar
from qmr_build.model import Entry, Library, check
from qmr_build.systems.qmr.holdings.catalogue import CATALOGUE, look_up, type_in_catalogue
from qmr_build.systems.qmr.holdings.held import Trait, own_holdings
from qmr_build.systems.qmr.kinds.being import Being
from qmr_build.systems.qmr.sheets.ledger import FREE_PERSONALITY
from qmr_build.systems.qmr.sheets.sheet import Sheet, sheet_check


@check("type-mismatch", Entry, rule="Limits, page 12")
def type_mismatch(entry: Entry, library: Library) -> Iterator[Finding]:
    """A Quality's `type` contradicts the catalogue.

    The catalogue is every `kind: quality` and `kind: spell` that the pack can see. It decides a
    Quality's type, and so its cost and its starting limit. A sheet cannot overrule it, only gear
    `holds` a spell, and a pack cannot retype a Quality of a pack that it requires. For one
    character's sake, the GM can make a ruling with `starts_at`.

    ```diff
     kind: creature
     name: Duellist
     strengths:
       - quality: Expert Fencing
    -    type: innate
    ```
    """
    if isinstance(entry, Being):
        for trait in own_holdings(library, entry).strengths:
            if trait.contradicted and not (trait.entry and trait.entry.origin.lost):
                yield _contradiction(trait)
    elif entry.kind.name in CATALOGUE and not entry.annotates and not entry.origin.lost:
        yield from _retyped(entry, library)


def _contradiction(trait: Trait) -> Finding:
    line = trait.written
    if not line.type:
        message = f"only gear holds a spell, and the type of {line.name} is {trait.type}"
        return trait.error(message, "remove `holds`, or give the gear a name of its own")
    return trait.error(
        f"the catalogue says that the type of {line.name} is {trait.type}, not {line.type}",
        f"remove `type: {line.type}`",
        "to start it higher than its type allows, ask the GM for a ruling with `starts_at`",
    )


def _retyped(entry: Entry, library: Library) -> Iterator[Finding]:
    for name in entry.known_as:
        for pack in entry.pack.requires:
            base = look_up(library, name, pack) if pack in library.packs else None
            if base and base is not entry and not _agree(base, entry):
                yield error(
                    entry.at("type"),
                    f"{base.pack.name} already has {base.name}, whose type is "
                    f"{type_in_catalogue(base)[0]}, and a pack cannot change that",
                    f"choose another name, or add notes with `annotates: {scalar(base.name)}`",
                    about=[base.name],
                )
                return


def _agree(base: Entry, entry: Entry) -> bool:
    same_sort = (base.kind.name == "race") == (entry.kind.name == "race")
    return same_sort and type_in_catalogue(base) == type_in_catalogue(entry)


@sheet_check("unconfirmed-type", rule="Limits, page 12")
def unconfirmed_type(sheet: Sheet) -> Iterator[Finding]:
    """A sheet is legal only because of a `type` or tag that it claims for itself.

    It may well be right: that is the GM's call. To settle it, put the Quality in the catalogue.

    ```diff
     kind: character
     name: Marl Tussock
     race: Human
     strengths:
       - Good Homeland: Kadink
       - Good Organisation: Draymar's Dregs
       - Good Jolly
       - Master Strong
       - quality: Expert Goose Charming
         type: innate
     weaknesses: [Poor Vain]
    +---
    +kind: quality
    +name: Goose Charming
    +type: innate
    ```
    """
    for trait in claims_relied_on(sheet):
        line = trait.written
        claims = [f"type: {line.type}"] if line.type and not trait.entry else []
        claims += [f"tags: [{', '.join(line.tags)}]"] if line.tags else []
        stub = "\n".join(["kind: quality", f"name: {scalar(line.name)}", *claims])
        yield trait.warning(
            f"only this sheet gives {line.name} {listed(f'`{claim}`' for claim in claims)}, "
            "and it is legal only if that is so",
            "if the GM agrees, they can rule `allow: unconfirmed-type` in pack.yml"
            if trait.entry
            else f"if the GM agrees, add it to the catalogue, in a file with:\n{stub}",
        )


def claims_relied_on(sheet: Sheet) -> list[Trait]:
    claimed = [
        trait
        for trait in sheet.strengths
        if trait.written.tags or (trait.written.type and not trait.entry)
    ]
    if not claimed:
        return []
    faults = _faults_without(sheet, [])
    if not _faults_without(sheet, claimed) - faults:
        return []
    # Where any one of several claims would do, none is needed by itself, and all are in doubt.
    return [trait for trait in claimed if _faults_without(sheet, [trait]) - faults] or claimed


def _faults_without(sheet: Sheet, doubted: Sequence[Trait]) -> set[object]:
    strengths = tuple(t.without_claims() if t in doubted else t for t in sheet.strengths)
    without = replace(sheet, strengths=strengths)
    ledger = without.ledger
    faults: set[object] = set(without.unmet())
    for index, line in enumerate(ledger.lines):
        if line in ledger.too_high or line.trait.written.step < line.price.first.step:
            faults.add(index)
    verdicts = {
        "budget": ledger.left < 0,
        "career": not ledger.reachable,
        "personality": not ledger.has(FREE_PERSONALITY),
    }
    return faults | {name for name, fails in verdicts.items() if fails}
