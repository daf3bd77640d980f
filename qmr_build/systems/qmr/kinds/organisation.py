"""A guild, company, temple or order."""

from qmr_build.model import Entry, Prose, Ref
from qmr_build.model.record import record


@record(kw_only=True)
class Requirement:
    tag: str | None = None
    quality: Ref | None = None

    def __str__(self) -> str:
        return self.quality.text if self.quality else f"a {self.tag} Quality"


@record(kw_only=True, eq=False, repr=False)
class Organisation(Entry):
    type: str = "guild"
    tradition: tuple[str, ...] = ()
    god: Ref | None = None
    base: Ref | None = None
    requires: tuple[Requirement, ...] = ()
    suggests: tuple[Prose, ...] = ()
    teaches: tuple[Ref, ...] = ()

    @property
    def is_arcane(self) -> bool:
        return self.type == "arcane"
