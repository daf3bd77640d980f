"""What is drawn on a hex map."""

from collections.abc import Iterator
from typing import NamedTuple

from qmr_build.diagnostics.wording import count
from qmr_build.kinds.hex_map import map_of
from qmr_build.kinds.hexes import HEIGHT, RADIUS, Hex, cells_of
from qmr_build.kinds.map import Map
from qmr_build.kinds.map_labels import Label, dot_of, placed
from qmr_build.kinds.pins import PictureMapView
from qmr_build.kinds.place import FOUND_HERE, Place
from qmr_build.model import Entry, Fact, Library, View
from qmr_build.model.grouping import grouped
from qmr_build.model.library import derived
from qmr_build.model.names import key

_PLACES_HERE = "Places here"
_HERE = (FOUND_HERE, "Encounters", "Tables", "Organisations", "Situations", "Adventures", "Names")
"""The headings, on a place's page, of what is in it."""


class KeyLine(NamedTuple):
    place: Place
    cells: list[Hex]
    contents: list[Entry]


@derived
def _keys(library: Library) -> dict[Map, dict[Place, list[Hex]]]:
    found: dict[Map, dict[Place, list[Hex]]] = {}
    for place in sorted(library.of(Place), key=lambda place: key(place.name)):
        chart = map_of(library, place)
        if chart and (cells := list(filter(chart.has, cells_of(place.hexes)))):
            found.setdefault(chart, {})[place] = cells
    return found


class MapView(View[Map]):
    def keyed(self) -> dict[Place, list[Hex]]:
        """Gives the places that are on this map, each with its hexes."""
        return _keys(self.library).get(self.entry, {})

    def size(self) -> tuple[float, float]:
        return RADIUS * (1.5 * self.entry.columns + 0.5), round(HEIGHT * (self.entry.rows + 0.5), 1)

    def terrain(self) -> dict[str, list[Hex]]:
        """Every hex, under its terrain. A small place shows over a large one."""
        chart = self.entry
        cells = (Hex(c + 1, r + 1) for c in range(chart.columns) for r in range(chart.rows))
        ground = dict.fromkeys(cells, chart.ground)
        for area in chart.areas:
            ground |= dict.fromkeys(cells_of(area.hexes), area.terrain)
        for place, own in sorted(self.keyed().items(), key=lambda it: -len(it[1])):
            ground |= dict.fromkeys(own, place.terrain) if place.terrain else {}
        return grouped((terrain, cell) for cell, terrain in ground.items())

    def key(self) -> list[KeyLine]:
        return [KeyLine(it, cells, self._contents(it)) for it, cells in self.keyed().items()]

    def _contents(self, place: Place) -> list[Entry]:
        """Lists what is in a place at any depth, but for places that have a line of their own."""
        places: list[Entry] = [place]
        for outer in places:
            inner = self.library.backlinks(outer).get(_PLACES_HERE, ())
            places += [it for it in inner if it not in self.keyed()]
        links = [self.library.backlinks(it) for it in places]
        things = (it for heading in _HERE for each in links for it in each.get(heading, ()))
        return [*places[1:], *dict.fromkeys(things)]

    def dots(self) -> list[Hex]:
        return list(dict.fromkeys(filter(None, map(dot_of, self.keyed().values()))))

    def labels(self) -> Iterator[Label]:
        return placed(self.keyed().items(), *self.size())

    def line(self) -> str:
        chart = self.entry
        return f"{chart.columns} × {chart.rows} hexes · {count(len(self.keyed()), 'place')}"

    def facts(self) -> Iterator[Fact]:
        lines = [(it, ", ".join(run.text for run in it.hexes)) for it in self.keyed()]
        yield Fact("Size", [self.line()])
        yield Fact("One hex", [self.entry.scale] if self.entry.scale else [])
        yield Fact("Key", lines, itemised=True)

    def searchable(self) -> Iterator[Fact]:
        yield Fact("One hex", [self.entry.scale] if self.entry.scale else [])


def view_of_map(chart: Map, library: Library) -> View[Map]:
    return (MapView if chart.has_hexes else PictureMapView)(chart, library)
