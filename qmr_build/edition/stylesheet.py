"""Joins the files of styles into the one stylesheet that is published, with its icons in it."""

import re
from importlib.resources import files
from pathlib import Path

from qmr_build.shipped import SHIPPED

STYLESHEET = "site.css"
"""It lists the files in styles/, which are published as one: one request rather than several."""

ICON_FOLDER = "templates/.icons/material"
"""Where Material's package has its icons."""

_STYLES = SHIPPED / "site" / "assets" / "styles"
_ICON = re.compile(r'url\("material:([a-z0-9-]+)"\)')


def stylesheet() -> str:
    """Gives the styles without comments or spare white space.

    Each `url("material:NAME")` becomes that icon of Material's, so that no icon is waited for.
    """
    text = re.sub(r"/\*.*?\*/", "", _joined(), flags=re.DOTALL)
    text = re.sub(r" ?([{};,]) ?", r"\1", " ".join(text.split()))
    return _ICON.sub(lambda found: _as_url(icon_folder() / f"{found[1]}.svg"), text)


def icons_in_use() -> set[str]:
    return set(_ICON.findall(_joined()))


def icon_folder() -> Path:
    return Path(str(files("material") / ICON_FOLDER))


def _joined() -> str:
    names = re.findall(r'@import "(.+)";', (_STYLES / STYLESHEET).read_text("utf-8"))
    return "".join((_STYLES / name).read_text("utf-8") for name in names)


def _as_url(icon: Path) -> str:
    return f"url('data:image/svg+xml,{icon.read_text('utf-8').strip()}')"
