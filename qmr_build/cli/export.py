"""`qmr export`"""

import click

from qmr_build.cli.common import echo_json, format_option, gm_option, sound_library


@click.command("export")
@format_option("json", "markdown")
@gm_option
def command(form: str, gm: bool) -> None:
    """Print every compiled entry."""
    from qmr_build.render import export, outline

    library = sound_library(gm=gm)
    if form == "json":
        echo_json(export.library_json(library))
    else:
        click.echo(outline.library_markdown(library))
