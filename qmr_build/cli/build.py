"""`qmr build`"""

from pathlib import Path

import click

from qmr_build.cli.common import core_here, echo_notices, gm_option, refusals_reported
from qmr_build.compiler.lookup import sound_library, stopped
from qmr_build.compiler.redaction import report
from qmr_build.core import Core
from qmr_build.diagnostics.wording import count, printable
from qmr_build.publish.checks.preflight import SiteError
from qmr_build.publish.output.folder import (
    OutputError,
    check_private,
    clear_leftovers,
    write_bundle,
)
from qmr_build.publish.output.public import PublicFolders
from qmr_build.publish.output.walk import real


@click.command("build")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder to write.  [default: build/site]",
)
@gm_option
@click.option("--site-url", metavar="URL", help="Where the site will be published.")
@click.option(
    "--bundle",
    metavar="FILE",
    type=click.Path(dir_okay=False, path_type=Path),
    help="With --gm: write your edition as one file, for the public site on your phone to import.",
)
@refusals_reported()
def command(out: Path | None, gm: bool, site_url: str | None, bundle: Path | None) -> None:
    """Check the project, then write its site.

    Nothing is written if there is an error, and only files from earlier builds are ever replaced.
    """
    from qmr_build.publish.build import run_mkdocs
    from qmr_build.publish.carried_compiler.files import NO_RUNTIME, runtime_files
    from qmr_build.publish.mkdocs.project_folders import public_folders
    from qmr_build.publish.output.kept_pictures import keep_bundled
    from qmr_build.publish.plugin import Job

    core = core_here()
    project = core.project
    usual = project.root / "build" / "site"
    site = real(out or usual)
    if site.is_relative_to(project.content):
        raise click.UsageError("the site cannot go inside content/")
    if bundle and not gm:
        raise click.UsageError("--bundle holds the secrets, so it needs --gm")
    wants_site = out or not bundle
    try:
        clear_leftovers(project.root, usual.parent)
        compiled = core.compile()
        library = sound_library(compiled, gm=gm)
        click.echo(report(compiled, compiled.diagnostics, gm=gm), err=True, nl=False)
        echo_notices(compiled.notices)
        public = public_folders(project, usual, site) if gm else None
        if public and wants_site:
            check_private(out or usual, public)
        if public and bundle:
            _write_bundle(core, bundle, public)
            keep_bundled(project.root, library)
        if wants_site:
            run_mkdocs(Job(core, gm, keep_out_of=public), site, site_url)
            built = count(len(library.entries), "entry", "entries")
            click.echo(f"Built {built}{', with secrets,' if gm else ''} in {project.name_of(site)}")
            if not runtime_files():
                click.echo(NO_RUNTIME, err=True)
    except SiteError as problem:
        raise stopped(compiled, problem.faults, gm=gm) from None
    except (OSError, OutputError) as problem:
        raise click.UsageError(printable(str(problem))) from None


def _write_bundle(core: Core, path: Path, public: PublicFolders) -> None:
    from qmr_build.edition.frame import compact
    from qmr_build.publish.bundle import bundle_of

    write_bundle(path, compact(bundle_of(core)), public)
    click.echo(f"Wrote the secrets to {real(path)}. On your phone, import it under Saved data.")
    click.echo("Anyone who has the file can read them: keep it out of the repository.")
