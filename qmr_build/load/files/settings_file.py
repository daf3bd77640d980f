"""The one reader of mkdocs.yml and the files that it inherits from. It needs no MkDocs."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

import mergedeep  # type: ignore[import-untyped]
import yaml
from yaml_env_tag import add_env_tag  # type: ignore[import-untyped]

from qmr_build.diagnostics import Diagnostic, FaultError, Source, Span, warning
from qmr_build.load.codes import DUPLICATE_KEY, INVALID_SETTING, TOO_LARGE
from qmr_build.load.files.project import Project
from qmr_build.load.files.source import read_source
from qmr_build.load.yaml import syntax

_MAX_VALUES = 20_000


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


class _PlainLoader(yaml.SafeLoader):  # type: ignore[misc]
    """Reads `!ENV`, runs nothing, and gives None for any other tag."""


add_env_tag(_PlainLoader)
_PlainLoader.add_constructor(None, lambda loader, node: None)


def read_settings_file(project: Project, file: Path, loader: Any = _PlainLoader) -> Settings:
    """What `file` says, merged over the files that it inherits from, as MkDocs merges them."""
    settings = Settings({}, Source(file, project.name_of(file)))
    if not project.is_in_repository(file):
        message = "this is a link to something outside the repository"
        hint = "put the real file here"
        raise FaultError(INVALID_SETTING, settings.source.whole_line(), message, hint)
    settings.values = _read(file, project, loader, settings)
    return settings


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
        _drop_extensions(top, settings)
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


def _drop_extensions(top: Any, settings: Settings) -> None:
    """Takes out `markdown_extensions` unread, so that the code which it names is never needed."""
    name = "markdown_extensions"
    if any(key.value == name and value.value for key, value in top.value):
        message = f"`{name}` does nothing: notes are in Obsidian's Markdown"
        place = settings.places.pop(name)[0]
        settings.warnings.append(warning(place, message, "remove it").under(INVALID_SETTING))
    top.value = [(key, value) for key, value in top.value if key.value != name]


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
        raise unusable(node, str(problem)) from None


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


def unusable(node: Any, problem: str) -> Exception:
    """The error for a loader to raise when it cannot make a value from `node`."""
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
