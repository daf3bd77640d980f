"""Qualities and spells, and who has them."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, TypeVar

from qmr_build.model import Entry, Facet, Fact, Library, View
from qmr_build.model.library import derived
from qmr_build.model.names import key
from qmr_build.model.view import SUMMARY, Column, Loophole
from qmr_build.systems.qmr.holdings.catalogue import type_in_catalogue
from qmr_build.systems.qmr.holdings.held import Trait
from qmr_build.systems.qmr.holdings.stats import stats
from qmr_build.systems.qmr.kinds.being import Being
from qmr_build.systems.qmr.kinds.quality import CataloguedQuality
from qmr_build.systems.qmr.kinds.spell import Spell
from qmr_build.systems.qmr.notation.written import Adds
from qmr_build.systems.qmr.sheets.ledger import PRICES

E = TypeVar("E", bound=Entry)

_TRADITIONS = ("miracle", "mysticism", "thaumaturgy")
"""Those that may teach a spell that names none."""


@derived
def holders(library: Library) -> dict[Entry, dict[Being, Trait]]:
    """Who has each catalogued Quality, by inheritance too, best rank first."""
    held = [
        (being, trait)
        for being in library.of(Being)
        for trait in (*stats(library, being).strengths, *stats(library, being).weaknesses)
    ]
    found: defaultdict[Entry, dict[Being, Trait]] = defaultdict(dict)
    for being, trait in sorted(held, key=lambda it: (-it[1].written.step, key(it[0].name))):
        if trait.entry:
            found[trait.entry].setdefault(being, trait)
    return found


def _who_has_it(library: Library, entry: Entry) -> Fact:
    lines = [
        (being, f"{trait.written.rank or 'any rank'} {trait.written.detail or ''}".strip())
        for being, trait in holders(library).get(entry, {}).items()
    ]
    return Fact("Who has it", lines, itemised=True)


class _CatalogueView(View[E]):
    summary_answers = True

    def searchable(self) -> Iterator[Fact]:
        yield Fact("Type", [self.line()])

    def loopholes(self) -> Iterator[Loophole]:
        entry = self.entry
        names = " or ".join((entry.name, *entry.aliases))
        tags = f", tagged {', '.join(entry.tags)}" if entry.tags else ""
        yield Loophole(f"The catalogue now has the {entry.kind.name} {names}: {self.line()}{tags}")


class QualityView(_CatalogueView[CataloguedQuality]):
    columns = (Column("Tag", "Tags"), SUMMARY)

    line_waits = True

    @property
    def arcane(self) -> bool:
        return type_in_catalogue(self.entry)[1]

    def facets(self) -> Iterator[Facet]:
        yield Facet("Type", self.entry.type.capitalize())
        yield from (Facet("Tag", tag.capitalize()) for tag in self.entry.tags)

    def group(self) -> str:
        return "For creatures" if self.entry.creatures_only else self.entry.type.capitalize()

    def line(self) -> str:
        marks = {"Arcane": self.arcane, "for creatures": self.entry.creatures_only}
        return " · ".join([self.entry.type.capitalize(), *(m for m in marks if marks[m])])

    def searchable(self) -> Iterator[Fact]:
        """Not that it is for creatures: "flying creatures" asks for those that have it."""
        yield Fact("Type", [self.type_in_words(self.entry.type), *["Arcane"] * self.arcane])

    def facts(self) -> Iterator[Fact]:
        entry, price = self.entry, PRICES[self.entry.type]
        yield Fact("Type", [self.line()])
        if not entry.creatures_only:
            yield Fact("A new character may have", [f"up to {price.highest(price.cap)}"])
        if entry.specify:
            yield Fact("Detail", ["say which; it may be taken again for another"])
        if entry.adds is Adds.TARGET_NUMBER:
            yield Fact("In defence", ["adds its target number, not its modifier"])
        yield _who_has_it(self.library, entry)

    def export(self) -> dict[str, Any]:
        return super().export() | {"arcane": self.arcane}


class SpellView(_CatalogueView[Spell]):
    columns = (Column("Tradition"), Column("God"), SUMMARY)

    def facets(self) -> Iterator[Facet]:
        spell = self.entry
        for tradition in [spell.school] if spell.school else _TRADITIONS:
            yield Facet("Tradition", tradition.capitalize(), is_implied=not spell.school)
        if not spell.school:
            yield Facet("Tradition", "Open to all", 1)
        yield from (Facet("Tag", tag.capitalize()) for tag in spell.tags)
        if spell.god:
            yield Facet("God", self.name_of(spell.god))

    def line(self) -> str:
        if self.entry.god:
            return f"Miracle of {self.name_of(self.entry.god)}"
        return (self.entry.tradition or "any tradition").capitalize()

    def facts(self) -> Iterator[Fact]:
        yield from super().facts()
        yield _who_has_it(self.library, self.entry)
