"""The parser that a browser uses reads each typo as the C parser does, fault for fault."""

from pathlib import Path
from random import Random

import pytest
from yaml.cyaml import CParser

from qmr_build.diagnostics import Source, as_json
from qmr_build.load.yaml import nodes
from qmr_build.load.yaml.pure_parser import PureParser
from tests.load.typos import sound_texts, with_typos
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
        assert read(PureParser, text) == read(CParser, text), text


@pytest.mark.parametrize("seed", range(EXAMPLES // 30))
def test_typos(read, seed):
    random, refused = Random(seed), 0
    for _ in range(400):
        text = with_typos(random, random.choice(sound_texts()))
        expected = read(CParser, text)
        assert read(PureParser, text) == expected, text
        refused += any(isinstance(it, dict) for it in expected)
    assert 40 < refused < 360


@pytest.mark.parametrize("text", ["a: [?]", "a: [?:b]", "a: [b, ?, c]", "a: [b: , c]", "a: {?}"])
def test_a_missing_name_or_value_in_brackets(read, text):
    assert read(PureParser, text) == read(CParser, text)


@pytest.mark.parametrize("text", ["a: " + "[" * 40, "a: " + "[" * 5000, "- " * 5000])
def test_nesting_that_is_too_deep(read, text):
    [ours], [theirs] = read(PureParser, text), read(CParser, text)
    assert (ours["code"], ours["message"]) == ("too-large", theirs["message"])
