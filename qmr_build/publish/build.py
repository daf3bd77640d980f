"""Running MkDocs for `qmr build` and `qmr serve`."""

import logging
import traceback
from dataclasses import replace
from pathlib import Path

import click
from mkdocs.commands.build import build
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException

from qmr_build.diagnostics import Diagnostic, FaultError, Source, error, has_errors, text
from qmr_build.diagnostics.wording import printable
from qmr_build.edition.frame import Frame
from qmr_build.load.codes import INVALID_PICTURE, INVALID_SETTING
from qmr_build.load.files.project import Project
from qmr_build.publish.checks.preflight import SiteError, site_faults
from qmr_build.publish.checks.settings import plainly
from qmr_build.publish.mkdocs.log import logged_warnings
from qmr_build.publish.mkdocs.settings import read_settings
from qmr_build.publish.output.folder import OutputError
from qmr_build.publish.plugin import Job, QmrPlugin
from qmr_build.render.pictures import PictureError

# The dry run has reported what these say, or they are about pages, which MkDocs does not make.
_REPORTED = ("mkdocs.structure.", "mkdocs.config")


def run_mkdocs(project: Project, job: Job, out: Path, site_url: str | None = None) -> Frame:
    """Raises `SiteError` for faults in the project, and `OutputError` for trouble with `out`."""
    file = project.settings_file
    faults = site_faults(project, job.library)
    if has_errors(faults):
        raise SiteError(faults)
    click.echo(text.report(faults), err=True, nl=False)
    with logged_warnings() as said:
        try:
            return replace(_build(project, file, job, out, site_url), warnings=faults)
        except (SiteError, OutputError):
            raise
        except FaultError as fault:
            raise SiteError([fault.diagnostic]) from None
        except Exception as problem:
            cause = problem
            while isinstance(cause, MkDocsException) and isinstance(cause.__context__, Exception):
                cause = cause.__context__
            if isinstance(cause, PictureError):
                raise SiteError([_unconverted(cause, project)]) from None
            own = _own_line(cause, project)
            if isinstance(cause, OSError | OutputError) and not own:
                raise OutputError(str(cause)) from None
            if not file:
                raise
            raise SiteError([_stopped(cause, own or (file, 1), project)]) from None
        finally:
            _pass_on(said)


def _build(project: Project, file: Path | None, job: Job, out: Path, url: str | None) -> Frame:
    config = MkDocsConfig(config_file_path=str(file or project.root / "mkdocs.yml"))
    settings = read_settings(project, file, config, run_code=True)
    given = {"site_dir": str(out)} | ({"site_url": url} if url else {})
    config.load_dict(settings.values | given)
    errors, _ = config.validate()
    for name, problem in errors:
        if name in given:
            raise OutputError(str(problem))
        words = f"`{name}`: {plainly(problem)}"
        raise FaultError(INVALID_SETTING, settings.at(name, words), words, "correct or remove it")
    plugin = config.plugins["qmr"]
    assert isinstance(plugin, QmrPlugin)
    config.plugins.on_startup(command="build", dirty=False)
    plugin.job = job
    try:
        build(config)
    finally:
        config.plugins.on_shutdown()
    folders = [*plugin.frame.inputs, *map(Path, filter(None, [config.theme.custom_dir]))]
    return replace(plugin.frame, inputs=[*folders, *settings.files])


def _own_line(problem: Exception, project: Project) -> tuple[Path, int] | None:
    """Where in a hook or a template of the project's it went wrong."""
    package = Path(__file__).parents[1]
    for step in reversed(traceback.extract_tb(problem.__traceback__)):
        path = Path(step.filename)
        is_installed = "site-packages" in path.parts or path.is_relative_to(package)
        if path.is_relative_to(project.root) and not is_installed:
            return path, step.lineno or 1
    return None


def _unconverted(problem: PictureError, project: Project) -> Diagnostic:
    return error(
        Source(problem.file, project.name_of(problem.file)).whole_line(),
        f"this picture could not be converted: {problem.reason}",
        "build again; if that fails too, save it again as a JPEG or a PNG",
    ).under(INVALID_PICTURE)


def _stopped(problem: Exception, place: tuple[Path, int], project: Project) -> Diagnostic:
    path, line = place
    return error(
        Source(path, project.name_of(path)).whole_line(line),
        f"the build stopped: {str(problem) or type(problem).__name__}",
        "look at the hooks, plugins and templates that mkdocs.yml names: the check runs none",
    ).under(INVALID_SETTING)


def _pass_on(said: list[logging.LogRecord]) -> None:
    """What hooks and plugins have to say. Their errors have become exceptions."""
    for record in said:
        if record.levelno == logging.WARNING and not record.name.startswith(_REPORTED):
            click.echo(f"warning: {printable(record.getMessage())}", err=True)
