"""The MkDocs plugin. `qmr build` and `mkdocs build` both make the site through it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal
from urllib.parse import quote, unquote

import click
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page as MkDocsPage

from qmr_build.compiler import Compiler
from qmr_build.diagnostics import text
from qmr_build.load.content import Progress, silently
from qmr_build.load.project import Project
from qmr_build.model import Library
from qmr_build.publish import output
from qmr_build.publish.edition import Edition
from qmr_build.publish.frame import SHELL_PATH, Frame, as_shell
from qmr_build.render.page import Page
from qmr_build.render.site import Site
from qmr_build.shipped import SHIPPED

_SHELL_SOURCE = f"{SHELL_PATH}index.md"
# Material's own scripts serve its search and its calls to GitHub, and this site has neither.
_UNUSED = ("assets/javascripts/", "assets/images/favicon.png", "assets/stylesheets/palette.")
_OURS = ("404.html", "index.html", "manifest.webmanifest", "sitemap.xml", "sw.js")


@dataclass(frozen=True)
class Job:
    """What `qmr` has already worked out when it runs MkDocs."""

    library: Library | None
    """None to have the frame alone, in `site_dir` itself."""
    gm: bool = False
    progress: Progress = silently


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
            Path(config.docs_dir).resolve(),
            _new_file_url(config),
        )
        config.use_directory_urls = True
        config.theme.dirs.insert(bool(config.theme.custom_dir), str(SHIPPED / "site" / "theme"))
        config.theme.static_templates.clear()
        config.theme["font"] = False
        if self._guarded and self._job.library:
            self._out = Path(config.site_dir).resolve()
            try:
                self._staging = output.staging_for(self._out)
            except (OSError, output.OutputError) as problem:
                raise PluginError(str(problem)) from None
            config.site_dir = str(self._staging)

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        docs = self.frame.docs
        for file in list(files):
            source = Path(file.abs_src_path or "")
            if file.src_dir != config.docs_dir:
                if file.src_uri.startswith(_UNUSED + _OURS) or file.src_uri.endswith(".map"):
                    files.remove(file)
            elif file.src_uri in _OURS:
                raise PluginError(f"{source} has the name of a file that the site makes itself")
            elif not source.resolve().is_relative_to(docs):
                raise PluginError(f"{source} is a link to something outside {docs}")
        shell = File.generated(
            config, _SHELL_SOURCE, content="", inclusion=InclusionLevel.NOT_IN_NAV
        )
        files.append(shell)
        self.frame.static = {
            file.dest_uri: Path(file.abs_dest_path)
            for file in sorted(files, key=lambda file: file.dest_uri)
            if not file.is_documentation_page() and file.inclusion is not InclusionLevel.EXCLUDED
        }
        return files

    @event_priority(-100)
    def on_post_page(self, output: str, /, *, page: MkDocsPage, config: MkDocsConfig) -> str:
        """Keep what the theme made of the shell, and the body of any other page. Write neither."""
        if page.file.src_uri == _SHELL_SOURCE:
            self.frame.shell = as_shell(output)
        else:
            path, body = page.url.removeprefix("./"), page.content or ""
            self.frame.pages.append(Page(unquote(path), page.title or "", lambda root: body, path))
        return ""

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        if library := self._job.library:
            edition = Edition(
                Site(library, self.frame.new_file_url, gm=self._job.gm),
                self.frame,
                offline=self._guarded,
            )
            try:
                _write(edition, config.site_dir, self._job.progress)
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
                output.promote(self._staging, self._out)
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
        compiled = Compiler(_project(config)).compile()
        # Warnings are the GM's call, so they do not fail `mkdocs build --strict`.
        click.echo(text.report(compiled.diagnostics), err=True, nl=False)
        if not compiled.ok:
            raise PluginError(f"The content has {text.tally(compiled.diagnostics)}.")
        return Job(compiled.visible(gm=False))


def _project(config: MkDocsConfig) -> Project:
    return Project.around(Path(config.config_file_path).parent)


def _new_file_url(config: MkDocsConfig) -> str | None:
    repository = (config.repo_url or "").rstrip("/").removesuffix(".git")
    if not repository.startswith("https://"):
        return None
    return f"{repository}/new/{quote(str(config.extra.get('branch', 'main')))}"


def _write(edition: Edition, folder: str, progress: Progress) -> None:
    for name, pieces in edition.files(progress):
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as file:
            file.writelines(pieces)
