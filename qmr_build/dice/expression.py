"""Dice as people write them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from random import Random

MAX_DICE = 20
MAX_SIDES = 1000
MAX_MODIFIER = 10_000

_DICE = re.compile(
    r"(?:(?P<count>\d{0,9})d(?P<sides>\d{1,9}|%))?(?P<rest>(?:[+-]\d{1,9}){0,20})", re.ASCII
)
_MINUS_SIGNS = str.maketrans("−–—", "---")


class DiceError(ValueError):
    pass


@dataclass(frozen=True)
class Dice:
    """With a count of none, it is a plain number."""

    count: int
    sides: int
    modifier: int = 0

    @classmethod
    def parse(cls, text: str) -> "Dice":
        """As in `2d6+2`, `d20`, `D%` or `9`."""
        tight = re.sub(
            r" ?([d+-]) ?", r"\1", " ".join(text.lower().translate(_MINUS_SIGNS).split())
        )
        parts = _DICE.fullmatch(f"+{tight}" if tight.isdecimal() else tight)
        if not tight or not parts:
            raise DiceError("dice are written as in 2d6, 1d100 or 2d6+2")
        modifier = sum(map(int, re.findall(r"[+-]\d+", parts["rest"])))
        if abs(modifier) > MAX_MODIFIER:
            raise DiceError(f"a modifier is {MAX_MODIFIER:,} at most")
        if not parts["sides"]:
            return cls(0, 1, modifier)
        count, sides = int(parts["count"] or 1), int(parts["sides"].replace("%", "100"))
        if not (0 < count <= MAX_DICE and 0 < sides <= MAX_SIDES):
            raise DiceError(f"a roll has 1 to {MAX_DICE} dice, each of 1 to {MAX_SIDES:,} sides")
        return cls(count, sides, modifier)

    @property
    def lowest(self) -> int:
        return self.count + self.modifier

    @property
    def highest(self) -> int:
        return self.count * self.sides + self.modifier

    @property
    def totals(self) -> Sequence[int]:
        """Each that it can make, from the lowest up."""
        return range(self.lowest, self.highest + 1)

    def total(self, faces: Sequence[int]) -> int:
        return sum(faces) + self.modifier

    def as_meant(self) -> "Dice":
        """Nobody means a die of 66 or 666 sides by `d66` or `d666`."""
        is_digits = self in (Dice(1, 66), Dice(1, 666))
        return DigitDice(len(str(self.sides)), 6) if is_digits else self

    def rolled(self, random: Random) -> tuple[int, str]:
        """The total, and how it came about: `2d6+2: 9 (3, 4)`."""
        faces = [random.randint(1, self.sides) for _ in range(self.count)]
        total = self.total(faces)
        return total, f"{self}: {total} ({', '.join(map(str, faces))})"

    def __str__(self) -> str:
        if not self.count:
            return str(self.modifier)
        return f"{self.count}d{self.sides}" + (f"{self.modifier:+}" if self.modifier else "")


class DigitDice(Dice):
    """Each die is one digit of the total: `d66` is a d6 for the tens and a d6 for the units."""

    @property
    def lowest(self) -> int:
        return self.total([1] * self.count)

    @property
    def highest(self) -> int:
        return self.total([self.sides] * self.count)

    @property
    def totals(self) -> Sequence[int]:
        return [self.total(it) for it in product(range(1, self.sides + 1), repeat=self.count)]

    def total(self, faces: Sequence[int]) -> int:
        return int("".join(map(str, faces)))

    def __str__(self) -> str:
        return f"d{self.highest}"
