"""The file that takes a GM's secrets to their own phone.

It holds only what the public site lacks: whole pages for secret entries; for any other, a piece to
add to its foot and the parts that differ; and patches to the tools' data. So it stays right when
the public site is published again.
"""

import base64
import json
import mimetypes
import re
from collections.abc import Iterable
from typing import Any

from qmr_build.model import Library
from qmr_build.render import prose, search
from qmr_build.render.additions import additions, secret_aliases, secret_notes
from qmr_build.render.parts import swaps
from qmr_build.render.patches import patch
from qmr_build.render.site import Site

FORMAT = 1

_STAT_BLOCK = re.compile(r"data-stat-block>(.*?)</script>")
_JSON_STRING = re.compile(r'"(?:[^"\\]|\\.)*"')


def secrets_bundle(library: Library, public: Library) -> dict[str, Any]:
    site, shown = Site(library, None, gm=True), Site(public, None, gm=False)
    pages = {
        path: {
            "title": page.title,
            "section": page.section,
            "body": _with_pictures(page.body(page.root), page.root, site),
        }
        for path, page in site.pages.items()
        if path not in shown.pages
    }
    added, parts = {}, {}
    for path, html, swapped in additions(site, shown):
        root = site.pages[path].root
        if html:
            added[path] = _with_pictures(html, root, site)
        if swapped:
            parts[path] = [it._replace(html=_with_pictures(it.html, root, site)) for it in swapped]
    words = {}
    for entry in (entry for entry in library.entries if not entry.secret):
        notes = [prose.plain(passage) for _, passage in secret_notes(library, entry)]
        keywords = [
            it for note in library.annotations(entry) if note.secret for it in note.keywords
        ]
        if said := [*secret_aliases(library, entry), *keywords, *notes]:
            words[f"{entry.address}/"] = " ".join(said)
    return {
        "qmr": "secrets",
        "format": FORMAT,
        "pages": pages,
        "additions": added,
        "parts": {path: [it._asdict() for it in some] for path, some in parts.items()},
        "menu": [it._asdict() for it in swaps(shown.menu("./", "", []), site.menu("./", "", []))],
        "data": _patches(site, shown),
        "search": {
            "names": search.names(library, only_secrets=True),
            "text": search.full_text(library, only_secrets=True),
            "notes": words,
            "lines": search.changed_lines(library, public),
            "gained": _gained({path: [it.html for it in parts[path]] for path in parts}, shown),
        },
    }


def _patches(site: Site, public: Site) -> dict[str, Any]:
    """Of the games' data files, as the scripts read them. Search has its own part of the bundle."""
    patches = {}
    for name in (name for name in public.data if "/" in name):
        old, new = (json.loads(json.dumps(it.data[name]())) for it in (public, site))
        if old != new:
            patches[name] = patch(old, new)
    return patches


def _gained(parts: dict[str, list[str]], public: Site) -> list[str]:
    """What secret sessions put in public stat blocks, such as a Prop or a Story Hook.

    These are no entries, so a phone would not otherwise know them for secrets.
    """
    gained = set()
    for path, some in parts.items():
        if theirs := _phrases(some):
            page = public.pages[path]
            gained |= theirs - _phrases([page.body(page.root)])
    published = json.dumps(
        [public.data[it]() for it in ("names.json", "text.json")] if gained else []
    )
    return sorted(it for it in gained if json.dumps(it)[1:-1] not in published)


def _phrases(pieces: Iterable[str]) -> set[str]:
    """The text in their stat blocks, but not keys, paths and dates."""
    blocks = "".join(block for html in pieces for block in _STAT_BLOCK.findall(html))
    texts = map(json.loads, _JSON_STRING.findall(blocks))
    return {it for it in texts if not re.fullmatch(r"[a-z0-9][\w/-]*", it)}


def _with_pictures(body: str, root: str, site: Site) -> str:
    for path, file in site.pictures.items() if "assets/pictures/" in body else ():
        if path in body:
            encoded = base64.b64encode(file.read_bytes()).decode()
            sort = mimetypes.guess_type(file)[0] or f"image/{file.suffix[1:].lower()}"
            body = body.replace(f'src="{root}{path}"', f'src="data:{sort};base64,{encoded}"')
    return body
