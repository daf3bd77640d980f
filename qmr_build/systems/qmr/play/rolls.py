"""From modifiers and upshifts to dice (pages 10, 11 and 23)."""

from qmr_build.dice import Dice
from qmr_build.systems.qmr.notation.ranks import Rank

SHIFT = 2
SIDES = 6


def dice_for(modifier: int, upshifts: int = 0) -> Dice:
    """The modifiers are added first. Past Master, an upshift is one more die."""
    count = 2
    for _ in range(upshifts):
        if modifier >= Rank.MASTER.modifier:
            count += 1
        else:
            modifier += SHIFT
    return Dice(count, SIDES, modifier)


def is_simple(dice: Dice, target: int) -> bool:
    """A rank above the task's succeeds with no roll. Each extra die stands for one more rank."""
    rank = Rank.AVERAGE.target + dice.modifier + SHIFT * (dice.count - 2)
    return target < rank and target <= Rank.MASTER.target
