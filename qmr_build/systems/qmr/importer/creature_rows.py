"""A spreadsheet with a creature in each row."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from qmr_build.importer.draft import Draft
from qmr_build.importer.gm_columns import split_row
from qmr_build.importer.spreadsheets import TITLE_ROWS, Row
from qmr_build.importer.unclear import UnclearError, quoted
from qmr_build.systems.qmr.importer.asides import take_asides
from qmr_build.systems.qmr.importer.blocks import LISTS, Block, Field
from qmr_build.systems.qmr.importer.draft import BlockDraft
from qmr_build.systems.qmr.importer.pieces import PATTERN, STRENGTHS, Label, Piece, label_of
from qmr_build.systems.qmr.importer.qualities import NUMBERED, first_item, read_quality, read_rank

_NAME = re.compile(r"(?:creature|monster|npc|character)s?(?:[ _]?name)?|name", re.IGNORECASE)
_OWN_FIELDS = {
    "summary": "summary",
    "tags": "tags?",
}
_NEVER_QUALITIES = re.compile("level|fortune.*|alignment|number|count|hp", re.IGNORECASE)


@dataclass(frozen=True)
class Column:
    heading: str
    holds: str
    """`name`, `label`, `quality` (a rank in the Quality that heads it), `rank` (of the Quality in
    the column before), one of `_OWN_FIELDS`, or else text for a comment."""
    label: Label | None = None


def read_creatures(
    rows: list[Row], is_spreadsheet: bool, is_table: bool
) -> list[Draft | UnclearError] | None:
    """Reads a creature from each row, or gives None if the rows seem to be something else."""
    at = _header_at(rows)
    if at is None or (not is_spreadsheet and any(":" in it for it in rows[at].cells)):
        return None
    found = list(_creatures(rows[:at], rows[at], rows[at + 1 :]))
    is_meant = not is_table and (is_spreadsheet or any(map(label_of, rows[at].cells[1:])))
    return found if is_meant or any(isinstance(it, Draft) for it in found) else None


def _header_at(rows: list[Row]) -> int | None:
    for at, row in enumerate(rows[:TITLE_ROWS]):
        if sum(map(bool, row.cells)) > 1 and any(
            _NAME.fullmatch(it.rstrip(":")) for it in row.cells
        ):
            return at
    return None


def _creatures(above: list[Row], header: Row, rows: list[Row]) -> Iterator[Draft | UnclearError]:
    """Reads the rows under a header. A title `above` it may say that they are all secret."""
    for_all = [it for row in above for it in split_row(take_asides, [], row).asides if it.hides]
    splits = {
        it.line: split_row(take_asides, [header], it) for it in rows if it.cells != header.cells
    }
    rows = [it.row for it in splits.values()]
    columns = _columns(header, rows)
    name_at = [it.holds for it in columns].index("name")
    has_ranks = any(it.holds == "rank" for it in columns)
    groups: dict[str | int, list[Row]] = {}
    name = ""
    for row in rows:
        # With a column of ranks, a creature has a row for each Quality, and may be named only once.
        name = row.cells[name_at] or name
        groups.setdefault(name if has_ranks else row.line, []).append(row)
    for group in groups.values():
        name = " ".join(group[0].cells[name_at].split())
        own = [splits[row.line] for row in group]
        asides = [*for_all, *(aside for it in own for aside in it.asides)]
        if shifted := next((it.problem for it in own if it.problem), None):
            yield shifted
            continue
        try:
            draft = _creature(name, columns, group)
        except UnclearError as problem:
            yield problem.about(name, is_secret=any(it.hides for it in asides))
        else:
            draft.keep_for_gm(asides)
            yield draft


def _columns(header: Row, rows: list[Row]) -> list[Column]:
    headings = [" ".join(it.split()).rstrip(":") for it in header.cells]
    names = [at for at, it in enumerate(headings) if _NAME.fullmatch(it)]
    name_at = min(names, key=lambda at: "name" not in headings[at].lower())
    cells = [[row.cells[at] for row in rows if row.cells[at]] for at in range(len(headings))]
    columns = [_column(heading) for heading in headings]
    columns[name_at] = Column(headings[name_at], "name")
    for at, (before, column) in enumerate(pairwise(columns), 1):
        if column.heading.lower().rstrip(" _0123456789") == "rank":
            columns[at] = Column(
                column.heading, "rank" if before.holds in ("label", "") else "note"
            )
    free = [at for at, it in enumerate(columns) if it.heading and it.holds in ("", "label")]
    free = [at for at in free if not _NEVER_QUALITIES.fullmatch(headings[at])]
    has_lists = any(
        read_quality(first_item(cell))
        for at in free
        if (label := columns[at].label) and label.field in LISTS
        for cell in cells[at]
    )
    ranked = [
        at
        for at in free
        if any(read_rank(it) and not it.isdecimal() for it in cells[at])
        and (not has_lists or all(map(read_rank, cells[at])))
    ]
    # A spreadsheet drops the sign from +2. But beside other ranks, a 4 may be a number of legs.
    has_words = any(it[0].isalpha() for at in ranked for it in cells[at])
    numbered = [at for at in free if any(map(str.isdecimal, cells[at]))]
    are_modifiers = all(read_rank(it) for at in numbered for it in cells[at] if it.isdecimal())
    if are_modifiers and not (has_lists or has_words or any(it.holds == "rank" for it in columns)):
        ranked += numbered
    return [Column(it.heading, "quality") if at in ranked else it for at, it in enumerate(columns)]


def _column(heading: str) -> Column:
    """Tells what a column holds by its heading alone, which may be numbered: `Strength 2`."""
    words = re.sub(r"[ _]?\d+$", "", heading).replace("_", " ")
    for name, pattern in _OWN_FIELDS.items():
        if re.fullmatch(pattern, words, re.IGNORECASE):
            return Column(heading, name)
    label = label_of(words)
    is_field = label and label.field not in ("name", "notes")
    return Column(heading, "label", label) if is_field else Column(heading, "")


def _creature(name: str, columns: list[Column], rows: list[Row]) -> Draft:
    if not name:
        raise UnclearError(rows[0].line, "this row has no name")
    block, left = Block(rows[0].line, name), []
    own: dict[str, str] = {}
    for row in rows:
        cells = [*zip(columns, row.cells, strict=True), (Column("", ""), "")]
        for (column, cell), (next_column, next_cell) in pairwise(cells):
            if column.holds in ("name", "rank") or PATTERN["nothing"].match(cell):
                continue
            if not column.heading and (NUMBERED.search(cell) or PATTERN["rank"].match(cell)):
                why = (
                    f"{quoted(cell)} is under no heading. Put a cell with commas in quotation marks"
                )
                raise UnclearError(row.line, why)
            if column.holds == "quality":
                block.fields.append(_ranked(row, column.heading, cell, STRENGTHS))
            elif next_column.holds == "rank" and next_cell:
                block.fields.append(_ranked(row, cell, next_cell, column.label or STRENGTHS))
            elif column.holds in _OWN_FIELDS:
                own[column.holds] = f"{own.get(column.holds, '')}\n\n{cell}".lstrip()
            elif not column.label:
                left.append((row.line, f"{column.heading}: {cell}".lstrip(": ")))
            elif column.label.field == "description":
                block.prose += [
                    Piece(row.line, line) for line in cell.replace("\n", "\n\n").split("\n")
                ]
            else:
                lines = (PATTERN["bullet"].sub("", line) for line in cell.split("\n"))
                block.fields.append(Field(column.label, row.line, "\n".join(lines)))
    draft = BlockDraft.of(block)
    draft.fields |= own
    draft.fields["tags"] = [
        it.strip() for it in re.split("[,;\n]", own.get("tags", "")) if it.strip()
    ]
    for line, words in left:
        draft.leave(line, words)
    return draft


def _ranked(row: Row, name: str, written: str, label: Label) -> Field:
    if not (rank := read_rank(written)):
        why = f"{quoted(written)} is no rank for {quoted(name)}. Write one such as Good, or +2"
        raise UnclearError(row.line, why)
    return Field(label, row.line, f"{rank.printed} {name}")
