"""`qmr new`"""

import click

from qmr_build.authoring.files import AuthoringError, write_entry
from qmr_build.authoring.starter import starter
from qmr_build.cli.common import compiler
from qmr_build.cli.writing import announce, destination, pack_option
from qmr_build.diagnostics.wording import printable
from qmr_build.load.normalise import spelling
from qmr_build.load.project import name_as_text


@click.command("new")
@click.argument("kind")
@click.argument("name", nargs=-1, required=True)
@pack_option
def command(kind: str, name: tuple[str, ...], pack: str | None) -> None:
    """Write a short, commented entry to start from, as in: qmr new god Mirelda"""
    writer, title = compiler(), " ".join(name_as_text(" ".join(name)).split())
    library, target = destination(writer, pack, spelling(kind))
    kinds = {it.name: it for it in library.systems[target.system].kinds}
    if not (chosen := kinds.get(spelling(kind))):
        raise click.UsageError(printable(f"{kind} is not a kind; they are {', '.join(kinds)}"))
    try:
        path = write_entry(library, target, chosen, title, starter(chosen, title))
    except AuthoringError as problem:
        raise click.UsageError(printable(str(problem))) from None
    announce(writer, [path])
