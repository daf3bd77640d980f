"""`qmr reveal`"""

import click

from qmr_build.cli.common import refusals_reported
from qmr_build.cli.writing import carry_out, pack_option


@click.command("reveal")
@click.argument("names", metavar="NAME...", nargs=-1, required=True)
@pack_option
@refusals_reported()
def command(names: tuple[str, ...], pack: str | None) -> None:
    """Make a secret entry or note public, as in: qmr reveal Eel King

    It moves to the public pack with its pictures and comments, and its gm_notes stay secret.
    To reveal several at once, put each name in quotes.
    """
    carry_out(lambda core: core.plan_reveal(names, pack))
