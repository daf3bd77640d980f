"""Comparing and merging texts, word by word."""

import re
from collections.abc import Callable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import accumulate
from typing import NamedTuple

from qmr_build.markup.links import LINK, link_label

_PIECE = re.compile(r"!?\[\[[^\]\n]*\]\]|\]\([^)\n]*\)|\w+|\s+|.")
_BLANKED_LINK = re.compile(r"(?:!?\[\[|\]\()-\.(?:md|png)[|\])]")
_BLANKED_WORD = re.compile(r"x\d+")


class _Change(NamedTuple):
    """The pieces of an old text from `start` to `stop`, and those that replace them."""

    start: int
    stop: int
    new: list[str]


def gist_of(text: str) -> str:
    """Gives a text without its spacing and its links' targets, which a source may have lost."""
    return " ".join((_shown_text(text) if "]" in text else text).split())


def merged(base: str, ours: str, theirs: str) -> tuple[str, list[tuple[str, str]]]:
    """Makes both sides' changes. Where they clash ours is taken, and both sides are listed."""
    old = _PIECE.findall(base)
    sides = [_whole_changes(old, _PIECE.findall(it)) for it in (ours, theirs)]
    waiting = sorted((it, side) for side, some in enumerate(sides) for it in some)
    text, clashes, done = "", [], 0
    while waiting:
        group = [waiting.pop(0)]
        start, stop = group[0][0][:2]
        while waiting and waiting[0][0].start <= stop:
            group.append(waiting.pop(0))
            stop = max(stop, group[-1][0].stop)
        was, mine, other = (
            _changed(old, start, stop, [it for it, side in group if side == wanted])
            for wanted in (None, 0, 1)
        )
        # They may have our addition already, with more of their own beside it.
        is_done = mine == was or (was in mine and mine in other)
        if not is_done and other not in (was, mine):
            clashes.append((mine, other))
        text += "".join(old[done:start]) + (other if is_done else mine)
        done = stop
    return (text + "".join(old[done:])).strip(), clashes


def restored(text: str, original: str) -> str:
    """Puts back the targets and words that a source has blanked, as `original` has them.

    A blanked link that `original` lacks becomes its label.
    """
    if not _BLANKED_LINK.search(text) and not _BLANKED_WORD.search(text):
        return text
    pieces, real = _PIECE.findall(text), _PIECE.findall(original)
    twins = _twins(pieces, real, _shown, in_place=True)
    by_label = {_shown(it): it for it in reversed(real) if it.startswith("[[")}
    for at, piece in enumerate(pieces):
        twin = real[twins[at]] if at in twins else ""
        if _BLANKED_WORD.fullmatch(piece):
            pieces[at] = twin or piece
        elif _BLANKED_LINK.match(piece) and _shown(twin) == _shown(piece):
            pieces[at] = twin
        elif _BLANKED_LINK.match(piece) and piece[0] != "]":
            pieces[at] = by_label.get(_shown(piece)) or _shown(piece).removeprefix("![[")
    return "".join(pieces)


def carried(old: str, new: str, written: str, spelt: Callable[[str], str] = str) -> str:
    """Makes the change from `old` to `new` in `written`, which is `old` with more in it.

    All that only `written` has is kept, and so is its spacing. `spelt` respells what is added.
    """
    olds, pieces = _PIECE.findall(old), _PIECE.findall(written)
    twins = _twins(olds, pieces, lambda it: it.strip() or " ")
    added, shared = [""] * (len(pieces) + 1), set(twins.values())
    for start, stop, words in _whole_changes(olds, _PIECE.findall(new)):
        gone = [twins[it] for it in range(start, stop) if it in twins]
        earlier = (twins[it] + 1 for it in reversed(range(start)) if it in twins)
        place = gone[0] if gone else next(earlier, min(twins.values(), default=0))
        if not gone and words and words[0].startswith("\n"):
            # A comment at the end of a line stays on that line.
            while place < len(pieces) and place not in shared and "\n" not in pieces[place]:
                place += 1
        added[place] += spelt("".join(words))
        for at in gone:
            pieces[at] = ""
    return "".join(map("".join, zip(added, [*pieces, ""], strict=True)))


def passages(text: str) -> list[str]:
    """Splits a text into its paragraphs. A heading stays with the one below it."""
    found: list[str] = []
    for it in re.split(r"\n\s*\n", text.strip()):
        if found and re.fullmatch(r"#+ .*", found[-1]):
            found[-1] += f"\n\n{it}"
        elif it:
            found.append(it)
    return found


def _shown_text(text: str) -> str:
    return "".join(map(_shown, _PIECE.findall(text)))


def _shown(piece: str) -> str:
    if link := LINK.fullmatch(piece):
        return link_label(link)
    return next((it for it in ("![[", "](") if piece.startswith(it)), piece)


def _changed(old: list[str], start: int, stop: int, changes: list[_Change]) -> str:
    pieces = old[start:stop]
    for it in reversed(changes):
        pieces[it.start - start : it.stop - start] = it.new
    return "".join(pieces)


def _whole_changes(old: list[str], new: list[str]) -> list[_Change]:
    """Lists the changes. Two with only a space between them are one."""
    found: list[_Change] = []
    for tag, start, stop, first, last in _steps(old, new, str):
        if tag == "equal":
            continue
        if found and old[found[-1].stop : start] in ([], [" "]):
            earlier = found.pop()
            words = earlier.new + old[earlier.stop : start] + new[first:last]
            found.append(_Change(earlier.start, stop, words))
        else:
            found.append(_Change(start, stop, new[first:last]))
    return found


def _twins(
    old: list[str], new: list[str], key: Callable[[str], str], *, in_place: bool = False
) -> dict[int, int]:
    """Finds each old piece among the new. With `in_place`, its replacement counts too."""
    return {
        start + step: first + step
        for tag, start, stop, first, last in _steps(old, new, key)
        if tag == "equal" or (in_place and stop - start == last - first)
        for step in range(stop - start)
    }


def _steps(
    old: list[str], new: list[str], key: Callable[[str], str]
) -> Iterator[tuple[str, int, int, int, int]]:
    """Gives `difflib`'s opcodes. Lines are compared first, since a long text's words take long."""
    sides = [_lines(it, key) for it in (old, new)]
    old_at, new_at = (list(accumulate(map(len, it), initial=0)) for it in sides)
    for tag, a, b, c, d in _opcodes(*sides):
        start, stop, first, last = old_at[a], old_at[b], new_at[c], new_at[d]
        if tag != "replace":
            yield tag, start, stop, first, last
            continue
        words = [[key(it) for it in some] for some in (old[start:stop], new[first:last])]
        for inner, e, f, g, h in _opcodes(*words):
            yield inner, start + e, start + f, first + g, first + h


def _opcodes(old: Sequence[object], new: Sequence[object]) -> list[tuple[str, int, int, int, int]]:
    return list(SequenceMatcher(None, old, new, autojunk=len(new) > 2000).get_opcodes())


def _lines(pieces: list[str], key: Callable[[str], str]) -> list[tuple[str, ...]]:
    lines: list[list[str]] = [[]]
    for piece in pieces:
        if "\n" in piece:
            lines.append([])
        lines[-1].append(key(piece))
    return list(map(tuple, lines))
