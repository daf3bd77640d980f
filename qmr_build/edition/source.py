"""The source that a site carries: its own public packs and notes, as data.

It is made from the library that has no secrets, and not from the files, so it has no comments, no
unshown properties and no names of files. Building it gives the same site.
"""

import json
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from qmr_build.load.fields.schema import schema
from qmr_build.load.fields.written import Style, as_written, differs_from_empty, fields_of
from qmr_build.load.files.names import is_markdown
from qmr_build.load.files.notes_folder import SHIPPED_PAGES
from qmr_build.load.packs import FORMAT
from qmr_build.markup.links import is_picture
from qmr_build.model import Entry, Library, Note, Pack, Prose
from qmr_build.model.entry import Picture
from qmr_build.model.grouping import grouped
from qmr_build.model.names import key
from qmr_build.render.pictures import published
from qmr_build.render.published_text import carried_name, published_text

SOURCE = "packs/source.json"
"""Where a site has it."""


def public_source(public: Library) -> dict[str, Any]:
    """`public` is the library as it is written, before any session, and without its secrets."""
    entries = grouped((it.pack, it) for it in public.everything if not isinstance(it, Note))
    packs = (pack for pack in public.packs.values() if not pack.shipped)
    notes = [it for it in public.notes if it.at().source.path.parent != SHIPPED_PAGES]
    files = (file for note in notes for file in note.origin.attachments)
    return {
        "qmr": "source",
        "format": FORMAT,
        "packs": {pack.id: _pack(public, pack, entries.get(pack, [])) for pack in packs},
        "notes": {"/".join(note.file) + ".md": _note(public, note) for note in notes},
        "pictures": _pictures(notes),
        "attachments": sorted({it.name for it in files if not is_picture(it.name)}),
    }


def _pack(public: Library, pack: Pack, entries: list[Entry]) -> dict[str, Any]:
    style = Style(partial(_published, public), differs_from_empty)
    shown = replace(
        pack,
        requires=tuple(it for it in pack.requires if it in public.packs),
        rulings=tuple(it for it in pack.rulings if len(public.ruled(pack, it)) == 1),
    )
    fields = fields_of(shown, schema(public.systems[pack.system].pack_schema)["properties"], style)
    return {
        "pack": {"kind": "pack", **fields, "requires": shown.requires},
        "entries": [
            as_written(it if it.annotates else public.view(it).as_shown(), style=style)
            | ({"markdown": True} if is_markdown(it.at().source.name) else {})
            for it in entries
        ],
        "pictures": _pictures(entries),
    }


def _published(public: Library, part: object) -> object:
    if type(part) is Prose:
        return published_text(part, public)
    return replace(part, file=carried_name(part.attachment)) if type(part) is Picture else part


def _note(public: Library, note: Note) -> str:
    summary, text = (it and published_text(it, public) for it in (note.summary, note.description))
    lists = {"aliases": note.aliases, "keywords": note.keywords, "tags": note.tags}
    properties = {"title": note.name, "summary": summary, **lists}.items()
    front = "".join(f"{k}: {json.dumps(it, ensure_ascii=False)}\n" for k, it in properties if it)
    first = (text or "").partition("\n")[0]
    # A first heading that is the note's name is dropped when the note is read.
    spare = f"{first}\n\n" if first.startswith("# ") and key(first) == key(note.name) else ""
    return f"---\n{front}---\n{spare}{text or ''}\n"


def _pictures(entries: Iterable[Entry]) -> list[str]:
    files = (file for entry in entries for file in entry.origin.attachments)
    return sorted({published(it.file).id for it in files if is_picture(it.name)})
