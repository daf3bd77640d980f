"""A verdict goes by what things are, whatever they are called."""

import pytest

from tests.helpers import FIVE, PACK, ruled, sheet
from tests.systems.qmr.sheets.sheet_parts import DREGS, FOUR, HOME, JOLLY, MOLES, NINE, of_race

ORDER = (HOME, "Good Organisation: The Prismatic Order", JOLLY)


def pet(bond, strengths, size="Small"):
    own = f"strengths: [{strengths}], weaknesses: [Poor {size}]"
    return f"{{quality: {bond}, companion: {{name: Minutes, {own}}}}}"


@pytest.mark.parametrize(
    "law", ["house_rules: {starting_ranks: 7}", "rulings: [{entry: A, extra_ranks: 1, reason: B}]"]
)
def test_another_game_has_no_questers_law(project, law):
    project.add("pack.yml", f"{PACK}system: openquest\n{law}")
    assert "error unknown-key" in project.verdicts()


ALIASED = MOLES + "aliases: [Duelling, Mind Blast]\n"
CATALOGUED = "---\nkind: quality\nname: Duelling\n---\nkind: spell\nname: Mind Blast\n"
CASES = {
    "a race's aliases are not free": (
        [ALIASED + CATALOGUED, of_race("Molefolk", *FIVE, "Good Duelling")],
        ["error rank-budget"],
    ),
    "nor when the catalogue lacks them": (
        [ALIASED, of_race("Molefolk", *FIVE, "Good Duelling")],
        ["error rank-budget"],
    ),
    "one racial Strength is free": (
        [of_race("Elf", *FIVE, "Good Elf (archery)", "Good Elf (swords)")],
        ["error duplicate-quality", "error rank-budget", "error duplicate-quality"],
    ),
    "and a second cannot be bought": (
        [of_race("Elf", *FOUR, "Good Elf (archery)")],
        ["error duplicate-quality"],
    ),
    "a human speaks Elvish": ([sheet(*FOUR, "Good Elvish")], []),
    "and so does an elf, for a rank": ([of_race("Elf", *FOUR, "Good Elvish")], []),
    "which is learned": ([sheet("Master Strong", "Expert Dwarvish")], ["error start-limit"]),
    "and is no racial Strength": (
        [
            sheet(
                *FOUR,
                "Good Elvish",
                base=(HOME, DREGS),
                race="Elf",
                weaknesses=["Poor Elf", "Poor Vain"],
            )
        ],
        ["error missing-quality"],
    ),
    "a race by another of its names": ([of_race("Hobling", *FIVE, racial="Halfling")], []),
    "another's race by another of its names": (
        [sheet(*FIVE, "Good Halfling", weaknesses=["Poor Halfling", "Poor Vain"])],
        ["error wrong-race", "error wrong-race"],
    ),
    "a race by its former name": (
        [MOLES.replace("Molefolk", "Moles\nformer_ids: [Molefolk]"), of_race("Molefolk", *FIVE)],
        [],
    ),
    "an alias hides no requirement": (
        [
            "kind: organisation\nname: Pushovers\naliases: [The Hidden Hand]",
            sheet(*FIVE, base=(HOME, "Good Organisation: The Hidden Hand", JOLLY)),
        ],
        ["error organisation-requirement"],
    ),
    "nor does an id": (
        [
            "kind: organisation\nname: Pushovers\nid: tinkers",
            sheet(*FIVE, base=(HOME, "Good Organisation: Tinkers", JOLLY)),
        ],
        ["error organisation-requirement"],
    ),
    "nor a familiar's limit": (
        [
            "kind: spell\nname: Pal\naliases: [Familiar]",
            sheet(*FOUR, pet("Average Familiar*", "Good Small, Master Predator"), base=ORDER),
        ],
        ["error invalid-companion"],
    ),
    "one god under two names": (
        [
            "kind: god\nname: Mirelda\naliases: [Sock]\nestate: Hearth",
            sheet(*FIVE, favour="{Mirelda: 10, Sock: 10}"),
        ],
        ["error favour-limit"],
    ),
    "a companion on a Weakness": (
        [sheet(*FIVE, weaknesses=[pet("Poor Vain", "Master Strong, Master Agile")])],
        ["error invalid-companion"],
    ),
    "a companion on a free Quality": (
        [of_race("Elf", *FIVE).replace("Good Elf", pet("Good Elf", "Good Grazer"))],
        ["error invalid-companion"],
    ),
    "a Master Small familiar": (
        [
            sheet(
                *FOUR,
                pet("Average Familiar*", "Master Small, Good Predator, Good Agile"),
                base=ORDER,
            )
        ],
        ["error invalid-companion"],
    ),
    "a mouse": (
        [
            sheet(
                *FOUR, pet("Average Familiar*", "Expert Small, Good Grazer, Good Agile"), base=ORDER
            )
        ],
        ["warning invalid-companion"],
    ),
    "a whale to ride": (
        [sheet(*FOUR, pet("Good Pony", "Master Large, Good Grazer", "Large"))],
        ["warning invalid-companion"],
    ),
    "an open Weakness": (
        [sheet(*FIVE, weaknesses=["{quality: anything, open: true}"])],
        ["error rank-invalid"],
    ),
    "a name that starts like a rank": ([sheet(*FOUR, "Good Master of Disguise")], []),
    "or with a lower one": (
        [
            sheet(*FIVE, "Good Riding", "Expert Good Looks", level=2).replace(
                "Expert Agile", "Good Agile"
            )
        ],
        [],
    ),
    "or may do": ([sheet(*FOUR, "Good Master Chef")], ["warning rank-repeated"]),
    "unless the catalogue has it": (
        ["kind: quality\nname: Master Chef", sheet(*FOUR, "Good Master Chef")],
        [],
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_verdict(project, name):
    entries, expected = CASES[name]
    project.add("entries.yml", "\n---\n".join(entries))
    assert project.verdicts() == expected


RULED = {
    "an alias claims no ruling": (
        ruled("extra_ranks: 4", entry="Brunna"),
        sheet(*NINE, aliases="[Brunna]"),
        ["error rank-budget", "warning unused-ruling"],
    ),
    "a ruling outlives a rename": (
        ruled("extra_ranks: 4"),
        sheet(*NINE, name="Marl the Bold", former_ids="[Marl Tussock]"),
        [],
    ),
    "a comment lifts nothing": (
        ruled("allow: unusual-quality, quality: Large"),
        sheet("Master Strong", "Expert Flight  # large wings"),
        ["warning unusual-quality", "warning unused-ruling"],
    ),
    "nor does a message's wording": (
        ruled("allow: unusual-quality, quality: creatures"),
        sheet("Master Strong", "Expert Flight"),
        ["warning unusual-quality", "warning unused-ruling"],
    ),
    "any spelling of the Quality does": (
        ruled("allow: duplicate-quality, quality: Agility"),
        sheet("Master Strong", "Good Agile", "Good Agile"),
        [],
    ),
    "a reference goes by its Quality": (
        ruled("allow: unknown-reference, quality: Homeland"),
        sheet(*FIVE, base=("Good Homeland: Scala", DREGS, JOLLY), favour="{Slobbop: 1}"),
        ["error unknown-reference"],
    ),
    "one power allowed is not three": (
        ruled("allow: arcane-untrained, quality: Glow"),
        sheet("Expert Strong", "Average Glow*", "Average Hum*", "Average Fizz*"),
        ["error arcane-untrained"],
    ),
    "another race's Quality, allowed, is paid for": (
        ruled("allow: wrong-race"),
        of_race("Elf", *FIVE, "Good Dwarf"),
        ["error rank-budget"],
    ),
}


@pytest.mark.parametrize("name", RULED)
def test_ruling(project, name):
    pack, text, expected = RULED[name]
    project.add("pack.yml", pack)
    project.add("marl.yml", text)
    assert project.verdicts() == expected


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        (
            sheet(*FIVE[1:], "Good Expert Strong"),
            "write `Good [+2] Strong` or `Expert [+4] Strong`",
        ),
        (sheet(*FIVE, weaknesses=["Poor Poor Vain"]), "write `Poor [-2] Vain`"),
        (
            sheet(*FOUR, "Good Master [+6] Juggling"),
            "write `Good [+2] Juggling` or `Master [+6] Juggling`",
        ),
        (sheet(*FOUR, "Good Fencing [+6]"), "write `Good [+2] Fencing`"),
    ],
    ids=["Strong", "Vain", "Juggling", "Fencing"],
)
def test_a_rank_written_twice(project, text, hint):
    project.add("marl.yml", text)
    [fault] = [it for it in project.faults() if it["severity"] == "error"]
    assert (fault["code"], fault["hints"][0]) == ("rank-repeated", hint)


