"""The parser that a browser uses. It is quick where each line is `name: JSON`.

The files that are made from a site's source are all so. Any other text, and so any with a fault in
its YAML, goes to `PureParser`. `tests/load/test_generated_typos.py` compares both with the C one.
"""

import json
import re
from collections.abc import Iterator
from functools import partial
from typing import Any

import yaml

from qmr_build.load.yaml.pure_parser import PureParser

_LINE = re.compile(r"[a-z_]+: (.+)")
_TOKEN = re.compile(r'("(?:[^"\\]++|\\.)*+"?|[\w.+-]+|[][{}])(:?)')
_BRACKETS = {
    "[": partial(yaml.SequenceStartEvent, None, None, True, flow_style=True),
    "{": partial(yaml.MappingStartEvent, None, None, True, flow_style=True),
    "]": yaml.SequenceEndEvent,
    "}": yaml.MappingEndEvent,
}
# YAML refuses a name of over 1,024 bytes, and deep nesting would overflow the stack in `json`.
_LONGEST_NAME = 200
_MOST_BRACKETS = 200
_as_json = json.JSONEncoder(ensure_ascii=False).encode


class JsonLinesParser:
    def __init__(self, text: str) -> None:
        lines = text.removesuffix("\n").split("\n")
        if all(map(_is_json_line, lines)):
            self.get_event: Any = partial(next, _events(lines), None)
        else:
            self.get_event = PureParser(text).get_event


def _is_json_line(line: str) -> bool:
    """Whether a line's value is JSON just as `json` writes it, which YAML reads in the same way."""
    found = _LINE.fullmatch(line)
    if not (found and line.isprintable()):
        return False
    tokens = _TOKEN.findall(line)
    if sum(it in _BRACKETS for it, _ in tokens) > _MOST_BRACKETS:
        return False
    if any(colon and len(it) > _LONGEST_NAME for it, colon in tokens):
        return False
    try:
        return _as_json(json.loads(found[1])) == found[1]
    except ValueError:
        return False


def _events(lines: list[str]) -> Iterator[Any]:
    start = end = _mark(0, 0)
    yield yaml.DocumentStartEvent(start, end)
    yield yaml.MappingStartEvent(None, None, True, start, end, flow_style=False)
    for number, line in enumerate(lines):
        for found in _TOKEN.finditer(line):
            token, start, end = found[1], _mark(number, found.start()), _mark(number, found.end(1))
            if token in _BRACKETS:
                yield _BRACKETS[token](start, end)
            elif token.startswith('"'):
                yield yaml.ScalarEvent(
                    None, None, (False, True), json.loads(token), start, end, '"'
                )
            else:
                yield yaml.ScalarEvent(None, None, (True, False), token, start, end)
    yield yaml.MappingEndEvent(end, end)


def _mark(line: int, column: int) -> yaml.Mark:
    return yaml.Mark("", 0, line, column, None, 0)
