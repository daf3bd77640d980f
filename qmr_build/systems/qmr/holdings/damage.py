"""Damage that outlasts its scene."""

from qmr_build.model import Library
from qmr_build.systems.qmr.holdings.held import Trait, own_holdings
from qmr_build.systems.qmr.holdings.names import called
from qmr_build.systems.qmr.kinds.character import Character


def most_damage(trait: Trait) -> int:
    """Counts the ranks that bring a Strength down to Poor, and one more to zero it out."""
    return trait.written.step + 1


def lasting_damage(library: Library, character: Character) -> dict[str, int]:
    """Damage Ranks by the label of each Strength that has any, in the sheet's order."""
    strengths = own_holdings(library, character).strengths
    ranks = {
        trait: ranks
        for name, ranks in character.damage.items()
        for trait in called(library, name, character.pack.id, strengths)[:1]
    }
    return {trait.label: ranks[trait] for trait in strengths if trait in ranks}
