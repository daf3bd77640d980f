"""`qmr forecast`"""

from functools import partial

import click

from qmr_build.cli.common import core_here, echo_json, format_option, gm_option, refusals_reported
from qmr_build.compiler.lookup import find, sound_library
from qmr_build.diagnostics.wording import printable
from qmr_build.load.packs import DEFAULT_SYSTEM
from qmr_build.systems import module_of

_GAME = module_of(DEFAULT_SYSTEM, "commands.forecast")


@click.command("forecast")
@click.argument("encounter", nargs=-1, required=True, metavar="ENCOUNTER")
@click.option("--party", metavar="NAME", help="A party, or one character.  [default: each party]")
@click.option(
    "--fights", type=click.IntRange(1, 1_000_000), default=_GAME.FIGHTS, show_default=True
)
@click.option("--seed", type=click.IntRange(0), default=1, show_default=True)
@format_option("text", "json")
@gm_option
@refusals_reported()
def command(
    encounter: tuple[str, ...], party: str | None, fights: int, seed: int, form: str, gm: bool
) -> None:
    """Play a party against ENCOUNTER many times, and say how it tends to go."""
    library = sound_library(core_here().compiled, gm=gm)
    report = _GAME.report(library, partial(find, library), " ".join(encounter), party, fights, seed)
    if form == "json":
        echo_json(report)
    else:
        click.echo(printable(_GAME.as_text(report)))
