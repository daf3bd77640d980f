"""The figures that the scripts play by: skill tests, and pit-fighting tournaments."""

from qmr_build.model import Library

_SKILL_TESTS = {"modifiers": [-50, -25, 0, 25, 50], "mastery": 100}

# A test holds these to the worksheets of the Dawnlands' rules.
_PIT = {
    "entrants": 16,
    "champion": 10,
    "highestByWins": 5,
    "oddsPerRank": 0.5,
    "events": {
        "Weekly": {
            "leastRank": 2,
            "usualRanks": [2, 3, 4, 5],
            "fee": 2,
            "purses": [16, 8],
            "die": 10,
            "perHype": 1,
            "pairs": "closest",
            "rise": {"by": 4, "upTo": 6},
        },
        "Monthly": {
            "leastRank": 6,
            "usualRanks": [6, 7, 8, 9],
            "fee": 5,
            "purses": [40, 20],
            "die": 10,
            "perHype": 1,
            "pairs": "closest",
            "rise": {"by": 1, "upTo": 9},
        },
        "Regional": {
            "leastRank": 8,
            "usualRanks": [8, 9],
            "fee": 0,
            "purses": [200],
            "die": 100,
            "perHype": 10,
            "pairs": "furthest",
            "rise": {"by": 2, "upTo": 10},
        },
    },
    "names": [
        *("Ansa Two-Knives", "Brannock", "Cudgel Meg", "Dov the Ox", "Esker", "Fenn Halfear"),
        *("Gutter Tam", "Hask", "Ilka the Eel", "Jorun Redhand", "Kesh", "Lucky Orm"),
        *("Mattock", "Nessa Flint", "Old Pike", "Quiet Rusk", "Sarn the Tall", "Tolly Nails"),
    ],
}


def figures(library: Library) -> dict[str, object]:
    return {"skillTests": _SKILL_TESTS, "pit": _PIT}
