"""A foe that is improvised at random is published as the one that the phone fought with."""

import json

import pytest

from qmr_build.compiler import Compiler
from qmr_build.load.files.project import Project
from qmr_build.render.site import Site
from qmr_build.systems.qmr.kinds.creature import Creature
from qmr_build.systems.qmr.play.stat_block import stat_block
from tests.scripts.node import run
from tests.strategies import EXAMPLES

PHONE = "../../../tests/scripts/games/qmr/improvising.js"
BASES = """
kind: creature
name: Drake
strengths:
  - Good Arcane Resistance (cold)
  - Expert Arcane Resistance (fire)
  - Good Arcane Resistance
  - {quality: Good Wand*, holds: Create Undead, note: "From a [[Goblin]]."}
  - {quality: Good Familiar, companion: {name: Tib, strengths: [Good Claws]}}
  - {quality: Good Zzyzx Breath, secret: true}
weaknesses: [Slow (on land), Slow]
---
kind: creature
name: Goblin
extends: Goblin
strengths: [Expert Vicious]
---
kind: person
name: Drake
---
kind: creature
name: Zzyzx Beast
secret: true
strengths: [Master Teeth]
"""


def compiled(project):
    checked = project.qmr("check")
    assert checked.exit_code == 0, checked.output
    return Compiler(Project(project.root)).compile()


def data(library):
    site = Site(library, None, gm=True)
    names = ("figures", "campaign", "catalogue", "creatures")
    return {name: site.data[f"qmr/{name}.json"]() for name in names}


def phone(function, **given):
    return run({PHONE: function}, f"(it) => {function}(it)", [given])[0]


def figures_of(block):
    return {name: it for name, it in block.items() if name not in ("path", "foe")}


def as_chosen(foe):
    """Gives the ranks that the GM's choices ask for, worked out without any entry."""
    held = {(group, name): step for group, name, step in foe["inherits"]}
    held |= {("strengths", it["name"]): it["step"] for it in foe["ranks"]}
    lacks = {(it["list"], it["name"]) for it in foe["lacks"]}
    return {name: step for name, step in held.items() if name not in lacks}


@pytest.mark.parametrize("seed", range(max(1, EXAMPLES // 150)))
def test_foes_pass_the_check_and_keep_their_figures(project, seed):
    project.add("bases.yml", BASES)
    project.write("content/other/pack.yml", "kind: pack\nname: Other\nformat: 1")
    project.write("content/other/eel.yml", "kind: creature\nname: Eel\nstrengths: [Good Teeth]")
    site = data(compiled(project).visible(gm=True))
    played = phone("improviseAnEvening", site=site, seed=seed, steps=300)
    sent = [it for it in played["foes"] if it["isSent"]]
    kept = [it for it in played["foes"] if not it["isSent"]]
    assert len([it for it in sent if it["fought"]]) > 10
    assert any("zzyzx" in it["base"] for it in kept)
    assert "zzyzx" not in played["file"]["text"].lower()
    assert all(it["keep"] for it in sent)

    project.write(played["file"]["path"], played["file"]["text"])
    after = compiled(project)
    library = after.visible(gm=True)
    own = {it.name: it for it in library.of(Creature) if it.pack.id == "tuesday"}
    assert own.keys() - {"Drake", "Goblin", "Zzyzx Beast"} == {it["name"] for it in sent}
    for foe in sent:
        entry = own[foe["name"]]
        assert (entry.kind.name, entry.secret) == (foe["kind"], False)
        published = figures_of(json.loads(json.dumps(stat_block(library, entry))))
        for block in foe["block"], *foe["fought"]:
            assert figures_of(block) == published
    for foe in played["foes"]:
        has = {("strengths", it["name"]): it["step"] for it in foe["block"]["strengths"]}
        assert has | {("weaknesses", it): 0 for it in foe["block"]["weaknesses"]} == as_chosen(foe)

    left = phone("foesLeftOn", site=data(library), saved=played["saved"])
    assert left == [it["id"] for it in kept]
