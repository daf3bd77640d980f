"""An entry boiled down for a forecast: what it rolls after losing each number of ranks."""

from collections.abc import Sequence
from dataclasses import dataclass

from qmr_build.model import Library
from qmr_build.model.library import derived
from qmr_build.systems.qmr.catalogue import Holdings, Item, Trait, companion_of
from qmr_build.systems.qmr.kinds.being import Being
from qmr_build.systems.qmr.kinds.spell import Spell
from qmr_build.systems.qmr.play.magic import Casting
from qmr_build.systems.qmr.play.track import DAMAGE, Box, Track, initiative
from qmr_build.systems.qmr.quality import Adds, PropType
from qmr_build.systems.qmr.ranks import RANKS, Rank
from qmr_build.systems.qmr.stats import AddedMove, Stacked, stats


@dataclass(frozen=True)
class Fighter:
    attack: tuple[int, ...]
    """Its modifier with no ranks lost, with one, and so on. One more than that zeroes it out."""
    defence: tuple[int, ...]
    fatigue: tuple[float, ...]
    """The chance that attacking costs it a rank, as a spell may."""
    initiative: tuple[int, int]
    minion: bool = False
    companion: bool = False


@derived
def fighters(library: Library, being: Being, minion: bool) -> list[Fighter]:
    """It, then its companions."""
    block = stats(library, being)
    kept = [companion_of(library, it, being) for it in block.strengths if it.written.companion]
    return [
        _fighter(block, block.moves, minion=minion, companion=False),
        *(_fighter(own, (), minion=minion, companion=True) for own in kept),
    ]


def _fighter(
    own: Holdings, moves: Sequence[AddedMove], *, minion: bool, companion: bool
) -> Fighter:
    attack = _parts(own, moves, "attack", {"fighting"})
    defence = _parts(own, moves, "defence", {"fighting", "protection"})
    needed = {part.held for part in (*attack, *defence)}
    track = Track(tuple(Box(it.written.step, needed=it in needed) for it in own.strengths))
    states = []
    for _ in range(1 if minion else track.hit_points + 1):
        states.append(
            {it: RANKS[box.now] for it, box in zip(own.strengths, track.boxes, strict=True)}
        )
        track = track.hit(1, DAMAGE)
    speedy = [index for index, trait in enumerate(own.strengths) if "speed" in trait.tags]
    return Fighter(
        tuple(_modifier(attack, ranks) for ranks in states),
        tuple(_modifier(defence, ranks) for ranks in states),
        tuple(0 if minion else _fatigue(attack, ranks) for ranks in states),
        initiative([trait.written.step for trait in own.strengths], speedy),
        minion,
        companion,
    )


def _parts(own: Holdings, moves: Sequence[AddedMove], use: str, tags: set[str]) -> list[Stacked]:
    """Its first move of that use, less Props that run out. With none, its best fitting Quality."""
    for added in moves:
        if added.move.use == use:
            lasting = (None, PropType.BONUS)
            return [
                it for it in added.parts if not isinstance(it.held, Item) or it.held.type in lasting
            ]
    fitting = [trait for trait in own.strengths if trait.tags & tags]
    best = max(fitting, key=lambda trait: trait.written.step, default=None)
    return [Stacked(best, Adds.MODIFIER)] if best else []


def _modifier(parts: Sequence[Stacked], ranks: dict[Trait, Rank]) -> int:
    total = 0
    for part in parts:
        rank = ranks.get(part.held) if isinstance(part.held, Trait) else None
        total += (
            part.bonus
            if not rank
            else rank.target
            if part.adds is Adds.TARGET_NUMBER
            else rank.modifier
        )
    return total


def _fatigue(attack: Sequence[Stacked], ranks: dict[Trait, Rank]) -> float:
    for trait, rank in ranks.items():
        is_cast = isinstance(trait.entry, Spell) and trait.entry.school != "miracle"
        if is_cast and any(part.held is trait for part in attack):
            casting = Casting(rank)
            return float(casting.chance_of_tiring(casting.fatigue_modifier()))
    return 0
