"""One self-contained schema for editors, which accepts the short forms that the loader does."""

from typing import Any

from qmr_build.load.schema import Schema, schema, synonyms, type_of
from qmr_build.model import System


def editor_schema(system: System) -> Schema:
    kinds = {"pack": system.pack_schema} | {
        word: kind.path for kind in system.kinds for word in (kind.name, *kind.also_written)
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
    about = {"description": part["description"]} if "description" in part else {}
    if "items" in part:
        item = loose["items"] = _lenient(part["items"])
        return about | {"anyOf": [loose, item]}
    if "x-shorthand" in part:
        # `Good Homeland: Kadink`, which YAML reads as one field.
        words = "" if "x-one-word" in part else " "
        cut = {"type": "object", "maxProperties": 1, "propertyNames": {"pattern": words}}
        return about | {"anyOf": [loose, cut]}
    if type_of(part) == "string" and not {"enum", "const"} & part.keys():
        loose["type"] = ["string", "number"]
    return loose
