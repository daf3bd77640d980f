"""A file's text, and places in it."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple


@dataclass(frozen=True, eq=False)
class Source:
    path: Path
    name: str
    """The path as messages show it."""
    text: str = ""
    whole: "Source | None" = None
    """All of the file, if this is only its front matter."""

    @cached_property
    def lines(self) -> list[str]:
        return re.split(r"\r\n|\r|\n", self.text)

    def line(self, number: int) -> str:
        return self.lines[number - 1] if 0 < number <= len(self.lines) else ""

    def whole_line(self, number: int = 1) -> "Span":
        text = self.line(number)
        return Span(self, number, len(text) - len(text.lstrip()) + 1, number, len(text) + 1)

    def at_offset(self, offset: int) -> "Span":
        before = re.split(r"\r\n|\r|\n", self.text[:offset])
        line, column = len(before), len(before[-1]) + 1
        return Span(self, line, column, line, column + 1)


class Span(NamedTuple):
    """Lines and columns count from 1. The end column is just past the last character."""

    source: Source
    line: int
    column: int
    end_line: int
    end_column: int

    def narrowed(self, text: str) -> "Span":
        """Where `text` first stands in this span, or else the span itself."""
        for number in range(self.line, self.end_line + 1):
            start = self.column - 1 if number == self.line else 0
            found = self.source.line(number).find(text, start)
            if found >= 0:
                return Span(self.source, number, found + 1, number, found + 1 + len(text))
        return self

    @property
    def text(self) -> str:
        """What the span covers of its first line."""
        end = self.end_column - 1 if self.end_line == self.line else None
        return self.source.line(self.line)[self.column - 1 : end]
