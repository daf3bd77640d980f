"""The order of a pack's contents, and what an adventure needs beside it on paper.

A booklet is put together in the browser from the entries' own pages, by `pages/booklet/`, so that
no entry is rendered or stored twice.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from qmr_build.kinds.pins import pins_to
from qmr_build.load.files.notes_folder import SHIPPED_PAGES
from qmr_build.model import Entry, Library, Pack
from qmr_build.model.grouping import grouped
from qmr_build.model.library import derived
from qmr_build.model.note import PAGES
from qmr_build.render.listing import by_name

KINDS_IN_ORDER = (
    *("map", "place", "race", "god", "organisation", "person"),
    *("party", "character", "session", "note"),
    *("adventure", "situation", "encounter", "creature", "hazard", "prop", "table", "names"),
    *("rule", "spell", "quality"),
)
"""The chapters: the world, the players, what the GM runs, and then what is only looked up."""

_RUN_WITH_THEIR_PARTS = ("encounter", "hazard", "situation", "table")
_NEVER_NEEDED = ("adventure", "party", "session")


class Chapter(NamedTuple):
    id: str
    title: str
    icon: str
    groups: dict[str, list[Entry]]
    """Its entries, under their headings. The heading of a chapter's only group is empty."""

    @property
    def entries(self) -> list[Entry]:
        return [entry for group in self.groups.values() for entry in group]


@derived
def chapters_of(library: Library, pack: Pack, is_world: bool) -> list[Chapter]:
    """Gives a chapter for each kind in a pack, and one for the entries that it annotates.

    The pack that is a campaign's world also has the notes that are in no pack.
    """
    own = _by_pack(library).get(pack.id, [])
    if is_world:
        own = [*own, *_project_notes(library, {it.address for it in own})]
    chapters = list(_chapters(library, (it for it in own if not it.annotates)))
    targets = (library.annotated(it) for it in own if it.annotates)
    if annotated := by_name({it for it in targets if it}):
        chapters.append(Chapter("additions", "Additions to other packs", "errata", {"": annotated}))
    return chapters


def needs_of(library: Library, entry: Entry) -> dict[str, list[str]]:
    """Gives the paths of all that it takes to run an adventure or an encounter, by chapter title.

    That is what it names and the maps that it is on, and then what any encounter, table or plot
    among those names in turn. A map of its scenes brings all that is pinned to it.
    """
    pins = pins_to(library, entry)
    plans = {it.chart for it in pins if it.scene}
    found: set[Entry] = {entry, *(it.chart for it in pins)}
    waiting: list[Entry] = [entry, *plans]
    while waiting:
        source = waiting.pop()
        named = {it for it in _named_by(library, source) if _can_be_needed(it)} - found
        if source is not entry and source not in plans:
            # Where else a hazard or a table is found does not bear on this story.
            named = {it for it in named if it.kind.name != "place"}
        found |= named
        waiting += (it for it in named if it.kind.name in _RUN_WITH_THEIR_PARTS)
    chapters = _chapters(library, found - {entry})
    return {it.title: [f"{each.address}/" for each in by_name(it.entries)] for it in chapters}


def _named_by(library: Library, entry: Entry) -> Iterator[Entry]:
    for part in (entry, *library.annotations(entry)):
        yield from filter(None, map(library.resolve, library.references(part)))


def _can_be_needed(entry: Entry) -> bool:
    return entry.kind.name not in _NEVER_NEEDED


def _project_notes(library: Library, taken: set[str]) -> Iterator[Entry]:
    """Gives the notes that the project wrote. One at a `taken` address is printed with its page."""
    for note in _by_pack(library).get(PAGES, []):
        if note.at().source.path.parent != SHIPPED_PAGES and note.address not in taken:
            yield note


@derived
def _by_pack(library: Library) -> dict[str, list[Entry]]:
    return grouped((it.pack.id, it) for it in library.everything)


def _chapters(library: Library, entries: Iterable[Entry]) -> Iterator[Chapter]:
    by_kind = grouped((it.kind.name, it) for it in by_name(entries))
    for name in dict.fromkeys((*KINDS_IN_ORDER, *sorted(by_kind))):
        if some := by_kind.get(name):
            plural = some[0].kind.plural
            yield Chapter(plural, plural.capitalize(), name, _groups(library, some))


def _groups(library: Library, entries: list[Entry]) -> dict[str, list[Entry]]:
    """Groups one kind's entries as its list does, but a story is read from its start."""
    if entries[0].kind.name == "session":
        return {"": sorted(entries, key=lambda it: -library.view(it).order())}
    groups = grouped((library.view(it).group(), it) for it in entries)
    return dict(sorted(groups.items())) if len(groups) > 1 else {"": entries}
