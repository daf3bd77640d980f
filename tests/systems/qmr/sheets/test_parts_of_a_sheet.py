"""Histories, halfbreeds, companions, Marks, Props and gods."""

import pytest

from tests.helpers import BASE, FIVE, sheet

HOME, DREGS, JOLLY = BASE
ORDER = (HOME, "Good Organisation: The Prismatic Order", JOLLY)
RANGERS = (HOME, "Good Organisation: Valhar Rangers", JOLLY)
FOUR = ("Master Strong", "Good Agile")
TINKER = ("Good Organisation: Tinkers' Guild", "Good Craft (tin)")
BY_DREGS = "organisation: Draymar's Dregs"


def second_level(*new, up, base=BASE):
    return sheet(*FIVE, *new, base=base, level=2, history=f"[{{level: 2, {up}}}]")


def halfbreed(parents, strengths, weaknesses, *spent, **fields):
    abilities = f"strengths: [{strengths}], weaknesses: [{weaknesses}]"
    race = f"{{name: Mixed, parents: [{parents}], {abilities}}}"
    base = (HOME, DREGS, "Good Mixed")
    return sheet(
        *(spent or FIVE), base=base, race=race, weaknesses=["Poor Mixed", "Poor Vain"], **fields
    )


def animal(bond, strengths, size="Small"):
    own = f"strengths: [Good {size}, {strengths}], weaknesses: [Poor {size}]"
    return f"{{quality: {bond}, companion: {{name: Minutes, {own}}}}}"


def marked(*halves):
    lines = [f"{{quality: {half}, mark: Slobop}}" for half in halves]
    weak = [line for line in lines if "Poor" in line]
    return sheet(
        *FIVE, *(line for line in lines if line not in weak), weaknesses=["Poor Vain", *weak]
    )


