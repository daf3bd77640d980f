"""Telling where one stat block ends and the next begins, and what each is called."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from qmr_build.authoring.importer.pieces import NUMBERED, RANK, Piece

LISTS = ("strengths", "weaknesses", "props")

_OPENING = ("name", "description", "race", "level", "virtue", "vice")
SMALL_WORDS = {"a", "an", "and", "of", "the", "de", "von", "in", "on", "-", "–", "—"}
# A PDF often runs a heading into its text: `Bog Bat These flap about the rafters`.
_RUN_IN = re.compile(
    r"(?P<name>[^\W\d_][^.:]{0,40}?)"
    r"(?:[.:]| [-–—]|(?= (?:A|An|Another|By|It|People|Some|The|These|They|This) [\w']))"
    r"(?: (?P<rest>.*))?"
)
_BARE_LIST = re.compile(
    rf"^(?={NUMBERED} )"
    rf"|(?:^|(?<=[.:–—-] ))(?=(?:{NUMBERED}|{RANK}) [A-Z][^.]{{0,40}}(?:[,;] {RANK} |\.?$))"
)
_UNFINISHED = re.compile(rf"(?:[,;:(-]|\band|{NUMBERED}|\b{RANK})$")


@dataclass
class Block:
    line: int
    name: str | None = None
    before: list[Piece] = field(default_factory=list)
    """What came ahead of the first block's name."""
    intro: list[Piece] = field(default_factory=list)
    fields: dict[str, list[Piece]] = field(default_factory=dict)
    """For each label, the rest of its line and all that follows up to the next."""


def blocks(pieces: Iterable[Piece]) -> list[Block]:
    found: list[Block] = []
    run: list[Piece] = []
    for piece in _with_implied_labels(pieces):
        if not piece.label:
            run.append(piece)
            continue
        if not found or _starts_another(found[-1], piece, run):
            block = _named(run, piece, continues=bool(found))
            block.before = [] if found else run
            found.append(block)
        if piece.label in found[-1].fields:
            run.append(replace(piece, label=None))
        else:
            run = found[-1].fields[piece.label] = [piece]
    if not any(label in block.fields for block in found for label in LISTS):
        return []
    return found


def is_unfinished(text: str) -> bool:
    return bool(_UNFINISHED.search(text[-40:])) or text.count("(") > text.count(")")


def _with_implied_labels(pieces: Iterable[Piece]) -> Iterator[Piece]:
    """A list of Qualities with no label before it is a block's Strengths."""
    in_list, last = False, ""
    for piece in pieces:
        if piece.is_blank:
            in_list = in_list and (not last or is_unfinished(last))
        elif piece.label:
            in_list, last = piece.label in LISTS, piece.text
        elif (bare := _BARE_LIST.search(piece.text)) and not (in_list and _carries_on(last, bare)):
            if bare.start():
                yield replace(piece, text=piece.text[: bare.start()].strip())
            label = "weaknesses" if piece.text.lower().startswith("poor") else "strengths"
            piece = Piece(piece.line, piece.text[bare.start() :], label)
            in_list, last = True, piece.text
        else:
            in_list = in_list and not piece.text.endswith(".")
            last = piece.text
        yield piece


def _carries_on(last: str, bare: re.Match[str]) -> bool:
    return is_unfinished(last) or not bare.start()


def _starts_another(block: Block, piece: Piece, run: list[Piece]) -> bool:
    if piece.label in block.fields:
        return piece.label != "notes"
    if piece.label == "name":
        return any(label in block.fields for label in LISTS)
    if piece.label == "strengths" and "weaknesses" in block.fields:
        return (_heading(run, 1) or _run_in_heading(run, 1)) is not None
    return piece.label in _OPENING and "strengths" in block.fields and _heading(run, 1) is not None


def _named(run: list[Piece], label: Piece, *, continues: bool) -> Block:
    """Take the next block's name and introduction off the end of `run`."""
    if label.label == "name":
        return Block(label.line)
    first = int(continues)
    index, run_in = _heading(run, first), _run_in_heading(run, first)
    # A word or two straight under a list may be only its last Quality, wrapped.
    if index is not None and not (continues and index == first and run_in and run_in > index):
        block = Block(run[index].line, run[index].text.rstrip(":"), intro=run[index + 1 :])
    elif run_in is not None:
        index = run_in
        parts = _RUN_IN.fullmatch(run[index].text)
        assert parts
        intro = [replace(run[index], text=parts["rest"] or ""), *run[index + 1 :]]
        block = Block(run[index].line, parts["name"], intro=intro)
    else:
        return Block(label.line)
    del run[index:]
    return block


def _heading(run: list[Piece], first: int) -> int | None:
    """The last line that looks like a name, and for choice one that starts a paragraph."""
    lines = [
        index
        for index in range(first, len(run))
        if _is_title(run[index].text.rstrip(":"))
        and not run[index].bullet
        and not (index and is_unfinished(run[index - 1].text.rstrip(":")))
    ]
    fresh = [index for index in lines if not index or run[index - 1].is_blank]
    return (fresh or lines or [None])[-1]  # type: ignore[list-item]


def _run_in_heading(run: list[Piece], first: int) -> int | None:
    """As in `Bog Bats. These flap about the rafters`."""
    for index in reversed(range(first, len(run))):
        starts_paragraph = index in (first, len(run) - 1) or run[index - 1].text[-1:] in ("", ".")
        parts = _RUN_IN.fullmatch(run[index].text)
        if starts_paragraph and not run[index].bullet and parts and _is_title(parts["name"]):
            return index
    return None


def _is_title(text: str) -> bool:
    words = text.split()
    if not 0 < len(words) <= 10 or len(text) > 70 or text[0].islower() or not text[0].isalpha():
        return False
    if re.search(rf"[.,;!?]$|: |\bBy [A-Z]|{NUMBERED}|^{RANK} ", text) and not text.startswith(
        "Master "
    ):
        return False
    return len(words) <= 3 or all(not word[0].islower() or word in SMALL_WORDS for word in words)
