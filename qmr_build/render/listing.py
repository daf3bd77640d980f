"""The library in the order that readers meet it: a section for each kind."""

from collections.abc import Iterable
from dataclasses import dataclass

from qmr_build.load.packs import DEFAULT_SYSTEM
from qmr_build.model import Entry, Library, System
from qmr_build.model.library import derived
from qmr_build.model.names import key


@dataclass(frozen=True, eq=False)
class Section:
    name: str
    plural: str
    entries: list[Entry]
    listed: list[Entry]
    """Those that its index shows."""

    @property
    def title(self) -> str:
        return self.plural.replace("-", " ").capitalize()

    @property
    def path(self) -> str:
        return f"{self.plural}/"


def by_name(entries: Iterable[Entry]) -> list[Entry]:
    return sorted(entries, key=lambda entry: (key(entry.name), entry.address))


@derived
def systems_in_use(library: Library) -> list[System]:
    used = {pack.system for pack in library.packs.values()}
    return [system for system in library.systems.values() if system.id in used]


@derived
def sections(library: Library) -> list[Section]:
    """Gives those that have any entries. Kinds of one name in different games share a section."""
    found = {
        kind.plural: Section(kind.name, kind.plural, [], [])
        for system in systems_in_use(library)
        for kind in system.kinds
    }
    for entry in by_name(library.entries):
        found[entry.kind.plural].entries.append(entry)
        if library.view(entry).is_listed():
            found[entry.kind.plural].listed.append(entry)
    return [section for section in found.values() if section.entries]


def game_path(folder: str, system: System) -> str:
    """Questers has the short addresses, and any other game a folder of its own."""
    return f"{folder}/" if system.id == DEFAULT_SYSTEM else f"{folder}/{system.id}/"
