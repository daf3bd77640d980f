"""A site's pages set into the theme's frame: every file that is published."""

import hashlib
from collections.abc import Iterable, Iterator
from functools import cached_property
from html import escape
from pathlib import Path
from urllib.parse import quote, urlsplit

from qmr_build.load.content import Progress
from qmr_build.publish import offline
from qmr_build.publish.frame import Frame, compact, fill, slot, without_slots
from qmr_build.publish.stylesheet import flatten
from qmr_build.render.page import Page
from qmr_build.render.site import Site
from qmr_build.render.templates import render_alone
from qmr_build.shipped import SHIPPED

STYLESHEET = "site.css"
"""The files in styles/, in the order of their names: one request rather than several."""

LIVE = "live"
"""The version of a site that is being served as it is edited."""

# Stands for the way to the top while the notes' titles in the menu are kept from being slots.
_ROOT = "\0root"


class Edition:
    """Scripts, styles and data lie under `assets/VERSION/`, so no page meets another version's."""

    def __init__(self, site: Site, frame: Frame, *, offline: bool) -> None:
        """An `offline` site has a service worker, which would defeat a server's reloading."""
        self.offline = offline
        self.site = site
        self.frame = frame
        self._shells: dict[tuple[str, str], str] = {}

    @property
    def pages(self) -> dict[str, Page]:
        return self.site.pages

    @cached_property
    def sources(self) -> dict[str, Path]:
        folder = SHIPPED / "site" / "assets"
        files = sorted(path for path in folder.rglob("*") if path.is_file())
        return {path.relative_to(folder).as_posix(): path for path in files}

    def asset(self, name: str) -> bytes | None:
        if name == STYLESHEET:
            parts = (path for name, path in self.sources.items() if name.startswith("styles/"))
            return "".join(flatten(path.read_text("utf-8")) for path in parts).encode()
        if name in self.site.data:
            return compact(self.site.data[name]()).encode()
        return self.sources[name].read_bytes() if name in self.sources else None

    def shell(self, section: str, version: str) -> str:
        if (section, version) not in self._shells:
            self._shells[section, version] = fill(
                self.frame.shell,
                version=version,
                head=render_alone(
                    "head.html",
                    library=self.site.library,
                    root=slot("root"),
                    version=version,
                    section=section,
                    offline=self.offline,
                ),
                menu=without_slots(self.site.menu(_ROOT, section)).replace(_ROOT, slot("root")),
                dock=render_alone("dock.html", root=slot("root"), site=self.site),
                banner=render_alone("banner.html", gm=self.site.gm),
            )
        return self._shells[section, version]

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

    def html(self, page: Page, version: str, root: str = "") -> str:
        root = root or page.root
        return fill(self.shell(page.section, version), root=root, **self.slots(page, root))

    def not_found(self, version: str) -> str:
        """It is shown at any depth, so its links start from the host."""
        root = escape(urlsplit(self.frame.url or "/").path or "/")
        return self.html(
            self.site.not_found(lost=not self.frame.url, version=version), version, root=root
        )

    def files(self, progress: Progress) -> Iterator[tuple[str, Iterable[bytes]]]:
        """Each in pieces. The frame's static files are left out, as MkDocs has copied them."""
        pages = list(self.pages.values())
        slots = {page: self.slots(page, page.root) for page in progress(pages, "Rendering")}
        names = [name for name in self.sources if not name.startswith("styles/")]
        assets = {name: self.asset(name) or b"" for name in (STYLESHEET, *names, *self.site.data)}
        version = self._version(slots, assets)
        for page in progress(pages, "Writing"):
            html = fill(self.shell(page.section, version), root=page.root, **slots[page])
            yield f"{page.path}index.html", [html.encode()]
        for name, content in assets.items():
            yield f"assets/{version}/{name}", [content]
        for picture in progress(list(self.site.pictures.values()), "Scaling pictures"):
            yield picture.path, [picture.content]
        yield "404.html", [self.not_found(version).encode()]
        if self.offline:
            yield from offline.files(
                version,
                self.frame,
                {page.section: self.shell(page.section, version) for page in pages},
                slots.items(),
                [*(f"assets/{version}/{name}" for name in assets), *self.site.pictures],
                self.html(
                    self.site.not_found(lost=False, version=version), version, root=slot("root")
                ),
            )
        urls = (
            [self.frame.url + quote(page.path) for page in pages if page.listed]
            if self.frame.url
            else []
        )
        yield "sitemap.xml", [render_alone("sitemap.xml", urls=urls).encode()]

    def _version(self, slots: dict[Page, dict[str, str]], assets: dict[str, bytes]) -> str:
        digest = hashlib.sha256(self.not_found("").encode() + offline.WORKER.read_bytes())
        digest.update(f"{self.frame.url}{self.shell('', '')}".encode())
        for page, values in slots.items():
            digest.update("\0".join([page.path, *values.values(), ""]).encode())
        for name, content in assets.items():
            digest.update(name.encode() + content)
        for name, path in self.frame.static.items():
            digest.update(name.encode() + path.read_bytes())
        return digest.hexdigest()[:12]
