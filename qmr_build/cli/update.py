"""`qmr update`"""

import tempfile
from pathlib import Path

import click

from qmr_build.authoring.changes import Changes
from qmr_build.cli.common import faults_of_secrets_option, refusals_reported
from qmr_build.cli.writing import carry_out
from qmr_build.core import Core
from qmr_build.guests.plan import plan_update


@click.command("update")
@click.argument("pack", required=False)
@click.option("--dry-run", is_flag=True, help="Show what would change, and change nothing.")
@click.option("--force", is_flag=True, help="Give up your own edits to the packs' files.")
@faults_of_secrets_option
@refusals_reported()
def command(pack: str | None, dry_run: bool, force: bool, gm: bool) -> None:
    """Fetch the added packs again, or only PACK, and show what has changed.

    Nothing is changed if that would break one of your entries, or overwrite an edit of yours.
    """

    def plan(core: Core) -> Changes:
        with tempfile.TemporaryDirectory() as scratch:
            return plan_update(
                core.to_change(), pack, Path(scratch), force=force, dry_run=dry_run, gm=gm
            )

    carry_out(plan)
