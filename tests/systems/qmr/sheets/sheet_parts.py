"""What the tests of verdicts write their sheets with."""

from tests.helpers import BASE, sheet

HOME, DREGS, JOLLY = BASE
FOUR = ("Master Strong", "Good Agile")
NINE = ("Master Strong", "Master Agile", "Master Hardy")
MOLES = "kind: race\nname: Molefolk\nstrengths: [{name: Digging, use: mod}]\n"


def of_race(race, *strengths, racial=None, base=(HOME, DREGS), **fields):
    base, weaknesses = (*base, f"Good {racial or race}"), [f"Poor {racial or race}", "Poor Vain"]
    return sheet(*strengths, base=base, race=race, weaknesses=weaknesses, **fields)
