"""A race as a character has it, whether it is an entry or a halfbreed written on the sheet."""

import re
from collections.abc import Iterator
from dataclasses import replace

from qmr_build.diagnostics.wording import scalar
from qmr_build.model import Library, Ref
from qmr_build.model.names import key
from qmr_build.model.record import record
from qmr_build.systems.qmr.holdings import held
from qmr_build.systems.qmr.kinds.character import Character, WrittenRace
from qmr_build.systems.qmr.kinds.race import Ability, Race

MAX_FORTUNE = 10
LUCKLESS_FORTUNE = 5
MAX_FAVOUR = 10


@record()
class Lineage:
    name: str
    entry: Race | None
    parents: tuple[Race, ...]
    strengths: tuple[Ability, ...]
    weaknesses: tuple[Ability, ...]

    @property
    def humanlike(self) -> bool:
        return bool(self.entry and self.entry.humanlike and not self.entry.parents)

    @property
    def max_fortune(self) -> int:
        luckless = any(key(ability.name) == "luckless" for ability in self.weaknesses)
        return LUCKLESS_FORTUNE if luckless else MAX_FORTUNE

    @property
    def human_traits(self) -> list[Ability]:
        """The personality trait that a halfbreed has from a human parent."""
        inherited = {key(ability.name) for parent in self.parents for ability in parent.strengths}
        human = any(parent.humanlike for parent in self.parents)
        return [it for it in self.strengths if human and key(it.name) not in inherited]

    def is_racial(self, trait: held.Trait) -> bool:
        if self.entry:
            return trait.entry is self.entry and not self.humanlike
        return trait.sort == key(self.name)


def lineage_of(library: Library, race: Race | WrittenRace) -> Lineage:
    parents = tuple(filter(None, (library.get(ref, Race) for ref in race.parents)))
    return Lineage(
        race.name,
        race if isinstance(race, Race) else None,
        parents,
        _filled(race.strengths, [ability for parent in parents for ability in parent.strengths]),
        _filled(race.weaknesses, [ability for parent in parents for ability in parent.weaknesses]),
    )


def lineage(library: Library, character: Character) -> Lineage | None:
    """Finds a character's race, or gives None while that is unknown or unreadable."""
    if character.race.parents:
        return lineage_of(library, character.race)
    race = library.get(character.race_reference, Race)
    return lineage_of(library, race) if race and not race.origin.lost else None


def halfbreed_advice(ref: Ref, library: Library) -> str:
    """For a race such as Half-Elf, which the book leaves to each player to make."""
    other = re.fullmatch(r"half-?(.+)", key(ref.text))
    parent = other and library.get(replace(ref, text=other[1]), Race)
    if not parent or parent.humanlike or not (parent.strengths and parent.weaknesses):
        return ""
    return (
        "a halfbreed is written out, with a Strength from each parent:\n"
        f"race:\n  name: {scalar(ref.text)}\n  parents: [Human, {scalar(parent.name)}]\n"
        f"  strengths: [Brave, {scalar(parent.strengths[0].name)}]\n"
        f"  weaknesses: [{scalar(parent.weaknesses[0].name)}]"
    )


def implied_references(character: Character, library: Library) -> Iterator[Ref]:
    yield from held.implied_references(character, library)
    yield from filter(None, [character.race_reference])


def _filled(own: tuple[Ability, ...], offered: list[Ability]) -> tuple[Ability, ...]:
    """Completes each ability that a halfbreed only names, from the parent who has it."""
    filled = []
    for ability in own:
        same = [other for other in offered if key(other.name) == key(ability.name)]
        source = same[0] if same else ability
        filled.append(replace(ability, use=source.use or "mod", note=ability.note or source.note))
    return tuple(filled)
