"""What a project's pages show, without building its site."""

import re

from qmr_build.compiler import Compiler
from qmr_build.load.files.project import Project
from qmr_build.model import Library, Prose
from qmr_build.render.markdown_html import Passage
from qmr_build.render.site import Site

WORKSHOP_LINKS = '<p class="qmr-workshop-links'
"""What starts the line of links at the foot of a page."""


def site_of(folder, *, gm=False):
    compiled = Compiler(Project(folder.root.resolve())).compile()
    assert compiled.ok, compiled.diagnostics
    return Site(compiled.visible(gm=gm), None, gm=gm)


def shown(folder, path, *, gm=False):
    """With `/` as the way to the top of the site."""
    return site_of(folder, gm=gm).pages[path].body("/")


def text_of(folder, markdown):
    """The HTML of a note that has only this text."""
    folder.write("pages/a.md", markdown.encode())
    return shown(folder, "a/").partition("</header>")[2].partition(WORKSHOP_LINKS)[0].strip()


def html_of(markdown):
    """A note's HTML, with no project around it, no line ends and no footnotes' checksums."""
    html = Passage(Prose(markdown, "", in_note=True), Library({}, (), ()), "").html()
    return re.sub(r"\n|-[0-9a-f]{5,8}-", "", str(html))


def links(html):
    found = re.findall(r'<a href="([^"]*)"(?: data-icon="[^"]*")?>([^<]*)</a>', html)
    return {label: href for href, label in found}
