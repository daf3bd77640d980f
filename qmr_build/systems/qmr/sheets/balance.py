"""How a new race compares with the book's, which asks for balance (page 14) and gives no sum."""

from qmr_build.diagnostics.wording import count
from qmr_build.model import Library
from qmr_build.model.record import record
from qmr_build.systems.qmr.kinds.race import Race
from qmr_build.systems.qmr.sheets.lineage import lineage_of

BOOK = "core"


@record()
class Tally:
    race: Race
    strengths: int
    downshifts: int
    weaknesses: int

    def __str__(self) -> str:
        weaknesses = count(self.weaknesses, "Weakness", "Weaknesses")
        return f"{count(self.strengths, 'Strength')} ({self.downshifts} downshift), {weaknesses}"


@record()
class Balance:
    own: Tally
    book: tuple[Tally, ...]

    @property
    def note(self) -> str:
        own, book = self.own, [tally for tally in self.book if not tally.race.humanlike]
        if own.race.humanlike:
            return "Like humans, it takes a free personality Quality in place of a racial pair."
        if own.race.parents:
            return "As a halfbreed it has fewer abilities than its parents, by the book's recipe."
        remarks = [
            _beside(own.strengths, [it.strengths for it in book], "Strength"),
            _beside(own.downshifts, [it.downshifts for it in book], "downshift"),
            _beside(own.weaknesses, [it.weaknesses for it in book], "Weakness", "Weaknesses"),
        ]
        if not any(remarks):
            return "In number, its abilities are within the range of the book's races."
        return " ".join(filter(None, remarks))


def balance(library: Library, race: Race) -> Balance | None:
    """None for the book's own races, and where the book is not to hand."""
    book = tuple(_tally(library, other) for other in library.of(Race) if other.pack.id == BOOK)
    if race.pack.id == BOOK or all(tally.race.humanlike for tally in book):
        return None
    return Balance(_tally(library, race), book)


def _tally(library: Library, race: Race) -> Tally:
    lineage = lineage_of(library, race)
    downshifts = sum(ability.use == "downshift" for ability in lineage.strengths)
    return Tally(race, len(lineage.strengths), downshifts, len(lineage.weaknesses))


def _beside(own: int, book: list[int], noun: str, plural: str | None = None) -> str:
    if min(book) <= own <= max(book):
        return ""
    comparison = "more" if own > max(book) else "fewer"
    return (
        f"It has {count(own, noun, plural)}, {comparison} than any racial Quality in the book "
        f"({min(book)} to {max(book)})."
    )
