"""The files of a change that are not entries, and which of them a review may name."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from qmr_build.compiler import Compiled
from qmr_build.diagnostics.wording import count
from qmr_build.load.files.attachments import is_inert
from qmr_build.load.files.names import is_markdown, name_as_text
from qmr_build.load.files.notes_folder import notes_folder
from qmr_build.load.files.project import Project
from qmr_build.markup.links import is_picture
from qmr_build.model import Library

_DECIDES = "may decide how the project is checked or built"
_MAY_BE_SETTINGS = (".txt", ".json", ".zip")
_OBSIDIANS_OWN = (".canvas", ".base")
_CODE = (".js", ".mjs", ".py", ".css")


@dataclass(frozen=True)
class Version:
    """A project's files before or after a change, each by the path that it has in the work tree."""

    project: Project
    compiled: Compiled
    root: Path
    """The work tree's project. The earlier version was compiled in a copy."""

    def path(self, path: Path) -> Path:
        inside = path.is_relative_to(self.project.root)
        return self.root / path.relative_to(self.project.root) if inside else path

    @cached_property
    def public(self) -> set[Path]:
        """The files of the public library's notes and entries, and those that they use."""
        return self._files(self.compiled.public)

    @cached_property
    def secret(self) -> set[Path]:
        return self._files(self.compiled.library) - self.public

    @cached_property
    def entry_files(self) -> set[Path]:
        return {self.path(it.at().source.path) for it in self.compiled.checked}

    @cached_property
    def notes_folders(self) -> set[Path]:
        return {self.root / "pages", self.path(notes_folder(self.project).top)} - {self.root}

    @cached_property
    def secret_packs(self) -> set[Path]:
        return {self.path(it.folder) for it in self.compiled.packs if it.secret}

    def _files(self, library: Library) -> set[Path]:
        texts = (it.at().source.path for it in library.everything)
        return set(map(self.path, (*texts, *(it.file for it in library.attachments()))))


class ChangedFiles:
    """Sorts the files that have changed. Without `gm`, it names none that may be hidden."""

    def __init__(
        self, top: Path, paths: Sequence[Path], before: Version, now: Version, *, gm: bool
    ) -> None:
        self.top, self.paths, self.before, self.now, self.gm = top, paths, before, now, gm
        self._notes_folders = before.notes_folders | now.notes_folders
        self._secret_packs = before.secret_packs | now.secret_packs
        self._secret_names = {it.name.casefold() for it in now.secret}
        entry_files = before.entry_files | now.entry_files
        self._others = [it for it in paths if it not in entry_files]

    @cached_property
    def secret(self) -> list[str]:
        """The secret notes and attachments, whose names are only for the GM."""
        hidden = self.before.secret | self.now.secret
        return [self._name(it) for it in self._others if it in hidden]

    def deciding(self) -> list[str]:
        """Tells of each file that may decide how the project is checked or built."""
        paths = list(filter(self._decides, self.paths))
        named = [it for it in paths if self.gm or self._is_plainly_a_setting(it)]
        lines = [f"{self._name(it)} has changed, and {_DECIDES}" for it in named]
        if rest := len(paths) - len(named):
            files = count(rest, "changed file")
            lines.append(f"{files} among the notes or secrets {_DECIDES}. `--gm` says which")
        return lines

    def pages(self) -> list[str]:
        """Names the notes and attachments that the site publishes, and counts the others."""
        paths = [it for it in self._others if self._is_page(it) and not self._decides(it)]
        lines = [self._name(it) for it in paths if self.gm or self._is_public(it)]
        if rest := len(paths) - len(lines):
            lines.append(f"{count(rest, 'file')} that the site does not publish. `--gm` says which")
        return lines

    def _name(self, path: Path) -> str:
        return name_as_text(path.relative_to(self.top).as_posix())

    def _is_public(self, path: Path) -> bool:
        if os.path.lexists(path):
            return path in self.now.public
        # It may have been moved to where it is secret.
        return path in self.before.public and path.name.casefold() not in self._secret_names

    def _is_page(self, path: Path) -> bool:
        """Whether it may be a note or an attachment."""
        is_document = is_markdown(path.name) or is_picture(path.name) or is_inert(path.name)
        return is_document or _is_in(path, self._notes_folders)

    def _decides(self, path: Path) -> bool:
        """Anything but a document might be a hook, a script, a template or a setting."""
        name = path.name.lower()
        # Git obeys its own files in any folder: .gitattributes can hide a diff, .gitignore a pack.
        if name.startswith(".git") or path.is_symlink():
            return True
        if path.is_relative_to(self.now.project.content) or is_markdown(name) or is_picture(name):
            return False
        if name.endswith(_MAY_BE_SETTINGS):
            return not _is_in(path, self._notes_folders)
        return name.endswith(".css") or not (is_inert(name) or name.endswith(_OBSIDIANS_OWN))

    def _is_plainly_a_setting(self, path: Path) -> bool:
        """Whether it can be no hidden attachment, nor give away the name of a hidden folder."""
        if not _is_in(path, self._notes_folders | self._secret_packs):
            return True
        is_code = path.suffix.lower() in _CODE or path.name.startswith(".git")
        is_secret = path in self.before.secret or path in self.now.secret
        return is_code and path.parent in self._notes_folders and not is_secret


def _is_in(path: Path, folders: Iterable[Path]) -> bool:
    return any(it in path.parents for it in folders)
