"""What the commands that write files share."""

import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import click

from qmr_build.authoring.files import choose_pack
from qmr_build.authoring.new_files import AuthoringError, NewFiles
from qmr_build.compiler import Compiled, Compiler
from qmr_build.compiler.redaction import report
from qmr_build.diagnostics.wording import printable
from qmr_build.load.files.project import Project
from qmr_build.model import Library, Pack
from qmr_build.publish.output.scratch import turn

pack_option = click.option(
    "--pack", metavar="ID", help="The pack to write in, if there are several."
)


# Windows has neither of the last two.
_STOPS = [
    getattr(signal, it) for it in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT") if hasattr(signal, it)
]


@contextmanager
def all_or_nothing() -> Iterator[NewFiles]:
    """Changes that stay only if they are kept, made while no other command is changing files.

    Any signal to stop undoes them, and a second one cannot cut the undoing short.
    """

    def interrupt(*_: object) -> None:
        for number in handlers:
            signal.signal(number, signal.SIG_IGN)
        raise KeyboardInterrupt

    heeded = (it for it in _STOPS if signal.getsignal(it) is not signal.SIG_IGN)
    handlers = {number: signal.getsignal(number) for number in heeded}
    try:
        for number in handlers:
            signal.signal(number, interrupt)
        with turn(), NewFiles() as new:
            yield new
    except AuthoringError as problem:
        raise click.UsageError(printable(str(problem))) from None
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)


def as_it_would_be(project: Project, new: NewFiles, files: Sequence[Path] = ()) -> Compiled:
    """The project, checked as if the changes had been written."""
    return Compiler(replace(project, pending=new.pending)).compile(files)


def destination(compiler: Compiler, wanted: str | None, kind: str) -> tuple[Library, Pack]:
    if not compiler.project.found:
        raise click.UsageError("there is no project here to write in; start one with qmr init DIR")
    compiled = compiler.compile()
    return compiled.library, choose_pack(compiled, wanted, Path.cwd().resolve(), kind)


def write_entries(project: Project, new: NewFiles) -> None:
    """Check the new files, then write them and name them. Exit if they have errors to mend."""
    paths = list(new.pending)
    compiled = as_it_would_be(project, new, paths)
    new.write()
    click.echo("\n".join(printable(project.name_of(path)) for path in paths))
    new.keep()
    click.echo(report(compiled, compiled.diagnostics, gm=False), err=True, nl=False)
    if not compiled.ok:
        sys.exit(1)
