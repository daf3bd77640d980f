"""Takes whatever is marked as the GM's out of pasted text, before anything else reads it.

So no secret can reach a public field, a comment or a message, however the rest is understood.
"""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from qmr_build.importer.asides import Aside, is_answer, labelled
from qmr_build.markup.marks import Mark, is_for_gm, mentions_gm, property_mark
from qmr_build.systems.qmr.importer.pieces import BOLD, PATTERN, heading_level, plain
from qmr_build.systems.qmr.notation.pasting import NUMBER, PATTERNS, RANK

_TAG = re.compile(rf" ?(?:{PATTERNS['gm_hashtag']}|{PATTERNS['gm_badge']})", re.IGNORECASE)
_IN_A_QUALITY = re.compile(rf"(?:^|[:,;] ){RANK} ?{NUMBER}? {PATTERNS['gm_word']}", re.IGNORECASE)
_RANKED = re.compile(rf"(?:^\W*|: ){RANK} ", re.IGNORECASE)
_NEXT_LABEL = re.compile(r"[.,;|]? (?=[A-Z][A-Za-z]+:)")
_MAIN_LIST = re.compile(r"^\W*(?:strengths|qualities|fortes)\b", re.IGNORECASE | re.MULTILINE)
_QUOTE_MARKS = re.compile(r"^[ \t]*>[> \t]*", re.MULTILINE)
_QUALITY_DOUBT = (
    "a Quality on this line may be for the GM alone. If it is, put it on a line after `GM notes:`. "
    "If not, write its detail in brackets, with no colon"
)


def take_asides(lines: Sequence[str], names: Collection[int] = ()) -> tuple[list[str], list[Aside]]:
    """Returns as many lines as it is given, without the GM's text, and that text.

    Notes run from their label to the next line that is plainly a field of a stat block, or whose
    number is in `names`.
    """
    opened, asides = without_enclosed(lines)
    kept: list[str] = []
    notes: _Notes | None = None
    for number, raw in enumerate(opened, 1):
        line = PATTERN["bullet"].sub("", plain(raw))
        indent = len(raw) - len(PATTERN["indent"].sub("", raw))
        is_field = notes and indent <= notes.indent and PATTERN["gm_end"].match(line)
        if notes and (is_field or number in names):
            asides.append(notes.finished())
            notes = None
        if notes:
            notes.lines.append(plain(raw))
            if _hides(line):
                asides.append(Aside(number, hides=True))
            kept.append("")
            continue
        while not notes and (found := PATTERN["gm_label"].search(line)):
            label, before = (found[1] or found[2]).strip(), line[: found.start()]
            text, after = _cut_at_field(line[found.end() :].strip())
            if _IN_A_QUALITY.search(before + label):
                asides.append(Aside(number, doubt=_QUALITY_DOUBT))
            if after or is_answer(text):
                asides.append(labelled(number, label, text))
            else:
                is_title = not (before or text or found[0].endswith(":"))
                notes = _Notes(number, label, [text], indent, heading_level(raw), is_title)
            raw = line = f"{before}{after}"
        untagged = _TAG.sub(_unless_on_a_quality, raw)
        if untagged != raw or _hides(line):
            asides.append(Aside(number, hides=True))
        kept.append("" if _hides(line) else untagged)
    return kept, [*asides, *([notes.finished()] if notes else [])]


def _unless_on_a_quality(tag: re.Match[str]) -> str:
    """Keeps the mark in `Good Shapechange (secret)`, which hides that Quality and not its entry."""
    item = re.split("[,;]", tag.string[max(0, tag.start() - 100) : tag.start()])[-1]
    return tag[0] if "(" in tag[0] and _RANKED.search(item) else ""


def without_enclosed(lines: Sequence[str]) -> tuple[list[str], list[Aside]]:
    """Takes out comments, spoilers and callouts, and leaves every other line at its number."""
    text, asides = "\n".join(lines), []
    for sort in "gm_callout", "gm_enclosed":
        kept, start, line = [], 0, 1
        for found in PATTERN[sort].finditer(text):
            kept.append(text[start : found.start()].rstrip(" "))
            line, breaks = line + kept[-1].count("\n"), found[0].count("\n")
            inside = _QUOTE_MARKS.sub("", next(filter(None, found.groups()), ""))
            if sort == "gm_callout" and _MAIN_LIST.search(inside):
                # It holds whole stat blocks, so those are read, and are secret.
                asides += [Aside(line + it, hides=True) for it in range(breaks + 1)]
                kept.append(inside)
            else:
                hides = bool(PATTERN["gm_hashtag"].search(inside)) or _hides(inside.strip())
                asides.append(Aside(line, "\n".join(map(plain, inside.strip().split("\n"))), hides))
                kept.append("\n" * breaks)
            start, line = found.end(), line + breaks
        text = "".join([*kept, text[start:]])
    return text.split("\n"), asides


@dataclass
class _Notes:
    """Notes that are still being read."""

    line: int
    label: str
    lines: list[str] = field(default_factory=list)
    indent: int = 0
    level: int = 0
    is_title: bool = False
    """The label is alone on its line, with no colon."""

    def finished(self) -> Aside:
        text = "\n".join(self.lines).rstrip()
        aside = labelled(self.line, self.label, text.strip())
        # The bare word SECRET is a stamp on the block, and so is any title with nothing under it.
        is_stamp = self.level in (0, BOLD) and property_mark(self.label, ["yes"]) is Mark.SECRET
        hides = aside.hides or (self.is_title and (is_stamp or not text))
        more = range(self.line + 1, self.line + text.count("\n") + 1)
        return Aside(self.line, aside.text, hides, self.level if self.is_title else 0, more)


def _cut_at_field(text: str) -> tuple[str, str]:
    """Splits off the rest of a one-line block: its Strengths, or any label after a yes or no."""
    for found in _NEXT_LABEL.finditer(text):
        head, tail = text[: found.start()], text[found.end() :]
        if is_answer(head) or (_MAIN_LIST.match(tail) and PATTERN["gm_end"].match(tail)):
            return head, tail
    return text, ""


def _hides(line: str) -> bool:
    """Whether the line is a property that keeps its entry from the players, as `tags: [gm]` is."""
    name, colon, value = line.partition(":")
    if not colon or len(name) > 30:
        return False
    if mentions_gm(name):
        return is_for_gm(name) and labelled(0, name, value.strip(), words_hide=False).hides
    return property_mark(name, re.split(r"[,\[\]\"']", value)) in (Mark.SECRET, Mark.DRAFT)
