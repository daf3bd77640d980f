"""Running MkDocs for `qmr build` and `qmr serve`."""

import io
import logging
from pathlib import Path
from typing import Any

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException
from mkdocs.utils.yaml import yaml_load

from qmr_build.load.project import Project
from qmr_build.publish.frame import Frame
from qmr_build.publish.output import OutputError
from qmr_build.publish.plugin import Job, QmrPlugin
from qmr_build.shipped import SHIPPED


def run_mkdocs(project: Project, job: Job, out: Path, site_url: str | None = None) -> Frame:
    logging.basicConfig(format="%(levelname)s: %(message)s")
    try:
        config = _config(project, out, site_url)
        plugin = config.plugins["qmr"]
        assert isinstance(plugin, QmrPlugin)
        config.plugins.on_startup(command="build", dirty=False)
        plugin.job = job
        try:
            build(config)
        finally:
            config.plugins.on_shutdown()
    except (MkDocsException, OSError) as problem:
        raise OutputError(
            str(problem.__context__ or getattr(problem, "message", problem))
        ) from None
    return plugin.frame


def _config_file(project: Project) -> Path | None:
    files = (project.root / name for name in ("mkdocs.yml", "mkdocs.yaml"))
    return next((file for file in files if project.found and file.is_file()), None)


def _config(project: Project, out: Path, site_url: str | None) -> MkDocsConfig:
    """The shipped mkdocs.yml, under whatever the project's own one says."""
    settings = _read(SHIPPED / "mkdocs.yml")
    settings["docs_dir"] = str(SHIPPED / settings["docs_dir"])
    if own := _config_file(project):
        settings |= _read(own)
    plugins = settings["plugins"] or []
    if "qmr" not in plugins and not any(isinstance(it, dict) and "qmr" in it for it in plugins):
        settings["plugins"] = (
            plugins | {"qmr": {}} if isinstance(plugins, dict) else [*plugins, "qmr"]
        )
    settings |= {"site_dir": str(out)} | ({"site_url": site_url} if site_url else {})
    return load_config(
        io.StringIO("{}"), config_file_path=str(project.root / "mkdocs.yml"), **settings
    )


def _read(path: Path) -> dict[str, Any]:
    with path.open("rb") as file:
        settings = yaml_load(file)
    if not isinstance(settings, dict):
        raise OutputError(f"{path} should hold settings, such as `site_name: Tuesday Group`")
    return settings
