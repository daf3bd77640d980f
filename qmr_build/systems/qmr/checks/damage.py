"""Lasting damage, as a sheet writes it."""

from collections.abc import Iterator

from qmr_build.diagnostics import Finding, error
from qmr_build.diagnostics.wording import count
from qmr_build.systems.qmr.holdings.damage import most_damage
from qmr_build.systems.qmr.holdings.held import Trait
from qmr_build.systems.qmr.sheets.sheet import Sheet, sheet_check


@sheet_check("invalid-damage", allowable=False)
def invalid_damage(sheet: Sheet) -> Iterator[Finding]:
    """A sheet's `damage` names no one Strength, or is more than that Strength can take.

    A Strength takes the ranks that bring it down to Poor, and one more.

    ```diff
     kind: character
     name: Marl Tussock
     race: Human
    -damage: {Fencing: 1}
    +damage: {Strong: 1}
     strengths:
       - Good Homeland: Kadink
       - Good Organisation: Draymar's Dregs
       - Good Jolly
       - Master Strong
       - Expert Agile
     weaknesses: [Poor Vain]
    ```
    """
    seen: set[Trait] = set()
    for name, ranks in sheet.character.damage.items():
        found, where = sheet.called(name), sheet.character.at("damage").narrowed(name)
        if len(found) != 1:
            yield error(where, f"{name} is not one Strength", "name it as `strengths` does")
        elif found[0] in seen:
            yield error(where, f"{found[0].label} is here twice", "add the two together")
        elif ranks > (most := most_damage(found[0])):
            message = f"{found[0].label} can take {count(most, 'Damage Rank')} at most"
            yield error(where, message, f"write `{name}: {most}`")
        seen.update(found)
