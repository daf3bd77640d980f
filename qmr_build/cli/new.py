"""`qmr new`"""

import click

from qmr_build.authoring.files import write_entry
from qmr_build.authoring.starter import starter
from qmr_build.cli.common import compiler
from qmr_build.cli.writing import all_or_nothing, destination, pack_option, write_entries
from qmr_build.diagnostics.wording import printable
from qmr_build.load.fields.normalise import spelling
from qmr_build.load.files.names import name_as_text


@click.command("new")
@click.argument("kind")
@click.argument("name", nargs=-1, required=True)
@pack_option
def command(kind: str, name: tuple[str, ...], pack: str | None) -> None:
    """Write a short, commented entry to start from, as in: qmr new god Mirelda"""
    writer, title = compiler(), " ".join(name_as_text(" ".join(name)).split())
    with all_or_nothing() as new:
        library, target = destination(writer, pack, spelling(kind))
        system = library.systems[target.system]
        if not (chosen := system.kind_words.get(spelling(kind))):
            kinds = ", ".join(it.name for it in system.kinds)
            raise click.UsageError(printable(f"{kind} is not a kind; they are {kinds}"))
        write_entry(new, library, target, chosen, title, starter(chosen, title))
        write_entries(writer.project, new)
