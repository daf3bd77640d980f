"""Sharing out pasted lines among the names above them. `doubts.py` says where that may be wrong."""

import re
from collections.abc import Iterable
from dataclasses import replace

from qmr_build.importer.unclear import quoted
from qmr_build.systems.qmr.importer.blocks import LISTS, Block, Field
from qmr_build.systems.qmr.importer.cursor import Cursor
from qmr_build.systems.qmr.importer.headings import is_section, is_title, may_be_name
from qmr_build.systems.qmr.importer.openings import named_block, unlabelled_list
from qmr_build.systems.qmr.importer.pieces import BLANK, STRENGTHS, Label, Piece
from qmr_build.systems.qmr.importer.qualities import (
    NUMBERED,
    first_item,
    has_rank,
    read_quality,
    read_rank,
)
from qmr_build.systems.qmr.importer.wrapping import Join, has_quality, join_of, joined


def blocks(pieces: Iterable[Piece]) -> list[Block]:
    """Makes a block for each line that may be a name, after a nameless one for what comes first."""
    cursor = Cursor(list(pieces))
    reader = _Reader(cursor)
    for piece in cursor:
        reader.take(piece)
    return reader.found


class _Reader:
    def __init__(self, cursor: Cursor) -> None:
        self.cursor = cursor
        self.found = [Block(1)]
        self.open: Field | None = None
        """The field that the next line may carry on."""
        self.cut_short: Field | None = None
        """A list that a stray line ended, and that may go on below it."""

    @property
    def block(self) -> Block:
        return self.found[-1]

    def take(self, piece: Piece) -> None:
        is_value = (
            self.open and not self.open.text and self.open.label.field in ("level", "fortune")
        )
        if piece.is_blank or (piece.is_page_number and not is_value) or self._is_book_title(piece):
            self.block.page_numbers += [piece] if piece.text else []
            self.cursor.gap.append(piece)
            return
        if piece.label:
            self._take_label(piece, piece.label)
        elif not (self.open and self._carry_on(self.open, piece)):
            self._take_text(piece)
        if piece.in_columns:
            self.block.suspect(piece.line, "two columns seem to share this line. Paste each alone")
        self.cursor.last, self.cursor.gap = piece, []

    def _is_book_title(self, piece: Piece) -> bool:
        """Whether it is a running head: a title by a page number, which repeats or cuts a block."""
        cursor = self.cursor
        if piece not in cursor.by_numbers or not is_title(piece.text) or read_quality(piece.text):
            return False
        if cursor.repeats[piece.text] > 1:
            return True
        if not self.block.has(*LISTS):
            return False
        below = cursor.below
        if not below.label and has_rank(below.text):
            self._suspect_stray(piece)
            return True
        if self._is_next_name(piece) or (below in cursor.by_numbers and is_title(below.text)):
            return False
        listed = self.open if self.open and self.open.label.field in LISTS else None
        if listed and join_of(listed.text, piece) is not Join.NONE:
            self._suspect_stray(piece)
        return True

    def _is_next_name(self, piece: Piece) -> bool:
        is_likely = not piece.bullet and may_be_name(piece.text)
        return is_likely and self.cursor.starts_a_block_after(self.block)

    def _take_label(self, piece: Piece, label: Label) -> None:
        if label.field == "name":
            name = piece.text.strip(" ,;.")
            if self.block.name != name or self.block.fields:
                self.found.append(Block(piece.line))
            self.block.name, self.block.is_sure = name, True
        elif self.block.name and self.block.line == piece.line and not self.block.is_sentence:
            self.block.is_sure = True
        if label.field == "description":
            self.block.prose += [BLANK, piece]
        elif label.field == "notes":
            text = piece.text if _is_plain_note(label) else f"{label.words}: {piece.text}".strip()
            self.block.loose += [BLANK, replace(piece, text=text)]
        self.open, self.cut_short = Field(label, piece.line, piece.text), None
        self.block.fields.append(self.open)

    def _carry_on(self, field: Field, piece: Piece) -> bool:
        name, gap = field.label.field, self.cursor.gap
        if name in LISTS:
            return self._carry_on_list(field, piece)
        if name in ("description", "notes"):
            # Ranks under a label such as Stunts or Gear are not the creature's own.
            is_aside = name == "notes" and not _is_plain_note(field.label) and not gap
            if is_aside and NUMBERED.search(piece.text):
                self.block.loose.append(piece)
                return True
            return False
        is_wrapped = name in ("virtue", "vice", "race") and not gap and not piece.bullet
        is_wrapped = is_wrapped and len(piece.text.split()) <= 3 and not self._is_next_name(piece)
        if field.text and not is_wrapped:
            return False
        field.text = f"{field.text} {piece.text}".strip()
        if name == "name":
            self.block.name = field.text
        return True

    def _carry_on_list(self, field: Field, piece: Piece) -> bool:
        cursor, join = self.cursor, join_of(field.text, piece)
        if join is Join.NONE and not cursor.gap and read_rank(first_item(cursor.below.text)):
            join = Join.ITEM
        if join is Join.NONE:
            is_note = piece.bullet and re.search("[.:]| [-–—] ", piece.text)
            if cursor.is_adjoining and not (is_note or field.text.endswith(".")):
                self.cut_short = field
            return False
        is_apart = join is Join.PERHAPS or (join is Join.ITEM and cursor.gap)
        if is_apart and self._is_next_name(piece):
            return False
        if join is Join.PERHAPS:
            if not cursor.is_adjoining:
                return False
            if is_section(piece.text) or not cursor.ends_a_wrapped_line(self.block):
                self._suspect_stray(piece)
                return False
            self.block.guesses.append(piece)
        # A line with no rank, in the middle of a list, may have strayed there.
        is_long = len(piece.text.split()) > 4 and not re.search("[(),]", piece.text)
        is_next = join is Join.ITEM and field.text and not piece.text.startswith("plus ")
        if (cursor.is_after_page or is_long or is_next) and not (
            piece.bullet or has_quality(piece)
        ):
            self._suspect_stray(piece)
        field.text = joined(field.text, piece.text, join)
        return True

    def _suspect_stray(self, piece: Piece) -> None:
        self.block.suspect(
            piece.line,
            f"{quoted(piece.text)} may be part of a Quality, or a stray line. "
            "Join it to the line above, or delete it",
        )

    def _take_text(self, piece: Piece) -> None:
        cursor, was_open = self.cursor, self.open
        if was_open and was_open.label.field != "description":
            self.open = None
        if not cursor.is_adjoining:
            self.cut_short = None
        elif self.cut_short and was_open is not self.cut_short:
            may_go_on = join_of(self.cut_short.text, piece) is not Join.NONE
            if may_go_on and not self._is_next_name(piece):
                self._suspect_stray(cursor.last)
        start = unlabelled_list(cursor, self.block, piece)
        lead = replace(piece, text=piece.text[:start].strip())
        ends_field = was_open is not self.open
        if new := named_block(cursor, self.block, lead, ends_field, has_list=start is not None):
            self.found.append(new)
            self.open = self.cut_short = None
        elif lead.text:
            self._take_prose(lead)
        if start is not None:
            self.open = Field(STRENGTHS, piece.line, piece.text[start:], is_labelled=False)
            self.block.fields.append(self.open)

    def _take_prose(self, piece: Piece) -> None:
        block, cursor, text = self.block, self.cursor, piece.text
        first = read_quality(first_item(text))
        is_item = first and (piece.bullet or NUMBERED.match(text)) and "." not in text
        is_sentence = text.endswith(".") and not first and "," not in text
        if block.has(*LISTS) and (
            is_item or (self.cut_short and has_rank(text) and not is_sentence)
        ):
            why = f"{quoted(text)} is cut off from the list above. Join them, or delete it"
            block.suspect(piece.line, why)
        is_introduction = block.name and all(it.label.field == "name" for it in block.fields)
        into = block.prose if self.open or is_introduction else block.loose
        is_broken = cursor.is_after_page and not cursor.last.text.endswith(".")
        follows = into and into[-1].line == cursor.last.line and (is_broken or not cursor.gap)
        into += [piece] if follows else [BLANK, piece]


def _is_plain_note(label: Label) -> bool:
    return label.words.lower().startswith(("note", "stat"))
