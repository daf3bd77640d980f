"""`qmr odds`"""

import click

from qmr_build.cli.common import echo_json, format_option
from qmr_build.diagnostics.wording import printable
from qmr_build.dice import Dice, DiceError, odds, percent
from qmr_build.systems.qmr.play.rolls import dice_for, is_simple
from qmr_build.systems.qmr.ranks import DIFFICULTIES, RANKS, Rank


@click.command("odds")
@click.argument("roll")
@click.argument("against")
@format_option("text", "json")
def command(roll: str, against: str, form: str) -> None:
    """Give the exact chances of ROLL against a target number or another roll.

    As in: qmr odds 2d6+2 9, qmr odds 2d6+4 2d6+2, or qmr odds Good Expert.
    """
    mine = dice_for(Rank(roll.title()).modifier) if roll.title() in RANKS else _dice(roll)
    theirs = _dice(str(DIFFICULTIES.get(against.title(), against)))
    chances = odds(mine, theirs)._asdict()
    if form == "json":
        echo_json({outcome: str(chance) for outcome, chance in chances.items()})
        return
    click.echo(f"{mine} against {theirs}")
    for outcome, chance in chances.items():
        if outcome != "tie" or theirs.count:
            click.echo(f"  {outcome:5}{percent(chance):>5}  ({chance})")
    is_ranked = mine.count > 1 and mine == Dice(mine.count, 6, mine.modifier)
    if not theirs.count and is_ranked and is_simple(mine, theirs.modifier):
        click.echo("Its rank is above the task's, so a simple task needs no roll.")


def _dice(text: str) -> Dice:
    try:
        return Dice.parse(text).as_meant()
    except DiceError as problem:
        raise click.UsageError(printable(f"{text}: {problem}")) from None
