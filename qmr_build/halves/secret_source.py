"""Makes the secret source: all that the GM's library has and the public source lacks."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path

from qmr_build.authoring.reveal.moves import left_path
from qmr_build.authoring.reveal.split import split, unmarked
from qmr_build.compiler import Compiled
from qmr_build.diagnostics import RequestError
from qmr_build.edition.source import entry_fields, note_fields, own_notes, pack_fields, picture_ids
from qmr_build.halves.links import blanked_links
from qmr_build.halves.shape import NAME, Fields, PackSecrets, Record, Secrets
from qmr_build.load.entries import load_file
from qmr_build.load.files.attachments import Attachments
from qmr_build.load.files.names import name_as_text
from qmr_build.load.files.notes_folder import SHIPPED_PAGES, notes_folder
from qmr_build.load.notes import load_note
from qmr_build.load.packs import FORMAT
from qmr_build.markup.links import is_picture
from qmr_build.model import Attachment, Entry, Note, Pack
from qmr_build.model.grouping import grouped
from qmr_build.model.note import PAGES
from qmr_build.render.pictures import published
from qmr_build.render.published_text import carried_name, published_text, with_carried_names


@dataclass(frozen=True)
class SecretSource:
    data: Secrets
    """It can be written as JSON."""
    files: dict[str, bytes]
    """The pictures, as they would be published, and the attachments, by their names in `data`."""


def secret_source(compiled: Compiled) -> SecretSource:
    """`compiled` must have no errors."""
    return _Maker(compiled).source()


class _Maker:
    def __init__(self, compiled: Compiled) -> None:
        self.project, self.library, self.public = (
            compiled.project,
            compiled.library,
            compiled.public,
        )
        self.notes_folder = notes_folder(self.project).top
        # An entry's public copy is another object, but is written in the same place.
        self.public_places = {(it.at(), it.address) for it in self.public.everything}

    def source(self) -> SecretSource:
        library = self.library
        entries = grouped((it.pack.id, it) for it in library.everything if not isinstance(it, Note))
        notes = grouped((it.pack.id, it) for it in own_notes(library))
        packs = {
            it.id: self._pack(it, entries.get(it.id, []), notes.get(it.id, []))
            for it in library.packs.values()
            if not it.shipped
        }
        beside_notes = self._secret_files(notes.get(PAGES, []))
        data: Secrets = {
            "qmr": NAME,
            "format": FORMAT,
            "packs": packs,
            "has_notes_folder": self.notes_folder != SHIPPED_PAGES,
            "notes": list(map(self._record, notes.get(PAGES, []))),
            "pictures": picture_ids(beside_notes),
            "attachments": sorted({it.name for it in beside_notes if not is_picture(it.name)}),
        }
        files = self._secret_files([it for it in library.everything if not it.pack.shipped])
        # A public pack's own pictures go too, since it leaves the site with its last public entry.
        files += (it for pack_id in packs for it in library.packs[pack_id].attachments)
        return SecretSource(data, {carried_name(it): _content(it) for it in files})

    def _pack(self, pack: Pack, entries: list[Entry], notes: list[Note]) -> PackSecrets:
        return {
            "pack": pack_fields(self.library, replace(pack, rulings=()), with_carried_names),
            "folder": name_as_text(pack.folder.name),
            "hidden": pack.id not in self.public.packs,
            "entries": list(map(self._record, entries)),
            "notes": list(map(self._record, notes)),
            "pictures": picture_ids([*pack.attachments, *self._secret_files([*entries, *notes])]),
        }

    def _is_hidden(self, entry: Entry) -> bool:
        return (entry.at(), entry.address) not in self.public_places

    def _secret_files(self, entries: list[Entry] | list[Note]) -> list[Attachment]:
        """One that something public uses too is among them, since that use may end."""
        files = ((entry, it) for entry in entries for it in entry.origin.attachments)
        return [it for entry, it in files if it.private or self._is_hidden(entry)]

    def _record(self, entry: Entry) -> Record:
        if self._is_hidden(entry):
            return self._hidden(entry)
        record = _whole(entry) if entry.origin.has_secret_parts else _named(entry)
        if isinstance(entry, Note):
            passages = {"summary": entry.summary, "description": entry.description}
            public_text = partial(published_text, library=self.public)
            links = {
                name: blanked_links(it, public_text(it), self.library)
                for name, it in passages.items()
                if it and "[" in it.text
            }
            if any("to" in link for some in links.values() for link in some):
                return {**_whole(entry), "links": links}
        return record

    def _hidden(self, entry: Entry) -> Record:
        record: Record = {**_whole(entry), "hidden": True}
        if entry.secret and not entry.pack.secret and "secret" not in record["fields"]:
            # Its mark may have been its folder. This one is no field, so no data file gains it.
            record["fields"]["private"] = True
        if entry.annotates:
            subject = self.library.annotated(entry)
            return {**record, "subject": subject.address} if subject else record
        if rulings := tuple(self.library.rulings(entry)):
            ruled = replace(entry.pack, rulings=rulings)
            record["rulings"] = pack_fields(self.library, ruled, with_carried_names)["rulings"]
        with suppress(RequestError):
            if entry.pack.secret:
                record["paths"] = sorted(set(self._paths.get(entry, ())))
                record["left"] = self._read(entry, left_path(entry), split(entry, {}).secret)
            elif entry.origin.has_secret_parts:
                after = self._read(entry, entry.at().source.path, unmarked(entry, {}).public)
                record["unmarked"] = (after or record)["fields"]
        return record

    def _read(self, entry: Entry, path: Path, text: str) -> Record | None:
        """Reads text that was made from an entry's own, as if it were the file at `path`."""
        if not text:
            return None
        pack, project = entry.pack, replace(self.project, pending={path: text.encode()})
        files = dict.fromkeys(it._replace(private=False) for it in entry.origin.attachments)
        if pack.id == PAGES:
            loaded = load_note(path, project, pack, Attachments(self.notes_folder, files))
        else:
            system = self.library.systems[pack.system]
            loaded = load_file(path, project, pack, system, Attachments(pack.folder, files))
        return next(map(_whole, loaded.entries), None)

    @cached_property
    def _paths(self) -> dict[Entry | None, list[str]]:
        """The references that spell out a pack, by the entries that they find."""
        refs = (ref for it in self.library.everything for ref in it.origin.references)
        paths = (it for it in refs if it.text.count("/") == 2 and not it.text.startswith("/"))
        return grouped((self.library.resolve(it), it.text) for it in paths)


def _whole(entry: Entry) -> Record:
    if isinstance(entry, Note):
        return {**_named(entry), "fields": note_fields(entry, with_carried_names)}
    return {"fields": entry_fields(entry, with_carried_names)}


def _named(entry: Entry) -> Record:
    """Gives only what tells an entry or a note from the others."""
    if isinstance(entry, Note):
        # The first folder of a pack's note is the pack's name.
        steps = entry.file if entry.pack.id == PAGES else entry.file[1:]
        return {"fields": {}, "file": "/".join(steps) + ".md"}
    name: Fields = {"annotates": entry.annotates} if entry.annotates else {"id": entry.id}
    return {"fields": {"kind": entry.kind.name, **name}}


def _content(file: Attachment) -> bytes:
    return published(file.file).content if is_picture(file.name) else file.file.read_bytes()
