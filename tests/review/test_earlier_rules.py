"""Under `--since`, a sheet stands by the rules that the base had."""

import shutil

import pytest

from qmr_build.shipped import SHIPPED
from tests.helpers import BASE, FIVE, PACK, branch, git, review, ruled, sheet
from tests.systems.qmr.campaign.campaign import level_up, session

HOME, DREGS, JOLLY = BASE
NINE = ("Master Strong", "Master Agile", "Master Hardy")
SIX = (*FIVE, "Good Riding")
GUILD = "kind: organisation\nname: Lamplighters\n"
MEMBER = sheet(*FIVE, base=(HOME, "Good Organisation: Lamplighters", JOLLY))
MOLES = "kind: race\nname: Molefolk\nstrengths: [Digging]\nweaknesses: [Luckless]\n"
SELF_RULED = ["error self-ruled"]


def mole(race="Molefolk", **fields):
    base, weaknesses = (HOME, DREGS, f"Good {race}"), [f"Poor {race}", "Poor Vain"]
    return sheet(*FIVE, base=base, weaknesses=weaknesses, race=race, **fields)


def change(project, before, after):
    """Each is files by their paths in content/. None removes one."""
    for files, then in (before, branch), (after, lambda project: None):
        for name, text in files.items():
            path = f"content/{name if '/' in name else f'tuesday/{name}'}"
            project.write(path, text) if text else (project.root / path).unlink()
        then(project)
    assert [it for it in project.verdicts() if it.startswith("error")] == []
    return [it for it in project.verdicts("--since", "main") if it.startswith("error")]


def pets(familiar):
    own = "companion: {name: %s, strengths: [Good Predator, %s]}"
    return sheet(
        "Master Strong",
        "{quality: Good Pony, " + own % ("Dobbin", "Master Strong") + "}",
        "{quality: Average Familiar*, " + own % ("Minutes", familiar) + "}",
        base=(HOME, "Good Organisation: The Prismatic Order", JOLLY),
    )


CAPPED = {"pack.yml": PACK + "house_rules: {max_level: 2}"}
ANNEX = {"annex/pack.yml": "kind: pack\nname: Annex\nrequires: [tuesday]"}
REFUSED = {
    "a new pack escapes no house rule": (CAPPED, ANNEX | {"annex/m.yml": sheet(*FIVE, level=6)}),
    "nor does a move to one": (
        CAPPED | {"m.yml": sheet(*FIVE)},
        ANNEX | {"m.yml": None, "annex/m.yml": sheet(*FIVE, level=6)},
    ),
    "a warning of the same code hides nothing": (
        {},
        {
            "pack.yml": ruled("allow: invalid-companion, quality: Familiar"),
            "m.yml": pets("Master Agile, Master Strong"),
        },
    ),
    "a requirement dropped": (
        {"g.yml": GUILD + "requires: [{tag: stealth}]"},
        {"g.yml": GUILD, "m.yml": MEMBER},
    ),
    "an organisation deleted": (
        {"g.yml": GUILD + "requires: [{tag: stealth}]"},
        {"g.yml": None, "m.yml": MEMBER},
    ),
    "an organisation renamed and softened": (
        {"g.yml": GUILD + "requires: [{tag: stealth}]"},
        {"g.yml": GUILD.replace("Lamp", "Candle"), "m.yml": MEMBER.replace("Lamp", "Candle")},
    ),
    "the book's organisation hidden": (
        {},
        {
            "g.yml": GUILD.replace("Lamplighters", "The Hidden Hand"),
            "m.yml": MEMBER.replace("Lamplighters", "Hidden Hand"),
        },
    ),
    "a Quality retyped": (
        {"q.yml": "kind: quality\nname: Juggling"},
        {
            "q.yml": "kind: quality\nname: Juggling\ntype: innate",
            "m.yml": sheet("Master Juggling", "Expert Agile"),
        },
    ),
    "a race made lucky": (
        {"r.yml": MOLES},
        {"r.yml": MOLES.replace("Luckless", "Squint"), "m.yml": mole(fortune=9)},
    ),
    "the rulebook no longer required": (
        {},
        {
            "pack.yml": PACK + "requires: []",
            "r.yml": "kind: race\nname: Folk\nhumanlike: true",
            "m.yml": sheet("{quality: Master Fencing, type: innate}", race="Folk"),
        },
    ),
    "another pack required": (
        {"other/pack.yml": PACK, "other/r.yml": MOLES},
        {"pack.yml": PACK + "requires: [core, other]", "m.yml": mole()},
    ),
    "a ruling for a Quality": (
        {},
        {
            "pack.yml": ruled("allow: type-mismatch", entry="Fencing"),
            "q.yml": "kind: quality\nname: Fencing\ntype: innate",
        },
    ),
}
PASSED = {
    "a new race and its first character": ({}, {"r.yml": MOLES, "m.yml": mole()}),
    "in a pack of their own": (CAPPED, ANNEX | {"annex/r.yml": MOLES, "annex/m.yml": mole()}),
    "a new god and its first priest": (
        {},
        {
            "g.yml": "kind: god\nname: Mirelda\nestate: Hearth",
            "m.yml": sheet(*FIVE, favour="{Mirelda: 2}"),
        },
    ),
    "a rename, by a former id": (
        {"pack.yml": ruled("extra_ranks: 1"), "m.yml": sheet(*SIX)},
        {"m.yml": sheet(*SIX, name="Marl the Bold", former_ids="[Marl Tussock]")},
    ),
    "a rename, in the ruling too": (
        {"pack.yml": ruled("extra_ranks: 1"), "m.yml": sheet(*SIX)},
        {
            "pack.yml": ruled("extra_ranks: 1", entry="Bold"),
            "m.yml": None,
            "b.yml": sheet(*SIX, name="Bold"),
        },
    ),
    "a race renamed": (
        {"r.yml": MOLES, "m.yml": mole()},
        {"r.yml": MOLES.replace("Molefolk", "Moles"), "m.yml": mole("Moles")},
    ),
    "a pack split in two": (
        {"pack.yml": PACK + "house_rules: {starting_ranks: 6}", "m.yml": sheet(*SIX)},
        {
            "m.yml": None,
            "annex/pack.yml": "kind: pack\nname: Annex\nhouse_rules: {starting_ranks: 6}",
            "annex/m.yml": sheet(*SIX),
        },
    ),
    "a broken race mended": (
        {"r.yml": MOLES + "humanlike: maybe", "m.yml": mole()},
        {"r.yml": MOLES, "m.yml": mole(virtue="Calm")},
    ),
    "a secret race revealed": (
        {"r.yml": MOLES + "secret: true"},
        {"r.yml": MOLES, "m.yml": mole()},
    ),
    "a comment on a sheet that the GM rules on": (
        {"m.yml": sheet(*SIX)},
        {
            "pack.yml": ruled("extra_ranks: 1"),
            "m.yml": sheet(*SIX).replace("Riding", "Riding  # ruled"),
        },
    ),
}


