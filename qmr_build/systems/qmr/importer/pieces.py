"""Pasted lines without their markup, cut so that each label starts a piece."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from qmr_build.diagnostics.wording import printable
from qmr_build.systems.qmr.notation.pasting import LABELS, NUMBER, PATTERNS, RANK

PATTERN = {name: re.compile(it, re.IGNORECASE) for name, it in PATTERNS.items()}

_WORDS = "|".join(f"({words})" for _, words in LABELS)
_LABEL = re.compile(rf"(?<![^\s|;,.])(?:{_WORDS}) ?:", re.IGNORECASE)
_LABEL_ALONE = re.compile(_WORDS, re.IGNORECASE)
_AFTER_RANK = re.compile(rf"(?:^|[,;:] ){RANK} $|{RANK} ?{NUMBER} $", re.IGNORECASE)
_RANK_ALONE = re.compile(rf" ?{RANK} ?{NUMBER}?(?:[,;]|$)", re.IGNORECASE)
_HEADING = re.compile(r"(#+) |(?:\*\*|__|\[b\])[^*_\[]+(?:\*\*|__|\[/b\])$")
BOLD = 7


@dataclass(frozen=True)
class Label:
    field: str
    row: int
    """In `LABELS`: a stat block has Motivation and Past once each, and both are Strengths."""
    words: str


STRENGTHS = Label("strengths", [field for field, _ in LABELS].index("strengths"), "Strengths")


@dataclass(frozen=True)
class Piece:
    line: int
    text: str
    label: Label | None = None
    bullet: bool = False
    level: int = 0
    """Its level as a Markdown heading, or 0. A line in bold is the lowest, `BOLD`."""
    width: int = 0
    """The length of the whole line that it was cut from."""
    in_columns: bool = False

    @property
    def is_blank(self) -> bool:
        return not (self.text or self.label)

    @property
    def is_page_number(self) -> bool:
        return not self.label and bool(PATTERN["page"].match(self.text))


BLANK = Piece(0, "")


def label_of(words: str) -> Label | None:
    found = _LABEL_ALONE.fullmatch(words)
    return _label(found) if found else None


def plain(raw: str) -> str:
    """Returns a line without its markup."""
    line = PATTERN["markup"].sub("", printable(" ".join(raw.split()))).strip()
    return PATTERN["italics"].sub(r"\1\2", line)


def heading_level(raw: str) -> int:
    """Returns a Markdown heading's level, `BOLD` for a line in bold, and 0 for any other line."""
    heading = _HEADING.match(raw.strip())
    return len(heading[1] or "") or BOLD if heading else 0


def pieces(lines: Sequence[str]) -> Iterator[Piece]:
    is_mid_sentence, has_columns = False, any(map(_is_in_columns, lines))
    for number, raw in enumerate(lines, 1):
        line, heading = plain(raw), heading_level(raw)
        whole = Piece(
            number,
            PATTERN["bullet"].sub("", line),
            bullet=bool(PATTERN["bullet"].match(line)) and not heading,
            level=heading,
            width=len(line),
            in_columns=has_columns and (_is_in_columns(raw) or raw.startswith(" " * 20)),
        )
        if is_mid_sentence and line[:1].islower() and not PATTERN["rank"].search(line):
            yield whole
        else:
            yield from _cut(whole)
        is_mid_sentence = line.count(" ") > 3 and line[-1].islower() and ":" not in line


def _cut(whole: Piece) -> Iterator[Piece]:
    line = re.sub(r"(?i)^(strengths|weaknesses|qualities) [-–—] ", r"\1: ", whole.text)
    label = label_of(line)
    # Without its colon, a word such as Past may be only the end of a wrapped line.
    if label and (whole.level or line.isupper() or PATTERN["heading"].match(line)):
        yield replace(whole, text="", label=label)
        return
    labels = [found for found in _LABEL.finditer(line) if _is_label(found)]
    starts = [found.start() for found in labels]
    if not labels or starts[0]:
        yield replace(whole, text=line[: (*starts, None)[0]].strip(" |"))
    for found, end in zip(labels, [*starts[1:], None], strict=False):
        yield replace(whole, text=line[found.end() : end].strip(" |"), label=_label(found))


def _label(found: re.Match[str]) -> Label:
    group = found.lastindex or 0
    return Label(LABELS[group - 1][0], group - 1, found[group])


def _is_label(found: re.Match[str]) -> bool:
    """Whether a word before a colon starts a field.

    It does not in `Good Power: Flight` or `Strength: Good`, nor in prose: "one weakness: cake".
    """
    before = found.string[max(0, found.start() - 200) : found.start()]
    if before.count("(") > before.count(")") or _RANK_ALONE.match(found.string, found.end()):
        return False
    is_main = re.match("(?i)strengths|weakness|qualities", found[0])
    return not before or (found[0][0].isupper() and bool(is_main or not _AFTER_RANK.search(before)))


def _is_in_columns(raw: str) -> bool:
    """Whether the line looks like two columns run together.

    A gap that only aligns ranks or labels does not count.
    """
    line = re.sub(r"^\s*\d+[.)]", "", raw).strip()[:1000]
    cells = [it.strip() for it in re.split(r" {3,}|\t", line) if it.strip()]
    return any(
        not (_RANK_ALONE.fullmatch(left) or _RANK_ALONE.match(right) or _LABEL.match(right))
        for left, right in pairwise(cells)
        if left[-1] not in ":†•*|-" and right[0] != "|"
    )
