"""Converted pictures, kept between builds in the user's cache folder.

The cache is outside every project, so that no commit can add to it and no site can include it. It
has two shelves, and each has a folder for every project. A file there is named for the original's
content, so any project may use it. A file that is missing or damaged is simply made again.
"""

import hashlib
import os
import shutil
import struct
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

PUBLIC, SECRET = "public-pictures", "secret-pictures"
"""The shelves. The publishing workflow saves the first, where anyone may be able to read it."""
MOST_PROJECTS = 8

_PROJECT_FOLDERS = "[0-9a-f]" * 16
# In a project's folder, this file holds the project's path. Its date is that of the last build.
_PROJECT_FILE = "project"
_SEAL_BYTES = 32
_SIZE = struct.Struct(">II")
_CONVERTER = (
    *("load/limits.py", "load/pictures/formats.py", "load/pictures/with_pillow.py"),
    "render/pictures.py",
)
_LIBRARIES = ("pil", "webp", "avif", "jpg", "libjpeg_turbo", "libtiff", "littlecms2")


class Converted(NamedTuple):
    original_size: tuple[int, int]
    content: bytes


def read(digest: str) -> Converted | None:
    """Finds a whole conversion of this original, made as it would be made now."""
    for folder in (*_projects(PUBLIC), *_projects(SECRET)):
        with suppress(OSError):
            data = (folder / digest).read_bytes()
            seal, body = data[:_SEAL_BYTES], data[_SEAL_BYTES:]
            if seal == _seal(digest, body):
                return Converted(_SIZE.unpack_from(body), body[_SIZE.size :])
    return None


def write(shelf: str, project: Path, digest: str, picture: Converted) -> None:
    """Keeps a conversion, if the cache can be written. Its seal gives away a half-written one."""
    body = _SIZE.pack(*picture.original_size) + picture.content
    data = _seal(digest, body) + body
    with suppress(OSError):
        if folder := _folder(shelf, project):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            file = folder / digest
            if not file.exists() or file.read_bytes() != data:
                file.write_bytes(data)


def prune(shelf: str, project: Path, digests: Iterable[str]) -> None:
    """Removes this project's other pictures, and the folders of projects no longer in use."""
    with suppress(OSError):
        folder = _folder(shelf, project)
        if folder and folder.exists():
            wanted = {_PROJECT_FILE, *digests}
            for file in [it for it in folder.iterdir() if it.name not in wanted]:
                file.unlink(missing_ok=True)
            (folder / _PROJECT_FILE).write_bytes(os.fsencode(project))
        built = {it: _last_built(it) for it in _projects(shelf)}
        for place, other in enumerate(sorted(built, key=built.__getitem__, reverse=True)):
            if place >= MOST_PROJECTS or not built[other]:
                shutil.rmtree(other, ignore_errors=True)


def _last_built(folder: Path) -> int:
    """When this folder's project was last built, or 0 if the project has gone."""
    with suppress(OSError):
        file = folder / _PROJECT_FILE
        if os.path.isdir(file.read_bytes()):  # noqa: PTH112
            return file.stat().st_mtime_ns
    return 0


def _projects(shelf: str) -> list[Path]:
    with suppress(OSError):
        if top := _top():
            return list((top / shelf).glob(_PROJECT_FOLDERS))
    return []


def _folder(shelf: str, project: Path) -> Path | None:
    top = _top()
    return top and top / shelf / hashlib.sha256(os.fsencode(project)).hexdigest()[:16]


def _top() -> Path | None:
    """The cache's folder, unless it is in a git repository, where a commit could forge it."""
    from platformdirs import user_cache_dir

    # A container's user may have no home, which gives an error or a path that starts with ~.
    with suppress(RuntimeError):
        chosen = os.environ.get("QMR_CACHE_DIR") or user_cache_dir("qmr", appauthor=False)
        top = Path(chosen).expanduser().resolve()
        if not any((it / ".git").exists() for it in (top, *top.parents)):
            return top
    return None


def _seal(digest: str, body: bytes) -> bytes:
    return hashlib.sha256(_converter() + digest.encode() + body).digest()


@cache
def _converter() -> bytes:
    """A hash of all that decides a conversion but the original: our code, and its libraries."""
    # Imported late: Pillow is slow to load.
    from PIL import features

    package = Path(__file__).parents[2]
    code = b"".join((package / name).read_bytes() for name in _CONVERTER)
    versions = repr([features.version(name) for name in _LIBRARIES])
    return hashlib.sha256(code + versions.encode()).digest()
