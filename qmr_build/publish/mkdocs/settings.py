"""The settings that MkDocs is given: the project's own, over the shipped ones."""

import pkgutil
from pathlib import Path
from typing import Any

import yaml
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.utils.yaml import get_yaml_loader

from qmr_build.diagnostics import Source
from qmr_build.load.files.project import Project
from qmr_build.load.files.settings_file import Settings, read_settings_file, unusable
from qmr_build.publish.checks.known_code import is_known_function, module_exists
from qmr_build.shipped import SHIPPED

_PYTHON = "tag:yaml.org,2002:python/"


class Unrun:
    """Stands for a value that only running somebody's code would give."""


def read_settings(
    project: Project, file: Path | None, config: MkDocsConfig, *, run_code: bool
) -> Settings:
    """The shipped mkdocs.yml, under whatever `file` says. `!relative` paths follow `config`."""
    loader = get_yaml_loader(yaml.Loader if run_code else yaml.SafeLoader, config)
    if not run_code:
        loader.add_multi_constructor(_PYTHON, _python_value)
    shipped = yaml.load((SHIPPED / "mkdocs.yml").read_bytes(), loader)
    shipped["docs_dir"] = str(SHIPPED / shipped["docs_dir"])
    if file:
        settings = read_settings_file(project, file, loader)
    else:
        settings = Settings({}, Source(project.root / "mkdocs.yml", "mkdocs.yml"))
    # As in MkDocs's own `load_config`, nothing means the default.
    values = shipped | settings.values
    settings.values = {name: value for name, value in values.items() if value is not None}
    settings.values["plugins"] = _with_qmr(settings.values.get("plugins") or [])
    return settings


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


def _python_value(loader: Any, tag: str, node: Any) -> object:
    sort, _, name = tag.partition(":")
    if sort == "name" and is_known_function(name):
        return pkgutil.resolve_name(name)
    if (sort, name) == ("object/apply", "pymdownx.slugs.slugify"):
        # The one call in Material's manual. It only notes its options.
        is_fields = isinstance(node, yaml.MappingNode)
        given = loader.construct_mapping(node, deep=True) if is_fields else {}
        return pkgutil.resolve_name(name)(**given.get("kwds", {}))
    module = name if sort == "module" else name.rpartition(".")[0]
    if module and not module_exists(module):
        raise unusable(node, f"no module called `{module}` is installed")
    if sort == "name" and name.partition(".")[0] in ("markdown", "material", "pymdownx"):
        # Looking a name up in these calls nothing, and finds a slip.
        if "__" in name:
            raise unusable(node, f"`{name}` is not a function")
        pkgutil.resolve_name(name)
    return Unrun()
