"""The quick test that spares most text a search for marks never spares one that has a mark."""

import inspect
import re
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qmr_build.markup import marks
from qmr_build.markup.marks import FOR_GM, HIDES, Mark, may_have_mark
from tests.strategies import seeded


def hides(label):
    said = (marks.property_mark(label, [value]) or Mark.NONE for value in ("true", "false"))
    return marks.is_for_gm(label) or marks.is_secret_tag(label) or any(it & HIDES for it in said)


def test_any_two_words_of_the_vocabulary():
    strings = " ".join(re.findall(r'(?<!")"([^"\n]+)"(?!")', inspect.getsource(marks)))
    words = sorted({"", *re.findall("[a-z]{2,}", strings)})
    labels = [f"{first} {second}" for first, second in product(words, repeat=2)]
    hiding = list(filter(hides, labels))
    assert len(hiding) > 100
    assert [it for it in hiding if not may_have_mark(f"{it}: true")] == []


@seeded
@given(
    st.from_regex(FOR_GM, fullmatch=True),
    st.sampled_from([" ", "-", "_", "\n  ", ". "]),
    st.sampled_from(["", "_", "1", "**", "“", "Damp ("]),
)
def test_any_label_however_it_is_typed(label, gap, before):
    assert may_have_mark(before + label.title().replace(" ", gap))


@pytest.mark.parametrize("text", ["Master [+6] Tough Hide", "The headman's judgment", "None"])
def test_common_words_are_spared(text):
    assert not may_have_mark(text)


@pytest.mark.parametrize(
    "escaped", [r"Damp.\nGM: he lies", r"Damp. \x53ecret: he lies", r"Damp.\r> [!gm]\r> He lies"]
)
def test_a_mark_beside_an_escape(project, escaped):
    project.add("fen.yml", f'kind: place\nname: Fen\ndescription: "{escaped}"')
    assert project.show("Fen")["description"] == "Damp."
