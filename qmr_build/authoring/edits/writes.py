"""Carries out a `write`: a new entry, a changed one, or the GM's secrets about one."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from qmr_build.authoring.changes import as_on_disk
from qmr_build.authoring.edits import prose, seen
from qmr_build.authoring.edits.edit import (
    Edit,
    NotAppliedError,
    NotYetError,
    Outcome,
    conflict,
    fault,
    faulty,
    placed,
)
from qmr_build.authoring.edits.entry_text import EntryText, new_text
from qmr_build.authoring.edits.merge import gist, is_same, merge, with_added, with_texts
from qmr_build.authoring.edits.pictures import Pictures, names_in
from qmr_build.authoring.edits.reading import Data, Read, in_full, read_form, schema_of
from qmr_build.authoring.edits.removal import note_orphans, remove
from qmr_build.authoring.edits.secret_pack import secret_folder
from qmr_build.authoring.edits.secret_parts import notes_field, parted, public_part
from qmr_build.authoring.edits.targets import annotation_of, gms_note_steps, target_of
from qmr_build.authoring.edits.workspace import Workspace
from qmr_build.authoring.edits.yaml_out import shortened
from qmr_build.diagnostics.wording import a
from qmr_build.load.fields.written import as_written
from qmr_build.load.files.names import is_markdown
from qmr_build.load.notes import note_path
from qmr_build.load.packs import SECRET_PACKS
from qmr_build.load.pictures.check import has_location
from qmr_build.markup.marks import Mark
from qmr_build.model import Entry, Kind, Note, Pack
from qmr_build.model.names import id_of, key, slug
from qmr_build.model.note import PAGES, note_address
from qmr_build.model.note_view import NOTE

_NOT_IN_FILE_NAMES = re.compile(r'[\\/:*?"<>|#^\[\]]+')
_NOT_COMPARED = ("secret", "former_ids")


@dataclass(frozen=True)
class _Owner:
    """A public entry or note that secrets are about. It may not be in the library yet."""

    name: str
    address: str
    pack: Pack | None
    steps: tuple[str, ...]
    """A note's folders and name, or an entry's id."""
    annotation: Entry | None = None


class Write:
    def __init__(
        self, space: Workspace, edit: Edit, pictures: Mapping[str, bytes], outcome: Outcome
    ) -> None:
        self.space, self.edit, self.kept, self.outcome = space, edit, pictures, outcome
        self.kind: Kind[Any] = NOTE
        self.adds_secrets = True
        """It is false if a later edit has changed the secrets that this one would add."""

    def apply(self) -> None:
        edit = self.edit
        if not edit.target:
            return self._create()
        if not (entry := target_of(self.space, edit)):
            raise NotYetError(conflicts=[conflict((), edit.after, None)])
        self.kind, self.outcome.address = entry.kind, entry.address
        self.outcome.paths = [entry.at().source.path]
        self.outcome.is_secret = entry.secret or edit.is_annotation
        if edit.is_annotation:
            return self._annotate(entry)
        if not entry.pack.is_ours and entry.pack.id != PAGES:
            message = f"{entry.name} is in a pack that is not this campaign's own"
            raise faulty((), message, "make a variant of it, or add a secret to it")
        if isinstance(entry, Note) and entry.pack.id == PAGES and not self.space.notes_folder:
            raise faulty((), f"{entry.name} comes with qmr, and is not this campaign's own")
        return self._change(entry)

    def _after(self, fields: Data, now: EntryText | None = None) -> Read:
        """Reads the edit's `after`, and stops at any error in it that the entry has not now."""
        after = self.outcome.after = read_form(fields, self.kind)
        known = {it.message for it in now.read.faults} if now else set()
        faults = [placed(_place(after, it), it) for it in after.faults if it.message not in known]
        if Mark.DRAFT in after.mark:
            faults.append(fault((), "this is marked as a draft, so no edition would have it"))
        elif self.kind is NOTE and "title" not in after.fields and not faults:
            faults.append(fault(("title",), "`title` is missing"))
        if faults:
            raise NotAppliedError(faults=faults)
        return after

    def _create(self) -> None:
        space, edit, outcome = self.space, self.edit, self.outcome
        space.refresh(edit.result)
        pack = None if edit.kind == NOTE.name else self._pack()
        after = self._after(edit.after)
        fields = with_texts(after.fields, lambda it: prose.restored(it, ""))
        is_for_gm = slug(edit.pack) in SECRET_PACKS or bool(pack and pack.secret)
        outcome.is_secret = is_for_gm or Mark.SECRET in after.mark
        top = secret_folder(space, pack) if outcome.is_secret else self._public_folder(pack)
        pack_id = slug(top.name) if pack or outcome.is_secret else PAGES
        if pack:
            stem = id_of(fields.get("id") or fields["name"], self.kind.name)
            path = space.free(as_on_disk(top, f"{self.kind.plural}/{stem}.yml"))
            outcome.address = f"{pack_id}/{self.kind.plural}/{stem}"
        else:
            stem = " ".join(_NOT_IN_FILE_NAMES.sub(" ", fields["title"]).split()).strip(". ")[:80]
            stem = stem if id_of(stem, "note") == slug(stem) else f"{stem} note"
            path = as_on_disk(top, f"{stem}.md")
            outcome.address = note_address(note_path(pack_id, [stem]))
        if not stem:
            raise faulty((self._name_field,), "the name needs a letter or a digit")
        other = target_of(space, edit, outcome.address)
        if other and (other.pack.id == pack_id or outcome.is_secret or other.secret):
            return self._find_created(other, after)
        if space.project.exists(path):
            raise self._taken(path.stem)
        if outcome.is_secret:
            return self._new_file(top, path, fields, after.remarks)
        public, secret = self._parted(after, fields)
        self._new_file(top, path, public, [])
        outcome.seen = seen.created(self.kind, fields[self._name_field])
        owner = _Owner(fields[self._name_field], outcome.address, pack, (stem,))
        return self._keep_secrets(owner, secret, after.remarks, public)

    def _pack(self) -> Pack:
        """Gives the pack that a new entry is for, and finds the entry's kind in its game."""
        library, wanted = self.space.library, slug(self.edit.pack)
        ours = [it for it in library.packs.values() if it.is_ours]
        with_kind = [it for it in ours if self.edit.kind in library.systems[it.system].kind_words]
        packs = [it for it in ours if it.id == wanted]
        if not packs and wanted in ("", *SECRET_PACKS):
            packs = [it for it in with_kind if not it.secret]
        if not packs:
            message = f"this campaign has no pack called {self.edit.pack} to write it in"
            raise NotYetError(faults=[fault((), message if wanted else "it has no pack to go in")])
        if packs[0] not in with_kind:
            raise faulty((), f"the pack {packs[0].name} cannot have {a(self.edit.kind)}")
        self.kind = library.systems[packs[0].system].kind_words[self.edit.kind]
        return packs[0]

    def _public_folder(self, pack: Pack | None) -> Path:
        if folder := pack.folder if pack else self.space.notes_folder:
            return folder
        hint = "make it secret, or set `docs_dir` in mkdocs.yml"
        raise faulty((), "this campaign has no folder for public notes", hint)

    @property
    def _name_field(self) -> str:
        return "title" if self.kind is NOTE else "name"

    def _taken(self, name: str) -> NotYetError:
        message = f"there is already {a(self.kind.name)} called {name}"
        hint = "give this one another name, or edit that one"
        return NotYetError(faults=[fault((self._name_field,), message, hint)])

    def _find_created(self, entry: Entry, after: Read) -> None:
        """Accepts the entry that is there if it is this one, and gives it any secrets it lacks."""
        now, outcome = EntryText.of(entry), self.outcome
        outcome.address, outcome.paths = entry.address, [now.path]
        ours = self._in_its_terms(entry, now, self._pictures(entry, now), after.fields)
        sides = [
            {n: v for n, v in it.items() if n not in _NOT_COMPARED}
            for it in (ours, now.read.fields)
        ]
        said = [with_texts(it, prose.gist_of) if entry.secret else gist(it) for it in sides]
        if said[0] != said[1] or (entry.secret and not outcome.is_secret):
            if not self.edit.published:
                raise self._taken(entry.name)
            theirs = now.read.fields if entry.secret else public_part(now.read.fields)
            raise NotYetError(conflicts=[conflict((), self.edit.after, self._short(theirs))])
        if not entry.secret:
            public, secret = self._parted(after, after.fields)
            self._keep_secrets(self._owner(entry), secret, after.remarks, public)

    def _change(self, entry: Entry) -> None:
        edit, outcome, now = self.edit, self.outcome, EntryText.of(entry)
        after, whole = self._after(edit.after, now), schema_of(self.kind)
        before = read_form(edit.before, self.kind) if edit.before is not None else None
        was_secret = bool(before and Mark.SECRET in before.mark) or self._names_secret_pack()
        is_secret = entry.secret or (Mark.SECRET in after.mark and not was_secret)
        ours, secret = (after.fields, {}) if is_secret else self._parted(after, after.fields)
        base = before.fields if before else now.read.fields
        base = base if entry.secret else public_part(base)
        if entry.secret or was_secret:
            base, ours = ({n: v for n, v in it.items() if n != "secret"} for it in (base, ours))
        is_moving = is_secret and not entry.pack.secret
        pictures = self._pictures(entry, now, is_moving=is_moving)
        base, ours = (self._in_its_terms(entry, now, pictures, it) for it in (base, ours))
        if is_secret and "gm_notes" in ours and not (entry.secret and "gm_notes" in base):
            notes = with_added({"gm_notes": ours.pop("gm_notes")}, now.read.fields, whole)
            new = merge(base, ours, notes, whole, is_public=False)
        else:
            new = merge(base, ours, now.read.fields, whole, is_public=not entry.secret)
        is_changed = not is_same(new, now.read.fields)
        remarks = [it for it in after.remarks if it not in now.text]
        if was_secret and not entry.secret:
            # What was typed into a secret must not reach its public file unasked.
            if is_changed:
                theirs = self._short(public_part(now.read.fields))
                raise NotAppliedError(conflicts=[conflict((), edit.after, theirs)])
            return
        own_remarks = remarks if is_secret and (is_changed or not edit.published) else []
        if is_changed or own_remarks or (is_moving and not entry.secret):
            new = in_full(self._with_old_name(entry, new), whole)
            result = now.changed(new, is_public=not is_secret, remarks=own_remarks)
            self._write_change(entry, now, result, pictures, is_moving=is_moving)
            if not is_secret:
                outcome.seen = seen.changed(entry.name, now.read.fields, new)
                secret = with_added(self._lost(now, result), secret, whole)
        if not is_secret:
            self._keep_secrets(self._owner(entry), secret, remarks, public_part(after.fields))

    def _names_secret_pack(self) -> bool:
        pack, _, rest = self.edit.target.partition("/")
        known = self.space.library.packs.get(pack)
        is_in_pack = self.kind is not NOTE or rest.startswith("notes/")
        return is_in_pack and (pack in SECRET_PACKS or bool(known and known.secret))

    def _write_change(
        self,
        entry: Entry,
        now: EntryText,
        result: EntryText,
        pictures: Pictures,
        *,
        is_moving: bool,
    ) -> None:
        space, outcome, new = self.space, self.outcome, result.read.fields
        own_id, pack_id, path = _id_in(new, self.kind), entry.pack.id, now.path
        if is_moving:
            top, path = self._secret_place(entry)
            pack_id, outcome.is_secret = slug(top.name), True
            for file in dict.fromkeys(
                it._replace(private=False) for it in entry.origin.attachments
            ):
                if not space.project.exists(top / file.name):
                    space.put(top / file.name, file.file.read_bytes())
            note_orphans(space, entry, outcome)
            remove(space, entry, now)
            space.put(path, result.text.encode())
            message = f"being secret, this moves to {space.project.name_of(top)}/"
            outcome.faults.append(fault((), message, severity="warning"))
            outcome.seen = [] if entry.secret else seen.removed(entry)
        else:
            space.rewrite(now, result.text)
        self._write_pictures(pictures, new, is_public=not outcome.is_secret)
        outcome.written.append((path, own_id))
        if not isinstance(entry, Note):
            outcome.address = f"{pack_id}/{self.kind.plural}/{own_id}"
        elif is_moving:
            outcome.address = note_address(note_path(pack_id, entry.file))

    def _secret_place(self, entry: Entry) -> tuple[Path, Path]:
        """Gives the secret pack's folder, and the file there for what is in a public one."""
        top, path = secret_folder(self.space, entry.pack), entry.at().source.path
        if isinstance(entry, Note):
            return top, self.space.free(top / f"{'/'.join(entry.file)}.md", " ")
        name = path.name if is_markdown(path.name) else f"{entry.id}.yml"
        return top, self.space.free(as_on_disk(top, f"{entry.kind.plural}/{name}"))

    def _with_old_name(self, entry: Entry, new: Data) -> Data:
        """Keeps a renamed entry's address, and all that names it, leading to it."""
        if self.kind is NOTE:
            names = (new.get("title", ""), *new.get("aliases", ()), entry.id)
            is_lost = key(entry.name) not in map(key, names)
            return new | {"aliases": [*new.get("aliases", ()), entry.name]} if is_lost else new
        own_id, former = _id_in(new, self.kind), new.get("former_ids", [])
        if own_id == entry.id and new["name"] == entry.name:
            return new
        former = [it for it in former if id_of(it, self.kind.name) != own_id]
        if own_id != entry.id and entry.id not in former:
            former.append(entry.id)
        if key(entry.name) not in map(key, (new["name"], own_id, *former, *new.get("aliases", ()))):
            former.append(id_of(entry.name, self.kind.name))
        return new | {"former_ids": former}

    def _lost(self, old: EntryText, new: EntryText) -> Data:
        """Gives the secrets that were written in the parts that an edit has taken away."""
        was, now = (parted(it.read.fields, self.kind) for it in (old, new))
        if len(was.unheld) > len(now.unheld):
            message = "a part that this takes away has a secret item in its file"
            raise faulty(was.unheld[0][:1], message, "change it in its file")
        name = notes_field(self.kind)
        kept = now.secret.get(name, "").split()
        passages = prose.passages(was.secret.get(name, ""))
        lost = [
            it for it in passages if " ".join(it.split("\n\n")[-1].split()) not in " ".join(kept)
        ]
        return {name: "\n\n".join(lost)} if lost else {}

    def _parted(self, after: Read, fields: Data) -> tuple[Data, Data]:
        public, secret, unheld = parted(fields, self.kind)
        if unheld:
            message = f"a public {self.kind.name} cannot keep this part secret"
            hint = "say it in the GM's notes, or make the whole entry secret"
            places = (after.place_of(after.record.spans[it]) for it in unheld)
            raise NotAppliedError(faults=[fault(it, message, hint) for it in places])
        return public, secret

    def _owner(self, entry: Entry) -> _Owner:
        steps = entry.file if isinstance(entry, Note) else (entry.id,)
        annotation = annotation_of(self.space.library, entry)
        return _Owner(entry.name, entry.address, entry.pack, steps, annotation)

    def _annotate(self, entry: Entry) -> None:
        owner = self._owner(entry)
        annotation = entry if entry.pack.secret else owner.annotation
        now = EntryText.of(annotation) if annotation else None
        self.outcome.paths = [now.path] if now else []
        after = self._after(self._as_annotation(self.edit.after), now)
        before = self.edit.before and read_form(self._as_annotation(self.edit.before), self.kind)
        base, ours = (_secrets_in(it.fields) if it else {} for it in (before, after))
        owner = _Owner(owner.name, owner.address, owner.pack, owner.steps, annotation)
        self._write_secrets(owner, base, ours, after.remarks)

    def _as_annotation(self, fields: Data) -> Data:
        if self.kind is not NOTE:
            return {n: v for n, v in fields.items() if n != "name"} | {"annotates": "-"}
        texts = (str(fields[it]) for it in ("description", "gm_notes") if fields.get(it))
        return {"title": "-", "description": "\n\n".join(texts)}

    def _keep_secrets(self, owner: _Owner, secret: Data, remarks: list[str], public: Data) -> None:
        """Adds the secret half of an edit to the annotation, and notes both halves as edits."""
        if not (secret or remarks):
            return
        if self.adds_secrets:
            self._write_secrets(owner, {}, secret, remarks)
        edit, notes = self.edit, notes_field(self.kind)
        text = "\n\n".join(filter(None, [secret.get(notes), *remarks]))
        hidden = {n: v for n, v in secret.items() if n != notes} | (
            {"gm_notes": text} if text else {}
        )
        shared = {"action": "write", "name": edit.name, "kind": edit.kind, "pack": edit.pack}
        before = {} if edit.before is None else {"before": public_part(edit.before)}
        halves = (
            ({"id": edit.id, "target": edit.target, **before}, public),
            (
                {"id": f"{edit.id}-secret", "target": self.outcome.address, "isAnnotation": True},
                hidden,
            ),
        )
        for own, fields in halves:
            pictures = {it: edit.pictures[it] for it in names_in(fields) if it in edit.pictures}
            self.outcome.halves.append(
                shared | own | {"after": self._short(fields), "pictures": pictures}
            )

    def _write_secrets(self, owner: _Owner, base: Data, ours: Data, remarks: list[str]) -> None:
        """With no `base`, `ours` are added to whatever secrets it has."""
        space, whole, annotation = self.space, schema_of(self.kind), owner.annotation
        if not annotation:
            new = merge(base, ours, {}, whole, is_public=False)
            if new or (remarks and not self.edit.published):
                self._new_annotation(owner, new, remarks)
            return
        now = EntryText.of(annotation)
        pictures = self._pictures(annotation, now, stem=slug(owner.steps[-1]))
        base, ours, theirs = pictures.renamed(base), pictures.renamed(ours), now.read.fields
        new = (
            merge(base, ours, theirs, whole, is_public=False)
            if base
            else with_added(ours, theirs, whole)
        )
        is_changed = not is_same(new, theirs)
        remarks = [
            it for it in remarks if it not in now.text and (is_changed or not self.edit.published)
        ]
        if not (is_changed or remarks):
            return
        result = now.changed(new, is_public=False, remarks=remarks)
        is_bare = (
            annotation.annotates and not _secrets_in(new) and not re.search("#|%%", result.text)
        )
        space.rewrite(now, "" if is_bare else result.text)
        pictures.write(new)
        self.outcome.written += [] if is_bare else [(now.path, _id_in(new, self.kind))]

    def _new_annotation(self, owner: _Owner, fields: Data, remarks: list[str]) -> None:
        space, kind = self.space, self.kind
        top = secret_folder(space, owner.pack)
        if kind is NOTE:
            path = space.free(as_on_disk(top, "/".join(gms_note_steps(owner.steps)) + ".md"), " ")
            opening = f"The secrets of [[{'/'.join(owner.steps)}]]."
            text = "\n\n".join([opening, fields.get("description", ""), *remarks]).strip()
            return self._new_file(top, path, fields | {"title": path.stem, "description": text}, [])
        alike = space.library.matches(owner.name, None, (kind.name,))
        is_clear = all(it.address == owner.address for it in alike)
        is_clear &= id_of(owner.name, kind.name) == owner.steps[0]
        path = space.free(as_on_disk(top, f"{kind.plural}/{owner.steps[0]}.yml"))
        named = {"kind": kind.name, "annotates": owner.name if is_clear else owner.address}
        return self._new_file(top, path, named | fields, remarks)

    def _new_file(self, top: Path, path: Path, fields: Data, remarks: list[str]) -> None:
        pictures = Pictures(self.space, self.edit, self.kept, (top, path, slug(path.stem)))
        notes = "\n\n".join([fields.get("gm_notes", ""), *remarks]).strip()
        fields = in_full(pictures.renamed(fields) | {"gm_notes": notes}, schema_of(self.kind))
        self.space.put(path, new_text(fields, self.kind, path).encode())
        is_public = not self.outcome.is_secret and not self.outcome.written
        self._write_pictures(pictures, fields, is_public=is_public and "annotates" not in fields)
        self.outcome.written.append((path, ""))

    def _write_pictures(self, pictures: Pictures, fields: Data, *, is_public: bool) -> None:
        paths = pictures.write(fields)
        if is_public and any(has_location(self.space.project.on_disk(it)) for it in paths):
            message = "a picture records where it was taken, and the repository would have that"
            hint = "use a copy without the location"
            self.outcome.faults.append(fault((), message, hint, severity="warning"))

    def _pictures(
        self, entry: Entry, now: EntryText, *, is_moving: bool = False, stem: str = ""
    ) -> Pictures:
        space = self.space
        top = entry.pack.folder if entry.pack.id != PAGES else space.notes_folder or now.path.parent
        path = now.path
        if is_moving:
            with space.trial(keeps=False):
                top, path = self._secret_place(entry)
        place = top, path, stem or entry.id or "picture"
        return Pictures(space, self.edit, self.kept, place, entry, now.read.fields)

    def _in_its_terms(self, entry: Entry, now: EntryText, pictures: Pictures, fields: Data) -> Data:
        """Gives an edit's fields with the names that the entry's file has for things."""
        fields = pictures.renamed(fields)
        shown = entry if isinstance(entry, Note) else self.space.library.view(entry).as_shown()
        if shown is entry:
            return fields
        whole = schema_of(self.kind)
        sides = [in_full(as_written(it), whole) for it in (shown, entry)]
        return _with_words(fields, dict(_differences(*sides)))  # type: ignore[no-any-return]

    def _short(self, fields: Data) -> Data:
        return shortened(fields, schema_of(self.kind))  # type: ignore[no-any-return]


