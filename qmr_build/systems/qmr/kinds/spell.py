"""An active Arcane power."""

from dataclasses import dataclass

from qmr_build.model import Entry, Ref


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Spell(Entry):
    tradition: str | None = None
    god: Ref | None = None

    @property
    def school(self) -> str | None:
        """Its tradition. What a god grants is a miracle, whether or not it says so."""
        return self.tradition or ("miracle" if self.god else None)
