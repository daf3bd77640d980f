"""Exact chances, by counting the ways that dice can fall."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from qmr_build.dice.expression import Dice, DigitDice


class Odds(NamedTuple):
    win: Fraction
    tie: Fraction
    lose: Fraction


@lru_cache(maxsize=256)
def distribution(dice: Dice) -> dict[int, int]:
    """The ways of making each total."""
    if isinstance(dice, DigitDice):
        return dict.fromkeys(dice.totals, 1)
    return dict(enumerate(_with_more([1], dice), dice.lowest))


def margins(roll: Dice, against: Dice) -> dict[int, int]:
    """The ways of making each difference. A die taken away has the same shape as one added."""
    if isinstance(roll, DigitDice) or isinstance(against, DigitDice):
        counted: Counter[int] = Counter()
        for theirs, their_ways in distribution(against).items():
            for ours, our_ways in distribution(roll).items():
                counted[ours - theirs] += our_ways * their_ways
        return counted
    ways = _with_more(list(distribution(roll).values()), against)
    return dict(enumerate(ways, roll.lowest - against.highest))


def odds(roll: Dice, against: Dice) -> Odds:
    """Matching a plain number wins. Matching another roll is a tie."""
    ways = margins(roll, against)
    total = sum(ways.values())
    above = Fraction(sum(count for margin, count in ways.items() if margin > 0), total)
    level = Fraction(ways.get(0, 0), total)
    lose = 1 - above - level
    return Odds(above, level, lose) if against.count else Odds(above + level, Fraction(0), lose)


def percent(chance: Fraction | float) -> str:
    """Never 0% or 100% for something that is not certain."""
    whole = int(chance * 100 + Fraction(1, 2))
    if 0 < chance < 1 and whole in (0, 100):
        return ">99%" if whole else "<1%"
    return f"{whole}%"


def _with_more(ways: list[int], dice: Dice) -> list[int]:
    for _ in range(dice.count):
        sums = [0] * dice.sides + list(accumulate(ways + [0] * (dice.sides - 1)))
        ways = [high - low for low, high in zip(sums, sums[dice.sides :], strict=False)]
    return ways
