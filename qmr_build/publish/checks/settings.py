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
from qmr_build.load.files.project import Project
from qmr_build.load.files.settings_file import Settings
from qmr_build.model.spelling import did_you_mean, keyed
from qmr_build.publish.checks import known_code
from qmr_build.publish.mkdocs.settings import holds_unrun
from qmr_build.shipped import SHIPPED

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
    "markdown_extensions": "check its spelling and its options, or install it beside qmr",
    "plugins": "check its spelling and its options, or install it beside qmr",
    "site_name": 'put it in quotes, as in `site_name: "1984"`',
    "theme": "write `name: material` under `theme`; a `custom_dir` is a folder beside mkdocs.yml",
}
_USUAL_HINT = "correct it, or remove it to have the default"
# `info` writes a bug report and exits, and `projects` builds other sites into this one.
_UNFIT_PLUGINS = ("material/info", "material/projects")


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
        if known_code.is_known_plugin(name) and not holds_unrun(config):
            # A build that is under way has its own instances, and these must not be they.
            self.plugin_cache.clear()
            return super().load_plugin(name, config)
        self.plugins[name] = BasePlugin()
        return self.plugins[name]


class _Extensions(options.MarkdownExtensions):
    def run_validation(self, value: object) -> list[str]:
        if isinstance(value, dict):
            value = [{name: given} for name, given in value.items()]
        if not isinstance(value, list):
            raise ValidationError("this should be a list")
        kept = []
        for item in value:
            is_pair = isinstance(item, dict) and len(item) == 1
            name, given = next(iter(item.items())) if is_pair else (item, None)
            if not isinstance(name, str):
                raise ValidationError("each item is a name, with any options indented under it")
            is_short = name in known_code.extension_names() if "." not in name else False
            if not is_short and not known_code.module_exists(name.partition(":")[0]):
                raise ValidationError(f"no Markdown extension called `{name}` is installed")
            if known_code.is_known_extension(name):
                kept.append({name: self._safe(given)})
        return super().run_validation(kept)

    def _safe(self, given: object) -> object:
        if not isinstance(given, dict):
            return given
        return {name: value for name, value in given.items() if not holds_unrun(value)}


class DryConfig(MkDocsConfig):  # type: ignore[no-untyped-call]
    """Hooks stay paths, and only known extensions and plugins are loaded."""

    markdown_extensions = _Extensions(["toc", "tables", "fenced_code"], "mdx_configs")
    plugins = _Plugins(theme_key="theme", default=[])
    hooks = options.ListOfItems(options.File(exists=True), default=[])  # type: ignore[assignment]


def setting_faults(config: DryConfig, settings: Settings, project: Project) -> list[Diagnostic]:
    """Fills `config`, which is fit to use if none of the faults is an error."""
    schema = dict(get_schema(DryConfig))
    del schema["config_file_path"]
    values = {
        name: value
        for name, value in settings.values.items()
        if name in ("plugins", "markdown_extensions") or not holds_unrun(value)
    }
    config.update({"site_name": "", "theme": "material", "docs_dir": str(SHIPPED / "site/pages")})
    config.update({name: value for name, value in values.items() if name in schema})
    errors: dict[str, str] = {}
    # MkDocs's own loop stops at the first fault, and lets any but a ValidationError through.
    for step in ("pre_validation", "validate", "post_validation"):
        for name, option in schema.items():
            try:
                if step == "validate" and name not in errors:
                    config[name] = option.validate(config.get(name))
                elif step == "pre_validation" or not errors:
                    getattr(option, step)(config, key_name=name)
            except Exception as problem:
                errors[name] = plainly(problem)
                config[name] = "material" if name == "theme" else option.default
    if not errors:
        errors = dict(_misfits(config, project))
    faults = [
        error(settings.at(name, words), f"`{name}`: {words}", _HINTS.get(name, _USUAL_HINT))
        for name, words in errors.items()
    ]
    doubt = error if config.strict is True else warning
    for name, option in schema.items():
        said = [str(words) for words in option.warnings]
        faults += [doubt(settings.at(name, it), f"`{name}`: {it}", _USUAL_HINT) for it in said]
        option.reset_warnings()
    if settings.values.get("markdown_extensions") and "markdown_extensions" not in errors:
        message = "`markdown_extensions` does nothing: notes are in Obsidian's Markdown"
        faults.append(warning(settings.at("markdown_extensions"), message, "remove it"))
    for name in settings.values:
        if name not in schema:
            report = error if name == "config_file_path" else doubt
            hint = did_you_mean(name, keyed(schema)) or "remove it, or move it under `extra`"
            faults.append(report(settings.at(name), f"there is no setting called `{name}`", hint))
    return [fault.under(INVALID_SETTING) for fault in faults]


def _misfits(config: DryConfig, project: Project) -> Iterator[tuple[str, str]]:
    """What MkDocs accepts, and the site cannot be made with."""
    if get_theme_dir("material") not in config.theme.dirs:
        yield "theme", f"the site is made with Material, and cannot use `{config.theme.name}`"
    for name, folder in ("docs_dir", config.docs_dir), ("theme", config.theme.custom_dir):
        is_own = folder and Path(folder) != SHIPPED / "site" / "pages"
        if folder and is_own and not project.is_in_repository(Path(folder)):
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
    if not isinstance(problem, ValidationError):
        return "something here is of the wrong sort, such as a number in place of text"
    # An extension's complaint comes with a traceback.
    first, *rest = str(problem).splitlines() or [""]
    words = " ".join([first, *rest[-1:]])
    words = re.sub(r"<class '([\w.]+)'>", lambda it: _TYPES.get(it[1], it[1]), words)
    words = words.replace("Expected type: ", "expected ").replace("but received:", "but this is")
    words = words.replace("but a a ", "but a ")
    return (words[:1].lower() + words[1:]).rstrip(".")
