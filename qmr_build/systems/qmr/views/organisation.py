"""What an organisation is, asks and teaches."""

from collections.abc import Iterator

from qmr_build.model import Fact, View
from qmr_build.systems.qmr.kinds.organisation import Organisation


class OrganisationView(View[Organisation]):
    def line(self) -> str:
        entry = self.entry
        base = self.name_of(entry.base) if entry.base else ""
        return " · ".join(filter(None, [entry.type.capitalize(), ", ".join(entry.tradition), base]))

    def facts(self) -> Iterator[Fact]:
        entry = self.entry
        yield Fact("Type", [entry.type.capitalize()])
        yield Fact("Tradition", entry.tradition)
        yield Fact("God", [entry.god] if entry.god else [])
        yield Fact("Base", [entry.base] if entry.base else [])
        yield Fact("Members must have", [need.quality or str(need) for need in entry.requires])
        yield Fact("Teaches", entry.teaches)
        yield Fact("Members often have", entry.suggests, itemised=True)
