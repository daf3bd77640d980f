"""The core pack against the book's figures."""

import re
import shutil
from collections import Counter

import pytest

from qmr_build.systems.qmr.catalogue import own_holdings
from qmr_build.systems.qmr.kinds.being import Being
from qmr_build.systems.qmr.kinds.creature import Creature
from qmr_build.systems.qmr.stats import stats
from tests.helpers import ROOT, Folder

PRINTED = {
    "Jefferson the Barbarian": (5, 15, ["Barbarian"]),
    "Tibbir": (5, 14, []),
    "Enos Tik": (5, 15, []),
    "Ronkar the Red": (5, 13, ["Knowledgeable"]),
    "Shard": (5, 13, []),
    "Karabus Kraal": (5, 15, ["Well-Read"]),
    "Killian Blackstar": (7, 17, []),
}


@pytest.fixture
def core(library):
    return [entry for entry in library.entries if entry.pack.id == "core"]


def test_the_shipped_packs_have_no_faults():
    assert Folder(ROOT).faults("--strict") == []


def test_inventory(core):
    counts = Counter(entry.kind.name for entry in core)
    expected = {"creature": 27, "race": 5, "god": 9, "character": 7, "hazard": 7, "adventure": 1}
    assert {kind: counts[kind] for kind in expected} == expected


def test_every_entry_has_a_summary_and_a_page(core):
    cited = re.compile(r"pages? \d")
    assert [e for e in core if not (e.summary and cited.match(e.source or ""))] == []


def test_every_creature_can_be_run_and_found(core, library):
    for creature in (entry for entry in core if isinstance(entry, Creature)):
        assert {"attack", "defence"} <= {it.move.use for it in stats(library, creature).moves}
        assert creature.found_in, creature


def test_every_printed_quality_is_in_the_catalogue(core, library):
    held = [held for e in core if isinstance(e, Being) for held in own_holdings(library, e)]
    assert len(held) > 200
    assert [str(h) for h in held if not h.entry and not getattr(h.written, "open", False)] == []


@pytest.mark.parametrize("name", PRINTED)
def test_printed_character(name, nowhere):
    shown = nowhere.show(name)
    ruled = [ruling["quality"] for ruling in shown["rulings"]]
    assert (shown["ranks_spent"], shown["hit_points"], ruled) == PRINTED[name]


def test_three_characters_fail_without_their_rulings(nowhere):
    shutil.copytree(ROOT / "content/core", nowhere.root / "content/core")
    pack = nowhere.root / "content/core/pack.yml"
    pack.write_bytes(pack.read_bytes().partition(b"rulings:")[0])
    assert [(fault["code"], fault["entry"]) for fault in nowhere.faults()] == [
        ("start-limit", "core/characters/jefferson-the-barbarian"),
        ("start-limit", "core/characters/karabus-kraal"),
        ("start-limit", "core/characters/ronkar-the-red"),
    ]


@pytest.mark.parametrize(
    ("name", "hit_points"),
    [("Goblin", 10), ("Dragon", 29), ("Bear", 11), ("Amphisbaena", 19), ("Demon", 12)],
)
def test_hit_points(name, hit_points, nowhere):
    assert nowhere.show(name)["hit_points"] == hit_points


def test_create_undead_makes_a_deadbat_of_a_bloodbat(nowhere):
    def lines(name):
        shown = nowhere.show(name)
        return {f"{q['rank']} {q['name']}" for q in shown["strengths"] + shown["weaknesses"]}

    gained = {"Good Dead", "Good Strong", "Poor Slow", "Poor Stupid"}
    assert lines("Deadbat") == lines("Bloodbat") | gained
