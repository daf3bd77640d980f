"""The folder of notes that mkdocs.yml names, found without loading MkDocs.

A fault in the settings gives no folder. `publish/` reports it, and builds no site with a note that
MkDocs would have left out.
"""

import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml
from yaml_env_tag import add_env_tag  # type: ignore[import-untyped]

from qmr_build.diagnostics import FaultError
from qmr_build.load.attachments import path_from
from qmr_build.load.project import Project, is_markdown
from qmr_build.load.source import read_source
from qmr_build.model import Attachment
from qmr_build.shipped import SHIPPED

SHIPPED_PAGES = SHIPPED / "site" / "pages"
_MOST_INHERITED = 10


@dataclass
class NotesFolder:
    top: Path
    notes: list[Path] = field(default_factory=list)
    attachments: list[Attachment] = field(default_factory=list)


class _Loader(yaml.SafeLoader):  # type: ignore[misc]
    """It runs nothing, and reads a tag that it does not know as nothing."""


add_env_tag(_Loader)
_Loader.add_constructor(None, lambda loader, node: None)


def notes_folder(project: Project) -> NotesFolder:
    file = project.settings_file
    try:
        return _folder(project, file) if file else _listed(SHIPPED_PAGES, _exclusions({}))
    except (FaultError, yaml.YAMLError, RecursionError, TypeError, ValueError, OverflowError):
        return NotesFolder(project.root)


def _folder(project: Project, file: Path) -> NotesFolder:
    settings = _settings(project, file, _MOST_INHERITED)
    if not settings.get("docs_dir"):
        return _listed(SHIPPED_PAGES, _exclusions(settings))
    folder = _listed(_inside(project, file.parent / settings["docs_dir"]), _exclusions(settings))
    theme = settings.get("theme")
    if own := isinstance(theme, dict) and theme.get("custom_dir"):
        # These are published too, and hide any of the same name.
        themes = _listed(_inside(project, file.parent / own), lambda name: False).attachments
        folder.attachments = list({it.name: it for it in folder.attachments + themes}.values())
    return folder


def _settings(project: Project, file: Path, depth: int) -> dict[str, Any]:
    values = dict(yaml.load(read_source(_inside(project, file), "").text, _Loader) or {})
    if "INHERIT" not in values:
        return values
    if not depth:
        raise RecursionError
    return _settings(project, file.parent / values["INHERIT"], depth - 1) | values


def _inside(project: Project, path: Path) -> Path:
    if not project.is_in_repository(path):
        raise ValueError("outside the repository")
    return path.resolve()


def _exclusions(settings: dict[str, Any]) -> Callable[[str], bool]:
    """MkDocs's own, and then the project's."""
    excluded, drafts = (settings.get(name) or "" for name in ("exclude_docs", "draft_docs"))
    if not excluded and not drafts:
        return lambda name: name.startswith("templates/")
    # Imported late: few projects need it.
    from pathspec import GitIgnoreSpec

    lists = (["/templates/", *str.splitlines(excluded)], str.splitlines(drafts))
    specs = [GitIgnoreSpec.from_lines(lines) for lines in lists]
    return lambda name: any(spec.match_file(name) for spec in specs)


def _listed(top: Path, is_excluded: Callable[[str], bool]) -> NotesFolder:
    folder = NotesFolder(top)
    for path in _walk(top):
        name = path_from(top, path)
        if is_excluded(name):
            continue
        if is_markdown(name):
            folder.notes.append(path)
        else:
            folder.attachments.append(Attachment(path, name))
    return folder


def _walk(top: Path) -> Iterator[Path]:
    """Links are not followed: one could give a secret note a second name."""
    for inside, folders, files in os.walk(top):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        paths = (Path(inside, name) for name in sorted(files) if not name.startswith("."))
        yield from (path for path in paths if path.is_file() and not path.is_symlink())
