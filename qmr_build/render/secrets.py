"""The file that takes a GM's secrets to their own phone.

It holds only what the public site lacks: whole pages for secret entries, and a piece to add to the
foot of any other. So it stays right when the public site is published again.
"""

import base64
import mimetypes
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from qmr_build.kinds.map_view import MapView
from qmr_build.kinds.relations import RelatedView
from qmr_build.model import Entry, Library, Prose
from qmr_build.render import prose, search
from qmr_build.render.listing import sections
from qmr_build.render.site import Site
from qmr_build.render.templates import render

FORMAT = 1


def secrets_bundle(library: Library, public: Library) -> dict[str, Any]:
    site, shown = Site(library, None, gm=True), Site(public, None, gm=False).pages
    pages = {
        path: {
            "title": page.title,
            "section": page.section,
            "body": _with_pictures(page.body(page.root), page.root, site),
        }
        for path, page in site.pages.items()
        if path not in shown
    }
    additions, words = {}, {}
    for entry in (entry for entry in library.entries if not entry.secret):
        path, notes = f"{entry.address}/", list(_notes(library, entry))
        view = library.view(entry)
        keyed = [it for it in view.keyed() if it.place.secret] if isinstance(view, MapView) else []
        lists = _secret_only({**library.backlinks(entry), **_related(view)})
        if notes or lists or keyed:
            root = site.pages[path].root
            additions[path] = render(
                "secrets.html", library, root, notes=notes, lists=lists, keyed=keyed
            )
        aliases = [it for note in library.annotations(entry) if note.secret for it in note.aliases]
        if notes or aliases:
            words[path] = " ".join([*aliases, *(prose.plain(passage) for _, passage in notes)])
    for section in sections(library):
        if section.path in shown and (lists := _secret_only({section.title: section.entries})):
            additions[section.path] = render(
                "secrets.html", library, "../", notes=[], lists=lists, keyed=[]
            )
    return {
        "qmr": "secrets",
        "format": FORMAT,
        "pages": pages,
        "additions": additions,
        "search": {
            "names": search.names(library, only_secrets=True),
            "text": search.full_text(library, only_secrets=True),
            "notes": words,
        },
    }


def _notes(library: Library, entry: Entry) -> Iterator[tuple[str, Prose]]:
    for part in (entry, *library.annotations(entry)):
        hidden = (part.summary, part.description, part.errata) if part.secret else ()
        yield from (("", passage) for passage in (*hidden, part.gm_notes) if passage)
    yield from library.view(entry).gm_notes()


def _related(view: object) -> dict[str, Sequence[Entry]]:
    return {"Allies and rivals": list(view.relations())} if isinstance(view, RelatedView) else {}


def _secret_only(lists: Mapping[str, Sequence[Entry]]) -> dict[str, list[Entry]]:
    hidden = {heading: [it for it in entries if it.secret] for heading, entries in lists.items()}
    return {heading: entries for heading, entries in hidden.items() if entries}


def _with_pictures(body: str, root: str, site: Site) -> str:
    for path, file in site.pictures.items() if "assets/pictures/" in body else ():
        if path in body:
            encoded = base64.b64encode(file.read_bytes()).decode()
            sort = mimetypes.guess_type(file)[0] or f"image/{file.suffix[1:].lower()}"
            body = body.replace(f'src="{root}{path}"', f'src="data:{sort};base64,{encoded}"')
    return body
