"""One self-contained schema for editors, which accepts the short forms that the loader does."""

from typing import Any

from qmr_build.load.fields.schema import Schema, field_names, schema, synonyms, type_of
from qmr_build.model import System

_PAIRS = {"type": "object", "additionalProperties": {"type": ["string", "number"]}}


def editor_schema(system: System) -> Schema:
    kinds = {"pack": system.pack_schema} | {
        word: kind.path for word, kind in system.kind_words.items()
    }
    return {
        # The draft that editors know without asking the network.
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"An entry for {system.name}",
        "type": "object",
        "required": ["kind"],
        "properties": {"kind": schema("entry")["properties"]["kind"] | {"enum": list(kinds)}},
        "allOf": [
            {
                "if": {"required": ["kind"], "properties": {"kind": {"const": name}}},
                "then": _lenient(schema(path)) | {"required": []},
            }
            for name, path in kinds.items()
        ],
    }


def _lenient(part: Schema) -> Schema:
    loose: dict[str, Any] = {
        name: value for name, value in part.items() if not name.startswith(("$", "x-", "examples"))
    }
    if "x-synonyms" in part:
        # Any other text may be a plural, which is left to the check.
        loose["examples"] = [*(loose.pop("enum", None) or [loose.pop("const")]), *synonyms(part)]
    if "properties" in part:
        loose["properties"] = {name: _lenient(it) for name, it in part["properties"].items()}
        # As patterns, a field's other names are accepted and not offered.
        if others := {
            f"^{other}$": loose["properties"][name]
            for other, name in field_names(part["properties"]).items()
            if other != name
        }:
            loose["patternProperties"] = others
    about = {"description": part["description"]} if "description" in part else {}
    if "items" in part:
        item = loose["items"] = _lenient(part["items"])
        return about | {"anyOf": [loose, item, *([_PAIRS] if "x-pairs" in part else [])]}
    if "x-shorthand" in part:
        # `Good Homeland: Kadink`, which YAML reads as one field.
        is_any = "x-one-word" in part or "x-counted" in part["properties"][part["x-shorthand"]]
        words = "" if is_any else " "
        cut = {"type": "object", "maxProperties": 1, "propertyNames": {"pattern": words}}
        return about | {"anyOf": [loose | {"type": [*part["type"], "number"]}, cut]}
    if isinstance(part.get("additionalProperties"), dict):
        loose["additionalProperties"] = _lenient(part["additionalProperties"])
        return about | {"anyOf": [loose, {"type": "array", "items": loose}]}
    if "x-joins" in part:
        return loose | {"type": ["string", "number", "boolean", "array", "null"]}
    if type_of(part) == "string" and not {"enum", "const"} & part.keys():
        loose["type"] = ["string", "number"]
    return loose
