"""A racial Quality made from two parents'."""

from collections.abc import Iterator, Sequence

from qmr_build.diagnostics import Finding, Span, error, warning
from qmr_build.diagnostics.wording import listed
from qmr_build.model import Entry, Library, check
from qmr_build.model.names import key
from qmr_build.systems.qmr.holdings.catalogue import look_up, type_in_catalogue
from qmr_build.systems.qmr.kinds.character import Character, WrittenRace
from qmr_build.systems.qmr.kinds.race import Ability, Race
from qmr_build.systems.qmr.notation.written import QualityType
from qmr_build.systems.qmr.sheets.lineage import Lineage, lineage_of
from qmr_build.systems.qmr.sheets.sheet import Sheet, sheet_of


@check("invalid-halfbreed", Entry, rule="Halfbreeds, page 17")
def invalid_halfbreed(entry: Entry, library: Library) -> Iterator[Finding]:
    """A halfbreed does not take one Strength and one Weakness from each parent.

    Only one of them may be a downshift ability. A human parent gives a personality trait, which
    the character may not also have separately, and no Weakness. There is no free personality
    Quality besides. A halfbreed that has yet to choose any is only a warning.

    ```diff
     kind: race
     name: Half-Orc
     parents: [Human, Orc]
    -strengths: [Brawn, Keen Senses]
    +strengths: [Brawn, Stubborn]
     weaknesses: [Uncouth]
    ```
    """
    if isinstance(entry, Race) and entry.parents and not entry.origin.lost:
        yield from _mixture(library, entry, entry.at("parents"), entry.pack.id)
    elif isinstance(entry, Character) and "race" not in entry.origin.lost:
        race = entry.race
        if race.parents:
            yield from _mixture(library, race, race.span, entry.pack.id)
            taken = look_up(library, race.name, entry.pack.id)
            if taken and not (isinstance(taken, Race) and taken.parents):
                message = f"{taken.name} is already a {taken.kind.name}"
                yield error(race.span, message, f"call the halfbreed `Half-{taken.name}`")
        elif race.strengths or race.weaknesses:
            message = "only a halfbreed is written out on a sheet"
            yield error(race.span, message, "add `parents`, or give the race an entry of its own")
        if sheet := sheet_of(library, entry):
            yield from _trait_taken_twice(sheet)


def _mixture(
    library: Library, written: Race | WrittenRace, where: Span, pack: str
) -> Iterator[Finding]:
    race = lineage_of(library, written)
    if len(race.parents) != 2 or any(parent.origin.lost for parent in race.parents):
        return
    if race.parents[0] is race.parents[1]:
        yield error(where, "a halfbreed's parents are of two races", "change one of them")
    elif not race.strengths and not race.weaknesses:
        message = f"{race.name} does not say what it takes from each parent"
        yield warning(where, message, *(_offer(race, side) for side in ("strengths", "weaknesses")))
    else:
        for side in "strengths", "weaknesses":
            if not _one_from_each(library, race, side, pack):
                taken = getattr(race, side)
                message = f"these {side} are not one from each parent"
                hints = *_no_personality(library, race, side, pack), _offer(race, side)
                names = [ability.name for ability in taken]
                yield error(taken[-1].span if taken else where, message, *hints, about=names)
        downshifts = [it for it in race.strengths + race.weaknesses if it.use == "downshift"]
        if len(downshifts) > 1:
            names = [ability.name for ability in downshifts]
            message = f"{listed(names)} are both downshift abilities"
            yield error(downshifts[1].span, message, "keep one", about=names)


def _one_from_each(library: Library, race: Lineage, side: str, pack: str) -> bool:
    taken: Sequence[Ability] = getattr(race, side)

    def gives(parent: Race, ability: Ability) -> bool:
        if not parent.humanlike:
            return _is_among(ability, getattr(parent, side))
        known = look_up(library, ability.name, pack)
        if known:
            return type_in_catalogue(known)[0] is QualityType.PERSONALITY and ability.use == "mod"
        others = [it for other in race.parents for it in other.strengths]
        return ability.use == "mod" and not _is_among(ability, others)

    givers = [p for p in race.parents if getattr(p, side) or (p.humanlike and side == "strengths")]
    distinct = len({key(ability.name) for ability in taken}) == len(taken) == len(givers)
    return distinct and any(all(map(gives, givers, order)) for order in (taken, taken[::-1]))


def _no_personality(library: Library, race: Lineage, side: str, pack: str) -> Iterator[str]:
    for ability in race.human_traits if side == "strengths" else ():
        known = look_up(library, ability.name, pack)
        if known and (type_ := type_in_catalogue(known)[0]) is not QualityType.PERSONALITY:
            yield (
                f"the catalogue calls {known.name} {type_}, and a human parent gives a personality "
                "trait, such as Brave or Jolly"
            )


def _is_among(ability: Ability, others: Sequence[Ability]) -> bool:
    return any(key(other.name) == key(ability.name) for other in others)


def _offer(race: Lineage, side: str) -> str:
    offers = []
    for parent in race.parents:
        if names := [ability.name for ability in getattr(parent, side)]:
            offers.append(f"from {parent.name}, one of {listed(names, 'or')}")
        else:
            trait = parent.humanlike and side == "strengths"
            offers.append(f"from {parent.name}, {'a personality trait' if trait else 'none'}")
    return f"under `{side}` list: {'; '.join(offers)}"


def _trait_taken_twice(sheet: Sheet) -> Iterator[Finding]:
    for ability in sheet.race.human_traits:
        for trait in sheet.called(ability.name):
            yield trait.error(
                f"{ability.name} is already part of being {sheet.race.name}",
                "take another Quality in its place",
            )
