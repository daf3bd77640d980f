"""A god's place on the Roll, and its friends and enemies."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from qmr_build.model import Facet, Fact, Library, Ref, View
from qmr_build.model.library import derived
from qmr_build.model.view import remarked
from qmr_build.systems.qmr.kinds.god import ESTATES, God, Relation

GREATER, UNAFFILIATED = "Greater gods", "Unaffiliated"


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


class RollLine(NamedTuple):
    name: str
    domains: tuple[str, ...] = ()
    favour: int | None = None


@derived
def _known_everywhere(library: Library) -> list[God]:
    return [god for god in library.of(God) if god.standing != "lesser"]


def roll_of_the_heavens(library: Library, favour: Mapping[Ref, int]) -> dict[str, list[RollLine]]:
    """For paper: the great gods, and such lesser ones as have an opinion, under their Estates."""
    lines: dict[object, tuple[str, RollLine]] = {}
    opinions = [(library.get(ref, God) or ref.text, points) for ref, points in favour.items()]
    for god, points in [*((god, None) for god in _known_everywhere(library)), *opinions]:
        if isinstance(god, God):
            heading = GodView(god, library).group() if god.standing == "lesser" else GREATER
            lines[god] = heading, RollLine(god.name, god.domains, points)
        else:
            lines[god] = UNAFFILIATED, RollLine(god, (), points)
    roll: dict[str, list[RollLine]] = {GREATER: []} | {f"The {estate}": [] for estate in ESTATES}
    for heading, line in lines.values():
        roll.setdefault(heading, []).append(line)
    return roll


def blank_roll(library: Library) -> dict[str, list[RollLine]]:
    return roll_of_the_heavens(library, {})


def heavens(library: Library) -> dict[str, object]:
    """What the tool starts from."""
    gods = [{"god": god.name, "path": f"{god.address}/"} for god in _known_everywhere(library)]
    return {"estates": ESTATES, "gods": gods}


class GodView(View[God]):
    def relations(self) -> dict[God, Relation]:
        return relations(self.library).get(self.entry, {})

    def group(self) -> str:
        if self.entry.standing == "lesser":
            return f"The {self.entry.estate}" if self.entry.estate else UNAFFILIATED
        return GREATER if self.entry.standing == "greater" else "Set apart"

    def facets(self) -> Iterator[Facet]:
        yield Facet("Estate", self.group())
        for god, relation in self.relations().items():
            if relation.stance != "neutral":
                yield Facet("Rival of" if "hostile" in relation.stance else "Ally of", god.name)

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
