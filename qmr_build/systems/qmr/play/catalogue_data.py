"""What the browser needs to read, judge and add up an entry. `entries/catalogue.js` types it."""

from typing import Any

from qmr_build.load.fields.schema import Schema, schema
from qmr_build.load.fields.written import as_written
from qmr_build.load.files.names import name_as_text
from qmr_build.model import Entry, Library, Pack, Prose
from qmr_build.model.checks import CHECKS
from qmr_build.model.library import derived
from qmr_build.model.names import key
from qmr_build.systems.qmr.holdings.catalogue import CATALOGUE, type_in_catalogue
from qmr_build.systems.qmr.holdings.held import own_holdings
from qmr_build.systems.qmr.kinds.being import Being
from qmr_build.systems.qmr.kinds.character import ACTIVE, Character
from qmr_build.systems.qmr.kinds.creature import Creature
from qmr_build.systems.qmr.kinds.organisation import Organisation
from qmr_build.systems.qmr.kinds.prop import Prop
from qmr_build.systems.qmr.kinds.quality import CataloguedQuality
from qmr_build.systems.qmr.kinds.race import Ability, Race
from qmr_build.systems.qmr.kinds.spell import Spell
from qmr_build.systems.qmr.notation.written import Adds
from qmr_build.systems.qmr.sheets import ledger
from qmr_build.systems.qmr.sheets.lineage import LUCKLESS_FORTUNE

_OFFERED = (*CATALOGUE, "organisation", "place", "god")
_MADE_BY_PLAYERS = frozenset({"character", "place", "organisation", "god"})
_INHERITED = ("name", "extends", "without", "strengths", "weaknesses", "props", "moves")
_PRICES = {
    **{str(type_): price for type_, price in ledger.PRICES.items()},
    "homeland": ledger.FIRST_HOMELAND,
    "organisation": ledger.FIRST_ORGANISATION,
    "racial": ledger.RACIAL,
    "mark": ledger.MARK,
    "freePersonality": ledger.FREE_PERSONALITY,
}


def catalogue_data(library: Library) -> dict[str, Any]:
    packs = [pack for pack in library.packs.values() if pack.system == "qmr"]
    reached = {other for pack in packs for other in library.seen_from(pack.id)}
    checks = CHECKS + library.systems["qmr"].checks
    return {
        "startingRanks": ledger.STARTING_RANKS,
        "ranksPerLevel": ledger.RANKS_PER_LEVEL,
        "lucklessFortune": LUCKLESS_FORTUNE,
        "firmChecks": [it.code.name for it in checks if not it.allowable],
        "prices": {name: vars(it) | {"first": it.first.step} for name, it in _PRICES.items()},
        "kinds": {
            kind.name: {"plural": kind.plural, "isLaw": kind.judges_sheets}
            for system in library.systems.values()
            for kind in system.kinds
        },
        "packs": [_pack(library, library.packs[it]) for it in sorted(reached)],
        "writable": [pack.id for pack in _writable(packs)],
        "entries": [_entry(library, it) for it in library.entries if it.pack.id in reached],
        "schemas": {it: _without_relations(it) for it in ("character", "creature")},
        "estates": schema("qmr/god")["properties"]["estate"]["enum"],
    }


def creatures_data(library: Library) -> dict[str, Any]:
    """What each creature and person passes on to one that `extends` it, by its path."""
    return {f"{it.address}/": as_written(it, _INHERITED) for it in library.of(Creature)}


def _without_relations(kind: str) -> Schema:
    """Gives a kind's schema as the browser judges it. Its tools write no relations."""
    whole = schema(f"qmr/{kind}")
    fields = {name: it for name, it in whole["properties"].items() if name != "relations"}
    return whole | {"properties": fields}


def _writable(packs: list[Pack]) -> list[Pack]:
    """The project's own packs for choice, and a book's only if there is no other."""
    open_to_all = [pack for pack in packs if not pack.book]
    own = [pack for pack in open_to_all if pack.is_ours] or open_to_all or packs
    return sorted(own, key=lambda pack: pack.secret)


