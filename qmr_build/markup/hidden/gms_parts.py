"""Finds the parts of a text that are for the GM: callouts, labelled lines, sections and HTML."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from qmr_build.markup.hidden.asides import RUNS_ON, asides_in, labels_gms_text
from qmr_build.markup.hidden.html_parts import hidden_elements
from qmr_build.markup.marks import is_for_gm, is_gms_title
from qmr_build.markup.outline import Outline

_MARGIN = re.compile(r"(?:[ \t>]|[*+-][ \t]|\d{1,9}[.)][ \t])*+")
_CALLOUTS = [
    # Obsidian's, even with its `!` misplaced or its bracket left open.
    re.compile(r"(?:!\[|\[ ?!)(?P<type>[^\[\]]{1,60})(?:\](?!\()|$)[+-]?(?P<title>.*)"),
    # The Admonition plugin's, and then MkDocs's and Docusaurus's.
    re.compile(r"(?:`{3,}|~{3,})[ \t]*(?:ad-)?(?P<type>[\w-]+)(?P<title>.*)", re.IGNORECASE),
    re.compile(r"(?:!!!|\?\?\?\+?|:{3,})[ \t]*(?:ad-)?(?P<type>[\w-]+)(?P<title>.*)"),
]
_FENCE_TITLE = re.compile(r"[ \t>]*title:(.*)", re.IGNORECASE)
# `Secret: …`, `**GM notes** …`, `[GM] …`, or a label on a line of its own.
_LABEL = re.compile(r"[*_=]*(?P<label>[\w '’-]{2,40}?)(?:[*_=]*(?::|!|$| [-–—] )|\*\*)(?P<rest>.*)")
_WIKILINK = re.compile(r"\[\[[^\[\]]*\]\]")
# Alone in a cell, these are more likely a value than a label.
_NOT_A_LABEL = re.compile(r"\W*(?:hidden|private)\W*", re.IGNORECASE)
_BRACKETED = re.compile(r"\[(?P<label>[^\[\]]{1,30})\](?![(\[:])[+-]?(?P<rest>.*)")
_HEADING_MARK = re.compile(r"#|^[ \t>]*[=-]++[ \t]*$", re.MULTILINE)
_BLOCK_MARK = re.compile(r"\^[\w-]+\s*")
_TABLE_RULE = re.compile(r"[ \t>|:]*-[-|: \t]*")


@dataclass
class GmsParts:
    lines: set[int] = field(default_factory=set)
    """The lines, counted from 0, that have anything for the GM."""
    public_rest: dict[int, str] = field(default_factory=dict)
    """What is public of those lines that have only an aside."""


def gms_parts(outline: Outline, fenced_off: Iterable[int]) -> GmsParts:
    """Finds them in a text that has no comments. Its comments had marked the lines `fenced_off`."""
    whole = set(fenced_off)
    for part in (*_marked_parts(outline), *_sections(outline)):
        whole.update(part)
    cuts = _asides(outline, whole)
    parts = GmsParts(whole | cuts.keys())
    for number in cuts.keys() - whole:
        line, kept, position = outline.lines[number], [], 0
        for start, end in sorted(cuts[number]):
            kept.append(line[position:start])
            position = max(position, end)
        rest = "".join([*kept, line[position:]]).rstrip()
        if rest[len(_margin(rest + " ")) :].strip("#*_ "):
            parts.public_rest[number] = rest
    return parts


def _asides(outline: Outline, whole: set[int]) -> dict[int, list[tuple[int, int]]]:
    """The columns of the asides on each line. Lines that one runs on over are added to `whole`."""
    cuts = defaultdict(list)
    # Finding the code may take the parser, so it is done only once there is an aside.
    if not any(hidden_elements(outline.text)) and not any(
        any(asides_in(line)) for line in outline.lines
    ):
        return {}
    for start, end in hidden_elements(outline.prose):
        first, last = outline.line_at(start), outline.line_at(end - 1)
        cuts[first].append((start - outline.line_starts[first], end - outline.line_starts[first]))
        whole.update(range(first + 1, last + 1))
    for number, line in enumerate(outline.prose.split("\n")):
        for start, end in asides_in(line) if number not in whole else ():
            cuts[number].append((start, len(line) if end == RUNS_ON else end))
            if end == RUNS_ON:
                whole.update(range(number + 1, _labelled_end(outline, number)))
    return cuts


def _marked_parts(outline: Outline) -> Iterator[range]:
    """Each callout, fence, labelled line or table's row that is for the GM."""
    # A mark inside a part of its own sort adds nothing to it, and is not followed to its end.
    end = colons_end = run_end = 0
    for number, line in enumerate(outline.lines):
        words = line[len(_margin(line)) :]
        title = _callout_title(outline, number, words)
        said = _after_label(outline, words) if title is None else title
        if said is None:
            continue
        start, fence = max(number, end), outline.fence_at.get(number)
        if fence and fence.start == number:
            end = max(end, fence.end)
        elif words.startswith(":::"):
            colons_end = colons_end if number < colons_end else _closing_colons(outline, number)
            end = max(end, colons_end)
        elif title is None and said:
            end = end if number < end else _labelled_end(outline, number)
        else:
            run_end = run_end if number < run_end else _run_end(outline, number)
            # A mark that holds nothing, or a label on a line of its own, is meant as a heading.
            is_heading = not said and (run_end == number + 1 or (title is None and words == line))
            end = max(end, run_end, next_heading(outline, number) if is_heading else 0)
        yield range(start, end)


