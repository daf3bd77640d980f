"""With the same dice, a table's page and `qmr roll` give the same results."""

import html
import json
import re
from itertools import pairwise
from random import Random

from qmr_build.compiler import Compiler
from qmr_build.dice import Dice
from qmr_build.kinds.table import Table
from qmr_build.load.files.project import Project
from qmr_build.render.site import Site
from tests.scripts.node import run

TABLES = 30
DICE = ("d6", "2d6", "d%", "d66", "d666", "3d4-5")
PIECES = (
    *("2d6 goblins", "1d6-3 [[Goblin|goblins]]", "a [[Bugra]]", "d4 × 10 silver", "d66 rats"),
    *("2d6+2 vs 9", "it's <b> & 1d6+1", "d% eels"),
)
ROLL = """async ([path, throws]) => {
  const rolls = [];
  for await (const it of rollOn(tables[path], async (to) => tables[to], () => throws.shift()))
    rolls.push(it);
  return rolls;
}"""


class Thrown(Random):
    def __init__(self, throws):
        self.throws = iter(throws)

    def randint(self, low, high):
        return low + int(next(self.throws) * high)


def generated(random, number):
    dice = random.choice(DICE)
    totals = Dice.parse(dice).as_meant().totals
    cuts = [0, *sorted(random.sample(range(1, len(totals)), 3)), len(totals)]
    rows = []
    for start, stop in pairwise(cuts):
        links = [f"[[Net {random.randrange(TABLES)}]]"] * random.choice([0, 0, 1, 2])
        result = ", ".join([*random.sample(PIECES, 2), *links, random.choice(PIECES)])
        rows.append({"roll": f"{totals[start]} to {totals[stop - 1]}", "result": result})
    table = {"kind": "table", "name": f"Net {number}", "dice": dice, "rows": rows}
    if number % 3 == 0:
        table = {"kind": "table", "name": table["name"], "rows": [it["result"] for it in rows[1:]]}
    return json.dumps(table, ensure_ascii=False)


def on_page(library, table):
    page = Site(library, None, gm=False)._entry_page(table, "").body("./")
    rows = re.findall(r"data-runs=\"(.*?)\" data-parts='(.*?)'.*?<td>(.*?)</td>", page, re.DOTALL)
    return {
        "name": table.name,
        "dice": re.search('data-dice="(.*?)"', page)[1],
        "rows": [
            {"runs": json.loads(runs), "html": cell, **json.loads(parts)}
            for runs, parts, cell in rows
        ],
    }


def as_lines(roll):
    if isinstance(roll, str):
        return [roll]
    cell = re.sub(
        r"<span data-amount=(\d+)>(.*?)</span>",
        lambda it: f"{roll['amounts'][int(it[1])]} ({it[2]})",
        roll["table"]["rows"][roll["row"]]["html"],
    )
    words = " ".join(html.unescape(re.sub("<.*?>", "", cell)).split())
    foes = [f"  To fight: {it['name']} × {it['count']}" for it in roll["foes"]]
    return [f"{roll['table']['name']}: {roll['total']}: {words}", *foes]


def test_the_page_and_the_command_agree(project):
    random = Random(1)
    project.add("nets.yml", "\n---\n".join(generated(random, n) for n in range(TABLES)))
    assert project.faults() == []
    library = Compiler(Project(project.root)).compile().library
    tables = {f"{it.address}/": it for it in library.of(Table)}
    cases = [(path, [random.random() for _ in range(300)]) for path in [*tables] * 10]
    pages = {path: on_page(library, table) for path, table in tables.items()}
    answers = run({"platform/random-table.js": "rollOn"}, ROLL, cases, tables=pages)
    for (path, throws), rolls in zip(cases, answers, strict=True):
        printed = library.view(tables[path]).rolls(Thrown(throws))
        without_faces = [re.sub(r", \S+(: -?\d+) \(.*?\)", r"\1", it, count=1) for it in printed]
        assert [line for roll in rolls for line in as_lines(roll)] == without_faces
    assert {1, 21} <= {len(rolls) for rolls in answers}
