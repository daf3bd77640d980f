"""Dice: expressions, exact distributions and rolls. Knows no game."""

from qmr_build.dice.chances import Odds, distribution, margins, odds, percent
from qmr_build.dice.expression import Dice, DiceError, DigitDice

__all__ = ["Dice", "DiceError", "DigitDice", "Odds", "distribution", "margins", "odds", "percent"]
