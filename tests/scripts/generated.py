"""Entries at random: mostly as people would write them, and now and then as they should not."""

from random import Random

from qmr_build.compiler import Compiler
from qmr_build.load.files.project import Project
from tests.helpers import PACK
from tests.scripts.node import run

RANKS = ["Poor", "Average", "Good", "Expert", "Master"]
HOUSE_RULES = {
    "book": {},
    "rich": {"starting_ranks": 7, "max_level": 2},
    "free": {"start_limits": False},
}
EXTRAS = """
{kind: quality, name: Rune Blade, type: gear, arcane: true, aliases: [Runes]}
---
{kind: quality, name: Skulking, id: stealth, aliases: [Fencing, Riding]}
---
{kind: race, name: Half-Elf, parents: [Human, Elf], strengths: [Flawless, Brave],
 weaknesses: [Luckless]}
---
{kind: creature, name: Goblin, extends: Goblin, strengths: [Good Runes]}
---
{kind: creature, name: Eel King, secret: true}
---
{kind: person, name: Odo, extends: Thug, strengths: [{quality: Expert Teeth, secret: true}]}
---
{kind: person, name: Zombie, strengths: [Good Slime]}
---
{kind: place, name: Кадинк}
"""
ORGANISATIONS = [
    *["The Prismatic Order", "Draymar's Dregs"] * 5,
    *("Hidden Hand", "Tinkers", "Custodians", "Valhar Rangers", "Temple of Slobop"),
    *("The Mauve Siblings", "City Guard", "Phlogistonic Symposium", "Hiden Hand"),
]
INBORN = ["Strong", "Agile", "Hardy", "Jolly", "Brave"]
PLAIN = [*INBORN, "Stealth", "Riding", "Fencing", "Craft (brewing)", "Goose: wild", "Brewing"]
POWERS = ["Pyrotechnics", "Familiar*", "Fireball*", "Cobra Fingers", "Healing Slime of Slobop"]
RARE = [
    *POWERS,
    *("Custodial Lenses", "Rune Blade", "Glow", "Agility", "Elf", "Small", "Incorporeal", "Elvish"),
    *("Ordination (Slobop)", "Ordination - Slobbop", "Goose (tame)", "Warhorse", "Sword*", "Runes"),
    *("Master Thief", "Master Baker", "Halfling", "Quick", "Weasel Companion"),
]
BEASTLY = [
    *("Teeth", "Claws", "Small", "Large", "Incorporeal", "Damage Resistance (iron)", "Dead"),
    *("Damage Resistance: fire", "Predator", "Agile", "Agility", "Slime", "Zap*", "Healing"),
    *("Homeland (Nowhere)", "Fast", "Elf", "Halfling", "Create Undead", "Club"),
]
PROPS = [
    *("Good Dagger (Bonus)", "Average Coins (gold, Slow Burn)", "Expert Wand* (plot point)"),
    *("Good Rope", "Good Bag (Slow Brun)", "Good Club: oak (One-Shot)", "Good Healing Potion"),
    {"quality": "Good Scroll (Bonus)", "type": "one-shot"},
    {"quality": "Poor Scroll", "type": "one-shot", "holds": "Healing"},
]
PROSE = [
    *["It lives in [[Kadink]], among [[creatures/thug|thugs]]. `[[Not]]` \\[[this]]."] * 6,
    *("See [[Kadnik]].", "See [[Swarm]].", "The [[Eel King]].", "[[core/places/swarm]] [[Кадинк]]"),
]
RULINGS = [
    {"quality": "Fencing", "starts_at": "Expert"},
    {"quality": "Pyrotechnics", "starts_at": "Good"},
    {"extra_ranks": 1},
    {"allow": "arcane-untrained"},
    {"allow": "arcane-untrained", "quality": "Familiar"},
    {"allow": "wrong-race", "quality": "Elf"},
    {"allow": "unusual-quality", "quality": "Small"},
    {"allow": "organisation-requirement", "quality": "stealth"},
    {"allow": "missing-quality", "quality": "Homeland"},
    {"allow": "unknown-reference", "quality": "Homeland"},
    {"allow": "type-mismatch"},
]


def sometimes(dice, chance, **fields):
    return {name: dice.choice(values) for name, values in fields.items() if dice.random() < chance}


def some(dice, choices, most):
    return dice.sample(choices, dice.randint(0, most))


def line(dice, step, name, **fields):
    rank, number = RANKS[step], f"{2 * step - 2:+}"
    usual = [f"{rank} {name}", f"{rank} [{number}] {name}", f"{rank.lower()} {number} {name}"]
    slips = [name, f"{rank} [+1] {name}", f"{rank} {name} (x", f"{rank} {name}, Good Nose"]
    text = dice.choice(usual if dice.random() > 0.008 else [*slips, f"{rank} Good {name}"])
    return {"quality": text, **fields} if fields else text