def _labelled_end(outline: Outline, number: int) -> int:
    """Where the text after a label ends: with its item or its table's row, or else its run."""
    line, below = outline.lines[number], "".join(outline.lines[number + 1 : number + 2])
    if line.lstrip(" \t>").startswith("|") and not _TABLE_RULE.fullmatch(below):
        return number + 1
    is_item = _margin(line).strip(" \t>") and ">" not in _margin(line)
    return (is_item and outline.blocks.ends.get(number)) or _run_end(outline, number)


def _run_end(outline: Outline, start: int) -> int:
    """Where the part that starts on a line ends.

    It ends at a blank line, unless that is inside one of its own blocks, or what comes next is
    indented under it or carries on its quotation.
    """
    lines, blocks = outline.lines, outline.blocks
    is_quotation, indent = ">" in _margin(lines[start]), _indent(lines[start])
    # A part inside a fence leaves that fence's last line, so that the fence is still closed.
    fence = outline.fence_at.get(start)
    last, end = fence.end - 1 if fence else len(lines), start
    for number in range(start, last):
        line = lines[number]
        if not line.strip():
            continue
        is_quoted = is_quotation and ">" in _margin(line) and "[!" not in line
        is_under_it = _indent(line) > indent + 1 or _BLOCK_MARK.fullmatch(line)
        if number > end and not is_quoted and not is_under_it:
            break
        if not blocks.fences_pair_up and ("```" in line or "~~~" in line):
            return len(lines)
        end = max(end, number + 1, blocks.ends.get(number, 0))
    return min(end, last)


def _callout_title(outline: Outline, number: int, words: str) -> str | None:
    """If a line starts a callout for the GM, gives the rest of that line, and otherwise None."""
    for found in filter(None, (pattern.match(words) for pattern in _CALLOUTS)):
        # `[!secret-plans]` and `[!note|gm]` count too.
        sorts = [*found["type"].split("|"), re.split("[ _-]", found["type"])[0]]
        title = found["title"] or _fence_title(outline, number, words)
        if any(map(is_for_gm, sorts)) or is_gms_title(title):
            return found["title"].strip()
    bracketed = _BRACKETED.match(words)
    return bracketed["rest"].strip() if bracketed and is_for_gm(bracketed["label"]) else None


def _after_label(outline: Outline, words: str) -> str | None:
    """If a line starts with one of the GM's labels, or has it as a cell, gives the words after."""
    label = _LABEL.match(words)
    if label and labels_gms_text(label["label"], label["rest"]):
        rest = label["rest"].strip(" \t:*_=.!")
        # A name or a keyword may be just `Secrets`.
        return rest if rest or len(outline.lines) > 1 else None
    cells = _WIKILINK.sub("", words).split("|") if "|" in words else []
    is_row = any(is_gms_title(it.strip()) and not _NOT_A_LABEL.fullmatch(it) for it in cells)
    return words if is_row else None


def _fence_title(outline: Outline, number: int, words: str) -> str:
    """The title of an Admonition plugin's fence, which is one of the settings at its top."""
    settings = outline.lines[number + 1 : number + 5] if words.startswith(("`", "~")) else []
    return next((found[1] for found in map(_FENCE_TITLE.match, settings) if found), "")


def _closing_colons(outline: Outline, start: int) -> int:
    depth = 0
    for number in range(start, len(outline.lines)):
        if (line := outline.lines[number].strip(" \t>")).startswith(":::"):
            depth += 1 if line.strip(":") else -1
            if not depth:
                return number + 1
    return len(outline.lines)


def next_heading(outline: Outline, number: int) -> int:
    """The line of the first heading below this line, or the end of the text."""
    headings = outline.blocks.headings
    at = bisect_right(headings, number, key=lambda it: it.start)
    return headings[at].start if at < len(headings) else len(outline.lines)


def _sections(outline: Outline) -> Iterator[range]:
    """Each heading that is for the GM, with all that comes under it."""
    titles = (line.lstrip(" \t>#") for line in outline.lines if len(line) < 200)
    if not _HEADING_MARK.search(outline.text) or not any(map(is_gms_title, titles)):
        return
    opening = None
    for heading in outline.blocks.headings:
        if opening and heading.level <= opening.level:
            yield range(opening.start, heading.start)
            opening = None
        if not opening and is_gms_title(heading.words):
            opening = heading
    if opening:
        yield range(opening.start, len(outline.lines))


def _margin(line: str) -> str:
    """The indent, quotation marks and list marks with which a line starts."""
    found = _MARGIN.match(line)
    assert found
    return found[0]


def _indent(line: str) -> int:
    wide = line.expandtabs(4)
    return len(wide) - len(wide.lstrip())
