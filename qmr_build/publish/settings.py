"""Reading mkdocs.yml, and the files that it inherits from, with the place of each setting."""

import os
import pkgutil
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

import mergedeep  # type: ignore[import-untyped]
import yaml
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.utils.yaml import get_yaml_loader

from qmr_build.diagnostics import Diagnostic, FaultError, Source, Span, warning
from qmr_build.load import syntax
from qmr_build.load.codes import DUPLICATE_KEY, INVALID_SETTING, TOO_LARGE
from qmr_build.load.project import Project
from qmr_build.load.source import read_source
from qmr_build.publish.known_code import is_known_function, module_exists
from qmr_build.shipped import SHIPPED

_MAX_VALUES = 20_000
_PYTHON = "tag:yaml.org,2002:python/"


class Unrun:
    """Stands for a value that only running somebody's code would give."""


@dataclass
class Settings:
    values: dict[str, Any]
    source: Source
    """The project's own file."""
    places: dict[str, list[Span]] = field(default_factory=dict)
    """Of each setting's name, and then of each word under it."""
    files: list[Path] = field(default_factory=list)
    warnings: list[Diagnostic] = field(default_factory=list)

    def at(self, name: str, message: str = "") -> Span:
        """The last word under a setting that `message` quotes, or else the setting's name."""
        first, *rest = self.places.get(name) or [self.source.whole_line()]
        quoted = re.findall(r"""['"`]([^'"`\s][^'"`]*)['"`]""", message)
        for words in reversed(quoted):
            for span in rest:
                word = span.text.strip("'\"")
                if word and (words == word or words.endswith(f"/{word}")):
                    return span
        return first


def read_settings(
    project: Project, file: Path | None, config: MkDocsConfig, *, run_code: bool
) -> Settings:
    """The shipped mkdocs.yml, under whatever `file` says. `!relative` paths follow `config`."""
    loader = get_yaml_loader(yaml.Loader if run_code else yaml.SafeLoader, config)
    if not run_code:
        loader.add_multi_constructor(_PYTHON, _python_value)
    values = yaml.load((SHIPPED / "mkdocs.yml").read_bytes(), loader)
    values["docs_dir"] = str(SHIPPED / values["docs_dir"])
    path = file or project.root / "mkdocs.yml"
    settings = Settings(values, Source(path, project.name_of(path)))
    if file:
        if not project.is_in_repository(file):
            message = "this is a link to something outside the repository"
            raise FaultError(
                INVALID_SETTING, settings.source.whole_line(), message, "put the real file here"
            )
        values |= _read(file, project, loader, settings)
    # As in MkDocs's own `load_config`, nothing means the default.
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


def _read(path: Path, project: Project, loader: Any, settings: Settings) -> dict[str, Any]:
    source = read_source(path, project.name_of(path))
    settings.files.append(path.resolve())
    values = _parse(source, loader, settings)
    if "INHERIT" not in values:
        return values
    name = values.pop("INHERIT")
    parent = Path(os.path.normpath(path.parent / name)) if isinstance(name, str) else None
    fault = partial(
        FaultError, INVALID_SETTING, settings.places.pop("INHERIT", [source.whole_line()])[0]
    )
    if not parent or not os.path.isfile(parent) or not project.is_in_repository(parent):  # noqa: PTH113
        raise fault("`INHERIT` names no file in the repository", "give its path from this file")
    if parent.resolve() in settings.files:
        raise fault("these files inherit from each other", "remove this line")
    merged: dict[str, Any] = mergedeep.merge(_read(parent, project, loader, settings), values)
    return merged


def _parse(source: Source, loader: Any, settings: Settings) -> dict[str, Any]:
    syntax.check_characters(source)
    try:
        parser = loader(source.text)
        top = parser.get_single_node()
        if top is None:
            return {}
        if top.tag != "tag:yaml.org,2002:map" or not isinstance(top, yaml.MappingNode):
            message, hint = "this file should hold settings", "write `site_name: Tuesday Group`"
            raise FaultError(INVALID_SETTING, source.whole_line(), message, hint)
        _note_places(top, source, settings)
        for node in _nodes(top):
            if isinstance(node, yaml.ScalarNode) and node.tag != "tag:yaml.org,2002:merge":
                _construct(parser, node)
        return {str(name): value for name, value in _construct(parser, top).items()}
    except yaml.constructor.ConstructorError as problem:
        message = f"this value cannot be used: {problem.problem}"
        hint = "check its spelling; if it is only text, put it in quotes"
        span = _span(source, problem.problem_mark)
        raise FaultError(INVALID_SETTING, span, message, hint) from None
    except yaml.MarkedYAMLError as problem:
        # The explanations know the C parser's wording.
        words = f"{problem.context or ''} {problem.problem}".strip()
        words = words.replace("expected <block end>", "did not find expected")
        here, context = problem.problem_mark, problem.context_mark or problem.problem_mark
        raise syntax.explain(words, _span(source, here), _span(source, context)) from None
    except (RecursionError, ValueError, OverflowError):
        raise _too_large(source) from None


def _construct(parser: Any, node: Any) -> Any:
    try:
        if isinstance(node, yaml.ScalarNode):
            # An escape can spell half a letter, which no file can hold.
            node.value.encode()
        return parser.construct_object(node, deep=True)
    except yaml.MarkedYAMLError:
        raise
    except Exception as problem:
        # Such as the 31st of February, which comes with no position.
        raise _unusable(node, str(problem)) from None


def _note_places(top: Any, source: Source, settings: Settings) -> None:
    nodes = list(islice(_nodes(top), _MAX_VALUES))
    if len(nodes) == _MAX_VALUES:
        raise _too_large(source)
    for name, value in top.value:
        words = (node for node in (name, *_nodes(value)) if isinstance(node, yaml.ScalarNode))
        spans = [_span(source, node.start_mark, node.end_mark) for node in words]
        settings.places.setdefault(str(name.value), []).extend(spans)
    for mapping in dict.fromkeys(node for node in nodes if isinstance(node, yaml.MappingNode)):
        lines: dict[str, int] = {}
        for name, _ in mapping.value:
            span = _span(source, name.start_mark, name.end_mark)
            if (word := str(name.value)) in lines:
                message = f"`{word}` is given twice, so the one on line {lines[word]} is lost"
                settings.warnings.append(warning(span, message, "merge them").under(DUPLICATE_KEY))
            lines[word] = span.line


def _nodes(node: Any) -> Iterator[Any]:
    yield node
    if isinstance(node, yaml.CollectionNode):
        for item in node.value:
            for child in item if isinstance(item, tuple) else (item,):
                yield from _nodes(child)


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
        raise _unusable(node, f"no module called `{module}` is installed")
    if sort == "name" and name.partition(".")[0] in ("markdown", "material", "pymdownx"):
        # Looking a name up in these calls nothing, and finds a slip.
        if "__" in name:
            raise _unusable(node, f"`{name}` is not a function")
        pkgutil.resolve_name(name)
    return Unrun()


def _unusable(node: Any, problem: str) -> Exception:
    fault: Exception = yaml.constructor.ConstructorError(None, None, problem, node.start_mark)
    return fault


def _too_large(source: Source) -> FaultError:
    message = "this file holds too much, or is nested too deeply"
    return FaultError(
        TOO_LARGE, source.whole_line(), message, "write it out plainly, without anchors"
    )


def _span(source: Source, start: Any, end: Any = None) -> Span:
    if start.line >= len(source.lines):
        return source.at_offset(len(source.text))
    end = end or start
    return Span(source, start.line + 1, start.column + 1, end.line + 1, end.column + 1)
