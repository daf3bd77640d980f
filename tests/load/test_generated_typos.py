"""The parser that a browser uses reads each typo as the C parser does, fault for fault."""

from pathlib import Path
from random import Random

import pytest
from yaml.cyaml import CParser

from qmr_build.diagnostics import Source, as_json
from qmr_build.load.yaml import json_lines, nodes
from qmr_build.load.yaml.json_lines import JsonLinesParser
from tests.load.typos import json_texts, sound_texts, with_typos
from tests.strategies import EXAMPLES


def described(node):
    match node:
        case nodes.Unparsed():
            return as_json.describe(node.fault.diagnostic)
        case nodes.Scalar():
            return node.span[1:], node.text, node.empty
        case nodes.Items():
            return node.span[1:], list(map(described, node.items))
    return node.span[1:], node.braced, [list(map(described, pair)) for pair in node.pairs]


@pytest.fixture
def read(monkeypatch):
    def read(parser, text):
        monkeypatch.setattr(nodes, "Parser", parser)
        return list(map(described, nodes.documents(Source(Path("a.yml"), "a.yml", text))))

    return read


def test_the_native_parser_is_the_c_one():
    assert nodes.Parser is CParser


def test_sound_files(read):
    for text in sound_texts():
        assert read(JsonLinesParser, text) == read(CParser, text), text


def test_sound_lines_of_json_need_no_slow_parser(read, monkeypatch):
    monkeypatch.delattr(json_lines, "PureParser")
    for text in set(json_texts()):
        assert read(JsonLinesParser, text) == read(CParser, text), text


@pytest.mark.parametrize(
    "value",
    [
        *(r'"\ud83d\udc1f"', r'"\u00e9\/"', '"a\u2028 b"', '{"a":1}', '{"a": 1, "a": 2}', "NaN"),
        *(f'{{"{"🐟" * size}": 1}}' for size in (190, 300, 1100)),
        *("[" * depth + "]" * depth for depth in (10, 90)),
    ],
    ids=lambda it: ascii(it[:20]),
)
def test_json_that_yaml_may_read_in_its_own_way(read, value):
    assert read(JsonLinesParser, f"a: {value}") == read(CParser, f"a: {value}")


@pytest.mark.parametrize(
    ("texts", "seed"),
    [
        *((sound_texts, seed) for seed in range(EXAMPLES // 30)),
        *((json_texts, seed) for seed in range(EXAMPLES // 75)),
    ],
)
def test_typos(read, texts, seed):
    random, refused = Random(seed), 0
    for _ in range(400):
        text = with_typos(random, random.choice(texts()))
        expected = read(CParser, text)
        assert read(JsonLinesParser, text) == expected, text
        refused += any(isinstance(it, dict) for it in expected)
    assert 40 < refused < 360


@pytest.mark.parametrize(
    "text", ["a: [?]", "a: [?:b]", "a: [b, ?, c]", "a: [b: , c]", "a: {?}", "a: {b: }", "a: [!, b]"]
)
def test_a_missing_name_or_value_in_brackets(read, text):
    assert read(JsonLinesParser, text) == read(CParser, text)


@pytest.mark.parametrize("text", [r'a: "C:\users"', r'a: "\x4\ud800"', 'a: "b\\\n \\ud800"'])
def test_a_faulty_escape_is_blamed_on_its_backslash(read, text):
    [fault] = read(CParser, text)
    assert read(JsonLinesParser, text) == [fault]
    assert fault["message"] == "`\\` is special between double quotes"


@pytest.mark.parametrize("text", ["a: " + "[" * 40, "a: " + "[" * 5000, "- " * 5000])
def test_nesting_that_is_too_deep(read, text):
    [ours], [theirs] = read(JsonLinesParser, text), read(CParser, text)
    assert (ours["code"], ours["message"]) == ("too-large", theirs["message"])
