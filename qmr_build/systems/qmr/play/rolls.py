"""From Qualities and shifts to dice, and from dice to an outcome (pages 10, 11, 19, 23 and 27)."""

from fractions import Fraction
from typing import NamedTuple

from qmr_build.dice import Dice, Odds, odds
from qmr_build.systems.qmr.ranks import Rank

SHIFT = 2
SIDES = 6

# The shifts that a strategy gives to each use of a roll, until the next turn.
STRATEGIES = {
    "Flip Out": {"attack": 1, "defence": -1, "other": -1},
    "Play It Cagey": {"attack": -1, "defence": 1, "other": -1},
}


class Exchange(NamedTuple):
    """What one attack does."""

    damage: int
    tied: bool
    """Each side takes one Failure Rank."""


def dice_for(modifier: int, shifts: int = 0) -> Dice | None:
    """The modifiers are added first, then shifted. None is a roll that fails without being made."""
    count = 2
    for _ in range(shifts):
        if modifier >= Rank.MASTER.modifier:
            count += 1
        else:
            modifier += SHIFT
    if shifts < 0:
        modifier += SHIFT * shifts
        if modifier < Rank.POOR.modifier:
            return None
    return Dice(count, SIDES, modifier)


def shifts_for(use: str, strategy: str | None = None, targets: int = 1) -> int:
    """Each target after the first is a downshift, but a defence is never split."""
    return (STRATEGIES[strategy][use] if strategy else 0) - (targets - 1) * (use != "defence")


def is_simple(dice: Dice | None, target: int) -> bool:
    """A rank above the task's succeeds with no roll. Each extra die stands for one more rank."""
    if not dice or target > Rank.MASTER.target:
        return False
    return Rank.AVERAGE.target + dice.modifier + SHIFT * (dice.count - 2) > target


def chances(dice: Dice | None, against: Dice | None) -> Odds:
    if not dice or not against:
        return Odds(Fraction(bool(dice)), Fraction(0), Fraction(not dice))
    return odds(dice, against)


def fate_smiles(dice: Dice) -> Dice:
    """Fortune's second roll, in which one die is a 6. The better of the two rolls stands."""
    return Dice(dice.count - 1, SIDES, dice.modifier + SIDES)


def exchange(attack: int, defence: int) -> Exchange:
    return Exchange(max(0, attack - defence), attack == defence)


def shortfall(total: int, target: int) -> int:
    """The damage from failing against a hazard."""
    return max(0, target - total)
