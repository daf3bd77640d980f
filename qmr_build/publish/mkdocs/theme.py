"""Fitting Material to the site: our template over its own, and only the files that are used."""

import os
import re
from importlib import resources
from pathlib import Path

import jinja2
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.theme import Theme
from mkdocs.utils.templates import TemplateContext

from qmr_build.edition.frame import SHELL_PATH
from qmr_build.edition.stylesheet import icons_in_use
from qmr_build.publish.output.marker import MARKER
from qmr_build.shipped import SHIPPED

OUR_FILES = ("404.html", "index.html", "manifest.webmanifest", "sitemap.xml", "sw.js", MARKER)
SHELL_SOURCE = f"{SHELL_PATH}index.md"
# Material's own scripts serve its search and its calls to GitHub, and this site has neither.
_UNUSED = ("assets/javascripts/", "assets/images/favicon.png", "assets/stylesheets/palette.")


class _WithoutIcons(jinja2.FileSystemLoader):
    def list_templates(self) -> list[str]:
        """Skips hidden folders. MkDocs would list Material's 14,000 icons only to discard them."""
        return sorted({name for folder in self.searchpath for name in names_in(folder)})


class _FittedTheme(Theme):
    """A project's theme, with our template over Material's and under the project's own."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(custom_dir=theme.custom_dir)
        self.name, self.dirs, self.static_templates = theme.name, list(theme.dirs), set()
        self.dirs.insert(1 if theme.custom_dir else 0, str(SHIPPED / "site" / "theme"))
        self.update(theme, font=False)

    def get_env(self) -> jinja2.Environment:
        return super().get_env().overlay(loader=_WithoutIcons(self.dirs))


def fit_theme(config: MkDocsConfig) -> list[str]:
    """Fits `config` to the site, and gives its `static_templates`, to be copied as they are."""
    config.use_directory_urls = True
    # MkDocs makes no page but the shell, so nothing that it would check of pages applies.
    config.nav = config.edit_uri = config.edit_uri_template = None
    raw = sorted(map(str, config.theme.static_templates))
    config.theme = _FittedTheme(config.theme)
    return raw


def icons() -> dict[str, str]:
    """Reads the outlines of those of Material's icons that the styles use. Each is one path."""
    folder = resources.files("material") / "templates" / ".icons" / "material"
    drawings = {name: (folder / f"{name}.svg").read_text("utf-8") for name in icons_in_use()}
    return {name: "".join(re.findall(r' d="([^"]*)"', it)) for name, it in drawings.items()}


def theme_files(config: MkDocsConfig, raw: list[str]) -> Files:
    """Lists the files of a fitted theme that are published."""
    custom = config.theme.custom_dir
    files = Files([])
    files.add_files_from_theme(config.theme.get_env(), config)
    for name in names_in(custom):
        if name in raw and name not in files.src_uris:
            files.append(File(name, custom, config.site_dir, use_directory_urls=True))
    return Files(
        file
        for file in files
        if file.src_uri not in OUR_FILES
        and not file.src_uri.endswith(".map")
        and (file.src_dir == custom or not file.src_uri.startswith(_UNUSED))
    )


def names_in(folder: str | None) -> list[str]:
    """Lists a folder's files by their paths from it, except those in hidden folders."""
    if not folder:
        return []
    found = []
    for top, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        found += [Path(top, name).relative_to(folder).as_posix() for name in files]
    return sorted(found)


def shell_file(config: MkDocsConfig) -> File:
    file = File(SHELL_SOURCE, None, config.site_dir, True, inclusion=InclusionLevel.NOT_IN_NAV)
    file.content_string = ""
    return file


def without_pages(context: TemplateContext) -> TemplateContext:
    """Hides all pages from the theme, because Material prints their titles unescaped."""
    context["nav"] = Navigation([], [])
    context["pages"] = []
    return context
