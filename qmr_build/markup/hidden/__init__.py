"""Decides which parts of a Markdown text the players may read.

Every text goes through `divide`, whether it is a note or one field of an entry. Where a text can be
read in two ways, it takes the way that hides more, or reports that it cannot tell.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from qmr_build.markup.hidden.comments import Doubt, Extent, comments_in, fenced_off, without
from qmr_build.markup.hidden.definitions import share_definitions
from qmr_build.markup.hidden.gms_parts import gms_parts, next_heading
from qmr_build.markup.hidden.marks_in_text import marks_in
from qmr_build.markup.marks import Mark, may_have_mark
from qmr_build.markup.outline import Outline

# Every way to hide something has one of these in it, or else one of the words of `marks.py`.
_SIGN = re.compile(r"%%|<|\[!|\]:|\|\|")
_ROW_OR_ITEM = re.compile(r"[ \t>]*(?:\||[*+-] |\d+[.)] )")
_LIST_MARKS_BEFORE_QUOTE = re.compile(r"^[ \t*+\d.)-]+(?=>)")


class Divided(NamedTuple):
    public: str
    uncommented: str
    """All of the text but its comments, for a reader who may see the GM's parts where they are."""
    for_gm: str = ""
    """The GM's callouts and sections, with their footnotes."""
    remarks: tuple[str, ...] = ()
    """What no edition shows: comments, and footnotes and link definitions that nothing uses."""
    hidden_lines: frozenset[int] = frozenset()
    """The lines, counted from 0, that have any part of those two."""
    mark: Mark = Mark.NONE
    """What the text says of its whole note or entry, as `#secret` does."""
    doubt: Doubt | None = None


def may_hide(text: str) -> bool:
    """A quick test that spares most text the parser. If it is false, all of the text is public."""
    return may_have_mark(text) or bool(_SIGN.search(text))


def divide(text: str) -> Divided:
    """Splits text whose lines end in `\\n` into what is public, for the GM, and for nobody."""
    return _divided(text) if may_hide(text) else Divided(text, text)


@lru_cache(maxsize=256)
def _divided(text: str) -> Divided:
    written = Outline(text)
    mark = Mark.NONE
    for _, _, said in marks_in(written):
        mark |= said
    comments, doubt = comments_in(written)
    bare, origins = without(text, comments)
    outline = Outline(bare) if comments else written
    gms = gms_parts(outline, _between_comments(written, comments, outline, origins))
    definitions = share_definitions(outline, gms, has_comments=bool(comments))
    cut = gms.lines | definitions.not_public
    if not comments and not cut:
        return Divided(text, text, mark=mark, doubt=doubt)

    lines = outline.lines
    rests = {n: it for n, it in gms.public_rest.items() if n not in definitions.not_public}
    public = "\n".join(
        rests.get(number, "") if number in cut else line
        for number, line in enumerate(lines)
        if number not in cut or number in rests or _needs_gap(lines, number, cut)
    )
    hidden = {origins[number] for number in cut}
    for start, end in comments:
        hidden.update(range(written.line_at(start), written.line_at(end) + 1))
    if doubt and doubt.stops:
        hidden.update(range(len(written.lines)))
    return Divided(
        public.strip("\n").rstrip(),
        bare.strip("\n").rstrip() if comments else text,
        "\n\n".join([*_passages(lines, gms.lines), *definitions.for_gm]),
        (*definitions.unused, *(text[start:end] for start, end in comments)),
        frozenset(hidden),
        mark,
        doubt,
    )


def _between_comments(
    written: Outline, comments: list[Extent], bare: Outline, origins: list[int]
) -> Iterator[int]:
    """The lines of the text without its comments that those comments had marked for the GM."""
    for first, end in fenced_off(written, comments):
        start = bisect_left(origins, first)
        stop = next_heading(bare, start) if end is None else bisect_left(origins, end)
        yield from range(start, stop)


def _needs_gap(lines: list[str], number: int, cut: set[int]) -> bool:
    """Whether a blank line stands in for a part, so that what is above does not run into what is
    below. A table or a list carries on past a row or an item."""
    return number - 1 not in cut and not _ROW_OR_ITEM.match(lines[number])


def _passages(lines: list[str], numbers: set[int]) -> list[str]:
    """Each run of these lines, moved to the margin so that it can stand alone."""
    runs: list[list[str]] = []
    margin = ""
    for number in sorted(numbers):
        line = lines[number]
        if number - 1 not in numbers:
            runs.append([])
            margin = line[: len(line) - len(line.lstrip())]
        runs[-1].append(_LIST_MARKS_BEFORE_QUOTE.sub("", line.removeprefix(margin)))
    return ["\n".join(run).rstrip() for run in runs]
