"""One character's or party's running figures. `changes.js` keeps the same in the browser."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from qmr_build.diagnostics import Finding, error
from qmr_build.diagnostics.wording import count, listed
from qmr_build.model import Entry, Library, Ref
from qmr_build.model.names import key
from qmr_build.model.spelling import did_you_mean, keyed
from qmr_build.systems.qmr.campaign.props import Props, line_of
from qmr_build.systems.qmr.holdings.damage import lasting_damage, most_damage
from qmr_build.systems.qmr.holdings.held import listed_props, own_holdings
from qmr_build.systems.qmr.holdings.names import called, several_strengths
from qmr_build.systems.qmr.kinds.character import Character
from qmr_build.systems.qmr.kinds.party import Party
from qmr_build.systems.qmr.kinds.session import Name, SessionChange, Signed
from qmr_build.systems.qmr.notation.parts import split
from qmr_build.systems.qmr.notation.written import Move, MovePart, PropType
from qmr_build.systems.qmr.sheets.lineage import MAX_FAVOUR, MAX_FORTUNE, lineage

_MOST_LISTED = 12


class Account:
    """What a character and a party both have: Props."""

    def __init__(self, library: Library, entry: Entry) -> None:
        self.library, self.entry = library, entry
        self.props = Props(library, entry)

    def apply(self, change: SessionChange) -> Iterator[Finding]:
        for name in change.loses:
            if item := self.props.find(name):
                self.props.lose(item)
            else:
                yield self._lacks(name, "to lose")
        for line in change.gains:
            self.props.gain(line)
        for name in change.burns:
            yield from self._burn(name)

    def today(self) -> Entry:
        raise NotImplementedError

    def _burn(self, name: Name) -> Iterator[Finding]:
        if not (item := self.props.find(name)):
            yield self._lacks(name, "to burn")
        elif item.type is not PropType.SLOW_BURN:
            message = f"{item.label} is no Slow Burn, so it has no ranks to burn"
            yield error(name.span, message, "if it is used up, put it under `loses`")
        else:
            self.props.burn(item)

    def _lacks(self, name: Name, purpose: str) -> Finding:
        if near := self.props.namesakes(name)[:_MOST_LISTED]:
            hint = f"by then it has {listed(f'`{line_of(item)}`' for item in near)}"
        else:
            hint = _choices(name.text, (item.label for item in self.props), "Props")
        return error(name.span, f"{self.entry.name} has no {name} {purpose}", hint)


class PartyAccount(Account):
    def __init__(self, library: Library, party: Party) -> None:
        super().__init__(library, party)
        self.party, self.members = party, list(party.members)

    def admit(self, character: Character, who: Ref, party: Ref) -> Iterator[Finding]:
        if any(self.library.resolve(ref) is character for ref in self.members):
            message = f"{character.name} is already in {self.party.name}"
            yield error(
                party.span, message, "remove `joins`, or the name from the party's `members`"
            )
        else:
            self.members.append(replace(who, backlink="Parties"))

    def dismiss(self, character: Character, party: Ref) -> Iterator[Finding]:
        left = [ref for ref in self.members if self.library.resolve(ref) is not character]
        if left == self.members:
            message = f"{character.name} is not in {self.party.name}"
            yield error(party.span, message, "remove `leaves`")
        self.members = left

    def today(self) -> Entry:
        props = tuple(item.written for item in self.props)
        return _rewritten(self.party, members=tuple(self.members), props=props)


class CharacterAccount(Account):
    def __init__(self, library: Library, character: Character) -> None:
        super().__init__(library, character)
        self.written = character
        self.sheet = character
        """With its level-ups and Marks so far, and its other figures as they began."""
        race = lineage(library, character)
        self.max_fortune = race.max_fortune if race else MAX_FORTUNE
        self.fortune, self.favour = character.fortune, dict(character.favour)
        self.hooks, self.damage = list(character.hooks), lasting_damage(library, character)
        self.status, self.player = character.status, character.player
        self._gods = {self._god(ref): ref for ref in character.favour}

    def apply(self, change: SessionChange) -> Iterator[Finding]:
        if change.fortune:
            yield from self._add_fortune(change.fortune)
        for god, points in change.favour.items():
            ref = self._gods.setdefault(self._god(god), god)
            total = self.favour.get(ref, 0) + points.amount
            self.favour[ref] = _within(-MAX_FAVOUR, total, MAX_FAVOUR)
        yield from super().apply(change)
        for name in change.closes:
            yield from self._close(name)
        self.hooks += change.hooks
        for strength, ranks in change.damage.items():
            yield from self._add_damage(strength, ranks)
        self.status, self.player = change.status or self.status, change.player or self.player

    def today(self) -> Entry:
        sheet = self.sheet
        return _rewritten(
            self.written,
            level=sheet.level,
            player=self.player,
            status=self.status,
            fortune=self.fortune,
            favour=self.favour,
            strengths=sheet.strengths,
            weaknesses=sheet.weaknesses,
            props=tuple(item.written for item in self.props),
            moves=tuple(map(self._without_lost_props, sheet.moves)),
            history=sheet.history,
            hooks=tuple(self.hooks),
            damage={name: ranks for name, ranks in self.damage.items() if ranks},
        )

    def _god(self, ref: Ref) -> object:
        return self.library.resolve(ref) or key(ref.text)

    def _add_fortune(self, points: Signed) -> Iterator[Finding]:
        total = self.fortune + points.amount
        if total < 0 and points.amount < 0:
            yield error(
                points.span,
                f"{self.entry.name} has {count(self.fortune, 'Fortune Point')}, "
                f"and cannot spend {-points.amount}",
                "put any Fortune that was won first in a change before this one",
            )
        self.fortune = _within(0, total, max(self.fortune, self.max_fortune))

    def _close(self, name: Name) -> Iterator[Finding]:
        alike = [hook for hook in self.hooks if key(hook) == key(name.text)]
        if alike:
            self.hooks.remove(name.text if name.text in alike else alike[0])
        else:
            message = f"{self.entry.name} has no open Story Hook called {name}"
            yield error(name.span, message, _choices(name.text, self.hooks, "open Story Hooks"))

    def _add_damage(self, name: str, ranks: Signed) -> Iterator[Finding]:
        strengths = own_holdings(self.library, self.sheet).strengths
        found = called(self.library, name, self.entry.pack.id, strengths)
        if len(found) == 1:
            total = self.damage.get(found[0].label, 0) + ranks.amount
            self.damage[found[0].label] = _within(0, total, most_damage(found[0]))
        elif found:
            yield several_strengths(ranks.span, name, found)
        else:
            hint = _choices(name, (trait.label for trait in strengths), "Strengths")
            yield error(ranks.span, f"{self.entry.name} has no Strength called {name}", hint)

    def _without_lost_props(self, move: Move) -> Move:
        parts = map(self._part_today, move.qualities)
        return replace(move, qualities=tuple(filter(None, parts)))

    def _part_today(self, part: MovePart) -> MovePart | None:
        """Follows the Prop that a move's part names as it burns. Gives None while it is lost."""
        own, pack = own_holdings(self.library, self.sheet), self.entry.pack.id
        qualities = [*own.strengths, *own.weaknesses]
        if called(self.library, part.quality, pack, qualities):
            return part
        ever = [*listed_props(self.library, self.written), *self.props.gained]
        meant = called(self.library, part.quality, pack, ever)
        now = next(filter(None, map(self.props.today, meant)), None)
        if now and split(part.quality).rank and now not in meant:
            return replace(part, quality=f"{now.written.rank} {now.written.label}")
        return part if now else None


