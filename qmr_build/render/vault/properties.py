"""The properties at the top of a note."""

import json
import re
from collections.abc import Mapping

from qmr_build.diagnostics.wording import printable
from qmr_build.model import Entry, Library, Note
from qmr_build.model.names import slug

Properties = dict[str, str | int | bool | list[str]]

_FIGURES = ("Hit points", "Magic points", "Level", "Fortune")
_NOT_IN_TAG = re.compile(r"[^\w/-]+")
# Obsidian reads a link in a property, and Templater reads its code anywhere.
_LIVE = re.compile(r"(?<=\[)(?=\[)|(?<=<)(?=%)")


def properties_of(library: Library, entry: Entry, stem: str) -> Properties:
    """Gives an entry's properties. None is called `kind`, which would make its note an entry."""
    is_note = isinstance(entry, Note)
    written = entry.tags if is_note else (entry.kind.name, *entry.tags)
    tags = dict.fromkeys(_NOT_IN_TAG.sub("-", it).strip("-/") for it in written)
    found: Properties = {
        "aliases": [it for it in dict.fromkeys((entry.name, *entry.aliases)) if it != stem],
        # Obsidian takes no tag that is only a number.
        "tags": [it for it in tags if it and not it.isdigit()],
        "pack": "" if is_note else entry.pack.name,
        "source": entry.source or "",
        "secret": entry.secret,
    }
    found = {name: value for name, value in found.items() if value}
    for fact in () if is_note else library.view(entry).facts():
        if fact.label in _FIGURES and fact.values and str(fact.values[0]).isdecimal():
            found[slug(fact.label).replace("-", "_")] = int(str(fact.values[0]))
    return found


def front_matter(properties: Mapping[str, object]) -> str:
    lines = []
    for name, value in properties.items():
        if isinstance(value, list):
            lines += [f"{name}:", *(f"  - {_scalar(it)}" for it in value)]
        else:
            lines.append(f"{name}: {_scalar(value)}")
    return "\n".join(["---", *lines, "---", ""]) if lines else ""


def _scalar(value: object) -> str:
    """Writes a value as JSON, which every version of YAML reads in the same way."""
    if isinstance(value, str):
        value = _LIVE.sub("\u2060", " ".join(printable(value).split()))
    return json.dumps(value, ensure_ascii=False)
