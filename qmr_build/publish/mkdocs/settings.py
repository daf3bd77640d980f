"""The settings that MkDocs is given: the project's own, over the shipped ones."""

from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import quote

import yaml
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.utils.yaml import get_yaml_loader

from qmr_build.diagnostics import Source
from qmr_build.load.files.project import Project
from qmr_build.load.files.settings_file import Settings, read_settings_file, unusable
from qmr_build.shipped import SHIPPED

_PYTHON = "tag:yaml.org,2002:python/"


class Unrun:
    """Stands for a value that only running somebody's code would give."""


def read_settings(
    project: Project, file: Path | None, config: MkDocsConfig, *, run_code: bool
) -> Settings:
    """Reads `file` over the shipped mkdocs.yml. `!relative` paths are relative to `config`'s."""
    loader = get_yaml_loader(yaml.Loader if run_code else yaml.SafeLoader, config)
    if not run_code:
        loader.add_multi_constructor(_PYTHON, _unrun)
    shipped = yaml.load((SHIPPED / "mkdocs.yml").read_bytes(), loader)
    shipped["docs_dir"] = str(SHIPPED / shipped["docs_dir"])
    if file:
        settings = read_settings_file(project, file, loader)
    else:
        settings = Settings({}, Source(project.root / "mkdocs.yml", "mkdocs.yml"))
    # MkDocs would import any extension that got past the reader, as by a YAML merge.
    values = shipped | settings.values | {"markdown_extensions": None}
    # As in MkDocs's own `load_config`, nothing means the default.
    settings.values = {name: value for name, value in values.items() if value is not None}
    settings.values["plugins"] = _with_qmr(settings.values.get("plugins") or [])
    return settings


def new_file_url(settings: Mapping[str, Any]) -> str | None:
    """Gives the page of the project's repository on which a file is added."""
    repository = str(settings.get("repo_url") or "").rstrip("/").removesuffix(".git")
    if not repository.startswith("https://"):
        return None
    extra = settings.get("extra")
    branch = extra.get("branch", "main") if isinstance(extra, Mapping) else "main"
    return f"{repository}/new/{quote(str(branch))}"


def holds_unrun(value: object) -> bool:
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list | tuple):
        return any(map(holds_unrun, value))
    return isinstance(value, Unrun)


def _with_qmr(plugins: object) -> object:
    if isinstance(plugins, dict):
        return plugins if "qmr" in plugins else plugins | {"qmr": {}}
    if isinstance(plugins, list):
        listed = any(it == "qmr" or (isinstance(it, dict) and "qmr" in it) for it in plugins)
        return plugins if listed else [*plugins, "qmr"]
    return plugins


def _unrun(loader: Any, tag: str, node: Any) -> Unrun:
    """Reads a `!!python/` tag. It looks for the top module alone, since that imports nothing."""
    sort, _, name = tag.partition(":")
    module, dot, _ = name.partition(".")
    if (dot or sort == "module") and not find_spec(module):
        raise unusable(node, f"no module called `{module}` is installed")
    return Unrun()
