"""Dice: expressions, exact distributions and rolls. Knows no game."""

from qmr_build.dice.chances import Odds, distribution, margins, odds, percent
from qmr_build.dice.expression import Dice, DiceError

__all__ = ["Dice", "DiceError", "Odds", "distribution", "margins", "odds", "percent"]
