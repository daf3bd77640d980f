"""A familiar's or a mount's own ranks."""

from collections.abc import Iterator

from qmr_build.diagnostics import Finding, error, warning
from qmr_build.diagnostics.wording import count
from qmr_build.model.names import key
from qmr_build.systems.qmr.catalogue import CREATURE_TYPES, SIZES, Holdings, Trait, companions
from qmr_build.systems.qmr.ledger import price_of
from qmr_build.systems.qmr.quality import QualityType
from qmr_build.systems.qmr.ranks import Rank
from qmr_build.systems.qmr.sheet import Sheet, sheet_check

_BONDS = ("familiar", "weasel-companion")
_BASE_RANKS = 2


@sheet_check("invalid-companion", rule="Familiar, page 34")
def invalid_companion(sheet: Sheet) -> Iterator[Finding]:
    """A companion has more than its Quality pays for.

    With the first rank of Familiar or Weasel Companion, the animal has its Size, one of Grazer,
    Scavenger and Predator at Good, and one other Good ability. Each further rank gives it one
    more. It is Small unless an organisation that requires the bond gives a larger one, Good Large
    at most.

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
    for trait, own in companions(sheet.library, sheet.character).items():
        if trait.sort in _BONDS or trait.type is QualityType.GEAR or not trait.entry:
            yield from _ranks(trait, own)
            yield from _size(sheet, trait, own)
        else:
            message = f"{trait.written.name} is no familiar, mount or other living gear"
            yield error(trait.written.span, message, "move `companion` to one that is")


def _ranks(trait: Trait, own: Holdings) -> Iterator[Finding]:
    line, bonded = trait.written, trait.sort in _BONDS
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


def _size(sheet: Sheet, trait: Trait, own: Holdings) -> Iterator[Finding]:
    size = own.size
    if not size or size.sort != "large" or trait.sort not in _BONDS:
        return
    comes_with_the_job = trait.sort != "familiar" or any(
        need.quality and key(need.quality.text) == trait.sort
        for organisation in sheet.organisations
        for need in organisation.requires
    )
    if size.written.rank is not Rank.GOOD:
        yield error(size.written.span, "a companion is Good Large at most", "write `Good Large`")
    elif not comes_with_the_job:
        yield warning(size.written.span, "a familiar is usually Small", "ask the GM")


def _cost(trait: Trait) -> int:
    return price_of(trait).cost(trait.written.rank or Rank.POOR)
