"""A site's pages set into the theme's frame, and the assets that they use."""

import hashlib
from collections.abc import Callable, Mapping
from functools import cached_property
from html import escape
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, urlsplit

from qmr_build.compiler import Compiled
from qmr_build.edition.frame import Fingerprint, Frame, compact, fill, slot, without_slots
from qmr_build.edition.link_preview import preview_tags
from qmr_build.edition.policy import allowing, with_policy
from qmr_build.edition.scripts import without_comments
from qmr_build.edition.source import public_source
from qmr_build.edition.stylesheet import STYLESHEETS, stylesheet
from qmr_build.render.games import games
from qmr_build.render.page import Page
from qmr_build.render.secret_names import secret_names
from qmr_build.render.site import Site
from qmr_build.render.templates import render_alone
from qmr_build.shipped import SHIPPED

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


class Source(NamedTuple):
    """A site's source as a file.

    It has a `digest` of the rest of itself. A phone goes by that and not by the file's bytes, which
    a host may change.
    """

    content: bytes
    fingerprint: Fingerprint
    """That of all but the `digest`."""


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
        self._compiled = compiled
        self.project = compiled.project
        self.frame = frame
        self.site = self._site(gm=gm)
        self._live = live
        self._shells: dict[str, str] = {}

    @property
    def pages(self) -> dict[str, Page]:
        return self.site.pages

    @cached_property
    def data(self) -> dict[str, Callable[[], object]]:
        """JSON for the scripts, by file name."""
        if not self.site.gm:
            return self.site.data
        return self.site.data | {"secrets.json": lambda: secret_names(self.site, self._public)}

    @cached_property
    def code(self) -> dict[str, bytes]:
        """The scripts, styles and icons."""
        names = (name for name in self._sources if not name.startswith("styles/"))
        return {name: self.asset(name) or b"" for name in (*STYLESHEETS, *names)}

    @cached_property
    def code_folder(self) -> str:
        if self._live:
            return LIVE
        return name_for(*(name.encode() + content for name, content in self.code.items()))

    def asset(self, name: str) -> bytes | None:
        if name in STYLESHEETS:
            return stylesheet(self.frame.icons, name).encode()
        if name in self.data:
            return compact(self.data[name]()).encode()
        if name not in self._sources:
            return None
        content = self._sources[name].read_bytes()
        return without_comments(content) if name.endswith(".js") else content

    def source(self) -> Source:
        """Gives the public source, which even the GM's edition carries without secrets."""
        files = {"files": self._public.file_names} if self.frame.new_file_url else {}
        data = public_source(self._compiled.public) | files
        fingerprint = Fingerprint.of(compact(data).encode())
        return Source(compact(data | {"digest": fingerprint.integrity}).encode(), fingerprint)

    def stamp(self, source: Fingerprint) -> str:
        """Gives a digest of what this was made from, but for the secrets, the theme and the host.

        A bundle whose stamp is a site's has the edition that a phone would make for that site.
        """
        frame, played = self.frame, [game.system.id for game in games(self.site.library)]
        inputs = [source.integrity, frame.made_by, frame.name, frame.new_file_url, played]
        return name_for(compact(inputs).encode())

    def index(self, data_folders: Mapping[str, str]) -> dict[str, object]:
        """What `platform/site.js` finds the assets by."""
        return {"code": self.code_folder, "data": data_folders}

    def bare_shell(self, *, is_home: bool) -> str:
        """Gives the shell with slots still in it for the menu and the banner."""
        head = render_alone(
            "head.html",
            library=self.site.library,
            root=slot("root"),
            code=self.code_folder,
            is_home=is_home,
            offline=self.offline,
        )
        dock = render_alone("dock.html", root=slot("root"), site=self.site)
        name = without_slots(escape(self.frame.name))
        parts = {"head": head, "dock": dock, "styles": "home.css" if is_home else "site.css"}
        shell = fill(self.frame.shell, code=self.code_folder, name=name, **parts)
        # `mkdocs serve` adds a script of its own to each page as it sends it.
        return with_policy(shell, self._roots) if self.offline or self._live else shell

    def menu(self, section: str) -> str:
        return without_slots(self.site.menu(_ROOT, section)).replace(_ROOT, slot("root"))

    @property
    def banner(self) -> str:
        return render_alone("banner.html", gm=self.site.gm)

    def shell(self, section: str) -> str:
        if section not in self._shells:
            bare = self.bare_shell(is_home=not section)
            self._shells[section] = fill(bare, menu=self.menu(section), banner=self.banner)
        return self._shells[section]

    def slots(self, page: Page, root: str) -> dict[str, str]:
        """Gives the parts of a page that are the same on any host."""
        return {
            "title": escape(" - ".join(filter(None, [page.title, self.frame.name]))),
            "description": escape(page.description),
            "body": page.body(root),
        }

    def html(
        self, page: Page, root: str = "", index: str = "", slots: dict[str, str] | None = None
    ) -> str:
        """Gives a whole page. Its `slots` are given if they have been made already."""
        root, head = root or page.root, ""
        if self.frame.url and (page.listed or page.moved_to):
            url = self.frame.url + (page.moved_to or quote(page.path))
            head = f'<link rel="canonical" href="{escape(url)}">'
        if (page.listed or page.moved_to) and not self.site.gm:
            icon = f"assets/{self.code_folder}/icons/icon-512.png"
            head += preview_tags(self.site, page, self.frame.url, icon)
        if page.moved_to:
            head += f'<meta http-equiv="refresh" content="0; url={page.root}{page.moved_to}">'
        slots = slots or self.slots(page, root)
        return fill(self.shell(page.section), root=root, index=index, canonical=head, **slots)

    def not_found(self) -> str:
        """It is shown at any depth, so its links start from the host."""
        page = self.site.not_found(lost=not self.frame.url, code=self.code_folder)
        return allowing(self.html(page, self._top), page.body(self._top))

    @property
    def _top(self) -> str:
        return escape(urlsplit(self.frame.url or "/").path or "/")

    @cached_property
    def _roots(self) -> tuple[str, ...]:
        return (self._top, *sorted({page.root for page in self.pages.values()}))

    @cached_property
    def _public(self) -> Site:
        return self._site(gm=False) if self.site.gm else self.site

    def _site(self, *, gm: bool) -> Site:
        frame, shown = self.frame, self._compiled.visible(gm=gm)
        return Site(shown, frame.new_file_url, gm=gm, file_names=frame.file_names, name=frame.name)

    @cached_property
    def _sources(self) -> dict[str, Path]:
        folder = SHIPPED / "site" / "assets"
        files = (path for path in folder.rglob("*") if path.is_file())
        return dict(sorted((path.relative_to(folder).as_posix(), path) for path in files))
