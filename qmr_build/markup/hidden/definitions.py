"""Gives each footnote and link definition to the readers of the text that uses it."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

from qmr_build.markup.hidden.gms_parts import GmsParts
from qmr_build.markup.marks import is_for_gm
from qmr_build.markup.outline import Outline

# Not the inside of a `[[link]]`, nor the words of `[a link](address)`.
_USE = re.compile(r"(?<!\[)\[([^\[\]]{1,999})\](?!\()|\[(\^[^\[\]]{1,999})\]")
# A line that starts with `[label]:`, or with a label too long or too odd to be sure of.
_MAY_START_ONE = re.compile(r"^[ \t>*+\d.)-]*\[[^\]\\]{0,99}+(?!\](?!:))", re.MULTILINE)
# `[//]: # (like this)` is an old way to write a comment.
_AS_COMMENT = re.compile(r"[ \t]*\[[^\]]*\]:[ \t]*(?:#|<>)(?:\s|\Z)")


@dataclass
class Shares:
    not_public: set[int] = field(default_factory=set)
    """The lines of the definitions that no public text uses."""
    for_gm: list[str] = field(default_factory=list)
    """The definitions that the GM's parts use."""
    unused: list[str] = field(default_factory=list)


def share_definitions(outline: Outline, parts: GmsParts, *, has_comments: bool) -> Shares:
    shares, lines, gms = Shares(), outline.lines, parts.lines
    if "]:" not in outline.text or not _MAY_START_ONE.search(outline.text):
        return shares
    extents = _extents(outline, gms - parts.public_rest.keys())
    shown = [parts.public_rest.get(n, "") if n in gms else it for n, it in enumerate(lines)]
    defining = {number for extent in extents for number in extent}
    others = (it for it in range(len(lines)) if it not in defining)
    public = _used_by(list(others), extents, shown)
    for_gm = _used_by(sorted(gms), extents, lines)
    for extent, label in extents.items():
        text = "\n".join(lines[it] for it in extent if it not in gms).strip()
        # `[^gm]` is the GM's wherever it is used.
        is_gms = label.startswith("^") and is_for_gm(label.rstrip("0123456789"))
        if label in for_gm or is_gms:
            shares.for_gm.append(text)
        # In a text that hides nothing, `[Aside]: Hello` is more likely meant to be read.
        is_prose = not (gms or has_comments or label.startswith("^") or _AS_COMMENT.match(text))
        if is_gms or (label not in public and not is_prose):
            shares.not_public.update(extent)
            shares.unused += [] if label in for_gm or is_gms else [text]
    return shares


def _extents(outline: Outline, gms: set[int]) -> dict[range, str]:
    """The lines and label of each definition, with any paragraphs indented too little under it."""
    lines, found = outline.lines, {}
    starts = {it.start for it in outline.blocks.definitions}
    for start, end, label in outline.blocks.definitions:
        if start in gms:
            continue
        for number in range(end, len(lines)) if label.startswith("^") else ():
            if number in starts or lines[number][:1].strip():
                break
            end = number + 1 if lines[number].strip() else end
        while not lines[end - 1].strip():
            end -= 1
        found[range(start, end)] = _key(label)
    return found


def _used_by(numbers: list[int], extents: dict[range, str], lines: list[str]) -> set[str]:
    """The labels that these lines use, and those that their definitions use in turn."""
    by_label = defaultdict(list)
    for extent, label in extents.items():
        by_label[label].append("\n".join(lines[it] for it in extent))
    used: set[str] = set()
    waiting = ["\n".join(lines[it] for it in numbers)]
    while waiting:
        new = {_key("".join(it)) for it in _USE.findall(waiting.pop())} - used
        used |= new
        waiting += [text for label in new for text in by_label.get(label, ())]
    return used


def _key(label: str) -> str:
    """Letter case matters in a footnote's label, and not in a link's."""
    return label if label.startswith("^") else " ".join(label.casefold().split())
