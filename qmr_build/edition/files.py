"""Makes every file of an edition, but for the frame's static ones, which MkDocs copies."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any
from urllib.parse import quote

from qmr_build.edition import offline
from qmr_build.edition.assembly import Edition, name_for
from qmr_build.edition.frame import Fingerprint, compact
from qmr_build.edition.link_preview import COVER
from qmr_build.edition.source import SOURCE
from qmr_build.render import search
from qmr_build.render.page import Page
from qmr_build.render.pictures import Published, published
from qmr_build.render.templates import render_alone
from qmr_build.work import Runner, Work

INDEX = "assets/index.json"
_MANIFEST = "manifest.webmanifest"
_PAGES_PER_PICTURE = 100

Write = Callable[[str, bytes], object]
"""Takes a file's path in the site, and its content."""

Written = dict[str, Fingerprint]
"""Files by their paths. The pages are not among them, since a phone has those in buckets."""


def write_edition(edition: Edition, write: Write, run: Runner) -> None:
    """Writes all that a host serves."""
    writer, pages = _Writer(edition, write, for_host=True), edition.pages
    written = writer.write_most(run)
    source, index = written.pop(SOURCE), writer.index(written)
    # The home page is for searching, and does not wait to be told where the names are.
    home = edition.html(pages[""], index=render_alone("index-of-assets.html", index=index))
    url = edition.frame.url
    urls = [url + quote(page.path) for page in pages.values() if page.listed] if url else []
    write(INDEX, compact(index).encode())
    write("index.html", home.encode())
    write("404.html", edition.not_found().encode())
    write("sitemap.xml", render_alone("sitemap.xml", urls=urls).encode())
    if url and edition.site.cover and not edition.site.gm:
        write(COVER, published(edition.site.cover.attachment.file).content)
    if edition.offline:
        # With these, a GM's phone makes its own edition of this very version.
        to_compile = {
            "source": source.integrity,
            "compiler": edition.frame.compiler,
            "stamp": edition.stamp(source),
        }
        writer.files(offline.worker_files(writer.head(written) | to_compile))


def write_offline_copy(edition: Edition, write: Write, run: Runner) -> dict[str, Any]:
    """Writes only what a phone keeps, and gives the head that lists it."""
    writer = _Writer(edition, write, for_host=False)
    return writer.head(writer.write_most(run))


@dataclass(frozen=True)
class _Writer:
    edition: Edition
    write: Write
    for_host: bool
    """Whether to write each page as a file of its own, and the source."""

    def write_most(self, run: Runner) -> Written:
        """Writes all that does not depend on the names of other files."""
        edition = self.edition
        size = len(edition.pages) + _PAGES_PER_PICTURE * len(edition.site.pictures)
        results = run(Work("Writing", list(self._jobs()), size))
        return {path: it for written in results for path, it in written.items()}

    def index(self, written: Written) -> dict[str, object]:
        folders = _folders(written)
        return self.edition.index({name: folders[name] for name in self.edition.data})

    def head(self, written: Written) -> dict[str, Any]:
        """Writes the last files of the offline copy, and gives the list of them all."""
        edition, folders = self.edition, _folders(written)
        frames = self._named("frames.json", offline.frames(edition))
        static = edition.frame.fingerprints | self.files({_MANIFEST: offline.manifest(edition)})
        buckets = map(_bucket_name, range(offline.BUCKETS))
        return {
            "index": self.index(written),
            "frames": next(iter(frames)),
            "buckets": [f"assets/{folders[name]}/{name}" for name in buckets],
            "sizes": {path: it.size for path, it in sorted((written | frames | static).items())},
            # These keep their names as they change, so each is known by its hash.
            "hashes": {name: it.integrity for name, it in static.items()},
        }

    def files(self, files: dict[str, bytes]) -> Written:
        for path, content in files.items():
            self.write(path, content)
        return {path: Fingerprint.of(content) for path, content in files.items()}

    def _jobs(self) -> Iterator[Callable[[], Written]]:
        """Divides the work. A shard of search follows its pages, whose Markdown is still parsed."""
        edition = self.edition
        buckets, data = offline.in_buckets(edition.pages.values()), list(edition.data)
        for shard in range(search.SHARDS):
            for number in range(shard, offline.BUCKETS, search.SHARDS):
                yield partial(self._pages, number, buckets[number])
            data.remove(search.shard_name(shard))
            yield partial(self._data, search.shard_name(shard))
        yield from (partial(self._data, name) for name in data)
        yield from (partial(self._picture, it) for it in edition.site.pictures.values())
        if self.for_host:
            yield self._source
        code = f"assets/{edition.code_folder}"
        yield partial(self.files, {f"{code}/{name}": it for name, it in edition.code.items()})

    def _pages(self, number: int, pages: list[Page]) -> Written:
        """Writes each page by itself, and all of them as one file for the offline copy."""
        edition, bucket = self.edition, {}
        for page in pages:
            slots = edition.slots(page, page.root)
            bucket[page.path] = offline.kept_page(page, slots)
            if self.for_host:
                self.write(f"{page.path}index.html", edition.html(page, slots=slots).encode())
        if not edition.offline:
            return {}
        return self._named(_bucket_name(number), compact(bucket).encode())

    def _source(self) -> Written:
        source = self.edition.source()
        self.write(SOURCE, source.content)
        return {SOURCE: source.fingerprint}

    def _data(self, name: str) -> Written:
        return self._named(name, self.edition.asset(name) or b"")

    def _picture(self, picture: Published) -> Written:
        return self.files({picture.path: picture.content})

    def _named(self, name: str, content: bytes) -> Written:
        """Writes a file in a folder that is named for its content."""
        return self.files({f"assets/{name_for(content)}/{name}": content})


def _folders(written: Written) -> dict[str, str]:
    """Gives the folder under assets/ that each file is in, by its name there."""
    return {name: folder for _, folder, name in (path.split("/", 2) for path in written)}


def _bucket_name(number: int) -> str:
    return f"{number}-pages.json"
