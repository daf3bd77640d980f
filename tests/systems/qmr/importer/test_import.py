"""Each text or spreadsheet in pasted/ stands beside the entries that it should become."""

import pytest
import yaml

from tests.helpers import ROOT, tree

PASTED = ROOT / "tests/examples/pasted"
SAMPLES = sorted(it for it in PASTED.iterdir() if it.suffix != ".yml")
EEL = "Eel\nStrengths: Good [+2] Swimming\n"


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_sample(path, project):
    result = project.qmr("import", path)
    assert result.exit_code == 0, result.output
    written = [(project.root / name).read_text("utf-8") for name in result.stdout.splitlines()]
    assert "---\n".join(written) == path.with_suffix(".yml").read_text("utf-8")


def test_what_is_not_placed_is_reported_with_its_line(project):
    result = project.qmr("import", "-", input=EEL + "\nIt owes money to everyone in the village.")
    assert ":4: Eel: could not place “It owes money to everyone in the village.”" in result.stderr


def test_it_never_overwrites(project):
    project.add("creatures/eel.yml", "kind: place\nname: Mine")
    result = project.qmr("import", "-", input=f"{EEL}\nPike\nStrengths: Good Teeth")
    assert (result.exit_code, result.stdout) == (1, "content/tuesday/creatures/pike.yml\n")
    assert "not imported" in result.stderr
    assert project.show("Mine")


def test_an_illegal_sheet_is_written_and_its_faults_shown(project):
    result = project.qmr("import", "-", input="Odo\nRACE: Human QUALITIES: Master Fencing")
    assert result.exit_code == 1
    assert "error[start-limit]" in result.stderr
    assert (project.root / "content/tuesday/characters/odo.yml").exists()


def test_text_with_no_stat_block(project):
    before = tree(project.root)
    result = project.qmr("import", "-", input="Dear diary, it rained.")
    assert (result.exit_code, tree(project.root)) == (1, before)
    assert "no stat block" in result.stderr


def entries(project, result):
    return [yaml.safe_load((project.root / it).read_bytes()) for it in result.stdout.splitlines()]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (
            "Fen Cat These prowl.\n\nMud Wren These nest.\n"
            "Strengths: Good Claws\nStrengths: Good Song",
            [":4: Fen Cat: not imported: cannot tell whose", ":6: Mud Wren: not imported"],
        ),
        (
            "Cat\nStrengths: Good Stealth, Climbing",
            [":5: Cat: not imported: “Climbing” has no rank"],
        ),
        ("Cat\nMarsh Hunter\nStrengths: Good Claws", ["may belong to “Cat”, on line 4"]),
        ("Cat     Dog\nStrengths: Good Claws", [":4: Cat Dog: not imported: two columns"]),
        (
            "Cat\nStrengths: Good Claws\nWeaknesses: Good Vain",
            [":6: Cat: not imported", "not Poor"],
        ),
    ],
)
def test_an_unclear_block_is_refused_and_its_neighbours_are_kept(project, text, said):
    result = project.qmr("import", "-", input=f"{EEL}\n{text}\n\nPike\nStrengths: Good Teeth")
    assert (result.exit_code, [it["name"] for it in entries(project, result)]) == (
        1,
        ["Eel", "Pike"],
    )
    assert [it for it in said if it not in result.stderr] == []


def test_qualities_with_no_name_are_refused(project):
    result = project.qmr("import", "-", input="Strengths: Good Claws")
    assert (result.exit_code, result.stdout) == (1, "")
    assert ":1: not imported: no name was found" in result.stderr


def test_a_page_number_and_a_stray_line_join_nothing(project):
    text = "Fen Cat\nIt hunts by\n18\nnight.\nStrengths: Good Night Vision\n"
    text += "when it is hungry it follows boats"
    result = project.qmr("import", "-", input=text)
    [cat] = entries(project, result)
    assert (cat["description"], cat["strengths"]) == ("It hunts by night.", ["Good Night Vision"])
    assert ":3: Fen Cat: left out “18”" in result.stderr
    assert ":6: Fen Cat: could not place “when it is hungry" in result.stderr


def test_a_second_import_changes_nothing(project):
    project.qmr("import", PASTED / "forum.txt")
    before = tree(project.root)
    result = project.qmr("import", PASTED / "forum.txt")
    assert (result.exit_code, tree(project.root)) == (1, before)
    assert result.stderr.count("is already in") == 3


def test_a_quotation_keeps_its_marks(project):
    project.qmr(
        "import", "-", input="Eel\n“It bites, and that is all.”\nStrengths: Good [+2] Teeth"
    )
    eel = project.show("Eel")
    assert "“It bites, and that is all.”" in (eel.get("summary"), eel.get("description"))


def test_a_name_may_have_an_epithet(project):
    text = (
        "Fen Cat\nStrengths: Good Stealth\n\nCaptain Mudd, river pirate\nStrengths: Master Fencing"
    )
    assert project.qmr("import", project.write("a.txt", text)).exit_code == 0
    assert project.show("Captain Mudd, river pirate")["strengths"][0]["name"] == "Fencing"
