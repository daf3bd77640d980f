"""A spreadsheet with a table's rolls and results."""

import re
from dataclasses import replace
from functools import partial
from itertools import pairwise

from qmr_build.importer.asides import Aside, TakeAsides
from qmr_build.importer.draft import Draft
from qmr_build.importer.gm_columns import Split, has_answers, split_row
from qmr_build.importer.spreadsheets import TITLE_ROWS, Row
from qmr_build.importer.unclear import UnclearError, quoted
from qmr_build.load.fields.normalise import MINUS_SIGNS
from qmr_build.load.hiding.marked_items import WITHHELD_ROW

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


def read_table(rows: list[Row], name: str, take_asides: TakeAsides) -> Draft:
    """Reads the rows as a table. With no `name`, it is named after a title above them."""
    at, split = _roll_column(rows), partial(split_row, take_asides)
    first = next(index for index, row in enumerate(rows) if _has_roll(row, at))
    above, body = rows[:first], rows[first:]
    headers = [row for row in above if sum(map(bool, row.cells)) > 1]
    header = above.pop() if above and above[-1] in headers else None
    titles = [split(headers, row) if row in headers else split([], row) for row in above]
    asides = [aside for it in titles for aside in it.asides]
    if header:
        asides += split([], replace(header, cells=[header.cells[at]])).asides
    body = [row for row in body if not (header and row.cells == header.cells)]
    answers = has_answers(headers, body)
    splits = [split(headers, row, words_hide=answers, spare=at) for row in body]
    try:
        return _table([it.row for it in titles if it.row.text], header, splits, at, name, asides)
    except UnclearError as problem:
        has_secrets = bool(asides) or any(it.asides for it in splits)
        raise problem.about("", is_secret=has_secrets) from None


def _table(
    above: list[Row], header: Row | None, body: list[Split], at: int, name: str, asides: list[Aside]
) -> Draft:
    """Makes the table from rows that have lost their secrets. `at` is the column of rolls."""
    headings = header.cells if header else [""] * len(body[0].row.cells)
    if re.search("weight|chance|odds", headings[at], re.IGNORECASE):
        why = f"{quoted(headings[at])} is not a column of rolls. Give each row one, such as 1-3"
        raise UnclearError(header.line if header else 1, why)
    if not (name := name or (above[0].text if above else "")):
        raise UnclearError(1, "this table has no name. Put one on a line above it")
    draft = Draft(body[0].row.line, "table", name)
    has_ends = re.fullmatch("to|max|high", "".join(headings[at + 1 : at + 2]), re.IGNORECASE)
    rolls, results = [], []
    is_all_secret = all(any(it.hides for it in split.asides) for split in body)
    for row, own, problem in body:
        if problem:
            raise problem
        cells = row.cells[at : at + (2 if has_ends else 1)]
        parts = [
            (heading, cell)
            for index, (heading, cell) in enumerate(zip(headings, row.cells, strict=True))
            if cell and not at <= index < at + len(cells)
        ]
        rolls.append((row.line, _roll(row, "-".join(dict.fromkeys(filter(None, cells))))))
        if not parts and not own:
            raise UnclearError(row.line, "this row has no result")
        result = "; ".join(
            f"{heading}: {cell}" if heading and place else cell
            for place, (heading, cell) in enumerate(parts)
        )
        notes = [it.text for it in own if it.text]
        # A row cannot be secret by itself, so its result moves to the notes.
        if any(it.hides for it in own) and not is_all_secret:
            notes, result = [result, *notes], ""
        results.append(result or WITHHELD_ROW)
        text = "\n".join(filter(None, notes))
        asides.append(Aside(row.line, text and f"**{rolls[-1][1]}:** {text}", is_all_secret))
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
    draft.keep_for_gm(asides)
    return draft


def _roll_column(rows: list[Row]) -> int:
    """Finds the column of rolls: the one headed by dice or "roll", or else the first."""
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
    """Takes out the marks that people type to stop a spreadsheet making a date of a range."""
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
    """Finds the usual dice that make just these totals, or refuses the table."""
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
