"""What lets the site be installed, and work with no network.

Fetching pages one by one takes several times as long as fetching them in a few buckets. The head
lists all the files of one version of the site, and a phone fetches only those that it lacks.
"""

from collections.abc import Iterable, Mapping

from qmr_build.edition.assembly import Edition, name_for
from qmr_build.edition.frame import Fingerprint, compact, fill, slot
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


def files(
    edition: Edition, index: object, buckets: list[str], sizes: Mapping[str, int]
) -> dict[str, bytes]:
    """`sizes` are of the files that are named for their content, the buckets among them."""
    sections = dict.fromkeys(page.section for page in edition.pages.values())
    lost = edition.site.not_found(lost=False, code=edition.code_folder)
    shells = {section: edition.shell(section) for section in sections}
    not_found = edition.html(lost, root=slot("root"), index=slot("index"))
    frames = compact({"shells": shells, "notFound": not_found}).encode()
    frames_path = f"assets/{name_for(frames)}/frames.json"
    manifest = compact(_manifest(edition.frame.name, edition.code_folder)).encode()
    static = edition.frame.fingerprints | {"manifest.webmanifest": Fingerprint.of(manifest)}
    others = {frames_path: len(frames)} | {name: it.size for name, it in static.items()}
    head = compact(
        {
            "index": index,
            "frames": frames_path,
            "buckets": buckets,
            "sizes": dict(sorted({**sizes, **others}.items())),
            # These keep their names as they change, so each is known by its hash.
            "hashes": {name: it.integrity for name, it in static.items()},
        }
    ).encode()
    version = name_for(head)
    return {
        frames_path: frames,
        f"assets/{version}/offline.json": head,
        "sw.js": fill(_WORKER.read_text("utf-8"), version=version).encode(),
        "manifest.webmanifest": manifest,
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
