"""Where a text's code, headings, definitions and other blocks lie, from one parse of it."""

from __future__ import annotations

import re
from bisect import bisect_right
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import accumulate
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

# Obsidian's plugins show Markdown inside fences of their own, so any other fence may hold prose.
_CODE = {
    *("", "text", "txt", "plain", "md", "markdown", "yaml", "yml", "json", "toml", "ini", "xml"),
    *("html", "css", "js", "javascript", "ts", "python", "py", "sh", "bash", "shell", "console"),
    *("bat", "cmd", "powershell", "sql", "c", "cpp", "lua", "diff", "dataview", "dataviewjs"),
}
# A span as people type one on purpose: it stands apart from words, and is tight round its code.
_CODE_SPAN = re.compile(r"(?<![`\\\w])(?:`(?!\s)[^`\n]+(?<!\s)`|``(?:[^`\n]|`(?!`))+``)(?![`\w])")
_BLOCKS_WITH_AN_END = ("blockquote_open", "list_item_open", "fence")
_FENCE_MARK = re.compile("[`~]{3,}")
_DEEPEST_FENCE = 12


class Fence(NamedTuple):
    start: int
    end: int
    language: str
    is_code: bool


class Heading(NamedTuple):
    start: int
    level: int
    words: str


class Definition(NamedTuple):
    """A footnote, whose label starts with `^`, or the address of a link."""

    start: int
    end: int
    label: str


@dataclass
class Blocks:
    """Lines are counted from 0, and a block's end is the line after its last."""

    ends: dict[int, int] = field(default_factory=dict)
    """For each line that starts a quotation, an item, a fence or the like, where that ends."""
    fences: list[Fence] = field(default_factory=list)
    headings: list[Heading] = field(default_factory=list)
    definitions: list[Definition] = field(default_factory=list)
    fences_pair_up: bool = True
    """False if one is never closed or has another inside. Then none is listed or heeded."""


class Outline:
    """A text, which is parsed only if its blocks are asked for."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.lines = text.split("\n")

    @cached_property
    def blocks(self) -> Blocks:
        found = Blocks()
        _add_blocks(found, self.text, first_line=0, depth=0)
        if not found.fences_pair_up:
            found = Blocks(fences_pair_up=False)
            _add_blocks(found, _FENCE_MARK.sub("", self.text), first_line=0, depth=0)
        return found

    @cached_property
    def fences(self) -> list[Fence]:
        """The fences whose extent is certain."""
        return self.blocks.fences if _FENCE_MARK.search(self.text) else []

    @cached_property
    def fence_at(self) -> dict[int, Fence]:
        """The innermost fence that each line is part of."""
        return {line: fence for fence in self.fences for line in range(fence.start, fence.end)}

    @cached_property
    def prose(self) -> str:
        """The text, with spaces in place of whatever is certainly code."""
        lines = list(map(_without_code_spans, self.lines))
        for start, end, _, is_code in self.fences:
            if is_code:
                lines[start:end] = [" " * len(line) for line in lines[start:end]]
        return "\n".join(lines)

    @cached_property
    def line_starts(self) -> list[int]:
        return list(accumulate((len(line) + 1 for line in self.lines), initial=0))

    def line_at(self, offset: int) -> int:
        return bisect_right(self.line_starts, offset) - 1


def _without_code_spans(line: str) -> str:
    """A stray backtick could pair with any other, so a line that has one has no certain code."""
    if "`" not in line:
        return line
    prose = _CODE_SPAN.sub(lambda span: " " * len(span[0]), line)
    return line if "`" in prose else prose


def _add_blocks(found: Blocks, text: str, first_line: int, depth: int) -> None:
    tokens, lines = _parser().parse(text), text.split("\n")
    for at, token in enumerate(tokens):
        if not token.map:
            continue
        start, end = (first_line + line for line in token.map)
        if token.type in _BLOCKS_WITH_AN_END:
            # An item of a list takes in the blank lines below it.
            while end > start + 1 and not lines[end - first_line - 1].strip():
                end -= 1
            found.ends[start] = max(end, found.ends.get(start, 0))
        if token.type == "heading_open":
            found.headings.append(Heading(start, int(token.tag[1]), tokens[at + 1].content))
        elif token.type == "footnote_reference_open":
            found.definitions.append(Definition(start, end, f"^{token.meta['label']}"))
        elif token.type == "definition":
            found.definitions.append(Definition(start, end, token.meta["label"]))
        elif token.type == "fence":
            _add_fence(found, token, start, end, depth)


def _add_fence(found: Blocks, token: Token, start: int, end: int, depth: int) -> None:
    language = next(iter(token.info.lower().split()), "")
    inside = token.content.split("\n")[:-1]
    is_closed = len(inside) == end - start - 2
    opens_another = any(line.lstrip(" \t>").startswith(token.markup) for line in inside)
    # With a blank line above it, the last line may be the start of another that was left open.
    is_code = language in _CODE and bool("".join(inside[-1:]).strip())
    found.fences.append(Fence(start, end, language, is_code))
    if not is_closed or opens_another or depth >= _DEEPEST_FENCE:
        found.fences_pair_up = False
    elif not is_code:
        _add_blocks(found, token.content, start + 1, depth + 1)


@cache
def _parser() -> MarkdownIt:
    # Imported late: the parser is slow to load, and most text has nothing to hide.
    from markdown_it import MarkdownIt
    from mdit_py_plugins.footnote import footnote_plugin

    parser = MarkdownIt("commonmark", {"html": False, "inline_definitions": True})
    parser.use(footnote_plugin, inline=False, move_to_end=False)
    # Without indented code, an indented heading or footnote is still seen for what it is.
    return parser.disable(["inline", "text_join", "code"])
