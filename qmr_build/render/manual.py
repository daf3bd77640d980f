"""The site's pages for writers: a page for each check, and the fields of each kind."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from qmr_build.compiler import all_codes
from qmr_build.diagnostics.wording import a, listed
from qmr_build.load.fields.schema import Schema, schema, type_of
from qmr_build.model import Library
from qmr_build.render.listing import systems_in_use
from qmr_build.render.page import Page
from qmr_build.render.templates import render

_TYPES = {
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
}


@dataclass(frozen=True)
class Field:
    name: str
    takes: str
    required: bool
    description: str
    fields: list["Field"]


def pages(library: Library) -> Iterator[Page]:
    def page(path: str, title: str, template: str, **values: Any) -> Page:
        body = partial(render, f"manual/{template}.html", library, title=title, **values)
        return Page(f"manual/{path}", title, body, section="manual/")

    systems = systems_in_use(library)
    codes = all_codes(systems)
    packs = ["pack", *(system.pack_schema for system in systems)]
    paths = [*packs, "entry", *(kind.path for system in systems for kind in system.kinds)]
    schemas = {path: schema(path) for path in paths}
    yield page("", "For writers", "index", codes=codes.values(), schemas=schemas)
    yield page("plots/", "Making a plot", "plots")
    for code in codes.values():
        yield page(f"checks/{code.name}/", code.name, "check", code=code)
    common = schema("entry")["properties"]
    for path, whole in schemas.items():
        is_kind = path not in (*packs, "entry")
        own = [field for field in fields_of(whole) if not is_kind or field.name not in common]
        yield page(
            f"fields/{path}/", whole["title"], "fields", schema=whole, fields=own, is_kind=is_kind
        )


def fields_of(part: Schema) -> list[Field]:
    return [
        Field(
            name,
            _takes(field),
            name in part.get("required", ()),
            field["description"],
            fields_of(field.get("items", field)),
        )
        for name, field in part.get("properties", {}).items()
    ]


def _takes(part: Schema) -> str:
    sort = type_of(part)
    if sort == "array":
        return f"a list; each item is {_takes(part['items'])}"
    if sort == "object":
        fields = "these fields" if "properties" in part else "names, each with a value"
        return f"text, or {fields}" if "x-shorthand" in part else fields
    if "enum" in part or "const" in part:
        return listed(part.get("enum") or [part["const"]], "or")
    if "x-refers-to" in part:
        return f"the name of {a(listed(part['x-refers-to'] or ['entry'], 'or'))}"
    return "Markdown" if "contentMediaType" in part else _TYPES[sort]
