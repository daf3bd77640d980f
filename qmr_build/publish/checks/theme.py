"""Trying the theme with a project's settings. Its own templates are code, so are only parsed."""

from collections.abc import Iterator
from copy import copy
from pathlib import Path

import jinja2
from mkdocs.commands.build import get_context
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.theme import Theme

from qmr_build.diagnostics import Diagnostic, Source, error
from qmr_build.load.codes import INVALID_SETTING
from qmr_build.load.files.project import Project
from qmr_build.load.files.settings_file import Settings
from qmr_build.publish.mkdocs.theme import names_in, shell_file


def template_faults(config: MkDocsConfig, project: Project, raw: list[str]) -> Iterator[Diagnostic]:
    """Parses the project's own templates, except the `raw` ones, which are copied as they are."""
    custom = config.theme.custom_dir
    for name in names_in(custom):
        if custom and name.endswith(".html") and name not in raw:
            yield from _syntax_faults(Path(custom, name), config, project)


def rendering_faults(config: MkDocsConfig, settings: Settings) -> Iterator[Diagnostic]:
    """Renders Material's templates and, if that fails, finds the setting that is the cause."""
    theme = settings.values.get("theme")
    chosen = set(theme) - {"name", "custom_dir"} if isinstance(theme, dict) else set()
    # Compiling Material's templates is slow, and only these settings can trip them.
    suspects = [("theme", name) for name in sorted(map(str, chosen))]
    suspects += [("extra", str(name)) for name in config.extra if name != "branch"]
    suspects += [(name, "") for name in ("extra_css", "extra_javascript") if config[name]]
    if suspects and (problem := _problem(config)):
        setting, word = next((it for it in suspects if _mends(config, *it)), suspects[0])
        message = f"`{setting}`: Material cannot use `{word or setting}` as it is here ({problem})"
        span = settings.at(setting, f"`{word}`")
        yield error(span, message, "see Material's manual, or remove it").under(INVALID_SETTING)


def _syntax_faults(path: Path, config: MkDocsConfig, project: Project) -> Iterator[Diagnostic]:
    data = path.read_bytes()
    source = Source(path, project.name_of(path), data.decode(errors="replace"))
    try:
        config.theme.get_env().parse(data.decode())
    except (jinja2.TemplateSyntaxError, UnicodeDecodeError, RecursionError) as problem:
        yield error(
            source.whole_line(getattr(problem, "lineno", 1)),
            f"this template cannot be read: {problem}",
            "mend it or, if it is a page to copy as it is, list it under `static_templates`",
        ).under(INVALID_SETTING)


def _problem(config: MkDocsConfig) -> str | None:
    """Says why the shell cannot be rendered, taking the project's own templates to be empty."""
    custom = config.theme.custom_dir
    env = config.theme.get_env()
    env.loader = jinja2.ChoiceLoader(
        [
            jinja2.FileSystemLoader([folder for folder in config.theme.dirs if folder != custom]),
            jinja2.FunctionLoader(lambda name: "" if name in names_in(custom) else None),
        ]
    )
    try:
        page = Page("", shell_file(config), config)
        env.get_template("main.html").render(get_context(Navigation([], []), [], config, page))
    except jinja2.TemplateNotFound as problem:
        return f"it has no {problem.name}"
    except Exception as problem:
        # What the project's own templates define is missing here.
        is_ours = custom and isinstance(problem, jinja2.UndefinedError)
        return None if is_ours else str(problem)
    return None


def _mends(config: MkDocsConfig, setting: str, word: str) -> bool:
    """Whether the theme works without `word` under this setting, or with none of the setting."""
    trial = copy(config)
    rest = {name: value for name, value in config[setting].items() if name != word} if word else []
    if setting == "theme":
        trial.theme = Theme(config.theme.name, custom_dir=config.theme.custom_dir)
        trial.theme.dirs = config.theme.dirs
        trial.theme.update(rest)
    else:
        trial[setting] = rest
    return not _problem(trial)
