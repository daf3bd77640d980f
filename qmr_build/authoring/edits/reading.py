"""Reads an entry's fields, from a form or from a file, into one spelling that can be compared.

That spelling is a source's, with every short form written out and every default left out. Hidden
text is where the loader puts it. A field that has a fault is kept as it was typed.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cache
from pathlib import Path
from typing import Any

from qmr_build.diagnostics import Diagnostic, RequestError, Source, Span
from qmr_build.edition.source import note_fields
from qmr_build.edition.source_files import note_text
from qmr_build.load.entries import as_fields, converter_for
from qmr_build.load.fields.normalise import Record, normalise
from qmr_build.load.fields.reading import Reading
from qmr_build.load.fields.schema import Schema, attribute, schema
from qmr_build.load.fields.validate import validate
from qmr_build.load.fields.written import Style, value_of
from qmr_build.load.files.attachments import Attachments
from qmr_build.load.files.names import is_markdown
from qmr_build.load.files.project import Project
from qmr_build.load.files.source import with_plain_letters
from qmr_build.load.hiding.fields import without_hidden
from qmr_build.load.limits import MAX_DEPTH, MAX_FAULTS
from qmr_build.load.markdown.file import MarkdownFile
from qmr_build.load.notes import load_note
from qmr_build.load.yaml.nodes import Fields, Items, Node, Scalar, Unparsed, documents
from qmr_build.markup.hidden import divide
from qmr_build.markup.links import is_picture
from qmr_build.markup.marks import Mark
from qmr_build.model import Attachment, Entry, Kind, Note, Pack
from qmr_build.model.names import id_of
from qmr_build.model.note import PAGES
from qmr_build.model.note_view import NOTE

Data = dict[str, Any]
Place = tuple[str | int, ...]
"""The names and numbers that lead to a value in some fields."""

EMPTY: tuple[object, ...] = (None, "", [], {})

TOP = Path("/")
"""Stands for the top of the folder that a note is in, since its path there may give its name."""

_FORM = Source(Path("form"), "form")
_LINES_PER_VALUE = 1_000_000
_CONTROLS = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_WITHOUT_DEFAULTS = Style(is_written=lambda value, default: value not in (default, {}))
_FIRST = ("kind", "name", "annotates", "secret")
_LAST = ("description", "errata", "gm_notes")
_NOTE_FIELDS = ("summary", "aliases", "keywords", "tags", "secret", "gm_notes", "description")


@dataclass
class Read:
    fields: Data
    record: Record = field(default_factory=Record)
    mark: Mark = Mark.NONE
    remarks: list[str] = field(default_factory=list)
    """A form's `%%comments%%`, which are in none of the fields."""
    places: list[Place] = field(default_factory=list)
    """Where each value stood in the form."""

    @property
    def faults(self) -> list[Diagnostic]:
        return list(dict.fromkeys(self.record.faults))

    def place_of(self, span: Span) -> Place:
        return self.places[span.line // _LINES_PER_VALUE]


@cache
def schema_of(kind: Kind[Any]) -> Schema:
    """Gives a kind's schema, with its fields in the order in which a new file has them."""
    if kind is not NOTE:
        known = schema(kind.path)["properties"]
        names = sorted(known, key=lambda it: -1 if it in _FIRST else it in _LAST)
        return schema(kind.path) | {"properties": {it: known[it] for it in names}}
    shared = schema("entry")["properties"]
    own = {"title": shared["name"]} | {name: shared[name] for name in _NOTE_FIELDS}
    return {"type": "object", "properties": own}


def part_at(part: Schema, step: str | int) -> Schema:
    """Gives the schema of one field or item, or an empty one if there is no such thing."""
    if isinstance(step, int):
        return part.get("items") or {}
    return part.get("properties", {}).get(step) or part.get("additionalProperties") or {}


def is_prose(part: Schema) -> bool:
    return "contentMediaType" in part


def read_form(data: Mapping[str, Any], kind: Kind[Any]) -> Read:
    """Reads an edit's `before` or `after`."""
    given = {name: it for name, it in data.items() if name not in ("markdown", "kind")}
    if kind is NOTE:
        given = {("title" if name == "name" else name): it for name, it in given.items()}
    places: list[Place] = []
    node = nodes_of(given if kind is NOTE else {"kind": kind.name} | given, places)
    assert isinstance(node, Fields)
    read = _form_note(node) if kind is NOTE else _entry(node, kind)
    remarks = (it for text in _texts(node) for it in divide(text).remarks)
    return replace(read, remarks=list(dict.fromkeys(remarks)), places=places)


def read_text(text: str, path: Path, kind: Kind[Any]) -> Read:
    """Reads one entry's own lines of the file at `path`. A note's path is from `TOP`."""
    if kind is NOTE:
        return _note(text, path)
    source = Source(path, path.name, text)
    if not is_markdown(path.name):
        return _entry(document_in(source), kind)
    file = MarkdownFile(source)
    return _entry(file.completed(document_in(file.fields)), kind)


def document_in(source: Source) -> Fields:
    found = next(iter(documents(source)), Fields(source.whole_line(), []))
    if isinstance(found, Unparsed):
        raise found.fault
    return as_fields(found)


def nodes_of(value: Any, places: list[Place], place: Place = ()) -> Node:
    """Gives plain data as the loader's nodes. A node's line tells which of `places` it has."""
    if len(place) > MAX_DEPTH:
        raise RequestError(f"an edit is nested more than {MAX_DEPTH} levels deep")
    line = len(places) * _LINES_PER_VALUE
    places.append(place)
    span = Span(_FORM, line, 1, line, 1)
    if isinstance(value, dict):
        given = ((str(name), it) for name, it in value.items() if not _is_blank(it))
        parts = [(name, nodes_of(it, places, (*place, name))) for name, it in given]
        return Fields(span, [(Scalar(it.span, cleaned(name)), it) for name, it in parts])
    if isinstance(value, list | tuple):
        items = ((at, it) for at, it in enumerate(value) if not _is_blank(it))
        return Items(span, [nodes_of(it, places, (*place, at)) for at, it in items])
    return Scalar(span, str(value).lower() if isinstance(value, bool) else cleaned(str(value)))


def cleaned(text: str) -> str:
    """Gives text as it would be read back from a file."""
    return _CONTROLS.sub("", with_plain_letters(re.sub(r"\r\n?", "\n", text)))


def in_full(value: Any, part: Schema) -> Any:
    """Writes out each short form, and puts fields in the schema's order.

    A row that is about another entry starts with that entry.
    """
    if isinstance(value, list):
        return [in_full(it, part_at(part, 0)) for it in value]
    if not isinstance(value, dict):
        return {part["x-shorthand"]: value} if "x-shorthand" in part else value
    named = (it for it in part.get("x-head", ()) if "x-refers-to" in part_at(part, it))
    names = [*(it for it in (*named, *part.get("properties", ())) if it in value), *value]
    return {it: in_full(value[it], part_at(part, it)) for it in names if value[it] not in EMPTY}


def _is_blank(value: object, depth: int = 0) -> bool:
    if isinstance(value, dict | list) and depth <= MAX_DEPTH:
        parts = value.values() if isinstance(value, dict) else value
        return all(_is_blank(it, depth + 1) for it in parts)
    return value is None or (isinstance(value, str) and not value.strip())


def _texts(node: Node) -> Iterator[str]:
    if isinstance(node, Scalar):
        yield node.text
    else:
        parts = node.items if isinstance(node, Items) else [it for _, it in node.pairs]
        yield from (text for it in parts for text in _texts(it))


class _AnyPicture(Attachments):
    """Finds every picture, since an edit may name one that has yet to be written."""

    def find(self, written: str, span: Span) -> Attachment | None:
        return Attachment(self.top, written) if is_picture(written) else None


def _entry(node: Fields, kind: Kind[Any]) -> Read:
    node, hidden = without_hidden(node)
    record = normalise(node, schema(kind.path))
    record.faults += (it for it in hidden.faults if it.is_error)
    typed = dict(record.data)
    is_plain = "annotates" in typed and not kind.annotation_adds
    sort: Any = Entry if is_plain else kind.entry_type
    path = "entry" if is_plain else kind.path
    if "annotates" in typed:
        record.data.setdefault("name", "-")
    validate(record, path)
    is_hopeless = len(record.faults) >= MAX_FAULTS
    sound = {name: it for name, it in typed.items() if name not in record.lost and not is_hopeless}
    reading = Reading(record, "", _AnyPicture(Path()), trusted=True)
    given = converter_for(sort, path)(sound, (), reading)
    defaults = {it.name: it.default for it in fields(sort)}
    for name in (it for it in sound if attribute(it) in given and it not in record.lost):
        value, part = given[attribute(name)], schema(path)["properties"][name]
        is_default = value == defaults.get(attribute(name))
        typed[name] = None if is_default else value_of(value, part, _WITHOUT_DEFAULTS)
    if isinstance(typed.get("id"), str):
        typed["id"] = id_of(typed["id"], kind.name) or typed["id"]
    whole = in_full(typed | {"kind": kind.name} | record.words, schema_of(kind))
    return Read(whole, record, hidden.mark)


def _form_note(node: Fields) -> Read:
    record = normalise(node, schema_of(NOTE))
    usable = {
        name: it
        for name, it in record.data.items()
        if isinstance(it, str | bool) or all(isinstance(word, str) for word in it)
    }
    read = _note(note_text({"title": "-"} | usable), TOP / "note.md")
    if "title" not in usable:
        read.fields.pop("title", None)
    for found in read.faults:
        record.faults.append(replace(found, span=record.spans.get(("description",), node.span)))
    return replace(read, record=record)


def _note(text: str, path: Path) -> Read:
    project = Project(TOP, pending={path: text.encode()})
    pack = Pack(id=PAGES, span=_FORM.whole_line(), name="", system="", requires=())
    loaded = load_note(path, project, pack, Attachments(TOP))
    record = Record(faults=[it for it in loaded.faults if it.is_error])
    notes = (it for it in loaded.entries if isinstance(it, Note))
    found = next((note_fields(it, lambda prose: prose.text) for it in notes), {})
    return Read(in_full(found, schema_of(NOTE)), record, loaded.mark)
