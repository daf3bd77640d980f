"""The file that takes a GM's secrets to their own phone.

It holds only what the public site lacks: whole pages for secret entries, and a piece to add to the
foot of any other. So it stays right when the public site is published again.
"""

import base64
import re
from typing import Any

from qmr_build.model import Library
from qmr_build.render import prose, search
from qmr_build.render.additions import additions, secret_aliases, secret_notes
from qmr_build.render.site import Site

FORMAT = 1


def secrets_bundle(library: Library, public: Library) -> dict[str, Any]:
    site, shown = Site(library, None, gm=True), Site(public, None, gm=False)
    library = site.library
    pages = {
        path: {
            "title": page.title,
            "section": page.section,
            "body": _with_pictures(page.body(page.root), page.root, site),
        }
        for path, page in site.pages.items()
        if path not in shown.pages
    }
    added = {
        path: _with_pictures(html, site.pages[path].root, site)
        for path, html in additions(site, shown)
    }
    words = {}
    for entry in (it for it in (*library.entries, *library.notes) if not it.secret):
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
        "search": {
            "names": search.names(library, only_secrets=True),
            "text": search.full_text(library, only_secrets=True),
            "notes": words,
        },
    }


def _with_pictures(body: str, root: str, site: Site) -> str:
    """The public site may not have them, so they are carried in the page."""

    def carried(found: re.Match[str]) -> str:
        picture = site.pictures.get(found[1])
        encoded = base64.b64encode(picture.content).decode() if picture else ""
        return f'src="data:image/webp;base64,{encoded}"'

    return re.sub(rf'src="{re.escape(root)}(assets/pictures/\w{{16}}\.webp)"', carried, body)
