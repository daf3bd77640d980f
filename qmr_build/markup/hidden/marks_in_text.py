"""Finds the marks in running text that hide a whole note or entry, such as `#secret`."""

import re
from collections.abc import Iterator

from qmr_build.markup.marks import NO, YES, Mark, is_secret_tag, property_mark
from qmr_build.markup.outline import Outline

# After a word, a quote mark, `[[` or `](`, a `#` starts the name of a heading.
_TAG = re.compile(r"""(?<![^\W_])(?<![/#&\\"'])(?<!\[\[)(?<!\]\()#[^\W_][\w/#-]*""")
# A property that is not in the front matter: below a title, or one of Dataview's `name:: value`.
_NAME = r"""["'*_]*(?P<name>[a-z][a-z _-]{1,20}?)["'*_]*[ \t]*"""
_PROPERTIES = [
    re.compile(pattern, re.IGNORECASE | re.MULTILINE)
    for pattern in (
        rf"""(?:^|(?<=%%)|(?<=<!--))[ \t>+*-]*+{_NAME}(?:::?|=)[ \t"'*_]*+(?P<value>\w+)["'*_.]*+"""
        r"[ \t]*+(?=$|%%|-->|#)",
        rf"[\[(]{_NAME}::[ \t]*(?P<value>\w+)[\])]",
        r"^[ \t>]*(?P<name>tags?)::?(?P<value>.*(?:\n[ \t]*- .*)*)",
    )
]


def marks_in(outline: Outline) -> Iterator[tuple[int, int, Mark]]:
    """Each mark outside code, with the offsets at which it starts and ends.

    One inside a comment counts, since that is how people keep a tag from showing.
    """
    text = outline.text
    if any(is_secret_tag(tag[0].rstrip("_")) for tag in _TAG.finditer(text)):
        for tag in _TAG.finditer(outline.prose):
            if is_secret_tag(tag[0].rstrip("_")):
                yield *tag.span(), Mark.SECRET
    for pattern in _PROPERTIES if ":" in text or "=" in text else ():
        for found in pattern.finditer(text):
            mark = _mark_of(found["name"], found["value"])
            if mark and outline.prose[slice(*found.span("name"))].strip():
                yield *found.span(), mark


def without_marks(text: str) -> str:
    """The text without the marks that make it secret."""
    marks = (it for it in marks_in(Outline(text)) if Mark.SECRET in it[2])
    kept, position = [], 0
    for start, end, _ in sorted(marks, key=lambda it: it[0]):
        kept.append(text[position:start])
        position = max(position, end)
    return "".join(kept) + text[position:]


def _mark_of(name: str, value: str) -> Mark:
    """Prose is full of labels, so only tags and a plain yes or no count here."""
    is_plain = value.lower() in YES | NO and not value.isdigit()
    if not is_plain and not name.lower().startswith("tag"):
        return Mark.NONE
    # `GM: Yes` is a line of dialogue, and `Public: no` may be said of a temple.
    if name.lower() in ("gm", "dm", "public", "hidden") and value.lower() not in ("true", "false"):
        return Mark.NONE
    return (property_mark(name, [value]) or Mark.NONE) & ~Mark.PUBLISH
