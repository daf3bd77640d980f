"""As much of a build as can be done without writing a file or running the project's code."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from mkdocs.structure.files import get_files

from qmr_build.diagnostics import Diagnostic, FaultError, has_errors
from qmr_build.load.files.project import Project
from qmr_build.model import Library
from qmr_build.publish.checks.settings import DryConfig, setting_faults
from qmr_build.publish.checks.theme import rendering_faults, template_faults
from qmr_build.publish.mkdocs.log import logged_warnings
from qmr_build.publish.mkdocs.page_files import folder_faults, select
from qmr_build.publish.mkdocs.settings import read_settings
from qmr_build.publish.mkdocs.theme import fit_theme, theme_files


@dataclass
class DryRun:
    faults: list[Diagnostic] = field(default_factory=list)
    docs: Path | None = None
    """The folder that the notes come from, if the settings could be read."""


@logged_warnings()
def dry_run(project: Project, file: Path, library: Library | None, **overrides: Any) -> DryRun:
    """Checks the settings and templates. Given a library, it also tries the files and the theme."""
    config = DryConfig(config_file_path=str(file))
    try:
        settings = read_settings(project, file, config, run_code=False)
    except FaultError as fault:
        return DryRun([fault.diagnostic])
    settings.values |= {"site_dir": str(project.root / "build" / "site")} | overrides
    faults = settings.warnings + setting_faults(config, settings, project)
    if has_errors(faults):
        return DryRun(faults)
    if library:
        faults += folder_faults(Path(config.docs_dir), project)
    if config.theme.custom_dir:
        faults += folder_faults(Path(config.theme.custom_dir), project)
    if not has_errors(faults):
        raw = fit_theme(config)
        faults += template_faults(config, project, raw)
        if library:
            faults += rendering_faults(config, settings)
            files = get_files(config)
            faults += select(files, theme_files(config, raw), config, project, library).faults
    return DryRun(faults, Path(config.docs_dir))
