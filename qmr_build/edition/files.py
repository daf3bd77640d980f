"""Making every file of an edition, but for the frame's static ones, which MkDocs copies."""

from collections.abc import Callable, Iterator
from functools import partial
from urllib.parse import quote

from qmr_build.edition import offline
from qmr_build.edition.assembly import Edition, name_for
from qmr_build.edition.frame import compact, fill
from qmr_build.edition.source import SOURCE
from qmr_build.render import search
from qmr_build.render.page import Page
from qmr_build.render.pictures import Published
from qmr_build.render.templates import render_alone
from qmr_build.work import Runner, Work

INDEX = "assets/index.json"
_PAGES_PER_PICTURE = 100

Write = Callable[[str, bytes], object]
"""Takes a file's path in the site, and its content."""

Sizes = dict[str, int]
"""The sizes of the files that a phone keeps, by their paths."""


def write_edition(edition: Edition, write: Write, run: Runner) -> None:
    pages = edition.pages
    sizes: Sizes = {}
    size = len(pages) + _PAGES_PER_PICTURE * len(edition.site.pictures)
    for written in run(Work("Writing", list(_jobs(edition, write)), size)):
        sizes |= written
    folders = {name: at for _, at, name in (path.split("/", 2) for path in sizes)}
    index = edition.index({name: folders[name] for name in edition.site.data})
    # The home page is for searching, and does not wait to be told where the names are.
    home = edition.html(pages[""], index=render_alone("index-of-assets.html", index=index))
    url = edition.frame.url
    urls = [url + quote(page.path) for page in pages.values() if page.listed] if url else []
    _write_all(
        write,
        {
            INDEX: compact(index).encode(),
            "index.html": home.encode(),
            "404.html": edition.not_found().encode(),
            "sitemap.xml": render_alone("sitemap.xml", urls=urls).encode(),
        },
    )
    if edition.offline:
        buckets = [
            f"assets/{folders[name]}/{name}" for name in map(_bucket_name, range(offline.BUCKETS))
        ]
        _write_all(write, offline.files(edition, index, buckets, sizes))


def _jobs(edition: Edition, write: Write) -> Iterator[Callable[[], Sizes]]:
    """Divides the work. Each shard of search follows its pages, whose Markdown is still parsed."""
    buckets, data = offline.in_buckets(edition.pages.values()), list(edition.site.data)
    for shard in range(search.SHARDS):
        for number in range(shard, offline.BUCKETS, search.SHARDS):
            yield partial(_write_pages, edition, write, number, buckets[number])
        data.remove(search.shard_name(shard))
        yield partial(_write_data, edition, write, search.shard_name(shard))
    yield from (partial(_write_data, edition, write, name) for name in data)
    yield from (partial(_write_picture, write, it) for it in edition.site.pictures.values())
    yield partial(_write_source, edition, write)
    code = f"assets/{edition.code_folder}"
    yield partial(_write_all, write, {f"{code}/{name}": it for name, it in edition.code.items()})


def _write_source(edition: Edition, write: Write) -> Sizes:
    """A reader's phone does not keep it, so its size is not given."""
    write(SOURCE, edition.source())
    return {}


def _write_data(edition: Edition, write: Write, name: str) -> Sizes:
    content = edition.asset(name) or b""
    return _write_all(write, {f"assets/{name_for(content)}/{name}": content})


def _bucket_name(number: int) -> str:
    return f"{number}-pages.json"


def _write_pages(edition: Edition, write: Write, number: int, pages: list[Page]) -> Sizes:
    """Writes each page by itself, and all of them as one file for the offline copy."""
    bucket = {}
    for page in pages:
        slots = edition.slots(page, page.root)
        html = fill(edition.shell(page.section), root=page.root, index="", **slots)
        _write_all(write, {f"{page.path}index.html": html.encode()})
        bucket[page.path] = slots | {"section": page.section}
    if not edition.offline:
        return {}
    content = compact(bucket).encode()
    return _write_all(write, {f"assets/{name_for(content)}/{_bucket_name(number)}": content})


def _write_picture(write: Write, picture: Published) -> Sizes:
    return _write_all(write, {picture.path: picture.content})


def _write_all(write: Write, files: dict[str, bytes]) -> Sizes:
    for name, content in files.items():
        write(name, content)
    return {name: len(content) for name, content in files.items()}
