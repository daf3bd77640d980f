"""The builder and `qmr check` judge the same generated sheets."""

import random

from tests.browser.steps import in_module
from tests.helpers import PACK

EXTRAS = """
kind: quality
name: Rune Blade
type: gear
arcane: true
---
kind: race
name: Half-Elf
parents: [Human, Elf]
strengths: [Flawless, Brave]
weaknesses: [Luckless]
"""
ORGANISATIONS = [
    *["The Prismatic Order", "Draymar's Dregs"] * 4,
    *(
        "Hidden Hand",
        "Tinkers",
        "Custodians",
        "Valhar Rangers",
        "Temple of Slobop",
        "The Mauve Siblings",
    ),
]
PLAIN = [
    "Strong",
    "Agile",
    "Hardy",
    "Jolly",
    "Brave",
    "Stealth",
    "Riding",
    "Fencing",
    "Craft",
    "Goose: (wild)*",
]
RARE = [
    "Pyrotechnics",
    "Familiar",
    "Custodial Lenses",
    "Rune Blade",
    "Glow",
    "Agility",
    "Elf",
    "Small",
    "Ordination",
]


def random_draft(dice, number, ranks):
    """Mostly as the builder's buttons would make it, and now and then as they would not."""
    race, strengths = dice.choice(["Human", "Human", "Elf", "Orc", "Half-Elf"]), []

    def add(name, detail=""):
        sort = dice.choice(["", "innate", "personality", "power", "enhancement", "gear"]) * (
            name[0] == "G"
        )
        step = (
            1
            if name in ("Pyrotechnics", "Familiar") or sort == "power" or dice.random() < 0.005
            else 2
        )
        strengths.append(
            {
                "id": len(strengths) + 1,
                "name": name,
                "detail": detail,
                "step": step,
                "type": sort,
                "moves": dice.choice([[], [], ["attack"]]),
            }
        )
        return strengths[-1]

    def spend(start):
        able = [
            it
            for it in strengths
            if it["step"] < 4 and (not start or it["name"] in PLAIN[:5] or dice.random() < 0.1)
        ]
        if able and dice.random() < 0.45:
            line = dice.choice(able)
            line["step"] += 1
            return line
        if dice.random() < 0.1:
            return add(
                *dice.choice([("Homeland", "Scata"), ("Organisation", dice.choice(ORGANISATIONS))])
            )
        name = dice.choice(
            [
                it
                for it in dice.choice([PLAIN, PLAIN, RARE])
                if all(it != had["name"] for had in strengths)
            ]
            or RARE
        )
        return add(name, "Slobop" * (name == "Ordination"))

    add("Homeland", dice.choice(["Kadink"] * 20 + ["Kadnik", "Nowhere Much", "", "ko sha"]))
    school = add("Organisation", dice.choice(ORGANISATIONS))["detail"]
    if dice.random() < 0.95:
        add(dice.choice(["Jolly", "Fond of Geese"]) if race == "Human" else race)
    for _ in range(ranks + dice.choice([-1, 0, 0, 0, 0, 0, 0, 1])):
        spend(start=True)
    level = dice.choice([1, 1, 2, 3])
    history = [
        {
            "level": up,
            "organisation": dice.choice([school] * 5 + ["", "Tinkers"]),
            "gained": [spend(start=False)["id"] for _ in range(dice.choice([2] * 9 + [3]))],
        }
        for up in range(2, level + 1)
    ]
    return {
        "name": f"Sheet {number}",
        "race": race,
        "level": level,
        "virtue": "no",
        "vice": "# it's: odd",
        "strengths": strengths,
        "history": dice.choice([history, history[1:], []]),
        "weaknesses": dice.choice(
            [["Vain"]] * 20
            + [[""], ["Small"], ["Small", "Vain"], ["Vain", "Vanity"], ["Elf", "Vain"]]
        ),
    }


def test_the_builder_and_the_check_give_one_verdict(page, host, nowhere):
    packs = {
        "book": (5, "{}"),
        "rich": (7, "{starting_ranks: 7, max_level: 2}"),
        "free": (5, "{start_limits: false}"),
    }
    for pack, (_, rules) in packs.items():
        nowhere.write(f"content/{pack}/pack.yml", f"{PACK}house_rules: {rules}")
        nowhere.write(f"content/{pack}/extras.yml", EXTRAS)
    host.sites["/game/"] = nowhere.build()
    dice = random.Random(3)
    drafts = [
        [pack, random_draft(dice, n, ranks)]
        for pack, (ranks, _) in packs.items()
        for n in range(500)
    ]
    page.goto("about/")
    judged = in_module(
        page,
        "make/judge.js",
        """
        const [{ loadWorkshop, Scope }, { asEntry }, { toYaml }] =
          await Promise.all(["make/workshop.js", "make/sheet.js", "yaml.js"].map(load));
        const workshop = await loadWorkshop();
        return given.map(([pack, draft]) => {
          const verdict = it.judge(new Scope(workshop, pack), draft);
          return [verdict.legal, toYaml(asEntry(verdict))];
        });""",
        drafts,
    )
    files = {}
    for (pack, draft), (legal, text) in zip(drafts, judged, strict=True):
        nowhere.write(f"content/{pack}/{draft['name']}.yml", text)
        files[f"content/{pack}/{draft['name']}.yml"] = legal
    errors = [fault for fault in nowhere.faults() if fault["severity"] == "error"]
    assert {fault["file"] for fault in errors} == {name for name in files if not files[name]}
    assert 250 < sum(files.values()) < 1250
    assert len({fault["code"] for fault in errors}) >= 13
