"""`qmr build`"""

from pathlib import Path

import click

from qmr_build.cli.common import gm_option, progress, sound_library
from qmr_build.diagnostics.wording import count
from qmr_build.load.project import Project


@click.command("build")
@click.option(
    "--out",
    type=click.Path(file_okay=False, resolve_path=True, path_type=Path),
    help="The folder to write.  [default: build/site]",
)
@gm_option
@click.option("--site-url", metavar="URL", help="Where the site will be published.")
def command(out: Path | None, gm: bool, site_url: str | None) -> None:
    """Check the project, then write its site.

    Nothing is written if there is an error, and only files from earlier builds are ever replaced.
    """
    from qmr_build.publish.build import run_mkdocs
    from qmr_build.publish.output import OutputError
    from qmr_build.publish.plugin import Job

    project = Project.around(Path.cwd())
    out = out or project.root / "build" / "site"
    if out.is_relative_to(project.content):
        raise click.UsageError("the site cannot go inside content/")
    library = sound_library(gm=gm, show_warnings=True)
    try:
        run_mkdocs(project, Job(library, gm, progress), out, site_url)
    except OutputError as problem:
        raise click.UsageError(str(problem)) from None
    built = count(len(library.entries), "entry", "entries")
    click.echo(f"Built {built}{', with secrets,' if gm else ''} in {project.name_of(out)}")