def _pack(library: Library, pack: Pack) -> dict[str, Any]:
    """Without its rulings, which may name an entry that is secret."""
    return {
        "id": pack.id,
        "name": pack.name,
        "folder": name_as_text(pack.span.source.path.parent.name),
        "secret": pack.secret,
        "houseRules": pack.house_rules.stated(),
        "requires": [other for other in pack.requires if other in library.packs],
        "scope": [sorted(packs) for packs in library.scope(pack.id)],
    }


def _entry(library: Library, entry: Entry) -> dict[str, Any]:
    """What is empty or false is left out."""
    data: dict[str, Any] = {
        "pack": entry.pack.id,
        "kind": entry.kind.name,
        "name": entry.name,
        "id": entry.id,
        "aliases": entry.aliases,
        "formerIds": entry.former_ids,
        "secret": entry.secret,
        "rivals": sorted(_rivals(library).get(entry, ())),
    }
    if entry.kind.name in _OFFERED:
        data |= {"summary": _words(entry.summary), "type": getattr(entry, "type", None)}
    if entry.kind.name in CATALOGUE:
        type_, arcane = type_in_catalogue(entry)
        data |= {"type": type_, "arcane": arcane, "tags": list(map(key, entry.tags))}
    return {name: value for name, value in (data | _particulars(library, entry)).items() if value}


def _particulars(library: Library, entry: Entry) -> dict[str, Any]:
    match entry:
        case CataloguedQuality():
            return {
                "creaturesOnly": entry.creatures_only,
                "specify": entry.specify,
                "resists": entry.adds is Adds.TARGET_NUMBER,
                "flaw": entry in _flaws(library),
            }
        case Spell():
            return {"god": _name(library.resolve(entry.god)), "tradition": entry.school}
        case Race():
            return {
                "humanlike": entry.humanlike,
                "parents": [ref.text for ref in entry.parents],
                "strengths": list(map(_ability, entry.strengths)),
                "weaknesses": list(map(_ability, entry.weaknesses)),
            }
        case Organisation():
            return {
                "traditions": entry.tradition,
                "god": _name(library.resolve(entry.god)),
                "teaches": [_name(library.resolve(ref)) for ref in entry.teaches],
                "suggests": list(map(_words, entry.suggests)),
                "requires": [
                    {"tag": it.tag} if it.tag else {"quality": _name(library.resolve(it.quality))}
                    for it in entry.requires
                ],
            }
        case Character():
            return {"status": entry.status != ACTIVE and entry.status}
        case Prop():
            return {
                "type": entry.type,
                "arcane": entry.arcane,
                "holds": entry.holds and entry.holds.text,
            }
    return {}


@derived
def _rivals(library: Library) -> dict[Entry, set[str]]:
    """Finds, for each entry, the kinds of new entry that must not be given its name.

    A file that names the entry without its path could mean such a namesake just as well.
    """
    found: dict[Entry, set[str]] = {}
    for writer in library.everything:
        for ref in library.references(writer):
            kinds = _MADE_BY_PLAYERS.intersection(ref.kinds or _MADE_BY_PLAYERS)
            target = library.resolve(ref) if kinds and not ref.private else None
            if target and not target.pack.book and not _is_path(ref.text, target):
                found.setdefault(target, set()).update(kinds)
    return found


def _is_path(text: str, target: Entry) -> bool:
    return "/" in text and key(text) not in map(key, target.known_as)


@derived
def _flaws(library: Library) -> set[Entry | None]:
    """The Qualities to offer as Weaknesses: those tagged `flaw`, and those only ever Poor."""
    everyone = [own_holdings(library, being) for being in library.of(Being)]
    poor = {trait.entry for own in everyone for trait in own.weaknesses}
    tagged = {it for it in library.of(CataloguedQuality) if "flaw" in it.tags}
    return (poor | tagged) - {trait.entry for own in everyone for trait in own.strengths}


def _ability(ability: Ability) -> dict[str, Any]:
    return {"name": ability.name, "use": ability.use, "note": _words(ability.note)}


def _words(prose: Prose | None) -> str:
    return prose.unlinked if prose else ""


def _name(entry: Entry | None) -> str:
    return entry.name if entry else ""
