"""Whether a line carries on the list above it."""

import re
from enum import Enum, auto

from qmr_build.systems.qmr.importer.headings import is_title
from qmr_build.systems.qmr.importer.pieces import PATTERN, Piece
from qmr_build.systems.qmr.importer.qualities import NUMBERED, items, read_quality, read_rank
from qmr_build.systems.qmr.notation.pasting import RANK


class Join(Enum):
    NONE = auto()
    ITEM = auto()
    """It starts the next Quality."""
    REST = auto()
    """It has the rest of a Quality."""
    PERHAPS = auto()
    """A few words: the end of the last Quality, the next name, or neither."""


def join_of(above: str, piece: Piece) -> Join:
    """Decides how a piece carries on `above`, which is the list so far."""
    text, above = piece.text, above.rpartition("\n")[2][-400:]
    first, *others = list(items(text[:1000])) or [""]
    *_, last = "", *items(above)
    is_listed = bool(read_quality(first) or NUMBERED.match(first))
    if piece.level and not NUMBERED.search(text):
        return Join.NONE
    if above.count("(") > above.count(")"):
        return Join.REST
    if not above or above[-1] in ",;" or above.endswith(", and"):
        return Join.ITEM
    if piece.bullet:
        return (
            Join.ITEM
            if is_listed or read_rank(text) or not PATTERN["rank"].search(above)
            else Join.NONE
        )
    if above.endswith("."):
        return Join.ITEM if is_listed else Join.NONE
    if is_unfinished(above) or (PATTERN["number"].match(text) and not NUMBERED.search(last)):
        return Join.REST
    if text[0] in "(*,;" or (re.match(r"(?:and|&) ", text) and PATTERN["rank"].search(text)):
        return Join.REST
    quality, ahead = read_quality(last), read_quality(first)
    if not quality and (read_rank(first) or (ahead and not ahead.rank_is_first)):
        return Join.REST
    if is_listed or (quality and not quality.rank_is_first):
        return Join.ITEM if is_listed else Join.NONE
    if re.search(rf": {RANK}", first, re.IGNORECASE) and "(" not in first:
        return Join.NONE
    words = re.sub(r"\(.*", "", first).strip()
    if others and (read_quality(others[0]) or read_rank(others[0])) and ". " not in text:
        return Join.REST
    is_short = is_title(words) if words[:1].isupper() else len(words.split()) <= 3
    is_note = re.search(r": | [-–—] ", words) or (" " in words and not words.istitle())
    return Join.PERHAPS if is_short and not (is_note and text.endswith(".")) else Join.NONE


def is_unfinished(text: str) -> bool:
    """Whether a list stops inside brackets, at a word such as "of", or after a bare rank."""
    text = text.rpartition("\n")[2][-400:]
    *_, last = "", *items(text)
    return bool(
        text.count("(") > text.count(")")
        or (PATTERN["unfinished"].search(text) and text[-1:] != text[-1:].upper())
        or re.search(r"\w-$|[:&]$", text)
        or read_rank(last)
        or NUMBERED.fullmatch(last)
    )


def has_quality(piece: Piece) -> bool:
    ranked = (read_quality(it) or read_rank(it) for it in items(piece.text))
    return bool(NUMBERED.search(piece.text)) or any(ranked)


def joined(above: str, text: str, join: Join) -> str:
    if join is Join.ITEM:
        return f"{above}\n{text}".strip()
    is_one_word = re.fullmatch(r"\w-", above[-2:]) or text[0] in "*,;"
    return above + ("" if is_one_word else " ") + text
