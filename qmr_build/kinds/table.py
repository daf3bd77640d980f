"""A table to roll on."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence

from qmr_build.diagnostics import Code, FaultError, Finding, Span, error
from qmr_build.dice import Dice, DiceError, DigitDice
from qmr_build.dice.expression import MAX_DICE, MAX_SIDES
from qmr_build.load.normalise import MINUS_SIGNS
from qmr_build.model import Entry, Library, Notated, Prose, Ref, check
from qmr_build.model.record import record

DICE_NOTATION = Code(
    "dice-notation",
    f"""A table's dice, or a row's roll, cannot be read.

    Dice are written as in `1d6`, `2d10+1`, `d%` or `d66`: up to {MAX_DICE} dice of up to
    {MAX_SIDES:,} sides. A roll is `3`, `1-4`, `11+` or `3 or less`, or several with commas. `00` is
    100.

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
_NO_END = 10**9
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
        text = text.translate(MINUS_SIGNS)
        runs = (run for part in text.lower().split(",") for run in _runs(span, part.strip()))
        return cls(span=span, text=text, runs=tuple(runs))

    def within(self, totals: Sequence[int]) -> list[range]:
        """Its runs, as positions in the totals that the dice can make."""
        cut = (range(bisect_left(totals, a), bisect_right(totals, b)) for a, b in self.runs)
        return [positions for positions in cut if positions]


def _runs(span: Span, text: str) -> list[tuple[int, int]]:
    if not (run := _RUN.fullmatch(text)):
        hint = "write `3`, `1-4`, `11+` or `3 or less`"
        raise FaultError(DICE_NOTATION, span, "this is no roll", hint)
    low, high = (_ZEROS.get(n) or int(n) for n in (run["first"], run["last"] or run["first"]))
    if run["first"] in _ZEROS and high < low:  # A table that is numbered from 00 to 99.
        return [(low, low), (1, high)]
    if high < low:
        raise FaultError(DICE_NOTATION, span, "this runs backwards", f"write `{high}-{low}`")
    return [(-_NO_END if run["downwards"] else low, _NO_END if run["upwards"] else high)]


@record(kw_only=True, eq=False)
class Row:
    roll: Totals
    result: Prose


@record(kw_only=True, eq=False, repr=False)
class Table(Entry):
    dice: TableDice
    rows: tuple[Row, ...]
    place: Ref | None = None

    @property
    def thrown(self) -> Dice:
        """The dice to roll. With a row for 1, `d66` can only be a die of 66 sides."""
        has_one = any(low == 1 for row in self.rows for low, _ in row.roll.runs)
        return self.dice.dice if has_one else self.dice.dice.as_meant()


def _in_order(table: Table, totals: Sequence[int]) -> list[tuple[int, int, Span]]:
    """Where each run starts and stops in `totals`, and where it is written."""
    runs = (
        (run.start, run.stop, row.roll.span)
        for row in table.rows
        for run in row.roll.within(totals)
    )
    return sorted(runs, key=lambda run: run[:2])


def _written(totals: Sequence[int]) -> str:
    return f"{totals[0]}-{totals[-1]}" if len(totals) > 1 else str(totals[0])


@check("table-gap", Table, allowable=False)
def table_gap(table: Table, library: Library) -> Iterator[Finding]:
    """The dice can make a total that no row has.

    Every total needs exactly one row.

    ```diff
     kind: table
     name: Things in the Net
     dice: 1d6
     rows:
    -  - {roll: 1-3, result: A boot.}
    +  - {roll: 1-4, result: A boot.}
       - {roll: 5-6, result: Its owner.}
    ```
    """
    if "rows" in table.origin.lost:
        return
    totals, reached = table.thrown.totals, 0
    end = len(totals), len(totals), table.rows[-1].roll.span
    for start, stop, span in [*_in_order(table, totals), end]:
        if start > reached:
            gap = _written(totals[reached:start])
            hints = [f"widen a row, or add one with `roll: {gap}`"]
            if table.thrown != (meant := table.thrown.as_meant()):
                hints.append(f"for a d6 to each digit, start the rows at {meant.lowest}")
            yield error(span, f"no row has {gap}", *hints)
        reached = max(reached, stop)


@check("table-overlap", Table, allowable=False)
def table_overlap(table: Table, library: Library) -> Iterator[Finding]:
    """Two rows have the same total.

    Every total needs exactly one row.

    ```diff
     kind: table
     name: Things in the Net
     dice: 1d6
     rows:
       - {roll: 1-4, result: A boot.}
    -  - {roll: 4-6, result: Its owner.}
    +  - {roll: 5-6, result: Its owner.}
    ```
    """
    totals, reached, by = table.thrown.totals, 0, 0
    for start, stop, span in _in_order(table, totals):
        if start < reached:
            message = f"{_written(totals[start : min(stop, reached)])} is also on line {by}"
            yield error(span, message, "give each total to one row")
        if stop > reached:
            reached, by = stop, span.line


@check("table-unreachable", Table, allowable=False)
def table_unreachable(table: Table, library: Library) -> Iterator[Finding]:
    """A row has a total that the dice cannot make.

    Two dice cannot make 1.

    ```diff
     kind: table
     name: Things in the Net
     dice: 2d6
     rows:
    -  - {roll: 1, result: The Eel King.}
       - {roll: 2-12, result: A boot.}
    ```
    """
    dice = table.thrown
    totals, hint = dice.totals, f"keep to {dice.lowest}-{dice.highest}"
    if isinstance(dice, DigitDice):
        if "rows" in table.origin.lost:  # The row for 1 may be the one that was lost.
            return
        hint += f", with no digit but 1 to {dice.sides}"
    for row in table.rows:
        ends = [end for run in row.roll.runs for end in run if abs(end) != _NO_END]
        if beyond := [end for end in ends if end not in totals]:
            yield error(
                row.roll.span, f"{dice} cannot make {beyond[0]}", f"{hint}, or change `dice`"
            )
