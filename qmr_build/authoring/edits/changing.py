"""Carries out a `write` that changes an entry or a note."""

from pathlib import Path

from qmr_build.authoring.changes import as_on_disk
from qmr_build.authoring.edits import prose, seen
from qmr_build.authoring.edits.annotating import Owner, annotate, keep_secrets
from qmr_build.authoring.edits.edit import NotAppliedError, NotYetError, conflict, fault, faulty
from qmr_build.authoring.edits.entry_text import EntryText
from qmr_build.authoring.edits.merge import is_same, merge, with_added
from qmr_build.authoring.edits.pictures import Pictures
from qmr_build.authoring.edits.reading import Data, in_full, read_form, schema_of
from qmr_build.authoring.edits.removal import note_orphans, remove
from qmr_build.authoring.edits.secret_pack import secret_folder
from qmr_build.authoring.edits.secret_parts import notes_field, parted, public_part
from qmr_build.authoring.edits.targets import check_ours, target_of
from qmr_build.authoring.edits.write import Write, without
from qmr_build.load.files.names import is_markdown
from qmr_build.load.notes import note_path
from qmr_build.load.packs import SECRET_PACKS
from qmr_build.markup.marks import Mark
from qmr_build.model import Entry, Note
from qmr_build.model.names import id_of, key, slug
from qmr_build.model.note import note_address
from qmr_build.model.note_view import NOTE


def change(write: Write) -> None:
    edit, outcome = write.edit, write.outcome
    if not (entry := target_of(write.space, edit)):
        raise NotYetError(conflicts=[conflict((), edit.after, None)])
    write.kind, outcome.address = entry.kind, entry.address
    outcome.paths, outcome.is_secret = [entry.at().source.path], entry.secret or edit.is_annotation
    if edit.is_annotation:
        annotate(write, entry)
    else:
        check_ours(write.space, entry)
        _change(write, entry, EntryText.of(entry))


def _change(write: Write, entry: Entry, now: EntryText) -> None:
    edit, whole, theirs = write.edit, schema_of(write.kind), now.read.fields
    after = write.read_after(without(edit.after, "annotates"), now)
    before = now.read if edit.before is None else read_form(edit.before, write.kind)
    was_secret = Mark.SECRET in before.mark or _names_secret_pack(write)
    is_secret = entry.secret or (Mark.SECRET in after.mark and not was_secret)
    write.outcome.is_secret = is_secret
    ours, secret = (after.fields, {}) if is_secret else write.parted(after, after.fields)
    base = before.fields if entry.secret else public_part(before.fields)
    if entry.secret or was_secret:
        # Only a reveal makes it public.
        base, ours = without(base, "secret"), without(ours, "secret")
    with write.space.trial(keeps=False):
        place = _secret_place(write, entry) if is_secret and not entry.pack.secret else None
    pictures = write.pictures_of(entry, now, place)
    base, ours = (write.in_its_terms(entry, pictures, it) for it in (base, ours))
    if "gm_notes" in ours and "gm_notes" not in base:
        theirs = with_added({"gm_notes": ours.pop("gm_notes")}, theirs, whole)
    new = merge(base, ours, theirs, whole, is_public=not entry.secret)
    is_changed = not is_same(new, now.read.fields) or is_secret != entry.secret
    remarks = [it for it in after.remarks if it not in now.text]
    if is_secret:
        if is_changed or (remarks and not edit.published):
            new = _with_old_name(write, entry, new)
            result = now.changed(new, is_public=False, remarks=remarks)
            _write(write, entry, now, result, pictures)
    elif was_secret:
        # It has been revealed since, and what was typed into a secret must not be shown unasked.
        if is_changed:
            public = write.short(public_part(theirs))
            raise NotAppliedError(conflicts=[conflict((), edit.after, public)])
        if secret != parted(before.fields, write.kind).secret:
            keep_secrets(write, Owner.of(write, entry), {}, secret, remarks)
    else:
        if is_changed:
            result = now.changed(_with_old_name(write, entry, new), is_public=True, remarks=[])
            _write(write, entry, now, result, pictures)
            write.outcome.seen = seen.changed(entry.name, theirs, new)
            secret = with_added(_lost(write, now, result), secret, whole)
        keep_secrets(write, Owner.of(write, entry), public_part(after.fields), secret, remarks)


