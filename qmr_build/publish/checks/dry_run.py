"""As much of a build as can be done without writing a file or running the project's code."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from mkdocs.structure.files import get_files

from qmr_build.diagnostics import Diagnostic, FaultError, has_errors
from qmr_build.load.files.project import Project
from qmr_build.model import Library
from qmr_build.publish.checks.settings import DryConfig, setting_faults
from qmr_build.publish.checks.theme import theme_faults
from qmr_build.publish.mkdocs.log import logged_warnings
from qmr_build.publish.mkdocs.page_files import folder_faults, select
from qmr_build.publish.mkdocs.settings import read_settings
from qmr_build.publish.mkdocs.theme import fit_theme, theme_files


@dataclass
class DryRun:
    faults: list[Diagnostic] = field(default_factory=list)
    docs: Path | None = None
    """The folder that the notes come from, if the settings could be read."""


def dry_run(project: Project, file: Path, library: Library, **overrides: Any) -> DryRun:
    config = DryConfig(config_file_path=str(file))
    # Loading an extension may log that it is out of date, which no build fails for.
    with logged_warnings():
        try:
            settings = read_settings(project, file, config, run_code=False)
        except FaultError as fault:
            return DryRun([fault.diagnostic])
        settings.values |= {"site_dir": str(project.root / "build" / "site")} | overrides
        faults = settings.warnings + setting_faults(config, settings, project)
    if has_errors(faults):
        return DryRun(faults)
    docs = Path(config.docs_dir)
    for folder in filter(None, (config.docs_dir, config.theme.custom_dir)):
        faults += folder_faults(Path(folder), project)
    if not has_errors(faults):
        raw = fit_theme(config)
        faults += theme_faults(config, settings, project, raw)
        with logged_warnings():
            files = get_files(config)
        faults += select(files, theme_files(config, raw), config, project, library).faults
    return DryRun(faults, docs)
