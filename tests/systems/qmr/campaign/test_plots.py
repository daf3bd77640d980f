"""Sessions tick off the steps of situations."""

import pytest

from tests.helpers import PACK, branch, review
from tests.systems.qmr.campaign.campaign import NETS, session

WEIR, BOATS = "The weir is emptied", "The boats are sold"


def ticking(*ticks, situation="The Empty Nets", **fields):
    steps = ", ".join(f"{{situation: {situation}, step: {it}}}" for it in ticks)
    return session(steps=f"[{steps}]", **fields)


def outcomes(project, *options, name="The Empty Nets"):
    return [it["outcome"] for it in project.show(name, *options)["steps"]]


@pytest.fixture
def nets(project):
    project.add("nets.yml", NETS)
    return project


def test_the_last_tick_counts_wherever_the_step_is_moved(nets):
    nets.add("one.yml", ticking(WEIR, WEIR.upper(), BOATS))
    assert outcomes(nets) == ["happened", "happened", "pending"]
    assert "The village floods" in nets.qmr("show", "The Empty Nets").stdout
    later = ticking(f"{WEIR}, outcome: pending", f"{BOATS}, outcome: averted", date="2027-02-01")
    nets.add("a.yml", later.replace("One", "Later"))
    nets.add("nets.yml", NETS.replace("steps:", "steps:\n  - Odo says: no"))
    assert outcomes(nets) == ["pending", "pending", "averted", "pending"]


@pytest.mark.parametrize("written", ["Boats get sold off", "2"])
def test_an_unknown_step_is_an_error_that_gives_the_nearest(nets, written):
    nets.add("one.yml", ticking(written))
    assert nets.verdicts() == ["error unknown-step"]
    assert f"did you mean `{BOATS}`?" in nets.qmr("check").output


def test_a_reworded_step_is_found_by_its_former_name(nets):
    nets.add("one.yml", ticking(WEIR))
    nets.add("nets.yml", NETS.replace(WEIR, f"{{name: The dam goes, former_names: [{WEIR}]}}"))
    assert outcomes(nets) == ["happened", "pending", "pending"]


def test_a_shipped_situation_can_be_ticked(project):
    project.add("pack.yml", f"{PACK}requires: [core, homebrew]")
    project.add("one.yml", ticking("The walls fall down", situation="The Worm's Small Change"))
    assert outcomes(project, name="The Worm's Small Change")[-2:] == ["pending", "happened"]


def test_a_secret_session_ticks_only_for_the_gm(nets):
    nets.add("one.yml", ticking(WEIR, secret="true"))
    assert (outcomes(nets)[0], outcomes(nets, "--gm")[0]) == ("pending", "happened")


def test_a_public_session_learns_nothing_of_a_secret_plot(project):
    project.add("nets.yml", f"{NETS}secret: true")
    project.add("one.yml", ticking("The boats"))
    result = project.qmr("check")
    assert result.exit_code == 1
    assert BOATS not in result.output


def test_the_review_tells_of_a_tick_in_words(nets):
    branch(nets)
    nets.add("one.yml", ticking(f"{BOATS}, outcome: averted"))
    assert review(nets)["review"]["loopholes"] == [
        f"One is new: The Empty Nets step “{BOATS}” was averted"
    ]
    nets.add("nets.yml", NETS.replace("The village floods", "The eels return"))
    told = " ".join(nets.qmr("check", "--since", "main").stdout.split())
    assert "step “The village floods” gone" in told
    assert "step “The eels return” added" in told


@pytest.mark.parametrize("fields", [{}, {"evening": "k3x9"}])
def test_a_file_added_twice_is_called_the_same_evening(table, fields):
    text = session("fortune: -1", **fields)
    for name in "one.yml", "one (1).yml":
        table.add(name, text)
    assert table.verdicts() == ["error duplicate-session"]
    for name in "one.yml", "one (1).yml":
        table.add(name, f"{text}---\nkind: person\nname: Odo Reed")
    output = table.qmr("check").output
    assert "the same evening" in output
    assert "rename" not in output
    table.add("one.yml", f"{text}summary: Amended.\n---\nkind: person\nname: Odo Reed")
    output = table.qmr("check").output
    assert "the same evening" in output
    assert "rename" not in output
