"""`qmr init`"""

import re
from collections.abc import Iterator
from pathlib import Path

import click

from qmr_build.cli.common import refusals_reported
from qmr_build.cli.writing import all_or_nothing
from qmr_build.diagnostics.wording import printable
from qmr_build.init.campaign import start_campaign
from qmr_build.init.files import UNKNOWN_ORIGIN, UNKNOWN_OWNER
from qmr_build.init.origin import known_origin, public_url

_USER_OR_TEAM = re.compile(r"@?[a-zA-Z\d][\w-]*(/[\w-]+)?", re.ASCII)


@click.command("init")
@click.argument(
    "folder", metavar="DIR", type=click.Path(file_okay=False, resolve_path=True, path_type=Path)
)
@click.option("--from", "url", metavar="URL", help="The git URL that workflows install qmr from.")
@click.option("--owner", metavar="USERNAME", help="The GM on GitHub, who approves rule changes.")
@refusals_reported()
def command(folder: Path, url: str | None, owner: str | None) -> None:
    """Start a campaign's own repository in DIR, on top of the rulebook."""
    origin = public_url(url) if url else known_origin()
    if url and not origin:
        raise click.UsageError("--from takes a git URL, such as https://github.com/NAME/qmr.git")
    if owner is not None and not _USER_OR_TEAM.fullmatch(owner):
        raise click.UsageError("--owner takes a GitHub username, or ORGANISATION/TEAM")
    with all_or_nothing() as transaction:
        files = start_campaign(transaction, folder, origin, owner and owner.removeprefix("@"))
        click.echo("\n".join(_report(folder, files, origin, owner)))


def _report(
    folder: Path, files: list[Path], origin: str | None, owner: str | None
) -> Iterator[str]:
    yield printable(f"Started a campaign in {folder}:")
    yield from (f"  {path.relative_to(folder).as_posix()}" for path in files)
    if origin and not origin.startswith("file:"):
        yield f"Its workflows install qmr from {origin}, which must be public."
    else:
        yield (
            "No git URL that GitHub can reach is known for qmr. Fill one in, in place of "
            f"{origin or UNKNOWN_ORIGIN}, in .github/workflows/check.yml and publish.yml."
        )
    if not owner:
        yield (
            "To approve rule changes on GitHub, put @ and your username there in place of "
            f"{UNKNOWN_OWNER}, in .github/CODEOWNERS."
        )
    yield "Next, in that folder: qmr new character NAME, then qmr serve"
