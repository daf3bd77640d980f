"""Compiled entries as JSON, for other programs."""

from typing import Any

from qmr_build.kinds.relations import Tie, ties_of
from qmr_build.model import Entry, Library
from qmr_build.render.selection import Selection

FORMAT = 1


def entry_json(library: Library, entry: Entry) -> dict[str, Any]:
    view = library.view(entry)
    targets = filter(None, map(library.resolve, library.references(entry)))
    return view.export() | {
        "url": f"{entry.address}/",
        "links": sorted({target.address for target in targets}),
        "backlinks": {
            heading: [other.address for other in others]
            for heading, others in library.backlinks(entry).items()
        },
        "all_relations": [_relation(tie) for tie in ties_of(library, entry)],
        "rulings": view.plain(library.rulings(entry)),
        "annotations": [
            {"pack": note.pack.id} | view.plain(note) for note in library.annotations(entry)
        ],
    }


def _relation(tie: Tie) -> dict[str, Any]:
    """Gives a relation whole, so that it reads the same on both of its entries."""
    return {
        "from": tie.source.name,
        "stance": tie.stance,
        "with": tie.target.name,
        "addresses": [tie.source.address, tie.target.address],
        "mutual": tie.is_mutual,
        "secret": tie.is_secret,
    } | ({"note": tie.written.note.text} if tie.written.note else {})


def library_json(library: Library, chosen: Selection) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "packs": [
            {
                "id": pack.id,
                "name": pack.name,
                "system": pack.system,
                "authors": pack.authors,
                "credit": pack.credit and pack.credit.text,
                "licence": pack.licence and pack.licence.text,
            }
            for pack in chosen.credited
        ],
        "entries": [
            entry_json(library, entry)
            for entry in sorted(library.entries, key=lambda entry: entry.address)
            if entry in chosen.entries
        ],
    }
