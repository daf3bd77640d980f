"""A site with several games shows one at a time."""

from collections.abc import Iterable
from dataclasses import dataclass

from qmr_build.model import Entry, Library, Pack, System
from qmr_build.model.library import derived
from qmr_build.render.listing import systems_in_use


@dataclass(frozen=True, eq=False)
class Game:
    system: System
    packs: list[Pack]
    is_main: bool

    @property
    def id(self) -> str:
        """As the scripts have it: empty for the main game."""
        return "" if self.is_main else self.system.id

    @property
    def title(self) -> str:
        """Another game is often known by its packs."""
        packs = ", ".join(pack.name for pack in self.packs)
        return self.system.name if self.is_main else f"{self.system.name} ({packs})"

    def own(self, entries: Iterable[Entry]) -> list[Entry]:
        return [entry for entry in entries if entry.pack.system == self.system.id]


@derived
def games(library: Library) -> list[Game]:
    """The main game comes first."""
    return [
        Game(system, [it for it in library.packs.values() if it.system == system.id], not place)
        for place, system in enumerate(systems_in_use(library))
    ]
