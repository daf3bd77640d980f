"""What lets the site be installed, and work with no network.

Fetching pages one by one takes several times as long as fetching one bundle. The bundle is lines of
JSON: a head, then buckets of page bodies. The worker stores each line as it is, so that showing a
page parses one small bucket, however large the site.
"""

import base64
import hashlib
from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath

from qmr_build.publish.frame import Frame, compact, fill
from qmr_build.render.page import Page
from qmr_build.shipped import SHIPPED

WORKER = SHIPPED / "site" / "worker" / "sw.js"

_BUCKETS = 64


def files(
    version: str,
    frame: Frame,
    shells: dict[str, str],
    pages: Iterable[tuple[Page, dict[str, str]]],
    assets: list[str],
    not_found: str,
) -> Iterator[tuple[str, Iterable[bytes]]]:
    """`pages` come with what fills their shell's slots. `assets` are named for their content."""
    buckets: list[dict[str, dict[str, str]]] = [{} for _ in range(_BUCKETS)]
    for page, slots in pages:
        buckets[sum(page.path.encode()) % _BUCKETS][page.path] = slots | {"section": page.section}
    # Any other file may have changed on the host by the time it is fetched, so it is pinned by its
    # hash. Hosts do not serve those with no ending, such as CNAME.
    pinned = {
        name: "sha256-" + base64.b64encode(hashlib.sha256(path.read_bytes()).digest()).decode()
        for name, path in frame.static.items()
        if PurePosixPath(name).suffix
    }
    head = {
        "buckets": _BUCKETS,
        "shells": shells,
        "notFound": not_found,
        "files": dict.fromkeys([*assets, "manifest.webmanifest"], "") | pinned,
    }
    yield f"assets/{version}/offline.json", _lines(head, buckets)
    yield "sw.js", [fill(WORKER.read_text("utf-8"), version=version).encode()]
    yield "manifest.webmanifest", [compact(_manifest(frame.name, version)).encode()]


def _lines(head: object, buckets: Iterable[object]) -> Iterator[bytes]:
    yield f"[{compact(head)}".encode()
    yield from (f",\n{compact(bucket)}".encode() for bucket in buckets)
    yield b"]\n"


def _manifest(name: str, version: str) -> dict[str, object]:
    return {
        "name": name,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#f9f4ea",
        "theme_color": "#2b1d16",
        "icons": [
            {
                "src": f"assets/{version}/icons/icon-{size}.png",
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": purpose,
            }
            for size in (192, 512)
            for purpose in ("any", "maskable")
        ],
    }
