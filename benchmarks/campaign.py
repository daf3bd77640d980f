"""Ten years of play, beside the same campaign without it: `python -m benchmarks.campaign`."""

import random
from datetime import date, timedelta
from functools import partial
from pathlib import Path

from benchmarks.generate import generate
from benchmarks.speed import QMR, python, row, run_benchmark

SESSIONS, CHARACTERS, AT_THE_TABLE = 500, 30, 5
_SESSIONS_A_LEVEL = 10
_SKILLS = ("Stealth", "Riding", "Climbing", "Fencing", "Brawling", "Herbalist", "Swimming", "Theft")
_GODS = ("Slobop", "Elal")
_SHEET = """\
kind: character
name: {name}
race: Human
strengths:
  - Good Homeland: Kadink
  - Good Organisation: Draymar's Dregs
  - Good Jolly
  - Master Strong
  - Expert Agile
weaknesses: [Poor Vain]
"""


def campaign(root: Path, sessions: int, seed: int = 1) -> Path:
    """Five play at a time, each changes every week, and each gains a level every tenth."""
    dice, names = random.Random(seed), [f"Quester {n}" for n in range(1, CHARACTERS + 1)]
    files = {
        "pack.yml": "kind: pack\nname: Tuesday\nformat: 1\n",
        "party.yml": f"kind: party\nname: The Lot\nmembers: [{', '.join(names)}]\n",
        **{f"characters/{n}.yml": _SHEET.format(name=name) for n, name in enumerate(names)},
    }
    played = dict.fromkeys(names, 0)
    for week in range(sessions):
        first = week * CHARACTERS // sessions // AT_THE_TABLE * AT_THE_TABLE
        lines = [
            f"kind: session\nname: Week {week + 1}\nparty: The Lot\nevening: e{week}",
            f"date: {date(2027, 1, 5) + timedelta(weeks=week)}",
            "description: They met a [[creatures/Goblin]] near [[Kadink]], and regretted it.",
            "changes:",
        ]
        for name in names[first : first + AT_THE_TABLE]:
            played[name] += 1
            lines += [f"  - who: {name}", *(f"    {it}" for it in _change(dice, played[name]))]
        files[f"sessions/{week}.yml"] = "\n".join([*lines, ""])
    for name, text in files.items():
        path = root / "content" / "tuesday" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    return root


def _change(dice: random.Random, played: int) -> list[str]:
    lines = [f"fortune: {'+2' if played % 2 else '-1'}"]
    if dice.random() < 0.3:
        lines.append(f"favour: {{{dice.choice(_GODS)}: {dice.choice(('+1', '-1'))}}}")
    lines += {
        1: [f"gains: [Good Trinket {played} (Bonus)]"],
        2: ["hooks: [Vain]"],
        3: [f"loses: [Trinket {played - 2}]"],
        4: ["closes: [Vain]"],
    }.get(played % 5, [])
    if not played % _SESSIONS_A_LEVEL:
        earlier = played // _SESSIONS_A_LEVEL - 1
        gained = ", ".join(_SKILLS[2 * earlier % len(_SKILLS) :][:2])
        lines.append(f"level_up: {{level: {earlier + 2}, gained: [{gained}]}}")
    return lines


def measure(scratch: Path, runs: int) -> None:
    for others in 0, 500:
        played, unplayed = (campaign(scratch / f"{others}-{n}", n) for n in (SESSIONS, 0))
        for root in (played, unplayed) if others else ():
            generate(root, others)
        row(
            f"`qmr check`, {SESSIONS} sessions, {CHARACTERS} characters and {others} other entries",
            "Without the sessions",
            partial(python, played, *QMR, "check"),
            partial(python, unplayed, *QMR, "check"),
            runs,
        )


if __name__ == "__main__":
    run_benchmark(__doc__, measure, runs=15)
