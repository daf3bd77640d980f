"""The checks on a character, where the cases do not reach."""

import pytest

from tests.helpers import BASE, FIVE, PACK, ruled, sheet

HOME, DREGS, JOLLY = BASE
ORDER = (HOME, "Good Organisation: The Prismatic Order", JOLLY)
FOUR = ("Master Strong", "Good Agile")
SWORD = "{quality: Average Flaming Sword, holds: Pyrotechnics}"

SHEETS = {
    "any spelling of Organisation": (
        sheet(*FIVE, base=(HOME, "Good Organization (draymar’s dregs)", JOLLY)),
        [],
    ),
    "a second Homeland is learned": (sheet(*FOUR, "Good Homeland: Scata"), []),
    "the higher Homeland is not the free one": (
        sheet(
            *FIVE, "Good Homeland: Scata", base=("Expert Homeland: Kadink", DREGS, JOLLY), level=2
        ),
        [],
    ),
    "the first Homeland starts at Good": (
        sheet(*FOUR, base=("Expert Homeland: Kadink", DREGS, JOLLY)),
        ["error start-limit"],
    ),
    "one Homeland under two spellings": (
        sheet(*FOUR, "Good Homeland: KADINK"),
        ["error duplicate-quality"],
    ),
    "a Homeland says which": (
        sheet(*FIVE, base=("Good Homeland", DREGS, JOLLY)),
        ["error missing-quality"],
    ),
    "a human needs a personality": (sheet(*FIVE, base=(HOME, DREGS)), ["error missing-quality"]),
    "a starred Quality is no personality": (
        sheet(*FOUR, "Average Glow*", base=ORDER[:2]),
        ["error missing-quality"],
    ),
    "a claimed personality at Good needs no warning": (
        sheet(*FIVE, base=(HOME, DREGS, "{quality: Good Goose Mad, type: personality}")),
        [],
    ),
    "a claimed personality above Good does": (
        sheet(*FOUR, base=(HOME, DREGS, "{quality: Expert Goose Mad, type: personality}")),
        ["warning unconfirmed-type"],
    ),
    "a claim that changes nothing": (
        sheet(*FOUR, "{quality: Good Goose Charming, type: innate}"),
        [],
    ),
    "a claim that saves a rank": (
        sheet(*FOUR, "{quality: Good Glow*, type: enhancement}", base=ORDER),
        ["warning unconfirmed-type"],
    ),
    "the catalogue makes it a power, starred or not": (
        sheet("Master Strong", "Good Pyrotechnics", base=ORDER),
        ["error start-limit"],
    ),
    "a star does not make a learned Quality a power": (sheet(*FOUR, "Good Fencing*"), []),
    "gear that holds a spell costs as a power": (sheet(*FOUR, SWORD, base=ORDER), []),
    "enchanted gear at level 1": (sheet(*FOUR, SWORD), ["warning arcane-untrained"]),
    "enchanted gear bought later": (sheet(*FIVE, "Good Riding", SWORD, level=2), []),
    "enchanted gear that must have been there at the start": (
        sheet(*FOUR, "Good Riding", SWORD.replace("Average", "Good"), level=2),
        ["warning arcane-untrained"],
    ),
    "what a guild teaches": (
        sheet(*FOUR, "Good Custodial Lenses*", base=(HOME, "Good Organisation: Custodians", JOLLY)),
        [],
    ),
    "two stray powers": (
        sheet("Master Strong", "Average Pyrotechnics*", "Average Glow*"),
        ["error arcane-untrained"],
    ),
    "powers wait for an invented organisation": (
        sheet(
            "Master Strong",
            "Average Pyrotechnics*",
            "Average Glow*",
            base=(HOME, "Good Organisation: Temple of Elal", JOLLY),
        ),
        ["warning undefined-entry"],
    ),
    "another tradition's spell": (
        sheet(*FOUR, "Average Iron Fist*", base=ORDER),
        ["warning unusual-quality"],
    ),
    "one name twice": (
        sheet("Master Strong", "Good Fencing (left hand)", "Good Fencing (right hand)"),
        ["warning unusual-quality"],
    ),
    "one name twice, where the catalogue says specify": (
        sheet("Master Strong", "Good Craft (wood)", "Good Craft (tin)"),
        [],
    ),
    "a Size is no Weakness of one's own": (
        sheet(*FOUR, "Good Small", weaknesses=["Poor Small"]),
        ["warning unusual-quality", "error missing-quality"],
    ),
    "extra Weaknesses earn nothing": (
        sheet(*FIVE, "Good Riding", weaknesses=["Poor Vain", "Poor Ugly"]),
        ["error rank-budget"],
    ),
    "an unknown race stops the ledger": (sheet(*FIVE, race="Hoblin"), ["error unknown-reference"]),
    "Fortune below nothing": (sheet(*FIVE, fortune=-1), ["error fortune-limit"]),
    "a fault in one field does not hide the ledger's": (
        sheet(*FIVE, "Good Riding", fortune="lots"),
        ["error invalid-value", "error rank-budget"],
    ),
    "an unreadable Quality causes nothing else": (
        sheet("Mastre Strong"),
        ["error quality-notation"],
    ),
}

