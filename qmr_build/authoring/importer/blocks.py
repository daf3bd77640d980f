"""Sharing out pasted lines among the names above them. `doubts.py` says where that may be wrong."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import pairwise

from qmr_build.authoring.importer.headings import is_section, is_title, run_in
from qmr_build.authoring.importer.pieces import PATTERN, STRENGTHS, Label, Piece
from qmr_build.authoring.importer.qualities import (
    NUMBERED,
    has_rank,
    items,
    read_quality,
    read_rank,
)
from qmr_build.authoring.importer.unclear import quoted
from qmr_build.authoring.importer.wrapping import Join, is_unfinished, join_of, joined

LISTS = ("strengths", "weaknesses", "props")

_BLANK = Piece(0, "")
_LOOK_AHEAD = 80


@dataclass
class Field:
    label: Label
    line: int
    text: str
    """In a list, a line break comes only between Qualities."""
    is_labelled: bool = True


@dataclass
class Block:
    line: int
    name: str = ""
    level: int = 0
    is_sure: bool = False
    """Its name is labelled, or shares a line with its first label."""
    is_sentence: bool = False
    """Its name may be only a short sentence."""
    fields: list[Field] = field(default_factory=list)
    prose: list[Piece] = field(default_factory=list)
    loose: list[Piece] = field(default_factory=list)
    page_numbers: list[Piece] = field(default_factory=list)
    guesses: list[Piece] = field(default_factory=list)
    """Lines of a few words that were taken for the end of a wrapped Quality."""
    doubt: tuple[int, str] | None = None

    def has(self, *names: str) -> bool:
        return any(it.label.field in names for it in self.fields)

    def has_label(self, label: Label) -> bool:
        return any(it.label.row == label.row for it in self.fields)

    def suspect(self, line: int, why: str) -> None:
        self.doubt = self.doubt or (line, why)


def blocks(pieces: Iterable[Piece]) -> list[Block]:
    """One for each line that may be a name, after a nameless one for what comes first."""
    reader = _Reader(list(pieces))
    for reader.at, piece in enumerate(reader.pieces):
        reader.take(piece)
    return reader.found


class _Reader:
    def __init__(self, pieces: list[Piece]) -> None:
        self.pieces, self.at = pieces, 0
        pairs = pairwise(it for it in pieces if not it.is_blank)
        self.by_numbers = {
            it
            for pair in pairs
            if any(it.is_page_number for it in pair)
            for it in pair
            if not (it.label or it.level or it.bullet)
        }
        self.repeats = Counter(it.text for it in self.by_numbers)
        self.found = [Block(1)]
        self.open: Field | None = None
        """The field that the next line may carry on."""
        self.cut_short: Field | None = None
        """A list that a stray line ended, and that may go on below it."""
        self.last = _BLANK
        self.gap: list[Piece] = []
        """The blank lines and page numbers since `last`."""

    @property
    def block(self) -> Block:
        return self.found[-1]

    def take(self, piece: Piece) -> None:
        is_number = piece.is_page_number and not self._awaits_number()
        if piece.is_blank or is_number or self._is_running_head(piece):
            self.block.page_numbers += [piece] if piece.text else []
            self.gap.append(piece)
            return
        if piece.label:
            self._take_label(piece, piece.label)
        elif not (self.open and self._carry_on(self.open, piece)):
            self._take_text(piece)
        if piece.in_columns:
            self.block.suspect(piece.line, "two columns seem to share this line. Paste each alone")
        self.last, self.gap = piece, []

    def _is_running_head(self, piece: Piece) -> bool:
        """The book's title, beside a page number and inside a block."""
        if piece not in self.by_numbers or not is_title(piece.text) or read_quality(piece.text):
            return False
        if self.repeats[piece.text] > 1:
            return True
        below = self._below()
        is_inside = not below.label and has_rank(below.text)
        if not self.block.has(*LISTS) or (self._is_name() and not is_inside):
            return False
        if not is_inside and below in self.by_numbers and is_title(below.text):
            return False
        is_listing = self.open and self.open.label.field in LISTS
        if is_inside or (
            is_listing and self.open and join_of(self.open.text, piece) is not Join.NONE
        ):
            self._suspect_tail(piece)
        return True

    def _below(self) -> Piece:
        ahead = self.pieces[self.at + 1 : self.at + _LOOK_AHEAD]
        return next((it for it in ahead if not (it.is_blank or it.is_page_number)), _BLANK)

    def _awaits_number(self) -> bool:
        field = self.open
        return bool(field and not field.text and field.label.field in ("level", "fortune"))

    def _take_label(self, piece: Piece, label: Label) -> None:
        self.open = self.cut_short = None
        if label.field == "name":
            if self.block.name != piece.text or self.block.fields:
                self.found.append(Block(piece.line))
            self.block.name, self.block.is_sure = piece.text, True
        elif self.block.name and self.block.line == piece.line and not self.block.is_sentence:
            self.block.is_sure = True
        if label.field == "description":
            self.block.prose += [_BLANK, piece]
        elif label.field == "notes":
            is_plain = label.words.lower().startswith(("note", "stat"))
            text = piece.text if is_plain else f"{label.words}: {piece.text}"
            self.block.loose += [_BLANK, replace(piece, text=text)]
        self.open = Field(label, piece.line, piece.text)
        self.block.fields.append(self.open)

    def _carry_on(self, field: Field, piece: Piece) -> bool:
        name = field.label.field
        if name in LISTS:
            return self._carry_on_list(field, piece)
        if name == "notes" and field.label.words.lower().startswith(("note", "stat")):
            return False
        if name in ("description", "notes"):
            # Ranks here belong to a Stunt or a piece of gear, and are not the creature's own.
            if name == "notes" and NUMBERED.search(piece.text) and not self.gap:
                self.block.loose.append(piece)
                return True
            return False
        is_wrapped = name in ("virtue", "vice", "race") and not self.gap and not piece.bullet
        if not field.text or (is_wrapped and len(piece.text.split()) <= 3 and not self._is_name()):
            field.text = f"{field.text} {piece.text}".strip()
            self.block.name = field.text if name == "name" else self.block.name
            return True
        return False

    def _carry_on_list(self, field: Field, piece: Piece) -> bool:
        join = join_of(field.text, piece)
        if join is Join.NONE and not self.gap and read_rank(next(items(self._below().text), "")):
            join = Join.ITEM
        is_paged = any(it.text for it in self.gap)
        is_plain = not piece.bullet and not NUMBERED.search(piece.text)
        may_be_name = is_plain and (is_title(piece.text) or run_in(piece.text))
        if join is Join.PERHAPS or (join is Join.ITEM and self.gap):
            if may_be_name and self._is_name():
                return False
        if join is Join.PERHAPS:
            if self.gap and not is_paged:
                return False
            if piece in self.by_numbers or not self._is_wrapped(piece) or is_section(piece.text):
                self._suspect_tail(piece)
                return False
            self.block.guesses.append(piece)
        if join is Join.NONE:
            is_note = piece.bullet and re.search("[.:]| [-–—] ", piece.text)
            if not field.text.endswith(".") and not is_note and (is_paged or not self.gap):
                self.cut_short = field
            return False
        if join is Join.ITEM:
            field.text = f"{field.text}\n{piece.text}".strip()
        else:
            field.text = joined(field.text, piece.text)
        # A line with no rank in the middle of a Quality may have strayed there.
        is_lone = is_plain and not any(
            read_quality(it) or read_rank(it) for it in items(piece.text)
        )
        is_long = len(piece.text.split()) > 4 and not re.search("[(),]", piece.text)
        is_next = join is Join.ITEM and "\n" in field.text and not piece.text.startswith("plus ")
        if is_lone and (is_paged or is_long or is_next):
            self._suspect_tail(piece)
        return True

    def _suspect_tail(self, piece: Piece) -> None:
        self.block.suspect(
            piece.line,
            f"{quoted(piece.text)} may be part of a Quality, or a stray line. "
            "Join it to the line above, or delete it",
        )

    def _is_wrapped(self, piece: Piece) -> bool:
        """Whether the line above had no room for this one's first word."""
        nearby = self.pieces[max(0, self.at - _LOOK_AHEAD) : self.at + _LOOK_AHEAD]
        below = self._below()
        is_described = below.line == piece.line + 1 and not (below.label or below.bullet)
        if is_described and not (
            has_rank(below.text) or is_title(below.text) or run_in(below.text)
        ):
            return False
        above, words = self.last, re.sub(r"\(.*", "", piece.text).split()
        others = [it for it in nearby if it.line >= self.block.line and it.line != above.line]
        widest = max(it.width for it in others if it.line <= piece.line)
        is_full = widest < above.width + 1 + len(words[0]) and above.width <= 120
        if len(words) > 1:
            return is_full and widest + 15 > above.width
        return is_full or any(
            is_unfinished(it.text) for it in others if it.line < above.line and it.text
        )

    def _is_name(self) -> bool:
        """Whether the next label is one that this block has, with no likelier name before it."""
        for piece in self.pieces[self.at + 1 : self.at + _LOOK_AHEAD]:
            if piece.label and piece.label.field not in ("notes", "description"):
                is_opening = piece.label.field not in ("weaknesses", "props", "fortune", "favour")
                is_opening = (
                    is_opening
                    and self.block.has("weaknesses")
                    and (piece.label.field != "strengths" or piece.label.row == STRENGTHS.row)
                )
                return piece.label.field != "name" and (
                    self.block.has_label(piece.label) or (is_opening and bool(self.gap))
                )
            if not piece.label and NUMBERED.search(piece.text):
                return bool(self.gap) or not self.open or piece.line > self.last.line + 2
            if not (piece.label or piece.bullet) and (is_title(piece.text) or run_in(piece.text)):
                return False
        return False

    def _take_text(self, piece: Piece) -> None:
        text, was_open = piece.text, self.open
        if was_open and was_open.label.field != "description":
            self.open = None
        start = self._bare_list(piece)
        if self.cut_short and was_open is not self.cut_short:
            may_go_on = join_of(self.cut_short.text, piece) is not Join.NONE
            is_near = not self.gap or any(it.text for it in self.gap)
            if may_go_on and is_near and not (is_title(text) and self._is_name()):
                self._suspect_tail(self.last)
            self.cut_short = self.cut_short if is_near else None
        lead = text if start is None else text[:start].strip()
        if lead and not self._take_name(replace(piece, text=lead), was_open, start is not None):
            self._take_prose(replace(piece, text=lead))
        if start is not None:
            self.open = Field(STRENGTHS, piece.line, text[start:], is_labelled=False)
            self.block.fields.append(self.open)

    def _bare_list(self, piece: Piece) -> int | None:
        """Where a list of Qualities with no label starts, if this line has one."""
        text, is_waiting = piece.text, self.block.name and not self.block.has(*LISTS)
        for start in (0, *(it.end() for it in re.finditer(r"[.:] | [-–—] ", text[:2000]))):
            rest = text[start : start + 1000]
            first, second, *_ = *map(read_quality, items(rest)), None, None
            if not PATTERN["rank"].search(rest):
                continue
            if not first or (not first.rank_is_first and re.search(r"\. ", first.name)):
                continue
            is_alone = not start and is_waiting and not text.endswith(".") and not piece.level
            is_numbered = NUMBERED.match(rest) and (
                is_waiting or (start and is_title(text[: start - 2].strip()))
            )
            if start and (whole := read_quality(next(items(text)))) and not whole.rank_is_first:
                break
            if (second or is_numbered or is_alone) and not self._is_label_next():
                return start
            if second and NUMBERED.search(rest):
                return start
        return None

    def _is_label_next(self) -> bool:
        """Whether Strengths are labelled below, before any other name."""
        for piece in self.pieces[self.at + 1 : self.at + _LOOK_AHEAD]:
            if piece.label and piece.label.field != "description":
                return piece.label.row == STRENGTHS.row
            if is_title(piece.text) and not piece.bullet and not read_quality(piece.text):
                break
        return False

    def _take_name(self, piece: Piece, was_open: Field | None, has_list: bool) -> bool:
        block, last = self.block, self.last
        text = piece.text.rstrip(":") if not has_list else piece.text.rstrip(" .:-–—")
        below = self.pieces[self.at + 1] if self.at + 1 < len(self.pieces) else _BLANK
        is_waiting = bool(block.name) and not block.has(*LISTS)
        is_fresh = any(it.is_blank for it in self.gap) or last is _BLANK
        is_after_stop = is_fresh or self.gap or last.line == block.line or last.bullet
        is_after_stop = is_after_stop or last.text[-1:] in '.:!?”")' or (was_open and not self.open)
        is_after_stop = is_after_stop or below.line == piece.line
        is_subtitle = is_waiting and not self.gap and last.level and not piece.level
        if (piece.bullet and not has_list) or is_subtitle or not (is_after_stop or piece.level):
            return False
        is_first = last is _BLANK and len(text.split()) <= 3 and text[-1:].isalpha()
        is_mid_sentence = not below.label and below.text[:1].islower() and not is_fresh
        if (is_title(text) and not is_mid_sentence) or is_first or (piece.level and len(text) < 70):
            new = Block(piece.line, text, piece.level)
        elif (parts := run_in(piece.text)) and not piece.bullet:
            if parts[2] and is_waiting and not is_fresh and not block.is_sentence:
                return False
            new = Block(piece.line, parts[0], is_sentence=parts[2])
            new.prose.append(replace(piece, text=parts[1]))
        else:
            return False
        is_one_line = bool(block.fields) and block.fields[0].line == block.line
        if has_list and piece.text.endswith(":") and not new.prose and block.name:
            if not is_one_line and not is_section(block.name):
                why = f"{quoted(text)} may be a name, or a label in the block above. "
                new.suspect(piece.line, why + "Give a name its own line, or write `Strengths:`")
        self.found.append(new)
        self.open = self.cut_short = None
        return True

    def _take_prose(self, piece: Piece) -> None:
        block = self.block
        is_described = self.open or (block.name and not block.fields)
        is_introduced = [it.label.field for it in block.fields] == ["name"]
        into = block.prose if is_described or is_introduced else block.loose
        is_paged = any(it.text for it in self.gap) and not self.last.text.endswith(".")
        follows = into and into[-1].line == self.last.line and (is_paged or not self.gap)
        first = read_quality(next(items(piece.text[:1000]), ""))
        is_item = first and (piece.bullet or NUMBERED.match(piece.text)) and "." not in piece.text
        is_sentence = piece.text.endswith(".") and not first and "," not in piece.text
        is_rest = self.cut_short and has_rank(piece.text) and not is_sentence
        if block.has(*LISTS) and (is_item or is_rest):
            why = f"{quoted(piece.text)} is cut off from the list above. Join them, or delete it"
            block.suspect(piece.line, why)
        into += [piece] if follows else [_BLANK, piece]
