import json

import pytest

from tests.helpers import sheet


def test_a_fault_as_a_person_reads_it(project):
    project.add("characters/marl.yml", sheet("Master Strong", "Expert [+4] Fencing"))
    result = project.qmr("check")
    assert result.exit_code == 1
    assert result.stdout == (
        "error[start-limit]: Fencing is learned, so it starts at Good at most\n"
        "  ┌─ content/tuesday/characters/marl.yml:9:5\n"
        " 9│   - Expert [+4] Fencing\n"
        "  │     ^^^^^^^^^^^^^^^^^^^\n"
        "  = hint: write `Good [+2] Fencing`, and spend the freed rank on another Quality\n"
        "  = rule: Limits, page 12 (qmr explain start-limit)\n"
        "\n"
        "Checked 1 entry: 1 error, 0 warnings\n"
    )


def test_strict_fails_on_a_warning(project):
    project.add("marl.yml", sheet("Master Strong"))
    assert (project.qmr("check").exit_code, project.qmr("check", "--strict").exit_code) == (0, 1)


def test_commands_find_the_project_from_inside_it(project):
    path = project.add("creatures/eel.yml", "kind: creature\nname: Eel")
    assert type(project)(path.parent).show("Eel")["pack"] == "tuesday"


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["check", "absent.yml"], "does not exist"),
        (["check", "--format", "xml"], "xml"),
        (["show", "Gobiln"], "did you mean `Goblin`?"),
        (["show", "Swarm"], "core/places/the-swarm or core/qualities/swarm"),
        (["frobnicate"], "No such command"),
    ],
)
def test_a_wrong_call(arguments, says, nowhere):
    result = nowhere.qmr(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert says in result.stderr


def test_export_gives_each_entry_as_show_does(nowhere):
    exported = json.loads(nowhere.qmr("export").stdout)
    assert exported["format"] == 1
    tibbir = nowhere.show("Tibbir")
    assert tibbir in exported["entries"]
    homeland = {"name": "Homeland", "rank": "Good", "detail": "Kadink", "arcane": False}
    assert homeland.items() <= tibbir["strengths"][0].items()


def test_text_and_markdown(nowhere):
    assert "Club or spear 2d6+2" in nowhere.qmr("show", "goblin").stdout
    markdown = nowhere.qmr("export", "--format", "markdown").stdout
    assert "## Goblin\n\n*Creature · Rulebook · page 56*\n\n- **Hit points:** 10" in markdown
    assert "[[" not in markdown
    assert "Tim Gray" in markdown
