"""The schemas, with their `$ref`s written out.

Beside standard JSON Schema, they use these marks:

- `x-refers-to`: the text names an entry of one of these kinds, or of any if there are none.
- `x-backlink`: the heading under which that entry lists this one.
- `x-may-invent`: an unknown name is only a warning.
- `x-shorthand`: text given in place of these fields is the value of this one.
- `x-one-word`: that text may have one word before a colon, as `Homeland: Kadink` has.
- `x-synonyms`: other words for each choice of an `enum`. Their plurals are understood too.
- `x-starts-secret`: a new entry of this kind is secret until it is revealed.
- `x-as-written`: the writer's own words for that choice are kept, to be shown. They may be a
  phrase, as `fishing village` is.
- `x-also`: other names for this field.
- `x-pairs`: this list may be written without its dashes, as one `left: right` for each item.
- `x-joins`: this text may be written as a list, whose items are joined with commas.
- `x-counted`: this name may come with a count, as in `3 Thugs`. If the whole text names nothing,
  the kind's `implies` gives the reference that it holds.
- `x-today`: `qmr new` writes today's date here.
- `contentMediaType: text/markdown`: the text is prose, and may hold `[[links]]`.
"""

import json
from functools import cache
from keyword import iskeyword
from pathlib import Path
from typing import Any

from qmr_build.shipped import SHIPPED

Schema = dict[str, Any]


@cache
def schema(path: str) -> Schema:
    """`path` is as in `qmr/creature`."""
    file = SHIPPED / "schemas" / f"{path}.schema.json"
    return _inlined(_read(file), file)  # type: ignore[no-any-return]


def type_of(part: Schema) -> str:
    """The type of a part's canonical form. A shorthand's is the last that it lists."""
    types = part.get("type", "string")
    return types if isinstance(types, str) else types[-1]


@cache
def attribute(field: str) -> str:
    """A field's name in its type, where `with` cannot be one."""
    return f"{field}_" if iskeyword(field) else field


def synonyms(part: Schema) -> dict[str, str]:
    """The choice that each other word stands for."""
    return {word: choice for choice, words in part.get("x-synonyms", {}).items() for word in words}


def field_names(properties: Schema) -> dict[str, str]:
    """Gives each name that may be written for one of these fields, with the field that it means."""
    others = {other: name for name, part in properties.items() for other in part.get("x-also", ())}
    return others | {name: name for name in properties}


@cache
def _read(file: Path) -> Schema:
    return json.loads(file.read_bytes())  # type: ignore[no-any-return]


def _inlined(part: Any, file: Path) -> Any:
    if not isinstance(part, dict):
        return part
    own = {name: _inlined(it, file) for name, it in part.items() if name not in ("$ref", "$defs")}
    if "unevaluatedProperties" in own:
        own["additionalProperties"] = own.pop("unevaluatedProperties")
    if "$ref" not in part:
        return own
    other, _, pointer = part["$ref"].partition("#")
    file = (file.parent / other).resolve() if other else file
    target = _read(file)
    for step in pointer.split("/")[1:]:
        target = target[step]
    base = _inlined(target, file)
    merged = base | own
    if "properties" in own:
        added = {
            name: base["properties"].get(name, {}) | value
            for name, value in own["properties"].items()
        }
        merged["properties"] = base["properties"] | added
        merged["required"] = base.get("required", []) + own.get("required", [])
    return merged
