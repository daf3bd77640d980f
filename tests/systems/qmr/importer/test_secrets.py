"""What pasted text or a spreadsheet marks as secret is imported for the GM alone, or refused."""

import csv
import io
import random
from itertools import permutations

import pytest

from qmr_build.importer.draft import Draft
from tests.systems.qmr.importer.pasting import (
    HIDING,
    NOTES,
    messy,
    planted,
    qualities_of,
    true_blocks,
    written,
)
from tests.systems.qmr.importer.test_spreadsheets import results

CAT, EEL = "Fen Cat\nStrengths: Good Claws", "Eel\nStrengths: Good Teeth"


def in_public(found):
    """All that is printed, and all that is written but for secret entries and the GM's notes."""
    told = []
    for it in found:
        if not isinstance(it, Draft):
            told += [it.name, str(it)]
            continue
        told += [it.remarks, it.unplaced]
        if not it.fields.get("secret"):
            told += [it.name, it.fields | {"gm_notes": ""}]
    return str(told).lower()


@pytest.mark.parametrize("count", [1, 3])
def test_notes_anywhere_in_a_block_go_to_its_gm_notes(count):
    dice = random.Random(count)
    for _ in range(400):
        truth = true_blocks(dice, count)
        text = "\n\n".join("\n".join(planted(dice, it, NOTES)) for it in written(dice, truth))
        found = results(text, "x.txt")
        assert "zzyzx" not in in_public(found), text
        assert all(isinstance(it, Draft) for it in found), (text, found)
        assert {it.name: qualities_of(it.fields) for it in found} == truth, text
        kept = [it.fields["gm_notes"].count("Zzyzx") for it in found]
        assert (min(kept) > 0, sum(kept)) == (True, text.count("Zzyzx")), text


def test_a_mark_anywhere_in_a_block_hides_that_block_alone():
    dice = random.Random(1)
    for _ in range(400):
        parts, at = written(dice, true_blocks(dice, 3)), dice.randrange(3)
        parts[at] = planted(dice, parts[at], HIDING)
        text = "\n\n".join(map("\n".join, parts))
        hidden = [bool(it.fields.get("secret")) for it in results(text, "x.txt")]
        assert hidden == [it == at for it in range(3)], text


def test_no_mess_lets_a_note_out():
    dice = random.Random(1)
    for _ in range(400):
        parts = [planted(dice, it, NOTES) for it in written(dice, true_blocks(dice, 2))]
        text = messy(dice, parts, ["wrapped", "mixed"])
        assert "zzyzx" not in in_public(results(text, "x.txt")), text


@pytest.mark.parametrize(
    ("text", "hidden"),
    [
        (f"{CAT}\nSecret: no\n\n{EEL}", [False, False]),
        (f"{CAT}\n\nSecret: yes\n{EEL}", [False, True]),
        (f"{CAT}\nSecret: yes\n{EEL}", [True, True]),
        (f"---\nsecret: true\n---\n{CAT}\n\n{EEL}", [True, True]),
        (f"#secret\n\n{CAT}\n\n{EEL}", [True, True]),
        (f"## {CAT}\n\n# GM only\nZzyzx comes later.\n\n## {EEL}", [False, True]),
        (f"# Villains (secret)\nZzyzx.\n\n## {CAT}\n\n# Beasts\n\n## {EEL}", [True, False]),
        (f"## {CAT}\n\n### Secret motive\nZzyzx pays.\n\n## {EEL}", [False, False]),
        (f"{CAT}\n\n> [!secret] Eel\n> Zzyzx pays.\n> Strengths: Good Teeth", [False, True]),
        ("Eel (GM only)\nStrengths: Good Teeth\nTactics: Zzyzx.", [True]),
        ("Name: Eel | Secret: yes | Strengths: Good Teeth", [True]),
        ("Name: Eel. GM notes: Zzyzx pays. Strengths: Good Teeth", [False]),
        ("Private Reed\nStrengths: Hidden Blade: Good, Good Secret Doors (old)", [False]),
    ],
)
def test_how_far_a_mark_reaches(text, hidden):
    found = results(text, "x.txt")
    assert [bool(it.fields.get("secret")) for it in found] == hidden
    assert "zzyzx" not in in_public(found)


