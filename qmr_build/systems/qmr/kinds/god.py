"""A deity on the Roll of the Heavens."""

from qmr_build.model import Entry
from qmr_build.model.record import record

ESTATES = ("Wild", "Hearth", "College", "Sanctum")


@record(kw_only=True, eq=False, repr=False)
class God(Entry):
    standing: str = "lesser"
    estate: str | None = None
    domains: tuple[str, ...] = ()
