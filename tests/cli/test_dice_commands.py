"""Dice and odds at the command line. The rules of live play are tested in `scripts/`."""

import json
from fractions import Fraction

import pytest

from qmr_build.dice import Dice, distribution, odds
from qmr_build.systems.qmr.play.rolls import dice_for, is_simple


def test_climbing_walls_page_10():
    jefferson, kristov = dice_for(2), dice_for(0)
    assert [is_simple(jefferson, wall) for wall in (5, 7, 9)] == [True, True, False]
    assert [is_simple(kristov, wall) for wall in (5, 7, 9)] == [True, False, False]


@pytest.mark.parametrize(
    ("modifier", "upshifts", "expected"),
    [
        (2, 1, "2d6+4"),
        (6, 1, "3d6+6"),
        (0, 2, "2d6+4"),
        (2, 2, "2d6+6"),
        (4, 2, "3d6+6"),
        (10, 1, "3d6+10"),
    ],
)
def test_upshifts_pages_11_and_23(modifier, upshifts, expected):
    assert str(dice_for(modifier, upshifts)) == expected


def test_distributions_are_exact():
    assert list(distribution(Dice(2, 6)).values()) == [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]
    assert odds(Dice(1, 4), Dice(1, 6, -1)) == (Fraction(10, 24), Fraction(4, 24), Fraction(10, 24))
    assert sum(odds(Dice(20, 1000), Dice(20, 1000))) == 1


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["2d6+2", "9"], ["7/12", "0", "5/12"]),
        (["good", "Good"], ["7/12", "0", "5/12"]),
        (["2D6 + 4", "2d6+2"], ["287/432", "125/1296", "155/648"]),
    ],
)
def test_qmr_odds(arguments, expected, nowhere):
    printed = json.loads(nowhere.qmr("odds", *arguments, "--format", "json").stdout)
    assert printed == dict(zip(("win", "tie", "lose"), expected, strict=True))


def test_qmr_roll(nowhere):
    assert nowhere.qmr("roll", "3d1+2").stdout == "3d1+2: 5 (1, 1, 1)\n"
    assert nowhere.qmr("roll", "goblin", "--seed", "1").stdout.startswith(
        "Club or spear 2d6+2: 9 (2, 5)\n"
    )
    for wrong in "999999d6", "2d0", "2d6+", "nonsense":
        assert nowhere.qmr("roll", wrong).exit_code == 2
