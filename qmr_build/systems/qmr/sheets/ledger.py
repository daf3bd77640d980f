"""What each Strength costs, and whether any career could have paid for them (pages 12 and 26)."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import field
from functools import cached_property
from itertools import product

from qmr_build.model.record import record
from qmr_build.systems.qmr.holdings.catalogue import HOMELAND, ORGANISATION
from qmr_build.systems.qmr.holdings.held import Trait
from qmr_build.systems.qmr.kinds.race import Race
from qmr_build.systems.qmr.notation.ranks import RANKS, Rank
from qmr_build.systems.qmr.notation.written import QualityType
from qmr_build.systems.qmr.sheets.lineage import Lineage
from qmr_build.systems.qmr.sheets.rulings import QuestersRuling

STARTING_RANKS = 5
RANKS_PER_LEVEL = 2
ANY = len(RANKS)


@record()
class Price:
    """How one sort of Strength is bought."""

    label: str
    first: Rank
    """The lowest rank that it can have."""
    free: bool
    """That rank comes free."""
    cap: int
    """The ranks that it may take at the start."""

    def cost(self, rank: Rank) -> int:
        return max(0, rank.step - self.first.step + (not self.free))

    def highest(self, ranks: int) -> Rank:
        return RANKS[min(len(RANKS) - 1, self.first.step + ranks - (not self.free))]


POWER = Price("power", Rank.AVERAGE, False, 1)
PRICES = {
    QualityType.INNATE: Price("innate", Rank.GOOD, False, ANY),
    QualityType.PERSONALITY: Price("personality", Rank.GOOD, False, ANY),
    QualityType.LEARNED: Price("learned", Rank.GOOD, False, 1),
    QualityType.GEAR: Price("gear", Rank.GOOD, False, 1),
    QualityType.ENHANCEMENT: Price("enhancement", Rank.GOOD, False, 1),
    QualityType.POWER: POWER,
}
FIRST_HOMELAND = Price("first Homeland", Rank.GOOD, True, 0)
FIRST_ORGANISATION = Price("first Organisation", Rank.GOOD, True, 0)
RACIAL = Price("racial Strength", Rank.GOOD, True, 0)
MARK = Price("Mark", Rank.GOOD, True, 0)
FREE_PERSONALITY = Price("free personality Quality", Rank.GOOD, True, ANY)


@record()
class Terms:
    """What a sheet is held to: the book, the pack's house rules and the GM's rulings."""

    level: int
    starting_ranks: int
    start_limits: bool
    starts_at: Mapping[Trait, QuestersRuling]
    borrowed: frozenset[Trait]
    """Other races' Qualities that the GM has allowed."""
    gained: Mapping[Trait, int] = field(default_factory=dict)
    """Ranks known to have come from level-ups."""
    recorded: int = 0
    """How many level-ups that accounts for."""


@record()
class Line:
    trait: Trait
    price: Price
    cost: int
    cap: int
    ruling: QuestersRuling | None

    @property
    def assumed(self) -> bool:
        """It fills the free personality slot only because the catalogue lacks it."""
        return self.price is FREE_PERSONALITY and self.trait.type is not QualityType.PERSONALITY


