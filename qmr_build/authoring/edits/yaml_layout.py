"""Adds, removes and reorders the parts of a YAML list or mapping, each with its comments."""

import re
from collections.abc import Iterable
from typing import NamedTuple

_COMMENTS_ABOVE = re.compile(r"(?:^[ \t]*#.*\n)*\Z", re.MULTILINE)
_FIRST_LINE = re.compile(r"^(?![ \t]*(?:#.*)?$)", re.MULTILINE)
_AFTER_PART = re.compile(r"(?:(?:\s|#.*)*?(?P<comma>,))?(?P<comment>[ \t]+#.*)?")


class Change(NamedTuple):
    start: int
    end: int
    text: str


class Part(NamedTuple):
    """A field, or an item with its dash."""

    start: int
    end: int
    changes: list[Change]


def changed(text: str, changes: Iterable[Change], start: int = 0, end: int | None = None) -> str:
    """Gives the text from `start` to `end`, with these changes in it."""
    pieces = []
    for change in sorted(changes):
        pieces += [text[start : change.start], change.text]
        start = change.end
    return "".join(pieces) + text[start:end]


def in_block(text: str, parts: list[Part], wanted: list[int | str], *, is_list: bool) -> Change:
    """`wanted` has the number of each part that stays, and the text of each new one."""
    top = text.rfind("\n", 0, parts[0].start) + 1
    # The first field of an item shares its line with the dash.
    opening = text[top : parts[0].start]
    margin = " " * len(opening)
    above = _COMMENTS_ABOVE.search(text, 0, top) if is_list and opening == margin else None
    first = end = above.start() if above else top
    below = re.compile(rf".*\n(?:{margin}[ \t]+#.*\n)*")
    leads, bodies = [], []
    for part in parts:
        leads.append(text[end : text.rfind("\n", 0, part.start) + 1])
        rest = below.match(text, part.end)
        end = rest.end() if rest else len(text)
        bodies.append(margin + changed(text, part.changes, part.start, end))
    gap = "\n" if is_list and leads[-1].startswith("\n") else ""
    for at in reversed([it for it in range(len(parts)) if it not in wanted and leads[it].strip()]):
        # The comments above a part that goes may be about those that follow it.
        later = next((it for it in range(at, len(parts)) if it in wanted), None)
        if later is None:
            bodies.insert(len(parts), leads[at])
        else:
            leads[later] = leads[at] + leads[later]
    pieces = (
        f"{gap}{margin}{it}\n" if isinstance(it, str) else leads[it] + bodies[it] for it in wanted
    )
    new = "".join([*pieces, *bodies[len(parts) :]]).lstrip("\n")
    line = _FIRST_LINE.search(new)
    at = line.start() if line else 0
    return Change(first, end, new[:at] + opening + new[at + len(opening) :])


def in_flow(text: str, start: int, end: int, parts: list[Part], wanted: list[int | str]) -> Change:
    """Does the same between the brackets that `start` and `end` are just outside."""
    leads, comments, done, has_last_comma = [], [], start + 1, False
    for part in parts:
        leads.append(text[done : part.start])
        after = _AFTER_PART.match(text, part.end, end - 1)
        assert after
        comments.append(after["comment"] or "")
        done, has_last_comma = after.end(), bool(after["comma"])
    breaks = [it[it.rindex("\n") :] for it in leads if "\n" in it]
    usual = breaks[-1] if breaks and "\n" in leads[-1] else " "
    new_line = breaks[-1] if breaks else "\n" + " " * (start - text.rfind("\n", 0, start))
    new, comment = "", ""
    for place, it in enumerate(wanted):
        is_first = isinstance(it, int) and it == 0
        lead = leads[0] if not place else usual if isinstance(it, str) or is_first else leads[it]
        if isinstance(it, int) and it and not place and "#" in leads[it]:
            lead += leads[it]
        new += new_line if comment and "\n" not in lead else lead
        comma = "," if has_last_comma or place + 1 < len(wanted) else ""
        if isinstance(it, str):
            new, comment = new + it + comma, ""
        else:
            comment = comments[it]
            new += changed(text, parts[it].changes, *parts[it][:2]) + comma + comment
    closing = text[done : end - 1]
    return Change(
        start + 1, end - 1, new + (new_line if comment and "\n" not in closing else closing)
    )
