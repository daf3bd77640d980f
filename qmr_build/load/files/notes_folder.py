"""The folder of notes that mkdocs.yml names, found without loading MkDocs.

A fault in the settings gives no folder. `publish/` reports it, and builds no site with a note that
MkDocs would have left out.
"""

import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from qmr_build.diagnostics import Diagnostic, FaultError, Source, Span, error, warning
from qmr_build.load.codes import INVALID_SETTING
from qmr_build.load.files.attachments import path_from
from qmr_build.load.files.names import is_markdown
from qmr_build.load.files.project import Project
from qmr_build.load.files.settings_file import read_settings_file
from qmr_build.load.files.source import read_source
from qmr_build.model import Attachment
from qmr_build.shipped import SHIPPED

SHIPPED_PAGES = SHIPPED / "site" / "pages"
PUBLISH_UNMARKED = "publish_unmarked_notes"
_EXCLUDING = ("exclude_docs", "draft_docs")


@dataclass
class NotesFolder:
    top: Path
    notes: list[Path] = field(default_factory=list)
    excluded: list[Path] = field(default_factory=list)
    """The notes that the settings leave out."""
    attachments: list[Attachment] = field(default_factory=list)
    publishes_unmarked: bool = False
    """Whether to publish every note even though some have `publish: true`."""
    faults: list[Diagnostic] = field(default_factory=list)


def notes_folder(project: Project) -> NotesFolder:
    try:
        return _folder(project, project.settings_file)
    except (FaultError, TypeError, ValueError):
        return NotesFolder(project.root)


def _folder(project: Project, file: Path | None) -> NotesFolder:
    settings = read_settings_file(project, file).values if file else {}
    if not file or not settings.get("docs_dir"):
        return _listed(project, SHIPPED_PAGES, _exclusions(settings))
    top = _inside(project, file.parent / settings["docs_dir"])
    folder, extra = _listed(project, top, _exclusions(settings)), settings.get("extra")
    folder.publishes_unmarked = isinstance(extra, dict) and extra.get(PUBLISH_UNMARKED) is True
    folder.faults += _idle_patterns(settings, folder.top, read_source(file, project.name_of(file)))
    theme = settings.get("theme")
    if own := isinstance(theme, dict) and theme.get("custom_dir"):
        # These are published too, and hide any of the same name.
        themes = _listed(
            project, _inside(project, file.parent / own), lambda name: False
        ).attachments
        folder.attachments = list({it.name: it for it in folder.attachments + themes}.values())
    return folder


def _inside(project: Project, path: Path) -> Path:
    if not project.is_in_repository(path):
        raise ValueError("outside the repository")
    return path.resolve()


def _exclusions(settings: dict[str, Any]) -> Callable[[str], bool]:
    """MkDocs's own, and then the project's, in any letter case."""
    excluded, drafts = (_patterns(settings, name) for name in _EXCLUDING)
    specs = [_matcher(lines) for lines in (excluded, drafts) if lines]
    return lambda name: name.startswith("templates/") or any(matches(name) for matches in specs)


def _patterns(settings: dict[str, Any], name: str) -> list[str]:
    return str.splitlines(settings.get(name) or "")


def _matcher(patterns: list[str]) -> Callable[[str], bool]:
    # Imported late: few projects need it.
    from pathspec import GitIgnoreSpec

    exact, loose = (GitIgnoreSpec.from_lines(it) for it in (patterns, map(str.lower, patterns)))
    return lambda name: exact.match_file(name) or loose.match_file(name.lower())


def _idle_patterns(settings: dict[str, Any], top: Path, source: Source) -> Iterator[Diagnostic]:
    """Whoever wrote one believes that something is hidden."""
    patterns = [it for name in _EXCLUDING for it in _patterns(settings, name)]
    names = [path_from(top, path) for path in _walk(top)] if patterns else []
    for pattern in (it for it in patterns if it.strip().lstrip("/")[:1] not in "#!."):
        if not any(map(_matcher([pattern]), names)):
            whole = Span(source, 1, 1, len(source.lines), 1)
            is_list = "," in pattern or "/ " in pattern
            yield (error if is_list else warning)(
                whole.narrowed(pattern.strip()),
                f"nothing in {top.name}/ is `{pattern.strip()}`, so this hides nothing",
                "give each a line of its own:\nexclude_docs: |\n  Templates/\n  Daily Notes/",
            ).under(INVALID_SETTING)


def _listed(project: Project, top: Path, is_excluded: Callable[[str], bool]) -> NotesFolder:
    folder = NotesFolder(top)
    for path in project.files_in(top, _walk(top)):
        name = path_from(top, path)
        if is_markdown(name):
            (folder.excluded if is_excluded(name) else folder.notes).append(path)
        elif not is_excluded(name):
            folder.attachments.append(Attachment(project.on_disk(path), name))
    return folder


def _walk(top: Path) -> Iterator[Path]:
    """Links are not followed: one could give a secret note a second name."""
    for inside, folders, files in os.walk(top):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        paths = (Path(inside, name) for name in sorted(files) if not name.startswith("."))
        yield from (path for path in paths if path.is_file() and not path.is_symlink())
