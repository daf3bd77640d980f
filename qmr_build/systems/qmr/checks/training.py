"""What a character's organisations ask of it, and what they could have taught it."""

from collections.abc import Iterator
from dataclasses import replace

from qmr_build.diagnostics import Finding, error
from qmr_build.diagnostics.wording import listed
from qmr_build.model.library import Library, derived
from qmr_build.model.names import key
from qmr_build.systems.qmr.holdings.catalogue import ORDINATION
from qmr_build.systems.qmr.holdings.held import Trait
from qmr_build.systems.qmr.kinds.organisation import Requirement
from qmr_build.systems.qmr.kinds.spell import Spell
from qmr_build.systems.qmr.notation.written import QualityType
from qmr_build.systems.qmr.sheets.ledger import Ledger
from qmr_build.systems.qmr.sheets.sheet import Sheet, sheet_check


@sheet_check("organisation-requirement", rule="Organisations, page 38")
def organisation_requirement(sheet: Sheet) -> Iterator[Finding]:
    """A character lacks something that its organisation requires of every member.

    A requirement names a Quality, or a tag that any Strength may carry. What an organisation
    only suggests is never checked.

    ```diff
     kind: character
     name: Marl Tussock
     race: Human
     strengths:
       - Good Homeland: Tek Wei
       - Good Organisation: The Hidden Hand
       - Good Jolly
       - Master Strong
       - Good Agile
    -  - Good Singing
    +  - Good Stealth
     weaknesses: [Poor Vain]
    ```
    """
    for organisation, need in sheet.unmet():
        cited = f" ({organisation.source})" if organisation.source else ""
        yield error(
            sheet.organisations[organisation].written.span,
            f"every member of {organisation.name} has {need}{cited}",
            _what_would_do(sheet, need),
            f"if one of its Qualities counts, give that `tags: [{need.tag}]`" if need.tag else "",
            about=[sheet.organisations[organisation], need.tag or str(need)],
        )


@derived
def _tagged(library: Library, pack: str, tag: str) -> list[str]:
    """The public Qualities and spells that have a tag, the most obvious first."""
    names = (
        entry.name
        for entry in library.entries
        if entry.pack.id in library.seen_from(pack)
        and entry.kind.name in ("quality", "spell")
        and not entry.secret
        and tag in map(key, entry.tags)
    )
    return sorted(names, key=lambda name: (key(name) != tag, len(name)))


def _what_would_do(sheet: Sheet, need: Requirement) -> str:
    if not need.tag:
        return f"take {need}"
    names = _tagged(sheet.library, sheet.character.pack.id, key(need.tag))
    return f"take one, such as {listed(names[:4], 'or')}" if names else ""


@sheet_check("arcane-untrained", rule="Arcane Qualities, page 9")
def arcane_untrained(sheet: Sheet) -> Iterator[Finding]:
    """A character has Arcane Qualities, and no Arcane organisation to have learned them from.

    The GM may allow one, by an accident of birth or an heirloom, so one is a warning and more are
    an error. Those that its organisations teach do not count, nor does a Mark, nor enchanted gear
    that could have been bought after level 1.

    ```diff
     kind: character
     name: Marl Tussock
     race: Human
     strengths:
       - Good Homeland: Logrin
    -  - Good Organisation: Draymar's Dregs
    +  - Good Organisation: The Prismatic Order
       - Good Jolly
       - Master Intelligent
       - Average Pyrotechnics*
       - Average Familiar*
     weaknesses: [Poor Vain]
    ```
    """
    if not sheet.knows_its_organisations or any(org.is_arcane for org in sheet.organisations):
        return
    arcane = [
        trait
        for trait in sheet.strengths
        if trait.arcane and not trait.written.mark and not sheet.is_taught(trait)
    ]
    if not arcane:
        return
    gear = [trait for trait in arcane if trait.type is QualityType.GEAR]
    bought = max((_bought_later(ledger, gear) for ledger in sheet.careers), key=len)
    stray = [trait for trait in arcane if trait not in bought]
    # A ruling for one of them lifts its warning, and leaves the others to be counted.
    rest = [trait for trait in stray if not sheet.is_allowed("arcane-untrained", trait)]
    outside = f"{sheet.character.name} is in no Arcane organisation"
    for trait in (trait for trait in stray if trait not in rest or len(rest) == 1):
        yield trait.warning(
            f"{trait.written.name} is Arcane, and {outside}",
            "the GM may allow one; join an Arcane organisation, or ask the GM to rule "
            "`allow: arcane-untrained`",
        )
    if len(rest) > 1:
        yield error(
            rest[1].written.span,
            f"{listed(trait.written.name for trait in rest)} are Arcane, and {outside}",
            "join one, or keep just one of these, which the GM may allow",
        )


def _bought_later(ledger: Ledger, gear: list[Trait]) -> list[Trait]:
    """As much of `gear` as a career could have started without."""
    bought = []
    for line in sorted((line for line in ledger.lines if line.trait in gear), key=ledger.owed):
        lines = tuple(replace(it, cap=0) if it is line else it for it in ledger.lines)
        without = replace(ledger, lines=lines)
        if without.reachable or (not ledger.reachable and not ledger.least_at_start(line)):
            ledger = without
            bought.append(line.trait)
    return bought


@sheet_check("ordination-missing", rule="Ordination, page 32")
def ordination_missing(sheet: Sheet) -> Iterator[Finding]:
    """A character knows a god's miracle, and is not ordained to that god.

    Each miracle belongs to one god, and a professional priest has Ordination.

    ```diff
     kind: character
     name: Marl Tussock
     race: Human
     strengths:
       - Good Homeland: Kadink
       - Good Organisation: Temple of Slobop
       - Good Jolly
       - Master Strong
       - Average Healing Slime of Slobop*
    -  - Good Swimming
    +  - Good Ordination* (Slobop)
     weaknesses: [Poor Vain]
    ```
    """
    orders = [trait for trait in sheet.strengths if trait.sort == ORDINATION]
    if any(trait.detail_ref and not trait.detail_entry for trait in orders):
        return
    for trait in sheet.strengths:
        god = sheet.library.resolve(trait.entry.god) if isinstance(trait.entry, Spell) else None
        if god and all(order.detail_entry is not god for order in orders):
            yield trait.warning(
                f"{trait.written.name} is a miracle of {god.name}, to whom "
                f"{sheet.character.name} is not ordained",
                f"add `- Good Ordination* ({god.name})`",
            )
