"""A god's place on the Roll, and its friends and enemies."""

from collections import defaultdict
from collections.abc import Iterator

from qmr_build.model import Fact, Library, View
from qmr_build.model.library import derived
from qmr_build.model.view import remarked
from qmr_build.systems.qmr.kinds.god import God, Relation


@derived
def relations(library: Library) -> dict[God, dict[God, Relation]]:
    """Each god's relations, whichever of the two wrote them. Its own account comes first."""
    found: defaultdict[God, dict[God, Relation]] = defaultdict(dict)
    for god in library.of(God):
        for relation in god.relations:
            if other := library.get(relation.god, God):
                found[god][other] = relation
                found[other].setdefault(god, relation)
    return found


class GodView(View[God]):
    def relations(self) -> dict[God, Relation]:
        return relations(self.library).get(self.entry, {})

    def group(self) -> str:
        if self.entry.standing == "lesser":
            return f"The {self.entry.estate}" if self.entry.estate else "Unaffiliated"
        return "Greater gods" if self.entry.standing == "greater" else "Set apart"

    def line(self) -> str:
        standing = "Greater god" if self.entry.standing == "greater" else self.group()
        return " · ".join(filter(None, [standing, ", ".join(self.entry.domains)]))

    def facts(self) -> Iterator[Fact]:
        yield Fact("On the Roll", [self.group()])
        yield Fact("Domains", self.entry.domains)
        lines = [
            remarked(other, relation.stance, relation.note)
            for other, relation in self.relations().items()
        ]
        yield Fact("Allies and rivals", lines, itemised=True)
