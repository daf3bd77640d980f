import operator
from collections import Counter
from contextlib import suppress
from fractions import Fraction
from itertools import product
from random import Random

from hypothesis import example, given
from hypothesis import strategies as st

from qmr_build.dice import Dice, DiceError, distribution, odds
from qmr_build.dice.expression import MAX_DICE, MAX_MODIFIER, MAX_SIDES
from tests.strategies import junk, seeded


def dice(count, sides, modifier):
    numbers = st.integers(-modifier, modifier)
    thrown = st.builds(Dice, st.integers(1, count), st.integers(1, sides), numbers)
    return thrown | st.builds(Dice, st.just(0), st.just(1), numbers)


def totals(thrown):
    throws = product(range(1, thrown.sides + 1), repeat=thrown.count)
    return [sum(faces) + thrown.modifier for faces in throws]


@seeded
@given(dice(MAX_DICE, MAX_SIDES, MAX_MODIFIER))
def test_dice_are_read_as_they_were_written(thrown):
    assert Dice.parse(str(thrown)) == thrown
    assert Dice.parse(str(thrown).upper().replace("+", " + ").replace("-", " − ")) == thrown


@seeded
@given(dice(MAX_DICE, 100, MAX_MODIFIER), st.integers())
def test_a_distribution_has_every_throw(thrown, seed):
    ways = distribution(thrown)
    assert list(ways) == list(range(thrown.lowest, thrown.highest + 1))
    assert sum(ways.values()) == thrown.sides**thrown.count
    assert thrown.rolled(Random(seed))[0] in ways


@seeded
@given(dice(3, 6, 8), dice(2, 6, 8))
def test_chances_agree_with_counting(roll, against):
    assert distribution(roll) == Counter(totals(roll))
    pairs = list(product(totals(roll), totals(against)))
    above, level, below = (
        Fraction(sum(compare(*pair) for pair in pairs), len(pairs))
        for compare in (operator.gt, operator.eq, operator.lt)
    )
    expected = (above, level, below) if against.count else (above + level, 0, below)
    assert odds(roll, against) == expected


@seeded
@given(junk("2d6", "100", *"dD%+-−012"))
@example("9" * 5000)
def test_any_text_is_dice_or_a_fault(text):
    with suppress(DiceError):
        thrown = Dice.parse(text)
        assert Dice.parse(str(thrown)) == thrown
