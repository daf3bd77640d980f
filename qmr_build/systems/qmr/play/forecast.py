"""Playing a fight out many times. `fight/forecast.js` draws the same numbers, in the same order."""

import math
from collections.abc import Callable, Sequence
from random import Random

from qmr_build.dice import Dice, distribution, margins
from qmr_build.model.record import record
from qmr_build.systems.qmr.notation.ranks import Rank
from qmr_build.systems.qmr.play.fighters import Fighter
from qmr_build.systems.qmr.play.tactics import MOST_TURNS

# One draw gives a whole exchange: every way that 2d6, or 2d6 less 2d6, can fall.
_ROLLS = [total for total, ways in distribution(Dice(2, 6)).items() for _ in range(ways)]
_MARGINS = [lead for lead, ways in margins(Dice(2, 6), Dice(2, 6)).items() for _ in range(ways)]


@record()
class Forecast:
    fights: int
    wins: int
    turns: int
    ranks_lost: int
    """By the party. Like `turns`, it is summed over all the fights."""
    zeroed: int
    """Fights in which a member of the party zeroed out."""

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the chance of winning, which holds near 0 and 1 too."""
        spread = 1.96**2
        middle = (self.wins + spread / 2) / (self.fights + spread)
        variance = self.wins * (self.fights - self.wins) / self.fights + spread / 4
        half = 1.96 * math.sqrt(variance) / (self.fights + spread)
        low = middle - half if self.wins else 0
        return low, middle + half if self.wins < self.fights else 1


def forecast(party: Sequence[Fighter], foes: Sequence[Fighter], fights: int, seed: int) -> Forecast:
    """`foes` are in the order that the party takes them on."""
    draw = Random(seed).random
    everyone = [*party, *foes]
    heroes = [index for index, fighter in enumerate(party) if not fighter.companion]
    wins = turns = ranks_lost = zeroed = 0
    for _ in range(fights):
        speeds = [(*fighter.initiative, draw()) for fighter in everyone]
        order = sorted(range(len(everyone)), key=speeds.__getitem__, reverse=True)
        won, taken, lost = _fight(everyone, len(party), order, draw)
        wins += won
        turns += taken
        ranks_lost += sum(min(lost[index], len(party[index].attack)) for index in heroes)
        zeroed += any(lost[index] >= len(party[index].attack) for index in heroes)
    return Forecast(fights, wins, turns, ranks_lost, zeroed)


def _fight(
    everyone: Sequence[Fighter], party: int, order: Sequence[int], draw: Callable[[], float]
) -> tuple[bool, int, list[int]]:
    """Whether the party wins, in how many turns, and the ranks that each fighter loses."""
    lost = [0] * len(everyone)
    friends, foes = list(range(party)), list(range(party, len(everyone)))
    minion_target = Rank.AVERAGE.target
    for turn in range(1, MOST_TURNS + 1):
        for index in order:
            attacker = everyone[index]
            if lost[index] >= len(attacker.attack):
                continue
            target = foes[0] if index < party else friends[int(draw() * len(friends))]
            defender, state = everyone[target], lost[index]
            lead = attacker.attack[state] - defender.defence[lost[target]]
            if defender.minion:
                lost[target] += _ROLLS[int(draw() * 36)] + lead >= minion_target
            elif (margin := _MARGINS[int(draw() * 1296)] + lead) > 0:
                lost[target] += margin
            elif not margin:
                lost[target] += 1
                lost[index] += not attacker.minion
            if attacker.fatigue[state] and draw() < attacker.fatigue[state]:
                lost[index] += 1
            for hurt in target, index:
                if lost[hurt] >= len(everyone[hurt].attack):
                    (friends if hurt < party else foes).remove(hurt)
            if not friends or not foes:
                return bool(friends), turn, lost
    return False, MOST_TURNS, lost
