"""A map: a grid of hexes, or a picture with pins in it."""

from collections.abc import Iterator

from qmr_build.diagnostics import Finding, Span, error
from qmr_build.kinds.hexes import Hex, Hexes
from qmr_build.model import Entry, Library, Prose, Ref, check
from qmr_build.model.record import record


@record(kw_only=True)
class Area:
    terrain: str
    hexes: tuple[Hexes, ...]


@record(kw_only=True)
class Pin:
    span: Span
    x: float
    y: float
    """With `x`, in hundredths of the upright picture, from its top left corner."""
    to: Ref | None = None
    scene: str | None = None
    label: str | None = None
    note: Prose | None = None
    secret: bool = False


@record(kw_only=True, eq=False, repr=False)
class Map(Entry):
    columns: int = 0
    rows: int = 0
    scale: str | None = None
    ground: str = "plain"
    areas: tuple[Area, ...] = ()
    pins: tuple[Pin, ...] = ()

    @property
    def has_hexes(self) -> bool:
        """By what is written, so that a fault in its size does not make it a picture."""
        written = self.origin.keys.keys()
        return bool(written & {"columns", "rows"} or not written & {"picture", "pins"})

    def has(self, cell: Hex) -> bool:
        return 0 < cell.column <= self.columns and 0 < cell.row <= self.rows


@check("invalid-map", Map, allowable=False)
def invalid_map(chart: Map, library: Library) -> Iterator[Finding]:
    """A map is neither a grid of hexes nor a picture.

    With `columns` and `rows` it is a hex map, and any picture is shown beside it. Without them, its
    `picture` is the map, and may have `pins`.

    ```diff
     kind: map
     name: Round Sump End
     columns: 8
    +rows: 6
    ```
    """
    whole = library.annotated(chart) if chart.annotates else chart
    if isinstance(whole, Map) and whole.has_hexes and chart.pins:
        hint = "put a place on it with `hexes`, or make a map with no `columns` or `rows`"
        yield error(chart.at_key("pins"), "a hex map cannot have pins", hint)
    if chart.annotates:
        return
    for field in ("columns", "rows") if chart.has_hexes else ("picture",):
        if not getattr(chart, field) and field not in chart.origin.lost:
            hint = "a map has `columns` and `rows` of hexes, or else a `picture`"
            yield error(chart.at_key(field), f"`{field}` is missing", hint)
    if not chart.has_hexes and chart.picture and chart.picture.secret:
        hint = "give the map `secret: true` instead"
        yield error(chart.picture.span, "the players' map would have no picture", hint)
    if not chart.has_hexes and chart.areas:
        yield error(chart.at_key("areas"), "this map has no hexes", "add `columns` and `rows`")
