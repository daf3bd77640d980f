"""Cutting fields and list items out of YAML as it was typed, each with its comments."""

import json
import re
from collections.abc import Iterator
from itertools import accumulate
from textwrap import indent
from typing import Any

from qmr_build.diagnostics import Source
from qmr_build.load.yaml.nodes import Fields, Items, Node, Scalar

_COMMENT = re.compile(r"(?<!\S)#.*")
_COMMENTS_ABOVE = re.compile(r"(?:^[ \t]*#.*\n(?:[ \t]*\n)*)+\Z", re.MULTILINE)
_COMMA = re.compile(r",[ \t]*")
_DASH_BEFORE = re.compile(r"-(?:\s+#.*)*\s+\Z")
_REST_OF_LINE = re.compile(r"(?<=\n)|[ \t]*,?[ \t]*(?:#.*)?\n")


class YamlText:
    """Some lines of a file, which hold one document."""

    def __init__(self, source: Source, document: Node, lines: range) -> None:
        own = [f"{line}\n" for line in source.lines[lines.start : lines.stop]]
        self._text = "".join(own)
        self._line_starts = dict(enumerate(accumulate(map(len, own), initial=0), lines.start + 1))
        self._edits: list[tuple[int, int, str]] = []
        scalars = [it for it in walk(document) if isinstance(it, Scalar)]
        self.has_aliases = len(set(map(id, scalars))) < len(scalars)
        self.borrows = any(it.span.line - 1 not in lines for it in scalars)
        """It has an alias of something in another document."""
        masked = list(self._text)
        for scalar in () if self.borrows else scalars:
            start, end = self._bounds(scalar)
            start = self._text.index("\n", start) if self._is_block(scalar) else start
            masked[start:end] = re.sub(".", "x", self._text[start:end])
        # With its values blanked out, each `#` that is left starts a comment.
        self._masked = "".join(masked)

    def edited(self) -> str:
        text = self._text
        cuts = {end for _, end, new in self._edits if not new}
        found = (it for it in _COMMA.finditer(self._masked) if it.end() not in cuts)
        commas = {it.end(): it.start() for it in found}
        for start, end, new in sorted(self._edits, reverse=True):
            # A comma left before a closing bracket would show that something had been there.
            is_last_cut = not new and text.startswith(("]", "}"), end) and start in commas
            text = text[: commas[start] if is_last_cut else start] + new + text[end:]
        return text

    def comments_left(self) -> int:
        found = (it.start() for it in _COMMENT.finditer(self._masked))
        return sum(not any(a <= it < b and not new for a, b, new in self._edits) for it in found)

    def cut(self, parent: Fields | Items, index: int) -> list[str]:
        """Take out a field or an item. Gives the comments above, beside and inside it."""
        start, end = self._extent(parent, index)
        self._edits.append((start, end, ""))
        return _COMMENT.findall(self._masked, start, end)

    def drop(self, parent: Fields, index: int) -> None:
        """Take out a field, and leave its comments where it stood."""
        start, end = self._extent(parent, index)
        margin = " " * (parent.pairs[index][0].span.column - 1)
        kept = "".join(f"{margin}{it}\n" for it in _COMMENT.findall(self._masked, start, end))
        is_whole_lines = self._text[end - 1] == "\n"
        self._edits.append((start, end, kept if is_whole_lines or not kept else kept + margin))

    def set(self, scalar: Scalar, value: str) -> None:
        start, end = self._bounds(scalar)
        written = json.dumps(value, ensure_ascii=False)
        if self._is_block(scalar):
            header, _, body = self._text[start:end].partition("\n")
            margin = re.findall(r"^[ \t]*(?=\S)", body, re.MULTILINE)[0]
            header = " ".join(["|", *_COMMENT.findall(header)])
            written = f"{header}\n{indent(value.strip(), margin)}\n"
        self._edits.append((start, end, written))

    def prepend(self, items: Items, values: list[tuple[list[str], Any]]) -> None:
        """Add to the start of a list. Each value comes with its comments."""
        start = self._bounds(items)[0]
        is_flow = self._text[start] == "["
        margin = " " * (items.span.column - 1 + is_flow)
        form = "{}," if is_flow else "- {}"
        lines = [it for notes, value in values for it in (*notes, form.format(in_braces(value)))]
        new = " " * is_flow + "".join(f"{line}\n{margin}" for line in lines)
        self._edits.append((start + is_flow, start + is_flow, new))

    def _extent(self, parent: Fields | Items, index: int) -> tuple[int, int]:
        parts = parent.pairs if isinstance(parent, Fields) else [(it, it) for it in parent.items]
        bounds = [(self._bounds(first)[0], self._bounds(last)[1]) for first, last in parts]
        start, end = bounds[index]
        floor = bounds[index - 1][1] if index else 0
        if isinstance(parent, Items) and (dash := _DASH_BEFORE.search(self._masked, floor, start)):
            start = dash.start()
        line = self._text.rfind("\n", 0, start) + 1
        rest = _REST_OF_LINE.match(self._masked, end)
        if self._text[line:start].strip() or not rest:
            # It shares a line, so it reaches to what comes next, or to the closing bracket.
            is_last = index + 1 == len(parts)
            return start, max(end, self._bounds(parent)[1] - 1) if is_last else bounds[index + 1][0]
        above = _COMMENTS_ABOVE.search(self._masked, floor, line)
        deeper = re.compile(rf"(?:(?:[ \t]*\n)*[ \t]{{{start - line + 1},}}#.*\n)*")
        below = deeper.match(self._masked, rest.end())
        assert below
        # Comments between two parts go with whichever is cut first.
        taken = [(a, b) for a, b, _ in self._edits]
        first = max([above.start() if above else line, *(b for a, b in taken if a < start)])
        return first, min([below.end(), *(a for a, _ in taken if a > start)])

    def _bounds(self, node: Node) -> tuple[int, int]:
        span, starts = node.span, self._line_starts
        end = starts.get(span.end_line, len(self._text)) + span.end_column - 1
        return starts[span.line] + span.column - 1, min(end, len(self._text))

    def _is_block(self, scalar: Scalar) -> bool:
        return self._text.startswith(("|", ">"), self._bounds(scalar)[0])


def walk(node: Node) -> Iterator[Node]:
    yield node
    if isinstance(node, Items):
        yield from (it for item in node.items for it in walk(item))
    elif isinstance(node, Fields):
        yield from (it for pair in node.pairs for part in pair for it in walk(part))


def plain(node: Node) -> Any:
    """As lists, dictionaries and text."""
    if isinstance(node, Items):
        return list(map(plain, node.items))
    if isinstance(node, Fields):
        return {name.text: plain(value) for name, value in node.pairs}
    return None if node.empty else {"true": True, "false": False}.get(node.text, node.text)


def in_braces(fields: dict[str, Any]) -> str:
    pairs = (f"{name}: {json.dumps(it, ensure_ascii=False)}" for name, it in fields.items())
    return f"{{{', '.join(pairs)}}}"
