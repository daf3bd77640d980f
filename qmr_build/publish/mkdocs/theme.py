"""Fitting Material to the site: our template over its own, and only the files that are used."""

import os
from pathlib import Path

import jinja2
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.utils.templates import TemplateContext

from qmr_build.edition.frame import SHELL_PATH
from qmr_build.publish.output.marker import MARKER
from qmr_build.shipped import SHIPPED

OUR_FILES = ("404.html", "index.html", "manifest.webmanifest", "sitemap.xml", "sw.js", MARKER)
SHELL_SOURCE = f"{SHELL_PATH}index.md"
# Material's own scripts serve its search and its calls to GitHub, and this site has neither.
_UNUSED = ("assets/javascripts/", "assets/images/favicon.png", "assets/stylesheets/palette.")


class _WithoutIcons(jinja2.FileSystemLoader):
    def list_templates(self) -> list[str]:
        """MkDocs would list Material's 14,000 icons, only to pass over them."""
        return sorted({name for folder in self.searchpath for name in names_in(folder)})


def fit_theme(config: MkDocsConfig) -> list[str]:
    """Gives the GM's `static_templates`, which are copied as they are and not rendered."""
    config.use_directory_urls = True
    # MkDocs makes no page but the shell, so nothing that it would check of pages applies.
    config.nav = config.edit_uri = config.edit_uri_template = None
    theme = config.theme
    theme.dirs.insert(bool(theme.custom_dir), str(SHIPPED / "site" / "theme"))
    theme["font"] = False
    environment = theme.get_env
    theme.get_env = lambda: environment().overlay(loader=_WithoutIcons(theme.dirs))  # type: ignore[method-assign]
    raw = sorted(map(str, theme.static_templates))
    theme.static_templates.clear()
    return raw


def theme_files(config: MkDocsConfig, raw: list[str]) -> Files:
    custom = config.theme.custom_dir
    files = Files([])
    files.add_files_from_theme(jinja2.Environment(loader=_WithoutIcons(config.theme.dirs)), config)
    for name in names_in(custom) if custom else ():
        if name in raw and name not in files.src_uris:
            files.append(File(name, custom, config.site_dir, use_directory_urls=True))
    return Files(
        file
        for file in files
        if file.src_uri not in OUR_FILES
        and not file.src_uri.endswith(".map")
        and (file.src_dir == custom or not file.src_uri.startswith(_UNUSED))
    )


def names_in(folder: str) -> list[str]:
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
    """Material prints titles unescaped, as in its tabs, so the shell is told of none."""
    context["nav"] = Navigation([], [])
    context["pages"] = []
    return context
