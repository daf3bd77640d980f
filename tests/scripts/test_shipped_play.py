"""The shipped characters, as the compiler gives them, in the browser's rules of play."""

import json

import pytest

from qmr_build.compiler import Compiler
from qmr_build.load.files.project import Project
from qmr_build.systems.qmr.kinds.being import Being
from qmr_build.systems.qmr.play.figures import figures
from qmr_build.systems.qmr.play.stat_block import stat_block
from tests.helpers import ROOT
from tests.scripts import node


@pytest.fixture(scope="module")
def blocks(library):
    return [stat_block(library, it) for it in library.entries if isinstance(it, Being)]


@pytest.fixture(scope="module")
def plans(library, blocks):
    """The plan of each move, by its maker's name and its own."""
    found = node.run(
        {
            "games/qmr/rules/fight/fighter.js": "FRESH",
            "games/qmr/rules/rolling/plan.js": "planOf, setUp",
        },
        """(block) => {
          const strengths = block.strengths.map((it) => ({ ...it, lost: "" }));
          const it = { ...FRESH, ...block, id: block.name, strengths };
          return it.moves.map((move) => planOf(figures, setUp(figures, it, move, []), [it]));
        }""",
        blocks,
        figures=figures(library),
    )
    return {(plan["who"], plan["name"]): plan for each in found for plan in each}


def test_every_move_can_be_rolled(plans):
    assert {name: it["hindrance"] for name, it in plans.items() if it["hindrance"]} == {}


def test_a_fatigue_move_is_one_roll(plans):
    checks = {name: it for name, it in plans.items() if it["use"] == "fatigue"}
    assert [name for name, it in checks.items() if it["dice"] or not it["check"]] == []
    perpetua = checks["Perpetua Quoin", "Fatigue check"]
    assert (perpetua["check"]["modifier"], perpetua["casting"]["known"]) == (4, 2)


def test_priests_start_with_favour(plans):
    casts = plans["Killian Blackstar", "Tentacles"], plans["Tibbir", "Fatigue check"]
    assert [it["casting"]["favour"] for it in casts] == [2, 2]


def test_a_cutting_remark_deals_failure(plans):
    assert [plans["Enos Tik", it]["failure"] for it in ("Cutting remark", "Lunge")] == [True, False]


def test_the_undead_strike_and_resist_with_failure(plans):
    resisters = "Zombie", "Wizen", "Deadbat", "Undead Guardian", "Salon Vampire"
    moves = [(it, "Against poison or sleep") for it in resisters]
    moves += [("Dragon", "Against its element"), ("Zombie", "Strike"), ("Wizen", "Strike")]
    assert [it for it in moves if not plans[it]["failure"]] == []
    assert not plans["Undead Guardian", "Strike"]["failure"]


def test_shard_paralyses_and_her_iron_fist_lasts(blocks):
    (shard,) = [it for it in blocks if it["name"] == "Shard"]
    assert [it["inflicts"] for it in shard["moves"] if "inflicts" in it] == ["paralysed"]
    lasting = [it["name"] for it in shard["strengths"] if "lasting" in it.get("tags", ())]
    assert lasting == ["Iron Fist"]


def test_a_spell_that_is_no_attack_is_not_assumed_to_be_one(project):
    project.add("smith.yml", "kind: creature\nname: Smith\nstrengths: [Expert Enchant Object*]")
    library = Compiler(Project(project.root)).compile().library
    (smith,) = [it for it in library.of(Being) if it.name == "Smith"]
    assert [(it["name"], it["parts"]) for it in stat_block(library, smith)["moves"]] == [
        ("Attack", []),
        ("Defend", []),
    ]


def test_a_fight_of_format_1_keeps_what_play_gave_on_todays_pages(library, blocks):
    old = json.loads((ROOT / "tests/format-1/fight.json").read_bytes())["saved"]["table"]
    (everyone,) = node.run(
        {
            "games/qmr/state/storage/format-1.js": "migrate, withoutCopies",
            "games/qmr/state/play.js": "Play",
        },
        """(old) => {
          const site = { figures, published: new Map(blocks.map((it) => [it.path, it])) };
          return new Play(withoutCopies(migrate(old), site).state, site).everyone;
        }""",
        [old],
        figures=figures(library),
        blocks=blocks,
    )

    def summary(it, letters):
        hurt = {box["name"]: sorted(box[letters]) for box in it["strengths"] if box[letters]}
        return it["name"], it["fortune"], {of["god"]: of["points"] for of in it["favour"]}, hurt

    assert [summary(it, "lost") for it in everyone] == [
        summary(it, "marks") for it in old["state"]["members"]
    ]
    props = {it["name"]: [(of["name"], of["step"]) for of in it["props"]] for it in everyone}
    assert props["Perpetua Quoin"] == [("Storm Lantern", 2), ("Wand of Eels", 3)]
    assert props["Dorrit Gnash"] == [("Back Pay", 0)]
