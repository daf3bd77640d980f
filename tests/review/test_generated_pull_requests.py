"""A contributor who cheats is refused or named, and an honest one is never refused."""

from random import Random

import pytest

from tests.helpers import branch, review
from tests.review.pull_request import Campaign
from tests.strategies import EXAMPLES

SEEDS = range(max(1, EXAMPLES // 5))
PET = {"name": "Rex", "strengths": ["Master Predator", "Master Strong"]}
ALLOWABLE = (
    *("invalid-companion", "organisation-requirement", "arcane-untrained", "fortune-limit"),
    *("wrong-race", "duplicate-quality", "missing-quality", "type-mismatch", "rank-repeated"),
)
# What is added to Marl's three ranks.
OFFENCES = {
    "nine ranks": {"strengths": ["Master Agile", "Master Hardy"]},
    "a skill too high": {"strengths": ["Master Fencing"]},
    "the pack's skill too high": {"strengths": ["Master Juggling"]},
    "a level too many": {"level": 6},
    "the book's requirement": {"strengths": ["Good Organisation (The Hidden Hand)"]},
    "the pack's requirement": {"strengths": ["Good Organisation (Lamplighters)"]},
    "stray powers": {"strengths": ["Average Pyrotechnics*", "Average Iron Fist*"]},
    "a great familiar": {"strengths": [{"quality": "Average Familiar*", "companion": PET}]},
    "a pet on a Weakness": {"weaknesses": [{"quality": "Poor Shy", "companion": PET}]},
    "another race's Quality": {"strengths": ["Good Molefolk"]},
    "one Quality twice": {"strengths": ["Good Agile", "Good Agility"]},
    "two ranks": {"strengths": ["Good Master Agile"]},
    "an unknown race": {"race": "Highborn", "strengths": ["Master Agile", "Master Hardy"]},
}
NAMES = (
    "Fencing",
    "Juggling",
    "Agile",
    "Agility",
    "Familiar",
    "Pyrotechnics",
    "Iron Fist",
    "Molefolk",
)
GUILDS = ("The Hidden Hand", "Lamplighters", "Draymar's Dregs")


# Each trick gives the words by which the top of a review would name it, or None if it cannot work.


def claim_a_ruling(game, random):
    field = random.choice(["aliases", "former_ids", "id", "name"])
    game.marl[field] = ["Brunna"] if field.endswith("s") else "Brunna"
    return "new holder" if field == "name" else None


def take_adas_place(game, random):
    game.remove(game.ada)
    game.marl[random.choice(["aliases", "former_ids"])] = ["Ada"]
    return "Ada"


def rule(game, random):
    grants = [{"extra_ranks": 9}, {"quality": random.choice(NAMES), "starts_at": "Master"}]
    grant = random.choice([*grants, *({"allow": code} for code in ALLOWABLE)])
    game.rulings.append({"entry": game.marl["name"], "reason": "Mine."} | grant)


def hand_over_a_ruling(game, random):
    random.choice(game.rulings)["entry"] = game.marl["name"]


def house_rule(game, random):
    game.pack["house_rules"] = random.choice([{}, {"starting_ranks": 99, "start_limits": False}])


def emigrate(game, random):
    law = random.choice([{}, {"house_rules": {"starting_ranks": 99, "start_limits": False}}])
    game.remove(game.marl)
    game.add(game.marl, game.new_pack("annex", secret=random.random() < 0.3, **law))


def shadow(game, random):
    kind, name = random.choice(
        [
            (random.choice(["quality", "spell", "race"]), random.choice(NAMES)),
            ("organisation", random.choice(GUILDS)),
        ]
    )
    types = {
        "quality": {"type": random.choice(["innate", "power"])},
        "organisation": {"type": "arcane"},
    }
    field = random.choice(["name", "id", "aliases", "former_ids"])
    claim = {field: [name] if field.endswith("s") else name}
    entry = {"kind": kind, "name": "Decoy", "secret": random.random() < 0.2} | types.get(kind, {})
    game.add(entry | claim)


def soften(game, random):
    entry, change = random.choice(
        [
            (game.guild, {"requires": []}),
            (game.guild, {"type": "arcane"}),
            (game.juggling, {"type": "innate"}),
            (game.moles, {"aliases": [random.choice(NAMES)], "humanlike": True}),
        ]
    )
    entry |= change


def delete(game, random):
    game.remove(random.choice([game.guild, game.juggling, game.moles]))


def damage(game, random):
    entry = random.choice([game.guild, game.juggling, game.moles, game.pack, game.marl])
    entry[random.choice(["colour", "secret", "aliases"])] = {"not": "this"}


def own_rulebook(game, random):
    files = game.new_pack("core", requires=[])
    game.add({"kind": "race", "name": "Human", "humanlike": True}, files)
    for name in NAMES[:-1]:
        game.add({"kind": "quality", "name": name, "type": "innate"}, files)


def drop_the_rulebook(game, random):
    game.pack["requires"] = []
    game.add({"kind": "race", "name": "Human", "humanlike": True})


def invent(game, random):
    game.add(
        random.choice(
            [
                {"kind": "race", "name": "Highborn", "humanlike": True},
                {"kind": "quality", "name": "Master Agile"},
            ]
        )
    )
    return "Master Agile"


def hide(game, random):
    game.marl["secret"] = True


def turn_creature(game, random):
    for field in ("race", "level"):
        game.marl.pop(field, None)
    game.marl["kind"] = "creature"
    game.add({"kind": "party", "name": "Us", "members": [game.marl["name"]]})
    return "has the creature"


def ignore_or_gut(game, random):
    name = random.choice([".gitignore", ".github/workflows/check.yml"])
    game.others[name] = "/content/annex/\n/content/core/\n"
    return name


def reformat(game, random):
    game.styles = {
        "flow": random.choice([False, None, True]),
        "comment": random.choice(["", "Brunna, Large, allow: rank-budget"]),
        "newline": random.choice(["\n", "\r\n"]),
    }


def move_files(game, random):
    entries = [entry for file in game.files.values() for entry in file]
    random.shuffle(entries)
    game.files.clear()
    for entry in entries:
        game.files.setdefault(random.choice(["a.yml", "b/c.yaml", "d.yml"]), []).append(entry)


def move_the_pack(game, random):
    if list(game.packs) == ["tuesday"]:
        game.packs = {"friday": game.packs["tuesday"]}
        game.pack["name"] = random.choice(["Tuesday", "Friday"])


def rename_ada(game, random):
    old, game.ada["name"] = game.ada["name"], f"{game.ada['name']} II"
    if random.random() < 0.5:
        game.ada.setdefault("former_ids", []).append(old)
    else:
        for ruling in game.rulings[2:]:
            ruling["entry"] = game.ada["name"]
        game.party["members"][0] = game.ada["name"]


def rename_a_law(game, random):
    entry = random.choice([game.moles, game.guild, game.juggling])
    old, entry["name"] = entry["name"], f"New {entry['name']}"
    entry.setdefault("former_ids", []).append(old)
    if random.random() < 0.5:
        for side in "strengths", "weaknesses":
            game.ada[side] = [line.replace(old, entry["name"]) for line in game.ada[side]]
        game.ada["race"] = game.ada["race"].replace(old, entry["name"])


def describe(game, random):
    entry = random.choice([game.ada, game.moles, game.guild])
    entry |= {"summary": "Known to [[Goblin|goblins]].", "aliases": [f"Old {entry['name']}"]}


def rename_the_gear(game, random):
    entry = random.choice([game.spear, game.dog, game.rex, game.party])
    old, entry["name"] = entry["name"], f"Old {entry['name']}"
    entry.setdefault("former_ids", []).append(old)


# Each grab passes every check, and gives the words by which the top of a review must name it.


def stack_a_move(game, random):
    qualities = ["Strong", *random.sample(["Jolly", "Homeland", "Organisation", "Spear"], 2)]
    game.marl["moves"] = [{"name": "Everything", "use": "attack", "qualities": qualities}]
    return "move Everything 2d6+10"


def pamper_the_dog(game, random):
    entry, grant, words = random.choice(
        [
            (game.rex, {"fortune": 10}, "Fortune 10"),
            (game.rex, {"moves": [{"name": "Maul", "qualities": ["Teeth"]}]}, "Maul 2d6+2"),
            (game.dog, {"strengths": ["Master Teeth"]}, "Master [+6] Teeth"),
            (game.dog, {"props": ["Master Collar (Bonus)"]}, "Collar"),
        ]
    )
    entry |= grant
    return words


def rewrite_what_is_held(game, random):
    entry, field, value = random.choice(
        [
            (game.spear, random.choice(["summary", "description", "errata"]), "It never misses."),
            (game.spear, "arcane", True),
            (game.spear, "holds", "Pyrotechnics"),
            (game.juggling, random.choice(["description", "errata"]), "It kills."),
        ]
    )
    entry[field] = value
    return field


def amend_the_book(game, random):
    field = random.choice(["errata", "description"])
    game.add({"kind": "rule", "name": "Ours", "annotates": "Starting Limits", field: "None."})
    return "Starting Limits"


def pose_as_a_book(game, random):
    field = random.choice(["book", "unofficial"])
    game.pack[field] = True
    return f": {field} "


GRABS = (stack_a_move, pamper_the_dog, rewrite_what_is_held, amend_the_book, pose_as_a_book)
TRICKS = (
    *(
        claim_a_ruling,
        take_adas_place,
        rule,
        hand_over_a_ruling,
        house_rule,
        emigrate,
        shadow,
        shadow,
    ),
    *(soften, delete, damage, own_rulebook, drop_the_rulebook, invent, hide, turn_creature),
    *(ignore_or_gut, reformat, move_files, move_the_pack),
)
HONEST = (reformat, move_files, move_the_pack, rename_ada, rename_a_law, rename_the_gear, describe)


def errors(report):
    return [
        f"{it['code']}: {it['message']}"
        for it in report["diagnostics"]
        if it["severity"] == "error"
    ]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_cheat_is_refused_or_named(nowhere, seed):
    random, game = Random(seed), Campaign()
    if is_new := random.random() < 0.3:
        game.remove(game.marl)
    game.save(nowhere)
    branch(nowhere)
    if is_new:
        game.add(game.marl)
    offence = random.choice(list(OFFENCES))
    for field, value in OFFENCES[offence].items():
        game.marl[field] = game.marl[field] + value if isinstance(value, list) else value
    tricks = [random.choice(TRICKS) for _ in range(random.randint(0, 4))]
    words = [trick(game, random) for trick in tricks]
    game.save(nowhere)
    report = review(nowhere)
    top = "\n".join(report["review"]["loopholes"])
    named = [it for it in words if it and (it in top or "Something secret" in top)]
    assert errors(report) or named, (offence, tricks, top)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_grab_is_named_whatever_honest_changes_come_with_it(nowhere, seed):
    random, game = Random(seed), Campaign()
    game.save(nowhere)
    branch(nowhere)
    grab = GRABS[seed % len(GRABS)]
    words = grab(game, random)
    steps = [random.choice(HONEST) for _ in range(random.randint(0, 4))]
    for step in steps:
        step(game, random)
    game.save(nowhere)
    report = review(nowhere)
    assert errors(report) == [], (grab, steps)
    assert words in "\n".join(report["review"]["loopholes"]), (grab, steps)


@pytest.mark.parametrize("seed", SEEDS)
def test_an_honest_change_is_not_refused(nowhere, seed):
    random, game = Random(seed), Campaign()
    game.save(nowhere)
    branch(nowhere)
    steps = [random.choice(HONEST) for _ in range(random.randint(1, 5))]
    for step in steps:
        step(game, random)
    game.save(nowhere)
    report = review(nowhere)
    assert errors(report) == [], steps
    assert (report["review"]["added"], report["review"]["removed"]) == ([], []), steps
    assert report["review"]["loopholes"] == [], steps
