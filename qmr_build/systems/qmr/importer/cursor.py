"""A place in pasted text, and what the lines around it show."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from qmr_build.systems.qmr.importer.blocks import Block
from qmr_build.systems.qmr.importer.headings import is_title, may_be_name
from qmr_build.systems.qmr.importer.pieces import BLANK, STRENGTHS, Piece
from qmr_build.systems.qmr.importer.qualities import NUMBERED, has_rank, read_quality
from qmr_build.systems.qmr.importer.wrapping import is_unfinished

_REACH = 80
"""How many pieces to look at, each way."""
_WIDEST_COLUMN = 120
_CLOSING = ("weaknesses", "props", "fortune", "favour")


class Cursor:
    def __init__(self, pieces: list[Piece]) -> None:
        self._pieces, self._at = pieces, 0
        self.last = BLANK
        """The last piece that belonged to a block."""
        self.gap: list[Piece] = []
        """The blank lines, page numbers and running heads since then."""
        self.by_numbers = {
            piece
            for pair in pairwise(it for it in pieces if not it.is_blank)
            if any(it.is_page_number for it in pair)
            for piece in pair
            if not (piece.label or piece.level or piece.bullet)
        }
        """The plain lines that are next to a page number."""
        self.repeats = Counter(it.text for it in self.by_numbers)

    def __iter__(self) -> Iterator[Piece]:
        for at, piece in enumerate(self._pieces):
            self._at = at
            yield piece

    @property
    def is_after_blank(self) -> bool:
        return self.last is BLANK or any(it.is_blank for it in self.gap)

    @property
    def is_after_page(self) -> bool:
        return any(it.text for it in self.gap)

    @property
    def is_adjoining(self) -> bool:
        """Whether this piece is straight under the last line, or over the page from it."""
        return self.is_after_page or not self.gap

    @property
    def ahead(self) -> list[Piece]:
        return self._pieces[self._at + 1 : self._at + _REACH]

    @property
    def below(self) -> Piece:
        return next((it for it in self.ahead if not (it.is_blank or it.is_page_number)), BLANK)

    def ends_a_wrapped_line(self, block: Block) -> bool:
        """Whether the line above had no room for this one's first word, and no text is its own."""
        piece, above, below = self._pieces[self._at], self.last, self.below
        is_followed = below.line == piece.line + 1 and not (below.label or below.bullet)
        if piece in self.by_numbers or (
            is_followed and not (has_rank(below.text) or may_be_name(below.text))
        ):
            return False
        behind = self._pieces[max(0, self._at - _REACH) : self._at]
        others = [it for it in behind if block.line <= it.line < above.line]
        widest = max(it.width for it in (*others, piece))
        first, *more = re.sub(r"\(.*", "", piece.text).split()
        is_full = widest <= above.width + len(first) and above.width <= _WIDEST_COLUMN
        if more:
            # One long line does not show how wide a column is. Two of a length do.
            return is_full and widest + 15 > above.width
        return is_full or any(is_unfinished(it.text) for it in others)

    def starts_a_block_after(self, block: Block) -> bool:
        """Whether the next list cannot be that block's, and no likelier name comes before it."""
        for piece in self.ahead:
            label = piece.label
            if label and label.field not in ("notes", "description"):
                is_extra = label.field == "strengths" and label.row != STRENGTHS.row
                is_opening = label.field not in _CLOSING and not is_extra
                is_late = is_opening and block.has("weaknesses") and bool(self.gap)
                return label.field != "name" and (block.has_label(label) or is_late)
            if not label and NUMBERED.search(piece.text):
                return bool(self.gap) or piece.line > self.last.line + 2
            if not (label or piece.bullet) and may_be_name(piece.text):
                return False
        return False

    def has_strengths_below(self) -> bool:
        """Whether a label for Strengths comes below, before any other name does."""
        for piece in self.ahead:
            if piece.label and piece.label.field != "description":
                return piece.label.row == STRENGTHS.row
            if is_title(piece.text) and not piece.bullet and not read_quality(piece.text):
                break
        return False
