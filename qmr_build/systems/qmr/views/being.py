"""The stat block of a creature or a character."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from random import Random
from typing import Any, ClassVar, TypeVar

from qmr_build.dice import Dice
from qmr_build.kinds.place import place_facets
from qmr_build.model import Facet, Fact, Prose, View
from qmr_build.model.changes import Change, Earlier, field_changes
from qmr_build.model.view import Column, Measure, Part, Possession, remarked
from qmr_build.systems.qmr.holdings.catalogue import CREATURE_TYPES
from qmr_build.systems.qmr.holdings.held import (
    Held,
    Holdings,
    Item,
    Trait,
    animals,
    companion_of,
    type_in_brackets,
)
from qmr_build.systems.qmr.holdings.stats import AddedMove, Stats, public_stats, stats
from qmr_build.systems.qmr.kinds.being import Being
from qmr_build.systems.qmr.kinds.creature import Creature
from qmr_build.systems.qmr.kinds.race import Race
from qmr_build.systems.qmr.notation.ranks import Rank
from qmr_build.systems.qmr.play.stat_block import StatBlock, stat_block
from qmr_build.systems.qmr.sheets.lineage import lineage_of
from qmr_build.systems.qmr.views.changes import holding_changes

AVERAGE = "Average"
HOLDINGS = ("strengths", "weaknesses", "props")
FIGURES = (
    Column("Hit points", "HP"),
    Column("Attack", "Att", "modifier"),
    Column("Defence", "Def", "modifier"),
)

B = TypeVar("B", bound=Being)
C = TypeVar("C", bound=Creature)


def _measure(dice: Dice) -> Measure:
    """Gives a roll's modifier. Any die beyond the usual two counts as its average."""
    extra = (dice.count - 2) * (dice.sides + 1) // 2
    return Measure(dice.modifier + extra, str(dice) if extra else "")


def _size(own: Stats) -> str:
    return f"{own.size.written.rank} {own.size.sort.capitalize()}" if own.size else AVERAGE


def _types(own: Stats) -> list[str]:
    return [it.sort.capitalize() for it in own.strengths if it.sort in CREATURE_TYPES]


def _facets(own: Stats, tags: Iterable[str]) -> Iterator[Facet]:
    rank, _, way = _size(own).partition(" ")
    steps = Rank(rank).step - Rank.AVERAGE.step
    yield Facet("Size", _size(own), -steps if way == "Small" else steps)
    if way:
        yield Facet("Size", f"Any {way}", -len(Rank), is_implied=True)
    for sort in (*_types(own), *tags):
        yield Facet("Type", sort.capitalize())
    # Of two with one name the first counts, so the best Strength hides its twin Weakness.
    strengths = sorted(own.strengths, key=lambda it: -it.written.step)
    for trait in (*strengths, *own.weaknesses):
        name = trait.entry.name if trait.entry else trait.written.name
        degree = "Only a Weakness:" if trait.weakness else trait.written.rank or "Unranked"
        yield Facet("Quality", name, degree=degree, entry=trait.entry)
    arcane = any(trait.arcane for trait in own.strengths)
    yield Facet("Arcane", "Yes" if arcane else "No", not arcane)


def _measures(own: Stats) -> dict[str, Measure]:
    first = {added.move.use: added.dice for added in reversed(own.usual_moves)}
    rolls = {use.title(): _measure(first[use]) for use in ("attack", "defence") if use in first}
    return {"Hit points": Measure(own.hit_points)} | rolls


