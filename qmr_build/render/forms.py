"""What the workshop makes its forms from: each kind's schema. `workshop/kinds.js` reads it.

A field's `title` is its label. These marks in a schema fit a form to its kind. None is needed:

- `x-usual`: the fields that are shown first. The rest are folded away.
- `x-head`: the fields on a row's first line. The default is its shorthand, or its first field.
- `x-help`: words to show in place of the `description`, which is written for those who type YAML.
- `x-control`: `long` text, a `picture`, `pins` on one, a `yes-no` that may be left unsaid, or a
  list that is typed as `lines` or chosen by `ticks`.
- `x-line-start`: the field that such a line may start with, before a colon.
- `x-offers`: what may be chosen in place of typing. That is `words`, or entries of some `kinds`, or
  the names in some `lists`. Those are `of` the entry it`self`, or of the one that a field names.
  The `words` are the only choices while the field that they are `fixed_by` is filled in.
- `x-labels`: plainer words to show for each choice of an `enum`.
- `x-fields-in`: a data file that has the fields of each entry that this field may name.
- `x-needs`: the field without which this one is not worth showing.
- `x-ranks`: the ranks that this text may start with, each with its number. A new one has the
  `x-usual-rank`, unless its row has an `x-implied-rank`.
- `x-embeds-pictures`: pictures can be put in this text.
- `x-pasted`: the importer can read an entry of this kind.
- `x-made-with`: the `path` of a tool that makes this kind better, and a `label` that says why.
"""

import json
from typing import Any

from qmr_build.load.fields.schema import Schema, schema, type_of
from qmr_build.model import Group, Kind, Library, Pack
from qmr_build.model.checks.annotations import ANNOTATION_FIELDS
from qmr_build.render.listing import systems_in_use

_UNUSED = {
    *("$schema", "description", "examples", "const", "pattern", "minItems"),
    *("x-help", "x-synonyms", "x-backlink", "x-also", "x-pairs", "x-one-word", "x-joins"),
}
_NESTED = ("items", "additionalProperties", "propertyNames")
_COMMON = (
    *("summary", "description", "gm_notes", "secret", "picture", "facts", "relations", "tags"),
    *("aliases", "keywords", "pictures", "source", "errata", "named_only", "annotates"),
    *("id", "former_ids"),
)
"""The fields that every entry has, in the order in which they follow a kind's own."""


def forms_data(library: Library) -> dict[str, Any]:
    """Most parts are in many schemas, so each is listed once, and is then known by its number."""
    numbers: dict[str, int] = {}

    def number_of(part: Schema) -> int:
        own = {name: it for name, it in part.items() if name not in _UNUSED}
        own |= {"type": type_of(part), "help": part.get("x-help", part.get("description", ""))}
        for name in _NESTED:
            if isinstance(inner := own.pop(name, None), dict):
                own[name] = number_of(inner)
        if "properties" in part:
            own["properties"] = {name: number_of(it) for name, it in part["properties"].items()}
        return numbers.setdefault(json.dumps(own), len(numbers))

    kinds: list[dict[str, Any]] = [
        {
            "name": kind.name,
            "plural": kind.plural,
            "game": system.id,
            "group": kind.group.value,
            "schema": number_of(_own_fields_first(schema(kind.path))),
            "annotationAdds": kind.annotation_adds,
        }
        for system in systems_in_use(library)
        for kind in system.kinds
    ]
    note = {"name": "note", "plural": "notes", "game": "", "annotationAdds": ()}
    note |= {"group": Group.NOTES.value}
    kinds.append(note | {"schema": number_of(schema("note"))})
    headings = [it.value for it in Group]
    return {
        "games": {it.id: it.name for it in systems_in_use(library)},
        "packs": list(map(_pack, _writable(library))),
        "kinds": sorted(kinds, key=lambda it: headings.index(it["group"])),
        "annotationFields": sorted(ANNOTATION_FIELDS),
        "parts": list(map(json.loads, numbers)),
    }


def _writable(library: Library) -> list[Pack]:
    """Lists the public packs that can be written in, with those that are taken from a book last.

    A site that has none of its own offers qmr's, for what is to be contributed to them.
    """
    public = [it for it in library.packs.values() if not (it.secret or it.guest)]
    own = [it for it in public if it.is_ours] or [it for it in public if not it.book]
    main = [it.id for it in systems_in_use(library)]
    return sorted(own, key=lambda it: (bool(it.book), main.index(it.system)))


def _pack(pack: Pack) -> dict[str, Any]:
    return {"id": pack.id, "name": pack.name, "system": pack.system, "book": pack.book}


def _own_fields_first(whole: Schema) -> Schema:
    fields = whole["properties"]
    names = [*(it for it in fields if it not in _COMMON), *_COMMON]
    return whole | {"properties": {it: fields[it] for it in names}}


def path_to_make(kind: Kind[Any], game: str) -> str:
    """Gives the page on which a new entry of a kind is made."""
    if tool := schema(kind.path).get("x-made-with"):
        return str(tool["path"])
    return f"workshop/?new={kind.name}&game={game}"
