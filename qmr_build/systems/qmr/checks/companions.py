"""A familiar's or a mount's own ranks."""

from collections.abc import Iterator
from dataclasses import replace

from qmr_build.diagnostics import Finding, error, warning
from qmr_build.diagnostics.wording import count
from qmr_build.model.names import key
from qmr_build.systems.qmr.holdings.catalogue import BONDS, CREATURE_TYPES, SIZES
from qmr_build.systems.qmr.holdings.held import Holdings, Trait, companions
from qmr_build.systems.qmr.notation.ranks import Rank
from qmr_build.systems.qmr.notation.written import QualityType
from qmr_build.systems.qmr.sheets.ledger import price_of
from qmr_build.systems.qmr.sheets.sheet import Sheet, sheet_check

_BASE_RANKS = 2


@sheet_check("invalid-companion", rule="Familiar, page 34")
def invalid_companion(sheet: Sheet) -> Iterator[Finding]:
    """A companion has more than its Quality pays for.

    With the first rank of Familiar or Weasel Companion, the animal has its Size, one of Grazer,
    Scavenger and Predator at Good, and one other Good ability. Each further rank gives it one
    more. Its Size is Good Small, or Good Large if an organisation requires the bond. A sparrow or
    a mouse, at Expert Small, is the GM's call. No Weakness or free Quality has a companion.

    The book gives no such sum for other living gear, such as a Warhorse, so there an excess is
    only a warning. So are ranks left unspent.

    ```diff
     kind: character
     name: Marl Tussock
     race: Human
     strengths:
       - Good Homeland: Logrin
       - Good Organisation: The Prismatic Order
       - Good Jolly
       - Master Intelligent
       - Good Agile
       - quality: Average Familiar*
         companion:
           name: Minutes
    -      strengths: [Good Small, Good Predator, Expert Night Vision]
    +      strengths: [Good Small, Good Predator, Good Night Vision]
           weaknesses: [Poor Small]
     weaknesses: [Poor Vain]
    ```
    """
    for trait in sheet.weaknesses:
        if trait.written.companion:
            yield trait.error("a Weakness has no companion", "move `companion` to a Strength")
    for trait, own in companions(sheet.library, sheet.character).items():
        for finding in _companion(sheet, trait, own):
            yield replace(finding, about=(trait, *finding.about))


def _companion(sheet: Sheet, trait: Trait, own: Holdings) -> Iterator[Finding]:
    line = trait.written
    is_free = line.mark or sheet.race.is_racial(trait)
    if is_free or not (trait.sort in BONDS or trait.type is QualityType.GEAR or not trait.entry):
        message = f"{line.name} is no familiar, mount or other living gear"
        yield error(line.span, message, "move `companion` to one that is")
        return
    yield from _ranks(trait, own)
    if own.size:
        yield from _size(sheet, trait, own.size)


def _ranks(trait: Trait, own: Holdings) -> Iterator[Finding]:
    line, bonded = trait.written, trait.sort in BONDS
    assert line.companion
    name, where = line.companion.name, line.companion.span
    allowed = _BASE_RANKS + max(0, _cost(trait) - 1)
    spent = sum(_cost(other) for other in own.strengths if other is not own.size)
    gives = f"{line.rank} {line.name} gives {allowed}, Size apart"
    if spent > allowed:
        yield (error if bonded else warning)(
            where,
            f"{name} has {count(spent, 'rank')}, and {gives}",
            f"take {count(spent - allowed, 'rank')} from {name}, or raise {line.name}",
        )
    elif bonded and not any(other.sort in CREATURE_TYPES for other in own.strengths):
        yield error(
            where, f"{name} has no type", "give it `Good Grazer`, `Scavenger` or `Predator`"
        )
    elif bonded and spent < allowed:
        yield warning(where, f"{name} has {count(spent, 'rank')}, and {gives}", "add an ability")
    elif bonded and all(other.sort in CREATURE_TYPES + SIZES for other in own.strengths):
        message = f"{name} has no ability of its species"
        yield error(where, message, "move a rank to one, such as `Good Night Vision`")


def _size(sheet: Sheet, trait: Trait, size: Trait) -> Iterator[Finding]:
    line, bonded = size.written, trait.sort in BONDS
    if line.rank is not Rank.GOOD:
        is_mouse = size.sort == "small" and line.rank is Rank.EXPERT
        yield (size.error if bonded and not is_mouse else size.warning)(
            f"a companion's free Size is Good {line.name}",
            f"write `Good {line.name}`, or ask the GM",
        )
    elif (
        size.sort == "large" and trait.sort == "familiar" and not _comes_with_the_job(sheet, trait)
    ):
        yield size.warning("a familiar is usually Small", "ask the GM")


def _comes_with_the_job(sheet: Sheet, bond: Trait) -> bool:
    needs = (need.quality for organisation in sheet.organisations for need in organisation.requires)
    return any(key(sheet.library.name_of(need)) == bond.sort for need in needs if need)


def _cost(trait: Trait) -> int:
    return price_of(trait).cost(trait.written.rank or Rank.POOR)
