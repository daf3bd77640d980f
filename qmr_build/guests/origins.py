"""Finding what an address offers: a published site, a folder, or a site's source as a file."""

import json
import os
import re
import shutil
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from urllib.parse import quote, urlsplit

from qmr_build.compiler.lookup import stopped
from qmr_build.core import Core
from qmr_build.diagnostics import RequestError
from qmr_build.edition.source import SOURCE, public_source
from qmr_build.guests import limits
from qmr_build.guests.download import download
from qmr_build.guests.offer import Offer, packs_in
from qmr_build.load.files.names import name_as_text
from qmr_build.load.pictures.carried import site_path
from qmr_build.model.names import slug
from qmr_build.render.pictures import pictures_of

_PACKS_PAGE = re.compile(r"/packs(?:/source\.json|/(?P<pack>[a-z0-9-]+))?$")

Read = Callable[[str, int], bytes | None]
"""Reads a site's file by its path there, up to a size. It gives None if there is none."""


def is_web(address: str) -> bool:
    return "://" in address


def offer_at(address: str, root: Path, guests: Iterable[Path], scratch: Path) -> Offer:
    """A path is from `root`. A pack by itself may require the `guests`, which are folders there."""
    if is_web(address):
        return _on_the_web(address)
    path = (root / address).resolve()
    origin = _relative(path, root)
    if not path.exists():
        hint = "a site's address starts with https://"
        raise RequestError(f"there is no file or folder called {address}; {hint}")
    if path.is_file() or (path / SOURCE).is_file():
        source = path if path.is_file() else path / SOURCE
        data, site = _read(source, limits.MAX_SOURCE_BYTES) or b"", source.parent.parent
        return _offer(origin, data, lambda it, most: _read(site / it, most), None)
    if (path / "content").is_dir():
        return _of_project(origin, path)
    if not any(path.glob("[pP][aA][cC][kK].[yY]*")):
        raise RequestError(f"{address} is no pack, campaign or built site: it has no pack.yml")
    chosen = slug(name_as_text(path.name))
    if path.parent.name == "content":
        return _of_project(origin, path.parent.parent, chosen)
    for folder in (path, *(it for it in guests if it.name != chosen)):
        shutil.copytree(folder, scratch / "content" / folder.name, symlinks=True)
    return _of_project(origin, scratch, chosen)


def _on_the_web(address: str) -> Offer:
    try:
        parts = urlsplit(address)
    except ValueError as problem:
        raise RequestError(f"{address} is no web address: {problem}") from None
    if parts.scheme not in ("http", "https") or "@" in parts.netloc:
        raise RequestError(
            "a site's address starts with https://, and has no name or password in it"
        )
    path = quote(parts.path, safe="/%").removesuffix("index.html").rstrip("/")
    page = _PACKS_PAGE.search(path)
    # A site may itself be published in a folder called packs.
    for top, chosen in [*([(path[: page.start()], page["pack"])] if page else []), (path, None)]:
        site = f"{parts.scheme}://{parts.netloc}{top}/"
        if (data := download(site + SOURCE, limits.MAX_SOURCE_BYTES)) is not None:
            return _offer(site, data, partial(_download_from, site), chosen)
    raise RequestError(
        f"there are no packs at {address}; give the address of a site's home page or of a pack's "
        "page. A site made by an older qmr must be published again first"
    )


def _download_from(site: str, path: str, most: int) -> bytes | None:
    return download(site + path, most)


def _offer(origin: str, source: bytes, read: Read, chosen: str | None) -> Offer:
    room = limits.MAX_PICTURES_BYTES

    def picture(picture_id: str) -> bytes:
        nonlocal room
        data = read(site_path(picture_id), room)
        if data is None:
            hint = "if it has just been published, try again"
            raise RequestError(f"{origin} lacks its picture {site_path(picture_id)}; {hint}")
        if (room := room - len(data)) < 0:
            most = limits.MAX_PICTURES_BYTES // 10**6
            raise RequestError(f"{origin} offers more than {most} MB of pictures")
        return data

    return Offer(origin, packs_in(source, origin), picture, chosen)


def _of_project(origin: str, root: Path, chosen: str | None = None) -> Offer:
    """Offers what the project's site would, so none of its secrets or comments is taken."""
    compiled = Core(str(root)).compiled
    if not compiled.ok:
        raise stopped(compiled, compiled.diagnostics, gm=False)
    source, pictures = json.dumps(public_source(compiled.public)), pictures_of(compiled.public)
    return _offer(origin, source.encode(), lambda it, most: pictures[it].content, chosen)


def _read(file: Path, most: int) -> bytes | None:
    if not file.is_file():
        return None
    with file.open("rb") as opened:
        return opened.read(most + 1)


def _relative(path: Path, root: Path) -> str:
    """Spells a path from the project, so that it names less of this machine."""
    is_same_drive = path.anchor == root.anchor
    return Path(os.path.relpath(path, root) if is_same_drive else path).as_posix()
