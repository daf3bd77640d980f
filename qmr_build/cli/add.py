"""`qmr add`"""

import tempfile
from pathlib import Path

import click

from qmr_build.cli.common import faults_of_secrets_option, refusals_reported
from qmr_build.cli.writing import carry_out
from qmr_build.guests.plan import plan_add


@click.command("add")
@click.argument("address", metavar="URL")
@click.option("--pack", metavar="ID", help="Which of your packs is to require them, if several.")
@faults_of_secrets_option
@refusals_reported()
def command(address: str, pack: str | None, gm: bool) -> None:
    """Copy another group's packs into content/, from their site, a folder or a file.

    The address of a site's home page takes all its packs, and that of a pack's page takes one.
    """
    with tempfile.TemporaryDirectory() as scratch:
        carry_out(lambda core: plan_add(core.to_change(), address, pack, Path(scratch), gm=gm))
