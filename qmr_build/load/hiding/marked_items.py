"""Reads the marks that YAML's own syntax would get in the way of, for the loader and `reveal`."""

import re

from qmr_build.diagnostics import Span
from qmr_build.load.yaml.nodes import Fields, Items, Node, Scalar
from qmr_build.markup.hidden import Divided, divide
from qmr_build.markup.marks import introduces_gms_part, is_for_gm

WITHHELD_ROW = "The GM has this result."

_QUALITY_LISTS = ("strengths", "weaknesses", "props")
_ROW_FIELDS = ("rows", "result")
_BADGE = re.compile(r"\s+(?:[(\[]([\w '’-]{2,30})[)\]]|#([\w/-]+))")
_COMMENT = re.compile(r"\s#\s*([\w '’!.-]{2,30})$")


def as_meant(name: Scalar, value: Node) -> Node:
    """A field's value, with each Quality such as `Good Poisoner (secret)` in its long form, and
    with any item that YAML has cut in two at a colon inside a comment put together again."""
    if isinstance(value, Items):
        return Items(value.span, [as_meant(name, _rejoined(it)) for it in value.items])
    return _with_secret(value) if name.text.lower() in _QUALITY_LISTS else value


def divided(text: Scalar, field: str = "") -> Divided:
    """Divides a field's text. With a comment such as `# secret` beside it, it is all the GM's."""
    parts = divide(text.text)
    if _has_secret_comment(text.span) and not text.empty:
        every = frozenset(range(text.text.count("\n") + 1))
        parts = parts._replace(public="", for_gm=parts.uncommented, hidden_lines=every)
    # A table keeps the row, so that its dice stay the same.
    is_withheld = field.lower() in _ROW_FIELDS and parts.for_gm and not parts.public
    return parts._replace(public=WITHHELD_ROW) if is_withheld else parts


def _has_secret_comment(span: Span) -> bool:
    line = span.source.line(span.line)
    is_block = line[span.column - 1 : span.column] in ("|", ">")
    after = line[span.column :] if is_block else line[span.end_column - 1 :]
    comment = _COMMENT.search(after) if is_block or span.line == span.end_line else None
    return bool(comment and is_for_gm(comment[1]))


def _with_secret(item: Node) -> Node:
    line = item if isinstance(item, Scalar) else _as_one_line(item)
    if not line or line.empty:
        return item

    def unless_secret(badge: re.Match[str]) -> str:
        # `Good Dagger (hidden)` is a detail.
        label = badge[1] or badge[2]
        return "" if introduces_gms_part(label) or label.lower() in ("gm", "dm") else badge[0]

    bare = _BADGE.sub(unless_secret, line.text)
    if bare == line.text and not _has_secret_comment(line.span):
        return item
    fields = {"quality": bare, "secret": "true"}
    pairs = [(Scalar(line.span, name), Scalar(line.span, it)) for name, it in fields.items()]
    return Fields(line.span, list(pairs))


def _rejoined(item: Node) -> Node:
    line = _as_one_line(item)
    is_cut = isinstance(item, Fields) and line and divide(item.pairs[0][0].text).doubt
    return line if line and is_cut else item


def _as_one_line(item: Node) -> Scalar | None:
    """An item such as `Good Homeland: Kadink`, which YAML reads as a field, as one text."""
    match item:
        case Fields(pairs=[(before, Scalar() as after)]) if " " in before.text:
            return Scalar(item.span, f"{before.text}: {after.text}")
    return None
