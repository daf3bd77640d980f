"""A realm, town, inn or landmark."""

from collections.abc import Iterator
from dataclasses import dataclass

from qmr_build.diagnostics import Finding
from qmr_build.model import Entry, Library, Ref, View, check
from qmr_build.model.chains import ancestors, chain_faults


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Place(Entry):
    type: str | None = None
    within: Ref | None = None


def surroundings(library: Library, place: Place) -> list[Place]:
    """The places that `place` lies in, nearest first."""
    return ancestors(library, place, lambda place: place.within)


class PlaceView(View[Place]):
    summary_answers = True

    def surroundings(self) -> list[Place]:
        return surroundings(self.library, self.entry)

    def line(self) -> str:
        where = f"in {self.name_of(self.entry.within)}" if self.entry.within else ""
        words = f"{self.entry.type or ''} {where}".strip()
        return words[:1].upper() + words[1:]


@check("within-loop", Place, allowable=False)
def within_loop(place: Place, library: Library) -> Iterator[Finding]:
    """A place lies within itself, directly or through others.

    Following `within` must come to an end, in 32 steps at most.

    ```diff
     kind: place
     name: Sump End
     within: The Sump
     ---
     kind: place
     name: The Sump
    -within: Sump End
    +within: Kadink
    ```
    """
    return chain_faults(library, place, lambda place: place.within, "within")
