"""Validating the settings as MkDocs would, without running any code that they name."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from mkdocs.config import config_options as options
from mkdocs.config.base import ValidationError, get_schema
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin
from mkdocs.utils import get_theme_dir

from qmr_build.diagnostics import Diagnostic, error, warning
from qmr_build.load.codes import INVALID_SETTING
from qmr_build.load.files.notes_folder import SHIPPED_PAGES
from qmr_build.load.files.project import Project
from qmr_build.load.files.settings_file import Settings
from qmr_build.model.spelling import did_you_mean, keyed
from qmr_build.publish.mkdocs.settings import holds_unrun

_TYPES = {
    "str": "text",
    "bool": "true or false",
    "int": "a number",
    "float": "a number",
    "list": "a list",
    "dict": "a set of fields",
    "datetime.date": "a date",
    "NoneType": "nothing",
}
_HINTS = {
    "docs_dir": "name the folder that has the pages, as in `docs_dir: pages`",
    "exclude_docs": "give each a line of its own:\nexclude_docs: |\n  Templates/\n  Daily Notes/",
    "hooks": "list each Python file after a dash, by its path from mkdocs.yml",
    "plugins": "check its spelling and its options, or install it beside qmr",
    "site_name": 'put it in quotes, as in `site_name: "1984"`',
    "theme": "write `name: material` under `theme`; a `custom_dir` is a folder beside mkdocs.yml",
}
_USUAL_HINT = "correct it, or remove it to have the default"
# `info` writes a bug report and exits, and `projects` builds other sites into this one.
_UNFIT_PLUGINS = ("material/info", "material/projects")
# Only these are imported, to validate their options. No plugin is run.
_KNOWN_PLUGIN = re.compile(r"qmr|search|material/\w+")


class _Plugins(options.Plugins):
    def load_plugin(self, name: str, config: Any) -> "BasePlugin[Any]":
        is_on = not (isinstance(config, dict) and config.get("enabled") is False)
        if name == "qmr" and not is_on:
            raise ValidationError("`qmr` makes the site, so it cannot be turned off")
        if name == "qmr" and name in self.plugins:
            raise ValidationError("`qmr` is listed twice")
        if name in _UNFIT_PLUGINS and is_on:
            raise ValidationError(f"`{name}` does not work with qmr")
        if name not in self.installed_plugins:
            raise ValidationError(f"no plugin called `{name}` is installed")
        if _KNOWN_PLUGIN.fullmatch(name) and not holds_unrun(config):
            # A build that is under way has its own instances, and these must not be they.
            self.plugin_cache.clear()
            return super().load_plugin(name, config)
        self.plugins[name] = BasePlugin()
        return self.plugins[name]


class DryConfig(MkDocsConfig):  # type: ignore[no-untyped-call]
    """MkDocs's own schema, except that hooks stay paths and only known plugins are loaded."""

    plugins = _Plugins(theme_key="theme", default=[])
    hooks = options.ListOfItems(options.File(exists=True), default=[])  # type: ignore[assignment]


_SCHEMA = {name: option for name, option in get_schema(DryConfig) if name != "config_file_path"}


def setting_faults(config: DryConfig, settings: Settings, project: Project) -> list[Diagnostic]:
    """Fills `config`, which is fit to use if none of the faults is an error."""
    config.update(site_name="", theme="material", docs_dir=str(SHIPPED_PAGES))
    for name, value in settings.values.items():
        if name in _SCHEMA and (name == "plugins" or not holds_unrun(value)):
            config[name] = value
    errors = _validate(config) or dict(_misfits(config, project))
    faults = [
        error(settings.at(name, words), f"`{name}`: {words}", _HINTS.get(name, _USUAL_HINT))
        for name, words in errors.items()
    ]
    doubt = error if config.strict is True else warning
    for name, option in _SCHEMA.items():
        said = map(str, option.warnings)
        faults += [doubt(settings.at(name, it), f"`{name}`: {it}", _USUAL_HINT) for it in said]
        option.reset_warnings()
    for name in (name for name in settings.values if name not in _SCHEMA):
        report = error if name == "config_file_path" else doubt
        hint = did_you_mean(name, keyed(_SCHEMA)) or "remove it, or move it under `extra`"
        faults.append(report(settings.at(name), f"there is no setting called `{name}`", hint))
    return [fault.under(INVALID_SETTING) for fault in faults]


def _validate(config: DryConfig) -> dict[str, str]:
    """Validates each setting, and says what is wrong with those that fail.

    MkDocs's own loop stops at the first fault, and lets any but a `ValidationError` through.
    """
    errors: dict[str, str] = {}
    for step in ("pre_validation", "validate", "post_validation"):
        for name, option in _SCHEMA.items():
            try:
                if step == "validate" and name not in errors:
                    config[name] = option.validate(config.get(name))
                elif step == "pre_validation" or not errors:
                    getattr(option, step)(config, key_name=name)
            except Exception as problem:
                errors[name] = plainly(problem)
                config[name] = "material" if name == "theme" else option.default
    return errors


def _misfits(config: DryConfig, project: Project) -> Iterator[tuple[str, str]]:
    """Yields the settings that MkDocs accepts but the site cannot be made with, and why."""
    if get_theme_dir("material") not in config.theme.dirs:
        yield "theme", f"the site is made with Material, and cannot use `{config.theme.name}`"
    for name, folder in ("docs_dir", config.docs_dir), ("theme", config.theme.custom_dir):
        if folder and Path(folder) != SHIPPED_PAGES and not project.is_in_repository(Path(folder)):
            yield name, f"`{project.name_of(Path(folder))}` is outside the repository"
    for name in ("extra_css", "extra_templates"):
        if not all(isinstance(item, str) for item in config[name]):
            yield name, "each item should be the path of a file"
    for hook in map(Path, config["hooks"]):
        try:
            compile(hook.read_bytes(), hook.name, "exec", dont_inherit=True)
        except (SyntaxError, ValueError, OSError, RecursionError, MemoryError):
            yield "hooks", f"`{project.name_of(hook)}` cannot be read as Python"
        if hook.suffix != ".py":
            yield "hooks", f"the name of `{project.name_of(hook)}` should end in .py"


def plainly(problem: Exception) -> str:
    """Rewords one of MkDocs's complaints for someone who does not know Python."""
    if not isinstance(problem, ValidationError):
        return "something here is of the wrong sort, such as a number in place of text"
    words = str(problem).replace("\n", " ")
    words = re.sub(r"<class '([\w.]+)'>", lambda it: _TYPES.get(it[1], it[1]), words)
    words = words.replace("Expected type: ", "expected ").replace("but received:", "but this is")
    words = words.replace("but a a ", "but a ")
    return (words[:1].lower() + words[1:]).rstrip(".")
