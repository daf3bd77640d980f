"""Writes a source out as the files of a project."""

import json
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from qmr_build.diagnostics import RequestError
from qmr_build.load.pictures import carried
from qmr_build.model import Kind
from qmr_build.model.names import id_of
from qmr_build.systems import SYSTEMS

_NOTES = "pages"
_ESCAPABLE = re.compile("[\x7f-\uffff]")

Writer = Callable[[Mapping[str, Any]], str]
"""Writes fields as YAML."""


class EntryFile(NamedTuple):
    kind: Kind[Any]
    id: str
    ending: str
    text: str


class Copy(NamedTuple):
    """A picture or an attachment."""

    name: str
    """What the source's texts call it."""
    site_path: str
    """Where a site that publishes it has it."""


@dataclass
class ProjectFiles:
    """The files of a project, by their paths in it."""

    texts: dict[str, str] = field(default_factory=dict)
    copies: dict[str, Copy] = field(default_factory=dict)


def project_files(source: Mapping[str, Any], write_pack: Writer | None = None) -> ProjectFiles:
    """Gives files that the compiler reads back as the library that `source` was made from.

    A source with its secrets may also have a pack's `folder` and `notes`, and `has_notes_folder`.
    Each pack.yml is written by `write_pack`, if that is given.
    """
    files = ProjectFiles()
    for pack_id, pack in source["packs"].items():
        top = f"content/{pack.get('folder', pack_id)}"
        files.texts[f"{top}/pack.yml"] = (write_pack or as_json_lines)(pack["pack"])
        for number, it in enumerate(entry_files(pack, as_json_lines)):
            # Files are read in the order of their names, and that order settles some ties.
            files.texts[f"{top}/{number:06}-{it.kind.name}-{it.id}.{it.ending}"] = it.text
        files.texts |= {f"{top}/{name}": it for name, it in pack.get("notes", {}).items()}
        files.copies |= {f"{top}/{it.name}": it for it in _pictures(pack["pictures"])}
    if source["notes"] or source.get("has_notes_folder"):
        files.texts["mkdocs.yml"] = f"docs_dir: {_NOTES}\n"
    files.texts |= {f"{_NOTES}/{name}": it for name, it in source["notes"].items()}
    copies = (*_pictures(source["pictures"]), *(Copy(it, it) for it in source["attachments"]))
    files.copies |= {f"{_NOTES}/{it.name}": it for it in copies}
    for path in (*files.texts, *files.copies):
        if {"", ".", ".."}.intersection(re.split(r"[/\\]", path)):
            raise RequestError(f"the source is damaged: {path:.200} cannot be a file of a project")
    return files


def entry_files(pack: Mapping[str, Any], write: Writer) -> Iterator[EntryFile]:
    """Gives a file for each of a pack's entries, in their order."""
    for entry in pack["entries"]:
        kind = kind_of(pack["pack"], entry)
        called = entry.get("id") or entry.get("name") or entry.get("annotates", "")
        fields = {name: it for name, it in entry.items() if name != "markdown"}
        ending, text = (
            ("md", _markdown(fields, write)) if "markdown" in entry else ("yml", write(fields))
        )
        yield EntryFile(kind, id_of(called, kind.name) or kind.name, ending, text)


def kind_of(pack: Mapping[str, Any], entry: Mapping[str, Any]) -> Kind[Any]:
    """Finds an entry's kind, from its fields and those of its pack.yml."""
    name, game, kind = pack["name"], pack["system"], entry["kind"]
    if game not in SYSTEMS:
        raise RequestError(f"{name} is for the game {game}, which needs a newer qmr")
    if kind not in SYSTEMS[game].kind_words:
        raise RequestError(f"{name} has an entry of the kind {kind}, which needs a newer qmr")
    return SYSTEMS[game].kind_words[kind]


def note_text(fields: Mapping[str, Any]) -> str:
    """Writes a note's properties above its `description`."""
    return _markdown(fields, as_json_lines)


def fields_in(note: str) -> dict[str, Any]:
    """Reads back what `note_text` wrote."""
    front, _, text = note.removeprefix("---\n").partition("\n---\n")
    lines = (it.partition(": ") for it in front.split("\n"))
    return {name: json.loads(it) for name, _, it in lines} | {"description": text[:-1]}


def as_json_lines(fields: Mapping[str, Any]) -> str:
    """Writes YAML quickly, with each value as JSON.

    Each field has a line of its own, since the compiler tells by lines which field has a link.
    """
    return "".join(f"{name}: {_as_json(value)}\n" for name, value in fields.items())


def _as_json(value: object) -> str:
    """Escapes letters only where reading a file would change or refuse them.

    JSON's own escapes will not serve for all, as YAML refuses the pair that stands for an emoji.
    """
    text = json.dumps(value, ensure_ascii=False)
    if text.isprintable() and unicodedata.is_normalized("NFC", text):
        return text
    return _ESCAPABLE.sub(lambda it: f"\\u{ord(it[0]):04x}", text)


def _markdown(fields: Mapping[str, Any], write: Writer) -> str:
    front = {name: it for name, it in fields.items() if name != "description"}
    return f"---\n{write(front)}---\n{fields.get('description', '')}\n"


def _pictures(ids: Iterable[str]) -> list[Copy]:
    return [Copy(carried.file_name(it), carried.site_path(it)) for it in ids]
