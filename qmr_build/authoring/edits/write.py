"""What every `write` needs, whether it makes an entry, changes one or adds secrets to one."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from qmr_build.authoring.edits.edit import Edit, NotAppliedError, Outcome, fault
from qmr_build.authoring.edits.entry_text import EntryText, new_text
from qmr_build.authoring.edits.pictures import Pictures
from qmr_build.authoring.edits.reading import Data, Read, in_full, read_form, schema_of
from qmr_build.authoring.edits.secret_parts import parted
from qmr_build.authoring.edits.wording import as_read
from qmr_build.authoring.edits.workspace import Workspace
from qmr_build.authoring.edits.yaml_out import shortened
from qmr_build.load.fields.written import as_written
from qmr_build.load.pictures.check import has_location
from qmr_build.markup.marks import Mark
from qmr_build.model import Entry, Kind, Note
from qmr_build.model.names import id_of, slug
from qmr_build.model.note import PAGES
from qmr_build.model.note_view import NOTE


@dataclass
class Write:
    space: Workspace
    edit: Edit
    kept: Mapping[str, bytes]
    """The bytes of pictures, by the keys in the edit's `pictures`."""
    outcome: Outcome
    adds_secrets: bool = True
    """It is false if a later edit has changed the secrets that this one would add."""
    kind: Kind[Any] = NOTE

    @property
    def name_field(self) -> str:
        return "title" if self.kind is NOTE else "name"

    def read_after(self, fields: Data, now: EntryText | None = None) -> Read:
        """Reads the edit's `after`, and stops at any error in it that the entry has not now."""
        after = self.outcome.after = read_form(fields, self.kind)
        known = {it.message for it in now.read.faults} if now else set()
        faults = [as_read(it, after, self.kind) for it in after.faults if it.message not in known]
        if Mark.DRAFT in after.mark:
            faults.append(fault((), "this is marked as a draft, so no edition would have it"))
        elif self.kind is NOTE and "title" not in after.fields and not faults:
            faults.append(fault(("title",), "“Name” is missing"))
        if faults:
            raise NotAppliedError(faults=faults)
        return after

    def parted(self, after: Read, fields: Data) -> tuple[Data, Data]:
        """Gives the public and the secret half of some fields, which were read as `after`."""
        public, secret, unheld = parted(fields, self.kind)
        if unheld:
            message = f"a public {self.kind.name} cannot keep this part secret"
            hint = "say it in the GM's notes, or make the whole entry secret"
            places = (after.place_of(after.record.spans[it]) for it in unheld)
            raise NotAppliedError(faults=[fault(it, message, hint) for it in places])
        return public, secret

    def new_file(
        self, top: Path, path: Path, fields: Data, remarks: list[str], *, is_public: bool = False
    ) -> None:
        pictures = Pictures(self.space, self.edit, self.kept, (top, path, slug(path.stem)))
        notes = "\n\n".join([fields.get("gm_notes", ""), *remarks]).strip()
        fields = in_full(pictures.renamed(fields) | {"gm_notes": notes}, schema_of(self.kind))
        self.space.put(path, new_text(fields, self.kind, path).encode())
        self.write_pictures(pictures, fields, is_public=is_public)
        self.outcome.written.append((path, ""))

    def pictures_of(
        self, entry: Entry, now: EntryText, place: tuple[Path, Path] | None = None
    ) -> Pictures:
        """`place` is the folder and the file that the entry is moving to, if it is."""
        own = self.space.notes_folder if entry.pack.id == PAGES else entry.pack.folder
        top, path = place or (own or now.path.parent, now.path)
        stem = slug((entry.annotates or entry.id).rpartition("/")[2])
        return Pictures(self.space, self.edit, self.kept, (top, path, stem), entry, now.read.fields)

    def write_pictures(self, pictures: Pictures, fields: Data, *, is_public: bool) -> None:
        paths = pictures.write(fields)
        if is_public and any(has_location(self.space.project.on_disk(it)) for it in paths):
            message = "a picture records where it was taken, and the repository would have that"
            hint = "use a copy without the location"
            self.outcome.faults.append(fault((), message, hint, severity="warning"))

    def in_its_terms(self, entry: Entry, pictures: Pictures, fields: Data) -> Data:
        """Gives an edit's fields with the names that the entry's file has for things."""
        fields = pictures.renamed(fields)
        if isinstance(entry, Note) or entry.annotates:
            return fields
        if (shown := self.space.library.view(entry).as_shown()) is entry:
            return fields
        sides = [in_full(as_written(it), schema_of(self.kind)) for it in (shown, entry)]
        return _with_words(fields, dict(_differences(*sides)))  # type: ignore[no-any-return]

    def short(self, fields: Data) -> Data:
        return shortened(fields, schema_of(self.kind))  # type: ignore[no-any-return]

    def id_in(self, fields: Data) -> str:
        """Gives the id of an entry with these fields, or nothing for a note."""
        called = fields.get("id") or fields.get("name") or fields.get("annotates") or ""
        return id_of(called, self.kind.name)


def without(fields: Data, *names: str) -> Data:
    return {name: it for name, it in fields.items() if name not in names}


def _differences(shown: Any, written: Any, name: str = "") -> Iterator[tuple[tuple[str, str], str]]:
    """Gives each text that a source has in place of the writer's own, with its field."""
    if isinstance(shown, dict) and isinstance(written, dict):
        for it in shown.keys() & written.keys():
            yield from _differences(shown[it], written[it], it)
    elif isinstance(shown, list) and isinstance(written, list):
        for one, other in zip(shown, written, strict=False):
            yield from _differences(one, other, name)
    elif isinstance(shown, str) and shown != written:
        yield (name, shown), written


def _with_words(value: Any, words: Mapping[tuple[str, str], str], name: str = "") -> Any:
    if isinstance(value, dict):
        return {field: _with_words(it, words, field) for field, it in value.items()}
    if isinstance(value, list):
        return [_with_words(it, words, name) for it in value]
    return words.get((name, value), value)
