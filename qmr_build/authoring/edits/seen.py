"""Says what the players will newly see."""

from typing import Any

from qmr_build.authoring.edits.merge import is_same
from qmr_build.authoring.edits.reading import Data
from qmr_build.authoring.edits.secret_parts import public_part
from qmr_build.diagnostics.wording import listed
from qmr_build.model import Entry, Kind

_NAMING = ("name", "title", "id", "former_ids")


def created(kind: Kind[Any], name: str) -> list[str]:
    return [f"The players will see the new {kind.name} {name}."]


def changed(name: str, old: Data, new: Data) -> list[str]:
    old, new = public_part(old), public_part(new)
    now = new.get("name") or new.get("title") or name
    names = (it for it in {**old, **new} if not is_same(old.get(it), new.get(it)))
    fields = [f"“{it.replace('_', ' ')}”" for it in names if it not in _NAMING]
    renamed = [f"The players will see {name} called {now}."] if now != name else []
    return renamed + (
        [f"The players will see changes to {now}: {listed(fields)}."] if fields else []
    )


def removed(entry: Entry) -> list[str]:
    return [f"The players will no longer see the {entry.kind.name} {entry.name}."]


def revealed(entry: Entry) -> list[str]:
    found = [f"The players will see the {entry.kind.name} {entry.name}, but not its secret parts."]
    if entry.former_ids:
        found.append(f"They can find out that it was once called {listed(entry.former_ids)}.")
    return found
