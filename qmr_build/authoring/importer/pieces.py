"""Pasted lines without their markup, cut so that each label starts a piece."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from qmr_build.diagnostics.wording import printable
from qmr_build.systems.qmr.ranks import RANKS

RANK = rf"(?i:{'|'.join(RANKS)})\b(?!-)"
NUMBERED = rf"{RANK} ?[\[(] ?[-+−–]? ?\d ?[\])]"

_LABELS = {
    "name": "name",
    "description": "description",
    "race": "race",
    "level": "level",
    "virtue": "virtue",
    "vice": "vice",
    "strengths": "strengths?|qualities",
    "weaknesses": "weakness(?:es)?",
    "fortune": "fortune(?: points?)?",
    "favour": "favou?r",
    "props": "props?",
    "notes": "notes?",
}
_LABEL = re.compile(
    r"(?<![^\s|;,.])(?:{}) ?:".format(
        "|".join(f"(?P<{name}>{it})" for name, it in _LABELS.items())
    ),
    re.IGNORECASE,
)
_MARKUP = re.compile(
    r"\*\*(?=[^\s*,.;(])|\*\*(?!\*)|__|\[/?(?:[biu]|quote|size|color|list)(?:=[^\]]{0,40})?\]"
    r"|^ ?(?:#+|>+) |^ ?[-=_*]{3,} ?$|[\xad\ufeff]",
    re.IGNORECASE,
)
_BULLET = re.compile(r"(?:[†•·▪‣]|\[\*\]|[-–*+] |\d\. ) ?")


@dataclass(frozen=True)
class Piece:
    line: int
    text: str
    label: str | None = None
    bullet: bool = False

    @property
    def is_blank(self) -> bool:
        return not (self.text or self.label)


def pieces(lines: Sequence[str]) -> Iterator[Piece]:
    for number, raw in enumerate(lines, 1):
        line = _MARKUP.sub("", printable(" ".join(raw.split()))).strip()
        bullet = _BULLET.match(line)
        line = line[bullet.end() :] if bullet else line
        labels = [found for found in _LABEL.finditer(line) if _is_label(found)]
        starts = [found.start() for found in labels]
        if not labels or starts[0]:
            yield Piece(number, line[: (*starts, None)[0]].strip(), bullet=bool(bullet))
        for found, end in zip(labels, [*starts[1:], None], strict=False):
            yield Piece(number, line[found.end() : end].strip(" |"), found.lastgroup)


def _is_label(found: re.Match[str]) -> bool:
    """Mid-line, it takes a capital and no open bracket: prose may speak of "one weakness: cake"."""
    before = found.string[max(0, found.start() - 200) : found.start()]
    if before.count("(") > before.count(")") or re.search(rf"(?:{NUMBERED}|{RANK}) $", before):
        return False
    return not before or found[0][0].isupper()
