"""Takes whatever is marked as the GM's out of a spreadsheet's rows, before they are read."""

import re
from dataclasses import replace
from typing import NamedTuple

from qmr_build.importer.asides import Aside, TakeAsides, is_answer, labelled
from qmr_build.importer.spreadsheets import Row
from qmr_build.importer.unclear import UnclearError
from qmr_build.markup.marks import Mark, mentions_gm, property_mark
from qmr_build.markup.pasted_marks import NOTHING

_SHIFTED = (
    "this row has a cell under no heading, so notes for the GM may have slipped into another "
    "column. Put a cell with commas in quotation marks, and give each column a heading"
)


class Split(NamedTuple):
    row: Row
    """What anyone may read, with an empty cell where a secret was."""
    asides: list[Aside]
    problem: UnclearError | None


def split_row(
    take_asides: TakeAsides,
    headers: list[Row],
    row: Row,
    *,
    words_hide: bool = True,
    spare: int = -1,
) -> Split:
    """Splits a row by the headings above it, and by the marks in its cells.

    The column `spare` is never the GM's, whatever its heading. `labelled` explains `words_hide`.
    """
    cells: list[str] = []
    asides: list[Aside] = []
    label, is_after_secrets, problem = "", False, None
    for at, cell in enumerate(row.cells):
        headings = _headings(headers, at)
        # A cell under no heading is the rest of the one before, which had a comma in it.
        if headings:
            label = next(filter(mentions_gm, headings), "") if at != spare else ""
        is_after_secrets = is_after_secrets or bool(label)
        if label:
            if not re.match(NOTHING, cell, re.IGNORECASE):
                asides.append(labelled(row.line, label, cell, words_hide=words_hide))
            cells.append("")
            continue
        if cell and is_after_secrets and not headings:
            problem = UnclearError(row.line, _SHIFTED)
        if any(property_mark(it, [cell]) in (Mark.SECRET, Mark.DRAFT) for it in headings):
            asides.append(Aside(row.line, hides=True))
        lines, found = take_asides(cell.split("\n"))
        asides += [replace(it, line=row.line, lines=range(0)) for it in found]
        problem = problem or next(
            (UnclearError(row.line, it.doubt) for it in found if it.doubt), None
        )
        cells.append("\n".join(lines).strip())
    return Split(Row(row.line, cells), asides, problem)


def has_answers(headers: list[Row], rows: list[Row]) -> bool:
    """Whether a column for the GM has a yes or a no in any row."""
    return any(
        is_answer(cell) and any(map(mentions_gm, _headings(headers, at)))
        for row in rows
        for at, cell in enumerate(row.cells)
    )


def _headings(headers: list[Row], at: int) -> list[str]:
    return [" ".join(it.cells[at].split()).rstrip(":?") for it in headers if it.cells[at]]
