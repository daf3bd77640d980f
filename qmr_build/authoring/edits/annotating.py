"""Writes the GM's secrets about something public: in an annotation, or in `NAME (GM).md`."""

import re
from dataclasses import dataclass

from qmr_build.authoring.changes import as_on_disk
from qmr_build.authoring.edits.entry_text import EntryText
from qmr_build.authoring.edits.merge import is_same, merge, with_added
from qmr_build.authoring.edits.pictures import names_in
from qmr_build.authoring.edits.reading import Data, cleaned, read_form, schema_of
from qmr_build.authoring.edits.secret_pack import secret_folder
from qmr_build.authoring.edits.secret_parts import notes_field, public_part
from qmr_build.authoring.edits.targets import annotation_of, gms_note_steps
from qmr_build.authoring.edits.write import Write, without
from qmr_build.markup.hidden import divide
from qmr_build.model import Entry, Note, Pack
from qmr_build.model.names import id_of
from qmr_build.model.note_view import NOTE

_NAMING = ("kind", "annotates", "title", "secret")


@dataclass(frozen=True)
class Owner:
    """A public entry or note that secrets are about. It may not be in the library yet."""

    name: str
    address: str
    pack: Pack | None
    steps: tuple[str, ...]
    """A note's folders and name, or an entry's id."""
    annotation: Entry | None = None

    @classmethod
    def of(cls, write: Write, entry: Entry) -> "Owner":
        """An entry of a secret pack holds its own secrets."""
        steps = entry.file if isinstance(entry, Note) else (entry.id,)
        annotation = entry if entry.pack.secret else annotation_of(write.space.library, entry)
        return cls(entry.name, write.outcome.address, entry.pack, steps, annotation)


def annotate(write: Write, entry: Entry) -> None:
    """Carries out a `write` that `isAnnotation`."""
    owner, edit = Owner.of(write, entry), write.edit
    now = EntryText.of(owner.annotation) if owner.annotation else None
    write.outcome.paths = [now.path] if now else []
    if write.kind is NOTE:
        texts = (_text_in(it or {}) for it in (edit.before, edit.after))
        before, after = map(divide, texts)
        sides = [{"description": it.uncommented.strip()} for it in (before, after)]
        base, ours = (it if it["description"] else {} for it in sides)
        write.read_after({"title": "-", "description": _text_in(edit.after)})
        _write_secrets(write, owner, base, ours, list(after.remarks))
    else:
        was, new = (
            without(it or {}, "name") | {"annotates": "-"} for it in (edit.before, edit.after)
        )
        read = write.read_after(new, now)
        base, ours = (without(it.fields, *_NAMING) for it in (read_form(was, write.kind), read))
        _write_secrets(write, owner, base, ours, read.remarks)


def keep_secrets(
    write: Write, owner: Owner, public: Data, secret: Data, remarks: list[str]
) -> None:
    """Adds the secret half of an edit to the annotation, and notes both halves as edits."""
    if not (secret or remarks):
        return
    if write.adds_secrets:
        _write_secrets(write, owner, {}, secret, remarks)
    if not public:
        return
    edit, notes = write.edit, notes_field(write.kind)
    text = "\n\n".join([secret.get(notes, ""), *remarks]).strip()
    hidden = without(secret, notes) | ({"gm_notes": text} if text else {})

    def half(fields: Data, **own: object) -> Data:
        pictures = {it: edit.pictures[it] for it in names_in(fields) if it in edit.pictures}
        shared = {"action": "write", "name": edit.name, "kind": edit.kind, "pack": edit.pack}
        return shared | own | {"after": write.short(fields), "pictures": pictures}

    before = {} if edit.before is None else {"before": public_part(edit.before)}
    write.outcome.halves = [
        half(public, id=edit.id, target=edit.target, **before),
        half(hidden, id=f"{edit.id}-secret", target=owner.address, isAnnotation=True),
    ]


def _text_in(fields: Data) -> str:
    return cleaned(
        "\n\n".join(str(fields[it]) for it in ("description", "gm_notes") if fields.get(it))
    )


def _write_secrets(write: Write, owner: Owner, base: Data, ours: Data, remarks: list[str]) -> None:
    """With no `base`, `ours` are added to whatever secrets it has."""
    whole, is_published = schema_of(write.kind), bool(write.edit.published)
    if not owner.annotation:
        new = merge(base, ours, {}, whole, is_public=False)
        if new or (remarks and not is_published):
            _new_annotation(write, owner, new, remarks)
        return
    now = EntryText.of(owner.annotation)
    pictures = write.pictures_of(owner.annotation, now)
    base, ours = pictures.renamed(base), pictures.renamed(ours)
    theirs = {"description": now.gms_text} if write.kind is NOTE else now.read.fields
    new = (
        merge(base, ours, theirs, whole, is_public=False)
        if base
        else with_added(ours, theirs, whole)
    )
    remarks = [it for it in remarks if it not in now.text]
    if is_same(new, theirs) and (is_published or not remarks):
        return
    if write.kind is NOTE:
        text = now.with_gms_text("\n\n".join([new.get("description", ""), *remarks]).strip())
    else:
        text = now.changed(new, is_public=False, remarks=remarks).text
    is_bare = not (without(new, *_NAMING) or re.search("#|%%|<!", text)) and "name" not in new
    write.space.rewrite(now, "" if is_bare else text)
    pictures.write(new)
    write.outcome.written += [] if is_bare else [(now.path, write.id_in(new))]


def _new_annotation(write: Write, owner: Owner, fields: Data, remarks: list[str]) -> None:
    space, kind = write.space, write.kind
    top = secret_folder(space, owner.pack)
    if kind is NOTE:
        path = space.free(as_on_disk(top, "/".join(gms_note_steps(owner.steps)) + ".md"), " ")
        opening = f"The secrets of [[{'/'.join(owner.steps)}]]."
        text = "\n\n".join(filter(None, [opening, fields.get("description"), *remarks]))
        write.new_file(top, path, {"description": text}, [])
        return
    own_id = owner.address.rpartition("/")[2]
    alike = space.library.matches(owner.name, None, (kind.name,))
    is_clear = (
        all(it.address == owner.address for it in alike) and id_of(owner.name, kind.name) == own_id
    )
    path = space.free(as_on_disk(top, f"{kind.plural}/{own_id}.yml"))
    named = {"kind": kind.name, "annotates": owner.name if is_clear else owner.address}
    write.new_file(top, path, named | fields, remarks)
