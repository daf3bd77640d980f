"""Tables, maps, name lists and worksheets."""

import re

import pytest

from qmr_build.diagnostics import FaultError
from qmr_build.kinds.formula import NoAnswerError, evaluate
from tests.helpers import formula


def table(dice, *rolls):
    rows = "".join(f"\n  - {{roll: '{roll}', result: Row {n}}}" for n, roll in enumerate(rolls))
    return f"kind: table\nname: Net\ndice: {dice}\nrows:{rows}"


@pytest.mark.parametrize(
    ("entry", "messages"),
    [
        (table("2d6", "2-6", "7", "8+"), []),
        (table("d%", "01–50", "51-00"), []),
        (table("1d6+1", "2, 4, 6", "3, 5, 7"), []),
        (table("2d6", "2-5", "8-12"), ["no row has 6-7"]),
        (table("1d6", "1-4", "4-6"), ["4"]),
        (table("2d6", "1", "2-12"), ["2d6 cannot make 1"]),
        (table("1d6", "6-1"), ["this runs backwards"]),
        (table("1000d6", "1+"), ["20"]),
    ],
)
def test_a_table_covers_its_dice_once(project, entry, messages):
    project.add("net.yml", entry)
    found = [fault["message"] for fault in project.faults()]
    assert len(found) == len(messages)
    assert all(part in message for part, message in zip(messages, found, strict=True))


def test_each_row_shows_its_chance(project):
    project.add("net.yml", table("2d6", "2-6", "7", "8+"))
    page = (project.build() / "tuesday/tables/net/index.html").read_text("utf-8")
    assert re.findall(r"<td>([\d.]+%)</td>", page) == ["42%", "17%", "42%"]


def keyed(hexes):
    chart = "kind: map\nname: Fen\ncolumns: 8\nrows: 13"
    return f"{chart}\n---\nkind: place\nname: Sump End\nmap: Fen\nhexes: {hexes}"


@pytest.mark.parametrize(
    ("written", "cells"),
    [
        ("0410", "0410"),
        ("[0410, 0101]", "0101 0410"),
        ("[0102-0302, 0201-0202]", "0102 0201 0202 0302"),
        ("0608-0610", "0608 0609 0610"),
        ("0608 – 0609, 0701", "0608 0609 0701"),
    ],
)
def test_hexes_as_people_write_them(project, written, cells):
    project.add("fen.yml", keyed(written))
    page = (project.build() / "tuesday/maps/fen/index.html").read_text("utf-8")
    assert sorted(re.search('data-hexes="(.*?)"', page)[1].split()) == cells.split()


@pytest.mark.parametrize("written", ["0914", "0612-0614", "0000"])
def test_a_hex_off_the_map_is_an_error(project, written):
    project.add("fen.yml", keyed(written))
    (fault,) = project.faults()
    assert fault["severity"] == "error"
    assert "is off Fen" in fault["message"]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("1 + 2 * 3 - 4 / 8", 6.5),
        ("10 - 3 - 2", 5),
        ("−a × (2 + -1)", -3),
        ("ceil(0.1 * 30)", 3),
        ("round(2.5) + round(3.5)", 7),
        ("if(A >= 3, 7, 1 / 0)", 7),
        ("max(1, min(a, 9, 2)) + (a = 3)", 3),
    ],
)
def test_formulas(text, value):
    assert evaluate(formula(text).tree, {"a": 3}) == value


@pytest.mark.parametrize(
    "text",
    [
        "__import__('os')",
        "a.real",
        "9 ** 9",
        "a[0]",
        "1 < 2 < 3",
        "min(1)",
        "(" * 30 + "1" + ")" * 30,
    ],
)
def test_what_is_not_arithmetic_is_refused(text):
    with pytest.raises(FaultError):
        formula(text)


@pytest.mark.parametrize("text", ["1 / 0", "999999999 * 999999999"])
def test_arithmetic_is_bounded(text):
    with pytest.raises(NoAnswerError):
        evaluate(formula(text).tree, {})


@pytest.mark.parametrize(
    ("expected", "verdicts"), [("−1d6", []), ("+1D6", ["error example-mismatch"])]
)
def test_an_example_is_held_to_its_sign(project, expected, verdicts):
    project.add(
        "rule.yml",
        f"""
        kind: rule
        name: Shove
        worksheet:
          inputs: [{{name: edge, choices: {{"+25%": 25, "-25%": -25}}}}]
          formulas:
            - name: bonus
              formula: edge
              bands: [{{up_to: 0, result: -1D6}}, {{result: +1D6}}]
          examples: [{{given: {{edge: "-25%"}}, expect: {{bonus: {expected}}}}}]
        """,
    )
    assert project.verdicts() == verdicts
