"""Casting, fatigue, and what the gods make of Favour (pages 30 to 34)."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product

from qmr_build.dice import Dice
from qmr_build.systems.qmr.play.rolls import SHIFT, SIDES, dice_for
from qmr_build.systems.qmr.ranks import RANKS, Rank


@dataclass(frozen=True)
class Casting:
    known: Rank
    by: int = 0
    """Ranks above the one known: 1 overcasts, and less than none undercasts."""
    tradition: str | None = None

    @property
    def rank(self) -> Rank:
        """Its row of the Magic Effects Table, and the difficulty of its fatigue check."""
        return RANKS[max(0, min(self.known.step + self.by, Rank.MASTER.step))]

    def dice(self, help_: int = 0, shifts: int = 0) -> Dice | None:
        cast = self.known if self.by > 0 else self.rank
        return dice_for(cast.modifier + help_, shifts + max(0, self.by))

    def mishap(self, faces: Sequence[int]) -> str | None:
        if self.by > 0 and len(set(faces)) < len(faces):
            return "awry"
        if self.tradition == "thaumaturgy" and len(set(faces)) == 1:
            return {1: "awry", SIDES: "surge"}.get(faces[0])
        return None

    def fatigue_modifier(self, help_: int = 0, favour: int = 0) -> int:
        """A miracle tires the god, so Favour stands in for the spell's rank."""
        return help_ + (favour if self.tradition == "miracle" else self.known.modifier)

    def tires(self, faces: Sequence[int], modifier: int) -> bool:
        """An overcast spell that goes off always does."""
        return self.by > 0 or set(faces) == {1} or sum(faces) + modifier < self.rank.target

    def chance_of_tiring(self, modifier: int) -> Fraction:
        throws = list(product(range(1, SIDES + 1), repeat=2))
        return Fraction(sum(self.tires(faces, modifier) for faces in throws), len(throws))


BLESSING = Casting(Rank.AVERAGE, tradition="miracle")


def retribution(favour: int) -> Rank | None:
    """The rank of an offended god's miracle. Odd Favour rounds toward zero."""
    steps = -favour // SHIFT
    return RANKS[min(Rank.AVERAGE.step + steps, Rank.MASTER.step)] if steps > 0 else None
