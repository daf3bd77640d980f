"""A stat block: what an entry has, with what it inherits, and its moves added up."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import TypeVar

from qmr_build.dice import Dice
from qmr_build.model import Library
from qmr_build.model.chains import MAX_CHAIN, ancestors
from qmr_build.model.combined import combined, combined_entry
from qmr_build.model.grouping import grouped
from qmr_build.model.library import derived
from qmr_build.model.names import key
from qmr_build.model.record import record
from qmr_build.systems.qmr.holdings.held import Held, Holdings, Item, own_holdings
from qmr_build.systems.qmr.holdings.names import called
from qmr_build.systems.qmr.kinds.being import Being
from qmr_build.systems.qmr.kinds.creature import Creature
from qmr_build.systems.qmr.kinds.quality import CataloguedQuality
from qmr_build.systems.qmr.kinds.spell import Spell
from qmr_build.systems.qmr.notation.ranks import Rank
from qmr_build.systems.qmr.notation.written import Adds, Move, MovePart, PropType, QualityType
from qmr_build.systems.qmr.play.rolls import dice_for

H = TypeVar("H", bound=Held)
T = TypeVar("T")
HARMLESS = frozenset({"healing", "utility"})
"""A power with one of these tags is not assumed to be an attack."""


@record()
class Stacked:
    """What one Quality or Prop gives to a move."""

    held: Held
    adds: Adds

    @property
    def is_upshift(self) -> bool:
        return isinstance(self.held, Item) and self.held.type is PropType.SLOW_BURN

    @property
    def bonus(self) -> int:
        return self.bonus_at(self.held.written.rank)

    def bonus_at(self, rank: Rank | None) -> int:
        if not rank or self.is_upshift:
            return 0
        return rank.target if self.adds is Adds.TARGET_NUMBER else rank.modifier

    def __str__(self) -> str:
        gives = "upshift" if self.is_upshift else f"{self.bonus:+}"
        return f"{self.held.written.name} {gives}"


@record()
class AddedMove:
    move: Move
    parts: tuple[Stacked, ...]
    assumed: bool = False
    """The entry has no move for this use, so the catalogue has suggested one."""

    @property
    def purpose(self) -> str:
        use = "" if self.move.use == "other" else self.move.use
        effect = self.move.inflicts or ("Failure" if self.move.deals == "failure" else "")
        return f"{use}, {effect}" if use == "attack" and effect else use

    @cached_property
    def dice(self) -> Dice:
        upshifts = sum(part.is_upshift for part in self.parts)
        return dice_for(sum(part.bonus for part in self.parts), upshifts)

    def __str__(self) -> str:
        return f"{self.move.name} {self.dice}"


@record()
class Stats(Holdings):
    moves: tuple[AddedMove, ...] = ()
    complete: bool = True
    """False when some of it, or of what it extends, could not be read."""

    @cached_property
    def has_secrets(self) -> bool:
        return any(it.written.secret for it in self) or any(it.move.secret for it in self.moves)

    @cached_property
    def usual_moves(self) -> tuple[AddedMove, ...]:
        """Lists its own moves, with an assumed attack and defence where it has none."""
        have = {added.move.use for added in self.moves}
        return (*self.moves, *(it for it in assumed_moves(self) if it.move.use not in have))


def assumed_moves(own: Holdings) -> list[AddedMove]:
    """Makes an attack and a defence, each from the best Quality that is, or may be, fit for it."""
    ranked = [trait for trait in own.strengths if trait.written.rank]
    unknown = [it for it in ranked if not it.entry and it.type is not QualityType.PERSONALITY]
    powers = [it for it in ranked if it.type is QualityType.POWER and not it.tags & HARMLESS]
    weapons = [
        it for it in ranked if it.tags & {"fighting", "attack"} or (it in unknown and it in powers)
    ]
    guards = [it for it in ranked if it.tags & {"fighting", "protection"}]
    spells = [it for it in powers if isinstance(it.entry, Spell)]
    moves = []
    for name, use, able in (
        ("Attack", "attack", weapons or spells + unknown),
        ("Defend", "defence", guards or unknown),
    ):
        if own.strengths:
            move = Move(span=own.strengths[0].written.span, name=name, use=use)
            parts = sorted((Stacked(it, _usual(it, move)) for it in able), key=lambda it: -it.bonus)
            moves.append(AddedMove(move, tuple(parts[:1]), assumed=True))
    return moves


@derived
def stats(library: Library, being: Being) -> Stats:
    """All that a being has in this library, its secret lines too."""
    own = own_holdings(library, being)
    return _stats(library, being, inherited(library, being), own, being.moves)


def public_stats(library: Library, being: Being) -> Stats:
    """What a being has without its secret lines, or those of what it extends."""
    if not stats(library, being).has_secrets:
        return stats(library, being)
    own = own_holdings(library, being)
    public = Holdings(_public(own.strengths), _public(own.weaknesses), _public(own.props))
    moves = [move for move in being.moves if not move.secret]
    return _stats(library, being, inherited(library, being, public_stats), public, moves)


def gm_stats(library: Library, being: Being) -> Stats:
    """What a being has in the GM's edition. For an annotation, it is what its subject has."""
    whole = combined_entry(library, being)
    if not isinstance(whole, Being) or whole.annotates:
        return Stats(complete=False)
    return stats(combined(library), whole)


