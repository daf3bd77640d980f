"""What is drawn on a hex map."""

from collections.abc import Iterator
from typing import NamedTuple

from qmr_build.diagnostics.wording import count
from qmr_build.kinds.hex_map import HexMap, map_of
from qmr_build.kinds.hexes import HEIGHT, RADIUS, Hex
from qmr_build.kinds.place import Place
from qmr_build.model import Fact, Library, View
from qmr_build.model.library import derived
from qmr_build.model.names import key

_SPOT = 2
"""A place of no more hexes than this gets a dot."""


class Keyed(NamedTuple):
    place: Place
    cells: list[Hex]


class Label(NamedTuple):
    name: str
    at: Hex
    is_spot: bool


@derived
def _keys(library: Library) -> dict[HexMap, list[Keyed]]:
    found: dict[HexMap, list[Keyed]] = {}
    for place in sorted(library.of(Place), key=lambda place: key(place.name)):
        if chart := map_of(library, place):
            cells = {cell: None for run in place.hexes for cell in run.cells if chart.has(cell)}
            found.setdefault(chart, []).extend([Keyed(place, list(cells))] if cells else [])
    return found


class MapView(View[HexMap]):
    def keyed(self) -> list[Keyed]:
        return _keys(self.library).get(self.entry, [])

    def size(self) -> tuple[float, float]:
        return RADIUS * (1.5 * self.entry.columns + 0.5), round(HEIGHT * (self.entry.rows + 0.5), 1)

    def terrain(self) -> dict[str, list[Hex]]:
        """Every hex, under its terrain. A small place shows over a large one."""
        chart = self.entry
        cells = (Hex(c + 1, r + 1) for c in range(chart.columns) for r in range(chart.rows))
        ground = dict.fromkeys(cells, chart.ground)
        for area in chart.areas:
            ground |= {cell: area.terrain for run in area.hexes for cell in run.cells}
        for place, own in sorted(self.keyed(), key=lambda keyed: -len(keyed.cells)):
            ground |= dict.fromkeys(own, place.terrain) if place.terrain else {}
        found: dict[str, list[Hex]] = {}
        for cell, terrain in ground.items():
            found.setdefault(terrain, []).append(cell)
        return found

    def labels(self) -> Iterator[Label]:
        """Each as near its place's middle as it can be without lying across another."""
        taken: set[Hex] = set()
        for place, cells in sorted(self.keyed(), key=lambda keyed: len(keyed.cells)):
            x, y = (sum(getattr(cell, axis) for cell in cells) / len(cells) for axis in "xy")
            at = min(cells, key=lambda cell: (cell in taken, (cell.x - x) ** 2 + (cell.y - y) ** 2))
            if at not in taken or len(cells) <= _SPOT:
                yield Label(place.name, at, len(cells) <= _SPOT)
            taken |= {Hex(at.column + across, at.row) for across in range(-2, 3)}

    def line(self) -> str:
        chart = self.entry
        return f"{chart.columns} × {chart.rows} hexes · {count(len(self.keyed()), 'place')}"

    def facts(self) -> Iterator[Fact]:
        lines = [(it.place, ", ".join(run.text for run in it.place.hexes)) for it in self.keyed()]
        yield Fact("Size", [self.line()])
        yield Fact("One hex", [self.entry.scale] if self.entry.scale else [])
        yield Fact("Key", lines, itemised=True)

    def searchable(self) -> Iterator[str]:
        yield self.entry.scale or ""
