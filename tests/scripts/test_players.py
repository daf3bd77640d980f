"""A GM's phone accepts a draft or a level-up exactly when `qmr check` would pass the file."""

from random import Random

import pytest

from qmr_build.compiler import Compiler
from qmr_build.load.files.project import Project
from tests.helpers import FIVE, sheet
from tests.scripts.node import run
from tests.scripts.test_campaigns import assert_same, essences, published
from tests.strategies import EXAMPLES

PLAYERS = "../../../tests/scripts/games/qmr/players.js"
# Osric's school has no entry, so a player who invents one of that name decides what it teaches.
OSRIC = sheet(
    "Master Strong",
    "Average Fireball*",
    "Average Eel Call*",
    name="Osric",
    base=("Good Homeland: Fen Ends", "Good Organisation: Mauve Siblings", "Good Jolly"),
)
MARL = sheet(
    *FIVE,
    props="[Good Master Key (Bonus), Expert Coin (Bonus), Average Coin (Bonus)]",
)


def errors(compiler):
    return [it.message for it in compiler.compile().diagnostics if it.is_error]


@pytest.mark.parametrize("seed", range(max(2, EXAMPLES // 75)))
def test_the_phone_accepts_just_what_the_compiler_passes(project, seed):
    random = Random(seed)
    project.add("marl.yml", MARL)
    project.add("osric.yml", OSRIC if seed % 2 else sheet(*FIVE, name="Osric"))
    project.add("party.yml", "kind: party\nname: The Lot\nmembers: [Marl Tussock, Osric]")
    project.add("long.yml", "kind: person\nname: Long\nsummary: Kin to [[Null]].")
    project.add("null.yml", "kind: person\nname: 'Null'")
    site, compiler, refused = published(project), Compiler(Project(project.root)), set()
    for week, date in enumerate(("2027-01-05", "2027-01-12")):
        given = {"site": site, "seed": random.randrange(2**30), "date": date, "steps": 45}
        played = run({PLAYERS: "evening"}, "(it) => evening(it)", [given])[0]
        for refusal in played["refusals"]:
            text = refusal["file"]["text"].replace("What Is Left", f"Week {week}")
            project.write(refusal["file"]["path"], text)
            assert errors(compiler), f"Refused for {refusal['why']}:\n{text}"
            refused.add(refusal["sort"])
        text = played["file"]["text"].replace("What Is Left", f"Week {week}")
        project.write(played["file"]["path"], text)
        assert errors(compiler) == [], text
        assert "level_up" in text
        site = published(project)
        shown = {block["path"]: block for block in played["shown"].values()}
        assert_same(essences(shown), essences(site["blocks"]))
    assert "level-up" in refused
