"""From an entry back to the fields that would make it."""

from collections.abc import Callable, Container, Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any, NamedTuple

from qmr_build.load.fields.schema import Schema, attribute, schema
from qmr_build.model import Entry, Notated, Prose, Ref


class Style(NamedTuple):
    """How fields are written. Players' phones store a digest of sessions in the usual style."""

    change: Callable[[Any], Any] = lambda part: part
    """Is given each part of an entry, and gives what to write in its place."""
    is_written: Callable[[Any, Any], bool] = lambda field, default: field is not False
    """Whether to write a field that has a value."""


USUAL = Style()


def differs_from_empty(field: object, default: object) -> bool:
    """Leaves a field out only if it is empty, and would be the same if it were not written."""
    return field != {} and (field != default or (bool(field) and not is_dataclass(field)))


def as_written(
    entry: Entry, only: Container[str] | None = None, style: Style = USUAL
) -> dict[str, Any]:
    """Gives the fields that its file has, in their order there."""
    known = schema(entry.kind.path)["properties"]
    names = [it for it in entry.origin.keys if it in known and (only is None or it in only)]
    found = fields_of(entry, {name: known[name] for name in names}, style)
    found |= {"kind": entry.kind.name, **entry.origin.words}
    return {name: found[name] for name in names if name in found}


def fields_of(value: object, properties: Schema, style: Style) -> dict[str, Any]:
    """Gives those of a dataclass's fields that are among `properties` and say anything."""
    defaults = _defaults(type(value))  # type: ignore[arg-type]
    given = ((name, getattr(value, attribute(name), None)) for name in properties if name != "kind")
    return {
        name: value_of(field, properties[name], style)
        for name, field in given
        if field is not None and field != () and style.is_written(field, defaults.get(name))
    }


@cache
def _defaults(sort: Any) -> dict[str, object]:
    return {it.name: it.default for it in fields(sort)}


def value_of(value: Any, part: Schema, style: Style) -> Any:
    """Gives what is written for one field of an entry."""
    value = style.change(value)
    if isinstance(value, (Ref, Prose, Notated)):
        return value.text
    if isinstance(value, tuple):
        return [value_of(item, part["items"], style) for item in value]
    if isinstance(value, Mapping):
        each = part.get("additionalProperties") or {}
        return {value_of(name, {}, style): value_of(it, each, style) for name, it in value.items()}
    if not is_dataclass(value):
        return value
    found = fields_of(value, part["properties"], style)
    return found[part["x-shorthand"]] if list(found) == [part.get("x-shorthand")] else found
