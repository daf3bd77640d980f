"""`qmr new`"""

import click

from qmr_build.cli.common import refusals_reported
from qmr_build.cli.writing import carry_out, pack_option


@click.command("new")
@click.argument("kind")
@click.argument("name", nargs=-1, required=True)
@pack_option
@refusals_reported()
def command(kind: str, name: tuple[str, ...], pack: str | None) -> None:
    """Write a short, commented entry to start from, as in: qmr new god Mirelda"""
    carry_out(lambda core: core.plan_new(kind, " ".join(name), pack))
