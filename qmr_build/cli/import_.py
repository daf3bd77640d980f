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

    In a stat block, a rank may come before or after the name, as a word, a number or both.
    Markdown, forum tags, wrapped lines and page numbers may stay. Other PDQ games' Fortes, Powers
    and ranked Motivations become Strengths, and a Foible becomes a Weakness.

    "Secret: yes" or #secret makes a block secret. Text after a label such as "GM notes:" goes to
    gm_notes, as do %%comments%% and > [!secret] callouts. A block that follows such notes with no
    blank line is secret.

    A sheet of creatures needs a Name column. Their Qualities may be lists under Strengths,
    Weaknesses and Props. Or give each Quality a column, with ranks in its cells. Or give each a
    row, under Quality and Rank. Summary, Description, Tags and Fortune fill those fields.

    A table has its rolls in the first column and its results in the next. It takes the file's
    name. Its dice come from the header, or else from the rolls.

    In either sort of sheet, a column headed GM notes or Secret goes to gm_notes. A yes there makes
    a creature secret, or moves a row's result to the notes.
    """
    content = file.read(MAX_BYTES + 1)
    carry_out(lambda core: core.plan_import(content, getattr(file, "name", "-"), pack))