@pytest.mark.parametrize("name", REFUSED)
def test_refused(project, name):
    assert change(project, *REFUSED[name]) == SELF_RULED


@pytest.mark.parametrize("name", PASSED)
def test_passed(project, name):
    assert change(project, *PASSED[name]) == []


@pytest.mark.parametrize("claim", [{"id": "brunna"}, {"former_ids": "[Brunna]"}], ids=str)
def test_an_id_claims_no_ruling_that_was_made_for_another(project, claim):
    before = {"pack.yml": ruled("extra_ranks: 4", entry="Brunna"), "m.yml": sheet(*FIVE)}
    assert change(project, before, {"m.yml": sheet(*NINE, **claim)}) == ["error rank-budget"]
    project.add("sump.yml", "kind: place\nname: Sump\ngm_notes: Hush.")
    assert "does not claim a ruling" in project.faults("--since", "main")[0]["hints"][-1]


def test_a_rulebook_of_its_own(project):
    branch(project)
    core = shutil.copytree(SHIPPED / "content/core", project.root / "content/core")
    [file] = (it for it in core.rglob("*.yml") if "name: Fencing\n" in it.read_text("utf-8"))
    before, name, after = file.read_text("utf-8").partition("name: Fencing\n")
    own, line, rest = after.partition("---")
    own = own.replace("type: learned\n", "")
    file.write_text(f"{before}{name}type: innate\n{own}{line}{rest}", "utf-8")
    project.add("m.yml", sheet("Master Fencing", "Expert Agile"))
    report = review(project)
    assert [it["code"] for it in report["diagnostics"]] == ["self-ruled"]
    assert report["review"]["loopholes"] == [
        "content/core replaces the pack core that comes with qmr",
        "Fencing: type learned → innate",
    ]


@pytest.mark.parametrize("edit", [{}, {"virtue": "Calm"}], ids=str)
def test_a_packs_folder_is_moved(project, edit):
    project.add("pack.yml", PACK + "house_rules: {starting_ranks: 6}")
    project.add("r.yml", MOLES + "---\n" + GUILD + "requires: [{quality: Riding}]")
    text = (
        mole()
        .replace("Draymar's Dregs", "Lamplighters")
        .replace("Good Mole", "Good Riding\n  - Good Mole")
    )
    project.add("m.yml", text)
    branch(project)
    git(project, "mv", "content/tuesday", "content/friday")
    project.write("content/friday/m.yml", text + "".join(f"{k}: {v}" for k, v in edit.items()))
    report = review(project, "--strict")
    assert (report["ok"], report["review"]["loopholes"], report["review"]["added"]) == (
        True,
        [],
        [],
    )
    assert {"from": "tuesday/races/molefolk", "to": "friday/races/molefolk"} in report["review"][
        "moved"
    ]


@pytest.mark.parametrize(
    ("before", "after", "gained"),
    [
        (f"{PACK}house_rules: {{max_level: 1}}", PACK, "Riding"),
        (PACK, ruled("allow: history-training"), "Organisation"),
    ],
)
def test_nobody_rules_on_their_own_level_up(project, before, after, gained):
    project.add("pack.yml", before)
    project.add("marl.yml", sheet(*FIVE))
    branch(project)
    project.add("pack.yml", after)
    project.add("one.yml", session(level_up(2, "Agile", gained)))
    assert project.verdicts() == []
    assert project.verdicts("--since", "main") == ["error self-ruled"]


def test_a_self_ruled_sheet_is_one_fault_however_many_sessions_it_has(project):
    project.add("marl.yml", sheet(*FIVE))
    project.add("one.yml", session(level_up(2, "Agile", "Riding")))
    branch(project)
    project.add("pack.yml", ruled("extra_ranks: 1"))
    project.add("marl.yml", sheet(*FIVE, "Good Theft"))
    assert project.verdicts("--since", "main") == ["error self-ruled"]
