"""An active Arcane power."""

from qmr_build.model import Entry, Ref
from qmr_build.model.record import record


@record(kw_only=True, eq=False, repr=False)
class Spell(Entry):
    tradition: str | None = None
    god: Ref | None = None

    @property
    def school(self) -> str | None:
        """Its tradition. What a god grants is a miracle, whether or not it says so."""
        return self.tradition or ("miracle" if self.god else None)
