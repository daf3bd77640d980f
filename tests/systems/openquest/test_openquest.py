import json
import re
from dataclasses import replace

import pytest

from qmr_build.compiler import Compiler
from qmr_build.load.files.project import Project
from qmr_build.model import View
from qmr_build.model.changes import field_changes
from qmr_build.systems.openquest.play import figures
from qmr_build.systems.openquest.spells import caster, master_list
from tests.helpers import ROOT, tree

PACK = "kind: pack\nname: Tuesday Group\nsystem: openquest\nrequires: [dawnlands]\n"


@pytest.fixture
def campaign(project):
    project.add("pack.yml", PACK)
    return project


def marcion():
    (file,) = (ROOT / "content/dawnlands").glob("characters/marcion*")
    return file.read_text("utf-8")


def test_marcion_has_eleven_hit_points_and_not_the_printed_twelve(campaign):
    assert "hit_points: 11" in marcion()
    campaign.add("marcion.yml", marcion())
    assert campaign.verdicts() == []
    campaign.add("marcion.yml", marcion().replace("hit_points: 11", "hit_points: 12"))
    (fault,) = campaign.faults()
    assert (fault["severity"], fault["code"]) == ("error", "derived-mismatch")
    assert "is 11, not 12" in fault["message"]


def beast(strength=10, **more):
    lines = "".join(f"\n{name}: {value}" for name, value in more.items())
    scores = f"{{STR: {strength}, CON: 10, DEX: 9, SIZ: 5, INT: 9, POW: 11, CHA: 9}}"
    return f"kind: character\nname: Odo\ncharacteristics: {scores}{lines}"


@pytest.mark.parametrize(
    ("total", "modifier"),
    [
        *[(10, "-1D6"), (11, "-1D4"), (15, "-1D4"), (16, "+0"), (25, "+0"), (26, "+1D4")],
        *[(30, "+1D4"), (31, "+1D6"), (45, "+1D6"), (46, "+2D6"), (60, "+2D6"), (61, "+3D6")],
    ],
)
def test_the_damage_modifier(campaign, total, modifier):
    campaign.add("odo.yml", beast(total - 5, damage_modifier=modifier.lower()))
    assert campaign.verdicts() == []
    campaign.add("odo.yml", beast(total - 5, damage_modifier="+9D6"))
    assert f"is {modifier}, not" in campaign.faults()[0]["message"]


@pytest.mark.parametrize(
    ("fields", "verdicts"),
    [
        ({"hit_points": 8, "magic_points": 11, "battle_magic": "Heal 3"}, []),
        ({"hit_points": 7}, ["error derived-mismatch"]),
        ({"magic_points": 10}, ["error derived-mismatch"]),
        ({"battle_magic": "Heal 4"}, ["error magnitude-limit"]),
    ],
)
def test_derived_figures(campaign, fields, verdicts):
    campaign.add("odo.yml", beast(**fields))
    assert campaign.verdicts() == verdicts


def test_a_campaign_that_does_not_require_it_never_sees_it(project):
    # The compiler carries it, for a secret pack to require, and the site's lists name that file.
    files = (name.encode() + it.lower() for name, it in tree(project.build()).items())
    named = {word for it in files for word in re.findall(rb"[a-z-]{0,5}dawnlands[a-z.]*", it)}
    assert named == {b"pack-dawnlands.zip.bin"}
    assert "dawnlands" not in json.dumps(project.qmr("export").output).lower()
    assert project.qmr("show", "Godfish").exit_code == 2


def test_the_scripts_are_tested_with_the_compilers_figures(library):
    copy = ROOT / "tests/scripts/games/openquest/figures.json"
    assert figures(library) == json.loads(copy.read_bytes())


def test_the_tournament_pays_what_the_rules_worksheets_do(library):
    (purses,), (odds,) = library.meant("Pit-Fighting Purses"), library.meant("Pit-Fighting Odds")
    pit = figures(library)["pit"]
    for number, event in enumerate(pit["events"].values(), 1):
        given = {"event": number, "d10": 0, "d100": 0, "hype": 0, f"d{event['die']}": 7}
        worked = purses.worksheet.worked(given)
        assert [it + 7 for it in event["purses"]] == [
            worked[place] for place in ("first", "second") if worked[place]
        ]
        assert event["fee"] == worked["fee"]
        hyped = purses.worksheet.worked(given | {"hype": 1})
        assert event["perHype"] == hyped["first"] - worked["first"]
    assert odds.worksheet.worked({"fighter": 1, "opponent": 2})["payout"] == 1 + pit["oddsPerRank"]


@pytest.mark.parametrize("listed", ["[Fireblade, Heal, Befuddle]", "[All spells]"])
@pytest.mark.parametrize(("power", "reaches"), [(7, False), (12, True)])
def test_a_fixed_spell_above_the_limit_is_out_of_reach(campaign, listed, power, reaches):
    odo = f"kind: creature\nname: Odo\ncharacteristics: {{POW: {power}}}\nbattle_magic: {listed}"
    campaign.add("odo.yml", odo)
    compiled = Compiler(Project(campaign.root)).compile()
    assert compiled.ok
    spells = caster(compiled.library.meant("Odo")[0], compiled.library)["spells"]
    names = {it["name"] for it in spells}
    assert ("Fireblade" in names, {"Heal", "Befuddle"} <= names) == (reaches, True)
    assert max(it["magnitude"] for it in spells) <= power // 3
    is_marked = "Fireblade (out of reach)" in campaign.qmr("show", "Odo").stdout
    assert is_marked == ("Fireblade" in listed and not reaches)


def test_a_casters_spells_are_read_against_the_master_list(campaign):
    battle, divine = "[heal (3), Befuddle, Eel Call 2]", "[All common spells]"
    campaign.add("odo.yml", beast(battle_magic=battle, divine_magic=divine))
    library = Compiler(Project(campaign.root)).compile().library
    odo = caster(library.meant("Odo")[0], library)
    spells = [(it["name"], it["magnitude"]) for it in odo["spells"]]
    assert spells[:4] == [("Heal", 3), ("Befuddle", 2), ("Eel Call", 2), ("Consecrate", 1)]
    assert odo["limits"] == {"Battle magic": 3, "Divine magic": 0}
    names = [it["name"].lower() for it in master_list(library)]
    assert (names.count("heal"), names.count("eel call"), names.count("all spells")) == (1, 1, 0)


@pytest.mark.parametrize(("name", "decides"), [("ranks", "ranks"), ("skills", "")])
def test_the_order_of_a_cults_ranks_counts_and_that_of_its_skills_does_not(campaign, name, decides):
    lists = "ranks: [{name: initiate}, {name: priest}]\nskills: [Dodge, Sailing]"
    campaign.add("eels.yml", f"kind: organisation\nname: Cult of Eels\n{lists}")
    library = Compiler(Project(campaign.root)).compile().library
    (cult,) = library.meant("Cult of Eels")
    turned = replace(cult, **{name: getattr(cult, name)[::-1]})
    changes = field_changes(View(turned, library), View(cult, library))
    assert [it.field for it in changes] == [decides]
