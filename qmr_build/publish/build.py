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
from qmr_build.publish.checks.preflight import SiteError, in_order, site_faults
from qmr_build.publish.checks.settings import plainly
from qmr_build.publish.mkdocs.log import logged_warnings
from qmr_build.publish.mkdocs.settings import read_settings
from qmr_build.publish.output.folder import OutputError
from qmr_build.publish.plugin import Job, QmrPlugin
from qmr_build.render.pictures import PictureError

# Our own checks report what these loggers say, or it is about pages, which MkDocs does not make.
_REPORTED = ("mkdocs.structure.", "mkdocs.config")


def run_mkdocs(job: Job, out: Path, site_url: str | None = None) -> Frame:
    """Builds in `out`. Raises `SiteError` for the project's faults, and `OutputError` for `out`'s.

    Only the settings are checked first. The rest of the check is run just to explain a failure.
    """
    project = job.core.project
    faults = site_faults(project, None)
    if has_errors(faults):
        raise SiteError(faults)
    with logged_warnings() as said:
        try:
            frame = _build(project, job, out, site_url)
            faults = in_order(faults + frame.warnings)
        except Exception as problem:
            faults = site_faults(project, job.library)
            raise SiteError(faults) if has_errors(faults) else _reworded(problem, project) from None
        finally:
            if not has_errors(faults):
                click.echo(text.report(faults), err=True, nl=False)
            _pass_on(said)
    return replace(frame, warnings=faults)


def _build(project: Project, job: Job, out: Path, url: str | None) -> Frame:
    file = project.settings_file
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


def _reworded(problem: Exception, project: Project) -> Exception:
    """Turns a failure that the check cannot foresee into an error that says where it lies."""
    if isinstance(problem, SiteError | OutputError):
        return problem
    if isinstance(problem, FaultError):
        return SiteError([problem.diagnostic])
    cause = problem
    while isinstance(cause, MkDocsException) and isinstance(cause.__context__, Exception):
        cause = cause.__context__
    if isinstance(cause, PictureError):
        return SiteError([_unconverted(cause, project)])
    own, file = _own_line(cause, project), project.settings_file
    if isinstance(cause, OSError | OutputError) and not own:
        return OutputError(str(cause))
    return SiteError([_stopped(cause, own or (file, 1), project)]) if file else problem


def _own_line(problem: Exception, project: Project) -> tuple[Path, int] | None:
    """Finds the line of the project's own hook or template that raised `problem`, if one did."""
    package = Path(__file__).parents[1]
    for step in reversed(traceback.extract_tb(problem.__traceback__)):
        path = Path(step.filename)
        is_installed = "site-packages" in path.parts or path.is_relative_to(package)
        if path.is_relative_to(project.root) and not is_installed:
            return path, step.lineno or 1
    return None


def _unconverted(problem: PictureError, project: Project) -> Diagnostic:
    return error(
        project.at(problem.file),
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
    """Prints the warnings of hooks and plugins. Their errors have become exceptions."""
    for record in said:
        if record.levelno == logging.WARNING and not record.name.startswith(_REPORTED):
            click.echo(f"warning: {printable(record.getMessage())}", err=True)
