"""Finding a project, its packs' folders and their files."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from qmr_build.diagnostics import Code, Diagnostic, Source, Span, error, warning
from qmr_build.load.codes import INVALID_PACK, MISPLACED_FILE, UNREADABLE_FILE
from qmr_build.load.files.names import is_markdown, name_as_text
from qmr_build.load.files.source import decode, loosely_decoded, read_source
from qmr_build.markup.links import is_picture
from qmr_build.model import System
from qmr_build.model.names import slug
from qmr_build.shipped import SHIPPED

_YAML = re.compile(r"\.ya?ml$", re.IGNORECASE)
_PACK_FILE = re.compile(r"pack\.ya?ml", re.IGNORECASE)
_BACKUP = re.compile(r"~$|\.(bak|orig|swp|tmp)$|^#", re.IGNORECASE)
_KIND_LINE = re.compile(r"^kind: *(\w+) *\r?$", re.MULTILINE | re.IGNORECASE)


Pending = Mapping[Path, bytes | Path | None]
"""Changes not yet written: for each file, its new bytes, a file to copy, or None to remove it."""


@dataclass(frozen=True)
class Project:
    root: Path
    """The folder that has `content/`."""
    found: bool = True
    """False outside any project, where commands work on the shipped packs."""
    given_settings: Path | None = None
    """A file that MkDocs was told to use in place of mkdocs.yml."""
    pending: Pending = field(default_factory=dict, compare=False)
    """The project is read as if these had been written, so that a command can check them first."""

    @classmethod
    def around(cls, folder: Path) -> "Project":
        folder = folder.resolve()
        for root in (folder, *folder.parents):
            if (root / "content").is_dir():
                return cls(root)
        return cls(folder, found=False)

    @property
    def content(self) -> Path:
        return (self.root if self.found else SHIPPED) / "content"

    @property
    def settings_file(self) -> Path | None:
        files = (self.root / name for name in ("mkdocs.yml", "mkdocs.yaml"))
        usual = (file for file in files if self.found and file.is_file())
        return self.given_settings or next(usual, None)

    def is_in_repository(self, path: Path) -> bool:
        """A branch must not have the rest of the GM's disk read, quoted or published."""
        tops = (folder for folder in (self.root, *self.root.parents) if (folder / ".git").exists())
        top, real = next(tops, self.root), Path(os.path.realpath(path))
        return real.is_relative_to(top) and ".git" not in real.relative_to(top).parts

    def read(self, path: Path) -> Source:
        data = self.pending.get(path)
        if isinstance(data, bytes):
            return decode(data, path, self.name_of(path))
        return read_source(path, self.name_of(path))

    def read_bytes(self, path: Path) -> bytes:
        data = self.pending.get(path)
        return data if isinstance(data, bytes) else self.on_disk(path).read_bytes()

    def exists(self, path: Path) -> bool:
        return self.pending[path] is not None if path in self.pending else os.path.lexists(path)

    def files_in(self, top: Path, on_disk: Iterable[Path]) -> Iterable[Path]:
        """The files that were found under `top`, with the pending ones added or removed."""
        if not self.pending:
            return on_disk
        files = {*on_disk, *(path for path in self.pending if top in path.parents)}
        return sorted(path for path in files if self.pending.get(path, path) is not None)

    def on_disk(self, path: Path) -> Path:
        """Where a file can be opened now. For a pending copy, that is its original."""
        original = self.pending.get(path)
        return original if isinstance(original, Path) else path

    def name_of(self, path: Path) -> str:
        """A file's path as messages show it."""
        inside = f"{self.root}{os.sep}"
        text = str(path)
        if text.startswith(inside):
            text = text.removeprefix(inside).replace(os.sep, "/")
        return name_as_text(text)

    def at(self, path: Path) -> Span:
        """Gives a place for a fault in a file or folder, which quotes none of its text."""
        return Source(path, self.name_of(path)).whole_line()


@dataclass
class PackFolder:
    id: str
    path: Path
    pack_file: Path
    files: list[Path] = field(default_factory=list)
    pictures: list[Path] = field(default_factory=list)
    faults: list[Diagnostic] = field(default_factory=list)


