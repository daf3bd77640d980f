"""The ledger's closed form against a search that plays every career out, rank by rank.

The search shares no code and no figures with the compiler.
"""

import itertools
import random

from tests.helpers import PACK, sheet

WORDS = ["Poor", "Average", "Good", "Expert", "Master"]
AVERAGE, GOOD, MASTER = 1, 2, 4
POOL = {
    "innate": ["Strong", "Agile", "Hardy"],
    "personality": ["Brave", "Jolly"],
    "learned": ["Fencing", "Riding", "Stealth", "Climbing"],
    "enhancement": ["Custodial Lenses"],
    "power": ["Pyrotechnics", "Familiar"],
    "homeland": ["Homeland (Kadink)", "Homeland (Scata)"],
    "organisation": ["Organisation (The Prismatic Order)", "Organisation (Draymar's Dregs)"],
    "racial": ["Dwarf"],
}
SORT = {name: sort for sort, names in POOL.items() for name in names}


def raised(name, rank):
    return rank + 1 if rank else AVERAGE if SORT[name] == "power" else GOOD


def successors(state, goal, names, how_many):
    """Every state with up to `how_many` different Qualities of `names` one rank higher."""
    able = [name for name in names if raised(name, dict(state)[name]) <= goal[name]]
    for size in range(how_many + 1):
        for chosen in itertools.combinations(able, size):
            yield tuple((n, raised(n, rank) if n in chosen else rank) for n, rank in state)


def openings(goal, human, ranks, limits):
    """Every level 1 character that overshoots `goal` nowhere."""
    sorts = ["homeland", "organisation", "personality" if human else "racial"]
    for free in itertools.product(*([n for n in goal if SORT[n] == sort] for sort in sorts)):
        states = {tuple((name, GOOD if name in free else 0) for name in goal)}
        for _ in range(ranks):
            for state in list(states):
                inborn = ("innate", "personality")
                may = [n for n, rank in state if not limits or not rank or SORT[n] in inborn]
                states.update(successors(state, goal, may, 1))
        yield from states


def reachable(goal, human, level, ranks, limits, history):
    states = set(openings(goal, human, ranks, limits))
    for reached in range(2, level + 1):
        if reached in history:
            gained = history[reached]
            states = {
                tuple((n, raised(n, r) if n in gained else r) for n, r in it) for it in states
            }
        else:
            states = {after for state in states for after in successors(state, goal, goal, 2)}
    return tuple(goal.items()) in states


def random_character(dice, ranks):
    human, level = dice.random() < 0.6, dice.choice([1, 1, 2, 2, 3, 3, 4])
    free = [dice.choice(POOL["homeland"]), POOL["organisation"][0], "Brave" if human else "Dwarf"]
    goal = dict.fromkeys(free, GOOD)
    names = (
        dice.sample([name for name in SORT if name != "Dwarf"], dice.randint(3, 5))
        + free[: dice.randint(0, 3)]
    )
    for _ in range(ranks + 2 * (level - 1) + dice.choice([-2, -1, 0, 0, 0, 0, 1])):
        name = dice.choice(names)
        goal[name] = min(MASTER, raised(name, goal.get(name, 0)))
    plain = [name for name in goal if SORT[name] != "organisation"]
    history = {up: dice.sample(plain, 2) for up in range(2, level + 1) if dice.random() < 0.2}
    return goal, human, level, history


def test_the_compiler_and_the_search_agree(nowhere):
    dice, expected = random.Random(2006), {}
    for pack, (ranks, limits) in {"book": (5, True), "rich": (6, True), "free": (4, False)}.items():
        rules = f"house_rules: {{starting_ranks: {ranks}, start_limits: {limits}}}"
        nowhere.write(f"content/{pack}/pack.yml", PACK + rules)
        for number in range(400):
            goal, human, level, history = random_character(dice, ranks)
            ups = [
                {"level": up, "organisation": "The Prismatic Order", "gained": gained}
                for up, gained in history.items()
            ]
            text = sheet(
                *(f"{WORDS[rank]} {name}" for name, rank in goal.items()),
                base=(),
                name=f"N{number}",
                race="Human" if human else "Dwarf",
                level=level,
                history=ups,
                weaknesses=["Poor Vain"] + ["Poor Dwarf"] * (not human),
            )
            nowhere.write(f"content/{pack}/{number}.yml", text)
            expected[f"{pack}/characters/n{number}"] = reachable(
                goal, human, level, ranks, limits, history
            )
    errors = [fault for fault in nowhere.faults() if fault["severity"] == "error"]
    codes = {"rank-budget", "start-limit", "level-limit", "history-mismatch"}
    assert {fault["code"] for fault in errors} == codes
    assert {fault["entry"] for fault in errors} == {name for name in expected if not expected[name]}
    assert 400 < sum(expected.values()) < 900
