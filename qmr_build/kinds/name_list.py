"""Names to hand out in play."""

from collections.abc import Iterator
from dataclasses import replace

from qmr_build.diagnostics.wording import count
from qmr_build.model import Entry, Fact, Ref, View
from qmr_build.model.grouping import grouped
from qmr_build.model.record import record
from qmr_build.model.view import remarked

_NAMED_KINDS = ("person", "character", "creature", "god", "organisation", "place")
"""An entry of one of these uses a name up. `characters/people-actions.js` has the same list."""


@record(kw_only=True)
class Name:
    name: str
    kin: str | None = None
    became: str | None = None


@record(kw_only=True, eq=False, repr=False)
class NameList(Entry):
    names: tuple[Name, ...]
    place: Ref | None = None


class NameListView(View[NameList]):
    def bearer(self, name: Name) -> Entry | None:
        """The entry that has this name, in any pack of its game, since a list serves them all."""
        found = self.library.matches(name.name, None, _NAMED_KINDS)
        return next((it for it in found if it.pack.system == self.entry.pack.system), None)

    def families(self) -> list[list[Name]]:
        """Groups the names by their `kin`, or else by surname, in the order written."""
        names = {it.name: it for it in self.entry.names}.values()
        families = grouped(((it.kin or it.name.split()[-1]).casefold(), it) for it in names)
        return list(families.values())

    def as_shown(self) -> NameList:
        """The page shows who is kin, and not what the writer called them."""
        surnames = {it.name.split()[-1].casefold() for it in self.entry.names}
        own = dict.fromkeys(it.kin.casefold() for it in self.entry.names if it.kin)
        numbered = {kin: f"kin {n}" for n, kin in enumerate(own, 1) if kin not in surnames}
        names = (
            replace(it, kin=numbered.get(it.kin.casefold(), it.kin)) if it.kin else it
            for it in self.entry.names
        )
        return replace(self.entry, names=tuple(names))

    def line(self) -> str:
        where = f" · {self.name_of(self.entry.place)}" if self.entry.place else ""
        return count(sum(map(len, self.families())), "name") + where

    def facts(self) -> Iterator[Fact]:
        names = [
            remarked(self.bearer(it) or it.name, it.became)
            for family in self.families()
            for it in family
        ]
        yield Fact("Place", [self.entry.place] if self.entry.place else [])
        yield Fact("Names", names, itemised=True)
