from contextlib import suppress

import yaml
from hypothesis import example, given
from hypothesis import strategies as st

from qmr_build.authoring.importing import as_file
from qmr_build.diagnostics import FaultError
from qmr_build.diagnostics.wording import printable
from qmr_build.importer.draft import Draft
from qmr_build.importer.reading import read
from qmr_build.importer.unclear import UnclearError
from qmr_build.load.entries import load_source
from qmr_build.load.files.source import decode
from qmr_build.systems import SYSTEMS
from qmr_build.systems.qmr.importer import READER
from tests.load.loading import FILE, pack_for
from tests.strategies import junk, seeded
from tests.systems.qmr.importer.pasting import clean, messy, qualities_of, true_blocks, written

PASTED = junk(
    *("Eel\nStrengths: Good Teeth", "Name: ", "Race: ", "Level: ", "Favour: ", "Fortune: "),
    *("Weaknesses: ", "Props: ", "Notes: ", "Description: ", "Virtue: ", "Human", "Elal +2"),
    *("Poor [-2] Vain", "Good ", "Teeth: ", "Bog Bat These ", " and ", "None", "\n\n", "\n- "),
    *(
        "**",
        "[b]",
        "---",
        "\x1b",
        "\ufffe",
        "\uffff",
        "\t",
        "\n1,",
        "\n2-3,",
        "Name,Strengths\n",
        "18",
        *"(),.;:#*'\"|",
    ),
)


def results(text):
    return read(decode(text.encode(), FILE, FILE.name), READER)


def imported(text):
    return [it for it in results(text) if isinstance(it, Draft)]


@seeded
@given(text=st.text() | PASTED | PASTED.map("Eel\nStrengths: Good Teeth\n{}".format))
@example(text="Strengths: \ufffe")
def test_any_pasted_text_gives_yaml_that_loads(library, text):
    with suppress(FaultError):
        for draft in (it for it in results(text) if isinstance(it, Draft)):
            source = decode(as_file(draft).encode(), FILE, FILE.name)
            assert yaml.compose(source.text)
            loaded = load_source(source, pack_for(library, "qmr"), SYSTEMS["qmr"])
            assert [it.message for it in loaded.faults if it.code.name == "yaml-syntax"] == []
            assert all(printable(remark) == remark for _, remark in draft.remarks)


@seeded
@given(dice=st.randoms(use_true_random=True), count=st.integers(1, 4))
def test_clean_blocks_are_always_taken(dice, count):
    blocks = true_blocks(dice, count)
    text = clean(dice, written(dice, blocks))
    assert {it.name: qualities_of(it.fields) for it in imported(text)} == blocks, text


@seeded
@given(dice=st.randoms(use_true_random=True), count=st.integers(1, 4))
def test_a_messy_block_is_right_or_refused(dice, count):
    for _ in range(10):
        blocks = true_blocks(dice, count)
        text = messy(dice, written(dice, blocks))
        drafts = imported(text)
        assert all(qualities_of(it.fields) == blocks.get(it.name) for it in drafts), text
        refused = [it for it in results(text) if isinstance(it, UnclearError)]
        assert refused or len(drafts) == count, text
        assert all(0 < it.line <= text.count("\n") + 1 for it in refused)
