"""From a valid record to a frozen type, by that type's annotations and the schema's marks.

A dataclass is built from the fields of the same names. One that has a `read` class method is given
them by that instead, which is where a game parses its own notation. Either may have a `span`.
A part whose schema has `secret` is left out of the public library when that is true.
"""

import inspect
import types
from collections.abc import Callable, Mapping
from dataclasses import is_dataclass
from enum import Enum
from functools import cache
from typing import Any, get_args, get_origin, get_type_hints

from qmr_build.diagnostics import FaultError, Span
from qmr_build.load.fields.normalise import Path
from qmr_build.load.fields.reading import Reading
from qmr_build.load.fields.schema import Schema, attribute, type_of
from qmr_build.model import Entry, Kind, Missing, Notated, Prose, Ref
from qmr_build.model.entry import Picture

Converter = Callable[[Any, Path, Reading], Any]

UNUSABLE = object()
_IF_MISSING = {"x-may-invent": Missing.INVENTED, "x-counted": Missing.FINE}
_PLAIN_TYPES = {str: "string", int: "integer", float: "number", bool: "boolean"}


class DriftError(TypeError):
    """A schema and its type disagree, so something would be valid and then vanish."""


def fields_converter(factory: Callable[..., Any], schema: Schema) -> Converter:
    """Gives the arguments for `factory`, less any that had a fault."""
    hints = _hints(factory)
    fields = {name: attribute(name) for name in schema["properties"] if name != "kind"}
    if lacking := set(fields.values()) - hints.keys():
        raise DriftError(f"{factory.__qualname__} lacks its schema's {sorted(lacking)}")
    converters = {
        name: _converter(hints[field], schema["properties"][name]) for name, field in fields.items()
    }

    def convert(data: dict[str, Any], path: Path, reading: Reading) -> dict[str, Any]:
        return {
            fields[name]: part
            for name, value in data.items()
            if name in converters
            and (part := _part(converters[name], value, (*path, name), reading)) is not UNUSABLE
        }

    return convert


@cache
def _hints(factory: Callable[..., Any]) -> dict[str, Any]:
    return get_type_hints(factory, localns={"Kind": Kind, "Entry": Entry, "Picture": Picture})


def _part(convert: Converter, value: Any, path: Path, reading: Reading) -> Any:
    if reading.unusable and path in reading.unusable:
        return UNUSABLE
    try:
        return convert(value, path, reading)
    except FaultError as fault:
        reading.record.lose(path, fault.diagnostic)
        return UNUSABLE


def _converter(hint: Any, schema: Schema) -> Converter:
    origin = get_origin(hint)
    if isinstance(hint, types.UnionType):
        return _converter(get_args(hint)[0], schema)
    if not _holds(hint, schema):
        raise DriftError(f"{hint} cannot hold what this takes: {schema.get('description')}")
    if origin is tuple:
        return _items(_converter(get_args(hint)[0], schema["items"]))
    if origin is Mapping and "properties" not in schema:
        names, values = get_args(hint)
        return _mapping(
            _converter(names, schema.get("propertyNames", {})),
            _converter(values, schema["additionalProperties"]),
        )
    if origin is Mapping:
        return _mapping(_unchanged, _unchanged)
    if hint is Ref:
        return _reference(schema)
    if hint is Prose:
        return _prose
    if isinstance(hint, type) and issubclass(hint, Notated):
        read = hint.read  # type: ignore[attr-defined]
        return lambda text, path, reading: read(reading.record.spans[path], text)
    if is_dataclass(hint):
        return _dataclass(hint, schema)
    if isinstance(hint, type) and issubclass(hint, Enum):
        return lambda value, path, reading: hint(value)
    return _unchanged


def _holds(hint: Any, schema: Schema) -> bool:
    origin, takes = get_origin(hint), type_of(schema)
    if "x-refers-to" in schema or hint is Ref:
        return hint is Ref and "x-refers-to" in schema
    if "contentMediaType" in schema or hint is Prose:
        return hint is Prose and "contentMediaType" in schema
    if origin:
        return takes == ("array" if origin is tuple else "object")
    if issubclass(hint, Enum):
        return {choice.value for choice in hint}.issuperset(schema["enum"])
    if issubclass(hint, Notated):
        return takes == "string"
    return takes == _PLAIN_TYPES.get(hint, "object")


def _unchanged(value: Any, path: Path, reading: Reading) -> Any:
    return value


def _items(convert: Converter) -> Converter:
    def items(values: list[Any], path: Path, reading: Reading) -> tuple[Any, ...]:
        parts = [_part(convert, value, (*path, i), reading) for i, value in enumerate(values)]
        return tuple([part for part in parts if part is not UNUSABLE])

    return items


def _mapping(convert_name: Converter, convert: Converter) -> Converter:
    def mapping(data: dict[str, Any], path: Path, reading: Reading) -> dict[Any, Any]:
        found = {}
        for name, value in data.items():
            where = (*path, name)
            if (part := _part(convert, value, where, reading)) is not UNUSABLE:
                reading.record.spans[where] = reading.record.keys[where]
                found[convert_name(name, where, reading)] = part
        return found

    return mapping


def _reference(schema: Schema) -> Converter:
    kinds, backlink = tuple(schema["x-refers-to"]), schema.get("x-backlink")
    missing = next((it for mark, it in _IF_MISSING.items() if mark in schema), Missing.WRONG)

    def reference(text: str, path: Path, reading: Reading) -> Ref:
        span, private = reading.record.spans[path], reading.in_secret_part
        ref = Ref(text, reading.pack, kinds, span, backlink, missing, private)
        reading.references.append(ref)
        return ref

    return reference


def _prose(text: str, path: Path, reading: Reading) -> Prose:
    private = reading.in_secret_part or path[-1] == "gm_notes"
    return reading.prose(text, reading.record.spans[path], private=private)


def _dataclass(sort: Any, schema: Schema) -> Converter:
    factory = getattr(sort, "read", sort)
    arguments = fields_converter(sort, schema)
    wants_span = "span" in inspect.signature(sort).parameters
    required = frozenset(schema.get("required", ()))

    def build(data: dict[str, Any], path: Path, reading: Reading) -> Any:
        if data.get("secret") and not reading.in_secret_part:
            reading.has_secret_parts = reading.in_secret_part = True
            try:
                return build(data, path, reading)
            finally:
                reading.in_secret_part = False
        given = arguments(data, path, reading)
        if not given.keys() >= required:
            return UNUSABLE
        if wants_span:
            spans: dict[Path, Span] = reading.record.spans
            given["span"] = spans.get((*path, schema.get("x-shorthand", "")), spans[path])
        if sort is Picture:
            given["attachment"] = reading.picture(
                given["file"], given["span"], private=reading.in_secret_part
            )
        return factory(**given)

    return build
