"""Dice: expressions, exact distributions and rolls. Knows no game."""

from qmr_build.dice.expression import Dice

__all__ = ["Dice"]
