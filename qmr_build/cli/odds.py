"""`qmr odds`"""

import click

from qmr_build.cli.common import echo_json, format_option
from qmr_build.diagnostics.wording import printable
from qmr_build.dice import Dice, DiceError, odds, percent
from qmr_build.load.packs import DEFAULT_SYSTEM
from qmr_build.systems import module_of

_GAME = module_of(DEFAULT_SYSTEM, "commands.dice")


@click.command("odds")
@click.argument("roll")
@click.argument("against")
@format_option("text", "json")
def command(roll: str, against: str, form: str) -> None:
    """Give the exact chances of ROLL against a target number or another roll.

    As in: qmr odds 2d6+2 9, qmr odds 2d6+4 2d6+2, or qmr odds Good Expert.
    """
    mine = _dice(_GAME.ROLLS.get(roll.title(), roll))
    theirs = _dice(_GAME.TARGETS.get(against.title(), against))
    chances = odds(mine, theirs)._asdict()
    if form == "json":
        echo_json({outcome: str(chance) for outcome, chance in chances.items()})
        return
    click.echo(f"{mine} against {theirs}")
    for outcome, chance in chances.items():
        if outcome != "tie" or theirs.count:
            click.echo(f"  {outcome:5}{percent(chance):>5}  ({chance})")
    if remark := _GAME.remark(mine, theirs):
        click.echo(remark)


def _dice(text: str) -> Dice:
    try:
        return Dice.parse(text).as_meant()
    except DiceError as problem:
        raise click.UsageError(printable(f"{text}: {problem}")) from None
