"""The five ranks, and the numbers that go with them (page 6)."""

from enum import StrEnum
from functools import cached_property


class Rank(StrEnum):
    POOR = "Poor"
    AVERAGE = "Average"
    GOOD = "Good"
    EXPERT = "Expert"
    MASTER = "Master"

    @cached_property
    def step(self) -> int:
        """How far above Poor it is: also the damage that a Quality of this rank can soak."""
        return _STEPS[self]

    @cached_property
    def modifier(self) -> int:
        return 2 * (self.step - 1)

    @cached_property
    def target(self) -> int:
        return 7 + self.modifier

    @cached_property
    def signed(self) -> str:
        return f"{self.modifier:+}" if self.modifier else "0"

    @cached_property
    def printed(self) -> str:
        return f"{self} [{self.signed}]"


RANKS = tuple(Rank)
_STEPS = {rank: step for step, rank in enumerate(RANKS)}

DIFFICULTIES = {str(rank): rank.target for rank in RANKS} | {"Improbable": 19, "Impossible": 25}
