"""Tabs at the start of the lines of a `|` or `>` block, which YAML's parser refuses."""

import re

_LINES = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
_HEADER = re.compile(r"(?P<lead> *(?:- +)*)[\w-]+: +[|>][+-]?(?:\s+#.*)?\s*")
_TABBED = re.compile(r" *\t")
_FIELD = re.compile(r"\s*(?:- +)?[a-z_]+:(?:\s|$)")
_ITEM = re.compile(r"\s*- ")


def with_blocks_indented(text: str) -> str:
    """`text` with spaces for each tab that stands where a block's indentation should."""
    if "\t" not in text:
        return text
    lines = _LINES.findall(text)
    at = 0
    while at < len(lines):
        header = _HEADER.fullmatch(lines[at])
        at = start = at + 1
        if header:
            column = len(header["lead"])
            while at < len(lines) and _is_in_block(lines[at], column):
                at += 1
            lines[start:at] = _indented(lines[start:at], column)
    return "".join(lines)


def _spaces(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _is_in_block(line: str, column: int) -> bool:
    """What may be the next field or item is left to be refused: `gm_notes` must not become text."""
    if _spaces(line) > column or not line.strip(" \t\r\n"):
        return True
    return bool(_TABBED.match(line)) and not (_FIELD.match(line) or (column and _ITEM.match(line)))


def _indented(lines: list[str], column: int) -> list[str]:
    written = [line for line in lines if line.strip(" \t\r\n")]
    depth = next((_spaces(it) for it in written if not _TABBED.match(it)), column + 1)
    indented, has_begun = [], False
    for line in lines:
        if tab := _TABBED.match(line):
            if not has_begun:  # The parser takes the block's depth from its first line.
                line = " " * depth + line.lstrip(" \t")
            elif _spaces(line) < depth:
                line = " " * depth + line[tab.end() :]
        has_begun = has_begun or bool(line.strip(" \r\n"))
        indented.append(line)
    return indented
