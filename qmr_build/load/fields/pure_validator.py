"""Passes a valid record in a browser, where jsonschema is slow both to import and to run.

It knows only the keywords that our schemas use. It passes nothing that it is not sure of, since
jsonschema then has the last word. `tests/load/test_pure_validator.py` compares the two.
"""

import re
from collections.abc import Callable
from typing import Any

from qmr_build.load.fields.schema import Schema

_TYPES = {
    str: {"string"},
    bool: {"boolean"},
    int: {"integer", "number"},
    float: {"number"},
    list: {"array"},
    dict: {"object"},
}
_ANNOTATIONS = {"$schema", "title", "description", "examples", "contentMediaType"}


def is_valid(schema: Schema | bool, value: Any) -> bool:
    if isinstance(schema, bool):
        return schema
    for keyword, given in schema.items():
        if keyword in _ANNOTATIONS or keyword.startswith("x-"):
            continue
        if keyword not in _KEYWORDS:
            return False
        sort, holds = _KEYWORDS[keyword]
        if isinstance(value, sort) and not holds(value, given, schema):
            return False
    return True


def _has_type(value: Any, types: str | list[str], schema: Schema) -> bool:
    return not _TYPES[type(value)].isdisjoint([types] if isinstance(types, str) else types)


def _known_fit(value: dict[str, Any], known: Schema, schema: Schema) -> bool:
    return all(is_valid(known[name], it) for name, it in value.items() if name in known)


def _others_fit(value: dict[str, Any], part: Schema | bool, schema: Schema) -> bool:
    known = schema.get("properties", ())
    return all(is_valid(part, it) for name, it in value.items() if name not in known)


_KEYWORDS: dict[str, tuple[Any, Callable[[Any, Any, Schema], bool]]] = {
    "type": (object, _has_type),
    "const": (object, lambda value, only, _: isinstance(value, str) and value == only),
    "enum": (object, lambda value, choices, _: isinstance(value, str) and value in choices),
    "minimum": (int | float, lambda value, least, _: value >= least),
    "maximum": (int | float, lambda value, most, _: value <= most),
    "maxLength": (str, lambda value, most, _: len(value) <= most),
    "pattern": (str, lambda value, pattern, _: bool(re.fullmatch(pattern, value))),
    "items": (list, lambda value, part, _: all(is_valid(part, it) for it in value)),
    "minItems": (list, lambda value, least, _: len(value) >= least),
    "maxItems": (list, lambda value, most, _: len(value) <= most),
    "required": (dict, lambda value, names, _: all(it in value for it in names)),
    "properties": (dict, _known_fit),
    "additionalProperties": (dict, _others_fit),
    "propertyNames": (dict, lambda value, part, _: all(is_valid(part, it) for it in value)),
    "minProperties": (dict, lambda value, least, _: len(value) >= least),
    "maxProperties": (dict, lambda value, most, _: len(value) <= most),
}
"""For each keyword, the type of value that it bears on, and its test."""
