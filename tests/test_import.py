"""Each text in pasted/ stands beside the entries that it should become."""

import pytest

from tests.helpers import ROOT, tree

PASTED = ROOT / "tests/pasted"
EEL = "Eel\nStrengths: Good [+2] Swimming\n"


@pytest.mark.parametrize("path", sorted(PASTED.glob("*.txt")), ids=lambda path: path.stem)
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


def test_a_quotation_keeps_its_marks(project):
    project.qmr(
        "import", "-", input="Eel\n“It bites, and that is all.”\nStrengths: Good [+2] Teeth"
    )
    eel = project.show("Eel")
    assert "“It bites, and that is all.”" in (eel.get("summary"), eel.get("description"))
