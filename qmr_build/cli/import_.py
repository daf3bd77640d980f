"""`qmr import`"""

from typing import BinaryIO

import click

from qmr_build.cli.common import refusals_reported
from qmr_build.cli.writing import carry_out, pack_option
from qmr_build.load.limits import MAX_BYTES


@click.command("import")
@click.argument("file", type=click.File("rb"))
@pack_option
@refusals_reported()
def command(file: BinaryIO, pack: str | None) -> None:
    """Turn FILE (or -), of pasted stat blocks or a spreadsheet's CSV or TSV, into entry files.

    A block that can be read in two ways is not written, and the reason is given. Other text
    that cannot be placed is reported, and kept as a comment in the nearest entry.
    """
    content = file.read(MAX_BYTES + 1)
    carry_out(lambda core: core.plan_import(content, getattr(file, "name", "-"), pack))