class BeingView(View[B]):
    @cached_property
    def stats(self) -> Stats:
        return stats(self.library, self.entry)

    def size(self) -> str:
        return _size(self.stats)

    def size_in_words(self) -> str:
        return "Average size" if self.size() == AVERAGE else self.size()

    def build(self) -> str:
        """Gives "Small" or "Large" without its rank, or nothing for one of average size."""
        return self.stats.size.sort.capitalize() if self.stats.size else ""

    def types(self) -> list[str]:
        return _types(self.stats)

    def companion(self, trait: Trait) -> Holdings | None:
        return companion_of(self.library, trait, self.entry) if trait.written.companion else None

    def about(self, held: Held, among: Holdings) -> list[Part]:
        """What a Quality means, in place. A twin Weakness does not repeat its Strength."""
        written = held.written
        is_twin = held.weakness and any(trait.sort == held.sort for trait in among.strengths)
        parts: list[Part] = []
        if isinstance(held.entry, Race) and not written.note:
            race = lineage_of(self.library, held.entry)
            abilities = race.weaknesses if held.weakness else race.strengths
            parts.append(", ".join(ability.name for ability in abilities))
        elif is_twin and not written.note:
            parts.append("The drawbacks of the Strength above.")
        elif held.meaning:
            parts.append(held.meaning)
        if isinstance(held, Item) and held.type and not type_in_brackets(held.written):
            parts.append(f"{held.type.title()}.")
        if written.holds:
            spell = self.library.resolve(written.holds)
            link = f"[[{spell.address}|{spell.name}]]" if spell else written.holds.text
            parts.append(Prose(f"Holds {link}.", written.holds.pack))
        if isinstance(held, Trait) and held.written.mark:
            parts.append(f"A Mark of {self.name_of(held.written.mark)}.")
        return parts

    def particulars(self) -> Iterable[Fact]:
        """Its facts that are no part of the stat block."""
        return ()

    def line(self) -> str:
        return self._line

    @cached_property
    def _line(self) -> str:
        """Every list that it is in shows it."""
        size = [self.size()] if self.size() != AVERAGE else []
        first = {added.move.use: added.dice for added in reversed(self.stats.usual_moves)}
        rolls = [f"{use} {first[use]}" for use in ("attack", "defence") if use in first]
        return " · ".join([f"{self.stats.hit_points} HP", *size, *rolls])

    def facets(self) -> Iterator[Facet]:
        every = _facets(self.stats, self.entry.tags)
        if not self.stats.has_secrets:
            return every
        public = set(_facets(public_stats(self.library, self.entry), self.entry.tags))
        return (it._replace(is_secret=it not in public) for it in every)

    def measures(self) -> dict[str, Measure]:
        every = _measures(self.stats)
        if not self.stats.has_secrets:
            return every
        public = _measures(public_stats(self.library, self.entry))
        return {name: it._replace(is_secret=it != public.get(name)) for name, it in every.items()}

    def stat_block(self) -> StatBlock:
        return stat_block(self.library, self.entry)

    def rolls(self, random: Random) -> Iterator[str]:
        return (f"{it.move.name} {it.dice.rolled(random)[1]}" for it in self.stats.usual_moves)

    def possessions(self) -> Iterator[Possession]:
        for trait in self.stats.strengths + self.stats.weaknesses:
            names = (
                (trait.entry.name, *trait.entry.aliases) if trait.entry else (trait.written.name,)
            )
            yield Possession(names, str(trait), trait.written.step)

    def changes(self, before: Earlier | None) -> Iterator[Change]:
        if before:
            yield from (change._replace(needs_gm=False) for change in holding_changes(self, before))
            yield from field_changes(self, before.view, HOLDINGS)

    def facts(self) -> Iterator[Fact]:
        block = self.stats
        yield Fact("Hit points", [str(block.hit_points)])
        yield Fact("Size", [self.size()])
        yield from self.particulars()
        yield Fact("Moves", [self._move_line(added) for added in block.usual_moves], itemised=True)
        for label, group in block.lists.items():
            yield Fact(label, [self._held_line(held) for held in group], itemised=True)
        for animal, its in animals(self.library, self.entry, block):
            lines: list[Part] = [*filter(None, [animal.note]), *map(str, its)]
            yield Fact(f"{animal.name}, {its.hit_points} hit points", lines, itemised=True)

    def searchable(self) -> Iterator[Fact]:
        """Not the catalogue's meanings, which would match everyone with that Quality."""
        block = self.stats
        yield Fact("Hit points", [str(block.hit_points)])
        yield Fact("Size", [self.size()] if block.size else [])
        yield from self.particulars()
        for added in block.usual_moves:
            label = "Move" if added.move.use == "other" else added.move.use.capitalize()
            yield Fact(label, [remarked(str(added), added.move.note)])
        for label, group in block.lists.items():
            lines = [remarked(str(held), held.written.note) for held in group]
            yield Fact(label, lines, itemised=True)

    def export(self) -> dict[str, Any]:
        return super().export() | {
            **self._export_holdings(self.stats),
            "size": self.size(),
            "props": [self._export_held(item) for item in self.stats.props],
            "moves": [
                {
                    "name": added.move.name,
                    "use": added.move.use,
                    "deals": added.move.deals,
                    "inflicts": added.move.inflicts,
                    "dice": str(added.dice),
                    "qualities": [part.held.written.label for part in added.parts],
                    "note": self.plain(added.move.note),
                    "secret": added.move.secret,
                }
                for added in self.stats.moves
            ],
        }

    def _export_holdings(self, holdings: Holdings) -> dict[str, Any]:
        return {
            "hit_points": holdings.hit_points,
            "strengths": [self._export_held(trait) for trait in holdings.strengths],
            "weaknesses": [self._export_held(trait) for trait in holdings.weaknesses],
        }

    def _export_held(self, held: Held) -> dict[str, Any]:
        written = held.written
        data: dict[str, Any] = self.plain(written)
        for raw in ("quality", "number", "starred"):
            data.pop(raw, None)
        data |= {
            "rank": written.rank,
            "modifier": written.rank.modifier if written.rank else None,
            "detail": written.detail,
            "arcane": held.arcane,
            "type": held.type if isinstance(held, Trait | Item) else None,
        }
        if isinstance(held, Trait) and (holdings := self.companion(held)):
            data["companion"] |= self._export_holdings(holdings)
        return data

    def _move_line(self, added: AddedMove) -> tuple[Part, ...]:
        parts = ", ".join(
            [added.purpose or "other", *map(str, added.parts), *["assumed"] * added.assumed]
            + ["secret"] * added.move.secret
        )
        return f"{added} ({parts})", *filter(None, [added.move.note])

    def _held_line(self, held: Held) -> tuple[Part, ...]:
        return f"{held}{' (secret)' * held.written.secret}", *self.about(held, self.stats)


