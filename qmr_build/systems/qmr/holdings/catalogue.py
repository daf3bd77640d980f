"""Finds the Quality, spell or race that the catalogue has for a written line."""

from qmr_build.model import Entry, Library, Ref
from qmr_build.model.library import derived
from qmr_build.model.names import key
from qmr_build.systems.qmr.kinds.being import Being
from qmr_build.systems.qmr.kinds.character import Character
from qmr_build.systems.qmr.kinds.quality import CataloguedQuality
from qmr_build.systems.qmr.kinds.race import Race
from qmr_build.systems.qmr.kinds.spell import Spell
from qmr_build.systems.qmr.notation.written import Quality, QualityType

BOUGHT = ("quality", "spell")
CATALOGUE = (*BOUGHT, "race")

HOMELAND, ORGANISATION, ORDINATION = "homeland", "organisation", "ordination"
BONDS = ("familiar", "weasel-companion")
SIZES = ("small", "large")
CREATURE_TYPES = ("grazer", "scavenger", "predator")


def type_in_catalogue(entry: Entry) -> tuple[QualityType, bool]:
    """A catalogue entry's type, and whether it is Arcane."""
    if isinstance(entry, CataloguedQuality):
        magical = entry.type in (QualityType.POWER, QualityType.ENHANCEMENT)
        return entry.type, magical if entry.arcane is None else entry.arcane
    return (QualityType.POWER, True) if isinstance(entry, Spell) else (QualityType.INNATE, False)


@derived
def look_up(library: Library, name: str, pack: str) -> Entry | None:
    """Finds the Quality of this name, or else the spell, or else the race.

    A race is not found by its aliases, since Elvish is a language too.
    """
    found = [
        entry
        for entry in library.matches(name, pack, CATALOGUE)
        if not isinstance(entry, Race) or key(entry.name) == key(name)
    ] or library.matches(name, pack, BOUGHT)
    return min(found, key=lambda entry: CATALOGUE.index(entry.kind.name), default=None)


def racial_lines(library: Library, being: Being) -> dict[Quality, Race]:
    """Finds the lines that are a racial Quality, though `look_up` would not say so.

    A line with the name of the character's own race always is one. A race's alias counts if the
    sheet's `race` uses it too, or if it is both a Strength and a Weakness.
    """
    pack, found = being.pack.id, dict[Quality, Race]()
    written = being.race_reference if isinstance(being, Character) else None
    own = library.get(written, Race)
    pairs = {key(it.name) for it in being.strengths} & {key(it.name) for it in being.weaknesses}
    for side in being.strengths, being.weaknesses:
        named = [line for line in side if own and key(line.name) == key(own.name)]
        for line in side:
            if own and line in named:
                found[line] = own
            elif not look_up(library, line.name, line.pack or pack):
                race = library.get(Ref(line.name, line.pack or pack, ("race",), line.span), Race)
                is_word = written and not named and key(line.name) == key(written.text)
                if race and (is_word or key(line.name) in pairs):
                    found[line] = race
    return found
