"""Hex numbers, and where each hex is drawn. Hexes are flat on top, and even columns sit lower."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from qmr_build.diagnostics import Code, FaultError, Span
from qmr_build.load.fields.normalise import MINUS_SIGNS
from qmr_build.model import Notated
from qmr_build.model.record import record

HEX_NOTATION = Code(
    "hex-notation",
    """A hex number cannot be read.

    It has four digits: the column, then the row, each from 01. A run such as `0608-0613` goes
    down one column or along one row. Several may share a line, with commas.

    ```diff
     kind: map
     name: Round Sump End
     columns: 8
     rows: 12
     areas:
       - terrain: swamp
    -    hexes: 410
    +    hexes: 0410
    ```
    """,
)

RADIUS = 20
HEIGHT = RADIUS * math.sqrt(3)

_RUN = re.compile(r"(\d\d)(\d\d)(?:-(\d\d)(\d\d))?", re.ASCII)
_MOST_RUNS = 100


class Hex(NamedTuple):
    column: int
    row: int

    def __str__(self) -> str:
        return f"{self.column:02}{self.row:02}"

    def touching(self) -> list["Hex"]:
        """Gives the six around it. Odd columns stand half a hex higher than even ones."""
        column, row = self
        upper = row - column % 2
        beside = [Hex(column + way, upper + down) for way in (-1, 1) for down in (0, 1)]
        return [Hex(column, row - 1), Hex(column, row + 1), *beside]

    @property
    def x(self) -> float:
        return RADIUS * (1.5 * self.column - 0.5)

    @property
    def y(self) -> float:
        return round(HEIGHT * (self.row - self.column % 2 / 2), 1)


@record(kw_only=True, eq=False)
class Hexes(Notated):
    runs: tuple[tuple[Hex, Hex], ...]

    @classmethod
    def read(cls, span: Span, text: str) -> "Hexes":
        fault = partial(FaultError, HEX_NOTATION, span)
        parts = re.findall(r"[^\s,;]+", re.sub(" ?- ?", "-", text.translate(MINUS_SIGNS)))
        if len(parts) > _MOST_RUNS:
            raise fault(
                f"there are more than {_MOST_RUNS} hexes or runs here", "make a list of them"
            )
        runs = []
        for part in (part for part in parts if part != "and"):
            if not (run := _RUN.fullmatch(part)):
                meant = f"0{part}" if re.fullmatch(r"\d{3}", part) else "0410"
                raise fault(
                    f"{part} is not a hex number", f"give its column and row, as in `{meant}`"
                )
            first = Hex(int(run[1]), int(run[2]))
            last = Hex(int(run[3]), int(run[4])) if run[3] else first
            if first.column != last.column and first.row != last.row:
                down = f"{first}-{Hex(first.column, last.row)}"
                raise fault(
                    f"{part} is in neither one column nor one row", f"write `{down}`, and so on"
                )
            runs.append((min(first, last), max(first, last)))
        return cls(span=span, text=text.translate(MINUS_SIGNS), runs=tuple(runs))


def cells_of(lines: Iterable[Hexes]) -> list[Hex]:
    """Each hex once, in order. Runs are merged first, so that overlapping ones cost nothing."""
    down: defaultdict[int, set[int]] = defaultdict(set)
    along: defaultdict[int, set[int]] = defaultdict(set)
    for first, last in {run for line in lines for run in line.runs}:
        if first.column == last.column:
            down[first.column].update(range(first.row, last.row + 1))
        else:
            along[first.row].update(range(first.column, last.column + 1))
    return sorted(
        {Hex(column, row) for column, rows in down.items() for row in rows}
        | {Hex(column, row) for row, columns in along.items() for column in columns}
    )
