"""What lets the site be installed, and work with no network.

Fetching pages one by one takes several times as long as fetching them in a few buckets. The head
lists all the files of one version of the site, and a phone fetches only those that it lacks.
"""

from collections.abc import Iterable, Mapping

from qmr_build.edition.assembly import Edition, name_for
from qmr_build.edition.frame import compact, fill, slot
from qmr_build.render.page import Page
from qmr_build.shipped import SHIPPED

_WORKER = SHIPPED / "site" / "worker" / "sw.js"
BUCKETS = 64


def in_buckets(pages: Iterable[Page]) -> list[list[Page]]:
    """By path alone, so that a new page changes one bucket. The worker does the same sum."""
    buckets: list[list[Page]] = [[] for _ in range(BUCKETS)]
    for page in pages:
        buckets[sum(page.path.encode()) % BUCKETS].append(page)
    return buckets


def kept_page(page: Page, slots: dict[str, str]) -> dict[str, str]:
    """Gives a page as a bucket has it."""
    return {"movedTo": page.moved_to} if page.moved_to else slots | {"section": page.section}


def menus(edition: Edition) -> dict[str, str]:
    """Gives the menu as each section's pages show it."""
    sections = dict.fromkeys(page.section for page in edition.pages.values())
    return {section: edition.menu(section) for section in sections}


def frames(edition: Edition) -> bytes:
    """Gives the file that has all that the service worker puts round a page's body."""
    lost = edition.site.not_found(lost=False, code=edition.code_folder, is_kept=True)
    parts = {
        "home": edition.bare_shell(is_home=True),
        "shell": edition.bare_shell(is_home=False),
        "menus": menus(edition),
        "banner": edition.banner,
        "notFound": edition.slots(lost, slot("root")),
    }
    return compact(parts).encode()


def manifest(edition: Edition) -> bytes:
    return compact(_manifest(edition.frame.name, edition.code_folder)).encode()


def worker_files(head: Mapping[str, object]) -> dict[str, bytes]:
    """Gives the head's own file, and a service worker that names it."""
    content = compact(head).encode()
    version = name_for(content)
    return {
        f"assets/{version}/offline.json": content,
        "sw.js": fill(_WORKER.read_text("utf-8"), version=version).encode(),
    }


def _manifest(name: str, code: str) -> dict[str, object]:
    return {
        "name": name,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#f9f4ea",
        "theme_color": "#2b1d16",
        "icons": [
            {
                "src": f"assets/{code}/icons/icon-{size}.png",
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": purpose,
            }
            for size in (192, 512)
            for purpose in ("any", "maskable")
        ],
    }
