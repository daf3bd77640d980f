"""`qmr schema`"""

import click

from qmr_build.authoring.editor import editor_schema
from qmr_build.cli.common import echo_json
from qmr_build.load.packs import DEFAULT_SYSTEM
from qmr_build.systems import SYSTEMS


@click.command("schema")
@click.option(
    "--system", type=click.Choice(list(SYSTEMS)), default=DEFAULT_SYSTEM, show_default=True
)
def command(system: str) -> None:
    """Print one JSON Schema for every kind, for an editor's completion."""
    echo_json(editor_schema(SYSTEMS[system]))
