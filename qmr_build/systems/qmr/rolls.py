"""From Qualities and shifts to dice (pages 11 and 23)."""

from qmr_build.dice import Dice
from qmr_build.systems.qmr.ranks import RANKS, Rank

SHIFT = 2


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
    return Dice(count, 6, modifier)


def retribution(favour: int) -> Rank | None:
    """The rank of an offended god's miracle (page 32). Odd Favour rounds toward zero."""
    steps = -favour // SHIFT
    return RANKS[min(Rank.AVERAGE.step + steps, Rank.MASTER.step)] if steps > 0 else None
