"""`qmr export`"""

from pathlib import Path

import click

from qmr_build.authoring.changes import Changes
from qmr_build.cli.common import core_here, format_option, gm_option, refusals_reported
from qmr_build.core import Core
from qmr_build.diagnostics import RequestError


@click.command("export")
@click.argument("packs", metavar="[PACK]...", nargs=-1)
@format_option("json", "markdown", "obsidian")
@click.option(
    "--out",
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    help="With --format obsidian: the folder to write.",
)
@gm_option
@refusals_reported()
def command(packs: tuple[str, ...], form: str, out: Path | None, gm: bool) -> None:
    """Print every entry, or only each PACK's, or write them as linked notes for Obsidian.

    For example: qmr export core --format obsidian --out Vault/Rulebook

    Exporting again brings the folder up to date, and keeps every file that you wrote or changed.
    """
    if form == "obsidian" and not out:
        raise click.UsageError("--format obsidian writes a folder, so it needs --out DIR")
    if out and form != "obsidian":
        raise click.UsageError(f"--out needs --format obsidian; {form} goes to standard output")
    if out:
        from qmr_build.cli.writing import carry_out

        carry_out(lambda core: _plan(core, out, packs, gm=gm))
    else:
        click.echo(core_here().export(form, packs, gm=gm))


def _plan(core: Core, out: Path, packs: tuple[str, ...], *, gm: bool) -> Changes:
    """Plans the folder, and refuses it if it would put secrets where they are published."""
    changes = core.plan_vault(str(out), packs, gm=gm)
    if gm:
        from qmr_build.publish.mkdocs.project_folders import public_folders
        from qmr_build.publish.output.folder import OutputError, check_private

        try:
            public = public_folders(core.project, core.project.root / "build" / "site")
            check_private(out, public)
            for file in {path.parent: path for path in changes.pending}.values():
                check_private(file, public)
        except OutputError as problem:
            raise RequestError(str(problem)) from None
    return changes
