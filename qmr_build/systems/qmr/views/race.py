"""A race's abilities."""

from collections.abc import Iterator, Sequence
from typing import Any

from qmr_build.kinds.place import place_facets
from qmr_build.model import Facet, Fact, View
from qmr_build.model.view import Column, Loophole, remarked
from qmr_build.systems.qmr.kinds.race import Ability, Race
from qmr_build.systems.qmr.sheets.balance import Balance, balance
from qmr_build.systems.qmr.sheets.lineage import Lineage, lineage_of


class RaceView(View[Race]):
    columns = (Column("Strengths", shows="line"), Column("Place", "Found in"))

    @property
    def lineage(self) -> Lineage:
        return lineage_of(self.library, self.entry)

    @property
    def balance(self) -> Balance | None:
        return balance(self.library, self.entry)

    def line(self) -> str:
        if self.entry.humanlike:
            return "A free personality Quality"
        return ", ".join(ability.name for ability in self.entry.strengths)

    def facets(self) -> Iterator[Facet]:
        return place_facets(self.library, self.entry.found_in, all_over=True)

    def facts(self) -> Iterator[Fact]:
        yield Fact("Parents", self.entry.parents)
        yield _abilities("Strengths", self.lineage.strengths)
        yield _abilities("Weaknesses", self.lineage.weaknesses)
        yield Fact("Found in", self.entry.found_in)
        if weighed := self.balance:
            tallies = [(it.race, str(it)) for it in (weighed.own, *weighed.book)]
            yield Fact("Balance", [weighed.note, *tallies], itemised=True)

    def loopholes(self) -> Iterator[Loophole]:
        name, weighed = " or ".join((self.entry.name, *self.entry.aliases)), self.balance
        yield Loophole(
            f"The race {name} " + (f"has {weighed.own}. {weighed.note}" if weighed else "is new")
        )

    def searchable(self) -> Iterator[Fact]:
        return (fact for fact in self.facts() if fact.label != "Balance")

    def export(self) -> dict[str, Any]:
        return super().export() | {
            "strengths": self.plain(self.lineage.strengths),
            "weaknesses": self.plain(self.lineage.weaknesses),
            "balance": self.balance.note if self.balance else None,
        }


def _abilities(label: str, abilities: Sequence[Ability]) -> Fact:
    lines = [remarked(f"{it.name} ({it.use})", it.note) for it in abilities]
    return Fact(label, lines, itemised=True)
