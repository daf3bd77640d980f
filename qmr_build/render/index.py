"""A kind's index for one game: its entries in groups, and the ways to filter and sort them."""

from dataclasses import dataclass
from functools import cached_property

from qmr_build.model import Entry, Facet, Library
from qmr_build.model.grouping import grouped
from qmr_build.model.names import key, slug
from qmr_build.render.forms import path_to_make
from qmr_build.render.games import Game, games
from qmr_build.render.listing import Section

_WORTH_FILTERING = 6


@dataclass(frozen=True, eq=False)
class Index:
    library: Library
    section: Section
    game: Game

    @cached_property
    def entries(self) -> list[Entry]:
        return self.game.own(self.section.listed)

    @cached_property
    def groups(self) -> dict[str, list[Entry]]:
        entries = sorted(self.entries, key=self._place)
        groups = grouped((self.library.view(it).group(), it) for it in entries)
        return dict(sorted(groups.items(), key=lambda it: (self._place(it[1][0]), it[0])))

    @property
    def path_to_make(self) -> str:
        """Where a new one is made. It is empty if this game has no such kind."""
        kind = self.game.system.kind_words.get(self.section.name)
        return path_to_make(kind, self.game.system.id) if kind else ""

    @property
    def is_by_name(self) -> bool:
        return not any(map(self._place, self.entries))

    @property
    def has_filters(self) -> bool:
        return len(self.entries) >= _WORTH_FILTERING

    @cached_property
    def choices(self) -> dict[str, dict[str, str]]:
        """For each facet, its values' labels by their slugs."""
        found: dict[str, set[Facet]] = {}
        for facets in self._facets.values():
            for facet in facets:
                found.setdefault(facet.name, set()).add(facet)
        return {
            name: {slug(it.value): it.value for it in sorted(found[name], key=_order)}
            for name in sorted(found, key=lambda name: name == "Pack")
            if name != "Pack" or len(found[name]) > 1
        }

    @cached_property
    def typed(self) -> set[str]:
        """The facets that have too many values to choose from."""
        return {it.name for facets in self._facets.values() for it in facets if it.degree}

    @cached_property
    def measures(self) -> list[str]:
        views = map(self.library.view, self.entries)
        return list({name: None for view in views for name in view.measures()})

    def marks(self, entry: Entry) -> str:
        """What the script filters an entry's row by, as in `quality:flight=Good hit-points:12`."""
        pairs = [(facet.name, _mark(facet)) for facet in self._facets[entry]]
        pairs += [(name, str(n)) for name, n in self.library.view(entry).measures().items()]
        return " ".join(dict.fromkeys(f"{slug(name)}:{value}" for name, value in pairs))

    def aliases(self, entry: Entry) -> str:
        parts = (entry, *self.library.annotations(entry))
        return "|".join(alias for part in parts for alias in part.aliases)

    def _place(self, entry: Entry) -> int:
        return self.library.view(entry).order()

    @cached_property
    def _facets(self) -> dict[Entry, list[Facet]]:
        return {
            entry: [*self.library.view(entry).facets(), Facet("Pack", entry.pack.name)]
            for entry in self.entries
        }


def indexes(library: Library, section: Section) -> dict[Game, Index]:
    return {game: Index(library, section, game) for game in games(library)}


def _mark(facet: Facet) -> str:
    return slug(facet.value) + (f"={facet.degree}" if facet.degree else "")


def _order(facet: Facet) -> tuple[int, str, str]:
    return facet.order, key(facet.value), facet.value
