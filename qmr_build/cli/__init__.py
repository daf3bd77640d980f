"""The `qmr` command. Each subcommand is a module, imported only when it is run."""

import gc
import importlib
import io
import keyword
import sys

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


def main() -> None:
    # Whatever the locale, the output is UTF-8, as the files are.
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # Nearly all that a command makes lives until it ends, so looking for garbage is a fifth of its
    # time wasted. `serve` collects for itself.
    gc.disable()
    try:
        qmr(prog_name="qmr")
    finally:
        gc.freeze()