@record()
class Ledger:
    lines: tuple[Line, ...]
    terms: Terms

    @property
    def budget(self) -> int:
        return self.terms.starting_ranks + RANKS_PER_LEVEL * (self.terms.level - 1)

    @property
    def spent(self) -> int:
        return sum(line.cost for line in self.lines)

    @property
    def left(self) -> int:
        return self.budget - self.spent

    @property
    def level_ups(self) -> int:
        """Counts the level-ups of which nothing is recorded."""
        return self.terms.level - 1 - self.terms.recorded

    def owed(self, line: Line) -> int:
        """The ranks of a Strength that no recorded level-up accounts for."""
        return line.cost - self.terms.gained.get(line.trait, 0)

    def least_at_start(self, line: Line) -> int:
        """Counts the ranks that a Strength must have begun with, as none rises twice a level."""
        return max(0, self.owed(line) - self.level_ups)

    def most_at_start(self, line: Line) -> int:
        return min(self.owed(line), line.cap)

    @cached_property
    def too_high(self) -> list[Line]:
        return [line for line in self.lines if self.least_at_start(line) > self.most_at_start(line)]

    @property
    def needed_at_start(self) -> int:
        later = RANKS_PER_LEVEL * self.level_ups
        lows = sum(map(self.least_at_start, self.lines))
        return max(lows, sum(map(self.owed, self.lines)) - later)

    @property
    def possible_at_start(self) -> int:
        return min(sum(map(self.most_at_start, self.lines)), self.terms.starting_ranks)

    @property
    def reachable(self) -> bool:
        return not self.too_high and self.needed_at_start <= self.possible_at_start

    def has(self, price: Price) -> bool:
        return any(line.price is price for line in self.lines)


def ledgers(strengths: Sequence[Trait], race: Lineage, terms: Terms) -> Iterator[Ledger]:
    """Yields a ledger for each way of choosing the free Qualities."""
    # Another race's Quality is an error of its own, and is not charged for as well.
    foreign = [t for t in strengths if isinstance(t.entry, Race) and not race.is_racial(t)]
    fixed = {t: RACIAL for t in foreign if t not in terms.borrowed}
    fixed |= {t: MARK for t in strengths if t.written.mark}
    bought = [trait for trait in strengths if trait not in fixed]
    slots = {
        RACIAL: [t for t in bought if race.is_racial(t)] or [t for t in bought if t in foreign],
        FIRST_HOMELAND: [trait for trait in bought if trait.sort == HOMELAND],
        FIRST_ORGANISATION: [trait for trait in bought if trait.sort == ORGANISATION],
        FREE_PERSONALITY: _personalities(bought) if race.humanlike else [],
    }
    choices = [
        [(trait, price) for trait in _distinct(traits, terms)]
        for price, traits in slots.items()
        if traits
    ]
    for free in product(*choices):
        prices = fixed | dict(free)
        yield Ledger(tuple(_line(t, prices.get(t) or price_of(t), terms) for t in strengths), terms)


def best_ledger(choices: Iterable[Ledger]) -> Ledger:
    """Where several Qualities could be the free one, take whichever makes the sheet legal."""
    return min(choices, key=lambda it: (not it.reachable, len(it.too_high)))


def price_of(trait: Trait) -> Price:
    holds_a_power = trait.type is QualityType.GEAR and trait.written.holds
    return POWER if holds_a_power else PRICES[trait.type]


def _personalities(traits: Sequence[Trait]) -> list[Trait]:
    known = [trait for trait in traits if trait.type is QualityType.PERSONALITY]
    if any(trait.entry for trait in known):
        return known
    assumed = [
        trait
        for trait in traits
        if not (trait.entry or trait.written.type or trait.arcane)
        and trait.written.rank is Rank.GOOD
        and trait.sort not in (HOMELAND, ORGANISATION)
    ]
    # One that the sheet calls "free for human" is shown as the free one, if it can be.
    return known + sorted(assumed, key=lambda trait: not trait.written.remark)


def _distinct(traits: Sequence[Trait], terms: Terms) -> list[Trait]:
    """The first of each set that the ledger could not tell apart."""
    found: dict[object, Trait] = {}
    for trait in traits:
        ruling = terms.starts_at.get(trait)
        looks = trait.written.rank, trait.type, terms.gained.get(trait), ruling and ruling.starts_at
        found.setdefault(looks, trait)
    return list(found.values())


def _line(trait: Trait, price: Price, terms: Terms) -> Line:
    ruling = terms.starts_at.get(trait)
    cap = price.cap if terms.start_limits else ANY
    if ruling and ruling.starts_at:
        cap = max(cap, price.cost(ruling.starts_at))
    return Line(trait, price, price.cost(trait.written.rank or Rank.POOR), cap, ruling)
