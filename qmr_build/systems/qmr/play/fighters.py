"""An entry boiled down for a forecast: what it rolls after losing each number of ranks."""

from collections.abc import Container, Iterator, Sequence

from qmr_build.dice import Dice, distribution
from qmr_build.model import Library
from qmr_build.model.library import derived
from qmr_build.model.record import record
from qmr_build.systems.qmr.holdings.held import Held, Holdings, Item, Trait, animals
from qmr_build.systems.qmr.holdings.stats import AddedMove, Stacked, assumed_moves, stats
from qmr_build.systems.qmr.kinds.being import Being
from qmr_build.systems.qmr.notation.ranks import RANKS, Rank
from qmr_build.systems.qmr.notation.written import PropType
from qmr_build.systems.qmr.play.casting import casting
from qmr_build.systems.qmr.play.rolls import SIDES, dice_for

Ranks = dict[Held, Rank]


@record()
class Fighter:
    attack: tuple[int, ...]
    """Its modifier with no ranks lost, with one, and so on. One more than that zeroes it out."""
    defence: tuple[int, ...]
    fatigue: tuple[float, ...]
    """The chance that attacking costs it a rank, as a spell may."""
    initiative: tuple[int, int]
    minion: bool = False
    companion: bool = False
    line: str = ""
    """Who it is and what it rolls, for a reader."""


@derived
def fighters(library: Library, being: Being, minion: bool) -> list[Fighter]:
    """Gives the being as a fighter, and then each of its companions."""
    block = stats(library, being)
    own = _fighter(library, being.name, block, block.usual_moves, minion=minion, companion=False)
    return [own] + [
        _fighter(library, animal.name, its, assumed_moves(its), minion=minion, companion=True)
        for animal, its in animals(library, being, block)
    ]


def _fighter(
    library: Library,
    name: str,
    own: Holdings,
    moves: Sequence[AddedMove],
    *,
    minion: bool,
    companion: bool,
) -> Fighter:
    first = {added.move.use: added for added in reversed(moves)}
    attack, defence, stamina = (
        _lasting(first.get(use)) for use in ("attack", "defence", "fatigue")
    )
    fighting = (it for it in moves if it.move.use in ("attack", "defence"))
    states = list(wearing_down(own.strengths, {part.held for it in fighting for part in it.parts}))
    states = states[:1] if minion else states
    attacks, defences = ([_modifier(parts, it) for it in states] for parts in (attack, defence))
    guard = Rank.AVERAGE.target + defences[0] if minion else dice_for(defences[0])
    rolls = (
        f"{first[use].move.name if use in first else use} {dice}"
        + " (assumed)" * (use not in first or first[use].assumed)
        for use, dice in (("attack", dice_for(attacks[0])), ("defence", guard))
    )
    speedy = [it.written.step for it in own.strengths if "speed" in it.tags]
    best = max([Rank.AVERAGE.step, *(it.written.step for it in own.strengths)])
    return Fighter(
        tuple(attacks),
        tuple(defences),
        (0,) if minion else _fatigues(library, attack, stamina, states),
        (1, max(speedy)) if speedy else (0, best),
        minion,
        companion,
        f"{name}, {'a minion' if minion else f'{own.hit_points} HP'}: {', '.join(rolls)}",
    )


def wearing_down(strengths: Sequence[Trait], needed: Container[object]) -> Iterator[Ranks]:
    """Its ranks as each is lost, as the tracker would take them: the highest that is not needed."""
    steps = {trait: trait.written.step for trait in strengths}
    while True:
        yield {trait: RANKS[step] for trait, step in steps.items()}
        if not (left := [trait for trait in steps if steps[trait]]):
            return
        steps[min(left, key=lambda trait: (trait in needed, -steps[trait]))] -= 1


def _lasting(added: AddedMove | None) -> list[Stacked]:
    """A move's parts, less Props that run out."""
    parts = added.parts if added else ()
    return [
        it
        for it in parts
        if not isinstance(it.held, Item) or it.held.type in (None, PropType.BONUS)
    ]


def _modifier(parts: Sequence[Stacked], ranks: Ranks) -> int:
    return sum(part.bonus_at(ranks.get(part.held, part.held.written.rank)) for part in parts)


def _fatigues(
    library: Library, attack: Sequence[Stacked], stamina: Sequence[Stacked], states: list[Ranks]
) -> tuple[float, ...]:
    """Gives the chance in each state that an attack tires its caster (page 31).

    A lasting spell's own check is left out.
    """
    spell = next((part.held for part in attack if casting(library, part.held)), None)
    cast = casting(library, spell) or {}
    if not isinstance(spell, Trait) or "lasting" in spell.tags or cast["tradition"] == "miracle":
        return (0,) * len(states)
    helping = [part for part in stamina if not casting(library, part.held)]
    rolls = distribution(Dice(2, SIDES)).items()
    needs = (
        max(3, it[spell].target - it[spell].modifier - _modifier(helping, it)) for it in states
    )
    return tuple(sum(ways for total, ways in rolls if total < need) / SIDES**2 for need in needs)
