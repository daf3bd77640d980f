"""Turns pasted stat blocks or a spreadsheet into the text of entry files. It writes nothing."""

from typing import Any, NamedTuple

from qmr_build.authoring.yaml_writing import as_yaml, comment
from qmr_build.diagnostics import Source, StoppedError
from qmr_build.importer.draft import Draft
from qmr_build.importer.reading import Reader, read
from qmr_build.load.packs import DEFAULT_SYSTEM
from qmr_build.model import Kind, System
from qmr_build.systems import module_of


class Imported(NamedTuple):
    line: int
    name: str
    kind: Kind[Any]
    text: str
    remarks: list[tuple[int, str]]
    """What to tell whoever imported it, in the order of the lines that they are about."""


class Refusal(NamedTuple):
    line: int
    name: str
    """Empty if it has none, or is secret."""
    why: str


class OtherGameError(Exception):
    """The text has stat blocks of one game, and the pack is for another."""


def import_entries(source: Source, system: System) -> list[Imported | Refusal]:
    """Reads each entry in the source for a pack of this game, or says why it cannot be read.

    A game with no importer borrows the default game's, and takes only tables from it.
    """
    own = module_of(system.id, "importer")
    reader: Reader = (own or module_of(DEFAULT_SYSTEM, "importer")).READER
    if not (found := read(source, reader)):
        raise StoppedError(f"Error: no stat block was found. {reader.hint}")
    if not own and any(isinstance(it, Draft) and it.kind != "table" for it in found):
        raise OtherGameError(f"only {reader.game} stat blocks can be imported")
    return [
        Imported(it.line, it.name, system.kind_words[it.kind], _as_file(it), sorted(it.remarks))
        if isinstance(it, Draft)
        else Refusal(it.line, it.name, str(it))
        for it in found
    ]


def _as_file(draft: Draft) -> str:
    left = "\n" + comment(["Not placed by the import:", *draft.unplaced]) if draft.unplaced else ""
    return as_yaml(draft.written_fields()) + left
