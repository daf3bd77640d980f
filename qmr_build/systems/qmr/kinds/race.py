"""A people that characters may belong to."""

from qmr_build.diagnostics import Span
from qmr_build.model import Entry, Prose, Ref
from qmr_build.model.record import record


@record(kw_only=True)
class Ability:
    span: Span
    name: str
    use: str | None = None
    note: Prose | None = None


@record(kw_only=True, eq=False, repr=False)
class Race(Entry):
    parents: tuple[Ref, ...] = ()
    strengths: tuple[Ability, ...] = ()
    weaknesses: tuple[Ability, ...] = ()
    humanlike: bool = False
    found_in: tuple[Ref, ...] = ()
