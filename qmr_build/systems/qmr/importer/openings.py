"""Whether a line with no label opens a block, or a list of Qualities."""

import re
from dataclasses import replace

from qmr_build.importer.unclear import quoted
from qmr_build.systems.qmr.importer.blocks import Block
from qmr_build.systems.qmr.importer.cursor import Cursor
from qmr_build.systems.qmr.importer.headings import is_section, is_title, run_in
from qmr_build.systems.qmr.importer.pieces import BLANK, PATTERN, Piece
from qmr_build.systems.qmr.importer.qualities import NUMBERED, first_item, items, read_quality


def named_block(
    cursor: Cursor, above: Block, piece: Piece, ends_field: bool, *, has_list: bool
) -> Block | None:
    """Starts a block if the piece is a name. `has_list` says that Qualities follow on its line."""
    last, below = cursor.last, (cursor.ahead or [BLANK])[0]
    is_after_stop = cursor.gap or ends_field or last.text[-1:] in '.:!?”")' or last.bullet
    stands_out = piece.level or last.line == above.line or below.line == piece.line
    is_subtitle = above.awaits_qualities and last.level and not (cursor.gap or piece.level)
    if not piece.text or (piece.bullet and not has_list) or is_subtitle:
        return None
    if not (is_after_stop or stands_out):
        return None
    name = piece.text.rstrip(" .:-–—" if has_list else ":")
    is_first = last is BLANK and len(name.split()) <= 3 and name[-1:].isalpha()
    is_mid_sentence = not (below.label or cursor.is_after_blank) and below.text[:1].islower()
    if (is_title(name) and not is_mid_sentence) or is_first or (piece.level and len(name) < 70):
        block = Block(piece.line, name, piece.level)
        if has_list and piece.text.endswith(":") and _may_go_on(above):
            why = f"{quoted(name)} may be a name, or a label in the block above. "
            block.suspect(piece.line, why + "Give a name its own line, or write `Strengths:`")
        return block
    if piece.bullet or not (parts := run_in(piece.text)):
        return None
    name, rest, is_sentence = parts
    if is_sentence and above.awaits_qualities and not (cursor.is_after_blank or above.is_sentence):
        return None
    return Block(piece.line, name, is_sentence=is_sentence, prose=[replace(piece, text=rest)])


def unlabelled_list(cursor: Cursor, block: Block, piece: Piece) -> int | None:
    """Finds where in the line a list of Qualities starts, if it has one with no label."""
    text = piece.text
    whole = read_quality(first_item(text))
    stops = () if whole and not whole.rank_is_first else re.finditer(r"[.:] | [-–—] ", text[:2000])
    for start in (0, *(it.end() for it in stops)):
        rest = text[start : start + 1000]
        if not (read_quality(first_item(rest)) and PATTERN["rank"].search(rest)):
            continue
        are_several = any(map(read_quality, list(items(rest))[1:2]))
        is_awaited = block.awaits_qualities or is_title(text[:start].rstrip(" .:-–—"))
        is_alone = not (start or piece.level or text.endswith("."))
        is_likely = are_several or (is_awaited and (is_alone or NUMBERED.match(rest)))
        if (are_several and NUMBERED.search(rest)) or (
            is_likely and not cursor.has_strengths_below()
        ):
            return start
    return None


def _may_go_on(block: Block) -> bool:
    """Whether a block may have more lines: it is no section's title, nor a one-line creature."""
    is_one_line = bool(block.fields) and block.fields[0].line == block.line
    return bool(block.name) and not (is_one_line or is_section(block.name))
