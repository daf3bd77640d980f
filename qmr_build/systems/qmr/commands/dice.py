"""The game's words for dice and target numbers, for `qmr roll` and `qmr odds`."""

from qmr_build.dice import Dice
from qmr_build.systems.qmr.notation.ranks import DIFFICULTIES, RANKS
from qmr_build.systems.qmr.play.rolls import SIDES, dice_for, is_simple

ROLLS = {str(rank): str(dice_for(rank.modifier)) for rank in RANKS}
TARGETS = {name: str(target) for name, target in DIFFICULTIES.items()}
KINDS_THAT_ROLL = ("creature", "character", "person")


def remark(mine: Dice, theirs: Dice) -> str:
    """Gives what the rules add to the chances of one roll against another, if anything."""
    is_ranked = mine.count > 1 and mine == Dice(mine.count, SIDES, mine.modifier)
    if not theirs.count and is_ranked and is_simple(mine, theirs.modifier):
        return "Its rank is above the task's, so a simple task needs no roll."
    return ""
