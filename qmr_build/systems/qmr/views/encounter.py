"""An encounter's sheet: its foes, their spells, and who might fight them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from qmr_build.kinds.place import place_facets
from qmr_build.model import Entry, Facet, Fact, Library, View
from qmr_build.model.library import derived
from qmr_build.model.names import key
from qmr_build.model.view import Column, remarked
from qmr_build.systems.qmr.adventures.foes import foes_of
from qmr_build.systems.qmr.charts import MAGIC_EFFECTS
from qmr_build.systems.qmr.holdings.stats import stats
from qmr_build.systems.qmr.kinds.being import Being
from qmr_build.systems.qmr.kinds.character import Character
from qmr_build.systems.qmr.kinds.encounter import Encounter, Foe
from qmr_build.systems.qmr.kinds.prop import Prop
from qmr_build.systems.qmr.kinds.spell import Spell
from qmr_build.systems.qmr.notation.ranks import Rank
from qmr_build.systems.qmr.play.fighters import Fighter, fighters
from qmr_build.systems.qmr.play.stat_block import loot_data
from qmr_build.systems.qmr.play.tactics import DANGERS, FIGHTS, MOST_TURNS, TACTICS, by_threat
from qmr_build.systems.qmr.views.party import LineUp, line_ups

_MOST_PARTIES = 4
_MOST_STRUCK_OUT = 30
_TERMS: dict[str, Any] = {"fights": FIGHTS, "mostTurns": MOST_TURNS, "dangers": DANGERS}


class SpellLine(NamedTuple):
    spell: Spell
    rank: Rank | None
    """None for one that the caster lacks."""

    @property
    def limits(self) -> dict[str, str]:
        row = MAGIC_EFFECTS.rows[self.rank.step] if self.rank else ()
        return dict(list(zip(MAGIC_EFFECTS.columns, row, strict=False))[1:])


@derived
def _master_lists(library: Library, pack: str) -> dict[object, list[Spell]]:
    """The spells that a pack can see, by their god or else their tradition."""
    packs, lists = library.seen_from(pack), dict[object, list[Spell]]()
    for spell in library.of(Spell):
        if spell.pack.id in packs and (school := _school(library, spell)):
            lists.setdefault(school, []).append(spell)
    return lists


def _school(library: Library, spell: Spell) -> object:
    return library.resolve(spell.god) or (spell.tradition != "innate" and spell.tradition)


def listed_fighters(side: Sequence[Fighter]) -> list[str]:
    return [
        line if n == 1 else f"{n} × {line}" for line, n in Counter(it.line for it in side).items()
    ]


def _figures(fighter: Fighter) -> dict[str, Any]:
    return {name: value for name, value in vars(fighter).items() if name != "line"}


def _is_campaigns(party: LineUp) -> bool:
    return not (party.pack.book or party.pack.unofficial)


def _party_data(library: Library, party: LineUp) -> dict[str, Any]:
    """Gives all of a party. The page leaves out any character who is among today's foes."""
    members = [
        _figures(it) | {"character": f"{member.address}/" * isinstance(member, Character)}
        for member in party.members
        for it in fighters(library, member, False)
    ]
    return {"name": party.name, "fighters": members}


def forecasts_data(library: Library) -> dict[str, Any]:
    """Gives what the list of encounters forecasts from, so that a build plays no fights.

    The campaign's own parties come first. Each foe is listed once, and then known by its number.
    """
    able = [it for it in line_ups(library) if it.members and not it.pack.guest]
    parties = [
        _party_data(library, it) | {"id": it.entry.address if it.entry else it.pack.id}
        for it in sorted(able, key=lambda it: not _is_campaigns(it))
    ]
    numbers: dict[Fighter, int] = {}
    encounters = {}
    for entry in library.of(Encounter):
        view = EncounterView(entry, library)
        foes = [numbers.setdefault(it, len(numbers)) for it in view.fighters()]
        encounters[f"{entry.address}/"] = view.as_added() | {"foes": foes}
    foes_figures = list(map(_figures, numbers))
    return _TERMS | {"parties": parties, "fighters": foes_figures, "encounters": encounters}


