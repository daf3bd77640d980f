"""Names to hand out in play."""

from collections.abc import Iterator

from qmr_build.diagnostics.wording import count
from qmr_build.model import Entry, Fact, Ref, View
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
    follows_play = True

    def bearer(self, name: Name) -> Entry | None:
        """The entry that has this name, in any pack of its game, since a list serves them all."""
        found = self.library.matches(name.name, None, _NAMED_KINDS)
        return next((it for it in found if it.pack.system == self.entry.pack.system), None)

    def families(self) -> list[list[Name]]:
        """In the order written, but with kin brought up to the first of them."""
        found: dict[str, list[Name]] = {}
        for name in {name.name: name for name in self.entry.names}.values():
            found.setdefault((name.kin or name.name.split()[-1]).casefold(), []).append(name)
        return list(found.values())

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