class CreatureView(BeingView[C]):
    columns: ClassVar[Sequence[Column]] = (
        *FIGURES,
        Column("Size"),
        Column("Type"),
        Column("Place", "Found in"),
    )

    def secret_wants(self) -> list[Prose]:
        notes = self.library.annotations(self.entry)
        return [it.wants for it in notes if isinstance(it, Creature) and it.secret and it.wants]

    def wants(self) -> Prose | None:
        """The public motive, followed by any secret ones."""
        public, secret = self.entry.wants, self.secret_wants()
        if not secret:
            return public
        texts = [*([public.text] if public else []), *(f"Secretly: {it.text}" for it in secret)]
        return Prose(" ".join(texts), secret[0].pack)

    def motives(self) -> Iterator[Fact]:
        yield Fact("Wants", [self.entry.wants] if self.entry.wants else [])
        yield Fact("Secretly wants", self.secret_wants())

    def facets(self) -> Iterator[Facet]:
        yield from super().facets()
        yield from place_facets(self.library, self.entry.found_in, all_over=True)

    def particulars(self) -> Iterator[Fact]:
        yield from self.motives()
        yield Fact("Fortune", [str(self.entry.fortune)] if self.entry.fortune else [])
        yield Fact("Variant of", [self.entry.extends] if self.entry.extends else [])
        yield Fact("Found in", self.entry.found_in)
