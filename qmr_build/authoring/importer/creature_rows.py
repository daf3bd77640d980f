"""A spreadsheet with a creature in each row."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from qmr_build.authoring.importer.blocks import Block, Field
from qmr_build.authoring.importer.draft import Draft
from qmr_build.authoring.importer.pieces import PATTERN, STRENGTHS, Label, Piece, label_of
from qmr_build.authoring.importer.qualities import NUMBERED, read_rank
from qmr_build.authoring.importer.spreadsheets import TITLE_ROWS, Row
from qmr_build.authoring.importer.unclear import UnclearError, quoted

_NAME = re.compile(r"(?:creature|monster|npc|character)s?(?:[ _]?name)?|name", re.IGNORECASE)
_OWN_FIELDS = {
    "summary": "summary",
    "tags": "tags?",
    "secret": "secrets?|hidden|private|gm[ _]only",
    "gm_notes": r"(?:gm|dm)(?:'s|’s)?[ _]?notes?",
}
_YES, _NO = ("yes", "y", "true", "x", "1"), ("no", "n", "false", "0")


@dataclass(frozen=True)
class Column:
    heading: str
    holds: str
    """`name`, `label`, `quality` (a rank in the Quality that heads it), `rank` (of the Quality in
    the column before), one of `_OWN_FIELDS`, or nothing known."""
    label: Label | None = None


def header_at(rows: list[Row]) -> int | None:
    for at, row in enumerate(rows[:TITLE_ROWS]):
        if sum(map(bool, row.cells)) > 1 and any(
            _NAME.fullmatch(it.rstrip(":")) for it in row.cells
        ):
            return at
    return None


def read_creatures(header: Row, rows: list[Row]) -> Iterator[Draft | UnclearError]:
    rows = [row for row in rows if row.cells != header.cells]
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
        try:
            yield _creature(name, columns, group)
        except UnclearError as problem:
            problem.name = name
            yield problem


def _columns(header: Row, rows: list[Row]) -> list[Column]:
    headings = [" ".join(it.split()).rstrip(":") for it in header.cells]
    names = [at for at, it in enumerate(headings) if _NAME.fullmatch(it)]
    name_at = min(names, key=lambda at: "name" not in headings[at].lower())
    cells = [[row.cells[at] for row in rows if row.cells[at]] for at in range(len(headings))]
    # A spreadsheet drops the sign from +2. But beside ranks in words, a 4 may be a number of legs.
    has_words = any(PATTERN["rank"].match(cell) for it in cells[name_at + 1 :] for cell in it)
    numbers = [
        cell
        for heading, it in zip(headings, cells, strict=True)
        for cell in it
        if cell.isdecimal() and not label_of(heading)
    ]
    are_modifiers = not has_words and all(map(read_rank, numbers))
    columns = []
    for at, heading in enumerate(headings):
        words = re.sub(r"[ _]?\d+$", "", heading).replace("_", " ")
        label = label_of(words)
        own = [name for name, it in _OWN_FIELDS.items() if re.fullmatch(it, words, re.IGNORECASE)]
        is_ranked = any(read_rank(it) and (are_modifiers or not it.isdecimal()) for it in cells[at])
        if at == name_at:
            holds = "name"
        elif words.lower() == "rank" and at and columns[-1].holds in ("label", ""):
            holds = "rank"
        elif (
            is_ranked and heading and words.lower() not in ("rank", "level", "fortune", "alignment")
        ):
            holds = "" if own and own[0] != "secret" else "quality"
        else:
            holds = own[0] if own else "label" if label and label.field != "name" else ""
        columns.append(Column(heading, holds, label))
    return columns


def _creature(name: str, columns: list[Column], rows: list[Row]) -> Draft:
    if not name:
        raise UnclearError(rows[0].line, "this row has no name")
    block, own, left = Block(rows[0].line, name), {}, []
    for row in rows:
        for at, (column, cell) in enumerate(zip(columns, row.cells, strict=True)):
            rank = (
                row.cells[at + 1]
                if [it.holds for it in columns[at + 1 : at + 2]] == ["rank"]
                else ""
            )
            if column.holds in ("name", "rank") or PATTERN["nothing"].match(cell):
                continue
            if not column.heading and (NUMBERED.search(cell) or PATTERN["rank"].match(cell)):
                why = (
                    f"{quoted(cell)} is under no heading. Put a cell with commas in quotation marks"
                )
                raise UnclearError(row.line, why)
            if column.holds == "quality":
                block.fields.append(_ranked(row, column.heading, cell, STRENGTHS))
            elif rank:
                block.fields.append(_ranked(row, cell, rank, column.label or STRENGTHS))
            elif column.holds in _OWN_FIELDS:
                is_text = column.holds == "secret" and cell.lower() not in (*_YES, *_NO)
                own["gm_notes" if is_text else column.holds] = cell
            elif column.holds != "label" or not column.label or column.label.field == "notes":
                left.append((row.line, f"{column.heading}: {cell}".lstrip(": ")))
            elif column.label.field == "description":
                block.prose += [
                    Piece(row.line, line) for line in cell.replace("\n", "\n\n").split("\n")
                ]
            else:
                lines = (PATTERN["bullet"].sub("", line) for line in cell.split("\n"))
                block.fields.append(Field(column.label, row.line, "\n".join(lines)))
    draft = Draft.of(block)
    draft.fields |= own
    draft.fields["tags"] = [
        it.strip() for it in re.split("[,;\n]", own.get("tags", "")) if it.strip()
    ]
    draft.fields["secret"] = own.get("secret", "").lower() in _YES or None
    for line, words in left:
        draft.leave(line, words)
    return draft


def _ranked(row: Row, name: str, written: str, label: Label) -> Field:
    if not (rank := read_rank(written)):
        why = f"{quoted(written)} is no rank for {name}. Write one such as Good, or +2"
        raise UnclearError(row.line, why)
    return Field(label, row.line, f"{rank.printed} {name}")
