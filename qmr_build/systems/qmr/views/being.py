"""The stat block of a creature or a character."""

from collections.abc import Iterator
from typing import Any, TypeVar

from qmr_build.model import Fact, Prose, View
from qmr_build.systems.qmr.catalogue import CREATURE_TYPES, Held, Holdings, Item, Trait, trait_of
from qmr_build.systems.qmr.kinds.being import Being
from qmr_build.systems.qmr.kinds.creature import Creature
from qmr_build.systems.qmr.stats import AddedMove, Stats, stats

B = TypeVar("B", bound=Being)


class BeingView(View[B]):
    @property
    def stats(self) -> Stats:
        return stats(self.library, self.entry)

    def size(self) -> str:
        trait = self.stats.size
        return f"{trait.written.rank} {trait.sort.capitalize()}" if trait else "Average"

    def types(self) -> list[str]:
        return [t.sort.capitalize() for t in self.stats.strengths if t.sort in CREATURE_TYPES]

    def companion(self, trait: Trait) -> Holdings | None:
        """Also of a Quality that is inherited."""
        companion, library = trait.written.companion, self.library
        return companion and Holdings(
            tuple(trait_of(library, q, self.entry) for q in companion.strengths),
            tuple(trait_of(library, q, self.entry, weakness=True) for q in companion.weaknesses),
        )

    def first_moves(self) -> list[AddedMove]:
        """Its first attack and its first defence."""
        firsts = {added.move.use: added for added in reversed(self.stats.moves)}
        return [firsts[use] for use in ("attack", "defence") if use in firsts]

    def line(self) -> str:
        size = [self.size()] if self.stats.size else []
        return " · ".join([f"{self.stats.hit_points} HP", *size, *map(str, self.first_moves())])

    def facts(self) -> Iterator[Fact]:
        block = self.stats
        yield Fact("Hit points", [str(block.hit_points)])
        yield Fact("Size", [self.size()])
        yield Fact("Moves", [self._move_line(added) for added in block.moves], itemised=True)
        for label, group in (
            ("Strengths", block.strengths),
            ("Weaknesses", block.weaknesses),
            ("Props", block.props),
        ):
            yield Fact(label, [self._held_line(held) for held in group], itemised=True)
        for trait in block.strengths:
            if (holdings := self.companion(trait)) and trait.written.companion:
                yield Fact(trait.written.companion.name, [str(held) for held in holdings])

    def export(self) -> dict[str, Any]:
        return super().export() | {
            **self._export_holdings(self.stats),
            "size": self.size(),
            "props": [self._export_held(item) for item in self.stats.props],
            "moves": [
                {
                    "name": added.move.name,
                    "use": added.move.use,
                    "dice": str(added.dice),
                    "qualities": [part.held.written.label for part in added.parts],
                    "note": self.plain(added.move.note),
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
        for raw in ("number", "starred"):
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

    def _move_line(self, added: AddedMove) -> tuple[str | Prose, ...]:
        parts = ", ".join([added.move.use, *map(str, added.parts)])
        return f"{added} ({parts})", *filter(None, [added.move.note])

    def _held_line(self, held: Held) -> tuple[str | Prose, ...]:
        return str(held), *filter(None, [held.meaning])


class CreatureView(BeingView[Creature]):
    def facts(self) -> Iterator[Fact]:
        yield from super().facts()
        yield Fact("Fortune", [str(self.entry.fortune)] if self.entry.fortune else [])
        yield Fact("Variant of", [self.entry.extends] if self.entry.extends else [])
        yield Fact("Found in", self.entry.found_in)
