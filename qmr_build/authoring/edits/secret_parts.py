"""Parts an entry's fields into those for a public file and those for an annotation."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from qmr_build.authoring.edits.reading import EMPTY, Data, Place
from qmr_build.model import Kind
from qmr_build.model.note_view import NOTE


class Parted(NamedTuple):
    public: Data
    secret: Data
    """Fields for its annotation, or for the GM's note about it."""
    unheld: list[Place]
    """The secret items that an annotation cannot hold."""


def parted(fields: Data, kind: Kind[Any]) -> Parted:
    secret: Data = {}
    notes, unheld = [], []
    for place, owner, value in _secrets(fields, ()):
        name = "pictures" if place[0] == "picture" else str(place[0])
        if place[-1] == "gm_notes":
            heading = f"### {owner['name']}\n\n" if len(place) > 1 and "name" in owner else ""
            notes.append((len(place) > 1, heading + str(value)))
        elif len(place) <= 2 and name in secret_lists(kind):
            secret.setdefault(name, []).append(value)
        else:
            unheld.append(place)
    if notes:
        text = "\n\n".join(it for _, it in sorted(notes, key=lambda it: it[0]))
        secret[notes_field(kind)] = text
    return Parted(public_part(fields), secret, unheld)


def secret_lists(kind: Kind[Any]) -> tuple[str, ...]:
    """Names the lists in which a public entry may have secret items."""
    return "pictures", "relations", *kind.annotation_adds


def notes_field(kind: Kind[Any]) -> str:
    """Names the field in which the GM's notes about something public are kept."""
    return "description" if kind is NOTE else "gm_notes"


def public_part(value: Any) -> Any:
    if isinstance(value, list):
        return [public_part(it) for it in value if not is_secret(it)]
    if not isinstance(value, dict):
        return value
    shown = (it for it in value.items() if it[0] != "gm_notes" and not is_secret(it[1]))
    return {name: part for name, it in shown if (part := public_part(it)) not in EMPTY}


def is_secret(value: object) -> bool:
    return isinstance(value, dict) and value.get("secret") is True


def _secrets(value: Any, place: Place) -> Iterator[tuple[Place, Any, Any]]:
    """Gives each secret part, with its place and what it is a part of."""
    parts = value.items() if isinstance(value, dict) else enumerate(value)
    for step, part in parts:
        if step == "gm_notes" or is_secret(part):
            yield (*place, step), value, part
        elif isinstance(part, dict | list):
            yield from _secrets(part, (*place, step))
