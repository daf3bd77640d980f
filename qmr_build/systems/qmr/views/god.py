"""A god's place on the Roll, and its friends and enemies."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from qmr_build.diagnostics.wording import capitalised
from qmr_build.kinds.relations import ties_of
from qmr_build.model import Facet, Fact, Library, Ref, View
from qmr_build.model.library import derived
from qmr_build.model.view import Column
from qmr_build.systems.qmr.kinds.god import ESTATES, God
from qmr_build.systems.qmr.play.stat_block import god_data

GREATER, UNAFFILIATED = "Greater gods", "Unaffiliated"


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
    gods = [god_data(god) for god in _known_everywhere(library)]
    return {"estates": ESTATES, "gods": gods}


class GodView(View[God]):
    columns = (Column("Domain", "Domains"),)

    def group(self) -> str:
        if self.entry.standing == "lesser":
            return f"The {self.entry.estate}" if self.entry.estate else UNAFFILIATED
        return GREATER if self.entry.standing == "greater" else "Set apart"

    def facets(self) -> Iterator[Facet]:
        yield Facet("Estate", self.group())
        yield from (Facet("Domain", capitalised(it)) for it in self.entry.domains)
        for tie in ties_of(self.library, self.entry):
            if tie.is_mutual and tie.stance != "neutral":
                side = "Rival of" if "hostile" in tie.stance else "Ally of"
                yield Facet(side, tie.other(self.entry).name)

    def line(self) -> str:
        standing = "Greater god" if self.entry.standing == "greater" else self.group()
        return " · ".join(filter(None, [standing, ", ".join(self.entry.domains)]))

    def facts(self) -> Iterator[Fact]:
        yield Fact("On the Roll", [self.group()])
        yield Fact("Domains", self.entry.domains)
