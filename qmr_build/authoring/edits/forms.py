"""What a form asks of the compiler, other than to apply its edit."""

from functools import partial
from pathlib import Path
from typing import Any

from qmr_build.authoring.edits.edit import fault, placed
from qmr_build.authoring.edits.entry_text import EntryText
from qmr_build.authoring.edits.reading import (
    Data,
    Place,
    cleaned,
    document_in,
    nodes_of,
    schema_of,
)
from qmr_build.authoring.edits.targets import annotation_of, at_address
from qmr_build.authoring.edits.yaml_out import as_document, shortened
from qmr_build.authoring.yaml_text import plain
from qmr_build.compiler import Compiled
from qmr_build.diagnostics import FaultError, RequestError, Source
from qmr_build.edition.source import entry_fields, note_fields
from qmr_build.load.entries import text_of
from qmr_build.load.fields.normalise import Record, normalise, spelling
from qmr_build.load.fields.schema import Schema
from qmr_build.load.yaml.nodes import Fields, Node, documents
from qmr_build.model import Note
from qmr_build.model.note_view import NOTE
from qmr_build.render.published_text import published_text, with_carried_names
from qmr_build.systems import SYSTEMS


def source_fields(compiled: Compiled, address: str, *, is_annotation: bool) -> Data | None:
    """Gives an entry or a note as the public source has it, or else as the secret source has."""
    entry = at_address(compiled.library, address)
    if entry and is_annotation:
        entry = annotation_of(compiled.library, entry)
    if not entry:
        return None
    if entry.secret and isinstance(entry, Note):
        if is_annotation:
            return {"gm_notes": EntryText.of(entry).gms_text}
        return note_fields(entry, with_carried_names) | {"secret": True}
    if entry.secret:
        return entry_fields(entry, with_carried_names) | ({} if is_annotation else {"secret": True})
    public = compiled.public
    entry, text = (
        at_address(public, entry.address) or entry,
        partial(published_text, library=public),
    )
    if isinstance(entry, Note):
        return note_fields(entry, text)
    return entry_fields(public.view(entry).as_shown(), text)


def as_yaml(fields: object) -> str:
    """Writes a form's fields as a new file would have them, faults and all."""
    if not isinstance(fields, dict):
        raise RequestError("the fields must be a set of names and values")
    places: list[Place] = []
    node = nodes_of({name: it for name, it in fields.items() if name != "markdown"}, places)
    whole = _best_reading(node)[1]
    given = plain(node)
    names = [*(it for it in whole["properties"] if it in given), *given]
    return as_document({it: given[it] for it in names}, whole)


def from_yaml(text: str) -> Data:
    """Gives `{fields}`, or else `{faults}` if some of the text would be lost."""
    source = Source(Path(), "", cleaned(text))
    try:
        node = document_in(source)
    except FaultError as problem:
        return {"faults": [placed((), problem.diagnostic) | {"line": problem.diagnostic.span.line}]}
    if len(documents(source)) > 1:
        return {"faults": [fault((), "there is more than one entry here", "remove the `---` line")]}
    record, whole = _best_reading(node)
    if record.faults:
        return {"faults": [placed((), it) | {"line": it.span.line} for it in record.faults]}
    return {"fields": shortened(record.data | record.words, whole)}


def _best_reading(node: Node) -> tuple[Record, Schema]:
    """Reads fields by the schema that fits them best, since two games may have one kind."""
    assert isinstance(node, Fields)
    word = text_of(node, "kind")
    found = (it.kind_words.get(spelling(word.text)) for it in SYSTEMS.values() if word)
    kinds: list[Any] = [it for it in found if it]
    schemas = list(map(schema_of, kinds)) or [_note_schema()]
    return min(((normalise(node, it), it) for it in schemas), key=lambda it: len(it[0].faults))


def _note_schema() -> Schema:
    whole = schema_of(NOTE)
    return whole | {"properties": {"kind": {}, "name": {}} | whole["properties"]}
