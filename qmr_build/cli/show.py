"""`qmr show`"""

import shutil

import click

from qmr_build.cli.common import (
    core_here,
    format_option,
    gm_option,
    mention_other_errors,
    refusals_reported,
)


@click.command("show")
@click.argument("name", nargs=-1, required=True)
@format_option("text", "json", "markdown")
@gm_option
@refusals_reported()
def command(name: tuple[str, ...], form: str, gm: bool) -> None:
    """Print one compiled entry. A character comes with its ledger.

    NAME is a name, an alias, or a path such as places/swarm.
    """
    width = max(40, min(100, shutil.get_terminal_size((100, 24)).columns))
    core = core_here()
    shown = core.show(" ".join(name), form, gm=gm, width=width)
    mention_other_errors(core)
    click.echo(shown)
