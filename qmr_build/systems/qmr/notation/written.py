"""Qualities, Props and moves as an entry writes them, before the catalogue is consulted."""

from __future__ import annotations

from dataclasses import replace
from enum import StrEnum
from typing import Any, ClassVar, Self

from qmr_build.diagnostics import Span
from qmr_build.model import Prose, Ref
from qmr_build.model.record import record
from qmr_build.systems.qmr.notation.parts import as_weakness, parse
from qmr_build.systems.qmr.notation.ranks import Rank


class QualityType(StrEnum):
    LEARNED = "learned"
    INNATE = "innate"
    PERSONALITY = "personality"
    GEAR = "gear"
    POWER = "power"
    ENHANCEMENT = "enhancement"


class PropType(StrEnum):
    BONUS = "bonus"
    ONE_SHOT = "one-shot"
    PLOT_POINT = "plot point"
    SLOW_BURN = "slow burn"


class Adds(StrEnum):
    MODIFIER = "modifier"
    TARGET_NUMBER = "target number"


@record(kw_only=True, eq=False)
class Written:
    """One line of a list of Qualities or Props."""

    span: Span
    quality: str
    """As it was typed, with `Poor` before a Weakness that had no rank."""
    rank: Rank | None
    """None only in an open slot."""
    number: int | None
    name: str
    detail: str | None
    remark: str | None
    starred: bool
    note: Prose | None = None
    holds: Ref | None = None
    secret: bool = False
    pack: str | None = None
    """The pack of the annotation that added it to its entry, if one did."""

    needs_rank: ClassVar[bool] = True

    @classmethod
    def read(cls, span: Span, quality: str, **others: Any) -> Self:
        """Parses the line's text into its parts. An open slot needs no rank."""
        parts = parse(quality, span, needs_rank=cls.needs_rank and not others.get("open"))
        return cls(**vars(parts), span=span, quality=quality, **others)

    @property
    def step(self) -> int:
        return self.rank.step if self.rank else 0

    @property
    def label(self) -> str:
        return f"{self.name} ({self.detail})" if self.detail else self.name

    def ranked(self, rank: Rank) -> Self:
        """Gives the same line at another rank, with the text that a file would have for it."""
        brackets = "".join(f" ({it})" for it in (self.detail, self.remark) if it)
        text = f"{rank} {self.name}{'*' * self.starred}{brackets}"
        return replace(self, rank=rank, number=None, quality=text)

    def at_rank(self, rank: Rank) -> str:
        """Prints the line at `rank`, as a hint shows it."""
        detail = f" ({self.detail})" if self.detail else ""
        return f"{rank.printed} {self.name}{'*' * self.starred}{detail}"


@record(kw_only=True, eq=False)
class Quality(Written):
    type: QualityType | None = None
    tags: tuple[str, ...] = ()
    companion: Companion | None = None
    mark: Ref | None = None
    open: bool = False


class Weakness(Quality):
    """A Quality in a list of Weaknesses, where a line with no rank is Poor."""

    @classmethod
    def read(cls, span: Span, quality: str, **others: Any) -> Self:
        return super().read(span, quality if others.get("open") else as_weakness(quality), **others)


Weaknesses = tuple[Weakness | Quality, ...]
"""The loader reads each line as the first of these types. Play may add any Quality."""


@record(kw_only=True, eq=False)
class Companion:
    span: Span
    name: str
    strengths: tuple[Quality, ...] = ()
    weaknesses: Weaknesses = ()
    note: Prose | None = None


@record(kw_only=True, eq=False)
class Carried(Written):
    """A Prop in someone's hands."""

    type: PropType | None = None


@record(kw_only=True, eq=False)
class MovePart:
    span: Span
    quality: str
    adds: Adds | None = None


@record(kw_only=True, eq=False)
class Move:
    span: Span
    name: str
    use: str = "other"
    qualities: tuple[MovePart, ...] = ()
    deals: str | None = None
    inflicts: str | None = None
    note: Prose | None = None
    secret: bool = False
    pack: str | None = None
    """The pack of the annotation that added it to its entry, if one did."""
