"""`qmr init`"""

from pathlib import Path

import click

from qmr_build.authoring.campaign import UNKNOWN_ORIGIN, start_campaign
from qmr_build.authoring.files import AuthoringError
from qmr_build.authoring.origin import known_origin, public_url
from qmr_build.diagnostics.wording import printable


@click.command("init")
@click.argument(
    "folder", metavar="DIR", type=click.Path(file_okay=False, resolve_path=True, path_type=Path)
)
@click.option("--from", "url", metavar="URL", help="The git URL that workflows install qmr from.")
def command(folder: Path, url: str | None) -> None:
    """Start a campaign's own repository in DIR, on top of the rulebook."""
    origin = public_url(url) if url else known_origin()
    if url and not origin:
        raise click.UsageError("--from takes a git URL, such as https://github.com/NAME/qmr.git")
    try:
        files = start_campaign(folder, origin)
    except AuthoringError as problem:
        raise click.UsageError(printable(str(problem))) from None
    click.echo(printable(f"Started a campaign in {folder}:"))
    click.echo("\n".join(f"  {path.relative_to(folder).as_posix()}" for path in files))
    if origin and not origin.startswith("file:"):
        click.echo(f"Its workflows install qmr from {origin}")
    else:
        click.echo(
            "No git URL that GitHub can reach is known for qmr. Fill one in, in place of "
            f"{origin or UNKNOWN_ORIGIN}, in .github/workflows/check.yml and publish.yml."
        )
    click.echo("Next, in that folder: qmr new character NAME, then qmr serve")