MISMATCH, TRAINING = ["error history-mismatch"], ["error history-training"]
HALFBREED, COMPANION = ["error invalid-halfbreed"], ["error invalid-companion"]
MARK = "warning unusual-quality"
CASES = {
    "a level alone": (second_level("Good Riding", "Good Hardy", up="gained: [Riding, Hardy]"), []),
    "three ranks in a level": (
        second_level("Good Riding", "Good Hardy", up="gained: [Riding, Hardy, Agile]"),
        MISMATCH,
    ),
    "one Quality twice": (second_level("Expert Hardy", up="gained: [Hardy, Hardy]"), MISMATCH),
    "a rank that is not on the sheet": (
        second_level("Expert Hardy", up="gained: [Hardy, Riding]"),
        MISMATCH,
    ),
    "a rank that came free": (
        second_level("Expert Hardy", up="gained: [Hardy, Homeland]"),
        MISMATCH,
    ),
    "too much left at level 1": (second_level("Expert Hardy", up="gained: [Hardy]"), MISMATCH),
    "a level not yet reached": (sheet(*FIVE, history="[{level: 2}]"), MISMATCH),
    "joining": (
        second_level(*TINKER, up="organisation: Tinkers, gained: [Organisation (Tinkers), Craft]"),
        [],
    ),
    "joining alone": (
        second_level(*TINKER, up="gained: [Organisation (Tinkers), Craft]"),
        TRAINING,
    ),
    "joining by post": (
        second_level(*TINKER, up=f"{BY_DREGS}, gained: [Organisation (Tinkers), Craft]"),
        TRAINING,
    ),
    "training without joining": (
        second_level("Expert Hardy", up="organisation: Tinkers, gained: [Hardy, Agile]"),
        TRAINING,
    ),
    "magic alone": (
        second_level(
            "Average Pyrotechnics*", "Good Hardy", up="gained: [Pyrotechnics, Hardy]", base=ORDER
        ),
        TRAINING,
    ),
    "buying a Prop alone": (
        second_level(
            "{quality: Average Wand, holds: Pyrotechnics}", "Good Hardy", up="gained: [Wand, Hardy]"
        ),
        [],
    ),
    "a half-elf": (halfbreed("Human, Elf", "Night Vision, Brave", "Jaded", fortune=10), []),
    "a Luckless half-elf": (
        halfbreed("Human, Elf", "Superior, Brave", "Luckless", fortune=6),
        ["error fortune-limit"],
    ),
    "a halfbreed has no free trait": (
        halfbreed("Human, Elf", "Flawless, Brave", "Jaded", *FIVE, JOLLY),
        ["error rank-budget"],
    ),
    "the human trait again": (
        halfbreed("Human, Elf", "Flawless, Brave", "Jaded", *FOUR, "Good Brave"),
        HALFBREED,
    ),
    "a skill for a trait": (halfbreed("Human, Elf", "Flawless, Fencing", "Jaded"), HALFBREED),
    "two from one parent": (
        halfbreed("Dwarf, Elf", "Flawless, Superior", "Jaded, Dense"),
        HALFBREED,
    ),
    "a Weakness short": (halfbreed("Dwarf, Elf", "Flawless, Darksense", "Jaded"), HALFBREED),
    "two downshifts": (halfbreed("Dwarf, Elf", "Endurance, Superior", "Jaded, Dense"), HALFBREED),
    "a downshift called something else": (
        halfbreed("Dwarf, Elf", "{name: Endurance, use: mod}, Superior", "Jaded, Dense"),
        HALFBREED,
    ),
    "a raised familiar": (
        sheet(*FIVE, animal("Good Familiar*", "Good Predator, Expert Flight"), base=ORDER, level=2),
        [],
    ),
    "a familiar with no type": (
        sheet(*FOUR, animal("Average Familiar*", "Expert Flight"), base=ORDER),
        COMPANION,
    ),
    "a magus's horse": (
        sheet(*FOUR, animal("Average Familiar*", "Good Grazer, Good Strong", "Large"), base=ORDER),
        ["warning invalid-companion"],
    ),
    "a Ranger's eagle": (
        sheet(
            *FOUR, animal("Average Familiar*", "Good Predator, Good Flight", "Large"), base=RANGERS
        ),
        [],
    ),
    "a weasel at Good has the base package": (
        sheet(*FOUR, animal("Good Weasel Companion", "Good Predator, Good Agile", "Large")),
        [],
    ),
    "and no more": (
        sheet(*FOUR, animal("Good Weasel Companion", "Good Predator, Expert Agile", "Large")),
        COMPANION,
    ),
    "a companion to a skill": (
        sheet(*FOUR, animal("Good Fencing", "Good Predator, Good Agile")),
        COMPANION,
    ),
    "a Mark is free": (marked("Good Webbed", "Poor Webbed"), [MARK]),
    "a Mark starts at Good": (
        marked("Expert Webbed", "Poor Webbed"),
        ["error start-limit", "error rank-budget", MARK],
    ),
    "two Marks of one god": (
        marked("Good Webbed", "Good Slimy", "Poor Webbed"),
        [MARK, "error invalid-mark", MARK],
    ),
    "a Prop with no type": (sheet(*FIVE, props="[Good Hat]"), ["warning invalid-prop"]),
    "a Prop typed by its entry": (sheet(*FIVE, props="[Good Dagger]"), []),
    "a Prop of two types": (
        sheet(*FIVE, props="[{quality: Good Hat (Bonus), type: one-shot}]"),
        ["error invalid-prop"],
    ),
    "a greater god in an Estate": (
        "kind: god\nname: Big\nstanding: greater\nestate: Wild",
        ["error invalid-estate"],
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_verdict(name, project):
    text, expected = CASES[name]
    project.add("entry.yml", text)
    assert sorted(project.verdicts()) == sorted(expected)


def test_a_relation_shows_on_both_gods(project):
    project.add(
        "god.yml", "kind: god\nname: Darn\nestate: Wild\nrelations: {god: Elal, stance: neutral}"
    )
    assert "Darn – neutral" in project.qmr("show", "Elal").stdout


def test_a_new_race_is_weighed_against_the_books(project):
    project.add("race.yml", "kind: race\nname: Titan\nstrengths: [A, B, C, D, E, F, G]")
    shown = project.qmr("show", "Titan").stdout
    assert "It has 7 Strengths, more than any racial Quality in the book (3 to 6)." in " ".join(
        shown.split()
    )
    assert all(f"{race} – " in shown for race in ("Human", "Elf", "Dwarf", "Orc", "Hobling"))
    assert project.show("Elf")["balance"] is None
