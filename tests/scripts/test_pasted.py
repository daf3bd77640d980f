"""The creature form reads a pasted block as `qmr import` does, or says that it cannot."""

import random

import pytest

from qmr_build.importer.draft import Draft
from qmr_build.systems.qmr.importer.pasted import read_pasted
from qmr_build.systems.qmr.system import QMR
from tests.scripts.node import run
from tests.systems.qmr.importer.pasting import (
    HIDING,
    NOTES,
    clean,
    messy,
    planted,
    qualities_of,
    true_blocks,
    written,
)


def in_the_form(library, texts):
    return run(
        {"games/qmr/rules/entries/pasted.js": "readPasted"},
        "(it) => readPasted(figures, pasting, it)",
        texts,
        figures=QMR.data["figures.json"](library),
        pasting=QMR.data["pasting.json"](library),
    )


def readings(library, style, count):
    """The true blocks, their text and what the form makes of it."""
    dice = random.Random(1)
    truths = [true_blocks(dice, count) for _ in range(1000)]
    texts = [style(dice, written(dice, it)) for it in truths]
    return zip(truths, texts, in_the_form(library, texts), strict=True)


def as_blocks(entry):
    return {entry["name"]: qualities_of(entry)}


def test_both_take_a_clean_block(library):
    for truth, text, read in readings(library, clean, 1):
        [draft] = read_pasted(text.split("\n"))
        assert isinstance(draft, Draft)
        assert "entry" in read, (text, read)
        assert as_blocks(read["entry"]) == as_blocks(draft.fields | {"name": draft.name}) == truth


def test_a_messy_block_is_right_or_refused(library):
    for truth, text, read in readings(library, messy, 1):
        assert read.get("problem") or as_blocks(read["entry"]) == truth, text


@pytest.mark.parametrize("style", [clean, messy])
def test_two_blocks_are_refused(library, style):
    assert [text for _, text, read in readings(library, style, 2) if "entry" in read] == []


@pytest.mark.parametrize("marks", [NOTES, HIDING])
def test_what_is_marked_for_the_gm_stays_so(library, marks):
    def marked(dice, parts):
        return "\n".join(planted(dice, parts[0], marks))

    for truth, text, read in readings(library, marked, 1):
        assert "entry" in read, (text, read)
        entry = read["entry"]
        assert as_blocks(entry) == truth, text
        assert entry.pop("gm_notes", "").count("Zzyzx") == text.count("Zzyzx"), text
        assert "Zzyzx" not in str(read), text
        assert entry.get("secret", False) == (marks is HIDING), text


def test_a_block_from_a_pdf(library):
    text = (
        "Fen Cat\nIt hunts by\n18\nnight.\nStrengths: Good [+2] Night\nVision, Expert\n[+4] Claws"
    )
    [read] = in_the_form(library, [f"{text}\nwhen it is hungry it will follow a boat for miles"])
    assert as_blocks(read["entry"]) == {"Fen Cat": [("Good", "Night Vision"), ("Expert", "Claws")]}
    assert (read["entry"]["description"], len(read["left"])) == ("It hunts by night.", 2)


def test_another_games_sheet_and_what_is_left_out(library):
    text = "Wilma\n18\nFoible: Seasick\nMotivation: Good [+2] Pay the Debt\nTechniques: On Stairs"
    [read] = in_the_form(library, [text])
    assert as_blocks(read["entry"]) == {"Wilma": [("Good", "Pay the Debt"), ("Poor", "Seasick")]}
    assert read["left"] == ["18", "Techniques: On Stairs"]
