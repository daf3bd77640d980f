"""Carries out a `file`: adding a file that a script has written."""

import re
from dataclasses import replace
from pathlib import Path

from qmr_build.authoring.changes import as_on_disk
from qmr_build.authoring.edits import prose, seen
from qmr_build.authoring.edits.edit import Edit, NotAppliedError, Outcome, conflict, faulty
from qmr_build.authoring.edits.merge import with_texts
from qmr_build.authoring.edits.reading import Data
from qmr_build.authoring.edits.secret_pack import is_secret_path, secret_folder
from qmr_build.authoring.edits.workspace import Workspace
from qmr_build.diagnostics import FaultError, RequestError
from qmr_build.diagnostics.wording import printable
from qmr_build.edition.source import entry_fields, note_fields, pack_fields
from qmr_build.load.entries import load_file
from qmr_build.load.files.attachments import Attachments
from qmr_build.load.notes import load_note
from qmr_build.load.packs import DEFAULT_SYSTEM, load_pack
from qmr_build.model import Entry, Note, Pack
from qmr_build.model.names import slug
from qmr_build.model.note import PAGES

_STEP = re.compile(r'[^\0-\x1f\ud800-\udfff\\:*?"<>|. ][^\0-\x1f\ud800-\udfff\\:*?"<>|]{0,150}')


def path_of(space: Workspace, edit: Edit) -> Path:
    """Gives the file that an edit adds, if an edit may add it."""
    name, content = edit.after["path"], space.project.content
    steps = name.split("/")
    if all(map(_STEP.fullmatch, steps)):
        path = as_on_disk(space.project.root, name)
        in_pack = content in path.parent.parents and path.suffix in (".yml", ".yaml", ".md")
        if in_pack or (space.notes_folder in path.parents and path.suffix == ".md"):
            return path
    raise RequestError(
        f"{printable(name):.200} is not a YAML or Markdown file in a pack, nor a note in its folder"
    )


def add_file(space: Workspace, edit: Edit, outcome: Outcome) -> None:
    space.refresh()
    path, text, project = path_of(space, edit), edit.after["text"], space.project
    content, is_there = text.encode(errors="replace"), project.exists(path)
    outcome.paths = [path]
    outcome.is_secret = is_secret_path(space.library, project.content, path)
    if path.name == "pack.yml" and path.parent.parent == project.content:
        is_same = is_there and _is_same_pack(space, path, content)
        entries, pairs = [], []
    else:
        if (
            outcome.is_secret
            and slug(path.relative_to(project.content).parts[0]) not in space.library.packs
        ):
            secret_folder(space, None)
            space.refresh()
        entries = _entries(space, path, content)
        pairs = [(it, other) for it in entries if (other := _twin(space, it))]
        is_same = bool(entries) and [_said(it) for it in entries] == [_said(it) for _, it in pairs]
    outcome.address = entries[0].address if entries else ""
    if is_same or (is_there and project.read_bytes(path).splitlines() == content.splitlines()):
        return
    if pairs or is_there:
        there = pairs[0][1].at().source.path if pairs else path
        theirs = {
            "path": project.name_of(there),
            "text": project.read_bytes(there).decode(errors="replace"),
        }
        outcome.paths = [there]
        raise NotAppliedError(conflicts=[conflict((), edit.after, theirs)])
    if not outcome.is_secret and any(it.secret or it.origin.has_secret_parts for it in entries):
        raise faulty(("text",), "this file has secrets, and its place is a public one")
    space.put(path, content)
    space.touch()
    outcome.written.append((path, ""))
    if not outcome.is_secret:
        outcome.seen = [it for entry in entries for it in seen.created(entry.kind, entry.name)]


def _entries(space: Workspace, path: Path, content: bytes) -> list[Entry]:
    library, project = space.library, replace(space.project, pending={path: content})
    if not path.is_relative_to(project.content):
        notes = Pack(id=PAGES, span=project.at(path), name="", system=DEFAULT_SYSTEM, requires=())
        return load_note(path, project, notes, Attachments(space.notes_folder or path)).entries
    pack = library.packs.get(slug(path.relative_to(project.content).parts[0]))
    if not pack or not pack.is_ours:
        raise faulty(("path",), "this file is in none of this campaign's own packs")
    return load_file(
        path, project, pack, library.systems[pack.system], Attachments(pack.folder)
    ).entries


def _twin(space: Workspace, entry: Entry) -> Entry | None:
    alike = (it for it in space.library.everything if it.kind is entry.kind)
    return next((it for it in alike if it.address == entry.address or entry.repeats(it)), None)


def _said(entry: Entry) -> Data:
    read = note_fields if isinstance(entry, Note) else entry_fields
    fields = read(entry, lambda it: it.text)  # type: ignore[arg-type]
    return with_texts(fields | {"markdown": None}, prose.gist_of)  # type: ignore[no-any-return]


def _is_same_pack(space: Workspace, path: Path, content: bytes) -> bool:
    library, project = space.library, replace(space.project, pending={path: content})
    pack_id = slug(path.parent.name)
    there = library.packs.get(pack_id)
    files = Attachments(path.parent, there.attachments if there else ())
    try:
        ours = load_pack(pack_id, path, project, library.systems, files, trusted=False)[0]
    except FaultError:
        return False
    said = [pack_fields(library, it, lambda prose: prose.text) for it in (ours, there) if it]
    return said[1:] == said[:1]
