"""A race as a character has it, whether it is an entry or a halfbreed written on the sheet."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from qmr_build.model import Library, Ref
from qmr_build.model.names import key
from qmr_build.systems.qmr import catalogue
from qmr_build.systems.qmr.kinds.character import Character, WrittenRace
from qmr_build.systems.qmr.kinds.race import Ability, Race

MAX_FORTUNE = 10
LUCKLESS_FORTUNE = 5
MAX_FAVOUR = 10


@dataclass(frozen=True)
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

    def is_racial(self, trait: catalogue.Trait) -> bool:
        names = {self.name, *(self.entry.aliases if self.entry else ())}
        return not self.humanlike and key(trait.written.name) in map(key, names)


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
    """None while the race is unknown or unreadable."""
    if character.race.parents:
        return lineage_of(library, character.race)
    race = library.get(race_reference(character), Race)
    return lineage_of(library, race) if race and not race.origin.lost else None


def race_reference(character: Character) -> Ref:
    return Ref(character.race.name, character.pack.id, ("race",), character.race.span, "Characters")


def implied_references(character: Character, library: Library) -> Iterator[Ref]:
    yield from catalogue.implied_references(character, library)
    if not character.race.parents and "race" not in character.origin.lost:
        yield race_reference(character)


def _filled(own: tuple[Ability, ...], offered: list[Ability]) -> tuple[Ability, ...]:
    """A halfbreed need only name a parent's ability. How it works is the parent's to say."""
    filled = []
    for ability in own:
        same = [other for other in offered if key(other.name) == key(ability.name)]
        source = same[0] if same else ability
        filled.append(replace(ability, use=source.use or "mod", note=ability.note or source.note))
    return tuple(filled)
