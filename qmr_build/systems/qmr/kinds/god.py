"""A deity on the Roll of the Heavens."""

from dataclasses import dataclass

from qmr_build.model import Entry

ESTATES = ("Wild", "Hearth", "College", "Sanctum")


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class God(Entry):
    standing: str = "lesser"
    estate: str | None = None
    domains: tuple[str, ...] = ()
