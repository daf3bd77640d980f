"""Which places lie around a place."""

from qmr_build.kinds.hex_map import map_of
from qmr_build.kinds.hexes import Hex, cells_of
from qmr_build.kinds.map import Map
from qmr_build.kinds.place import Place, surroundings
from qmr_build.model import Library
from qmr_build.model.library import derived


@derived
def _by_hex(library: Library) -> dict[tuple[Map | None, Hex], list[Place]]:
    found: dict[tuple[Map | None, Hex], list[Place]] = {}
    for place in library.of(Place):
        chart = map_of(library, place)
        for cell in cells_of(place.hexes) if chart else ():
            found.setdefault((chart, cell), []).append(place)
    return found


@derived
def neighbours(library: Library, place: Place) -> list[Place]:
    """Gives the places that touch it on its hex map, but for those that hold it or lie in it.

    What is around a place that has no hexes is the rest of the place that holds it.
    """
    holders, chart = surroundings(library, place), map_of(library, place)
    if not chart:
        return holders[:1]
    cells = dict.fromkeys(it for cell in cells_of(place.hexes) for it in (cell, *cell.touching()))
    near = dict.fromkeys(it for cell in cells for it in _by_hex(library).get((chart, cell), ()))
    return [
        it for it in near if it not in (place, *holders) and place not in surroundings(library, it)
    ]
