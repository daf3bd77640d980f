"""What a writer is told that the players will newly see."""

import pytest

from qmr_build.authoring.edits import seen
from tests.authoring.edits.editing import commit, edit_of, new
from tests.publish.campaign import campaign

GOOD, EXPERT = {"quality": "Good Haggling"}, {"quality": "Expert Haggling"}


@pytest.mark.parametrize(
    ("was", "now", "how"),
    [
        (
            [GOOD | {"note": "Fish"}],
            [EXPERT | {"note": "Fish"}],
            "Good Haggling to Expert Haggling",
        ),
        (None, [GOOD], "Good Haggling added"),
        ([GOOD, EXPERT], [GOOD], "Expert Haggling removed"),
        ([GOOD], [EXPERT | {"secret": True}], "Good Haggling removed"),
        ([GOOD, EXPERT], [EXPERT, GOOD], ""),
        (None, [GOOD, EXPERT], ""),
        (1, 0, "1 to 0"),
        ("Wet", "Long. " * 20, ""),
        ("Wet", "Dry %%a lie%%", ""),
    ],
)
def test_one_short_change_is_spelt_out(was, now, how):
    [said] = seen.changed("Eel", {"part": was}, {"part": now})
    assert said == f"The players will see changes to Eel: “part”{how and f' ({how})'}."


def test_a_corrected_rank_is_spelt_out(tmp_path):
    game = campaign(tmp_path)
    commit(game, new("creature", name="Pike", strengths=["Good Teeth"]))
    edit = edit_of(game, "tuesday/creatures/pike", strengths=["Expert Teeth"])
    [outcome] = commit(game, edit)["edits"].values()
    assert outcome["seen"] == [
        "The players will see changes to Pike: “strengths” (Good Teeth to Expert Teeth)."
    ]
