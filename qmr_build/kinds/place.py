"""A realm, town, inn or landmark."""

from collections.abc import Iterable, Iterator

from qmr_build.diagnostics import Finding
from qmr_build.kinds.hexes import Hexes
from qmr_build.model import Entry, Facet, Library, Ref, check
from qmr_build.model.chains import ancestors, chain_faults
from qmr_build.model.library import derived
from qmr_build.model.record import record

FOUND_HERE = "Found here"


@record(kw_only=True, eq=False, repr=False)
class Place(Entry):
    type: str | None = None
    within: Ref | None = None
    map: Ref | None = None
    hexes: tuple[Hexes, ...] = ()
    terrain: str | None = None


@derived
def surroundings(library: Library, place: Place) -> list[Place]:
    """The places that `place` lies in, nearest first."""
    return ancestors(library, place, lambda place: place.within)


def place_facets(
    library: Library, refs: Iterable[Ref | None], *, all_over: bool = False
) -> Iterator[Facet]:
    """Gives the places that something is in, and then all that surround them.

    A sort of creature is found `all_over` its places, but a person is in only one spot.
    """
    places = list(filter(None, (library.get(ref, Place) for ref in refs)))
    yield from (Facet("Place", it.name, entry=it, is_all_over=all_over) for it in places)
    for place in places:
        for it in surroundings(library, place):
            yield Facet("Place", it.name, entry=it, is_implied=True)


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
    return chain_faults(library, place, "within")
