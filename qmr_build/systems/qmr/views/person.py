"""What a person wants and where they are. Figures come second, and only if they have any."""

from collections.abc import Iterator

from qmr_build.kinds.place import place_facets
from qmr_build.model import Facet, Fact
from qmr_build.model.view import SUMMARY, Column, Measure
from qmr_build.systems.qmr.kinds.person import Person
from qmr_build.systems.qmr.views.being import CreatureView


class PersonView(CreatureView[Person]):
    columns = (Column("Place", "Where"), SUMMARY)

    def line(self) -> str:
        where = ", ".join(map(self.name_of, self.entry.found_in))
        return " · ".join(filter(None, [where, super().line() if self.entry.has_stats else ""]))

    def facets(self) -> Iterator[Facet]:
        yield from place_facets(self.library, self.entry.found_in)
        yield from (Facet("Tag", tag.capitalize()) for tag in self.entry.tags)
        yield Facet("Has Qualities", "Yes" if self.entry.has_stats else "No")

    def measures(self) -> dict[str, Measure]:
        return {}

    def particulars(self) -> Iterator[Fact]:
        person = self.entry
        yield from self.motives()
        yield Fact("Where", person.found_in)
        yield Fact("Fortune", [str(person.fortune)] if person.fortune else [])
        yield Fact("Based on", [person.extends] if person.extends else [])

    def facts(self) -> Iterator[Fact]:
        return super().facts() if self.entry.has_stats else self.particulars()

    def searchable(self) -> Iterator[Fact]:
        return super().searchable() if self.entry.has_stats else self.particulars()
