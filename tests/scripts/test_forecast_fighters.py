"""A forecast of foes that are changed on the page has the figures that the compiler would give."""

import json
import random

from qmr_build.systems.qmr.kinds.being import Being
from qmr_build.systems.qmr.play.fighters import fighters
from qmr_build.systems.qmr.play.figures import figures
from qmr_build.systems.qmr.play.stat_block import stat_block
from qmr_build.systems.qmr.play.tactics import by_threat
from tests.authoring.test_new_campaign import library_of
from tests.scripts.node import run


def plain(side):
    kept = ("attack", "defence", "fatigue", "initiative", "minion", "companion")
    return json.loads(json.dumps([{name: getattr(it, name) for name in kept} for it in side]))


def in_the_browser(library, sides):
    return run(
        {"games/qmr/rules/fight/forecast-fighters.js": "byThreat, fightersOf"},
        "(side) => byThreat(figures, side.flatMap((it) => fightersOf(figures, ...it)))",
        [[(stat_block(library, being), minion) for being, minion in side] for side in sides],
        figures=figures(library),
    )


def test_every_shipped_entry_alone_and_in_crowds(library):
    foes = [(being, minion) for being in library.of(Being) for minion in (False, True)]
    assert len(foes) > 100
    dice = random.Random(1)
    sides = [[it] for it in foes] + [dice.choices(foes, k=6) for _ in range(30)]
    for side, made in zip(sides, in_the_browser(library, sides), strict=True):
        wanted = by_threat([it for foe in side for it in fighters(library, *foe)])
        assert made == plain(wanted), [being.name for being, _ in side]


def test_gear_that_holds_a_spell_tires_its_bearer_in_both(project):
    wand = "{quality: Good Wand, holds: Breathe Fire}"
    move = "{name: Zap, use: attack, qualities: [Wand]}"
    project.add("imp.yml", f"kind: creature\nname: Wandling\nstrengths: [{wand}]\nmoves: [{move}]")
    library = library_of(project)
    (imp,) = (it for it in library.of(Being) if it.name == "Wandling")
    wanted = plain(fighters(library, imp, False))
    assert wanted[0]["fatigue"][0] > 0
    assert in_the_browser(library, [[(imp, False)]]) == [wanted]
