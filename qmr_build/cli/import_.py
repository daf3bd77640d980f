"""`qmr import`"""

import sys
from pathlib import Path
from typing import BinaryIO

import click

from qmr_build.authoring.files import write_entry
from qmr_build.authoring.importing import NothingFoundError, OtherGameError, Refusal, import_entries
from qmr_build.authoring.new_files import AuthoringError
from qmr_build.cli.common import compiler
from qmr_build.cli.writing import all_or_nothing, destination, pack_option, write_entries
from qmr_build.diagnostics import FaultError, text
from qmr_build.diagnostics.wording import printable
from qmr_build.load.files.source import decode
from qmr_build.load.limits import MAX_BYTES


@click.command("import")
@click.argument("file", type=click.File("rb"))
@pack_option
def command(file: BinaryIO, pack: str | None) -> None:
    """Turn FILE (or -), of pasted stat blocks or a spreadsheet's CSV or TSV, into entry files.

    A block that can be read in two ways is not written, and the reason is given. Other text
    that cannot be placed is reported, and kept as a comment in the nearest entry.
    """
    writer, name = compiler(), getattr(file, "name", "-")
    if Path(name).suffix.lower() in (".xlsx", ".xls", ".ods", ".numbers"):
        raise click.UsageError("save the spreadsheet as CSV UTF-8, and import that")
    try:
        source = decode(file.read(MAX_BYTES + 1), Path(name), name)
    except FaultError as fault:
        click.echo(text.describe(fault.diagnostic), err=True)
        sys.exit(1)

    def tell(line: int, *parts: str) -> None:
        click.echo(printable(": ".join([f"{name}:{line}", *filter(None, parts)])), err=True)

    with all_or_nothing() as new:
        library, target = destination(writer, pack, "table")
        try:
            found = import_entries(source, library.systems[target.system])
        except NothingFoundError as problem:
            raise click.ClickException(str(problem)) from None
        except OtherGameError as problem:
            raise AuthoringError(f"{problem}, and {target.id} is not") from None
        for draft in found:
            if isinstance(draft, Refusal):
                tell(draft.line, draft.name, "not imported", draft.why)
                continue
            try:
                write_entry(new, library, target, draft.kind, draft.name, draft.text)
            except AuthoringError as problem:
                tell(draft.line, draft.name, "not imported", str(problem))
            else:
                for line, remark in draft.remarks:
                    tell(line, draft.name, remark)
        if new.pending:
            write_entries(writer.project, new)
    sys.exit(len(new.pending) < len(found))