def _names_secret_pack(write: Write) -> bool:
    pack, _, rest = write.edit.target.partition("/")
    known = write.space.library.packs.get(pack)
    is_in_pack = write.kind is not NOTE or rest.startswith("notes/")
    return is_in_pack and (pack in SECRET_PACKS or bool(known and known.secret))


def _write(write: Write, entry: Entry, now: EntryText, new: EntryText, pictures: Pictures) -> None:
    """Writes the entry's new text. A secret one that is in a public file moves out of it."""
    outcome, pack_id, path = write.outcome, entry.pack.id, now.path
    if outcome.is_secret and not entry.pack.secret:
        pack_id, path = _move(write, entry, now, new.text)
    else:
        write.space.rewrite(now, new.text)
    write.write_pictures(pictures, new.read.fields, is_public=not outcome.is_secret)
    outcome.written.append((path, own_id := write.id_in(new.read.fields)))
    if not isinstance(entry, Note):
        outcome.address = f"{pack_id}/{entry.kind.plural}/{own_id}"
    elif path != now.path:
        outcome.address = note_address(note_path(pack_id, entry.file))


def _move(write: Write, entry: Entry, now: EntryText, text: str) -> tuple[str, Path]:
    """Moves it to the secret pack, with its pictures. Gives that pack's id, and its new file."""
    space, outcome = write.space, write.outcome
    top, path = _secret_place(write, entry)
    for name, file in {it.name: it.file for it in entry.origin.attachments}.items():
        if not space.project.exists(top / name):
            space.put(top / name, file.read_bytes())
        elif space.project.read_bytes(top / name) != file.read_bytes():
            raise faulty((), f"the secret pack has another picture called {name}", "rename one")
    note_orphans(space, entry, outcome)
    remove(space, entry, now)
    space.put(path, text.encode())
    message = f"being secret, this moves to {space.project.name_of(top)}/"
    outcome.faults.append(fault((), message, severity="warning"))
    outcome.seen = [] if entry.secret else seen.removed(entry)
    return slug(top.name), path


def _secret_place(write: Write, entry: Entry) -> tuple[Path, Path]:
    """Gives the secret pack's folder, and the file there for what is in a public one."""
    top, path = secret_folder(write.space, entry.pack), entry.at().source.path
    if isinstance(entry, Note):
        return top, write.space.free(top / f"{'/'.join(entry.file)}.md", " ")
    name = path.name if is_markdown(path.name) else f"{entry.id}.yml"
    return top, write.space.free(as_on_disk(top, f"{entry.kind.plural}/{name}"))


def _with_old_name(write: Write, entry: Entry, new: Data) -> Data:
    """Keeps a renamed entry's address, and all that names it, leading to it."""
    name, aliases = new.get(write.name_field, ""), new.get("aliases", [])
    if isinstance(entry, Note):
        is_lost = key(entry.name) not in map(key, (name, *aliases, entry.file[-1]))
        added = {"aliases": [*aliases, entry.name]} if is_lost else {}
    elif (own_id := write.id_in(new)) == entry.id and name == entry.name:
        added = {}
    else:
        former = [it for it in new.get("former_ids", ()) if id_of(it, entry.kind.name) != own_id]
        if own_id != entry.id and entry.id not in former:
            former.append(entry.id)
        if key(entry.name) not in map(key, (name, own_id, *former, *aliases)):
            former.append(id_of(entry.name, entry.kind.name))
        added = {"former_ids": former}
    return in_full(new | added, schema_of(write.kind))  # type: ignore[no-any-return]


def _lost(write: Write, old: EntryText, new: EntryText) -> Data:
    """Gives the secrets that were written in the parts that an edit has taken away."""
    was, now = (parted(it.read.fields, write.kind) for it in (old, new))
    if len(was.unheld) > len(now.unheld):
        message = "a part that this takes away has a secret item in its file"
        raise faulty(was.unheld[0][:1], message, "change it in its file")
    name = notes_field(write.kind)
    kept, passages = now.secret.get(name, ""), prose.passages(was.secret.get(name, ""))
    # The heading of a scene's notes changes with its name.
    lost = [it for it in passages if it.split("\n\n")[-1].strip() not in kept]
    return {name: "\n\n".join(lost)} if lost else {}
