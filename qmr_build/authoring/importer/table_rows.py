"""A spreadsheet with a table's rolls and results."""

import re
from itertools import pairwise

from qmr_build.authoring.importer.draft import Draft
from qmr_build.authoring.importer.spreadsheets import TITLE_ROWS, Row
from qmr_build.authoring.importer.unclear import UnclearError, quoted
from qmr_build.load.normalise import MINUS_SIGNS

_RUN = r"\d{1,4}(?:-\d{1,4}|\+)?"
_ROLL = re.compile(rf"{_RUN}(?:,{_RUN})*")
_DATE = re.compile(
    r"\d{1,4}([-/.])\d{1,2}\1\d{0,4}(?:[ T][\d:]+)?|\d{1,2}/\d{1,2}|[34]\d{4}"
    r"|\d{1,2}[-./ ]+[^\W\d]{3,4}\.?(?:[- ]\d+)?|[^\W\d]{3}[-. ]+\d{1,4}"
)
_DICE = re.compile(r"\b\d{0,2}d(?:\d{1,4}|%)(?: ?[-+] ?\d+)?(?!\w)", re.IGNORECASE)
_D66 = {10 * tens + units for tens in range(1, 7) for units in range(1, 7)}
_SIDES = (4, 6, 8, 10, 12, 20)


def count_rolls(rows: list[Row]) -> int:
    """How many rows have a roll, or what a spreadsheet made of one, and a result."""
    at = _roll_column(rows)
    return sum(_has_roll(row, at) and sum(map(bool, row.cells)) > 1 for row in rows)


def read_table(rows: list[Row], name: str) -> Draft:
    """With no `name`, it takes that of a title above the rows."""
    at = _roll_column(rows)
    first = next(index for index, row in enumerate(rows) if _has_roll(row, at))
    above, body = rows[:first], rows[first:]
    header = above.pop() if above and sum(map(bool, above[-1].cells)) > 1 else None
    headings = header.cells if header else [""] * len(body[0].cells)
    if re.search("weight|chance|odds", headings[at], re.IGNORECASE):
        why = f"{quoted(headings[at])} is not a column of rolls. Give each row one, such as 1-3"
        raise UnclearError(rows[first - 1].line, why)
    if not (name := name or (above[0].text if above else "")):
        raise UnclearError(1, "this table has no name. Put one on a line above it")
    draft = Draft(body[0].line, "table", name)
    has_ends = re.fullmatch("to|max|high", "".join(headings[at + 1 : at + 2]), re.IGNORECASE)
    rolls, results = [], []
    for row in body:
        if header and row.cells == headings:
            continue
        cells = row.cells[at : at + (2 if has_ends else 1)]
        parts = [
            (heading, cell)
            for index, (heading, cell) in enumerate(zip(headings, row.cells, strict=True))
            if cell and not at <= index < at + len(cells)
        ]
        rolls.append((row.line, _roll(row, "-".join(dict.fromkeys(filter(None, cells))))))
        if not parts:
            raise UnclearError(row.line, "this row has no result")
        rest = (f"{heading}: {cell}" if heading else cell for heading, cell in parts[1:])
        results.append("; ".join([parts[0][1], *rest]))
    # A spreadsheet makes 0 of the 00 that ends a percentile table.
    if rolls[-1][1] == "0" and len(rolls) > 1 and rolls[-2][1].endswith("99"):
        rolls[-1] = (rolls[-1][0], "00")
    said = _DICE.search(headings[at]) or _DICE.search(" ".join(row.text for row in above))
    draft.fields["dice"] = said[0].lower() if said else _dice(rolls)
    draft.fields["rows"] = [
        {"roll": roll, "result": result} for (_, roll), result in zip(rolls, results, strict=True)
    ]
    for row in above:
        if row.text != name:
            draft.leave(row.line, row.text)
    return draft


def _roll_column(rows: list[Row]) -> int:
    """The one headed by dice or "roll", or else the first."""
    for row in rows[:TITLE_ROWS]:
        if _has_roll(row, 0):
            break
        for at, cell in enumerate(row.cells if sum(map(bool, row.cells)) > 1 else ()):
            if _DICE.fullmatch(cell) or cell.lower() in ("roll", "dice", "range"):
                return at
    return 0


def _has_roll(row: Row, at: int) -> bool:
    return bool(_ROLL.fullmatch(_plain(row.cells[at])) or _DATE.fullmatch(row.cells[at]))


def _plain(cell: str) -> str:
    """Without the marks that stop a spreadsheet from making a date of it."""
    return re.sub(r"""[\s'="]|\.0*$""", "", cell.translate(MINUS_SIGNS).replace("to", "-"))


def _roll(row: Row, cell: str) -> str:
    if _ROLL.fullmatch(_plain(cell)):
        return _plain(cell)
    why = f"{quoted(cell)} is no roll. Write one such as 3, 1-4 or 11+"
    if _DATE.fullmatch(cell):
        why = (
            f"{quoted(cell)} is a date, which a spreadsheet makes of a range such as 2-3. "
            "Format the column as text, and type the range again"
        )
    raise UnclearError(row.line, why if cell else "this row has no roll")


def _dice(rolls: list[tuple[int, str]]) -> str:
    """The only usual dice that make just these totals."""
    unsure = UnclearError(
        rolls[0][0], "the rolls do not show which dice to use. Head their column with them: `2d6`"
    )
    runs = []
    for line, roll in rolls:
        if "+" in roll:
            raise unsure
        for part in roll.split(","):
            ends = [100 if it == "00" else int(it) for it in part.split("-")]
            runs.append((ends[0], ends[-1], line))
    runs.sort()
    lowest, highest = runs[0][0], runs[-1][1]
    is_d66 = (lowest, highest) == (11, 66) and all({low, high} <= _D66 for low, high, _ in runs)
    for (_, end, _), (start, _, line) in pairwise(runs):
        expected = end + (5 if is_d66 and end % 10 == 6 else 1)
        if start != expected:
            why = f"no row has {expected}" if start > expected else f"two rows have {start}"
            raise UnclearError(line, f"{why}. Give each total one row")
    if is_d66:
        return "d66"
    if lowest == 1 or (lowest and highest / lowest in _SIDES):
        return f"{lowest}d{highest // lowest}"
    raise unsure
