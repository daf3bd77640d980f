"""A place's page: what lies round it, what is found in it, and where it is on the map."""

from collections.abc import Iterator

from qmr_build.diagnostics.wording import capitalised
from qmr_build.kinds.hex_map import map_of
from qmr_build.kinds.hexes import cells_of
from qmr_build.kinds.map import Map
from qmr_build.kinds.place import FOUND_HERE, Place, place_facets, surroundings
from qmr_build.model import Entry, Facet, Fact, Library, View
from qmr_build.model.library import derived
from qmr_build.model.names import key
from qmr_build.model.view import SUMMARY, Column


@derived
def _found_deeper(library: Library) -> dict[Place, dict[Entry, None]]:
    found: dict[Place, dict[Entry, None]] = {}
    for place in library.of(Place):
        for outer in surroundings(library, place):
            inhabitants = library.backlinks(place).get(FOUND_HERE, ())
            found.setdefault(outer, {}).update(dict.fromkeys(inhabitants))
    return found


class PlaceView(View[Place]):
    columns = (Column("Type"), Column("Place", "Within"), SUMMARY)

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
        return capitalised(f"{self.shown_type()} {where}".strip())

    def shown_type(self) -> str:
        """Gives its type as it was written. Lists are filtered by the nearest of the choices."""
        return self.entry.type_as_written or self.entry.type or ""

    def byline(self) -> str:
        return capitalised(self.shown_type() or "place")

    def on_map(self) -> Map | None:
        return map_of(self.library, self.entry)

    def hexes(self) -> list[str]:
        return list(map(str, cells_of(self.entry.hexes)))

    def facts(self) -> Iterator[Fact]:
        place, chart = self.entry, self.on_map()
        yield Fact("Type", [self.shown_type()] if place.type else [])
        yield Fact("Within", self.surroundings())
        yield Fact("Map", [chart] if chart else [])
        yield Fact("Hexes", [run.text for run in place.hexes])

    def searchable(self) -> Iterator[Fact]:
        yield Fact("Type", [self.type_in_words(self.entry.type)] if self.entry.type else [])
        yield Fact("Within", self.surroundings())
        yield Fact("On the map", [f"hex {number}" for number in self.hexes()])
