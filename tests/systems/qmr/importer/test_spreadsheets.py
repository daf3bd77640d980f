"""Spreadsheets as they are saved. Whole samples are in pasted/."""

import csv
import io
from pathlib import Path

import pytest

from qmr_build.importer.draft import Draft
from qmr_build.importer.reading import read
from qmr_build.load.files.source import decode
from qmr_build.systems.qmr.importer import READER
from tests.helpers import ROOT
from tests.systems.qmr.importer.pasting import qualities_of


def results(data, name="net.csv"):
    return read(
        decode(data if isinstance(data, bytes) else data.encode(), Path(name), name), READER
    )


@pytest.mark.parametrize("sample", ["creatures.csv", "things-in-the-net.csv"])
@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize(("encoding", "suffix"), [("utf-8-sig", ".csv"), ("utf-16", ".txt")])
def test_however_it_is_saved(sample, delimiter, encoding, suffix):
    original = (ROOT / "tests/examples/pasted" / sample).read_text("utf-8")
    header, *rows = csv.reader(io.StringIO(original))
    saved = io.StringIO()
    padded = [[], [it.upper() for it in header], *rows, [""] * len(header)]
    csv.writer(saved, delimiter=delimiter).writerows(["", *row, ""] for row in padded)
    found = results(saved.getvalue().encode(encoding), f"net{suffix}")
    expected = results(original)
    # The notes keep a column's heading, in whatever case it has.
    notes = [it.fields.pop("gm_notes", "").lower() for it in (*found, *expected)]
    assert notes[: len(found)] == notes[len(found) :]
    assert [(it.name, it.fields) for it in found] == [(it.name, it.fields) for it in expected]


@pytest.mark.parametrize(
    "text",
    [
        "Name,Stealth,Claws,Flight,Legs\nCat,Good,Expert [+4],,4",
        'Legs,Strengths,Name\n4,"Good Stealth, Expert Claws",Cat',
        "Name,Stealth,Claws,Flight\nCat,2,+4,-",
        "Creature,Quality,Rank\nCat,Stealth,Good\n,Claws,4",
        "Name,Strength 1,Strength 2\nCat,Good Stealth,Claws: Expert",
        "Our beasts\nName,Quality 1,Rank 1,Quality 2,Rank 2\nCat,Stealth,Good,Claws,Expert",
    ],
)
def test_the_layouts_of_qualities(text):
    [cat] = results(text)
    assert qualities_of(cat.fields) == [("Good", "Stealth"), ("Expert", "Claws")]


@pytest.mark.parametrize(
    ("rolls", "dice"),
    [
        ("1 2-5 6", "1d6"),
        ("2–6 7 8-12", "2d6"),
        ("3-10 11-18", "3d6"),
        ("11-36 41-66", "d66"),
        ("01-05 06-95 96-00", "1d100"),
        ("1-99 0", "1d100"),
        ("d8+2 3-6 7+", "d8+2"),
        ("D% 01-50 51-00", "d%"),
    ],
)
def test_a_tables_dice(rolls, dice):
    [table] = results("\n".join(f"{roll},Rain" for roll in rolls.split()))
    assert table.fields["dice"] == dice


@pytest.mark.parametrize(
    ("text", "line", "why"),
    [
        *(
            (f"1,Rain\n{it},Fog\n4-6,Sun", 2, "is a date")
            for it in ("2-Mar", "03. Feb", "2/3/2026", "2026-02-03", "02.03.2026", "46056")
        ),
        ("1,Rain\n3-6,Sun", 2, "no row has 2"),
        ("1-3,Rain\n3-6,Sun", 2, "two rows have 3"),
        ("1-3,Rain\n4+,Sun", 1, "which dice"),
        ("Weight,Result\n1,Rain\n2,Sun", 1, "not a column of rolls"),
        ("1,Rain\n2,\n3,Sun", 2, "no result"),
        ("Rain\nSun", 1, "a column headed Name"),
        ('Name,Strengths\nCat,"Good Claws\nDog,Good Nose', 2, "quotation marks"),
        ("Name,Strengths\nCat,Good Claws, Good Eyes", 2, "under no heading"),
        ("Name,Strengths\n,Good Claws", 2, "no name"),
        ("Name,Claws\nCat,Good\nDog,Godo", 3, "“Godo” is no rank"),
    ],
)
def test_what_is_unclear_is_refused(text, line, why):
    [problem] = [it for it in results(text) if not isinstance(it, Draft)]
    assert (problem.line, why in str(problem)) == (line, True), problem


@pytest.mark.parametrize(
    ("cell", "secret", "notes"),
    [("WAHR", True, None), ("No", None, None), ("It is a spy", None, "It is a spy")],
)
def test_a_column_of_secrets_stays_secret(cell, secret, notes):
    [cat] = results(f"Name,Strengths,Secret\nCat,Good Claws,{cell}")
    assert (cat.fields.get("secret"), cat.fields.get("gm_notes")) == (secret, notes)


def test_a_workbook_must_be_saved_as_csv(project):
    project.write("beasts.xlsx", "PK")
    assert (
        "save the spreadsheet as CSV" in project.qmr("import", project.root / "beasts.xlsx").stderr
    )
