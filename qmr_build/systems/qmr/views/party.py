"""A party, and the parties that the fight tracker offers."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from qmr_build.diagnostics.wording import count
from qmr_build.model import Fact, Library, Pack, View
from qmr_build.model.changes import Change, Earlier, field_changes, meaning
from qmr_build.model.library import derived
from qmr_build.model.view import SUMMARY, Column, Loophole, Value, remarked
from qmr_build.systems.qmr.campaign.parties import is_campaign, is_in_play, members_of
from qmr_build.systems.qmr.holdings.held import listed_props, type_in_brackets
from qmr_build.systems.qmr.holdings.stats import stats
from qmr_build.systems.qmr.kinds.being import Being
from qmr_build.systems.qmr.kinds.character import Character
from qmr_build.systems.qmr.kinds.party import Party
from qmr_build.systems.qmr.play.stat_block import StatBlock, gains_in, party_block, stat_block
from qmr_build.systems.qmr.views.compared import by_entry_names

_LARGEST_TABLE = 10


class LineUp(NamedTuple):
    """Those who fight on the players' side."""

    name: str
    pack: Pack
    members: list[Being]
    entry: Party | None = None


class PartyView(View[Party]):
    columns = (Column("Members", shows="line"), SUMMARY)

    def is_sample(self) -> bool:
        """Whether it comes from a book or a collection, so that nobody plays it here."""
        return not is_campaign(self.entry.pack)

    def members(self) -> list[Being]:
        """Those who are in play."""
        return [it for it in members_of(self.library, self.entry) if is_in_play(it)]

    def past_members(self) -> list[Being]:
        """The dead and the retired."""
        return [it for it in members_of(self.library, self.entry) if not is_in_play(it)]

    def heroes(self) -> list[Being]:
        return [it for it in self.members() if not (isinstance(it, Character) and it.is_villain)]

    def props(self) -> list[Value]:
        return [
            remarked(
                str(item),
                item.type.title() if item.type and not type_in_brackets(item.written) else None,
                item.entry,
                item.meaning,
            )
            for item in listed_props(self.library, self.entry)
        ]

    def gains(self) -> list[str]:
        return gains_in(self.stat_block())

    def stat_block(self) -> StatBlock:
        return party_block(self.library, self.entry)

    def line(self) -> str:
        hit_points = sum(stats(self.library, member).hit_points for member in self.members())
        return f"{count(len(self.members()), 'member')} · {hit_points} HP in all"

    def loopholes(self) -> Iterator[Loophole]:
        for member in (it for it in self.members() if not isinstance(it, Character)):
            own = stats(self.library, member)
            block = stat_block(self.library, member) | {"name": "", "path": ""}
            fortune = [f"Fortune {block['fortune']}"] if block["fortune"] else []
            has = ", ".join([*map(str, own), *map(str, own.moves), *fortune]) or "no Qualities"
            text = f"{self.entry.name} has the creature {member.name}, whom no budget holds: {has}"
            yield Loophole(text, (member, block, [self.plain(it.written.note) for it in own.props]))

    def changes(self, before: Earlier | None) -> Iterator[Change]:
        """Any Prop is the GM's to give."""
        had, has = _prop_lines(before.view) if before else {}, _prop_lines(self)
        yield from (Change(f"{had[it]} gone", True) for it in had if it not in has)
        yield from (Change(f"gained {has[it]}", True) for it in has if it not in had)
        if before:
            yield from field_changes(self, before.view, ("props",))

    def facts(self) -> Iterator[Fact]:
        lines = [(member, self.library.view(member).line()) for member in self.members()]
        yield Fact("Members", lines, itemised=True)
        past = [(member, self.library.view(member).line()) for member in self.past_members()]
        yield Fact("Past members", past, itemised=True)
        yield Fact("Props", self.props(), itemised=True)


def player_characters(library: Library) -> list[Character]:
    """Lists the characters that a phone can belong to: the public heroes of a campaign."""
    members = (
        member
        for it in line_ups(library)
        if is_campaign(it.pack) and not (it.entry and it.entry.secret)
        for member in it.members
    )
    return [it for it in dict.fromkeys(members) if isinstance(it, Character) and not it.secret]


def _prop_lines(view: View[Party]) -> dict[object, str]:
    """Gives each Prop in words, under a key that a rename or a new spelling leaves the same."""
    found: dict[object, str] = {}
    seen = Counter[object]()
    for it in listed_props(view.library, view.entry):
        line = it.written
        sort = meaning(view, [it.label, line.rank, it.type, line.holds, line.note], by_entry_names)
        seen[sort] += 1
        words = [f"{line.rank} {it.label}", it.type, view.plain(line.holds)]
        found[sort, it.arcane, seen[sort]] = ", ".join(filter(None, words))
    return found


@derived
def line_ups(library: Library) -> list[LineUp]:
    """Each party. A campaign that has characters and no `party` entry is one party too.

    A villain is in none, nor are the dead and the retired, and nor is a secret character
    unless a party names it.
    """
    parties = sorted(library.of(Party), key=lambda party: not party.pack.is_ours)
    organised = {party.pack for party in parties}
    by_pack: dict[Pack, list[Being]] = {}
    for character in library.of(Character):
        is_hero = is_in_play(character) and not (character.is_villain or character.secret)
        if is_hero and not character.pack.book and character.pack not in organised:
            by_pack.setdefault(character.pack, []).append(character)
    return [
        *(LineUp(it.name, it, them) for it, them in by_pack.items() if len(them) <= _LARGEST_TABLE),
        *(LineUp(it.name, it.pack, PartyView(it, library).heroes(), it) for it in parties),
    ]
