"""The Props that a character or a party holds, and which of them a session's words mean."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from qmr_build.model import Entry, Library
from qmr_build.model.names import key
from qmr_build.systems.qmr.holdings.held import Held, Item, item_of, listed_props, type_in_brackets
from qmr_build.systems.qmr.kinds.session import Name
from qmr_build.systems.qmr.notation.parts import split
from qmr_build.systems.qmr.notation.ranks import RANKS, Rank
from qmr_build.systems.qmr.notation.written import Carried, PropType


class Props:
    def __init__(self, library: Library, owner: Entry) -> None:
        self._library, self._owner = library, owner
        self._held = list(listed_props(library, owner))
        self._first_steps: dict[Item, int] = {}
        """The rank that each Slow Burn had before it began to burn."""
        self._burnt: dict[Item, Item] = {}
        """What each Slow Burn became when it lost a rank."""
        self.gained: list[Item] = []
        """All that sessions have given, with those that were lost again."""

    def __iter__(self) -> Iterator[Item]:
        return iter(self._held)

    def gain(self, line: Carried) -> None:
        item = item_of(self._library, line, self._owner)
        self._held.append(item)
        self.gained.append(item)

    def lose(self, item: Item) -> None:
        self._held.remove(item)

    def burn(self, item: Item) -> None:
        """Takes a rank from a Slow Burn. Below Poor, it is gone."""
        if step := item.written.step:
            burnt = replace(item, written=item.written.ranked(RANKS[step - 1]))
            self._first_steps[burnt] = self._first_steps.get(item, step)
            self._held[self._held.index(item)] = self._burnt[item] = burnt
        else:
            self.lose(item)

    def today(self, item: Item) -> Item | None:
        """Gives a Prop that was once held as it is now, or None if it is gone."""
        while item not in self._held and item in self._burnt:
            item = self._burnt[item]
        return item if item in self._held else None

    def find(self, name: Name) -> Item | None:
        """Finds the first Prop that has this name, or that a sheet would write in this way.

        The whole name must match, so that a Rope which is gone never stands for a Rope (enchanted).
        """
        return next(self._readings(name), None)

    def namesakes(self, name: Name) -> list[Item]:
        """Lists the Props that have the name, whatever their rank, type or detail."""
        wanted = key(split(name.text).name)
        return [item for item in self if key(item.written.name) == wanted]

    def _readings(self, name: Name) -> Iterator[Item]:
        """Yields the Props that the words may mean, the likeliest first."""
        # A name comes before a rank, since a Master Key need not be a Key at Master.
        yield from (item for item in self if item.label == name.text)
        yield from (item for item in self if line_of(item) == name.text)
        yield from (item for item in self if key(item.label) == key(name.text))
        if rank := split(name.text).rank:
            alike = self._alike(name, name.text)
            yield from (item for item in alike if item.written.rank is rank)
            # A Slow Burn still answers to the ranks that it has burnt.
            yield from (
                item
                for item in alike
                if item.written.step < rank.step <= self._first_steps.get(item, 0)
            )
        yield from self._alike(name, f"{Rank.AVERAGE} {name.text}")

    def _alike(self, name: Name, text: str) -> list[Item]:
        """Lists the Props that have the name, the detail and any type of a line, at any rank."""
        line = Carried(**vars(split(text)), span=name.span, quality=text)
        label, wanted = item_of(self._library, line, self._owner).label, type_in_brackets(line)
        return [it for it in self if key(it.label) == key(label) and wanted in (None, it.type)]


def line_of(item: Item) -> str:
    """Writes a Prop in full, as `lineOf` does in `rules/holdings/props.js`."""
    name, bracket, detail = item.label.partition(" (")
    kind = (item.type or PropType.BONUS).title()
    return f"{item.written.rank} {name}{'*' * item.arcane}{bracket}{detail} ({kind})"


def handle_of(held: Held, props: Sequence[Item]) -> str:
    """Gives the name by which a stat block's move points at a Quality, or at one of its Props."""
    has_namesake = sum(it.label == held.label for it in props) > 1
    return line_of(held) if isinstance(held, Item) and has_namesake else held.label
