"""Gives an edit's pictures the names that they have, or will have, in the project."""

import re
from collections.abc import Callable, Iterator, Mapping
from itertools import count
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import quote, unquote

from qmr_build.authoring.edits.edit import Edit
from qmr_build.authoring.edits.reading import Data
from qmr_build.authoring.edits.workspace import Workspace
from qmr_build.load.files.notes_folder import notes_folder
from qmr_build.load.files.project import pack_folder
from qmr_build.load.pictures.carried import file_name
from qmr_build.load.pictures.check import digest_of
from qmr_build.markup.links import comparable, is_picture
from qmr_build.model import Attachment, Entry
from qmr_build.render.published_text import carried_name

_CARRIED = re.compile(r"published-[0-9a-f]{16}\.webp")
_IN_TEXT = re.compile(r"""(?<=\[\[)[^\]|\\#\n]+|(?<=\]\()[^)\s]+|(?<=src=["'])[^"']+""")


class Pictures:
    """The pictures of one entry, which is in the file `path` of the pack or notes' folder `top`."""

    def __init__(
        self,
        space: Workspace,
        edit: Edit,
        kept: Mapping[str, bytes],
        place: tuple[Path, Path, str],
        entry: Entry | None = None,
        written: Data | None = None,
    ) -> None:
        """`place` is `top`, `path`, and what to call a new picture. `written` is the entry now."""
        self._space, (self._top, self._path, stem) = space, place
        self._stem = stem or "picture"
        self._given = {name: kept[it] for name, it in edit.pictures.items() if it in kept}
        self._own = [it for it in entry.origin.attachments if is_picture(it.name)] if entry else []
        self._written = [it for it in names_in(written or {}) if is_picture(it)]
        self._names: dict[str, str] = {}
        self._new: dict[str, bytes] = {}

    def renamed(self, fields: Data) -> Data:
        return _renamed(fields, self._name)  # type: ignore[no-any-return]

    def write(self, fields: Data) -> list[Path]:
        """Writes the new pictures that these fields name, beside the entry."""
        names = [it for it in dict.fromkeys(names_in(fields)) if it in self._new]
        for name in names:
            self._space.put(self._path.with_name(name), self._new[name])
        return [self._path.with_name(it) for it in names]

    def _name(self, name: str) -> str:
        if name not in self._names:
            self._names[name] = self._real_name(name)
        return self._names[name]

    def _real_name(self, name: str) -> str:
        content = self._given.get(name)
        if not is_picture(name) or (content is None and not _CARRIED.fullmatch(name)):
            return name
        carried = name if content is None else file_name(digest_of(content)[:16])
        if own := next((it for it in self._own if _is_called(it, carried)), None):
            ending = comparable(PurePosixPath(own.name).name)
            alike = (it for it in self._written if comparable(PurePosixPath(it).name) == ending)
            return next(alike, own.name)
        ending = PurePosixPath(name).suffix.lower()
        if content is None:
            used = self._space.library.attachments()
            found = (it for it in used if is_picture(it.name) and _is_called(it, carried))
            if not (other := next(found, None)):
                return name
            if other.file == self._top / other.name:
                return other.name
            content, ending = other.file.read_bytes(), other.file.suffix.lower()
            if other.file.name == name:
                # It has its id only under that name.
                self._new[name] = content
                return name
        taken = {comparable(it) for it in (*self._new, *self._in_folder())}
        names = (f"{self._stem}-{it}{ending}" if it > 1 else self._stem + ending for it in count(1))
        free = next(it for it in names if comparable(it) not in taken)
        self._new[free] = content
        return free

    def _in_folder(self) -> list[str]:
        project = self._space.project
        if self._top == self._space.notes_folder:
            return [it.file.name for it in notes_folder(project).attachments]
        return [it.name for it in pack_folder("", self._top, project).pictures]


def names_in(fields: Data) -> Iterator[str]:
    """Gives all that may be the name of a picture in some fields."""
    found: list[str] = []

    def noted(name: str) -> str:
        found.append(name)
        return name

    _renamed(fields, noted)
    return iter(found)


def _is_called(picture: Attachment, carried: str) -> bool:
    return carried in (picture.file.name, carried_name(picture))


def _renamed(value: Any, rename: Callable[[str], str], field: str = "") -> Any:
    if isinstance(value, dict):
        return {name: _renamed(it, rename, name) for name, it in value.items()}
    if isinstance(value, list):
        return [_renamed(it, rename) for it in value]
    if not isinstance(value, str):
        return value

    def in_text(found: re.Match[str]) -> str:
        is_address = value[found.start() - 1] != "["
        old = unquote(found[0]) if is_address else found[0]
        new = rename(old)
        return found[0] if new == old else quote(new) if is_address else new

    return rename(value) if field == "file" else _IN_TEXT.sub(in_text, value)
