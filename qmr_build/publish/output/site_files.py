"""Writing every file of an edition. The frame's static files are MkDocs's to copy."""

import os
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from urllib.parse import quote

from qmr_build.edition import offline
from qmr_build.edition.assembly import Edition, name_for
from qmr_build.edition.frame import compact, fill
from qmr_build.publish.output.kept_pictures import KeptPictures
from qmr_build.render import search
from qmr_build.render.page import Page
from qmr_build.render.pictures import Published
from qmr_build.render.templates import render_alone
from qmr_build.second_core import Progress, Work

INDEX = "assets/index.json"
_PAGES_PER_PICTURE = 100

Sizes = dict[str, int]
"""Of files that a phone keeps, by their paths."""


def write_site(edition: Edition, folder: str, progress: Progress, project: Path) -> None:
    kept = KeptPictures(project, edition.site)
    write, pages = partial(_write, folder), edition.pages
    sizes: Sizes = {}
    size = len(pages) + _PAGES_PER_PICTURE * len(edition.site.pictures)
    for written in Work("Writing", list(_jobs(edition, folder, kept)), size).results(progress):
        sizes |= written
    kept.remove_others()
    folders = {name: at for _, at, name in (path.split("/", 2) for path in sizes)}
    index = edition.index({name: folders[name] for name in edition.site.data})
    # The home page is for searching, and does not wait to be told where the names are.
    home = edition.html(pages[""], index=render_alone("index-of-assets.html", index=index))
    url = edition.frame.url
    urls = [url + quote(page.path) for page in pages.values() if page.listed] if url else []
    write(
        {
            INDEX: compact(index).encode(),
            "index.html": home.encode(),
            "404.html": edition.not_found().encode(),
            "sitemap.xml": render_alone("sitemap.xml", urls=urls).encode(),
        }
    )
    if edition.offline:
        buckets = [
            f"assets/{folders[name]}/{name}" for name in map(_bucket_name, range(offline.BUCKETS))
        ]
        write(offline.files(edition, index, buckets, sizes))


def _jobs(edition: Edition, folder: str, kept: KeptPictures) -> Iterator[Callable[[], Sizes]]:
    """A shard of search's text follows its pages, so that their Markdown is parsed once."""
    buckets, data = offline.in_buckets(edition.pages.values()), list(edition.site.data)
    for shard in range(search.SHARDS):
        for number in range(shard, offline.BUCKETS, search.SHARDS):
            yield partial(_write_pages, edition, folder, number, buckets[number])
        data.remove(search.shard_name(shard))
        yield partial(_write_data, edition, folder, search.shard_name(shard))
    yield from (partial(_write_data, edition, folder, name) for name in data)
    yield from (partial(_write_picture, folder, it, kept) for it in edition.site.pictures.values())
    code = f"assets/{edition.code_folder}"
    yield partial(_write, folder, {f"{code}/{name}": it for name, it in edition.code.items()})


def _write_data(edition: Edition, folder: str, name: str) -> Sizes:
    content = edition.asset(name) or b""
    return _write(folder, {f"assets/{name_for(content)}/{name}": content})


def _bucket_name(number: int) -> str:
    return f"{number}-pages.json"


def _write_pages(edition: Edition, folder: str, number: int, pages: list[Page]) -> Sizes:
    """Each by itself, and all as one file for the offline copy."""
    bucket = {}
    for page in pages:
        slots = edition.slots(page, page.root)
        html = fill(edition.shell(page.section), root=page.root, index="", **slots)
        _write(folder, {f"{page.path}index.html": html.encode()})
        bucket[page.path] = slots | {"section": page.section}
    if not edition.offline:
        return {}
    content = compact(bucket).encode()
    return _write(folder, {f"assets/{name_for(content)}/{_bucket_name(number)}": content})


def _write_picture(folder: str, picture: Published, kept: KeptPictures) -> Sizes:
    kept.add(picture)
    return _write(folder, {picture.path: picture.content})


def _write(folder: str, files: dict[str, bytes]) -> Sizes:
    for name, content in files.items():
        # Not pathlib, which would take a twentieth of a large build.
        path = f"{folder}/{name}"
        os.makedirs(path.rpartition("/")[0], exist_ok=True)  # noqa: PTH103
        with open(path, "wb") as file:  # noqa: PTH123
            file.write(content)
    return {name: len(content) for name, content in files.items()}