def _within(least: int, value: int, most: int) -> int:
    return max(least, min(value, most))


def _choices(name: str, names: Iterable[str], what: str) -> str:
    known = keyed(names)
    if not known:
        return f"by then it has no {what}"
    some = list(known.values())[:_MOST_LISTED]
    return did_you_mean(name, known) or f"by then its {what} include {listed(some)}"


def _rewritten(entry: Character | Party, **fields: Any) -> Entry:
    """As if its file had these fields, so that links and the written form follow them."""
    changed = {name: value for name, value in fields.items() if value != getattr(entry, name)}
    new = replace(entry, **changed)
    before, after = _references(entry), _references(new)
    kept = (ref for ref in entry.origin.references if ref not in before)
    origin = replace(
        entry.origin,
        keys={**entry.origin.keys, **{name: entry.at_key(name) for name in changed}},
        references=(*kept, *(replace(ref, backlink=heading) for ref, heading in after.items())),
        written=entry,
    )
    return replace(new, origin=origin)


def _references(entry: Character | Party) -> dict[Ref, str]:
    """Those that play can add or take away, each with the heading of its backlink."""
    found = {line.holds: "Held by" for line in entry.props if line.holds}
    if isinstance(entry, Party):
        return found | dict.fromkeys(entry.members, "Parties")
    return (
        found
        | {line.holds: "Held by" for line in entry.strengths if line.holds}
        | {line.mark: "Marked" for line in entry.strengths if line.mark}
        | dict.fromkeys(entry.favour, "Favour with")
    )
