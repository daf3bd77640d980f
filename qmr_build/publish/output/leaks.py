"""Knowing a file that holds secrets when it is found among public ones.

It is known by what it holds, because a marker can be lost, or left behind when a site is copied.
"""

import re
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

from qmr_build.load.files.source import loosely_decoded
from qmr_build.publish.output.marker import MARKER, read_marker
from qmr_build.publish.output.walk import reached

_HEAD = 256 * 1024
_BUNDLE = re.compile(r'\s*\{\s*"qmr"\s*:\s*"secret(?:s| source)"')
# On every page of a GM's site, and with its quotes escaped in the offline copy of them.
_BANNER = re.compile(rb'<p class=\\?"qmr-gm-banner\\?">')
_ENTRY = re.compile(rb"^\W*kind *:", re.MULTILINE | re.IGNORECASE)
_SECRET_FIELD = re.compile(
    rb"^[ -]*(gm_notes *:|secret *: *(true|yes))", re.MULTILINE | re.IGNORECASE
)
# A site's data and pictures look the same whoever they were built for.
_UNLABELLED = re.compile(r"/(assets/([0-9a-f]{12}/[^/]+\.json|pictures/[0-9a-f]{16}\.\w+))$")


def find_leak(folder: Path, names: Iterable[str]) -> tuple[Path, str] | None:
    """The first of these files that must not be published, and what it is."""
    public = cache(public_files)
    for path in reached(folder, names):
        if what := _describe(path, public):
            return path, what
    return None


def public_files(site: Path) -> frozenset[str]:
    """What a site's marker lists, if none of it came from a GM's build."""
    marker = read_marker(site)
    secrets = marker.secrets
    if secrets is None:
        page = _head(site / "404.html")
        secrets = not page or bool(_BANNER.search(page))
    return frozenset() if secrets else marker.files


def _describe(path: Path, public: Callable[[Path], frozenset[str]]) -> str | None:
    head = _head(path)
    if _BUNDLE.match(loosely_decoded(head[:200])):
        return "a bundle of secrets"
    if _BANNER.search(head) or (path.name == MARKER and not public(path.parent)):
        return "part of a GM's site"
    if path.suffix.lower() in (".yml", ".yaml") and _ENTRY.search(head):
        return "an entry with secrets" if _SECRET_FIELD.search(head) else None
    if found := _UNLABELLED.search(path.as_posix()):
        site = path.parents[found[1].count("/")]
        return None if found[1] in public(site) else "part of a site that may be a GM's"
    return None


def _head(path: Path) -> bytes:
    """Reads the start of a file. One that cannot be read gives nothing, and is not uploaded."""
    try:
        # Opening a pipe would wait for ever.
        if not path.is_file():
            return b""
        with path.open("rb") as file:
            return file.read(_HEAD)
    except OSError:
        return b""
