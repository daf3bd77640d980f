"""What `qmr check` finds outside the library: in mkdocs.yml, attachments and files' names."""

from collections.abc import Sequence
from pathlib import Path
from typing import IO, Any

import click

from qmr_build.diagnostics import Diagnostic, text, warning
from qmr_build.load.codes import MISPLACED_FILE
from qmr_build.load.files.notes_folder import SHIPPED_PAGES
from qmr_build.load.files.project import Project
from qmr_build.model import Library
from qmr_build.publish.checks.file_names import name_faults


class SiteError(click.ClickException):
    """The site has faults, and was not built. A command that lets it through exits with 1."""

    def __init__(self, faults: Sequence[Diagnostic]) -> None:
        super().__init__(f"{text.report(faults)}Stopped: {text.tally(faults)}")
        self.faults = list(faults)

    def show(self, file: IO[Any] | None = None) -> None:
        click.echo(self.message, file, err=True)


def project_faults(project: Project, library: Library) -> list[Diagnostic]:
    """Finds all of these faults, and runs none of the project's code."""
    faults, docs = _site(project, library)
    folders = {project.content, project.root / "pages", *([docs] if docs else [])}
    return in_order(faults + name_faults(project, folders))


def site_faults(project: Project, library: Library | None, **overrides: Any) -> list[Diagnostic]:
    """Finds the faults that bear on a build or, with no library, those of its settings alone."""
    return in_order(_site(project, library, **overrides)[0])


def _site(
    project: Project, library: Library | None, **overrides: Any
) -> tuple[list[Diagnostic], Path | None]:
    if not project.settings_file:
        return _unused_pages(project), None
    # Imported late: MkDocs is slow to load.
    from qmr_build.publish.checks.dry_run import dry_run

    run = dry_run(project, project.settings_file, library, **overrides)
    if run.docs == SHIPPED_PAGES:
        return run.faults + _unused_pages(project), None
    return run.faults, run.docs


def _unused_pages(project: Project) -> list[Diagnostic]:
    pages = sorted((project.root / "pages").rglob("*.md")) if project.found else []
    return [
        warning(
            project.at(path),
            "nothing in pages/ is published, since no `docs_dir` names that folder",
            "write `docs_dir: pages` in mkdocs.yml",
        ).under(MISPLACED_FILE)
        for path in pages[:1]
    ]


def in_order(faults: list[Diagnostic]) -> list[Diagnostic]:
    return sorted(faults, key=lambda fault: fault.position)
