"""Which hex map a place is on, and whether its hexes are there."""

from collections.abc import Iterator

from qmr_build.diagnostics import Finding, error
from qmr_build.kinds.hexes import Hex, Hexes
from qmr_build.kinds.map import Map
from qmr_build.kinds.place import Place, surroundings
from qmr_build.model import Entry, Library, Ref, check
from qmr_build.model.library import derived


@derived
def _only_map(library: Library, pack: str) -> Map | None:
    for packs in library.scope(pack):
        if maps := [it for it in library.of(Map) if it.has_hexes and it.pack.id in packs]:
            return maps[0] if len(maps) == 1 else None
    return None


def map_of(library: Library, place: Place) -> Map | None:
    """The one that it names, or that a place round it does, or else the only one that there is."""
    if not place.hexes:
        return None
    for outer in (place, *surroundings(library, place)):
        if outer.map:
            return library.get(outer.map, Map)
    return _only_map(library, place.pack.id)


def implied_map(place: Place, library: Library) -> Iterator[Ref]:
    if not place.map and (chart := map_of(library, place)):
        yield Ref(chart.address, place.pack.id, ("map",), place.at("hexes"))


@check("hex-off-map", Entry, allowable=False)
def hex_off_map(entry: Entry, library: Library) -> Iterator[Finding]:
    """A hex is not on the map, or there is no telling which map it is on.

    A place is on the map that it names with `map`, or that a place round it does. If its pack has
    just one hex map, or has none and can see just one, it need not say.

    ```diff
     kind: map
     name: Round Sump End
     columns: 8
     rows: 6
     ---
     kind: place
     name: Sump End
    -hexes: 0410
    +hexes: 0406
    ```
    """
    if isinstance(entry, Map):
        yield from _beyond(entry, [run for area in entry.areas for run in area.hexes])
    elif isinstance(entry, Place) and entry.hexes:
        chart = map_of(library, entry)
        if chart and not chart.has_hexes:
            hint = "name a hex map with `map`, or remove `hexes` and give this map a pin"
            yield error(entry.at_key("hexes"), f"{chart.name} is a picture, with no hexes", hint)
        elif chart:
            yield from _beyond(chart, list(entry.hexes))
        elif not library.unread and not any(
            it.map for it in (entry, *surroundings(library, entry))
        ):
            yield error(entry.at_key("hexes"), "these hexes are on no map", "add `map: NAME`")


def _beyond(chart: Map, hexes: list[Hexes]) -> Iterator[Finding]:
    for written in hexes if chart.columns and chart.rows else ():
        if ends := [end for run in written.runs for end in run if not chart.has(end)]:
            yield error(
                written.span.narrowed(str(ends[0])),
                f"hex {ends[0]} is off {chart.name}",
                f"it runs from 0101 to {Hex(chart.columns, chart.rows)}; the column comes first",
            )
