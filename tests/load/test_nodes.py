"""Text is read as it was typed, or else refused with a hint that works."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qmr_build.load.fields.normalise import normalise
from qmr_build.load.fields.schema import schema
from qmr_build.load.yaml.nodes import Unparsed, documents
from tests.helpers import span_of
from tests.strategies import seeded


def read(text):
    """A table's data, and its faults."""
    (node,) = documents(span_of(text).source)
    if isinstance(node, Unparsed):
        return None, [node.fault.diagnostic]
    record = normalise(node, schema("table"))
    return record.data, record.faults


def braced(field):
    return read(f"rows:\n  - {{roll: 2, {field}}}\n")


@pytest.mark.parametrize("text", ["Who goes there?", "The watch at 10:30", "https://a.org/b?c=1#d"])
def test_punctuation_inside_braces(text):
    assert braced(f"result: {text}") == ({"rows": [{"roll": "2", "result": text}]}, [])


@seeded
@given(st.lists(st.sampled_from(["?", ",", ", hail", ", roll", " 10:30", " [[Eel]]", " é", "!"])))
def test_a_result_in_braces_is_whole_or_the_hint_makes_it_so(pieces):
    text = re.sub(",+", ",", f"Rain{''.join(pieces)} now")
    data, faults = braced(f"result: {text}")
    if faults:
        data, faults = braced(re.fullmatch("write `(.*)`", faults[0].hints[0])[1])
    assert (data["rows"][0]["result"], faults) == (text, [])


@pytest.mark.parametrize("value", ["[?x]", "[a, ? x]", "[?]", "\n  - ? x", "\n  - ?"])
def test_a_leading_question_mark_is_never_dropped(value):
    _, (fault,) = read(f"aliases: {value}\n")
    assert "`?` needs quotes" in fault.message


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("block", "text"),
    [
        ("\tOne\n\n\t- two\n\t\t- three", "One\n\n- two\n\t- three"),
        ("  \tOne\n  two", "One\ntwo"),
        ("    One\n\t\n\tNote: two\n    \tthree", "One\n\nNote: two\n\tthree"),
        ("\t\n  One", "One"),
    ],
)
def test_a_tab_may_start_a_line_of_a_block(block, text, newline):
    written = f"description: |\n{block}\nname: Net\n".replace("\n", newline)
    assert read(written) == ({"description": text, "name": "Net"}, [])


def test_a_row_indented_with_a_tab_does_not_join_the_block_above():
    _, (fault,) = read("rows:\n  - result: |\n      One\n\t- roll: 2\n")
    assert (fault.span.line, fault.message) == (4, "this line is indented with a tab")
