"""What creatures and characters have in common."""

from qmr_build.model import Entry
from qmr_build.model.record import record
from qmr_build.systems.qmr.notation.written import Carried, Move, Quality, Weaknesses


@record(kw_only=True, eq=False, repr=False)
class Being(Entry):
    strengths: tuple[Quality, ...] = ()
    weaknesses: Weaknesses = ()
    props: tuple[Carried, ...] = ()
    moves: tuple[Move, ...] = ()
    fortune: int = 0
