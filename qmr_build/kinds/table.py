"""A table to roll on."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice
from random import Random

from qmr_build.diagnostics import Code, FaultError, Finding, Span, error
from qmr_build.dice import Dice, DiceError, distribution, percent
from qmr_build.dice.expression import MAX_DICE, MAX_SIDES
from qmr_build.load.normalise import MINUS_SIGNS
from qmr_build.model import Entry, Fact, Library, Notated, Prose, Ref, View, check

DICE_NOTATION = Code(
    "dice-notation",
    f"""A table's dice, or a row's roll, cannot be read.

    Dice are written as in `1d6`, `2d10+1` or `d100`: up to {MAX_DICE} dice of up to {MAX_SIDES:,}
    sides. A roll is `3`, `1-4` or `11+`, or several with commas. `00` is 100.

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

_RUN = re.compile(r"(?P<low>-?\d{1,6})(?:(?:-|to)(?P<high>-?\d{1,6})|(?P<upwards>\+))?")
_NO_END = 10**9
_MOST_ROLLS = 8


@dataclass(frozen=True, kw_only=True, eq=False)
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


@dataclass(frozen=True, kw_only=True, eq=False)
class Totals(Notated):
    runs: tuple[tuple[int, int], ...]

    @classmethod
    def read(cls, span: Span, text: str) -> "Totals":
        runs = []
        for part in re.sub(r" ?(-|to|\+|,) ?", r"\1", text.translate(MINUS_SIGNS)).split(","):
            if not (run := _RUN.fullmatch(part)):
                raise FaultError(
                    DICE_NOTATION, span, "this is no roll", "write `3`, `1-4` or `11+`"
                )
            low, high = (
                100 if n == "00" else int(n) for n in (run["low"], run["high"] or run["low"])
            )
            if high < low:
                raise FaultError(
                    DICE_NOTATION, span, "this runs backwards", f"write `{high}-{low}`"
                )
            runs.append((low, _NO_END if run["upwards"] else high))
        return cls(span=span, text=text.translate(MINUS_SIGNS), runs=tuple(runs))

    def within(self, dice: Dice) -> list[tuple[int, int]]:
        """Its runs, cut down to what the dice can make."""
        cut = ((max(low, dice.lowest), min(high, dice.highest)) for low, high in self.runs)
        return [(low, high) for low, high in cut if low <= high]


@dataclass(frozen=True, kw_only=True, eq=False)
class Row:
    roll: Totals
    result: Prose


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Table(Entry):
    dice: TableDice
    rows: tuple[Row, ...]
    place: Ref | None = None


class TableView(View[Table]):
    def line(self) -> str:
        where = f" · {self.name_of(self.entry.place)}" if self.entry.place else ""
        return f"Roll {self.entry.dice.dice}{where}"

    def chance(self, row: Row) -> Fraction:
        dice = self.entry.dice.dice
        ways = distribution(dice)
        totals = (n for low, high in row.roll.within(dice) for n in range(low, high + 1))
        return Fraction(sum(ways[total] for total in totals), dice.sides**dice.count)

    def percent(self, row: Row) -> str:
        return percent(self.chance(row))

    def facts(self) -> Iterator[Fact]:
        rows = [(f"{row.roll} ({self.percent(row)})", row.result) for row in self.entry.rows]
        yield Fact("Place", [self.entry.place] if self.entry.place else [])
        yield Fact(f"Roll {self.entry.dice.dice}", rows, itemised=True)

    def export(self) -> dict[str, object]:
        rows = [self.plain(row) | {"chance": str(self.chance(row))} for row in self.entry.rows]
        return super().export() | {"rows": rows}

    def rolls(self, random: Random) -> Iterator[str]:
        """Tables may lead to each other in a ring, so there is a limit."""
        return islice(self._rolls(random), _MOST_ROLLS)

    def _rolls(self, random: Random) -> Iterator[str]:
        table = self.entry
        total, thrown = table.dice.dice.rolled(random)
        row = next(it for it in table.rows if any(a <= total <= b for a, b in it.roll.runs))
        yield f"{table.name}, {thrown}: {' '.join(row.result.unlinked.split())}"
        for linked in self.found(
            it for it in table.origin.references if it.span == row.result.span
        ):
            if isinstance(linked, Table):
                yield from TableView(linked, self.library)._rolls(random)


def _in_order(table: Table) -> list[tuple[int, int, Row]]:
    runs = ((*run, row) for row in table.rows for run in row.roll.within(table.dice.dice))
    return sorted(runs, key=lambda run: run[:2])


def _totals(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}-{high}"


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
    dice, reached = table.dice.dice, table.dice.dice.lowest - 1
    runs = [(low, high, row.roll.span) for low, high, row in _in_order(table)]
    for low, high, span in [*runs, (dice.highest + 1, dice.highest, table.rows[-1].roll.span)]:
        if low > reached + 1:
            gap = _totals(reached + 1, low - 1)
            yield error(span, f"no row has {gap}", f"widen a row, or add one with `roll: {gap}`")
        reached = max(reached, high)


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
    reached, by = table.dice.dice.lowest - 1, 0
    for low, high, row in _in_order(table):
        if low <= reached:
            message = f"{_totals(low, min(high, reached))} is also on line {by}"
            yield error(row.roll.span, message, "give each total to one row")
        if high > reached:
            reached, by = high, row.roll.span.line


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
    dice = table.dice.dice
    for row in table.rows:
        ends = [end for run in row.roll.runs for end in run if end != _NO_END]
        if beyond := [end for end in ends if not dice.lowest <= end <= dice.highest]:
            yield error(
                row.roll.span,
                f"{dice} cannot make {beyond[0]}",
                f"keep to {dice.lowest}-{dice.highest}, or change `dice`",
            )
