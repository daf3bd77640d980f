"""Joins the files of styles into the stylesheets that are published, with their icons in them."""

import re
from collections.abc import Mapping

from qmr_build.shipped import SHIPPED

STYLESHEETS = ("site.css", "home.css", "workshop.css", "booklet.css")
"""Each lists files in styles/ that are published as one. Only its own pages fetch a later one."""

_STYLES = SHIPPED / "site" / "assets" / "styles"
_ICON = re.compile(r'path\("material:([a-z0-9-]+)"\)')


def stylesheet(icons: Mapping[str, str], name: str = STYLESHEETS[0]) -> str:
    """Gives the styles without comments or spare white space.

    Each `path("material:NAME")` gets the outline of that name in `icons`.
    """
    text = re.sub(r"/\*.*?\*/", "", _joined(name), flags=re.DOTALL)
    text = re.sub(r" ?([{};,>]) ?|(:) ", r"\1\2", " ".join(text.split()))
    return _ICON.sub(lambda found: f'path("{icons.get(found[1], "")}")', text)


def icons_in_use() -> list[str]:
    return sorted({icon for name in STYLESHEETS for icon in _ICON.findall(_joined(name))})


def _joined(sheet: str) -> str:
    names = re.findall(r'@import "(.+)";', (_STYLES / sheet).read_text("utf-8"))
    return "".join((_STYLES / name).read_text("utf-8") for name in names)
