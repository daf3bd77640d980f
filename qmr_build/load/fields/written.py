"""From an entry back to the fields that would make it."""

from collections.abc import Container, Mapping
from dataclasses import is_dataclass
from typing import Any

from qmr_build.load.fields.schema import Schema, attribute, schema
from qmr_build.model import Entry, Notated, Prose, Ref


def as_written(entry: Entry, only: Container[str] | None = None) -> dict[str, Any]:
    """The fields that its file has, in their order there."""
    known = schema(entry.kind.path)["properties"]
    names = [it for it in entry.origin.keys if it in known and (only is None or it in only)]
    fields = _fields(entry, {name: known[name] for name in names}) | {"kind": entry.kind.name}
    fields |= entry.origin.words
    return {name: fields[name] for name in names if name in fields}


def _fields(value: object, properties: Schema) -> dict[str, Any]:
    given = ((name, getattr(value, attribute(name), None)) for name in properties if name != "kind")
    return {
        name: _value(field, properties[name])
        for name, field in given
        if field is not None and field is not False and field != ()
    }


def _value(value: Any, part: Schema) -> Any:
    if isinstance(value, (Ref, Prose, Notated)):
        return value.text
    if isinstance(value, tuple):
        return [_value(item, part["items"]) for item in value]
    if isinstance(value, Mapping):
        return {_value(name, {}): _value(item, {}) for name, item in value.items()}
    if not is_dataclass(value):
        return value
    fields = _fields(value, part["properties"])
    return fields[part["x-shorthand"]] if list(fields) == [part.get("x-shorthand")] else fields
