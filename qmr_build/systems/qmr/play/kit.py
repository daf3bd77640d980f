"""All that the browser needs to roll for an entry, and to run it in a fight."""

from typing import Any

from qmr_build.load.written import as_written
from qmr_build.model import Library
from qmr_build.model.names import key
from qmr_build.systems.qmr.catalogue import Holdings, Item, Trait, companion_of
from qmr_build.systems.qmr.kinds.being import Being
from qmr_build.systems.qmr.kinds.character import Character
from qmr_build.systems.qmr.kinds.quality import CataloguedQuality
from qmr_build.systems.qmr.kinds.spell import Spell
from qmr_build.systems.qmr.lineage import MAX_FORTUNE, lineage
from qmr_build.systems.qmr.quality import Adds, QualityType
from qmr_build.systems.qmr.stats import stats

Kit = dict[str, Any]


def kit(library: Library, being: Being) -> Kit:
    """A move's parts count through the Strengths, then the Weaknesses, then the Props."""
    block = stats(library, being)
    places = {held: place for place, held in enumerate(block)}
    moves = [
        {
            "name": added.move.name,
            "use": added.move.use,
            "parts": [[places[part.held], part.adds is Adds.TARGET_NUMBER] for part in added.parts],
        }
        for added in block.moves
    ]
    companions = [
        _holdings(library, trait.written.companion.name, companion_of(library, trait, being))
        for trait in block.strengths
        if trait.written.companion
    ]
    whole = _holdings(library, being.name, block) | {
        "path": f"{being.address}/",
        "fortune": being.fortune,
        "moves": moves,
        "companions": companions,
    }
    return whole | _sheet(library, being) if isinstance(being, Character) else whole


def _holdings(library: Library, name: str, holdings: Holdings) -> Kit:
    return {
        "name": name,
        "strengths": [_strength(library, trait) for trait in holdings.strengths],
        "weaknesses": [trait.written.label for trait in holdings.weaknesses],
        "props": [_prop(item) for item in holdings.props],
    }


def _strength(library: Library, trait: Trait) -> Kit:
    strength: Kit = {"name": trait.written.label, "step": trait.written.step}
    if "speed" in trait.tags:
        strength["speed"] = True
    if isinstance(trait.entry, CataloguedQuality) and trait.entry.adds is Adds.TARGET_NUMBER:
        strength["resists"] = True
    spell = library.get(trait.written.holds, Spell) or trait.entry
    if isinstance(spell, Spell):
        god = library.resolve(spell.god)
        strength["spell"] = {"tradition": spell.school or "", "god": god.name if god else ""}
    elif trait.type is QualityType.POWER and not trait.entry:
        strength["spell"] = {"tradition": "", "god": ""}
    return strength


def _prop(item: Item) -> Kit:
    return {"name": item.written.name, "step": item.written.step, "type": item.type or "bonus"}


def _sheet(library: Library, character: Character) -> Kit:
    race = lineage(library, character)
    gods = ((library.resolve(ref), ref, points) for ref, points in character.favour.items())
    return {
        "party": "villain" not in map(key, character.tags),
        "maxFortune": race.max_fortune if race else MAX_FORTUNE,
        "favour": [
            {
                "god": god.name if god else ref.text,
                "path": f"{god.address}/" if god else "",
                "points": points,
            }
            for god, ref, points in gods
        ],
        "sheet": as_written(character),
    }
