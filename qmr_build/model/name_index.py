"""Finding entries by a name, an alias, an id or a path such as `places/swarm`."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from qmr_build.model.entry import Entry
from qmr_build.model.names import key, slug
from qmr_build.model.pack import Pack

Packs = frozenset[str]
Step = tuple[Packs, Mapping[str, list[Entry]]]
"""One place to look: some packs, and the entries by the key of one sort of name."""


class NameIndex:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self._named: defaultdict[str, list[Entry]] = defaultdict(list)
        self._aliased: defaultdict[str, list[Entry]] = defaultdict(list)
        self._judging: defaultdict[str, list[Entry]] = defaultdict(list)
        self._borrowed: defaultdict[str, list[Entry]] = defaultdict(list)
        for entry in entries:
            if entry.kind.borrows_names:
                for name in set(map(key, entry.known_as)):
                    self._borrowed[name].append(entry)
                continue
            if entry.kind.judges_sheets:
                self._judging[key(entry.name)].append(entry)
            for name in {key(entry.name), key(entry.id)}:
                self._named[name].append(entry)
            for alias in {key(alias) for alias in entry.aliases + entry.former_ids}:
                self._aliased[alias].append(entry)

    def search_order(self, scope: Sequence[Packs], *, for_judging: bool) -> list[Step]:
        """Lists where to look, in turn: the nearest packs first, and names before aliases.

        For what judges sheets, such as a race, the writer's own aliases and ids come last.
        Otherwise a new alias could change what the book's names mean on every sheet.
        """
        order: list[Step] = [(packs, it) for packs in scope for it in (self._named, self._aliased)]
        if for_judging:
            return [(scope[0], self._judging), *order[2:], *order[:2]]
        return [*order, *((packs, self._borrowed) for packs in scope if self._borrowed)]

    def ruled(self, pack: Pack, text: str) -> list[Entry]:
        """Finds the entries of a pack that one of its rulings may mean by `text`.

        An id or a former id will do, so that a ruling outlives a rename. An alias is anyone's to
        write, and claims nothing.
        """
        for name, wanted in readings(text):
            indexes = self._named, self._aliased, self._borrowed
            known = [entry for index in indexes for entry in index.get(key(name), ())]
            own = [entry for entry in dict.fromkeys(known) if entry.pack is pack and wanted(entry)]
            for found in (
                [entry for entry in own if name != text and entry.id == slug(name)],
                [entry for entry in own if key(entry.name) == key(name)],
                [entry for entry in own if key(name) in map(key, (entry.id, *entry.former_ids))],
            ):
                if found:
                    return [entry for entry in found if entry.kind.name == "character"] or found
        return []


def readings(text: str) -> Iterator[tuple[str, Callable[[Entry], bool]]]:
    """Gives each name that a text may hold, with a test of the entries that it may then mean.

    `places/swarm` is a path first, and only then a name with a slash in it.
    """
    *path, name = text.split("/")
    if 0 < len(path) <= 2:
        *packs, kind = map(slug, path)
        yield (
            name,
            lambda it: kind in (it.kind.plural, it.kind.name) and packs in ([], [it.pack.id]),
        )
    yield text, lambda entry: True
