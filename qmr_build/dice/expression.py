"""Dice as people write them."""

import re
from dataclasses import dataclass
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

    def rolled(self, random: Random) -> tuple[int, str]:
        """The total, and how it came about: `2d6+2: 9 (3, 4)`."""
        faces = [random.randint(1, self.sides) for _ in range(self.count)]
        total = sum(faces) + self.modifier
        return total, f"{self}: {total} ({', '.join(map(str, faces))})"

    def __str__(self) -> str:
        if not self.count:
            return str(self.modifier)
        return f"{self.count}d{self.sides}" + (f"{self.modifier:+}" if self.modifier else "")
