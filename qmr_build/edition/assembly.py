"""A site's pages set into the theme's frame, and the assets that they use."""

import hashlib
import re
from collections.abc import Mapping
from functools import cached_property
from html import escape
from pathlib import Path
from urllib.parse import quote, urlsplit

from qmr_build.compiler import Compiled
from qmr_build.edition.frame import Frame, compact, fill, slot, without_slots
from qmr_build.edition.source import public_source
from qmr_build.render.page import Page
from qmr_build.render.site import Site
from qmr_build.render.templates import render_alone
from qmr_build.shipped import SHIPPED

STYLESHEET = "site.css"
"""It lists the files in styles/, which are published as one: one request rather than several."""

LIVE = "live"
"""The folder of every asset of a site that is being served as it is edited."""

# Stands for the way to the top while the notes' titles in the menu are kept from being slots.
_ROOT = "\0root"


def name_for(*contents: bytes) -> str:
    """The folder under assets/ for what has this content."""
    digest = hashlib.sha256()
    for content in contents:
        digest.update(content)
    return digest.hexdigest()[:12]


def _joined_styles(index: Path) -> str:
    """Joins the files that `index` imports, in its order, without comments or spare white space."""
    names = re.findall(r'@import "(.+)";', index.read_text("utf-8"))
    text = "".join((index.parent / name).read_text("utf-8") for name in names)
    text = re.sub(r"/\*.*?\*/", "", text, flags=re.DOTALL)
    return re.sub(r" ?([{};,]) ?", r"\1", " ".join(text.split()))


class Edition:
    """Scripts and styles share a folder that is named for them all, and a page names only that.

    Each data file has a folder of its own, which `assets/index.json` gives. So an edit changes few
    files, and a page that is older than the site around it still finds its data.
    """

    def __init__(
        self, compiled: Compiled, frame: Frame, *, gm: bool, offline: bool, live: bool = False
    ) -> None:
        """An `offline` site has a service worker, which would defeat a server's reloading."""
        self.offline = offline
        self.site = Site(compiled.visible(gm=gm), frame.new_file_url, gm=gm)
        self._compiled = compiled
        self.frame = frame
        self._live = live
        self._shells: dict[str, str] = {}

    @property
    def pages(self) -> dict[str, Page]:
        return self.site.pages

    @cached_property
    def code(self) -> dict[str, bytes]:
        """The scripts, styles and icons."""
        names = (name for name in self._sources if not name.startswith("styles/"))
        return {name: self.asset(name) or b"" for name in (STYLESHEET, *names)}

    @cached_property
    def code_folder(self) -> str:
        if self._live:
            return LIVE
        return name_for(*(name.encode() + content for name, content in self.code.items()))

    def asset(self, name: str) -> bytes | None:
        if name == STYLESHEET:
            return _joined_styles(self._sources[f"styles/{STYLESHEET}"]).encode()
        if name in self.site.data:
            return compact(self.site.data[name]()).encode()
        return self._sources[name].read_bytes() if name in self._sources else None

    def source(self) -> bytes:
        """Gives the public source, which even the GM's edition carries without secrets."""
        return compact(public_source(self._compiled.public)).encode()

    def index(self, data_folders: Mapping[str, str]) -> dict[str, object]:
        """What `platform/site.js` finds the assets by."""
        return {"code": self.code_folder, "data": data_folders}

    def shell(self, section: str) -> str:
        if section not in self._shells:
            self._shells[section] = fill(
                self.frame.shell,
                code=self.code_folder,
                head=render_alone(
                    "head.html",
                    library=self.site.library,
                    root=slot("root"),
                    code=self.code_folder,
                    section=section,
                    offline=self.offline,
                ),
                menu=without_slots(self.site.menu(_ROOT, section)).replace(_ROOT, slot("root")),
                dock=render_alone("dock.html", root=slot("root"), site=self.site),
                banner=render_alone("banner.html", gm=self.site.gm),
            )
        return self._shells[section]

    def slots(self, page: Page, root: str) -> dict[str, str]:
        head = ""
        if self.frame.url and (page.listed or page.moved_to):
            url = self.frame.url + quote(page.moved_to or page.path)
            head = f'<link rel="canonical" href="{escape(url)}">'
        if page.moved_to:
            head += f'<meta http-equiv="refresh" content="0; url={page.root}{page.moved_to}">'
        return {
            "title": escape(" - ".join(filter(None, [page.title, self.frame.name]))),
            "description": escape(page.description),
            "canonical": head,
            "body": page.body(root),
        }

    def html(self, page: Page, root: str = "", index: str = "") -> str:
        root = root or page.root
        return fill(self.shell(page.section), root=root, index=index, **self.slots(page, root))

    def not_found(self) -> str:
        """It is shown at any depth, so its links start from the host."""
        root = escape(urlsplit(self.frame.url or "/").path or "/")
        return self.html(self.site.not_found(lost=not self.frame.url, code=self.code_folder), root)

    @cached_property
    def _sources(self) -> dict[str, Path]:
        folder = SHIPPED / "site" / "assets"
        files = (path for path in folder.rglob("*") if path.is_file())
        return dict(sorted((path.relative_to(folder).as_posix(), path) for path in files))
