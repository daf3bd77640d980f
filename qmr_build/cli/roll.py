"""`qmr roll`"""

import re
from random import Random

import click

from qmr_build.cli.common import core_here, gm_option, mention_other_errors, refusals_reported
from qmr_build.compiler.lookup import sound_entry
from qmr_build.diagnostics.wording import printable
from qmr_build.dice import Dice, DiceError
from qmr_build.load.packs import DEFAULT_SYSTEM
from qmr_build.systems import module_of

_GAME = module_of(DEFAULT_SYSTEM, "commands.dice")


@click.command("roll")
@click.argument("what", nargs=-1, required=True)
@click.option("--seed", type=int, help="The same seed gives the same rolls.")
@gm_option
@refusals_reported()
def command(what: tuple[str, ...], seed: int | None, gm: bool) -> None:
    """Roll dice, a rank, a table, or each of a creature's moves.

    As in: qmr roll 2d6+2, qmr roll d66, qmr roll Good, or qmr roll Goblin.
    """
    text, random = " ".join(what), Random(seed)
    text = _GAME.ROLLS.get(text.title(), text)
    if re.fullmatch(r"[\d\s]*d\s*[\d%][\d\s+−–-]*", text, re.IGNORECASE):
        try:
            lines = [Dice.parse(text).as_meant().rolled(random)[1]]
        except DiceError as problem:
            raise click.UsageError(str(problem)) from None
    else:
        core = core_here()
        library, entry = sound_entry(core.compiled, text, ("table", *_GAME.KINDS_THAT_ROLL), gm=gm)
        mention_other_errors(core)
        lines = list(library.view(entry).rolls(random)) or [f"{entry.name} has no moves to roll"]
    click.echo(printable("\n".join(lines)))
