"""What an organisation is, asks and teaches."""

from collections.abc import Iterator

from qmr_build.kinds.place import place_facets
from qmr_build.model import Facet, Fact, View
from qmr_build.model.view import Column, Loophole
from qmr_build.systems.qmr.kinds.organisation import Organisation


class OrganisationView(View[Organisation]):
    columns = (Column("Type"), Column("Tradition"), Column("Place", "Base"))

    def line(self) -> str:
        entry = self.entry
        base = self.name_of(entry.base) if entry.base else ""
        return " · ".join(
            filter(None, [self.type_in_words(entry.type), ", ".join(entry.tradition), base])
        )

    def facets(self) -> Iterator[Facet]:
        yield Facet("Type", self.entry.type.capitalize())
        yield from (Facet("Tradition", name.capitalize()) for name in self.entry.tradition)
        yield from place_facets(self.library, [self.entry.base])

    def loopholes(self) -> Iterator[Loophole]:
        entry = self.entry
        if entry.is_arcane:
            magic = " and ".join(entry.tradition) or "any tradition"
            yield Loophole(f"{entry.name} is an Arcane organisation, of {magic}")
        elif entry.teaches:
            yield Loophole(f"{entry.name} teaches {', '.join(map(self.name_of, entry.teaches))}")

    def facts(self) -> Iterator[Fact]:
        entry = self.entry
        yield Fact("Type", [self.type_in_words(entry.type)])
        yield Fact("Tradition", entry.tradition)
        yield Fact("God", [entry.god] if entry.god else [])
        yield Fact("Base", [entry.base] if entry.base else [])
        yield Fact("Members must have", [need.quality or str(need) for need in entry.requires])
        yield Fact("Teaches", entry.teaches)
        yield Fact("Members often have", entry.suggests, itemised=True)
