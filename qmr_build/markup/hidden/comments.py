"""Finds `%%comments%%` and `<!-- comments -->`, which no reader sees."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from qmr_build.markup.marks import is_for_gm
from qmr_build.markup.outline import Outline

Extent = tuple[int, int]
"""The offsets at which a comment starts and ends."""

# A phone's keyboard turns two hyphens into a dash.
_HTML_START = re.compile(r"<![-–—]+")
_HTML_COMMENT = re.compile(rf"{_HTML_START.pattern}(?P<inside>.*?)(?P<end>(?:--|[–—])>|\Z)", re.S)
_MARK = re.compile(r"%{2,}")
_MERMAID_COMMENT = re.compile(r"%%.*")
# A mark that stands as the start of a comment does, though it is in the place of an end.
_STARTS_ONE = re.compile(r"(?<=\s)%%[\w*\[!]|(?<=\n)%%[ \t]+[\w*\[!]")
# Any other mark may be the end of a comment whose start was forgotten.
_MAY_START_ONE = re.compile(r"^%%|(?<=\s)%%+[ \t]*+\S", re.MULTILINE)
_STARTS_OR_ENDS = re.compile(r"\b(?:starts?|begins?|ends?|of|below)\b")
_GONE = "\0"


class Doubt(NamedTuple):
    """A comment whose extent is not plain."""

    line: int
    """Counted from 0."""
    message: str
    hint: str
    stops: bool
    """False if all that may be meant is hidden anyway, so that the build can go on."""


def comments_in(outline: Outline) -> tuple[list[Extent], Doubt | None]:
    """The comments outside code, in order. Two that overlap are given as one."""
    if "%%" not in outline.text and "<!" not in outline.text:
        return [], None
    prose, diagrams = _diagram_comments(outline)
    obsidians, doubt = _percent_comments(prose, outline)
    htmls, html_doubt = _html_comments(prose, outline)
    merged: list[Extent] = []
    for start, end in sorted([*diagrams, *obsidians, *htmls]):
        if merged and start < merged[-1][1]:
            start, end = merged[-1][0], max(end, merged.pop()[1])
        merged.append((start, end))
    return merged, max(filter(None, (doubt, html_doubt)), key=lambda it: it.stops, default=None)


def fenced_off(outline: Outline, comments: list[Extent]) -> Iterator[tuple[int, int | None]]:
    """The lines from a comment such as `%% GM start %%` to one such as `%% GM end %%`.

    A comment that only says `secret` may have no partner, and then its end is None.
    """
    first, needs_end = None, False
    for start, end in comments:
        words = outline.text[start:end].lower()
        if len(words) > 50 or not is_for_gm(_STARTS_OR_ENDS.sub("", words)):
            continue
        if "end" in words or "/" in words:
            yield 0 if first is None else first, outline.line_at(end) + 1
            first = None
        elif first is None:
            first, needs_end = outline.line_at(start), bool(_STARTS_OR_ENDS.search(words))
    if first is not None:
        yield first, len(outline.lines) if needs_end else None


def without(text: str, comments: list[Extent]) -> tuple[str, list[int]]:
    """The text without its comments, and the line that each of its lines started on.

    A line that was all comment goes too, so that a list or a table carries on past it.
    """
    edges = [0, *(edge for comment in comments for edge in comment), len(text)]
    pieces = (text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
    lengths = (text.count("\n", start, end) for start, end in comments)
    kept, origins, number = [], [], 0
    for line in _GONE.join(it.replace(_GONE, "\ufffd") for it in pieces).split("\n"):
        if _GONE not in line or line.strip(f" \t>{_GONE}"):
            kept.append(line.replace(_GONE, ""))
            origins.append(number)
        number += 1 + sum(next(lengths) for _ in range(line.count(_GONE)))
    return "\n".join(kept), origins or [0]


def _diagram_comments(outline: Outline) -> tuple[str, list[Extent]]:
    """In Mermaid a comment ends with its line. Gives the prose without those, and their places."""
    prose, starts = outline.prose, outline.line_starts
    found = [
        comment.span()
        for fence in outline.fences
        if fence.language == "mermaid"
        for comment in _MERMAID_COMMENT.finditer(prose, starts[fence.start], starts[fence.end])
    ]
    letters = list(prose) if found else []
    for start, end in found:
        letters[start:end] = " " * (end - start)
    return "".join(letters) or prose, found


def _percent_comments(prose: str, outline: Outline) -> tuple[list[Extent], Doubt | None]:
    marks: list[Extent] = []
    for run in _MARK.finditer(prose):
        start, end = run.span()
        # Four in a row end one comment and start the next.
        marks += [(start, end)] if end - start < 4 else [(start, start + 2), (start + 2, end)]
    pairs = list(zip(marks[::2], marks[1::2], strict=False))
    misplaced = [close for _, close in pairs if _STARTS_ONE.match(outline.text, close[0])]
    # A comment that follows a word with no space is a short one.
    misplaced += [
        opening
        for opening, close in pairs
        if outline.text[opening[0] - 1 : opening[0]].isalnum()
        and "\n\n" in outline.text[opening[0] : close[0]]
    ]
    if not misplaced and not len(marks) % 2:
        return [(opening[0], close[1]) for opening, close in pairs], None
    first, culprit = marks[0][0], [*misplaced, marks[-1]][0][0]
    if not misplaced and all(_MAY_START_ONE.match(outline.text, it[0]) for it in marks[::2]):
        # Any of them may be the one that was left open, so all from the first is hidden.
        doubt = _never_closed(outline.line_at(culprit), "%%")
    else:
        message = "these `%%` marks do not pair up, so there is no telling what is a comment"
        hint = (
            "put `%%` at both ends of each comment, and backticks round any that is meant as text"
        )
        doubt = Doubt(outline.line_at(culprit), message, hint, stops=True)
    return [(first, len(prose))], doubt


def _html_comments(prose: str, outline: Outline) -> tuple[list[Extent], Doubt | None]:
    found: list[Extent] = []
    for comment in _HTML_COMMENT.finditer(prose):
        line, to_the_end = outline.line_at(comment.start()), (comment.start(), len(prose))
        if not comment["end"]:
            return [*found, to_the_end], _never_closed(line, "-->")
        if _HTML_START.search(comment["inside"]):
            message = "another comment starts inside this one, so there is no telling where it ends"
            return [*found, to_the_end], Doubt(line, message, "end it with `-->`", stops=True)
        found.append(comment.span())
    return found, None


def _never_closed(line: int, end: str) -> Doubt:
    message = "this comment is never closed, so it hides all that follows"
    return Doubt(line, message, f"end it with `{end}`", stops=False)
