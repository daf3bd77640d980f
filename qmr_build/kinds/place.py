"""A realm, town, inn or landmark."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from qmr_build.diagnostics import Finding
from qmr_build.model import Entry, Facet, Library, Ref, View, check
from qmr_build.model.chains import ancestors, chain_faults
from qmr_build.model.library import derived
from qmr_build.model.names import key

FOUND_HERE = "Found here"


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Place(Entry):
    type: str | None = None
    within: Ref | None = None


@derived
def surroundings(library: Library, place: Place) -> list[Place]:
    """The places that `place` lies in, nearest first."""
    return ancestors(library, place, lambda place: place.within)


def place_facets(library: Library, refs: Iterable[Ref | None]) -> Iterator[Facet]:
    """What is in a place is in all that surrounds it too."""
    for place in filter(None, (library.get(ref, Place) for ref in refs)):
        yield from (Facet("Place", it.name) for it in (place, *surroundings(library, place)))


@derived
def _found_deeper(library: Library) -> dict[Place, dict[Entry, None]]:
    found: dict[Place, dict[Entry, None]] = {}
    for place in library.of(Place):
        for outer in surroundings(library, place):
            inhabitants = library.backlinks(place).get(FOUND_HERE, ())
            found.setdefault(outer, {}).update(dict.fromkeys(inhabitants))
    return found


class PlaceView(View[Place]):
    summary_answers = True

    def surroundings(self) -> list[Place]:
        return surroundings(self.library, self.entry)

    def found_deeper(self) -> list[Entry]:
        """What is found only in the places within it."""
        here = set(self.library.backlinks(self.entry).get(FOUND_HERE, ()))
        deeper = _found_deeper(self.library).get(self.entry, {})
        return sorted((entry for entry in deeper if entry not in here), key=lambda it: key(it.name))

    def facets(self) -> Iterator[Facet]:
        if self.entry.type:
            yield Facet("Type", self.entry.type.capitalize())
        yield from place_facets(self.library, [self.entry.within])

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
