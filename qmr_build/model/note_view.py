"""A note as readers get it."""

from collections.abc import Iterator
from typing import Any

from qmr_build.model.note import PAGES, Note
from qmr_build.model.system import Kind
from qmr_build.model.view import Fact, View


class NoteView(View[Note]):
    def line(self) -> str:
        return " › ".join(self.entry.folder)

    def facts(self) -> Iterator[Fact]:
        yield Fact("Folder", [self.line()] if self.entry.folder else [])

    def export(self) -> dict[str, Any]:
        return super().export() | ({"pack": None} if self.entry.pack.id == PAGES else {})


NOTE: Kind[Any] = Kind("note", "notes", Note, NoteView, aliases=("page",))
"""It is no game's kind, and has no schema."""
