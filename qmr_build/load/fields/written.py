"""From an entry back to the fields that would make it."""

from collections.abc import Callable, Container, Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any

from qmr_build.load.fields.schema import Schema, attribute, schema
from qmr_build.model import Entry, Notated, Prose, Ref

Change = Callable[[Any], Any]
"""Is given each part of an entry, and gives what to write in its place."""


def as_written(
    entry: Entry, only: Container[str] | None = None, change: Change = lambda part: part
) -> dict[str, Any]:
    """Gives the fields that its file has, in their order there."""
    known = schema(entry.kind.path)["properties"]
    names = [it for it in entry.origin.keys if it in known and (only is None or it in only)]
    found = fields_of(entry, {name: known[name] for name in names}, change)
    found |= {"kind": entry.kind.name, **entry.origin.words}
    return {name: found[name] for name in names if name in found}


def fields_of(value: object, properties: Schema, change: Change) -> dict[str, Any]:
    """Gives those of a dataclass's fields that are among `properties` and say anything."""
    defaults = _defaults(type(value))  # type: ignore[arg-type]
    given = ((name, getattr(value, attribute(name), None)) for name in properties if name != "kind")
    return {
        name: _value(change(field), properties[name], change)
        for name, field in given
        if field not in (None, (), {}) and _says_more(field, defaults.get(name))
    }


def _says_more(field: object, default: object) -> bool:
    """Whether a field is worth writing. One that is as empty as its default is not."""
    return field != default or (bool(field) and not is_dataclass(field))


@cache
def _defaults(sort: Any) -> dict[str, object]:
    return {it.name: it.default for it in fields(sort)}


def _value(value: Any, part: Schema, change: Change) -> Any:
    if isinstance(value, (Ref, Prose, Notated)):
        return value.text
    if isinstance(value, tuple):
        return [_value(change(item), part["items"], change) for item in value]
    if isinstance(value, Mapping):
        each = part.get("additionalProperties") or {}
        return {_value(k, {}, change): _value(change(it), each, change) for k, it in value.items()}
    if not is_dataclass(value):
        return value
    found = fields_of(value, part["properties"], change)
    return found[part["x-shorthand"]] if list(found) == [part.get("x-shorthand")] else found
