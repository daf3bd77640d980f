"""One page of the site, before it is set into the theme."""

from collections.abc import Callable
from dataclasses import dataclass

from qmr_build.model import Entry, Pack, Prose
from qmr_build.render import prose


@dataclass(frozen=True, eq=False)
class Page:
    path: str
    """As in `core/creatures/goblin/`. The home page's is empty."""
    title: str
    body: Callable[[str], str]
    """Gives its HTML, from the way to the top of the site. Called only when the page is wanted."""
    section: str = ""
    """The path of the menu item that it comes under."""
    summary: Prose | None = None
    listed: bool = True
    """It belongs in the sitemap."""
    moved_to: str | None = None
    """The path that it only leads on to."""
    about: Entry | Pack | None = None
    """What a preview of a link to it shows."""

    @property
    def description(self) -> str:
        return prose.plain(self.summary, with_spoilers=False)

    @property
    def root(self) -> str:
        return "../" * self.path.count("/") or "./"
