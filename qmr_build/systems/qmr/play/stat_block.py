"""An entry as the browser's tools get it. `rules/stat-block.js` has its type."""

from collections.abc import Iterable
from typing import Any

from qmr_build.load.fields.written import as_written
from qmr_build.model import Entry, Library
from qmr_build.model.library import derived
from qmr_build.systems.qmr.campaign.parties import members_of, party_of
from qmr_build.systems.qmr.campaign.props import handle_of
from qmr_build.systems.qmr.campaign.story import story_of
from qmr_build.systems.qmr.holdings.catalogue import ORDINATION
from qmr_build.systems.qmr.holdings.damage import lasting_damage
from qmr_build.systems.qmr.holdings.held import (
    Held,
    Holdings,
    Item,
    Trait,
    animals,
    listed_props,
)
from qmr_build.systems.qmr.holdings.stats import AddedMove, assumed_moves, stats
from qmr_build.systems.qmr.kinds.being import Being
from qmr_build.systems.qmr.kinds.character import ACTIVE, Character
from qmr_build.systems.qmr.kinds.party import Party
from qmr_build.systems.qmr.kinds.prop import Prop
from qmr_build.systems.qmr.kinds.quality import CataloguedQuality
from qmr_build.systems.qmr.notation.ranks import Rank
from qmr_build.systems.qmr.notation.written import Adds
from qmr_build.systems.qmr.play.casting import casting
from qmr_build.systems.qmr.sheets.lineage import MAX_FORTUNE, lineage

StatBlock = dict[str, Any]
FOR_READING = {"summary", "description", "picture", "pictures", "facts", "errata", "gm_notes"}
"""The fields of a character that no tool needs, and that its stat block leaves out."""
_GRANTS = ("quality", "allow", "starts_at", "extra_ranks")
_TAGS_IN_PLAY = ("social", "intellect", "willpower", "movement", "endurance", "passive", "lasting")


@derived
def stat_block(library: Library, being: Being) -> StatBlock:
    own = stats(library, being)
    whole = _block(library, being.name, own, own.usual_moves) | {
        "path": f"{being.address}/",
        "side": "foes",
        "fortune": being.fortune,
        "companions": [
            _block(library, animal.name, its, assumed_moves(its))
            for animal, its in animals(library, being, own)
        ],
    }
    if own.has_secrets:
        whole["secrets"] = [
            *(f"{_list_of(held)} {held.label}" for held in own if held.written.secret),
            *(f"moves {added.move.name}" for added in own.moves if added.move.secret),
        ]
    return whole | _character(library, being) if isinstance(being, Character) else whole


def party_block(library: Library, party: Party) -> StatBlock:
    held = Holdings(props=listed_props(library, party))
    members = [f"{member.address}/" for member in members_of(library, party)]
    return _block(library, party.name, held, ()) | _account(library, party) | {"members": members}


def gains_in(block: StatBlock) -> list[str]:
    """Its Props and Story Hooks."""
    return [*(prop["name"] for prop in block["props"]), *block.get("hooks", ())]


def _account(library: Library, entry: Character | Party) -> StatBlock:
    """By its sessions a phone knows which of its own changes are published."""
    return {
        "path": f"{entry.address}/",
        "sessions": [session.key for session in story_of(library, entry)],
    }


def _block(library: Library, name: str, own: Holdings, moves: Iterable[AddedMove]) -> StatBlock:
    return {
        "name": name,
        "strengths": [_strength(library, trait) for trait in own.strengths],
        "weaknesses": [trait.label for trait in own.weaknesses],
        "props": [prop_data(item) for item in own.props],
        "moves": [_move(added, own) for added in moves],
        "companions": [],
        "fortune": 0,
        "favour": [],
    }


def _given(**fields: object) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}


def _strength(library: Library, trait: Trait) -> dict[str, Any]:
    line, entry = trait.written, trait.entry
    named = trait.detail_entry
    return {"name": trait.label, "step": line.step} | _given(
        speed="speed" in trait.tags,
        tags=[tag for tag in _TAGS_IN_PLAY if tag in trait.tags],
        unlisted=not entry,
        resists=isinstance(entry, CataloguedQuality) and entry.adds is Adds.TARGET_NUMBER,
        open=not line.rank,
        spell=casting(library, trait),
        mark=line.mark and library.name_of(line.mark),
        ordained=trait.sort == ORDINATION and (named.name if named else line.detail),
    )


def god_data(god: Entry) -> dict[str, Any]:
    return {"god": god.name, "path": f"{god.address}/"}


def prop_data(item: Item) -> dict[str, Any]:
    fields = {"name": item.label, "step": item.written.step, "type": item.type or "bonus"}
    return fields | _given(arcane=item.arcane)


def loot_data(prop: Prop) -> dict[str, Any]:
    """As `prop_data`, for one that nobody has yet. It is `open` if the GM picks its rank."""
    rank = prop.rank or Rank.AVERAGE
    fields = {"name": prop.name, "step": rank.step, "type": prop.type or "bonus"}
    return fields | _given(arcane=bool(prop.arcane or prop.holds), open=not prop.rank)


def _move(added: AddedMove, own: Holdings) -> dict[str, Any]:
    parts = [
        {"list": _list_of(part.held), "name": handle_of(part.held, own.props)}
        | _given(target=part.adds is Adds.TARGET_NUMBER)
        for part in added.parts
    ]
    move = added.move
    return {"name": move.name, "use": move.use, "parts": parts} | _given(
        deals=move.deals,
        inflicts=move.inflicts,
        note=move.note and move.note.unlinked,
        assumed=added.assumed,
    )


def _list_of(held: Held) -> str:
    return "props" if isinstance(held, Item) else "weaknesses" if held.weakness else "strengths"


def _character(library: Library, character: Character) -> StatBlock:
    race = lineage(library, character)
    gods = ((library.resolve(ref), ref, points) for ref, points in character.favour.items())
    party = party_of(library, character)
    story = story_of(library, character)
    in_secret = (change for session in story if session.secret for change in story[session])
    optional = _given(
        secretChanges=sorted({part for change in in_secret for part in change.parts}),
        status=character.status != ACTIVE and character.status,
        player=character.player,
        virtue=character.virtue,
        vice=character.vice,
        party=party and f"{party.address}/",
    )
    return {
        **_account(library, character),
        **optional,
        "hooks": list(character.hooks),
        "damage": lasting_damage(library, character),
        "rulings": [
            _given(**{field: getattr(ruling, field) for field in _GRANTS})
            for ruling in library.rulings(character)
        ],
        "side": "foes" if character.is_villain else "party",
        "maxFortune": race.max_fortune if race else MAX_FORTUNE,
        "favour": [
            (god_data(god) if god else {"god": ref.text, "path": ""}) | {"points": points}
            for god, ref, points in gods
        ],
        "sheet": as_written(character, character.origin.keys.keys() - FOR_READING),
    }
