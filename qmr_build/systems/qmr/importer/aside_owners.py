"""Works out where the GM's notes end, and which block each note or mark belongs to.

Where that is in doubt, more is hidden, or the block is refused.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from qmr_build.importer.asides import Aside
from qmr_build.markup.marks import mentions_gm
from qmr_build.systems.qmr.importer.asides import take_asides, without_enclosed
from qmr_build.systems.qmr.importer.blocks import LISTS, Block
from qmr_build.systems.qmr.importer.headings import is_section, is_title
from qmr_build.systems.qmr.importer.pieces import BOLD, PATTERN, Piece, pieces
from qmr_build.systems.qmr.importer.qualities import read_quality
from qmr_build.systems.qmr.importer.reader import blocks


def blocks_with_asides(lines: Sequence[str]) -> list[Block]:
    """Reads the blocks without the GM's text, and then gives each block its share of that."""
    kept, asides = take_asides(lines)
    found = blocks(pieces(kept))
    # Notes at the end of a block run on over the next one's name, which is then given back.
    names = set(_swallowed_names(found, asides, without_enclosed(lines)[0]))
    while names:
        kept, fewer = take_asides(lines, names)
        again = blocks(pieces(kept))
        # A line that turns out to name no stat block was part of the notes after all.
        if not (wrong := names - {block.line for block in again if block.has(*LISTS)}):
            found, asides = again, fewer
            break
        names -= wrong
    sections = _Sections(found)
    starts = [block.line for block in found]
    for block in found:
        if block.line in names and _continues_the_notes(block, lines):
            block.asides.append(Aside(block.line, hides=True))
    for aside in [*asides, *_secret_titles(found)]:
        at = bisect_right(starts, aside.line) - 1
        found[at].asides.append(replace(aside, hides=False))
        if aside.doubt:
            found[at].suspect(aside.line, aside.doubt)
        for block in _hidden_by(aside, sections, at, lines):
            block.asides.append(Aside(aside.line, hides=True))
    for above, block in pairwise(found):
        block.follows_a_secret = above.is_secret
    return found


def _continues_the_notes(block: Block, lines: Sequence[str]) -> bool:
    """Whether a block that starts among the GM's notes may be part of them, as a true form is."""
    is_heading = 0 < block.level < BOLD
    return bool(lines[block.line - 2].strip()) and not is_heading


def _swallowed_names(found: list[Block], asides: list[Aside], lines: list[str]) -> Iterator[int]:
    """Yields the line of each name that is among the notes above a list which has no owner."""
    taken = {number for aside in asides for number in aside.lines}
    for block in found if taken else ():
        start, rows = block.line, set[int]()
        for it in (it for it in block.fields if it.label.field in LISTS):
            if it.label.row in rows or not (block.name or rows):
                rows.clear()
                yield from _only_name([n for n in range(start, it.line) if n in taken], lines)
            start = it.line
            rows.add(it.label.row)


def _only_name(numbers: list[int], lines: list[str]) -> list[int]:
    """Picks the one line of these that stands out most as a name. If several do, none is picked."""
    candidates: list[Piece] = []
    for number in numbers:
        (whole,), _ = take_asides([lines[number - 1]])
        piece = replace(next(pieces([whole])), line=number)
        is_plain = not (piece.label or piece.bullet or read_quality(piece.text))
        is_labelled = piece.label and piece.label.field == "name"
        above = next(filter(str.strip, reversed(lines[max(0, number - 4) : number - 1])), "")
        is_first_note = not (piece.level or piece.label) or above is lines[number - 2]
        is_first_note = is_first_note and above.rstrip("*_ ").endswith(":")
        is_named = is_plain and is_title(piece.text) and not is_section(piece.text)
        if (is_labelled or is_named) and not is_first_note:
            candidates.append(piece)
    last_blank = max((it for it in numbers if not lines[it - 1].strip()), default=0)
    for best in (
        [it for it in candidates if it.label],
        [it for it in candidates if it.level],
        [it for it in candidates if not lines[it.line - 2].strip()],
        [it for it in candidates if it.line > last_blank],
    ):
        if best:
            return [best[0].line] if len(best) == 1 else []
    return []


def _secret_titles(found: list[Block]) -> Iterator[Aside]:
    """Yields a mark for each title, such as `Secret motive`, that may be no creature's name."""
    for above, block in pairwise(found):
        is_inside = above.awaits_qualities and not is_section(above.name)
        if mentions_gm(block.name) and not block.is_sure and (is_inside or not block.has(*LISTS)):
            yield Aside(block.line, hides=True)


class _Sections:
    """Finds the blocks under a heading. Each is given once, however many marks stand above it."""

    def __init__(self, found: list[Block]) -> None:
        self.found = found
        self._given: set[tuple[int, int]] = set()

    def under(self, level: int, at: int) -> Iterator[Block]:
        """Yields those after `found[at]`, up to a heading of this level or higher. 0 has no end."""
        for index in range(at + 1, len(self.found)):
            if 0 < self.found[index].level <= level or (index, level) in self._given:
                return
            self._given.add((index, level))
            yield self.found[index]


def _hidden_by(aside: Aside, sections: _Sections, at: int, lines: Sequence[str]) -> Iterator[Block]:
    """Yields the blocks that a mark makes secret. It stands in or after the block numbered `at`."""
    block, *later = sections.found[at : at + 2]
    if 0 < aside.level < BOLD and later and later[0].level > aside.level:
        yield from sections.under(aside.level, at)
    if not aside.hides:
        return
    if not block.has(*LISTS):
        yield block
        yield from sections.under(block.level, at)
    elif any(it.line >= aside.line for it in block.fields) or not later:
        yield block
    else:
        # Between two blocks, it is one's alone only if a blank line parts it from the other.
        blank_above, blank_below = (
            not lines[it].strip() for it in (aside.line - 2, aside.last_line)
        )
        if blank_below or not blank_above:
            yield block
        if aside.level or PATTERN["gm_only"].fullmatch(lines[aside.line - 1].strip()):
            yield from (*later, *sections.under(aside.level, at))
        elif blank_above or not blank_below:
            yield later[0]
