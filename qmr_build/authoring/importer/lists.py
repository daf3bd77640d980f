"""Cutting a pasted list into its Qualities."""

import re
from collections.abc import Iterator, Sequence

from qmr_build.authoring.importer.blocks import is_unfinished
from qmr_build.authoring.importer.pieces import NUMBERED, RANK, Piece

_BREAK = re.compile(
    rf"[()]|(?:[,;] ?(?:and |plus |& )?| and | & )(?={RANK})| (?={NUMBERED})"
    r"|[,;] (?=[a-z])|; |\. (?=[A-Z])"
)
_NOTE = re.compile(r"[^:()]{1,40}(?::| [-–—]) ")


def split_list(run: Sequence[Piece]) -> tuple[list[str], list[Piece]]:
    """The items of the list that `run` starts with, and the pieces after its end."""
    text, end = run[0].text, 1
    for index, piece in enumerate(run[1:], 1):
        if piece.is_blank:
            continue
        starts_item = re.match(RANK, piece.text)
        if is_unfinished(text[-400:]) or not text:
            text += ("" if re.search(r"\w-$", text) else " ") + piece.text
        elif starts_item:
            text = f"{text.rstrip('.')}, {piece.text}"
        elif index == end and _is_wrapped(text, piece):
            text += f" {piece.text}"
        else:
            break
        end = index + 1
    return [item for item in _items(text.strip()) if item], list(run[end:])


def _is_wrapped(above: str, piece: Piece) -> bool:
    if piece.bullet or above.endswith("."):
        return False
    if re.search(rf"{NUMBERED}|, (?:and )?{RANK}", piece.text) or piece.text[0] in "([*":
        return True
    return not _NOTE.match(piece.text) and (len(piece.text.split()) <= 4 or piece.text[0].islower())


def _items(text: str) -> Iterator[str]:
    depth = start = 0
    for mark in _BREAK.finditer(text):
        if mark[0] in "()":
            depth = max(0, depth + (1 if mark[0] == "(" else -1))
        elif not depth:
            yield text[start : mark.start()].strip(" ,;.")
            start = mark.end()
            # After a full stop come sentences, unless the list plainly goes on.
            if mark[0] == ". " and not re.match(RANK, text[start : start + 10]):
                break
    yield text[start:].strip(" ,;.")
