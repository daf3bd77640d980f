"""A trap or a nasty environment."""

from qmr_build.model import Entry, Prose, Ref
from qmr_build.model.record import record
from qmr_build.systems.qmr.notation.written import Quality


@record(kw_only=True, eq=False, repr=False)
class Hazard(Entry):
    rank: str | None = None
    qualities: tuple[Quality, ...] = ()
    resisted_with: str | None = None
    effect: Prose | None = None
    found_in: tuple[Ref, ...] = ()
