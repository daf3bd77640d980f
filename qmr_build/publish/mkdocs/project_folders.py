"""Which of a project's folders are published, by `qmr build` or by `mkdocs build`."""

from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.utils.yaml import get_yaml_loader

from qmr_build.diagnostics import FaultError
from qmr_build.load.files.project import Project
from qmr_build.load.files.settings_file import read_settings_file
from qmr_build.publish.output.folder import OutputError
from qmr_build.publish.output.public import PublicFolders
from qmr_build.shipped import SHIPPED


def public_folders(project: Project, *sites: Path) -> PublicFolders:
    """Lists the folders that the settings publish, and these `sites` too."""
    root = project.root
    sources = [project.content, root / "pages", SHIPPED / "site"]
    for file in filter(Path.is_file, (root / "mkdocs.yml", root / "mkdocs.yaml")):
        settings = _settings(project, file)
        sites += (root / str(settings.get("site_dir") or "site"),)
        sources.append(root / str(settings.get("docs_dir") or "docs"))
        if isinstance(theme := settings.get("theme"), dict) and theme.get("custom_dir"):
            sources.append(root / str(theme["custom_dir"]))
    return PublicFolders.of(sources, sites)


def _settings(project: Project, path: Path) -> dict[str, Any]:
    """Reads the settings without validating them, so that a missing plugin stops no bundle."""
    try:
        return read_settings_file(project, path, get_yaml_loader(config=MkDocsConfig())).values
    except FaultError as problem:
        raise OutputError(f"{path} says what is published, and cannot be read: {problem}") from None
