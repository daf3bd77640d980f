"""Qualities that are legal, but that a GM would want to have seen."""

from collections.abc import Iterator

from qmr_build.diagnostics import Finding
from qmr_build.systems.qmr.holdings.held import Trait
from qmr_build.systems.qmr.kinds.quality import CataloguedQuality
from qmr_build.systems.qmr.kinds.spell import Spell
from qmr_build.systems.qmr.sheets.sheet import Sheet, sheet_check


@sheet_check("unusual-quality", rule="Qualities, page 7")
def unusual_quality(sheet: Sheet) -> Iterator[Finding]:
    """A character has a Quality that is the GM's to allow.

    That is: one name several times with different details, unless the catalogue says `specify`;
    a Quality meant for creatures, such as Large or Flight; a spell of a tradition that none of
    its organisations follows; or a god's Mark.

    ```diff
     kind: character
     name: Marl Tussock
     race: Human
     strengths:
       - Good Homeland: Kadink
       - Good Organisation: Draymar's Dregs
       - Good Jolly
       - Master Strong
    -  - Expert Flight
    +  - Expert Agile
     weaknesses: [Poor Vain]
    ```
    """
    seen: dict[str, Trait] = {}
    for trait in sheet.strengths:
        first = seen.setdefault(trait.sort, trait)
        if reason := _why(sheet, trait, first):
            yield trait.warning(
                reason,
                "if the GM agrees, they can add a ruling to pack.yml with "
                f"`allow: unusual-quality` and `quality: {trait.written.name}`",
            )


def _why(sheet: Sheet, trait: Trait, first: Trait) -> str | None:
    name, entry = trait.written.name, trait.entry
    listed = entry if isinstance(entry, CataloguedQuality) else None
    if trait.written.mark:
        return f"{name} is a Mark of {trait.written.mark.text}, which is free, and earned in play"
    # A second racial Strength is an error of its own.
    if first.which != trait.which and not (
        (listed and listed.specify) or sheet.race.is_racial(trait)
    ):
        return f"{name} is here more than once, with different details"
    if listed and listed.creatures_only:
        return f"{name} is a Quality for creatures"
    if isinstance(entry, Spell) and not sheet.is_taught(trait):
        tradition = entry.school
        # With no Arcane organisation at all, `arcane-untrained` has more to say.
        schools = [school.tradition for school in sheet.organisations if school.is_arcane]
        foreign = schools and all(followed and tradition not in followed for followed in schools)
        if tradition and foreign and sheet.knows_its_organisations:
            return (
                f"the tradition of {name} is {tradition}, which none of its organisations follows"
            )
    return None