def companion(dice):
    able = ["Good Predator", "Good Night Vision", "Good Flight", "Expert Grazer"]
    size = dice.choice(["Good Small"] * 3 + ["Good Large", "Expert Small", "Master Small"])
    twin = sometimes(dice, 0.9, weaknesses=[[f"Poor {size.split()[1]}"]])
    return {"name": "Minutes", "strengths": [size, *some(dice, able, 3)], **twin}


def moves(dice, names):
    def part():
        name = dice.choice(names if dice.random() < 0.93 else ["Poor Small", "Nothing", "Agility"])
        adds = sometimes(dice, 0.1, adds=[["modifier", "target number"][dice.randint(0, 1)]])
        return {"quality": name, **adds} if adds else name

    return [
        {"name": name, "qualities": [part() for _ in range(dice.choice([1, 1, 2]))]}
        | sometimes(dice, 0.9, use=["attack", "defence", "defence", "fatigue"])
        | sometimes(dice, 0.1, deals=["failure"], inflicts=["pinned"], note=PROSE)
        for name in some(dice, ["Club", "Dodge", "Bite"], 2)
    ]


def halfbreed(dice):
    parents = dice.choice([["Human", "Elf"]] * 4 + [["Orc", "Elf"], ["Elf", "Elf"], ["Elf", "Orq"]])
    strengths = [["Brave", "Flawless"]] * 3 + [["Superior", "Immortality"], ["Brawn", "Superior"]]
    odd = [["Strong", "Flawless"], [{"name": "Odd", "use": "downshift"}, "Superior"]]
    weaknesses = [["Luckless"]] * 3 + [["Luckless", "Uncouth"]]
    return {"parents": parents} | sometimes(
        dice, 0.85, strengths=strengths + odd, weaknesses=weaknesses
    )


def character(dice, ranks):
    race = dice.choice([*["Human"] * 4, "Elf", "Orc", "Half-Elf", "Halfling", "Mongrel"])
    steps, extras = {}, {}

    def add(name):
        steps[name] = 1 if name in POWERS or dice.random() < 0.005 else 2
        types = ["innate", "personality", "power", "enhancement", "gear"]
        extras[name] = sometimes(dice, 0.5 if name[0] == "G" else 0.01, type=types)
        extras[name] |= sometimes(dice, 0.01, mark=["Slobop", "Mirelda"], holds=["Healing"])
        extras[name] |= sometimes(dice, 0.5 * (name == "Brewing"), tags=[["craft"], ["fire"]])
        if dice.random() < (0.7 if name.startswith(("Familiar", "Weasel", "Warh")) else 0.003):
            extras[name]["companion"] = companion(dice)
        return name

    def spend(*, start):
        able = [it for it in steps if steps[it] < 4]
        able = [it for it in able if not start or it in INBORN or dice.random() < 0.1]
        if able and dice.random() < 0.45:
            steps[name := dice.choice(able)] += 1
            return name
        other = ["Homeland (Scata)", f"Organisation ({dice.choice(ORGANISATIONS)})"]
        names = dice.choice([PLAIN] * 6 + [RARE] * 3 + [other])
        return add(dice.choice([it for it in names if it not in steps] or RARE))

    add("Homeland" + dice.choice([": Kadink"] * 20 + [": Kadnik", " (Nowhere)", "", " - ko sha"]))
    add(f"Organisation ({(school := dice.choice(ORGANISATIONS))})")
    if dice.random() < 0.95:
        add(dice.choice(["Jolly", "Fond of Geese"]) if race == "Human" else race)
    for _ in range(ranks + dice.choice([-1, 0, 0, 0, 0, 0, 0, 1])):
        spend(start=True)
    level = dice.choice([1, 1, 2, 3])
    history = [
        {"level": up + (dice.random() < 0.02)}
        | sometimes(dice, 0.85, organisation=[school] * 5 + ["Tinkers"])
        | {"gained": [spend(start=False) for _ in range(dice.choice([2] * 9 + [3]))]}
        for up in range(2, level + 1)
    ]
    mark = {"quality": "Poor Webbed", "mark": "Slobop"}
    odd = [[], ["Poor Small"], ["Poor Vain", "Poor Vanity"], ["Poor Elf"], ["Good Vain"], [mark]]
    racial = [f"Poor {race}"] * (race != "Human" and dice.random() < 0.97)
    favour = [{"Slobop": 2, "Mirelda": -1}, {"Elal": 11}, {"Elan": 1}, {"Slobop": 0}]
    return {
        "kind": "character",
        "race": {"name": race, **halfbreed(dice)} if race == "Mongrel" else race,
        "level": level,
        "virtue": "no",
        "vice": "# it's: odd",
        "strengths": [line(dice, step, name, **extras[name]) for name, step in steps.items()],
        "weaknesses": racial + dice.choice([["Poor Vain"]] * 40 + odd),
        "history": dice.choice([history, history, history[1:], []]),
        "moves": moves(dice, list(steps)) if dice.random() < 0.3 else [],
        "props": some(dice, PROPS, 2) if dice.random() < 0.1 else [],
    } | sometimes(dice, 0.05, fortune=[0, 3, 6, 12], favour=favour, tags=[["Villain"]])


