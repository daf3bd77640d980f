from contextlib import suppress

import yaml
from hypothesis import example, given
from hypothesis import strategies as st

from qmr_build.authoring.importer import drafts
from qmr_build.diagnostics import FaultError
from qmr_build.diagnostics.wording import printable
from qmr_build.load.entries import load_source
from qmr_build.load.source import decode
from qmr_build.systems import SYSTEMS
from qmr_build.systems.qmr.ranks import RANKS
from tests.properties.loading import FILE, pack_for
from tests.properties.strategies import NAMES, junk, seeded

PASTED = junk(
    *("Eel\nStrengths: Good Teeth", "Name: ", "Race: ", "Level: ", "Favour: ", "Fortune: "),
    *("Weaknesses: ", "Props: ", "Notes: ", "Description: ", "Virtue: ", "Human", "Elal +2"),
    *("Poor [-2] Vain", "Good ", "Teeth: ", "Bog Bat These ", " and ", "None", "\n\n", "\n- "),
    *("**", "[b]", "---", "\x1b", "\ufffe", "\uffff", *"(),.;:#*'\"|"),
)


def imported(text):
    return drafts(decode(text.encode(), FILE, FILE.name).lines)


@seeded
@given(text=st.text() | PASTED | PASTED.map("Eel\nStrengths: Good Teeth\n{}".format))
@example(text="Strengths: \ufffe")
def test_any_pasted_text_gives_yaml_that_loads(library, text):
    with suppress(FaultError):
        for draft in imported(text):
            source = decode(draft.as_file().encode(), FILE, FILE.name)
            assert yaml.compose(source.text)
            loaded = load_source(source, pack_for(library, "qmr"), SYSTEMS["qmr"])
            assert [it.message for it in loaded.faults if it.code.name == "yaml-syntax"] == []
            assert all(printable(remark) == remark for _, remark in draft.remarks)


def qualities(ranks):
    printed = st.sampled_from([form for rank in ranks for form in (str(rank), rank.printed)])
    after = st.sampled_from(["", "*", " (Kadink)", " (wood, stone)", ": Kadink"])
    return st.lists(st.builds("{} {}{}".format, printed, NAMES, after), min_size=1, max_size=6)


@seeded
@given(
    blocks=st.lists(st.tuples(NAMES, qualities(RANKS[1:]), qualities(RANKS[:1])), max_size=3),
    label=st.sampled_from(["{}: ", "**{}:** ", "[b]{}:[/b] ", "{}:\n"]),
    between=st.sampled_from([", ", "; ", ",\n", "\n", "\n- ", ", and "]),
)
def test_no_quality_is_lost_on_import(blocks, label, between):
    text = "\n\n".join(
        f"{name}\n{label.format('Strengths')}{between.join(strengths)}"
        f"\n{label.format('Weaknesses')}{between.join(weaknesses)}"
        for name, strengths, weaknesses in blocks
    )
    entries = [yaml.load(draft.as_file(), yaml.BaseLoader) for draft in imported(text)]
    assert [(it["name"], it.get("strengths"), it.get("weaknesses")) for it in entries] == blocks
