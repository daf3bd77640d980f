"""What the commands that write entries share."""

import sys
from collections.abc import Sequence
from pathlib import Path

import click

from qmr_build.authoring.files import AuthoringError, choose_pack
from qmr_build.compiler import Compiler
from qmr_build.diagnostics import text
from qmr_build.diagnostics.wording import printable
from qmr_build.model import Library, Pack

pack_option = click.option(
    "--pack", metavar="ID", help="The pack to write in, if there are several."
)


def destination(compiler: Compiler, wanted: str | None, kind: str) -> tuple[Library, Pack]:
    if not compiler.project.found:
        raise click.UsageError("there is no project here to write in; start one with qmr init DIR")
    compiled = compiler.compile()
    try:
        return compiled.library, choose_pack(compiled, wanted, Path.cwd().resolve(), kind)
    except AuthoringError as problem:
        raise click.UsageError(printable(str(problem))) from None


def announce(compiler: Compiler, paths: Sequence[Path]) -> None:
    """Name the new files, and check them. Exit if they have errors."""
    for path in paths:
        click.echo(printable(compiler.project.name_of(path)))
    compiled = compiler.compile(paths)
    click.echo(text.report(compiled.diagnostics), err=True, nl=False)
    if not compiled.ok:
        sys.exit(1)
