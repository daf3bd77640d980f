"""Where the exits of an adventure's scenes lead."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from qmr_build.diagnostics import Finding, error
from qmr_build.model import Library, check
from qmr_build.model.grouping import grouped
from qmr_build.model.library import derived
from qmr_build.model.names import key
from qmr_build.model.spelling import did_you_mean, keyed
from qmr_build.systems.qmr.kinds.adventure import Adventure, Exit


class Way(NamedTuple):
    """An exit, once its scene has been looked for."""

    label: str | None
    name: str
    """The scene's name, or what was written if there is no such scene."""
    scenes: Sequence[int]
    """The number of each scene of that name, from 1. A sound exit has exactly one."""


def way_of(library: Library, adventure: Adventure, written: Exit) -> Way:
    """Finds an exit's scene. Words before a colon are its label, unless a scene's name has them."""
    parts = [written.to] if written.label else written.to.split(": ")
    for cut in range(len(parts)):
        label, name = written.label or ": ".join(parts[:cut]) or None, ": ".join(parts[cut:])
        if found := _numbers(library, adventure).get(key(name)):
            return Way(label, adventure.scenes[found[0] - 1].name, found)
    return Way(written.label, parts[-1], ())


@derived
def _numbers(library: Library, adventure: Adventure) -> dict[str, list[int]]:
    return grouped((key(scene.name), number) for number, scene in enumerate(adventure.scenes, 1))


@check("invalid-exit", Adventure, allowable=False)
def invalid_exit(adventure: Adventure, library: Library) -> Iterator[Finding]:
    """A scene's exit does not lead to exactly one scene of its adventure.

    An exit is a scene's name, which may follow a label and a colon. For a way out of the adventure
    altogether, put a `[[link]]` in the scene's `description`.

    ```diff
     kind: adventure
     name: Eel Hunt
     scenes:
       - name: The jetty
    -    exits: [trapdoor: Celar]
    +    exits: [trapdoor: Cellar]
       - name: Cellar
    ```
    """
    if "scenes" in adventure.origin.lost:
        return
    names = keyed(scene.name for scene in adventure.scenes)
    for written in (it for scene in adventure.scenes for it in scene.exits):
        way = way_of(library, adventure, written)
        where = written.span.narrowed(way.name)
        if len(way.scenes) > 1:
            message = f"{adventure.name} has {len(way.scenes)} scenes called {way.name}"
            yield error(where, message, "give each a name of its own")
        elif not way.scenes:
            hint = "write the `name` of one of its scenes, or say this in `description`"
            message = f"{adventure.name} has no scene called {way.name}"
            yield error(where, message, did_you_mean(way.name, names) or hint)
