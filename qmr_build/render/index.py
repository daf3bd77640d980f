"""A kind's index for one game: its entries in groups, and the ways to filter and sort them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from qmr_build.load.fields.schema import schema
from qmr_build.model import Entry, Facet, Library
from qmr_build.model.grouping import grouped
from qmr_build.model.names import slug
from qmr_build.model.view import Column, Measure
from qmr_build.render.facets import facet_data, joined_by_and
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

    @property
    def description(self) -> str:
        """What one of its entries is: the first sentence of its schema's description."""
        kind = self.game.system.kind_words.get(self.section.name)
        return schema(kind.path)["description"].split(". ")[0].rstrip(".") + "." if kind else ""

    @cached_property
    def facets(self) -> dict[str, set[Facet]]:
        """Each facet's values, by its name."""
        later = self.library.view(self.entries[0]).later_facets if self.entries else ()
        found: dict[str, set[Facet]] = {}
        for facets in (later, *self._facets.values()):
            for facet in facets:
                found.setdefault(facet.name, set()).add(facet)
        if len(packs := found.pop("Pack", set())) > 1:
            found["Pack"] = packs
        return found

    @cached_property
    def measures(self) -> list[str]:
        return list({name: None for measures in self._measures.values() for name in measures})

    @cached_property
    def columns(self) -> list[Column]:
        """Those of its kind's that any entry fills."""
        views = list(map(self.library.view, self.entries))

        def is_filled(column: Column) -> bool:
            if column.shows == "line":
                return any(view.line() for view in views)
            if column.shows == "summary":
                return any(entry.summary for entry in self.entries)
            return column.name in (*self.facets, *self.measures)

        return list(filter(is_filled, views[0].columns)) if views else []

    @property
    def sorts(self) -> dict[str, str]:
        """The words for each order, by its value in the address."""
        found = {"": "Name"} if self.is_by_name else {"": "Newest first", "name": "Name"}
        found["-name"] = "Name, Z to A"
        for name in dict.fromkeys([*self.measures, *(it.name for it in self.columns)]):
            if name in self.measures:
                up, down = f"Lowest {name.lower()}", f"Highest {name.lower()}"
            else:
                up, down = name, f"{name}, reversed"
            found |= {slug(name): up, f"-{slug(name)}": down}
        return found

    def outline(self) -> dict[str, object]:
        """Describes the list to its scripts. `pages/list/listing.js` has the type."""
        joint = {name for facets in self._facets.values() for name in joined_by_and(facets)}
        return {
            "facets": [
                facet_data(self.library, name, facets) | {"join": "and" if name in joint else "or"}
                for name, facets in self.facets.items()
            ],
            "measures": [{"id": slug(name), "name": name} for name in self.measures],
            "columns": [{"id": slug(it.name), **it._asdict()} for it in self.columns],
            "isByName": self.is_by_name,
        }

    def marks(self, entry: Entry) -> str:
        """What the script filters an entry's row by, as in `quality:flight=Good hit-points:12`.

        An implied value has an empty degree. Of two that are the same value, the first counts.
        What is secret is named again, as in `!quality:flight` or `!hit-points`.
        """
        marks: dict[str, str] = {}
        for facet in self._facets[entry]:
            mark = f"{slug(facet.name)}:{slug(facet.value)}"
            if mark in marks:
                continue
            degree = f"={facet.degree.replace(' ', '_')}"
            marks[mark] = degree * bool(facet.degree or facet.is_implied)
            if facet.is_secret:
                marks[f"!{mark}"] = ""
        for name, (number, words, is_secret) in self._measures[entry].items():
            marks[f"{slug(name)}:{number}"] = words and f"={words}"
            if is_secret:
                marks[f"!{slug(name)}"] = ""
        return " ".join(mark + degree for mark, degree in marks.items())

    def aliases(self, entry: Entry) -> str:
        parts = (entry, *self.library.annotations(entry))
        return "|".join(alias for part in parts for alias in part.aliases)

    def _place(self, entry: Entry) -> int:
        return self.library.view(entry).order()

    @cached_property
    def _measures(self) -> dict[Entry, Mapping[str, Measure]]:
        return {entry: self.library.view(entry).measures() for entry in self.entries}

    @cached_property
    def _facets(self) -> dict[Entry, list[Facet]]:
        """Each entry's, without any value that has no letters by which to write it in a mark."""
        every = {
            entry: [*self.library.view(entry).facets(), Facet("Pack", entry.pack.name)]
            for entry in self.entries
        }
        return {entry: [it for it in some if slug(it.value)] for entry, some in every.items()}


def indexes(library: Library, section: Section) -> dict[Game, Index]:
    return {game: Index(library, section, game) for game in games(library)}
