"""Finds what an edit is about, though it may have been renamed, hidden or revealed since."""

from collections.abc import Sequence
from urllib.parse import unquote

from qmr_build.authoring.edits.edit import Edit, faulty
from qmr_build.authoring.edits.workspace import Workspace
from qmr_build.load.files.names import folded
from qmr_build.model import Entry, Library, Note
from qmr_build.model.note import PAGES


def target_of(space: Workspace, edit: Edit, address: str = "") -> Entry | None:
    """Finds the edit's target, or what is at `address`, as the earlier edits have left it."""
    space.refresh(edit.subject, edit.result)
    found = at_address(space.library, address or edit.target)
    return found if not found or space.current(found) else target_of(space, edit, address)


def at_address(library: Library, address: str) -> Entry | None:
    address = address.strip("/")
    pack, _, rest = address.partition("/")
    everything = (*library.entries, *library.notes)
    exact = (it for it in everything if it.address == address)
    former = (it for it in library.entries if it.former_ids and address in it.former_addresses)
    if found := next(exact, None) or next(former, None):
        return found
    was_secret = pack not in library.packs or library.packs[pack].secret
    for entry in library.entries:
        if entry.pack.is_ours and entry.pack.secret != was_secret:
            ends = (it.partition("/")[2] for it in (entry.address, *entry.former_addresses))
            if rest in ends:
                return entry
    inner = rest.removeprefix("notes/") if was_secret and rest.startswith("notes/") else address
    return next((it for it in library.notes if _inner_path(it) == folded(unquote(inner))), None)


def check_ours(space: Workspace, entry: Entry) -> None:
    """Refuses to change what comes with qmr, or is another group's."""
    if not (space.notes_folder if entry.pack.id == PAGES else entry.pack.is_ours):
        hint = "make a variant of it, or add a secret to it"
        raise faulty((), f"{entry.name} is not this campaign's own, so it cannot be changed", hint)


def annotation_of(library: Library, entry: Entry) -> Entry | None:
    """Finds what a secret pack says about a public entry or note."""
    if isinstance(entry, Note):
        wanted = [folded(it) for it in gms_note_steps(entry.file)]
        notes = (it for it in library.notes if it.pack.secret)
        return next((it for it in notes if [folded(step) for step in it.file[1:]] == wanted), None)
    return next((it for it in library.annotations(entry) if it.pack.secret), None)


def gms_note_steps(file: Sequence[str]) -> list[str]:
    """Gives the folders and name of the GM's note about a public one, as `qmr reveal` has them."""
    return [*file[:-1], f"{file[-1]} (GM)"]


def _inner_path(note: Note) -> str:
    """Gives a note's path within its pack or the notes' folder."""
    path = note.path if note.pack.id == PAGES else note.path.split("/", 2)[2]
    return folded(path.removesuffix("/"))
