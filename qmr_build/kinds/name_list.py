"""Names to hand out in play."""

from collections.abc import Iterator
from dataclasses import dataclass

from qmr_build.diagnostics.wording import count
from qmr_build.model import Entry, Fact, Ref, View
from qmr_build.model.view import remarked


@dataclass(frozen=True, kw_only=True)
class Name:
    name: str
    kin: str | None = None
    became: str | None = None


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class NameList(Entry):
    names: tuple[Name, ...]
    place: Ref | None = None


class NameListView(View[NameList]):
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
        names = [remarked(it.name, it.became) for family in self.families() for it in family]
        yield Fact("Place", [self.entry.place] if self.entry.place else [])
        yield Fact("Names", names, itemised=True)