def test_the_hint_for_a_half_elf_is_a_legal_one(project):
    project.add("marl.yml", of_race("Half-Elf", *FIVE))
    [fault] = project.faults()
    race = fault["hints"][0].partition("\n")[2]
    project.add("marl.yml", of_race("Half-Elf", *FIVE).replace("race: Half-Elf", race))
    assert project.verdicts() == []
    project.add(
        "marl.yml",
        of_race("Half-Elf", *FIVE).replace("race: Half-Elf", race.replace("Brave", "Charming")),
    )
    [fault] = project.faults()
    assert fault["hints"][0].startswith("the catalogue calls Charming innate")


def test_one_illegal_sheet_stops_only_what_is_made_from_it(project):
    project.add("marl.yml", sheet(*NINE))
    project.add("party.yml", "kind: party\nname: Us\nmembers: [Marl Tussock]")
    shown = project.qmr("show", "Elf")
    assert (shown.exit_code, shown.stdout[:4]) == (0, "Elf\n")
    assert "1 error" in shown.stderr
    assert project.qmr("roll", "Goblin").exit_code == 0
    for name in "Marl Tussock", "Us":
        stopped = project.qmr("show", name)
        assert (stopped.exit_code, stopped.stdout) == (1, "")
        assert "rank-budget" in stopped.stderr
