"""The Open Graph tags from which a chat makes its preview of a link.

Discord, Slack, WhatsApp and iMessage run no script and follow no `<meta>` refresh, so a page that
has moved has the tags of its new address. They take only whole addresses, and no SVG.
"""

from html import escape
from urllib.parse import quote

from qmr_build.diagnostics.wording import capitalised
from qmr_build.model import Entry, Pack
from qmr_build.model.entry import Picture
from qmr_build.render import prose
from qmr_build.render.games import games
from qmr_build.render.home import cover_of
from qmr_build.render.page import Page
from qmr_build.render.pictures import portrait_of, published
from qmr_build.render.site import Site

COVER = "assets/cover.webp"
"""A copy of the campaign's picture. Most pages name it, so its name stays when it changes."""

_WIDE = 1.3
"""A picture that is this many times as wide as it is tall is shown large, and any other small."""


def preview_tags(site: Site, page: Page, url: str | None, icon: str) -> str:
    """`url` is where the site is published, if that is known, and `icon` is a path in the site."""
    tags = {
        "type": "website",
        "site_name": site.name,
        "title": page.title or site.name,
        "description": _description(site, page),
    }
    is_large = False
    if url:
        tags["url"] = url + (page.moved_to or quote(page.path))
        tags["image"] = url + (COVER if site.cover else icon)
        if own := _own_picture(site, page):
            file = published(own.attachment.file)
            tags |= {"image": url + file.path, "image:alt": own.alt or tags["title"]}
            is_large = file.width >= _WIDE * file.height
    card = "summary_large_image" if is_large else "summary"
    lines = (f'<meta property="og:{name}" content="{escape(it)}">' for name, it in tags.items())
    return "".join(lines) + f'<meta name="twitter:card" content="{card}">'


def _own_picture(site: Site, page: Page) -> Picture | None:
    """Gives the picture that an entry's page, a pack's or the home page leads with."""
    if isinstance(page.about, Entry):
        return portrait_of(site.library, page.about)
    if isinstance(page.about, Pack):
        return cover_of(site.library, page.about)
    return None if page.path else site.cover


def _description(site: Site, page: Page) -> str:
    """Says what an entry is, with its figures and its summary. Another page has its own words."""
    about = page.about
    if isinstance(about, Entry):
        what = [capitalised(about.kind.name), site.library.view(about).line()]
        words = prose.opening(about.summary) or prose.opening(about.description)
        return ". ".join(filter(None, [" · ".join(filter(None, what)).rstrip("."), words]))
    sort = "An unofficial reference to" if site.is_reference else "A campaign of"
    usual = next((f"{sort} {it.system.name}." for it in games(site.library)), "")
    return prose.opening(about.description if isinstance(about, Pack) else page.summary) or usual