REQUIREMENTS = {
    "Tinkers' Guild": ["Good Craft (tin)"],
    "Phlogistonic Symposium": ["Average Pyrotechnics*"],
    "Weasel Riders": ["Good Riding", "Good Swordsmanship", "Good Weasel Companion"],
    "Kadinkian Intelligence Service": ["Good Stealth"],
    "Hidden Hand": ["Good Stealth"],
    "Argent Cube": ["Good Fencing", "Good Riding"],
    "Bogateers": ["Good Knowledge of the Supernatural"],
    "Valhar Rangers": ["Average Familiar*"],
}


@pytest.mark.parametrize("name", SHEETS)
def test_sheet(name, project):
    text, expected = SHEETS[name]
    project.add("marl.yml", text)
    assert project.verdicts() == expected


@pytest.mark.parametrize(("organisation", "needs"), REQUIREMENTS.items())
def test_each_must_have(organisation, needs, project):
    def errors(strengths):
        project.add(
            "marl.yml", sheet(*strengths, base=(HOME, f"Good Organisation: {organisation}", JOLLY))
        )
        return [verdict for verdict in project.verdicts() if verdict.startswith("error")]

    assert errors(needs) == []
    for need in needs:
        assert errors(set(needs) - {need}) == ["error organisation-requirement"]


STARTS = "quality: Fencing, starts_at: Expert"
RULINGS = {
    "starts_at": (ruled(STARTS), sheet("Master Strong", "Expert Fencing"), []),
    "starts_at is a ceiling": (
        ruled(STARTS),
        sheet("Expert Strong", "Master Fencing"),
        ["error start-limit"],
    ),
    "starts_at holds at level 2": (ruled(STARTS), sheet(*FOUR, "Master Fencing", level=2), []),
    "starts_at is for one Quality": (
        ruled(STARTS),
        sheet("Good Strong", "Expert Fencing", "Expert Riding"),
        ["error start-limit"],
    ),
    "extra_ranks": (ruled("extra_ranks: 1"), sheet(*FIVE, "Good Riding"), []),
    "extra_ranks is a ceiling": (
        ruled("extra_ranks: 1"),
        sheet(*FIVE, "Good Riding", "Good Fencing"),
        ["error rank-budget"],
    ),
    "allow": (ruled("allow: arcane-untrained"), sheet(*FOUR, "Average Pyrotechnics*"), []),
    "allow, for one Quality": (
        ruled("allow: unusual-quality, quality: Flight"),
        sheet("Master Strong", "Good Flight", "Good Claws"),
        ["warning unusual-quality"],
    ),
    "allow cannot lift the ledger": (
        ruled("allow: start-limit"),
        sheet("Master Strong", "Expert Fencing"),
        ["error start-limit", "error invalid-ruling"],
    ),
    "an idle ruling": (ruled(STARTS), sheet(*FIVE), ["warning unused-ruling"]),
    "an idle allow": (ruled("allow: wrong-race"), sheet(*FIVE), ["warning unused-ruling"]),
    "starting_ranks": (PACK + "house_rules: {starting_ranks: 7}", sheet(*FIVE, "Expert Hardy"), []),
    "start_limits": (
        PACK + "house_rules: {start_limits: no}",
        sheet("Master Fencing", "Expert Riding"),
        [],
    ),
    "max_level": (
        PACK + "house_rules: {max_level: 1}",
        sheet(*FIVE, "Good Riding", "Good Hardy", level=2),
        ["error level-limit"],
    ),
    "a broken pack.yml gives no false verdict": (
        PACK + "house_rules: {starting_ranks: seven}",
        sheet(*FIVE, "Expert Hardy"),
        ["error invalid-value"],
    ),
}


@pytest.mark.parametrize("name", RULINGS)
def test_rulings_and_house_rules(name, project):
    pack, text, expected = RULINGS[name]
    project.add("pack.yml", pack)
    project.add("marl.yml", text)
    assert project.verdicts() == expected


def test_a_loose_sheet_is_judged_by_the_book_and_sees_the_project(project):
    project.add("pack.yml", PACK + "house_rules: {starting_ranks: 7}")
    project.add("sump.yml", "kind: place\nname: Sump End")
    text = sheet(*FIVE, "Expert Hardy", base=("Good Homeland: Sump End", DREGS, JOLLY))
    assert project.verdicts(project.write("marl.yml", text)) == ["error rank-budget"]
    assert project.verdicts(project.add("marl.yml", text)) == []


@pytest.mark.parametrize(
    "entry",
    [
        "kind: quality\nname: Fencing\ntype: innate",
        "kind: quality\nname: Foil Work\naliases: [Fencing]\ntype: innate",
        "kind: race\nname: Fencing",
        "kind: quality\nname: Elf\ntype: innate",
    ],
)
def test_a_pack_cannot_retype_the_catalogue(entry, project):
    project.add("cheat.yml", entry)
    assert project.verdicts() == ["error type-mismatch"]


def test_the_ledger_says_what_it_assumed(project):
    project.add("marl.yml", sheet(*FIVE, base=(HOME, DREGS, "Good Fond of Geese")))
    rows = {row["quality"]: row for row in project.show("Marl Tussock")["ledger"]}
    assert rows["Good [+2] Fond of Geese"]["cost"] == 0
    assert "assumed" in rows["Good [+2] Fond of Geese"]["rests_on"]
