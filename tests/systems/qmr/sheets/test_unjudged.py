"""A sheet that could not be judged never passes."""

import pytest

from tests.helpers import FIVE, ruled, sheet
from tests.systems.qmr.sheets.sheet_parts import DREGS, FOUR, HOME, JOLLY, MOLES, NINE, of_race

UNJUDGED = "error unjudged-sheet"


def test_allowing_a_homeland_does_not_allow_a_race(project):
    project.add("pack.yml", ruled("allow: unknown-reference"))
    base = ("Good Homeland: Scala", DREGS, JOLLY)
    project.add("marl.yml", sheet(*FIVE, base=base))
    assert project.verdicts() == []
    project.add("marl.yml", sheet(*NINE, "Master Willpower", base=base, race="Highborn"))
    [fault] = project.faults()
    assert (
        fault["message"] == "Marl Tussock cannot be judged while there is no race called Highborn"
    )


@pytest.mark.parametrize(
    "text",
    [
        sheet(*FIVE, base=(HOME, "Good Organisation: Hiden Hand", JOLLY)),
        sheet(
            *FIVE,
            base=(HOME, DREGS, "Good Mixed"),
            weaknesses=["Poor Mixed", "Poor Vain"],
            race="{name: Mixed, parents: [Elf, Titan], strengths: [A, B, C]}",
        ),
    ],
    ids=["an organisation", "a parent"],
)
def test_no_ruling_lets_a_check_go_unrun(project, text):
    project.add("pack.yml", ruled("allow: unknown-reference"))
    project.add("marl.yml", text)
    assert project.verdicts() == [UNJUDGED]


def test_the_ruling_itself_is_refused(project):
    project.add("pack.yml", ruled("allow: unjudged-sheet"))
    project.add("marl.yml", sheet(*FIVE))
    assert project.verdicts() == ["error invalid-ruling"]


GUILD = (HOME, "Good Organisation: Lamplighters", JOLLY)
BROKEN = {
    "a race with a bad value": (MOLES.replace("mod", "mood"), of_race("Molefolk", *NINE)),
    "a race that is not YAML": (MOLES + "summary: a: b", of_race("Molefolk", *NINE)),
    "a race that is not text": (
        (MOLES + "summary: é").encode("latin-1"),
        of_race("Molefolk", *NINE),
    ),
    "an illegal halfbreed": (
        "kind: race\nname: Mixed\nparents: [Elf, Dwarf]\nstrengths: [Superior, Immortality]\n"
        "weaknesses: [Jaded, Dense]",
        of_race("Mixed", *FIVE),
    ),
    "a misspelt requirement": (
        "kind: organisation\nname: Lamplighters\nneeds: [{tag: stealth}]",
        sheet(*FIVE, base=GUILD),
    ),
    "a requirement that is not there": (
        "kind: organisation\nname: Lamplighters\nrequires: [{quality: Clambering}]",
        sheet(*FIVE, base=GUILD),
    ),
    "a spell known by an alias": (
        "kind: spell\nname: Hex\naliases:\n  - Evil Eye\nsummary: a: b",
        sheet(*FOUR, "Good Evil Eye"),
    ),
    "a retyped Quality": (
        "kind: quality\nname: Foil Work\naliases: [Fencing]\ntype: innate",
        sheet("Master Foil Work", "Expert Agile"),
    ),
}


@pytest.mark.parametrize("loose", [False, True])
@pytest.mark.parametrize("name", BROKEN)
def test_a_sheet_that_rests_on_a_fault_says_so(project, name, loose):
    other, text = BROKEN[name]
    project.add("other.yml", other)
    file = project.write("elsewhere/marl.yml", text) if loose else project.add("marl.yml", text)
    for arguments in [[file]] if loose else [[], [file]]:
        errors = [it for it in project.faults(*arguments) if it["severity"] == "error"]
        [own] = [it for it in errors if it["code"] == "unjudged-sheet"]
        assert own["file"].endswith("marl.yml")
        assert own["hints"][0] in [
            f"see {it['code']} in {it['file']}, line {it['line']}" for it in errors
        ]


def test_a_fault_that_it_does_not_rest_on_leaves_a_sheet_legal(project):
    project.add("moles.yml", MOLES + "description: See [[Nowhere]].")
    project.add("sump.yml", "kind: place\nname: Sump\nsummary: a: b")
    assert project.verdicts(project.add("marl.yml", of_race("Molefolk", *FIVE))) == []


def test_an_openquest_sheet_fails_closed_too(project):
    project.add("pack.yml", ruled("allow: unknown-reference", entry="Eel") + "system: openquest")
    project.add("eel.yml", "kind: creature\nname: Eel\ncults: [{cult: Nobody, rank: priest}]")
    assert project.verdicts() == [UNJUDGED]
