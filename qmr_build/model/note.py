"""A Markdown file that is no entry of any kind, and finding one as Obsidian would."""

import posixpath
from collections.abc import Collection
from functools import cached_property
from urllib.parse import quote

from qmr_build.markup.links import comparable
from qmr_build.model.entry import Entry
from qmr_build.model.grouping import grouped
from qmr_build.model.names import key
from qmr_build.model.record import record

PAGES = "pages."
"""The id that stands in for the pack of a note in pages/. No folder's id has a full stop in it."""
INDEX_NAMES = ("index", "README")


@record(kw_only=True, eq=False)
class Note(Entry):
    """Its text is its description."""

    file: tuple[str, ...]
    """Its folders, and then its file's name without the ending."""
    path: str
    """Its page's, as in `Fen/Old Mill/`."""

    @cached_property
    def address(self) -> str:
        return note_address(self.path)

    @property
    def folder(self) -> tuple[str, ...]:
        return self.file[:-1]

    @property
    def is_folders_own(self) -> bool:
        """Whether it is about its folder, as `Fen/index.md` and `Fen/Fen.md` are."""
        return bool(self.folder) and self.file[-1] in (*INDEX_NAMES, self.folder[-1])

    def id_for(self, place: str) -> str | None:
        """Of the heading or the block that a link names after its `#`."""
        # Imported late: the parser is slow to load, and many projects never need it.
        from qmr_build.markup.contents import contents

        return contents(self.description.text, True).id_for(place) if self.description else None


def note_address(path: str) -> str:
    """Gives the address of the note whose page is at `path`."""
    return quote(path.removesuffix("/")) or "."


def _file_key(name: str) -> str:
    return key(comparable(name))


class NoteIndex:
    def __init__(self, notes: Collection[Note]) -> None:
        self._by_file = grouped((_file_key(note.file[-1]), note) for note in notes)
        self._by_name = grouped(
            (name, note) for note in notes for name in set(map(key, (note.name, *note.aliases)))
        )

    def find(self, text: str, writer: Note | None, packs: Collection[str]) -> list[Note]:
        """Best first: by its file's name or the end of its path, and then by title or alias."""
        here = writer.folder if writer else ()
        path = text[:-3] if text.lower().endswith(".md") else text
        whole = posixpath.normpath(posixpath.join(*here, path)).split("/")
        ending = [part for part in path.split("/") if part not in ("", ".", "..")]
        keys = list(map(_file_key, ending))

        def distance(note: Note) -> tuple[bool, bool, bool, int, int]:
            return (
                list(note.file) != whole,
                list(note.file) != ending,
                comparable(note.file[-1]) != comparable(ending[-1]),
                -sum(note.folder[:depth] == here[:depth] for depth in range(1, len(here) + 1)),
                len(note.file),
            )

        same = self._by_file.get(keys[-1], ()) if keys else ()
        by_file = [it for it in same if list(map(_file_key, it.file[-len(keys) :])) == keys]
        found = [*sorted(by_file, key=distance), *self._by_name.get(key(text), ())]
        return [note for note in found if note.pack.id == PAGES or note.pack.id in packs]
