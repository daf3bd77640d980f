"""The terms on which a forecast plays a fight, at the command line and on an encounter's page."""

from collections.abc import Sequence

from qmr_build.systems.qmr.notation.ranks import Rank
from qmr_build.systems.qmr.play.fighters import Fighter

FIGHTS = 10_000
MOST_TURNS = 100
DANGERS = ("Easy", "Fair", "Hard", "Deadly")
"""A forecast in a word. The script `rules/fight/danger.js` decides which."""
TACTICS = (
    "All act in initiative order, using their first attack against the target's first defence. "
    "The party gangs up on the most dangerous foe for its hit points, and each foe picks a target "
    "at random. Damage falls last on the Qualities that those moves use. A spell risks fatigue, "
    "and a miracle never runs out of Favour. Nobody flees, heals, shrugs off a blow, hits a "
    "Weakness or spends Fortune, and hazards are left out."
)


def by_threat(foes: Sequence[Fighter]) -> list[Fighter]:
    """Sorts foes as the party takes them on. Adding a foe never reorders the others."""
    return sorted(foes, key=lambda foe: -(foe.attack[0] + Rank.AVERAGE.target) / len(foe.attack))
