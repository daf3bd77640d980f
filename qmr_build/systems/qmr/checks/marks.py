"""What a god leaves on those it favours too much."""

from collections import defaultdict
from collections.abc import Iterator

from qmr_build.diagnostics import Finding, error
from qmr_build.model.names import key
from qmr_build.systems.qmr.holdings.catalogue import HOMELAND, ORGANISATION
from qmr_build.systems.qmr.holdings.held import Trait
from qmr_build.systems.qmr.sheets.ledger import POWER, price_of
from qmr_build.systems.qmr.sheets.sheet import Sheet, sheet_check


@sheet_check("invalid-mark", rule="Favour Fallout, page 32")
def invalid_mark(sheet: Sheet) -> Iterator[Finding]:
    """A god's Mark is not one Strength and one Weakness.

    A Mark is a free pair, with `mark: GOD` on both, and a god gives only one. It is a change to
    the body, so it cannot be a power, a Homeland, an Organisation or a racial Quality.

    ```diff
     kind: pack
     name: Tuesday Group
     rulings:
       - {entry: Marl Tussock, allow: unusual-quality, reason: He earned it.}
     ---
     kind: character
     name: Marl Tussock
     race: Human
     strengths:
       - Good Homeland: Kadink
       - Good Organisation: Draymar's Dregs
       - Good Jolly
       - Master Strong
       - Expert Agile
       - {quality: Good Webbed Fingers, mark: Slobop}
     weaknesses:
       - Poor Vain
    +  - {quality: Poor Webbed Fingers, mark: Slobop}
    ```
    """
    marks: defaultdict[str, list[Trait]] = defaultdict(list)
    for trait in sheet.strengths + sheet.weaknesses:
        if ref := trait.written.mark:
            marks[key(sheet.library.name_of(ref))].append(trait)
            given = trait.sort in (HOMELAND, ORGANISATION) or sheet.race.is_racial(trait)
            if given or price_of(trait) is POWER:
                message = f"{trait.written.name} cannot be a Mark"
                yield error(ref.span, message, "remove `mark`", about=[trait])
    for traits in marks.values():
        line = traits[0].written
        assert line.mark
        for weakness, side, rank in (False, "strengths", "Good"), (True, "weaknesses", "Poor"):
            half = [trait for trait in traits if trait.weakness == weakness]
            if not half:
                yield traits[0].error(
                    f"a Mark is a pair, and this one has no {rank} half",
                    f"add to `{side}`:\n- quality: {rank} {line.name}\n  mark: {line.mark.text}",
                )
            for extra in half[1:]:
                yield extra.error(f"{line.mark.text} gives only one Mark", "keep one")
