"""What OpenQuest's entries show to a reader."""

from collections.abc import Iterator
from typing import Any

from qmr_build.kinds.place import place_facets
from qmr_build.model import Facet, Fact, View
from qmr_build.model.view import Column, Measure, remarked
from qmr_build.systems.openquest import figures, spells
from qmr_build.systems.openquest.kinds import Organisation, Sheet


class SheetView(View[Sheet]):
    columns = (
        Column("Hit points", "HP"),
        Column("Magic points", "MP"),
        Column("Type"),
        Column("Place", "Found in"),
    )

    def derived(self) -> dict[str, int | str]:
        """Gives its figures as the sheet prints them, or else as they follow from it."""
        found, due = {}, figures.derived(self.entry)
        for name in "hit_points", "magic_points", "damage_modifier", "movement":
            printed = getattr(self.entry, name)
            found[name] = due.get(name) if printed is None else printed
        return {name: value for name, value in found.items() if value is not None}

    def magic(self) -> Iterator[Fact]:
        sheet = self.entry
        limits = spells.limits_of(sheet, self.library)
        lists = (sheet.battle_magic, sheet.divine_magic)
        for (school, most), known in zip(limits.items(), lists, strict=True):
            lines = [
                f"{it} (out of reach)" if spells.is_out_of_reach(school, it, limits) else it
                for it in known
            ]
            if lines:
                yield Fact(f"{school}, to magnitude {most}" if most else school, lines)

    def caster(self) -> dict[str, object]:
        return spells.caster(self.entry, self.library)

    def particulars(self) -> Iterator[Fact]:
        yield Fact("Cults", [remarked(it.cult, it.rank) for it in self.entry.cults])
        yield Fact("Found in", self.entry.found_in)

    def line(self) -> str:
        short = {"hit_points": "HP", "magic_points": "MP", "damage_modifier": "damage"}
        return " · ".join(
            f"{n} {short[name]}" for name, n in self.derived().items() if name in short
        )

    def facets(self) -> Iterator[Facet]:
        yield from (Facet("Type", tag.capitalize()) for tag in self.entry.tags)
        is_a_sort = self.entry.kind.name == "creature"
        yield from place_facets(self.library, self.entry.found_in, all_over=is_a_sort)

    def measures(self) -> dict[str, Measure]:
        names, found = {"hit_points": "Hit points", "magic_points": "Magic points"}, self.derived()
        return {name: Measure(int(found[it])) for it, name in names.items() if it in found}

    def facts(self) -> Iterator[Fact]:
        sheet = self.entry
        yield Fact("Characteristics", [f"{name} {n}" for name, n in sheet.characteristics.items()])
        for name, value in self.derived().items():
            yield Fact(name.replace("_", " ").capitalize(), [str(value)])
        yield Fact("Skills", [f"{name} {n}%" for name, n in sheet.skills.items()])
        yield from self.magic()
        yield from self.particulars()

    def export(self) -> dict[str, Any]:
        return super().export() | self.derived()


class OrganisationView(View[Organisation]):
    def line(self) -> str:
        base = self.name_of(self.entry.base) if self.entry.base else ""
        return " · ".join(filter(None, [(self.entry.type or "").capitalize(), base]))

    def facts(self) -> Iterator[Fact]:
        cult = self.entry
        yield Fact("Type", [cult.type] if cult.type else [])
        yield Fact("Base", [cult.base] if cult.base else [])
        yield Fact("Religion skill", [cult.religion_skill] if cult.religion_skill else [])
        yield Fact("Skills", cult.skills)
        yield Fact("Battle magic", cult.battle_magic)
        yield Fact("Divine magic", cult.divine_magic)
        ranks = [
            remarked(rank.name, *(f"{skill} {n}%" for skill, n in rank.requires.items()), rank.note)
            for rank in cult.ranks
        ]
        yield Fact("Ranks", ranks, itemised=True)
