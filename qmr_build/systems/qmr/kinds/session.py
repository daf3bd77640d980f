"""One evening of play, and what it changed."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import field
from datetime import date, time

from qmr_build.diagnostics import Code, FaultError, Span
from qmr_build.kinds.situation import Outcome
from qmr_build.load.fields.normalise import MINUS_SIGNS
from qmr_build.model import Entry, Notated, Ref
from qmr_build.model.record import record
from qmr_build.systems.qmr.notation.dates import DateError, read_date
from qmr_build.systems.qmr.notation.written import Carried, Companion, Quality, QualityType, Written

INVALID_DATE = Code(
    "invalid-date",
    """A session's date is no day of the calendar, or could be either of two.

    Sessions apply in order of date. Some people put the day first and some the month, so write the
    year first, or the month in words. A date may have a time, and a weekday that agrees with it.

    ```diff
     kind: session
     name: The Toll at the Ford
    -date: 05/01/2027
    +date: 5 January 2027
    ```
    """,
)
UNSIGNED_CHANGE = Code(
    "unsigned-change",
    """A session changes a figure by a number that has no sign.

    A session says what was won or lost, and never the total. Without its sign, a number could be
    either. Only 0 needs none.

    ```diff
     kind: session
     name: The Toll at the Ford
     date: 2027-01-05
     changes:
       - who: Marl Tussock
    -    fortune: 2
    +    fortune: +2
     ---
     kind: character
     name: Marl Tussock
     race: Human
     strengths:
       - Good Homeland: Kadink
       - Good Organisation: Draymar's Dregs
       - Good Jolly
       - Master Strong
       - Expert Agile
     weaknesses: [Poor Vain]
    ```
    """,
)

_SIGNED = re.compile(r"([+-]?) ?(\d{1,4})", re.ASCII)


@record(kw_only=True, eq=False)
class Day(Notated):
    day: date
    clock: time | None = None

    @classmethod
    def read(cls, span: Span, text: str) -> Day:
        try:
            day, clock = read_date(text)
        except DateError as problem:
            raise FaultError(INVALID_DATE, span, str(problem), problem.hint) from None
        return cls(span=span, text=text, day=day, clock=clock)

    @property
    def moment(self) -> tuple[date, time]:
        """What sessions are sorted by. One with no time is at the start of its day."""
        return self.day, self.clock or time.min


@record(kw_only=True, eq=False)
class Signed(Notated):
    amount: int

    @classmethod
    def read(cls, span: Span, text: str) -> Signed:
        found = _SIGNED.fullmatch(text.translate(MINUS_SIGNS))
        if not found:
            message = "a change is a whole number with a sign"
            raise FaultError(UNSIGNED_CHANGE, span, message, "write it as `+2` or `-1`")
        if not found[1] and int(found[2]):
            hint = f"write `+{text}` for a gain or `-{text}` for a loss, and never the total"
            raise FaultError(UNSIGNED_CHANGE, span, "a change needs its sign", hint)
        return cls(span=span, text=text, amount=int(found[1] + found[2]))


@record(kw_only=True, eq=False)
class Name(Notated):
    """The name of a Prop, a Story Hook or a step, with its place."""

    @classmethod
    def read(cls, span: Span, text: str) -> Name:
        return cls(span=span, text=text)


@record(kw_only=True, eq=False)
class Mark(Notated):
    line: Quality
    """Its Good half."""

    @classmethod
    def read(cls, span: Span, text: str) -> Mark:
        return cls(span=span, text=text, line=Quality.read(span, f"Good {text}"))


@record(kw_only=True, eq=False)
class Gained(Written):
    """A Strength that a level-up takes or raises. Its rank may be left out."""

    type: QualityType | None = None
    tags: tuple[str, ...] = ()
    companion: Companion | None = None

    needs_rank = False

    def as_quality(self) -> Quality:
        return Quality(**vars(self))


@record(kw_only=True, eq=False)
class NewLevel:
    span: Span
    level: int
    organisation: Ref | None = None
    gained: tuple[Gained, ...] = ()


@record(kw_only=True, eq=False)
class SessionChange:
    """Its parts apply in this order."""

    span: Span
    who: Ref
    level_up: NewLevel | None = None
    marks: Mapping[Ref, Mark] = field(default_factory=dict)
    fortune: Signed | None = None
    favour: Mapping[Ref, Signed] = field(default_factory=dict)
    loses: tuple[Name, ...] = ()
    gains: tuple[Carried, ...] = ()
    burns: tuple[Name, ...] = ()
    closes: tuple[Name, ...] = ()
    hooks: tuple[str, ...] = ()
    damage: Mapping[str, Signed] = field(default_factory=dict)
    status: str | None = None
    player: str | None = None
    joins: Ref | None = None
    leaves: Ref | None = None

    @property
    def parts(self) -> list[str]:
        """The keys that it has, beside `who`."""
        return [name for name, part in vars(self).items() if part and name not in ("span", "who")]


@record(kw_only=True, eq=False)
class Tick:
    situation: Ref
    step: Name
    outcome: Outcome = Outcome.HAPPENED


@record(kw_only=True, eq=False, repr=False)
class Session(Entry):
    date: Day
    party: Ref | None = None
    evening: str | None = None
    changes: tuple[SessionChange, ...] = ()
    steps: tuple[Tick, ...] = ()

    @property
    def key(self) -> str:
        """What a phone knows it by."""
        return self.evening or self.date.day.isoformat()

    @property
    def token(self) -> str:
        """Its `evening` without the `-v2` that a phone adds to a later version of the same file."""
        return re.sub(r"-v\d+$", "", self.evening or "")

    def repeats(self, other: Entry) -> bool:
        if not isinstance(other, Session) or other.pack.id != self.pack.id:
            return False
        if self.evening and other.evening:
            return self.token == other.token
        return (self.id, self.date.moment) == (other.id, other.date.moment)
