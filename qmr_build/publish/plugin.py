"""The MkDocs plugin. `qmr build` and `mkdocs build` both make the site through it."""

from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import click
import jinja2
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, PluginError
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page as MkDocsPage
from mkdocs.utils.templates import TemplateContext

from qmr_build.compiler.redaction import report
from qmr_build.core import Core
from qmr_build.diagnostics import has_errors, text
from qmr_build.edition.frame import Frame, as_shell
from qmr_build.model import Library
from qmr_build.publish.checks.preflight import SiteError, site_faults
from qmr_build.publish.mkdocs import theme
from qmr_build.publish.mkdocs.page_files import UNPUBLISHED, folder_faults, select
from qmr_build.publish.mkdocs.settings import new_file_url
from qmr_build.publish.output import folder as output
from qmr_build.publish.output.public import PublicFolders
from qmr_build.publish.output.site_files import write_site
from qmr_build.second_core import on_two_cores

if TYPE_CHECKING:
    from mkdocs.livereload import LiveReloadServer


@dataclass(frozen=True)
class Job:
    """What `qmr` has already worked out when it runs MkDocs."""

    core: Core
    gm: bool = False
    frame_only: bool = False
    """Whether to write only the theme's files and the attachments, straight into `site_dir`."""
    keep_out_of: PublicFolders | None = None
    """The folders that a GM's site must not be written in."""

    @property
    def library(self) -> Library:
        """The library whose notes say which files to publish. It may have errors."""
        return self.core.compiled.library if self.gm else self.core.compiled.public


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
        self._until_shutdown = ExitStack()

    @event_priority(100)
    def on_config(self, config: MkDocsConfig) -> None:
        self._config = config
        self._job = self.job or self._compile(config)
        self.frame = Frame(
            config.site_name,
            config.site_url or None,
            new_file_url(config),
            icons=theme.icons(),
            inputs=[Path(config.docs_dir).resolve()],
        )
        self._raw = theme.fit_theme(config)
        if self._guarded and not self._job.frame_only:
            self._out = Path(config.site_dir).resolve()
            try:
                if self._out.is_file():
                    raise output.OutputError(f"{self._out} is a file, not a folder")
                staging = output.staging_for(self._out, self._job.keep_out_of)
                self._staging = self._until_shutdown.enter_context(staging)
            except (OSError, output.OutputError) as problem:
                raise PluginError(str(problem)) from None
            config.site_dir = str(self._staging)

    @event_priority(-100)
    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        # Material's offline plugin turns this off.
        config.use_directory_urls = True
        # MkDocs walks this folder next. Until now, a hook could move it or write files in it.
        if faults := folder_faults(Path(config.docs_dir), self._job.core.project):
            raise SiteError(faults)

    @event_priority(100)
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        """Chooses the files to publish, before any other plugin can learn of a hidden note."""
        project, own = self._job.core.project, theme.theme_files(config, self._raw)
        selection = select(files, own, config, project, self._job.library)
        if has_errors(selection.faults):
            raise SiteError(selection.faults)
        self.frame.warnings = selection.faults
        # Only the theme may have extra templates: a file from pages/ must never be run as one.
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
            core, gm = self._job.core, self._job.gm
            try:
                pages = write_site(core, self.frame, config.site_dir, gm=gm, offline=self._guarded)
                self._pages = {f"{path}index.html" for path in pages if path}
            except OSError as problem:
                raise PluginError(f"The site could not be written: {problem}") from None
        self._finished = True

    def on_build_error(self, *, error: Exception) -> None:
        """Notes a failure, which with `--strict` can come even after `on_post_build`."""
        self._finished = False

    def on_shutdown(self) -> None:
        if not self._staging:
            return
        try:
            if self._finished:
                output.install(self._staging, self._out, self._job.keep_out_of, self._pages)
        except (OSError, output.OutputError) as problem:
            raise Abort(str(problem)) from None
        finally:
            self._until_shutdown.close()
            self._staging = None
            # `mkdocs gh-deploy` reads it next.
            self._config.site_dir = str(self._out)

    def on_serve(
        self, server: "LiveReloadServer", /, *, config: MkDocsConfig, builder: Any
    ) -> None:
        server.watch(str(self._job.core.project.content))

    def _compile(self, config: MkDocsConfig) -> Job:
        file = Path(config.config_file_path).resolve()
        core = Core(str(file.parent), on_two_cores, str(file) if file.is_file() else "")
        project, compiled = core.project, core.compile()
        given = {"docs_dir": config.docs_dir, "strict": config.strict}
        faults = compiled.diagnostics + site_faults(project, compiled.library, **given)
        # Warnings are the GM's call, so they do not fail `mkdocs build --strict`.
        notices = "".join(f"{it}\n" for it in compiled.notices)
        click.echo(report(compiled, faults, gm=False) + notices, err=True, nl=False)
        if has_errors(faults):
            raise PluginError(f"The project has {text.tally(faults)}.")
        return Job(core)
