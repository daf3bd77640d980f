"""`qmr check`"""

import sys
from pathlib import Path

import click

from qmr_build.cli.common import compiler, echo_json, format_option
from qmr_build.diagnostics import as_json, text
from qmr_build.diagnostics.wording import count


@click.command("check")
@click.argument(
    "files",
    nargs=-1,
    type=click.Path(exists=True, dir_okay=False, resolve_path=True, path_type=Path),
)
@format_option("text", "json")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
def command(files: tuple[Path, ...], form: str, strict: bool) -> None:
    """Check the project, or only FILES.

    A file from outside any pack is judged by the book's rules, and may refer to anything in the
    project.
    """
    compiled = compiler().compile(list(dict.fromkeys(files)))
    found = compiled.diagnostics
    ok = compiled.ok and not (strict and found)
    if form == "json":
        echo_json({"ok": ok, "diagnostics": [as_json.describe(fault) for fault in found]})
    else:
        checked = count(len(compiled.checked), "entry", "entries")
        click.echo(f"{text.report(found)}Checked {checked}: {text.tally(found)}")
    sys.exit(0 if ok else 1)
