"""Writing every file of an edition. The frame's static files are MkDocs's to copy."""

import os
from collections.abc import Callable
from functools import partial
from urllib.parse import quote

from qmr_build.load.content import Progress
from qmr_build.publish import offline
from qmr_build.publish.edition import Edition, name_for
from qmr_build.publish.frame import compact, fill
from qmr_build.render.page import Page
from qmr_build.render.pictures import Published
from qmr_build.render.templates import render_alone
from qmr_build.second_core import shared_out

INDEX = "assets/index.json"

Sizes = dict[str, int]
"""Of files that a phone keeps, by their paths."""


def write_site(edition: Edition, folder: str, progress: Progress) -> None:
    write, pages = partial(_write, folder), edition.pages
    buckets = offline.in_buckets(pages.values())
    code = f"assets/{edition.code_folder}"
    jobs: list[Callable[[], Sizes]] = [
        partial(_write_data, edition, folder),
        *(partial(_write_pages, edition, folder, bucket) for bucket in buckets),
        *(partial(_write_picture, folder, it) for it in edition.site.pictures.values()),
        lambda: write({f"{code}/{name}": content for name, content in edition.code.items()}),
    ]
    # Both cores would otherwise compile the templates that nearly every page uses.
    edition.shell("")
    data, *written = shared_out(jobs, len(pages), lambda jobs: progress(jobs, "Writing"))
    index = edition.index({path.split("/", 2)[2]: path.split("/")[1] for path in data})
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
        sizes = {path: size for some in (data, *written) for path, size in some.items()}
        bucket_paths = [path for some in written[: len(buckets)] for path in some]
        write(offline.files(edition, index, bucket_paths, sizes))


def _write_data(edition: Edition, folder: str) -> Sizes:
    contents = ((name, edition.asset(name) or b"") for name in edition.site.data)
    return _write(folder, {f"assets/{name_for(it)}/{name}": it for name, it in contents})


def _write_pages(edition: Edition, folder: str, pages: list[Page]) -> Sizes:
    """Each by itself, and all as one file for the offline copy."""
    bucket = {}
    for page in pages:
        slots = edition.slots(page, page.root)
        html = fill(edition.shell(page.section), root=page.root, index="", **slots)
        _write(folder, {f"{page.path}index.html": html.encode()})
        bucket[page.path] = slots | {"section": page.section}
    content = compact(bucket).encode()
    return _write(
        folder, {f"assets/{name_for(content)}/pages.json": content} if edition.offline else {}
    )


def _write_picture(folder: str, picture: Published) -> Sizes:
    return _write(folder, {picture.path: picture.content})


def _write(folder: str, files: dict[str, bytes]) -> Sizes:
    for name, content in files.items():
        # Not pathlib, which would take a twentieth of a large build.
        path = f"{folder}/{name}"
        os.makedirs(path.rpartition("/")[0], exist_ok=True)  # noqa: PTH103
        with open(path, "wb") as file:  # noqa: PTH123
            file.write(content)
    return {name: len(content) for name, content in files.items()}