def _place(after: Read, found: Any) -> tuple[str | int, ...]:
    place = after.place_of(found.span)
    missing = re.fullmatch(r"`(\w+)` is missing", found.message)
    return (*place, missing[1]) if missing else place


def _id_in(fields: Data, kind: Kind[Any]) -> str:
    called = fields.get("id") or fields.get("name") or fields.get("annotates") or ""
    return id_of(called, kind.name)


def _secrets_in(annotation: Data) -> Data:
    naming = ("kind", "annotates", "title", "secret")
    return {name: it for name, it in annotation.items() if name not in naming}


def _differences(shown: Any, written: Any, name: str = "") -> Any:
    """Gives each text that a source has in place of the writer's own, with its field."""
    if isinstance(shown, dict) and isinstance(written, dict):
        for it in shown.keys() & written.keys():
            yield from _differences(shown[it], written[it], it)
    elif isinstance(shown, list) and isinstance(written, list):
        for pair in zip(shown, written, strict=False):
            yield from _differences(*pair, name)
    elif isinstance(shown, str) and shown != written:
        yield (name, shown), written


def _with_words(value: Any, words: Mapping[tuple[str, str], str], name: str = "") -> Any:
    if isinstance(value, dict):
        return {field: _with_words(it, words, field) for field, it in value.items()}
    if isinstance(value, list):
        return [_with_words(it, words, name) for it in value]
    return words.get((name, value), value)
