"""Two Props of one name, on a sheet and in its sessions, and two files of one evening."""

import pytest

from tests.helpers import FIVE, sheet
from tests.systems.qmr.campaign.campaign import block_on, session

ROPES = "[Good Rope (Bonus), Expert Rope (Bonus)]"


def climbing(table, props, part):
    moves = f"[{{name: Climb, qualities: [{part}]}}]"
    table.add("marl.yml", sheet(*FIVE, props=props, moves=moves))


def dice(table):
    assert table.faults() == []
    return table.show("Marl Tussock")["moves"][0]["dice"]


@pytest.mark.parametrize(("rank", "rolled"), [("Good", "2d6+2"), ("Expert", "2d6+4")])
def test_a_move_takes_the_prop_that_it_names(table, rank, rolled):
    climbing(table, ROPES, f"{rank} Rope (Bonus)")
    assert dice(table) == rolled
    [part] = block_on(table.build(), "tuesday/characters/marl-tussock")["moves"][0]["parts"]
    assert part["name"] == f"{rank} Rope (Bonus)"


def test_a_move_does_not_take_a_namesake_for_a_prop_that_is_lost(table):
    climbing(table, ROPES, "Expert Rope (Bonus)")
    table.add("one.yml", session("loses: [Expert Rope (Bonus)]"))
    assert dice(table) == "2d6"


def test_a_move_follows_its_slow_burn_down(table):
    climbing(table, "[Master Coin (Slow Burn), Average Coin (Slow Burn)]", "Average Coin")
    table.add("one.yml", session("burns: [Average Coin (Slow Burn)]"))
    assert table.faults() == []
    [part] = block_on(table.build(), "tuesday/characters/marl-tussock")["moves"][0]["parts"]
    assert part["name"] == "Poor Coin (Slow Burn)"


@pytest.mark.parametrize(("star", "left"), [("*", False), ("", True)])
def test_a_star_tells_an_arcane_prop_from_a_plain_one(table, star, left):
    for props in "Good Ring* (Bonus), Good Ring (Bonus)", "Good Ring (Bonus), Good Ring* (Bonus)":
        table.add("marl.yml", sheet(*FIVE, props=f"[{props}]"))
        table.add("one.yml", session(f"loses: [Good Ring{star} (Bonus)]"))
        assert [it["arcane"] for it in table.show("Marl Tussock")["props"]] == [left]


def test_two_versions_of_one_evenings_file_are_refused_together(table):
    table.add("one.yml", session("fortune: +1", evening="k3x9"))
    table.add("two.yml", session("fortune: +2", name="Two", evening="k3x9-v2"))
    assert [it["message"] for it in table.faults()] == ["Two and One are the same evening"]