class EncounterView(View[Encounter]):
    columns = (Column("Forecast"), Column("Foes", shows="line"), Column("Place"))
    later_facets = tuple(Facet("Forecast", word, at) for at, word in enumerate(DANGERS))
    tactics = TACTICS

    def listed(self) -> list[Foe]:
        """Gives every foe, found or not, with its name and its count apart."""
        return foes_of(self.library, self.entry)

    def foes(self) -> list[tuple[Foe, Being]]:
        found = ((foe, self.library.get(foe.who, Being)) for foe in self.listed())
        return [(foe, being) for foe, being in found if being]

    def heading(self, foe: Foe) -> str:
        many = f"{foe.count} × " if foe.count > 1 else ""
        return f"{many}{self.name_of(foe.who)}{' (minions)' * foe.minions}"

    def minion_target(self, being: Being) -> int:
        return Rank.AVERAGE.target + fighters(self.library, being, True)[0].defence[0]

    def fighters(self) -> list[Fighter]:
        each = (
            fighters(self.library, being, foe.minions) * foe.count for foe, being in self.foes()
        )
        return by_threat([fighter for group in each for fighter in group])

    def party_fighters(self, party: LineUp) -> list[Fighter]:
        """Nobody is on both sides."""
        foes = {being for _, being in self.foes() if isinstance(being, Character)}
        heroes = (member for member in party.members if member not in foes)
        return [it for hero in heroes for it in fighters(self.library, hero, False)]

    def sides(self) -> dict[str, list[str]]:
        parties = {it.name: listed_fighters(self.party_fighters(it)) for it in self.parties()}
        return parties | {"The foes, as written": listed_fighters(self.fighters())}

    def as_added(self) -> dict[str, Any]:
        """Gives what Run this fight adds, and the paths by which a phone knows its own changes."""
        entry = self.entry
        who = [
            {"path": f"{it.address}/", "name": it.name, "minion": foe.minions, "count": foe.count}
            for foe, it in self.foes()
        ]
        paths = [f"{it}/" for it in (entry.address, *entry.former_addresses)]
        return {"side": "foes", "encounter": entry.name, "paths": paths, "who": who}

    def loot(self) -> list[dict[str, Any]]:
        return [loot_data(it) for it in self.found(self.entry.loot) if isinstance(it, Prop)]

    def parties(self) -> list[LineUp]:
        """The project's own if it has any, else all that this pack can see."""
        library = self.library
        packs = library.seen_from(self.entry.pack.id)
        able = [
            party
            for party in line_ups(library)
            if party.pack.id in packs or self.entry.pack.id in library.required_by(party.pack.id)
            if not party.pack.guest and self.party_fighters(party)
        ]
        return (list(filter(_is_campaigns, able)) or able)[:_MOST_PARTIES]

    def forecast_data(self) -> dict[str, Any]:
        """The page plays the fights itself, so that a build does not have to."""
        parties = [_party_data(self.library, it) for it in self.parties()]
        foes = list(map(_figures, self.fighters()))
        return _TERMS | {"encounter": self.as_added(), "foes": foes, "parties": parties}

    def spell_sheet(self, being: Being) -> list[SpellLine]:
        """The master list with the caster's own spells first. Empty if it has none."""
        library = self.library
        known = {
            spell: trait.written.rank or Rank.AVERAGE
            for trait in stats(library, being).strengths
            if isinstance(spell := library.resolve(trait.written.holds) or trait.entry, Spell)
        }
        lists = _master_lists(library, self.entry.pack.id)
        usual = [
            it
            for spell in known
            for it in lists.get(_school(library, spell), ())[:_MOST_STRUCK_OUT]
        ]
        master = [it for it in self.found(self.entry.spells) if isinstance(it, Spell)] or usual
        lacking = sorted(
            {it for it in master if it not in known}, key=lambda it: (key(it.name), it.address)
        )
        own = [SpellLine(spell, rank) for spell, rank in known.items()]
        return own + [SpellLine(spell, None) for spell in lacking] if own else []

    def cast(self) -> list[Entry]:
        return [being for _, being in self.foes()]

    def line(self) -> str:
        return ", ".join(self.heading(foe) for foe in self.listed())

    def export(self) -> dict[str, Any]:
        return super().export() | {"foes": self.plain(self.listed())}

    def facets(self) -> Iterator[Facet]:
        return place_facets(self.library, [self.entry.place])

    def searchable(self) -> Iterator[Fact]:
        encounter = self.entry
        yield Fact("Place", [encounter.place] if encounter.place else [])
        foes = [remarked(self.heading(foe), foe.note) for foe in self.listed()]
        yield Fact("Foes", foes, itemised=True)
        yield Fact("Hazards", encounter.hazards)
        yield Fact("Loot", encounter.loot)

    def facts(self) -> Iterator[Fact]:
        encounter, library = self.entry, self.library
        yield Fact("Place", [encounter.place] if encounter.place else [])
        foes = [remarked(self.heading(f), library.view(b).line(), f.note) for f, b in self.foes()]
        yield Fact("Foes", foes, itemised=True)
        for label, refs in ("Hazards", encounter.hazards), ("Loot", encounter.loot):
            lines = [remarked(it, library.view(it).line(), it.summary) for it in self.found(refs)]
            yield Fact(label, lines, itemised=True)
