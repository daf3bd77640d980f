"""The pins in a map's picture: their numbers, and where they lead."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any, NamedTuple

from qmr_build.diagnostics import Finding, error
from qmr_build.diagnostics.wording import count as counted
from qmr_build.kinds.map import Map, Pin
from qmr_build.model import Entry, Fact, Library, View, check
from qmr_build.model.grouping import grouped
from qmr_build.model.library import derived
from qmr_build.model.names import key
from qmr_build.model.spelling import did_you_mean, keyed
from qmr_build.model.view import remarked


class NumberedPin(NamedTuple):
    chart: Map
    pin: Pin
    number: str
    is_secret: bool
    target: Entry | None
    scene: int
    """Of the target, from 1. It is 0 for the whole."""
    name: str


@derived
def pins_on(library: Library, chart: Map) -> list[NumberedPin]:
    """Secret pins are counted apart, as S1 and S2, so the rest have one number in both editions."""
    numbers, found = {False: count(1), True: count(1)}, []
    for part in (chart, *library.annotations(chart)):
        assert isinstance(part, Map)
        for pin in part.pins:
            is_secret = pin.secret or (part.secret and not chart.secret)
            number = f"{'S' if is_secret else ''}{next(numbers[is_secret])}"
            target = library.resolve(pin.to)
            scene, name = next(_scenes(library, pin), (0, target.name if target else ""))
            found.append(
                NumberedPin(chart, pin, number, is_secret, target, scene, pin.label or name)
            )
    return sorted(found, key=lambda it: it.is_secret)


def pins_to(library: Library, entry: Entry) -> Sequence[NumberedPin]:
    """On any map, with those that lead to its scenes."""
    return _by_target(library).get(entry, ())


@derived
def _by_target(library: Library) -> dict[Entry | None, list[NumberedPin]]:
    pins = (pin for chart in library.of(Map) for pin in pins_on(library, chart))
    return grouped((pin.target, pin) for pin in pins)


def _scenes(library: Library, pin: Pin) -> Iterator[tuple[int, str]]:
    """The number and name of each that it could mean."""
    if pin.scene and (target := library.resolve(pin.to)):
        scenes = enumerate(library.view(target).scene_names(), 1)
        yield from (it for it in scenes if key(it[1]) == key(pin.scene))


class PictureMapView(View[Map]):
    def pins(self) -> list[NumberedPin]:
        return pins_on(self.library, self.entry)

    def line(self) -> str:
        return counted(len(self.pins()), "pin")

    def facts(self) -> Iterator[Fact]:
        lines = [remarked(f"{it.number}: {it.name}", it.pin.note) for it in self.pins()]
        yield Fact("Scale", [self.entry.scale] if self.entry.scale else [])
        yield Fact("Key", lines, itemised=True)

    def export(self) -> dict[str, Any]:
        of_hexes = ("columns", "rows", "ground", "areas")
        return {name: it for name, it in super().export().items() if name not in of_hexes}


@check("invalid-pin", Map, allowable=False)
def invalid_pin(chart: Map, library: Library) -> Iterator[Finding]:
    """A pin on a map says nothing, or names a scene that cannot be found.

    A pin has `to`, the entry that it leads to, or else a `label`. If that entry is an adventure,
    `scene` may name one of its scenes, so the scenes can be put in any order.

    ```diff
     kind: map
     annotates: Plan of the Shrine
     pins:
    -  - {x: 20, y: 70, to: The Little Shrine of Doom, scene: The libary}
    +  - {x: 20, y: 70, to: The Little Shrine of Doom, scene: The library}
    ```
    """
    for pin in () if "pins" in chart.origin.lost else chart.pins:
        target = library.resolve(pin.to)
        if pin.scene and not pin.to:
            hint = "add `to:` and the adventure's name"
            yield error(pin.span, "this pin does not say which adventure its scene is in", hint)
        elif not pin.to and not pin.label:
            hint = "add `to:` and an entry's name, or `label:` and a few words"
            yield error(pin.span, "this pin does not say what is there", hint)
        elif pin.scene and target and "scenes" not in target.origin.lost:
            where, found = pin.span.narrowed(pin.scene), list(_scenes(library, pin))
            if len(found) > 1:
                message = f"{target.name} has {len(found)} scenes called {pin.scene}"
                yield error(where, message, "give each a name of its own")
            elif not found:
                nearest = did_you_mean(pin.scene, keyed(library.view(target).scene_names()))
                hint = nearest or "write the `name` of one of an adventure's `scenes`"
                yield error(where, f"{target.name} has no scene called {pin.scene}", hint)
