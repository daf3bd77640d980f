"""The `qmr` command. Each subcommand is a module, imported only when it is run."""

import gc
import importlib
import io
import keyword
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import click

COMMANDS = (
    "check",
    "build",
    "serve",
    "show",
    "export",
    "explain",
    "init",
    "new",
    "import",
    "reveal",
    "add",
    "update",
    "odds",
    "roll",
    "forecast",
    "schema",
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = f"{cmd_name}_" if keyword.iskeyword(cmd_name) else cmd_name
        command: click.Command = importlib.import_module(f"qmr_build.cli.{module}").command
        return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="qmr-build", prog_name="qmr")
def qmr() -> None:
    """Check and publish content for Questers of the Middle Realms.

    Commands work on the nearest folder, going up, that has content/, or else on the packs that
    come with qmr. They exit with 1 for errors in the content, and 2 for a wrong call.
    """


class _OutputError(click.ClickException):
    """No OSError, so that no command takes it for trouble with a file of its own."""

    exit_code = 2

    def __init__(self, reason: str | None) -> None:
        super().__init__(f"standard output cannot be written: {reason}")


class _Output(io.TextIOWrapper):
    """Standard output, which ends the command in one line if a disk is full or a pipe closed."""

    def write(self, text: str, /) -> int:
        with self._reporting():
            return super().write(text)

    def flush(self) -> None:
        with self._reporting():
            super().flush()

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except OSError as problem:
            # Python flushes again as it exits, and would complain of what is still buffered.
            os.dup2(os.open(os.devnull, os.O_WRONLY), self.fileno())
            raise _OutputError(problem.strerror) from None


def main() -> None:
    if sys.stdout is None:
        closed = _OutputError("it is closed")
        closed.show()
        sys.exit(closed.exit_code)
    # Whatever the locale, the output is UTF-8, as the files are.
    buffer = os.fdopen(sys.stdout.fileno(), "wb", closefd=False)
    sys.stdout = _Output(buffer, encoding="utf-8", errors="backslashreplace", line_buffering=True)
    if isinstance(sys.stderr, io.TextIOWrapper):
        sys.stderr.reconfigure(encoding="utf-8", errors="backslashreplace")
    # Nearly all that a command makes lives until it ends, so looking for garbage is a fifth of its
    # time wasted. `serve` collects for itself.
    gc.disable()
    try:
        qmr(prog_name="qmr")
    finally:
        gc.freeze()
