"""All of a fight on one sheet."""

from qmr_build.model import Entry, Prose, Ref
from qmr_build.model.record import record


@record(kw_only=True)
class Foe:
    who: Ref
    count: int = 1
    minions: bool = False
    note: Prose | None = None


@record(kw_only=True, eq=False, repr=False)
class Encounter(Entry):
    foes: tuple[Foe, ...]
    place: Ref | None = None
    hazards: tuple[Ref, ...] = ()
    loot: tuple[Ref, ...] = ()
    spells: tuple[Ref, ...] = ()
