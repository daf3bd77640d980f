"""An edit's faults speak of the form, and its rows are written as they are read."""

import pytest

from tests.authoring.edits.editing import commit, new, outcomes
from tests.publish.campaign import campaign

SHOWN = "Lair is secret, and this would show its name to the players"
TIE = {"with": "Lair", "stance": "fears"}


@pytest.fixture
def game(tmp_path):
    return campaign(tmp_path)


def faults(outcome):
    return [(it["where"], it["message"], *it["hints"]) for it in outcome["faults"]]


def test_a_public_field_that_names_a_secret_says_what_to_tick(game):
    _, row, field, link, note, ticked = outcomes(
        game,
        new("place", name="Lair", secret=True),
        new("place", name="A", relations=[TIE]),
        new("place", name="B", within="Lair"),
        new("place", name="C", description="Near [[Lair]]."),
        new("note", title="D", description="Near [[Lair]]."),
        new("place", name="E", relations=[TIE | {"secret": True}]),
    )
    hint = "tick {} as secret, or reveal Lair first".format
    assert faults(row) == [(["relations", 0, "with"], SHOWN, hint("this row or the whole entry"))]
    assert faults(field) == [(["within"], SHOWN, hint("the whole entry"))]
    assert faults(link) == [(["description"], SHOWN, hint("the whole entry"))]
    assert faults(note) == [(["description"], SHOWN, hint("this note"))]
    assert (ticked["state"], faults(ticked)) == ("applied", [])


def test_a_missing_field_goes_by_its_label(game):
    [outcome] = outcomes(game, new("god", name="Darn", relations=[{"god": "Mirelda"}]))
    assert faults(outcome) == [(["relations", 0, "stance"], "“How they stand” is missing")]


def test_a_relation_is_written_with_the_other_entry_first(game):
    tie = {"stance": "neutral", "god": "Mirelda"}
    gods = new("god", name="Mirelda"), new("god", name="Darn", relations=[tie])
    commit(game, *gods)
    written = (game.root / "content/tuesday/gods/darn.yml").read_text()
    assert "- god: Mirelda\n    stance: neutral\n" in written
