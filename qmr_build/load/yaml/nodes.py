"""From YAML text to nodes that know where they stand.

The nodes are made from the parser's events. That is thirty times faster than a round-trip load,
leaves every scalar as the text that was typed, and lets us stop at a limit before it does harm.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

from yaml import MarkedYAMLError, events

from qmr_build.diagnostics import FaultError, Source, Span
from qmr_build.load.codes import TOO_LARGE
from qmr_build.load.limits import MAX_DEPTH, MAX_ENTRIES, MAX_NODES
from qmr_build.load.yaml import syntax
from qmr_build.load.yaml.parser import Parser
from qmr_build.load.yaml.tabs import with_blocks_indented

_NOTHING = {"", "~", "null", "Null", "NULL"}
_TOO_DEEP = f"this is nested more than {MAX_DEPTH} levels deep"
_ENDS = {events.SequenceEndEvent, events.MappingEndEvent}
_LINE_END = re.compile(r"\r\n?")
_DOCUMENT_START = re.compile(r"(?:(?<=\n)|(?<=\r))(?=---(?:\s|$))")


@dataclass(slots=True)
class Scalar:
    span: Span
    text: str
    empty: bool = False


@dataclass(slots=True)
class Items:
    span: Span
    items: list["Node"]


@dataclass(slots=True)
class Fields:
    span: Span
    pairs: list[tuple[Scalar, "Node"]]
    braced: bool = False


Node = Scalar | Items | Fields


@dataclass(frozen=True)
class Unparsed:
    """A document that is not YAML."""

    text: str
    fault: FaultError


def documents(source: Source) -> list[Node | Unparsed]:
    """Each document of a file. A fault in one does not hide those after it."""
    try:
        _check_count(source)
        syntax.check_characters(source)
        return list(_Reader(source).documents(source.text)) if source.text.strip() else []
    except FaultError as fault:
        parts = _DOCUMENT_START.split(source.text)
        if len(parts) == 1 or fault.diagnostic.code is TOO_LARGE or syntax.has_strays(source):
            return [Unparsed(source.text, fault)]
    found: list[Node | Unparsed] = []
    reader = _Reader(source)
    for part in parts:
        try:
            found += list(reader.documents(part))
        except FaultError as fault:
            if fault.diagnostic.code is TOO_LARGE:
                return [Unparsed(source.text, fault)]
            found.append(Unparsed(part, fault))
        reader.first_line += len(re.findall(r"\r\n?|\n", part))
    return found


def _check_count(source: Source) -> None:
    if source.text.count("---") < MAX_ENTRIES:
        return
    if start := next(islice(_DOCUMENT_START.finditer(source.text), MAX_ENTRIES - 1, None), None):
        message = f"this file holds more than {MAX_ENTRIES:,} entries"
        raise FaultError(TOO_LARGE, source.at_offset(start.end()), message, "split it in several")


class _Reader:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.first_line = 1
        self.size = 0
        self.anchors: dict[str, tuple[Node, int]] = {}
        self.may_be_cut = syntax.may_be_cut(source)
        self.may_drop_question_mark = syntax.may_drop_question_mark(source)

    def documents(self, text: str) -> Iterator[Node]:
        self.next = Parser(with_blocks_indented(text)).get_event
        try:
            while event := self.next():
                if type(event) is events.DocumentStartEvent:
                    node = self.node(self.next(), 0)
                    if not (isinstance(node, Scalar) and node.empty):
                        yield node
        except MarkedYAMLError as problem:
            here = self.point(problem.problem_mark)
            context = self.point(problem.context_mark or problem.problem_mark)
            words = f"{problem.context or ''} {problem.problem}".strip()
            if "nesting depth" in words:  # The parser reads ahead, and has a limit of its own.
                raise _too_large(here, _TOO_DEEP) from None
            raise syntax.explain(words, here, context) from None

    def point(self, mark: Any) -> Span:
        """The parser puts the end of the text on a line of its own, which the file may not have."""
        span = self.span(mark, mark)
        is_inside = span.line <= len(self.source.lines)
        return span if is_inside else self.source.at_offset(len(self.source.text))

    def span(self, start: Any, end: Any) -> Span:
        first = self.first_line
        place = self.source, start.line + first, start.column + 1, end.line + first, end.column + 1
        return tuple.__new__(Span, place)  # Twice as quick as Span(), for every value that is read.

    def node(self, event: Any, depth: int) -> Node:
        sort, before = type(event), self.size
        node: Node
        size = 1
        if sort is events.ScalarEvent:
            node = self.scalar(event)
        elif sort is events.AliasEvent:
            node, size = self.anchored(event)
        elif depth >= MAX_DEPTH:
            raise self.too_large(event, _TOO_DEEP)
        else:
            node = self.collection(event, depth + 1)
        self.size += size
        if self.size > MAX_NODES:
            raise self.too_large(event, f"this file holds more than {MAX_NODES:,} values")
        if event.anchor:
            self.anchors[event.anchor] = node, self.size - before
        return node

    def scalar(self, event: Any) -> Scalar:
        span, text = self.span(event.start_mark, event.end_mark), event.value
        self.size += len(text) // 100
        if event.style:
            # Only an escape can give a carriage return, and Markdown takes it for a line's end.
            return Scalar(span, _LINE_END.sub("\n", text) if "\r" in text else text)
        if self.may_be_cut or span.end_line > span.line or event.anchor or not event.implicit[0]:
            syntax.check_unquoted(span, text, event.anchor, tagged=not event.implicit[0])
        if text.startswith(("“", "‘")):
            return Scalar(span, syntax.uncurled(span, text))
        return Scalar(span, text, text in _NOTHING)

    def anchored(self, event: Any) -> tuple[Node, int]:
        if event.anchor not in self.anchors:
            raise syntax.leading_mark(self.span(event.start_mark, event.end_mark))
        return self.anchors[event.anchor]

    def collection(self, start: Any, depth: int) -> Items | Fields:
        children = []
        while type(event := self.next()) not in _ENDS:
            children.append(self.node(event, depth))
        span = self.span(start.start_mark, event.end_mark)
        if not start.flow_style and children[-1].span.end_line >= span.line:
            # A block ends where the next thing starts, which may be many lines on.
            span = Span(*span[:3], *children[-1].span[3:])
        if type(start) is events.SequenceStartEvent:
            return Items(span, children)
        if self.may_drop_question_mark:
            for name, value in zip(children[::2], children[1::2], strict=True):
                syntax.check_question_mark(name.span, isinstance(value, Scalar) and value.empty)
        return Fields(span, _merged(children), bool(start.flow_style))

    def too_large(self, event: Any, message: str) -> FaultError:
        return _too_large(self.span(event.start_mark, event.end_mark), message)


def _too_large(span: Span, message: str) -> FaultError:
    return FaultError(TOO_LARGE, span, message, "write it out plainly, in several files")


def _merged(children: list[Node]) -> list[tuple[Scalar, Node]]:
    """A mapping's pairs, with those that `<<` brings in and that it does not have itself."""
    pairs: list[tuple[Scalar, Node]] = []
    bases: list[Node] = []
    for name, value in zip(children[::2], children[1::2], strict=True):
        if not isinstance(name, Scalar):
            raise syntax.leading_mark(name.span)
        if name.text == "<<":
            bases += value.items if isinstance(value, Items) else [value]
        else:
            pairs.append((name, value))
    if bases:
        own = {name.text.casefold() for name, _ in pairs}
        for base in bases:
            if not isinstance(base, Fields):
                raise syntax.bad_merge(base.span)
            pairs += [pair for pair in base.pairs if pair[0].text.casefold() not in own]
            own.update(name.text.casefold() for name, _ in base.pairs)
    return pairs
