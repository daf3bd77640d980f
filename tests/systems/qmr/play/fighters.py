"""Fighters to forecast with."""

from qmr_build.systems.qmr.play.fighters import Fighter


def fighter(attack, defence, speed=2, fatigue=0.0, **more):
    return Fighter(tuple(attack), tuple(defence), (fatigue,) * len(attack), (0, speed), **more)


def random_fighter(dice):
    points, attack, defence = dice.randint(2, 12), dice.choice([0, 2, 4, 6]), dice.choice([0, 2, 4])
    worn = [
        [min(best, 2 * (points - n) - 2) for n in range(points + 1)] for best in (attack, defence)
    ]
    return fighter(*worn, speed=dice.randint(2, 4))
