"""Where the browser repeats a rule of play, both run the same cases."""

import itertools
import json
import random
import re
from contextlib import suppress
from dataclasses import astuple

import pytest

from qmr_build.dice import Dice, odds, percent
from qmr_build.kinds.formula import NoAnswerError, evaluate
from qmr_build.systems.qmr.kinds.being import Being
from qmr_build.systems.qmr.play.fighters import fighters
from qmr_build.systems.qmr.play.figures import figures
from qmr_build.systems.qmr.play.forecast import forecast
from qmr_build.systems.qmr.play.rolls import dice_for, is_simple
from qmr_build.systems.qmr.play.stat_block import stat_block
from qmr_build.systems.qmr.play.tactics import MOST_TURNS
from tests.helpers import ROOT, formula
from tests.scripts import node
from tests.systems.qmr.play.fighters import fighter, random_fighter

FIGURES = json.loads((ROOT / "tests/scripts/figures.json").read_bytes())
RULES = "games/qmr/rules"


def test_the_scripts_are_tested_with_the_compilers_figures(library):
    assert json.loads(json.dumps(figures(library))) == FIGURES


def test_rolls():
    against = [*(Dice(0, 1, n) for n in (5, 7, 11, 13, 19)), Dice(2, 6, 2), Dice(3, 6, 6)]
    cases = list(itertools.product(range(-4, 13), range(4), against))
    expected = []
    for modifier, upshifts, other in cases:
        dice = dice_for(modifier, upshifts)
        chances = odds(dice, other)
        simple = is_simple(dice, other.modifier)
        expected.append([vars(dice), list(map(float, chances)), percent(chances.win), simple])
    assert expected == node.run(
        {f"{RULES}/rolling/dice.js": "diceFor, isSimple", "platform/dice.js": "odds, percent"},
        """([modifier, upshifts, other]) => {
          const dice = diceFor(figures, modifier, upshifts);
          const { win, tie, lose } = odds(dice, other);
          return [dice, [win, tie, lose], percent(win), isSimple(figures, dice, other.modifier)];
        }""",
        [[modifier, upshifts, vars(other)] for modifier, upshifts, other in cases],
        figures=FIGURES,
    )


def test_a_forecast_wears_everyone_down_as_the_tracker_would(library):
    """Attack, defence and the chance of tiring, after each rank that is lost."""
    blocks, expected = [], []
    for being in (it for it in library.entries if isinstance(it, Being)):
        block = stat_block(library, being)
        blocks += [block, *block["companions"]]
        expected += [
            list(map(list, zip(it.attack, it.defence, it.fatigue, strict=True)))
            for it in fighters(library, being, False)
        ]
    got = node.run(
        {
            f"{RULES}/fight/damage.js": "struck",
            f"{RULES}/fight/fighter.js": "FRESH, isOut, movesFor, stacked",
            f"{RULES}/rolling/magic.js": "chanceOfTiring",
            f"{RULES}/rolling/plan.js": "planOf, setUp",
        },
        """(block) => {
          const strengths = block.strengths.map((it) => ({ ...it, lost: "" }));
          const props = block.props.filter((it) => it.type === "bonus");
          let it = { ...FRESH, ...block, id: "it", strengths, props };
          const states = [];
          for (; !isOut(it); it = struck(figures, it, { ranks: 1, letter: "D" }).after) {
            const moves = ["attack", "defence"].map((use) => movesFor(it, use)[0]);
            const { casting, check } = planOf(figures, setUp(figures, it, moves[0], []), [it]);
            const tires = check && casting.tradition !== "miracle";
            states.push([
              ...moves.map((move) => stacked(figures, it, move.parts).modifier),
              tires ? chanceOfTiring(figures, casting, check.modifier) : 0,
            ]);
          }
          return states;
        }""",
        blocks,
        figures=FIGURES,
    )
    assert len(blocks) > 30
    for block, theirs, ours in zip(blocks, got, expected, strict=True):
        assert theirs == ours, block["name"]


def test_seeded_random_numbers():
    seeds = [0, 1, 2, 12345, 2**32 - 1]
    draws = (random.Random(seed).random for seed in seeds)
    assert [[draw() for _ in range(700)] for draw in draws] == node.run(
        {"platform/twister.js": "twister"},
        "(seed) => Array.from({ length: 700 }, twister(seed))",
        seeds,
    )


def test_forecasts():
    dice = random.Random(6)
    minion, caster = fighter([1], [0], minion=True), fighter([4, 2, 0], [0, 0, -2], fatigue=0.3)
    familiar = fighter([2, 0], [0, 0], companion=True)
    cases = [
        ([random_fighter(dice), caster, familiar], [random_fighter(dice), *[minion] * seed], seed)
        for seed in range(8)
    ]
    got = node.run(
        {f"{RULES}/fight/forecast.js": "forecast, interval", "platform/twister.js": "twister"},
        """([party, foes, seed]) => {
          const tally = forecast(figures, party, foes, terms, twister(seed));
          return [...Object.values(tally), ...interval(tally)];
        }""",
        [[list(map(vars, party)), list(map(vars, foes)), seed] for party, foes, seed in cases],
        figures=FIGURES,
        terms={"fights": 500, "mostTurns": MOST_TURNS},
    )
    results = [forecast(party, foes, 500, seed) for party, foes, seed in cases]
    assert got == [pytest.approx([*astuple(it), *it.interval], abs=1e-12) for it in results]


def test_formulas():
    dice = random.Random(7)

    def text(depth):
        if not depth:
            return dice.choice(["a", "0", "0.1", "2.5", "3", "30", "-7", "999999"])
        shapes = [f"(# {sign} #)" for sign in ("+", "-", "*", "/", "<", "<=", "=", "!=", ">")]
        shapes += ["min(#, #)", "max(#, #, #)", "abs(#)", "floor(#)", "ceil(#)", "round(#)"]
        shape = dice.choice([*shapes, "if(#, #, #)"])
        return re.sub("#", lambda _: text(dice.randrange(depth)), shape)

    def value(tree):
        with suppress(NoAnswerError):
            return evaluate(tree, {"a": -0.5})

    trees = [formula(text(4)).tree for _ in range(2000)]
    assert list(map(value, trees)) == node.run(
        {"platform/formula.js": "evaluate"},
        '(tree) => evaluate(tree, new Map([["a", -0.5]]))',  # JSON writes NaN as null.
        trees,
    )
