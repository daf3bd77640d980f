"""The source that a site carries: its own public packs and notes, as data.

It is made from the library that has no secrets, and not from the files, so it has no comments, no
unshown properties and no names of files. Building it gives the same site.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from qmr_build.edition.source_files import note_text
from qmr_build.load.fields.schema import schema
from qmr_build.load.fields.written import Style, as_written, differs_from_empty, fields_of
from qmr_build.load.files.names import is_markdown
from qmr_build.load.files.notes_folder import SHIPPED_PAGES
from qmr_build.load.packs import FORMAT
from qmr_build.markup.links import is_picture
from qmr_build.model import Attachment, Entry, Library, Note, Pack, Prose
from qmr_build.model.entry import Picture
from qmr_build.model.grouping import grouped
from qmr_build.model.names import key
from qmr_build.render.pictures import published
from qmr_build.render.published_text import carried_name, published_text

SOURCE = "packs/source.json"
"""Where a site has it."""

TextOf = Callable[[Prose], str]
"""Gives what a source has in place of a passage."""


def public_source(public: Library) -> dict[str, Any]:
    """`public` is the library as it is written, before any session, and without its secrets."""
    entries = grouped((it.pack, it) for it in public.everything if not isinstance(it, Note))
    packs = (pack for pack in public.packs.values() if not pack.shipped)
    notes, text_of = own_notes(public), partial(published_text, library=public)
    files = [file for note in notes for file in note.origin.attachments]
    return {
        "qmr": "source",
        "format": FORMAT,
        "packs": {pack.id: _pack(public, pack, entries.get(pack, []), text_of) for pack in packs},
        "notes": {"/".join(it.file) + ".md": note_text(note_fields(it, text_of)) for it in notes},
        "pictures": picture_ids(files),
        "attachments": sorted({it.name for it in files if not is_picture(it.name)}),
    }


def own_notes(library: Library) -> list[Note]:
    """Lists the notes, less those that come with qmr."""
    return [it for it in library.notes if it.at().source.path.parent != SHIPPED_PAGES]


def pack_fields(library: Library, pack: Pack, text_of: TextOf) -> dict[str, Any]:
    """Gives what a source has of a pack.yml."""
    properties = schema(library.systems[pack.system].pack_schema)["properties"]
    fields = fields_of(pack, properties, _style(text_of))
    return {"kind": "pack", **fields, "requires": list(pack.requires)}


def entry_fields(entry: Entry, text_of: TextOf) -> dict[str, Any]:
    """Gives what a source has of an entry. `markdown` says that its file was a Markdown one."""
    fields = as_written(entry, style=_style(text_of))
    return fields | ({"markdown": True} if is_markdown(entry.at().source.name) else {})


def note_fields(note: Note, text_of: TextOf) -> dict[str, Any]:
    """Gives a note's properties, with its text as `description`."""
    summary, text, for_gm = (
        text_of(it) if it else "" for it in (note.summary, note.description, note.gm_notes)
    )
    first = text.partition("\n")[0]
    # A first heading that is the note's name is dropped when the note is read.
    spare = f"{first}\n\n" if first.startswith("# ") and key(first) == key(note.name) else ""
    lists = {"aliases": [*note.aliases], "keywords": [*note.keywords], "tags": [*note.tags]}
    fields = {"title": note.name, "summary": summary, **lists, "gm_notes": for_gm}
    return {name: it for name, it in (fields | {"description": spare + text}).items() if it}


def picture_ids(files: Iterable[Attachment]) -> list[str]:
    return sorted({published(it.file).id for it in files if is_picture(it.name)})


def _pack(public: Library, pack: Pack, entries: list[Entry], text_of: TextOf) -> dict[str, Any]:
    shown = replace(
        pack,
        requires=tuple(it for it in pack.requires if it in public.packs),
        rulings=tuple(it for it in pack.rulings if len(public.ruled(pack, it)) == 1),
    )
    files = (file for it in entries for file in it.origin.attachments)
    return {
        "pack": pack_fields(public, shown, text_of),
        "entries": [
            entry_fields(it if it.annotates else public.view(it).as_shown(), text_of)
            for it in entries
        ],
        "pictures": picture_ids([*pack.attachments, *files]),
    }


def _style(text_of: TextOf) -> Style:
    return Style(partial(_carried, text_of), differs_from_empty)


def _carried(text_of: TextOf, part: object) -> object:
    if type(part) is Prose:
        return text_of(part)
    return replace(part, file=carried_name(part.attachment)) if type(part) is Picture else part
