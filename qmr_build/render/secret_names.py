"""Lists the names and addresses that only the GM's edition has.

A phone keeps them out of the files that it writes for the players, and forgets them when asked.
"""

from collections.abc import Iterator

from qmr_build.model import Entry, Library
from qmr_build.render.search import aliases
from qmr_build.render.site import Site


def secret_names(whole: Site, public: Site) -> dict[str, list[str]]:
    shown = {entry.address for entry in public.library.entries}
    names = set(_names(whole.library, shown)) - set(_names(public.library, shown))
    return {"names": sorted(names), "paths": sorted(whole.pages.keys() - public.pages.keys())}


def _names(library: Library, shown: set[str]) -> Iterator[str]:
    """Gives every name and alias, and the names of what secrets could add to a public entry."""
    for entry in (*library.entries, *library.notes):
        yield from (entry.name, *aliases(library, entry))
        if entry.address in shown:
            yield from library.view(entry).gains()
            yield from _figures(entry)


def _figures(entry: Entry) -> Iterator[str]:
    """Names the Qualities, moves and the like of an entry whose kind may have secret ones."""
    return (item.name for field in entry.kind.secret_figures for item in getattr(entry, field))
