"""From pasted stat blocks or a spreadsheet to drafts. Each is right, or refused with a reason."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from qmr_build.diagnostics import Source
from qmr_build.importer.asides import TakeAsides
from qmr_build.importer.draft import Draft
from qmr_build.importer.spreadsheets import DELIMITERS, Row, rows_of
from qmr_build.importer.table_rows import count_rolls, read_table
from qmr_build.importer.unclear import UnclearError


class Reader(NamedTuple):
    """How one game's stat blocks are read. A game has it as `READER` in its `importer`."""

    game: str
    """The game's short name, for messages."""
    hint: str
    """What a stat block looks like, for someone whose text has none."""
    take_asides: TakeAsides
    read_lines: Callable[[Sequence[str]], Iterable[Draft | UnclearError]]
    read_rows: Callable[[list[Row], bool, bool], list[Draft | UnclearError] | None]
    """It is also told whether the file is named as a spreadsheet, and whether it may be a table."""


def read(source: Source, reader: Reader) -> list[Draft | UnclearError]:
    try:
        found = _read_spreadsheet(source, reader)
    except UnclearError as problem:
        return [problem]
    everything = reader.read_lines(source.lines) if found is None else found
    return sorted(everything, key=lambda it: it.line)


def _read_spreadsheet(source: Source, reader: Reader) -> list[Draft | UnclearError] | None:
    """Reads the text as rows, or gives None if it is no spreadsheet.

    The file's name does not always tell: Excel saves tabs as .txt, and standard input has no name.
    """
    is_certain = source.path.suffix.lower() in (".csv", ".tsv")
    readings: list[list[Row]] = []
    problems = {}
    for delimiter in DELIMITERS:
        try:
            readings.append(rows_of(source.text, delimiter))
        except UnclearError as problem:
            problems[delimiter] = problem
    rows = max(readings, key=count_rolls, default=[])
    is_table = count_rolls(rows) > max(not is_certain, len(rows) * (0.3 if is_certain else 0.45))
    for reading in readings:
        if (found := reader.read_rows(reading, is_certain, is_table)) is not None:
            return found
    if is_table:
        return [read_table(rows, _name_from(source.path), reader.take_asides)]
    if not is_certain:
        return None
    if unread := problems.get(max(DELIMITERS, key=source.text.count)):
        raise unread
    raise UnclearError(
        1, "creatures need a column headed Name, and a table needs its rolls in the first column"
    )


def _name_from(path: Path) -> str:
    words = " ".join(path.stem.replace("_", " ").replace("-", " ").split()) if path.suffix else ""
    return words[:1].upper() + words[1:]