def creature(dice):
    names = some(dice, BEASTLY, 4)
    rare = {"type": ["gear", "personality"], "tags": [["Speed"], ["attack"]], "note": PROSE}
    rare |= {"holds": ["Pyrotechnics", "Pyro"], "open": [True], "companion": [companion(dice)]}
    strengths = [
        line(dice, dice.randint(1, 4), it, **sometimes(dice, 0.02, **rare)) for it in names
    ]
    strengths += [{"quality": "a trait (pick one)", "open": True}] * (dice.random() < 0.05)
    twins = [it for it in names if it in ("Small", "Large", "Halfling") and dice.random() < 0.9]
    bases = ["Goblin", "core/creatures/goblin", "Deadbat", "Dragon", "Zombie", "Thug", "Gobin"]
    bases += ["Odo", "people/zombie"]
    base = sometimes(dice, 0.5, extends=bases)
    without = [["Small"], ["Poor Small"], ["Cowardly", "Club"], ["Flight"], ["Dodge"], ["Large"]]
    return {
        "kind": "creature",
        **base,
        **sometimes(dice, 0.4 if base else 0.02, without=without),
        "strengths": strengths,
        "weaknesses": [line(dice, 0, it) for it in twins + some(dice, ["Stupid", "Cowardly"], 1)],
        "props": some(dice, PROPS, 2) if dice.random() < 0.3 else [],
        "moves": moves(dice, [it.partition(" (")[0] for it in names] or ["Coins"]),
    } | sometimes(dice, 0.1, fortune=[2, 12, -1, "many"], found_in=[["Kadink"], ["Kadnik"]])


def varied(dice, entry):
    """Leaves out some Weaknesses' ranks, and makes some lines secret."""
    if entry["kind"] not in ("creature", "character"):
        return entry
    chance = 0.1 if entry["kind"] == "creature" else 0.002

    def vary(field, line):
        if field == "weaknesses" and isinstance(line, str) and dice.random() < 0.3:
            line = line.removeprefix("Poor ")
        if dice.random() < chance:
            return ({"quality": line} if isinstance(line, str) else line) | {"secret": True}
        return line

    fields = [it for it in ("strengths", "weaknesses", "props", "moves") if it in entry]
    return entry | {field: [vary(field, it) for it in entry[field]] for field in fields}


def entries(dice, characters, others):
    """Each with its pack and its rulings."""
    for pack, rules in HOUSE_RULES.items():
        made = [character(dice, rules.get("starting_ranks", 5)) for _ in range(characters)]
        made += [creature(dice) for _ in range(3 * others)]
        for number, entry in enumerate(made):
            name = f"Made {pack} {number:04} {number * 7919 % 9973}"
            more = sometimes(dice, 0.08, description=PROSE, gm_notes=PROSE)
            if entry["kind"] == "creature" and dice.random() < 0.06:
                more |= dice.choice(
                    [{"extends": name}, {"secret": True}, {"moves": [{"use": "attack"}]}]
                )
            is_ruled = entry["kind"] == "character" and dice.random() < 0.3
            rulings = dice.sample(RULINGS, 3) if is_ruled else []
            yield pack, {"name": name} | varied(Random(name), entry) | more, rulings


def compiled(folder, cases=()):
    """The project with these entries, in the files that the browser would write for them."""
    texts = run({"platform/yaml.js": "toYaml"}, "toYaml", [entry for _, entry, _ in cases])
    for (pack, entry, _), text in zip(cases, texts, strict=True):
        folder.write(f"content/{pack}/{entry['name']}.yml", text)
    for pack, rules in HOUSE_RULES.items():
        rulings = [
            {"entry": entry["name"], "reason": "Pizza.", **ruling}
            for where, entry, rulings in cases
            for ruling in rulings * (where == pack)
        ]
        folder.write(f"content/{pack}/pack.yml", f"{PACK}house_rules: {rules}\nrulings: {rulings}")
        folder.write(f"content/{pack}/extras.yml", EXTRAS)
    return Compiler(Project(folder.root)).compile()
