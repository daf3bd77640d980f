"""The MkDocs plugin. `qmr build` and `mkdocs build` both make the site through it."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal
from urllib.parse import quote

import click
import jinja2
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page as MkDocsPage
from mkdocs.utils.templates import TemplateContext

from qmr_build.compiler import Compiler
from qmr_build.compiler.redaction import report
from qmr_build.diagnostics import has_errors, text
from qmr_build.edition.assembly import Edition
from qmr_build.edition.frame import Frame, as_shell
from qmr_build.load.files.project import Project
from qmr_build.model import Library
from qmr_build.publish.checks.preflight import SiteError, site_faults
from qmr_build.publish.mkdocs import theme
from qmr_build.publish.mkdocs.page_files import UNPUBLISHED, folder_faults, select
from qmr_build.publish.output import folder as output
from qmr_build.publish.output.site_files import write_site
from qmr_build.second_core import on_two_cores
from qmr_build.work import Runner


@dataclass(frozen=True)
class Job:
    """What `qmr` has already worked out when it runs MkDocs."""

    library: Library
    gm: bool = False
    run: Runner = on_two_cores
    frame_only: bool = False
    """The theme's files and the attachments are wanted, in `site_dir` itself, and no page."""


class _NoOptions(Config):  # type: ignore[no-untyped-call]
    pass


class QmrPlugin(BasePlugin[_NoOptions]):  # type: ignore[no-untyped-call]
    job: Job | None = None
    _guarded = False
    _staging: Path | None = None
    _finished = False

    def on_startup(self, *, command: Literal["build", "gh-deploy", "serve"], dirty: bool) -> None:
        self.job = None
        # `mkdocs serve` has a temporary folder of its own.
        self._guarded = command != "serve"
        self._finished = False

    @event_priority(100)
    def on_config(self, config: MkDocsConfig) -> None:
        self._config = config
        self._job = self.job or self._compile(config)
        self.frame = Frame(
            config.site_name,
            config.site_url or None,
            _new_file_url(config),
            inputs=[Path(config.docs_dir).resolve()],
        )
        self._raw = theme.fit_theme(config)
        if self._guarded and not self._job.frame_only:
            self._out = Path(config.site_dir).resolve()
            try:
                self._staging = output.staging_for(self._out)
            except (OSError, output.OutputError) as problem:
                raise PluginError(str(problem)) from None
            config.site_dir = str(self._staging)

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        # Material's offline plugin turns it off.
        config.use_directory_urls = True

    @event_priority(100)
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        """First, so that no other plugin learns of a hidden note."""
        project, own = _project(config), theme.theme_files(config, self._raw)
        # The dry run may have seen other files: a hook can write some, or move docs_dir.
        if faults := folder_faults(Path(config.docs_dir), project):
            raise SiteError(faults)
        selection = select(files, own, config, project, self._job.library)
        if has_errors(selection.faults):
            raise SiteError(selection.faults)
        # One from pages/ would be run as a template, and published as it came out.
        config.extra_templates = [name for name in config.extra_templates if name in own.src_uris]
        selection.files.append(theme.shell_file(config))
        return selection.files

    @event_priority(-100)
    def on_env(
        self, env: jinja2.Environment, /, *, config: MkDocsConfig, files: Files
    ) -> jinja2.Environment:
        self.frame.static = {
            file.dest_uri: Path(file.abs_dest_path)
            for file in sorted(files, key=lambda file: file.dest_uri)
            if not file.is_documentation_page() and file.inclusion not in UNPUBLISHED
        }
        return env

    @event_priority(-100)
    def on_page_context(
        self,
        context: TemplateContext,
        /,
        *,
        page: MkDocsPage,
        config: MkDocsConfig,
        nav: Navigation,
    ) -> TemplateContext:
        return theme.without_pages(context)

    @event_priority(-100)
    def on_post_page(self, output: str, /, *, page: MkDocsPage, config: MkDocsConfig) -> str:
        """Keep what the theme made of the shell, and write nothing."""
        if page.file.src_uri == theme.SHELL_SOURCE:
            self.frame.shell = as_shell(output)
        return ""

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        if not self._job.frame_only:
            edition = Edition(self._job.library, self.frame, gm=self._job.gm, offline=self._guarded)
            try:
                write_site(edition, config.site_dir, self._job.run, _project(config).root)
                self._pages = {f"{path}index.html" for path in edition.pages if path}
            except OSError as problem:
                raise PluginError(f"The site could not be written: {problem}") from None
        self._finished = True

    def on_build_error(self, *, error: Exception) -> None:
        """`--strict` fails after `on_post_build`, so only now is it known that a build is whole."""
        self._finished = False

    def on_shutdown(self) -> None:
        if not self._staging:
            return
        try:
            if self._finished:
                output.promote(self._staging, self._out, self._pages)
        except (OSError, output.OutputError) as problem:
            raise Abort(str(problem)) from None
        finally:
            output.discard(self._staging)
            self._staging = None
            # `mkdocs gh-deploy` reads it next.
            self._config.site_dir = str(self._out)

    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Any) -> None:
        server.watch(str(_project(config).content))

    def _compile(self, config: MkDocsConfig) -> Job:
        project = _project(config)
        compiled = Compiler(project, on_two_cores).compile()
        given = {"docs_dir": config.docs_dir, "strict": config.strict}
        faults = compiled.diagnostics + site_faults(project, compiled.library, **given)
        # Warnings are the GM's call, so they do not fail `mkdocs build --strict`.
        notices = "".join(f"{it}\n" for it in compiled.notices)
        click.echo(report(compiled, faults, gm=False) + notices, err=True, nl=False)
        if has_errors(faults):
            raise PluginError(f"The project has {text.tally(faults)}.")
        return Job(compiled.visible(gm=False))


def _project(config: MkDocsConfig) -> Project:
    file = Path(config.config_file_path).resolve()
    return replace(Project.around(file.parent), given_settings=file if file.is_file() else None)


def _new_file_url(config: MkDocsConfig) -> str | None:
    repository = (config.repo_url or "").rstrip("/").removesuffix(".git")
    if not repository.startswith("https://"):
        return None
    return f"{repository}/new/{quote(str(config.extra.get('branch', 'main')))}"
