"""`qmr export`"""

import click

from qmr_build.cli.common import core_here, format_option, gm_option, refusals_reported


@click.command("export")
@format_option("json", "markdown")
@gm_option
@refusals_reported()
def command(form: str, gm: bool) -> None:
    """Print every compiled entry."""
    click.echo(core_here().export(form, gm=gm))
