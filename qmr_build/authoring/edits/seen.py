"""Says what the players will newly see."""

import re
from typing import Any

from qmr_build.authoring.edits.merge import is_same
from qmr_build.authoring.edits.reading import Data
from qmr_build.authoring.edits.secret_parts import public_part
from qmr_build.diagnostics.wording import listed
from qmr_build.model import Entry, Kind

_NAMING = ("name", "title", "id", "former_ids")
_SHORT = re.compile(r"[\w ,.'’+-]{1,40}")
"""A text that fits in a sentence, and has no markup that could hide a part of it."""


def created(kind: Kind[Any], name: str) -> list[str]:
    return [f"The players will see the new {kind.name} {name}."]


def changed(name: str, old: Data, new: Data) -> list[str]:
    old, new = public_part(old), public_part(new)
    now = new.get("name") or new.get("title") or name
    names = (it for it in {**old, **new} if not is_same(old.get(it), new.get(it)))
    fields = [_field(it, old.get(it), new.get(it)) for it in names if it not in _NAMING]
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


def _field(name: str, old: Any, new: Any) -> str:
    how = _difference(old, new)
    return f"“{name.replace('_', ' ')}”" + (f" ({how})" if how else "")


def _difference(old: Any, new: Any) -> str:
    """Says how a value has changed, if just one short part of it has. Otherwise it is empty."""
    if isinstance(old, list) or isinstance(new, list):
        was, now = (it if isinstance(it, list) else [it] * (it is not None) for it in (old, new))
        gone, added = [it for it in was if it not in now], [it for it in now if it not in was]
        if len(gone) > 1 or len(added) > 1:
            return ""
        return _difference(next(iter(gone), None), next(iter(added), None))
    if isinstance(old, dict) and isinstance(new, dict):
        names = [it for it in old | new if old.get(it) != new.get(it)]
        return _difference(old.get(names[0]), new.get(names[0])) if len(names) == 1 else ""
    before, after = _short(old), _short(new)
    if old is None:
        return after and f"{after} added"
    if new is None:
        return before and f"{before} removed"
    return before and after and f"{before} to {after}"


def _short(value: Any) -> str:
    """Gives a value as a few words, or else nothing."""
    if isinstance(value, dict) and len(value) == 1:
        [value] = value.values()
    return str(value) if type(value) in (str, int) and _SHORT.fullmatch(str(value)) else ""
