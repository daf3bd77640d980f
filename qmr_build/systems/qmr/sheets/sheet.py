"""A character with all that its checks need: its race, its organisations and its ledger."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from qmr_build.diagnostics import Code, Finding
from qmr_build.model import Check, Library, Ref
from qmr_build.model.library import derived
from qmr_build.model.names import key
from qmr_build.model.record import record
from qmr_build.model.rulings import is_allowed
from qmr_build.systems.qmr.holdings.catalogue import ORGANISATION
from qmr_build.systems.qmr.holdings.held import Trait, own_holdings, with_companions
from qmr_build.systems.qmr.holdings.names import called
from qmr_build.systems.qmr.kinds.character import Character, LevelUp
from qmr_build.systems.qmr.kinds.organisation import Organisation, Requirement
from qmr_build.systems.qmr.kinds.race import Race
from qmr_build.systems.qmr.notation.ranks import Rank
from qmr_build.systems.qmr.sheets.ledger import STARTING_RANKS, Ledger, Terms, best_ledger, ledgers
from qmr_build.systems.qmr.sheets.lineage import Lineage, lineage
from qmr_build.systems.qmr.sheets.rulings import QuestersRuling, house_rules, rulings_for


@record(eq=False)
class Sheet:
    """To ask what a sheet would be with other Strengths or rulings, `replace` them."""

    library: Library
    character: Character
    race: Lineage
    strengths: tuple[Trait, ...]
    weaknesses: tuple[Trait, ...]
    rulings: Sequence[QuestersRuling]

    @cached_property
    def ledger(self) -> Ledger:
        return best_ledger(ledgers(self.strengths, self.race, self.terms))

    @cached_property
    def careers(self) -> list[Ledger]:
        """A ledger for each choice of free Qualities, with the history taken into account."""
        history = {up.level: up for up in self.character.history if up.level <= self.terms.level}
        gained = Counter(trait for up in history.values() for trait in self.gained_in(up))
        terms = replace(self.terms, gained=gained, recorded=len(history))
        return list(ledgers(self.strengths, self.race, terms))

    def gained_in(self, level_up: LevelUp) -> list[Trait]:
        return [found[0] for name in level_up.gained if len(found := self._gained[name]) == 1]

    @cached_property
    def _gained(self) -> dict[str, Sequence[Trait]]:
        names = {name for up in self.character.history for name in up.gained}
        return {name: self.called(name) for name in names}

    @cached_property
    def terms(self) -> Terms:
        house = house_rules(self.character)
        usual_ranks = STARTING_RANKS if house.starting_ranks is None else house.starting_ranks
        rising = sorted(self.rulings, key=lambda ruling: (ruling.starts_at or Rank.POOR).step)
        return Terms(
            level=self.character.level,
            starting_ranks=usual_ranks + sum(ruling.extra_ranks for ruling in self.rulings),
            start_limits=house.start_limits is not False,
            borrowed=frozenset(it for it in self.strengths if self.is_allowed("wrong-race", it)),
            starts_at={
                trait: ruling
                for ruling in rising
                if ruling.starts_at and ruling.quality
                for trait in self.called(ruling.quality)
            },
        )

    def is_allowed(self, code: str, trait: Trait) -> bool:
        return is_allowed(self.library, self.character, code, trait)

    def called(self, text: str) -> Sequence[Trait]:
        return called(self.library, text, self.character.pack.id, self.strengths)

    @property
    def memberships(self) -> list[Trait]:
        return [trait for trait in self.strengths if trait.sort == ORGANISATION]

    @cached_property
    def organisations(self) -> dict[Organisation, Trait]:
        """Those that are known, each with the Quality that makes it a member."""
        return {
            trait.detail_entry: trait
            for trait in self.memberships
            if isinstance(trait.detail_entry, Organisation) and not trait.detail_entry.origin.lost
        }

    @property
    def knows_its_organisations(self) -> bool:
        named = [trait.detail_entry for trait in self.memberships]
        return bool(named) and all(entry in self.organisations for entry in named)

    def is_taught(self, trait: Trait, organisations: Iterable[Organisation] | None = None) -> bool:
        return bool(trait.entry) and any(
            self.library.resolve(ref) is trait.entry
            for organisation in (self.organisations if organisations is None else organisations)
            for ref in organisation.teaches
        )

    def unmet(self) -> Iterator[tuple[Organisation, Requirement]]:
        """Yields each requirement of its organisations that none of its Strengths meets."""
        for organisation in self.organisations:
            for need in organisation.requires:
                entry = self.library.resolve(need.quality)
                if need.quality and not entry:
                    continue
                if not any(
                    trait.sort == key(entry.name) if entry else key(need.tag or "") in trait.tags
                    for trait in self.strengths
                ):
                    yield organisation, need


@derived
def sheet_of(library: Library, character: Character) -> Sheet | None:
    """Gives a character's sheet, or None where a fault elsewhere would make any verdict a guess."""
    race = lineage(library, character)
    own = own_holdings(library, character)
    unsure = (
        character.origin.lost & {"race", "level", "strengths", "weaknesses"}
        or character.pack.faults
        or any(
            trait.entry.origin.lost
            if trait.entry
            else library.is_unread(trait.written.name, character.pack.id)
            for trait in own.strengths
        )
    )
    if unsure or not race:
        return None
    rulings = rulings_for(library, character)
    return Sheet(library, character, race, own.strengths, own.weaknesses, rulings)


def rests_on(character: Character, library: Library) -> Iterator[Ref]:
    """Yields all that a sheet's checks look up. While any is in doubt, the sheet is unjudged."""
    yield from filter(None, [character.race_reference, *character.race.parents])
    if race := library.get(character.race_reference, Race):
        yield from race.parents
    own = own_holdings(library, character)
    for group in with_companions(library, character):
        yield from (trait.ref for trait in group.strengths + group.weaknesses)
    for trait in own.strengths:
        if trait.sort == ORGANISATION and trait.detail_ref:
            yield trait.detail_ref
        if isinstance(trait.detail_entry, Organisation):
            yield from (need.quality for need in trait.detail_entry.requires if need.quality)
    yield from (up.organisation for up in character.history if up.organisation)


def sheet_check(
    code: str, *, rule: str | None = None, allowable: bool = True
) -> Callable[[Callable[[Sheet], Iterable[Finding]]], Check[Character]]:
    """As `check`, for a function of a sheet. It waits while there is no sheet to judge."""

    def make(judge: Callable[[Sheet], Iterable[Finding]]) -> Check[Character]:
        def run(character: Character, library: Library) -> Iterable[Finding]:
            sheet = sheet_of(library, character)
            return judge(sheet) if sheet else ()

        return Check(Code(code, judge.__doc__ or "", rule), Character, run, allowable)

    return make