@pytest.mark.parametrize(
    "text",
    [
        f"{CAT}\nGM notes: He pays.\n\nFather Zzyzx\n\n{EEL}",
        f"{CAT}\nGM notes:\n\nFather Zzyzx\nHe pays.\n\nbog bat\nStrengths: Good Teeth",
        f"{CAT}\nGM notes: It obeys\nFather Zzyzx\nBog Bat These flap.\nStrengths: Good Teeth",
        "Eel\nGM notes: Zzyzx pays.\nGood [+2] Teeth, Poor Vain",
        f"{EEL}\nWeaknesses: Poor Secret: Zzyzx pays, Poor Vain",
        "Zzyzx\nSecret: yes\nStrengths: Good Teeth\nWeaknesses: Good Zzyzx",
        "2d6,GM notes,Result\n2-6,He lies, and Zzyzx pays,A boot.\n7-12,,Mud.",
        "GM notes,2d6,Result\n,2-6,Mud.\n,7-9,Rain.\nHe lies, and Zzyzx pays,10-12,",
        "Name,GM notes,Strengths\nEel,He lies, and Zzyzx pays,Good Teeth",
    ],
)
def test_a_doubt_is_refused_without_quoting_a_secret(text):
    found = results(text, "x.txt" if "Name," not in text else "x.csv")
    assert found and not any(isinstance(it, Draft) for it in found)
    assert "zzyzx" not in in_public(found)


def sheet(columns, order):
    saved = io.StringIO()
    csv.writer(saved).writerows(zip(*(columns[at] for at in order), strict=True))
    return saved.getvalue()


@pytest.mark.parametrize(
    "heading", ["GM notes", "dm_NOTES", "Secret", "GM's Notes", "Secret motive", "Truth (GM)"]
)
@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_a_column_for_the_gm_in_any_place(heading, order):
    notes = [heading, "Zzyzx, of course.", ""]
    [table] = results(sheet([["2d6", "2-6", "7-12"], ["Result", "A boot.", "Mud."], notes], order))
    assert [it["result"] for it in table.fields["rows"]] == ["A boot.", "Mud."]
    assert table.fields["gm_notes"].startswith("**2-6:** ")
    lists = ["Strengths", "Good Teeth", "Good Claws"]
    eel, cat = results(sheet([["Name", "Eel", "Cat"], lists, notes], order))
    assert ["Zzyzx" in it.fields.get("gm_notes", "") for it in (table, eel, cat)] == [1, 1, 0]
    assert "zzyzx" not in in_public([table, eel, cat])


def test_a_secret_row_keeps_its_roll_and_gives_its_result_to_the_gm(project):
    project.write("net.csv", "1d4,Result,Secret\n1-2,A boot. %%Zzyzx's%%,no\n3-4,Zzyzx rises.,YES")
    result = project.qmr("import", "net.csv")
    assert result.exit_code == 0
    assert "A boot." in str(project.show("Net"))
    assert "Zzyzx" not in result.output + project.qmr("export").stdout
    assert "**3-4:** Zzyzx rises." in project.show("Net", "--gm")["gm_notes"]


@pytest.mark.parametrize(
    "text",
    [
        "GM only\n1d4,Result\n1-2,Zzyzx.\n3-4,Mud.",
        "1d4,Result,Secret?\n1-2,Zzyzx.,x\n3-4,Mud.,TRUE",
        'Name,Strengths,Tags,Legs\nZzyzx,Good Teeth,"fish, secret",Zzyzx',
        "Name,Quality,Rank,Secret\nZzyzx,Teeth,Good,yes\n,Fins,Good,no",
    ],
)
def test_a_whole_sheet_or_creature_may_be_secret(text):
    [draft] = results(text)
    assert draft.fields["secret"]
    assert "zzyzx" not in in_public([draft])


def test_a_mark_on_one_quality_hides_that_quality_alone(project):
    text = "Bog Hound\nStrengths: Good [+2] Bite, Good [+2] Zzyzx (secret)\n"
    assert project.qmr("import", "-", input=text).exit_code == 0
    assert [project.show("Bog Hound", *it)["hit_points"] for it in ([], ["--gm"])] == [2, 4]


def test_a_yes_to_another_question_for_the_gm_leaves_the_row_public(project):
    project.write("talk.csv", "d2,Rumour,True? (GM only)\n1,Eels talk.,yes\n2,Mud sings.,no\n")
    assert project.qmr("import", "talk.csv").exit_code == 0
    assert [it["result"] for it in project.show("Talk")["rows"]] == ["Eels talk.", "Mud sings."]
    assert "True? (GM only): yes" in project.show("Talk", "--gm")["gm_notes"]


@pytest.mark.parametrize(
    ("notes", "is_public"),
    [
        ("GM notes:\nHis true form\n", False),
        ("GM notes: he is really this\n", False),
        ("GM notes: he owes money.\n\n", True),
        ("GM notes: he owes money.\n## ", True),
    ],
)
def test_a_stat_block_inside_the_gms_notes_is_secret(project, notes, is_public):
    text = f"Odo\nStrengths: Good Milling\n{notes}Zzyzx Demon\nStrengths: Master Bite\n"
    assert project.qmr("import", "-", input=text).exit_code == 0
    assert project.show("Zzyzx Demon", "--gm")["strengths"]
    assert project.show("Odo")["strengths"]
    assert ("Zzyzx" in project.qmr("export").stdout) == is_public
