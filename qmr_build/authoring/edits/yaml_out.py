"""Writes fields as a person would, and at any margin, so that they can be set into a file."""

import json
import re
from textwrap import indent, wrap
from typing import Any

from qmr_build.authoring.edits.reading import Data, is_prose, part_at
from qmr_build.diagnostics.wording import quoted
from qmr_build.load.fields.schema import Schema

_WIDTH = 100
_PLAIN = re.compile(r"(?:[\w(+$£]|-\d)(?:[^:#]|:(?=\S)|(?<=\S)#)*")
_NOT_TEXT = {"null", "true", "false", "yes", "no", "on", "off"}
_PLAIN_ROLL = re.compile(r"\d+(?:-\d+)?")


def as_document(fields: Data, whole: Schema) -> str:
    """Writes a whole entry, whose fields are in their order already."""
    return "".join(f"{field_text(a, b, part_at(whole, a), 0)}\n" for a, b in fields.items())


def shortened(value: Any, part: Schema) -> Any:
    """Uses the short form of each part that has nothing else to say, as a source does."""
    if isinstance(value, list):
        return [shortened(it, part_at(part, 0)) for it in value]
    if not isinstance(value, dict):
        return value
    if list(value) == [part.get("x-shorthand")]:
        return value[part["x-shorthand"]]
    return {name: shortened(it, part_at(part, name)) for name, it in value.items()}


def as_pair(item: Any, part: Schema) -> tuple[str, str] | None:
    """Gives the two sides of an item that can be written like the row `1-3: A boot`."""
    if not isinstance(item, dict) or list(item) != ["roll", part.get("x-shorthand")]:
        return None
    roll, result = map(str, item.values())
    return (roll, result) if _PLAIN_ROLL.fullmatch(roll) and "\n" not in result else None


def field_text(name: str, value: Any, part: Schema, margin: int) -> str:
    """Writes a field whose name stands `margin` spaces in. It has no line ending."""
    return f"{scalar_text(name)}:{value_text(value, part, margin, len(name))}"


def value_text(value: Any, part: Schema, margin: int, taken: int = 0) -> str:
    """Writes what follows the colon. The field's name has `taken` that many letters."""
    value, below = shortened(value, part), "\n" + " " * (margin + 2)
    room = _WIDTH - margin - taken - 2
    if isinstance(value, dict) and value:
        return below + _fields_text(value, part, margin + 2)
    if isinstance(value, list) and value and not _is_short_list(value, part, room):
        return "".join(f"{below}- {item_text(it, part_at(part, 0), margin + 4)}" for it in value)
    if not isinstance(value, str):
        return f" {flow_text(value, part)}"
    line = scalar_text(value)
    is_passage = is_prose(part) and (len(line) > room or line[0] == "'")
    return f" {_block(value, margin + 2) if is_passage or chr(10) in value else line}"


def item_text(item: Any, part: Schema, margin: int) -> str:
    """Writes what follows an item's dash, starting `margin` spaces in."""
    if pair := as_pair(item, part):
        return f"{pair[0]}: {scalar_text(pair[1])}"
    item = shortened(item, part)
    if isinstance(item, dict) and item:
        return _fields_text(item, part, margin)
    if isinstance(item, str):
        return _block(item, margin) if "\n" in item else scalar_text(item)
    return flow_text(item, part)


def flow_text(value: Any, part: Schema) -> str:
    """Writes a value on one line, as it must be between brackets."""
    value = shortened(value, part)
    if isinstance(value, list):
        return f"[{', '.join(flow_text(it, part_at(part, 0)) for it in value)}]"
    if isinstance(value, dict):
        pairs = (f"{flow_text(a, {})}: {flow_text(b, part_at(part, a))}" for a, b in value.items())
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, str):
        return _quoted(value) if re.search(r"[,\[\]{}?:]", value) else scalar_text(value)
    return json.dumps(value)


def scalar_text(text: str) -> str:
    is_bare = _PLAIN.fullmatch(text) and text.isprintable() and text == text.strip()
    return text if is_bare and text.lower() not in _NOT_TEXT else _quoted(text)


def _quoted(text: str) -> str:
    return quoted(text) if text.isprintable() else json.dumps(text, ensure_ascii=False)


def _fields_text(fields: Data, part: Schema, margin: int) -> str:
    texts = (field_text(name, it, part_at(part, name), margin) for name, it in fields.items())
    return ("\n" + " " * margin).join(texts)


def _is_short_list(items: list[Any], part: Schema, room: int) -> bool:
    each = part_at(part, 0)
    are_names = "properties" not in each and not is_prose(each)
    line = flow_text(items, part)
    return are_names and len(line) <= room and not re.search(r"""["'{]""", line)


def _block(text: str, margin: int) -> str:
    """Writes block text. One long paragraph is folded, if that changes none of it."""
    if text != text.strip() or "\n\t" in text:
        return _quoted(text)
    lines = wrap(text, _WIDTH - margin, break_long_words=False, break_on_hyphens=False)
    is_folded = len(lines) > 1 and " ".join(lines) == text and "[[" not in text
    sign, body = (">", "\n".join(lines)) if is_folded else ("|", text)
    return f"{sign}\n{indent(body, ' ' * margin, lambda line: line != chr(10))}"
