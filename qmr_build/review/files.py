"""The files of a change that are not entries."""

from dataclasses import dataclass
from pathlib import Path

from qmr_build.load.front_matter import is_hidden
from qmr_build.load.limits import MAX_BYTES
from qmr_build.load.project import Project, is_markdown, name_as_text
from qmr_build.markup.links import PICTURE_ENDINGS
from qmr_build.review import git

# Anything else might be a hook, a script, a template or a setting, so it is not taken on trust.
_ONLY_READ = (".md", *PICTURE_ENDINGS)


@dataclass(frozen=True)
class ChangedFiles:
    paths: frozenset[Path]
    deciding: list[str]
    """Those that may decide how the project is checked or built."""
    pages: list[str]
    secret_pages: list[str]
    """Those that are secret or drafts, or were."""


def changed_files(project: Project, commit: str) -> ChangedFiles:
    top = git.repository(project.root)
    assert top
    names = git.changed_files(top, commit)
    deciding = [name_as_text(name) for name in names if _decides(top / name, project)]
    pages = [name for name in names if is_markdown(name)]
    # In a pack it is an entry, which is reviewed as one, or else it is not for the players.
    pages = [name for name in pages if not (top / name).is_relative_to(project.content)]
    secret = [
        it for it in pages if is_hidden(git.file_at(top, commit, it)) or is_hidden(_now(top / it))
    ]
    return ChangedFiles(
        frozenset(top / name for name in names),
        deciding,
        [name_as_text(name) for name in pages if name not in secret],
        list(map(name_as_text, secret)),
    )


def _now(path: Path) -> bytes:
    if path.is_symlink() or not path.is_file():
        return b""
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def _decides(path: Path, project: Project) -> bool:
    # Git obeys its own files in any folder: .gitattributes can hide a diff, and .gitignore a pack.
    if path.name.lower().startswith(".git") or path.is_symlink():
        return True
    return not path.is_relative_to(project.content) and path.suffix.lower() not in _ONLY_READ
