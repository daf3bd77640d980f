"""A spreadsheet's rows, from CSV or TSV."""

import csv
import io
from dataclasses import dataclass

from qmr_build.diagnostics.wording import printable
from qmr_build.importer.unclear import UnclearError

DELIMITERS = "\t;,"
MAX_COLUMNS = 500
TITLE_ROWS = 10
"""How many rows may stand above the header."""


@dataclass(frozen=True)
class Row:
    line: int
    cells: list[str]

    @property
    def text(self) -> str:
        return ", ".join(filter(None, self.cells))


def rows_of(text: str, delimiter: str) -> list[Row]:
    """Reads the rows, all of one length, and leaves out blank rows and columns."""
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    rows, line = [], 1
    try:
        for cells in reader:
            rows.append(Row(line, [_tidied(cell) for cell in cells]))
            line = reader.line_num + 1
    except csv.Error as problem:
        why = f"this row cannot be read ({problem}). See that its quotation marks pair up"
        raise UnclearError(line, why) from None
    rows = [row for row in rows if any(row.cells)]
    used = sorted({at for row in rows for at, cell in enumerate(row.cells) if cell})
    if len(used) > MAX_COLUMNS:
        raise UnclearError(1, f"a spreadsheet may have {MAX_COLUMNS} columns at most")
    return [
        Row(row.line, [row.cells[at] if at < len(row.cells) else "" for at in used]) for row in rows
    ]


def _tidied(cell: str) -> str:
    return "\n".join(printable(" ".join(line.split())) for line in cell.splitlines()).strip()