def pack_paths(content: Path, project: Project) -> tuple[dict[str, Path], list[Diagnostic]]:
    """The folders in `content/` by id, and the faults of whatever else is there."""
    found: dict[str, Path] = {}
    faults = []
    coming = {it.parent for it in project.pending if it.parent.parent == content}
    for path in sorted({*content.iterdir(), *coming}):
        pack_id = slug(name_as_text(path.name))
        if path.name.startswith("."):
            continue
        if path.is_symlink():
            faults.append(_outside(path, project))
        elif path not in coming and not path.is_dir():
            if _YAML.search(path.name) or _is_misnamed(path):
                hint = f"move it into a pack's folder, as in content/NAME/{path.name}"
                faults.append(_at(path, project, MISPLACED_FILE, "this is in no pack", hint))
        elif pack_id in found or not pack_id:
            message = "this folder's name gives no address, or the same as another's"
            faults.append(_at(path, project, INVALID_PACK, message, "rename the folder"))
        else:
            found[pack_id] = path
    return found, faults


def strays(project: Project, system: System) -> list[Diagnostic]:
    """Entries beside `content/`. They may be meant as loose files, so each is only a warning."""
    folders = [project.root, *(project.root / kind.plural for kind in system.kinds)]
    files = (file for folder in folders for file in sorted(folder.glob("*.[yY]*")))
    kinds = {kind.name for kind in system.kinds}
    return [
        warning(
            project.at(file),
            "this looks like an entry, but it is in no pack, so it is not read",
            "move it into a pack's folder, under content/",
        ).under(MISPLACED_FILE)
        for file in files
        if file.is_file() and not file.is_symlink() and _kind_in(file) in kinds
    ]


def pack_folder(pack_id: str, path: Path, project: Project) -> PackFolder:
    folder = PackFolder(pack_id, path, path / "pack.yml")
    described = False
    for file in project.files_in(
        path, _walk(path, folder, project) if os.path.lexists(path) else ()
    ):
        if not described and _PACK_FILE.fullmatch(file.name) and file.parent == path:
            folder.pack_file, described = file, True
        elif _YAML.search(file.name) or is_markdown(file.name):
            folder.files.append(file)
        elif is_picture(file.name):
            folder.pictures.append(file)
        elif _is_misnamed(file):
            message = "this looks like an entry, but only files that end in .yml or .yaml are read"
            hint = f"rename it to {file.name.partition('.')[0]}.yml"
            folder.faults.append(_at(file, project, MISPLACED_FILE, message, hint))
    return folder


def _walk(path: Path, folder: PackFolder, project: Project) -> Iterator[Path]:
    try:
        items = sorted(os.scandir(path), key=lambda item: item.name)
    except OSError as problem:
        message = f"this folder cannot be opened: {problem.strerror}"
        folder.faults.append(_at(path, project, UNREADABLE_FILE, message, "check its permissions"))
        return
    for item in items:
        if item.name.startswith("."):
            continue
        child = path / item.name
        if item.is_symlink():
            folder.faults.append(_outside(child, project))
            if _PACK_FILE.fullmatch(item.name):
                folder.pack_file = path / "pack.yml (a real file)"
        elif item.is_dir():
            yield from _walk(child, folder, project)
        elif item.is_file():
            yield child


def _is_misnamed(file: Path) -> bool:
    if _BACKUP.search(file.name) or file.suffix.lower() == ".md":
        return False
    if re.search(r"\.ya?ml\b", file.name, re.IGNORECASE):
        return True
    return _kind_in(file) is not None


def _kind_in(file: Path) -> str | None:
    try:
        with file.open("rb") as opened:
            head = opened.read(2000)
    except OSError:
        return None
    line = _KIND_LINE.search(loosely_decoded(head))
    return line[1].lower() if line else None


def _outside(path: Path, project: Project) -> Diagnostic:
    message = "this is a link, and links are not followed: one could lead outside the pack"
    return _at(path, project, UNREADABLE_FILE, message, "put the real file or folder here")


def _at(path: Path, project: Project, code: Code, message: str, hint: str) -> Diagnostic:
    return error(project.at(path), message, hint).under(code)
