"""A deity on the Roll of the Heavens."""

from dataclasses import dataclass

from qmr_build.diagnostics import Span
from qmr_build.model import Entry, Prose, Ref

ESTATES = ("Wild", "Hearth", "College", "Sanctum")


@dataclass(frozen=True, kw_only=True)
class Relation:
    span: Span
    god: Ref
    stance: str
    note: Prose | None = None


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class God(Entry):
    standing: str = "lesser"
    estate: str | None = None
    domains: tuple[str, ...] = ()
    relations: tuple[Relation, ...] = ()
