"""Maps, name lists and worksheets."""

import re

import pytest

from qmr_build.diagnostics import FaultError
from qmr_build.kinds.formula import NoAnswerError, evaluate
from tests.helpers import formula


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


@pytest.mark.parametrize(
    ("word", "terrain"),
    [
        *(("marsh", "swamp"), ("Marshes", "swamp"), ("lake", "water"), ("grass", "plain")),
        *(("village", "town"), ("cities", "town"), ("plains", "plain"), ("hill", "hills")),
    ],
)
def test_everyday_words_for_terrain(project, word, terrain):
    areas = f"rows: 13\nground: {word}\nareas: [{{terrain: {word}, hexes: 0101}}]"
    project.add("fen.yml", keyed("0410").replace("rows: 13", areas) + f"\nterrain: {word}")
    fen = project.show("maps/fen")
    assert fen["ground"] == fen["areas"][0]["terrain"] == terrain
    assert project.show("Sump End")["terrain"] == terrain


@pytest.mark.parametrize(
    ("word", "hint"),
    [("marhs", "did you mean `marsh`?"), ("custard", "write one of those, such as `plain`")],
)
def test_an_unknown_terrain_gets_the_list_and_a_word_that_works(project, word, hint):
    project.add("fen.yml", keyed("0410") + f"\nterrain: {word}")
    (fault,) = project.faults()
    assert "plain, forest, hills" in fault["message"]
    assert fault["hints"] == [hint]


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
