"""Finding one's way among the notes: a page for each folder and each tag, and the menu."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from qmr_build.load.files.names import folded
from qmr_build.model import Library, Note
from qmr_build.model.library import derived
from qmr_build.model.names import id_of, key

_MOST_IN_MENU = 8
_DIGITS = re.compile(r"\d+")


@dataclass(eq=False)
class Folder:
    """A tag is listed as a folder is, and `npc/villain` is inside `npc`."""

    name: str
    path: str
    above: tuple["Folder", ...] = ()
    notes: list[Note] = field(default_factory=list)
    _inside: dict[str, "Folder"] = field(default_factory=dict)

    @property
    def folders(self) -> list["Folder"]:
        return sorted(self._inside.values(), key=lambda it: _in_order(it.name))

    @cached_property
    def count(self) -> int:
        return len({note for folder in self.all() for note in folder.notes})

    def all(self) -> Iterator["Folder"]:
        yield self
        for folder in self.folders:
            yield from folder.all()

    def at(self, names: Collection[str]) -> "Folder":
        """It is made if need be. Names that give one address are one folder."""
        folder = self
        for name in names:
            step = id_of(name, "folder") or name.encode().hex()
            inner = Folder(name, f"{folder.path}{step}/", (*folder.above, folder))
            folder = folder._inside.setdefault(step, inner)
        return folder


@dataclass(frozen=True)
class NoteTree:
    top: Folder
    tags: Folder

    def folder_of(self, note: Note) -> Folder:
        return self.top.at(note.folder)

    def tag(self, name: str) -> Folder:
        return self.tags.at([part for part in name.split("/") if part])

    @cached_property
    def menu(self) -> dict[str, str]:
        """Every page carries it, so it has only the first few things at the top."""
        items = {folder.path: folder.name for folder in self.top.folders}
        items |= {note.path: note.name for note in self.top.notes if note.path}
        return dict(list(items.items())[:_MOST_IN_MENU]) | {self.top.path: "All notes"}

    @property
    def is_small(self) -> bool:
        """A page or two, such as About, which need no place of their own in the menu."""
        return not self.top.folders and not self.tags.folders and self.top.count <= 2

    def listed(self) -> list[Folder]:
        """Those that have a page."""
        return [
            self.top,
            *(it for it in (*self.top.all(), *self.tags.all()) if it.above and it.count),
        ]

    def section(self, folder: Folder) -> str:
        """The item of the menu that it comes under."""
        paths = (it.path for it in (folder, *reversed(folder.above)))
        return next((path for path in paths if path in self.menu), self.top.path)


@derived
def note_tree(library: Library) -> NoteTree:
    top = Folder("Notes", "notes/")
    tree = NoteTree(top, Folder("Tags", "tags/", (top,)))
    for note in sorted(library.notes, key=lambda it: (_in_order(it.name), it.path)):
        for folder in {tree.folder_of(note), *map(tree.tag, note.tags)}:
            folder.notes.append(note)
    return tree


def beside_our_pages(library: Library, ours: Collection[str]) -> Library:
    """`Characters/` becomes our `characters/`, since Windows and macOS could not hold both."""
    moved = {
        note: replace(note, path=folded(note.path))
        for note in library.notes
        if note.path not in ours and folded(note.path) in ours
    }
    if not moved:
        return library
    everything = (moved.get(it, it) if isinstance(it, Note) else it for it in library.everything)
    return Library(library.systems, library.packs.values(), everything, library.unread)


def _in_order(name: str) -> str:
    """Session 9 comes before Session 10."""
    return _DIGITS.sub(lambda digits: digits[0].zfill(20), key(name))
