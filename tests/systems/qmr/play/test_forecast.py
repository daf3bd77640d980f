import itertools
import json
import random
from collections import Counter
from functools import cache

import pytest

from qmr_build.systems.qmr.play.forecast import Forecast, forecast
from qmr_build.systems.qmr.play.tactics import by_threat
from tests.helpers import FIVE, sheet
from tests.systems.qmr.play.fighters import fighter, random_fighter

FIGHTS = 20_000
LEADS = Counter(a + b - c - d for a, b, c, d in itertools.product(range(1, 7), repeat=4))


def exact_duel(first, second):
    """The chance that `first` wins, and the turns expected, by solving the duel's Markov chain.

    The winner of an exchange does its margin in ranks, and a tie costs each side one (page 21).
    """
    pair = first, second

    def after_attack(by, lost):
        """Each state that an attack may lead to, with its chance."""
        for lead, ways in LEADS.items():
            margin = lead + pair[by].attack[lost[by]] - pair[1 - by].defence[lost[1 - by]]
            new = list(lost)
            new[1 - by] += margin if margin > 0 else margin == 0
            new[by] += margin == 0
            yield tuple(new), ways / 6**4

    def is_over(lost):
        return any(lost[n] >= len(pair[n].attack) for n in (0, 1))

    @cache
    def solve(lost):
        if is_over(lost):
            return float(lost[0] < len(first.attack)), 0
        ends = Counter()
        for middle, chance in after_attack(0, lost):
            for end, more in [(middle, 1)] if is_over(middle) else after_attack(1, middle):
                ends[end] += chance * more
        moves_on = 1 - ends.pop(lost, 0)
        wins = sum(chance * solve(end)[0] for end, chance in ends.items())
        turns = 1 + sum(chance * solve(end)[1] for end, chance in ends.items())
        return wins / moves_on, turns / moves_on

    return solve((0, 0))


@pytest.mark.parametrize("seed", range(8))
def test_a_duel_comes_out_as_its_exact_solution(seed):
    dice = random.Random(seed)
    one, other = random_fighter(dice), random_fighter(dice)
    hero, foe = fighter(one.attack, one.defence, speed=3), fighter(other.attack, other.defence)
    chance, turns = exact_duel(hero, foe)
    result = forecast([hero], [foe], FIGHTS, seed)
    error = (chance * (1 - chance) / FIGHTS) ** 0.5
    assert result.wins / FIGHTS == pytest.approx(chance, abs=4 * error + 1e-4)
    assert result.turns / FIGHTS == pytest.approx(turns, rel=0.02)
    assert result.zeroed == FIGHTS - result.wins


@pytest.mark.parametrize("seed", range(10))
def test_adding_a_foe_never_helps_the_party(seed):
    dice = random.Random(seed)
    party = [random_fighter(dice) for _ in range(3)]
    foes = [random_fighter(dice) for _ in range(3)] + [fighter([0], [0], minion=True)]
    dice.shuffle(foes)
    results = [forecast(party, by_threat(foes[:n]), 2000, seed) for n in range(1, 5)]
    for fewer, more in itertools.pairwise(results):
        assert more.interval[0] <= fewer.interval[1]
    assert results[-1].ranks_lost > results[0].ranks_lost


def test_the_interval_is_wilsons():
    assert Forecast(100, 50, 0, 0, 0).interval == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert Forecast(10, 0, 0, 0, 0).interval == pytest.approx((0, 0.2775), abs=1e-4)


@pytest.fixture
def campaign(project):
    project.add(
        "fight.yml",
        """
        kind: party
        name: Us
        members: [Tibbir, Shard]
        ---
        kind: encounter
        name: Toll
        foes: [{who: Goblin, count: 2}]
        """,
    )
    return project


def test_one_seed_gives_one_forecast(campaign):
    def run(seed):
        options = "--party", "Us", "--fights", 500, "--seed", seed, "--format", "json"
        return json.loads(campaign.qmr("forecast", "toll", *options).stdout)["forecasts"]

    assert run(1) == run(1) != run(2)
    (result,) = run(1)
    assert result["interval"][0] < result["win"] < result["interval"][1]


def test_the_tactics_are_stated(campaign):
    assert "gangs up" in " ".join(campaign.qmr("forecast", "Toll", "--fights", 10).output.split())


@pytest.fixture
def lair(project):
    """A hero and a villain, neither with moves, and no `party` entry."""
    project.add("marl.yml", sheet("Good Fencing", "Expert Strong", "Expert Agile"))
    project.add("baron.yml", sheet(*FIVE, name="Baron", tags="[villain]"))
    project.add(
        "lair.yml",
        """
        kind: creature
        name: Eel King
        strengths: ["Master Eel Sorcery*", Expert Toughness]
        ---
        kind: encounter
        name: Lair
        foes: [{who: Eel King}, {who: Goblin, count: 2, minions: true}]
        """,
    )
    return project


def forecast_of(folder, *options):
    result = folder.qmr("forecast", "Lair", "--fights", 500, "--format", "json", *options)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def parties_in(report):
    return {
        it["party"]: [line.partition(",")[0] for line in it["fighters"]]
        for it in report["forecasts"]
    }


def test_someone_with_no_moves_fights_with_assumed_ones(lair):
    report = forecast_of(lair)
    (king,) = (line for line in report["foes"] if line.startswith("Eel King"))
    assert "Attack 2d6+6 (assumed)" in king
    assert "Attack 2d6+2 (assumed)" in report["forecasts"][0]["fighters"][0]
    moves = "[{name: Jab, use: attack, qualities: [Fencing]}]"
    lair.add("marl.yml", sheet("Good Fencing", "Expert Strong", "Expert Agile", moves=moves))
    (written,) = forecast_of(lair)["forecasts"]
    assert "Jab 2d6+2, " in written["fighters"][0]
    assert 0.1 < written["win"] == report["forecasts"][0]["win"] < 0.9


def test_a_villain_is_in_no_party(lair):
    assert parties_in(forecast_of(lair)) == {"Tuesday Group": ["Marl Tussock"]}
    lair.add("us.yml", "kind: party\nname: Us\nmembers: [Marl Tussock, Baron]")
    for options in (), ("--party", "Us"):
        assert parties_in(forecast_of(lair, *options)) == {"Us": ["Marl Tussock"]}


def test_a_secrets_pack_is_no_party(lair):
    lair.write(
        "content/secrets/pack.yml",
        "kind: pack\nname: Secrets\nformat: 1\nsecret: true\nrequires: [core, tuesday]",
    )
    lair.write("content/secrets/spy.yml", sheet(*FIVE, name="Spy"))
    assert parties_in(forecast_of(lair, "--gm")) == {"Tuesday Group": ["Marl Tussock"]}


def test_both_sides_are_listed_with_their_dice(lair):
    report = forecast_of(lair)
    lines = [*report["foes"], *report["forecasts"][0]["fighters"]]
    assert len(lines) == 3
    assert all("2d6" in line for line in lines)
    assert any(line.startswith("2 × Goblin, a minion: Club or spear 2d6+2") for line in lines)
    printed = lair.qmr("forecast", "Lair", "--fights", 10).stdout
    page = (lair.build() / "tuesday/encounters/lair/index.html").read_text("utf-8")
    assert [line for line in lines if line not in printed or line not in page] == []
