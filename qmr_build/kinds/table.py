"""A table to roll on."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from qmr_build.diagnostics import Code, FaultError, Span
from qmr_build.dice import Dice, DiceError, DigitDice
from qmr_build.dice.expression import MAX_DICE, MAX_SIDES
from qmr_build.load.fields.normalise import MINUS_SIGNS
from qmr_build.model import Entry, Notated, Prose, Ref
from qmr_build.model.record import record

DICE_NOTATION = Code(
    "dice-notation",
    f"""A table's dice, or a row's roll, cannot be read.

    Dice are written as in `1d6`, `2d10+1`, `d%` or `d66`: up to {MAX_DICE} dice of up to
    {MAX_SIDES:,} sides. A roll is `3`, `1-4`, `11+` or `3 or less`, or several with commas. `00` is
    100. `d66` and `d666` roll a d6 for each digit, so their rows run from 11 or 111. If such a
    table has a row for 1, it rolls one die of that many sides.

    ```diff
     kind: table
     name: Things in the Net
    -dice: a six-sided one
    +dice: 1d6
     rows:
       - {{roll: 1-6, result: A boot.}}
    ```
    """,
)

_RUN = re.compile(
    r"(?P<first>-?\d{1,6}) ?(?:(?:-|to) ?(?P<last>-?\d{1,6})"
    r"|(?P<upwards>\+|(?:or|and) (?:more|higher|above|over|up))"
    r"|(?P<downwards>(?:or|and) (?:less|lower|below|under)))?"
)
_NUMBERED = re.compile(r"(?P<roll>[-−]?\d[^:.)\n]{0,60})[:.)] +(?=\S)")
_USUAL_SIDES = (4, 6, 8, 10, 12, 20)
NO_END = 10**9
_ZEROS = {"00": 100, "000": 1000}


@record(kw_only=True, eq=False)
class TableDice(Notated):
    dice: Dice

    @classmethod
    def read(cls, span: Span, text: str) -> "TableDice":
        try:
            dice = Dice.parse(text)
        except DiceError as problem:
            raise FaultError(DICE_NOTATION, span, str(problem), "write `dice: 1d6`") from None
        if not dice.count:
            raise FaultError(DICE_NOTATION, span, "this has no dice in it", f"write `1d{text}`")
        return cls(span=span, text=str(dice), dice=dice)


@record(kw_only=True, eq=False)
class Totals(Notated):
    runs: tuple[tuple[int, int], ...]

    @classmethod
    def read(cls, span: Span, text: str) -> "Totals":
        runs = (run for part in _parts(text) for run in _runs(span, part))
        return cls(span=span, text=text.translate(MINUS_SIGNS), runs=tuple(runs))

    def within(self, totals: Sequence[int]) -> list[range]:
        """Its runs, as positions in the totals that the dice can make."""
        cut = (range(bisect_left(totals, a), bisect_right(totals, b)) for a, b in self.runs)
        return [positions for positions in cut if positions]


def _parts(roll: str) -> list[str]:
    return [part.strip() for part in roll.translate(MINUS_SIGNS).lower().split(",")]


def _runs(span: Span, text: str) -> list[tuple[int, int]]:
    if not (run := _RUN.fullmatch(text)):
        hint = "write `3`, `1-4`, `11+` or `3 or less`"
        raise FaultError(DICE_NOTATION, span, "this is no roll", hint)
    low, high = (_ZEROS.get(n) or int(n) for n in (run["first"], run["last"] or run["first"]))
    if run["first"] in _ZEROS and high < low:  # A table that is numbered from 00 to 99.
        return [(low, low), (1, high)]
    if high < low:
        raise FaultError(DICE_NOTATION, span, "this runs backwards", f"write `{high}-{low}`")
    return [(-NO_END if run["downwards"] else low, NO_END if run["upwards"] else high)]


@record(kw_only=True, eq=False)
class Row:
    span: Span
    roll: Totals | None
    result: Prose

    @classmethod
    def read(cls, span: Span, result: Prose, roll: Totals | None = None) -> "Row":
        """Takes the roll from the start of a row such as `1-3: A boot`, if it has no other."""
        start = None if roll else _NUMBERED.match(result.text)
        if start and all(_RUN.fullmatch(it) for it in _parts(start["roll"])):
            roll = Totals.read(span, start["roll"])
            result = replace(result, text=result.text[start.end() :])
        return cls(span=span, roll=roll, result=result)


@record(kw_only=True, eq=False)
class NumberedRow(Row):
    roll: Totals


@record(kw_only=True, eq=False, repr=False)
class Table(Entry):
    rows: tuple[Row, ...]
    dice: TableDice | None = None
    place: Ref | None = None

    @property
    def runs(self) -> list[tuple[int, int]]:
        """The lowest and highest total of each run that its rows give for themselves."""
        return [run for row in self.rows if row.roll for run in row.roll.runs]

    @cached_property
    def thrown(self) -> Dice:
        """The dice to roll. With a row for 1, or 66 rows, `d66` can only be a die of 66 sides."""
        if not self.dice:
            return dice_for(self.runs) or Dice(1, len(self.rows) or 1)
        dice, runs = self.dice.dice, self.runs
        is_one_die = any(low == 1 for low, _ in runs) if runs else len(self.rows) == dice.sides
        return dice if is_one_die else dice.as_meant()

    @cached_property
    def numbered(self) -> list[NumberedRow]:
        """Its rows, each with a roll. Those with none share out the dice's totals in order."""
        totals, rows = self.thrown.totals, []
        for at, row in enumerate(self.rows):
            start, stop = (len(totals) * it // len(self.rows) for it in (at, at + 1))
            share = totals[start : max(stop, start + 1)]
            roll = row.roll or Totals(
                span=row.span, text=as_roll(share), runs=((share[0], share[-1]),)
            )
            rows.append(NumberedRow(span=row.span, roll=roll, result=row.result))
        return rows


def dice_for(runs: Sequence[tuple[int, int]]) -> Dice | None:
    """Gives the usual dice whose totals start and end where these runs do, if there are any."""
    if not runs:
        return None
    ends = min(low for low, _ in runs), max(high for _, high in runs)
    several = (Dice(count, sides) for count in (2, 3, 4) for sides in _USUAL_SIDES)
    usual = (Dice(1, min(ends[1], MAX_SIDES)), *several, DigitDice(2, 6), DigitDice(3, 6))
    return next((it for it in usual if (it.lowest, it.highest) == ends), None)


def as_roll(totals: Sequence[int]) -> str:
    """Writes a run of totals as a row's `roll` has it."""
    return f"{totals[0]}-{totals[-1]}" if len(totals) > 1 else str(totals[0])
