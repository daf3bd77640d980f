"""A new entry: its schema's example under another name, with each field explained."""

from datetime import date
from typing import Any

from qmr_build.authoring.yaml_writing import as_yaml, comment
from qmr_build.diagnostics.wording import listed
from qmr_build.load.fields.schema import schema
from qmr_build.model import Kind

_COMMON = ("aliases", "tags", "description", "gm_notes", "secret")
_SECRET = (
    "While this has `secret: true`, players cannot read it on the site.",
    "When they may, run: qmr reveal NAME",
)


def starter(kind: Kind[Any], name: str) -> str:
    whole = schema(kind.path)
    fields, example = whole["properties"], whole["examples"][0]
    parts = [
        comment([whole["description"], "Change what you like, then run: qmr check"])
        + as_yaml({"kind": kind.name, "name": name})
    ]
    written = {"kind", "name"}
    if whole.get("x-starts-secret"):
        parts.append(comment(_SECRET) + as_yaml({"secret": True}))
        written.add("secret")
    for field, value in example.items():
        if field not in written:
            written.add(field)
            choices = fields[field].get("enum")
            about = [
                fields[field]["description"],
                f"One of: {', '.join(choices)}." if choices else "",
            ]
            given = date.today() if "x-today" in fields[field] else value
            parts.append(comment(about) + as_yaml({field: given}))
    shared = schema("entry")["properties"]
    others = [it for it in fields if it not in written and (it not in shared or it in _COMMON)]
    parts.append(comment([f"It may also have {listed(others)}."]))
    return "\n".join(parts)
