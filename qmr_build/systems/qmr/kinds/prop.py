"""A piece of loot."""

from qmr_build.model import Entry, Ref
from qmr_build.model.record import record
from qmr_build.systems.qmr.notation.ranks import Rank
from qmr_build.systems.qmr.notation.written import PropType


@record(kw_only=True, eq=False, repr=False)
class Prop(Entry):
    rank: Rank | None = None
    type: PropType | None = None
    arcane: bool = False
    holds: Ref | None = None
    found_in: tuple[Ref, ...] = ()
