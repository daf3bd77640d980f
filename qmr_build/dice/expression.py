"""Dice as people write them."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Dice:
    count: int
    sides: int
    modifier: int = 0

    def __str__(self) -> str:
        return f"{self.count}d{self.sides}" + (f"{self.modifier:+}" if self.modifier else "")