def _public(group: Iterable[H]) -> tuple[H, ...]:
    return tuple(held for held in group if not held.written.secret)


def _stats(
    library: Library, being: Being, base: Stats, own: Holdings, own_moves: Sequence[Move]
) -> Stats:
    without = being.without if isinstance(being, Creature) else ()
    dropped = {held for name in without for held in called(library, name, being.pack.id, base)}
    holdings = Holdings(
        _merged([t for t in base.strengths if t not in dropped], own.strengths),
        _merged([t for t in base.weaknesses if t not in dropped], own.weaknesses),
        _merged([item for item in base.props if item not in dropped], own.props),
    )
    unwanted = set(map(key, without))
    kept = [added.move for added in base.moves if key(added.move.name) not in unwanted]
    moves = _overlaid(kept, [move for move in own_moves if not move.secret], _move_name)
    if secret := [move for move in own_moves if move.secret]:
        moves = _overlaid(moves, secret, _move_name)
    return Stats(
        holdings.strengths,
        holdings.weaknesses,
        holdings.props,
        tuple(_added(library, move, being, holdings, dropped) for move in moves),
        base.complete and not being.origin.lost & {"strengths", "weaknesses", "props", "extends"},
    )


def inherited(
    library: Library, being: Being, stats_of: Callable[[Library, Being], Stats] = stats
) -> Stats:
    if not isinstance(being, Creature) or not being.extends:
        return Stats()
    chain = ancestors(library, being, lambda creature: creature.extends)
    if not chain or len(chain) > MAX_CHAIN or chain[-1] in (being, *chain[:-1]):
        return Stats(complete=False)
    return stats_of(library, chain[0])


def candidates(library: Library, part: MovePart, pack: str, holdings: Holdings) -> list[Held]:
    """What a move's part could mean. Without "Poor", a Strength comes before its twin."""
    found = called(library, part.quality, pack, holdings)
    return [held for held in found if held.weakness == found[0].weakness]


def _added(
    library: Library, move: Move, being: Being, holdings: Holdings, dropped: set[Held]
) -> AddedMove:
    parts = []
    for part in move.qualities:
        found = candidates(library, part, move.pack or being.pack.id, holdings)
        # An inherited move loses a Strength that `without` took, and does not get its twin.
        lost = [h for h in called(library, part.quality, being.pack.id, dropped) if not h.weakness]
        if found and not (lost and found[0].weakness and move not in being.moves):
            parts.append(Stacked(found[0], part.adds or _usual(found[0], move)))
    return AddedMove(move, tuple(parts))


def _usual(held: Held, move: Move) -> Adds:
    defends = move.use == "defence" and not held.weakness
    entry = held.entry
    return entry.adds if defends and isinstance(entry, CataloguedQuality) else Adds.MODIFIER


def _merged(base: Iterable[H], own: Sequence[H]) -> tuple[H, ...]:
    """Adds a being's lines to its base's. A secret one replaces only a line of the same detail."""
    public = _overlaid(base, _public(own), lambda held: held.sort)
    secret = [held for held in own if held.written.secret]
    return _overlaid(public, secret, lambda it: f"{it.sort}:{it.which}") if secret else public


def _move_name(move: Move) -> str:
    return key(move.name)


def _overlaid(base: Iterable[T], own: Sequence[T], name: Callable[[T], str]) -> tuple[T, ...]:
    """`own` after `base`, except that each takes the place of the base's of its name."""
    groups = grouped((name(item), item) for item in base)
    replacing = {
        n: [item for item in own if name(item) == n] for n in map(name, own) if n in groups
    }
    merged = [item for group in (groups | replacing).values() for item in group]
    return (*merged, *(item for item in own if name(item) not in groups))
