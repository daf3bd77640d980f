"""Which Strengths are cast as spells, for the tracker and the forecast alike."""

from qmr_build.model import Library
from qmr_build.systems.qmr.holdings.held import Trait
from qmr_build.systems.qmr.kinds.spell import Spell
from qmr_build.systems.qmr.notation.written import QualityType


def casting(library: Library, held: object) -> dict[str, str] | None:
    """The tradition and god of a Strength that is a spell or holds one. None for anything else."""
    if not isinstance(held, Trait):
        return None
    spell = library.get(held.written.holds, Spell) or held.entry
    if isinstance(spell, Spell):
        god = library.resolve(spell.god)
        return {"tradition": spell.school or "", "god": god.name if god else ""}
    is_unlisted_power = held.type is QualityType.POWER and not held.entry
    return {"tradition": "", "god": ""} if is_unlisted_power else None
