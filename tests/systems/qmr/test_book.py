"""The shipped packs against the book's figures and rules."""

import json
import re
import shutil
from collections import Counter

import pytest

from qmr_build.systems.qmr.holdings.catalogue import ORDINATION
from qmr_build.systems.qmr.holdings.held import own_holdings
from qmr_build.systems.qmr.holdings.stats import stats
from qmr_build.systems.qmr.kinds.being import Being
from qmr_build.systems.qmr.kinds.character import Character
from qmr_build.systems.qmr.notation.written import Adds, QualityType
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


@pytest.fixture
def blocks(library):
    return {it: stats(library, it) for it in library.entries if isinstance(it, Being)}


def moves(block, *uses):
    return [added for added in block.moves if added.move.use in uses]


def stacked(added):
    return {part.held for part in added.parts}


def powers(block):
    return {trait for trait in block.strengths if trait.type is QualityType.POWER}


def test_the_shipped_packs_have_no_faults():
    assert Folder(ROOT).faults("--strict") == []


def test_inventory(core):
    counts = Counter(entry.kind.name for entry in core)
    expected = {"creature": 27, "race": 5, "god": 9, "character": 7, "hazard": 7, "adventure": 1}
    assert {kind: counts[kind] for kind in expected} == expected


def test_every_entry_has_a_summary_and_a_page(core):
    cited = re.compile(r"pages? \d")
    ours = [e for e in core if e.description and "The name is ours" in e.description.text]
    assert [e for e in core if not e.summary] == []
    assert [e for e in core if not cited.match(e.source or "")] == ours
    assert {e.kind.name for e in ours} == {"quality"}


def test_every_creature_can_be_run_and_found(core, library):
    for creature in (entry for entry in core if entry.kind.name == "creature"):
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


def test_every_priest_has_favour_with_their_god(blocks, library):
    priests = {
        being.name: {library.resolve(god): n for god, n in being.favour.items()}.get(
            it.detail_entry
        )
        for being, block in blocks.items()
        for it in block.strengths
        if isinstance(being, Character) and it.sort == ORDINATION
    }
    assert priests == {"Killian Blackstar": 2, "Tibbir": 2, "Warm-Stone-at-Noon": 4}


def test_only_priests_resist_fatigue_with_what_they_cast_with(blocks):
    for being, block in blocks.items():
        # What is stacked on a lasting spell strikes with it, and has no part in casting it.
        fleeting = {it for it in powers(block) if "lasting" not in it.tags}
        casts = [it for it in moves(block, "attack", "other") if stacked(it) & fleeting]
        casting = set().union(*map(stacked, casts))
        is_priest = any(trait.sort == ORDINATION for trait in block.strengths)
        checks = moves(block, "fatigue")
        assert checks or not is_priest, being
        for check in checks:
            helpers = stacked(check) - powers(block)
            assert helpers and len(helpers) == len(check.parts) - 1, being
            if is_priest:
                assert all("social" in trait.tags for trait in helpers), being
            else:
                assert not helpers & casting, being


def test_the_first_moves_suit_a_human_sized_foe(blocks):
    for being, block in blocks.items():
        if not block.size:
            continue
        attack, defence = (stacked(moves(block, use)[0]) for use in ("attack", "defence"))
        twin = next(it for it in block.weaknesses if it.sort == block.size.sort)
        large = block.size.sort == "large"
        assert (block.size in attack, block.size in defence) == (large, large), being
        assert (twin in defence) != large, being


def test_size_counts_the_other_way_against_missiles(blocks):
    for being, block in blocks.items():
        if block.size:
            (dodge,) = (it for it in block.moves if it.move.name == "Against missiles")
            sizes = [it.weakness for it in stacked(dodge) if it.sort == block.size.sort]
            assert sizes == [block.size.sort == "large"], being


def test_a_creature_type_adds_to_its_first_move(blocks):
    uses = {"predator": "attack", "scavenger": "defence", "grazer": "defence"}
    for being, block in blocks.items():
        for trait in (it for it in block.strengths if it.sort in uses):
            assert trait in stacked(moves(block, uses[trait.sort])[0]), being


def test_whatever_resists_has_a_defence_at_its_target_number(blocks):
    resisting = {"arcane-resistance", "breath-weapon", "dead", "incorporeal", "plant"}
    for being, block in blocks.items():
        parts = [part for it in moves(block, "defence") for part in it.parts]
        whole = {part.held for part in parts if part.adds is Adds.TARGET_NUMBER}
        assert whole == {it for it in block.strengths if it.sort in resisting}, being


def test_venom_is_a_roll_of_its_own(blocks):
    venoms = {"poison", "poisonous-bite", "poisoned-spur", "stinging-tentacles"}
    for being, block in blocks.items():
        for added in moves(block, "attack"):
            assert len(added.parts) < 2 or not {it.sort for it in stacked(added)} & venoms, being


def test_words_deal_failure_ranks(blocks):
    for being, block in blocks.items():
        for added in moves(block, "attack"):
            if any("social" in it.tags for it in block.strengths if it in stacked(added)):
                assert added.move.deals == "failure", being


def test_a_minion_falls_to_the_number_stated(blocks):
    for being, block in blocks.items():
        if stated := re.search(r"falls to an? (\d+)", str(being.summary and being.summary.text)):
            bonus = sum(part.bonus for part in moves(block, "defence")[0].parts)
            assert int(stated[1]) == 7 + bonus, being


@pytest.mark.parametrize(
    ("name", "word", "least", "most"),
    [
        ("Low Tide in Fiddler Street", "easy", 0.98, 1),
        ("Blackberrying in Yrisiriel", "stiff", 0.55, 0.95),
        ("Payment on Completion", "desperate", 0.1, 0.5),
    ],
)
def test_a_fight_is_as_hard_as_it_says(name, word, least, most):
    root = Folder(ROOT)
    run = root.qmr("forecast", name, "--party", "The Odd Lot", "--fights", 500, "--format", "json")
    assert f"{word} fight" in root.show(name)["summary"]
    assert least <= json.loads(run.stdout)["forecasts"][0]["win"] <= most


def test_no_entry_prints_a_raw_link(shipped_site, library):
    for pack in {entry.pack.id for entry in library.entries}:
        pages = list((shipped_site / pack).glob("*/*/index.html"))
        assert pages, pack
        for page in pages:
            html = page.read_text(encoding="utf-8")
            assert "[[" not in re.sub(r"(?s)<script.*?</script>|<[^>]*>", "", html), page


def test_the_people_in_the_books_examples_have_its_figures(library):
    thanazimo, erlik = (
        stats(library, *library.meant(it)) for it in ("Thanazimo", "Erlik Vandacott")
    )
    assert len(thanazimo.strengths) == 3
    assert [str(it.dice) for it in moves(thanazimo, "attack")] == ["2d6+6"]
    assert erlik.hit_points == stats(library, *library.meant("Villager")).hit_points == 2
