"""Carries out a `write` that has no target, and so makes a new entry or note."""

import re
from pathlib import Path

from qmr_build.authoring.changes import as_on_disk
from qmr_build.authoring.edits import prose, seen
from qmr_build.authoring.edits.annotating import Owner, keep_secrets
from qmr_build.authoring.edits.edit import NotYetError, conflict, fault, faulty
from qmr_build.authoring.edits.entry_text import EntryText
from qmr_build.authoring.edits.merge import with_texts
from qmr_build.authoring.edits.reading import Read
from qmr_build.authoring.edits.secret_pack import secret_folder
from qmr_build.authoring.edits.secret_parts import public_part
from qmr_build.authoring.edits.targets import target_of
from qmr_build.authoring.edits.write import Write, without
from qmr_build.diagnostics.wording import a
from qmr_build.load.notes import note_path
from qmr_build.load.packs import SECRET_PACKS
from qmr_build.markup.marks import Mark
from qmr_build.model import Entry, Pack
from qmr_build.model.names import id_of, slug
from qmr_build.model.note import INDEX_NAMES, PAGES, note_address
from qmr_build.model.note_view import NOTE

_NOT_IN_FILE_NAMES = re.compile(r'[\\/:*?"<>|#^\[\]]+')
_LONGEST_FILE_NAME = 60


def create(write: Write) -> None:
    space, edit, outcome = write.space, write.edit, write.outcome
    space.refresh(edit.result)
    pack = None if edit.kind == NOTE.name else _pack(write)
    after, kind = write.read_after(without(edit.after, "annotates")), write.kind
    fields = with_texts(after.fields, lambda it: prose.restored(it, ""))
    is_for_gm = slug(edit.pack) in SECRET_PACKS or bool(pack and pack.secret)
    outcome.is_secret = is_for_gm or Mark.SECRET in after.mark
    # The secret pack is made only for something to go in it: the entry may have been revealed.
    with space.trial(keeps=False):
        top = secret_folder(space, pack) if outcome.is_secret else _public_folder(write, pack)
    pack_id = slug(top.name) if pack or outcome.is_secret else PAGES
    stem = write.id_in(fields) if pack else _file_name(fields["title"])
    if not stem:
        raise faulty((write.name_field,), "the name needs a letter or a digit")
    if pack:
        path = space.free(as_on_disk(top, f"{kind.plural}/{stem}.yml"))
        outcome.address = f"{pack_id}/{kind.plural}/{stem}"
    else:
        path = as_on_disk(top, f"{stem}.md")
        outcome.address = note_address(note_path(pack_id, [stem]))
    if other := target_of(space, edit, outcome.address):
        _accept_if_same(write, other, after)
    elif space.project.exists(path):
        raise _taken(write, path.stem)
    elif outcome.is_secret:
        write.new_file(secret_folder(space, pack), path, fields, after.remarks)
    else:
        name, (public, secret) = fields[write.name_field], write.parted(after, fields)
        write.new_file(top, path, public, [], is_public=True)
        outcome.seen = seen.created(kind, name)
        owner = Owner(name, outcome.address, pack, (stem,))
        keep_secrets(write, owner, public, secret, after.remarks)


def _pack(write: Write) -> Pack:
    """Gives the pack that a new entry is for, and finds the entry's kind in its game."""
    library, edit, wanted = write.space.library, write.edit, slug(write.edit.pack)
    ours = [it for it in library.packs.values() if it.is_ours]
    with_kind = [it for it in ours if edit.kind in library.systems[it.system].kind_words]
    packs = [it for it in ours if it.id == wanted]
    if not packs and wanted in ("", *SECRET_PACKS):
        packs = [it for it in with_kind if not it.secret]
    if not packs:
        message = f"this campaign has no pack called {edit.pack} to write it in"
        raise NotYetError(faults=[fault((), message if wanted else "it has no pack to go in")])
    if packs[0] not in with_kind:
        raise faulty((), f"the pack {packs[0].name} cannot have {a(edit.kind)}")
    write.kind = library.systems[packs[0].system].kind_words[edit.kind]
    return packs[0]


def _public_folder(write: Write, pack: Pack | None) -> Path:
    if folder := pack.folder if pack else write.space.notes_folder:
        return folder
    hint = "make it secret, or set `docs_dir` in mkdocs.yml"
    raise faulty((), "this campaign has no folder for public notes", hint)


def _file_name(title: str) -> str:
    """Gives a note's title as a name that a file can have on any system."""
    name = " ".join(_NOT_IN_FILE_NAMES.sub(" ", title).split())[:_LONGEST_FILE_NAME].strip(". ")
    is_reserved = name in INDEX_NAMES or id_of(name, "note") == f"{slug(name)}-note"
    return f"{name} note" if is_reserved else name


def _taken(write: Write, name: str) -> NotYetError:
    message = f"there is already {a(write.kind.name)} called {name}"
    hint = "give this one another name, or edit that one"
    return NotYetError(faults=[fault((write.name_field,), message, hint)])


def _accept_if_same(write: Write, entry: Entry, after: Read) -> None:
    """Accepts the entry that is there if it is this one, and gives it any secrets it lacks."""
    now, outcome = EntryText.of(entry), write.outcome
    ours = write.in_its_terms(entry, write.pictures_of(entry, now), after.fields)
    sides = [it if entry.secret else public_part(it) for it in (ours, now.read.fields)]
    said = [with_texts(without(it, "secret", "former_ids"), prose.gist_of) for it in sides]
    is_same = said[0] == said[1] and (outcome.is_secret or not entry.secret)
    if not is_same and not write.edit.published:
        raise _taken(write, entry.name)
    outcome.address, outcome.paths = entry.address, [now.path]
    if not is_same:
        raise NotYetError(conflicts=[conflict((), write.edit.after, write.short(sides[1]))])
    if not entry.secret:
        public, secret = write.parted(after, after.fields)
        public = {} if outcome.is_secret else public
        keep_secrets(write, Owner.of(write, entry), public, secret, after.remarks)
