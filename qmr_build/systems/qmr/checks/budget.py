"""The ledger's verdicts: how many ranks, how high at the start, and by what career."""

from collections.abc import Iterator
from dataclasses import replace

from qmr_build.diagnostics import Finding, error, warning
from qmr_build.diagnostics.wording import a, count
from qmr_build.model import Check, Entry, Library
from qmr_build.model.rulings import UNUSED_RULING, unneeded
from qmr_build.model.spelling import near_miss
from qmr_build.systems.qmr.holdings.catalogue import CATALOGUE
from qmr_build.systems.qmr.kinds.character import Character
from qmr_build.systems.qmr.kinds.race import Race
from qmr_build.systems.qmr.sheets.ledger import RANKS_PER_LEVEL, Line
from qmr_build.systems.qmr.sheets.rulings import house_rules, rulings_for
from qmr_build.systems.qmr.sheets.sheet import Sheet, sheet_check, sheet_of


@sheet_check("rank-budget", rule="Character Creation, page 12", allowable=False)
def rank_budget(sheet: Sheet) -> Iterator[Finding]:
    """A character has more ranks than its level gives.

    It has 5 at level 1, and 2 more with each level. Good costs 1, Expert 2 and Master 3; a power
    costs one more, as its first rank buys Average. The first Homeland and Organisation, a racial
    Strength and a human's one personality Quality come free at Good. Extra Weaknesses earn
    nothing. A GM can grant more with the ruling `extra_ranks`.

    ```diff
     kind: character
     name: Marl Tussock
     race: Human
     strengths:
       - Good Homeland: Kadink
       - Good Organisation: Draymar's Dregs
       - Good Jolly
       - Master Strong
    -  - Master Agile
    +  - Expert Agile
     weaknesses: [Poor Vain]
    ```
    """
    ledger, character = sheet.ledger, sheet.character
    if ledger.left < 0:
        running, paid = 0, [line for line in ledger.lines if line.cost]
        over = next(line for line in paid if (running := running + line.cost) > ledger.budget)
        yield error(
            over.trait.written.span,
            f"{character.name} spends {count(ledger.spent, 'rank')}, "
            f"and level {character.level} gives {ledger.budget}",
            f"lower or remove Qualities to save {count(-ledger.left, 'rank')}",
            "they cost: " + ", ".join(f"{line.trait.written.label} {line.cost}" for line in paid),
        )


@sheet_check("start-limit", rule="Limits, page 12", allowable=False)
def start_limit(sheet: Sheet) -> Iterator[Finding]:
    """A Quality is higher than a level 1 character may take it.

    What is learned takes one rank at the start: Good, or Average for a power. So do gear and
    enhancements. The free Homeland, Organisation and racial Strength start at Good. Innate and
    personality Qualities may start at any rank. A GM can make an exception with the ruling
    `starts_at`, or waive the limits with the house rule `start_limits: false`.

    ```diff
     kind: character
     name: Marl Tussock
     race: Human
     strengths:
       - Good Homeland: Kadink
       - Good Organisation: Draymar's Dregs
       - Good Jolly
       - Master Strong
    -  - Expert Fencing
    +  - Good Fencing
    +  - Good Riding
     weaknesses: [Poor Vain]
    ```
    """
    for line in _too_high(sheet) if sheet.character.level == 1 else ():
        written, highest = line.trait.written, line.price.highest(line.cap)
        freed = "rank" if line.cost - line.cap == 1 else f"{line.cost - line.cap} ranks"
        yield error(
            written.span,
            f"a ruling lets {written.name} start at {highest} at most"
            if line.ruling
            else f"{written.name} is {_sort(line)}, so it starts at {highest} at most",
            f"write `{written.at_rank(highest)}`, and spend the freed {freed} on another Quality",
            _doubt(sheet, line),
        )


@sheet_check("level-limit", rule="Improving Qualities, page 26", allowable=False)
def level_limit(sheet: Sheet) -> Iterator[Finding]:
    """No career reaches this sheet, though it is within its budget.

    A character starts within the starting limits, then gains 2 ranks a level, and no Quality
    rises twice in one level. So three learned Qualities at Master cost the 9 ranks of level 3,
    but only 3 of those could have been bought at the start, and levels gave just 4 more. A level
    above the house rule `max_level` is this error too.

    ```diff
     kind: character
     name: Marl Tussock
     race: Human
     level: 3
     strengths:
       - Good Homeland: Kadink
       - Good Organisation: Draymar's Dregs
       - Good Jolly
       - Master Fencing
       - Master Riding
    -  - Master Stealth
    +  - Master Strong
     weaknesses: [Poor Vain]
    ```
    """
    ledger, character, level = sheet.ledger, sheet.character, sheet.character.level
    highest_level = house_rules(character).max_level or level
    if level > highest_level:
        message = f"the house rules of {character.pack.name} stop at level {highest_level}"
        yield error(character.at("level"), message, f"write `level: {highest_level}`")
    if level == 1 or ledger.left < 0:
        return
    for line in _too_high(sheet):
        written, highest = line.trait.written, line.price.highest(line.cap + level - 1)
        yield error(
            written.span,
            f"{written.name} starts at {line.price.highest(line.cap)} at most and rises once a "
            f"level, so it is {highest} at most by level {level}",
            f"write `{written.at_rank(highest)}`",
            _doubt(sheet, line),
        )
    if not ledger.reachable and not ledger.too_high:
        yield error(
            character.at("level"),
            f"no career reaches this sheet by level {level}: it needs "
            f"{count(ledger.needed_at_start, 'rank')} bought at the start, where only "
            f"{ledger.possible_at_start} could have been",
            f"each level gives {RANKS_PER_LEVEL} ranks, to different Qualities; move "
            f"{count(ledger.needed_at_start - ledger.possible_at_start, 'rank')} from the highest "
            "Qualities to new ones",
        )


@sheet_check("ranks-unspent", rule="Character Creation, page 12")
def ranks_unspent(sheet: Sheet) -> Iterator[Finding]:
    """A character has fewer ranks than its level gives.

    That is legal, but is usually a line left off the sheet.

    ```diff
     kind: character
     name: Marl Tussock
     race: Human
     strengths:
       - Good Homeland: Kadink
       - Good Organisation: Draymar's Dregs
       - Good Jolly
       - Master Strong
    +  - Expert Agile
     weaknesses: [Poor Vain]
    ```
    """
    ledger = sheet.ledger
    # A Quality at an impossible rank, or of the wrong race, has no cost until it is mended.
    uncosted = any(
        line.trait.written.step < line.price.first.step
        or (isinstance(line.trait.entry, Race) and not sheet.race.is_racial(line.trait))
        for line in ledger.lines
    )
    if ledger.left > 0 and not uncosted:
        yield warning(
            sheet.character.at_key("strengths"),
            f"{sheet.character.name} has spent {ledger.spent} of {count(ledger.budget, 'rank')}",
            f"spend {ledger.left} more: a new Quality at Good costs 1",
        )


def _idle_rulings(entry: Entry, library: Library) -> Iterator[Finding]:
    rulings = rulings_for(library, entry)
    for ruling in rulings:
        if ruling.allow or not (ruling.extra_ranks or (ruling.starts_at and ruling.quality)):
            continue
        if not isinstance(entry, Character):
            yield unneeded(ruling, entry)
        elif sheet := sheet_of(library, entry):
            without = replace(sheet, rulings=[other for other in rulings if other is not ruling])
            astray = ruling.starts_at and not sheet.called(ruling.quality or "")
            if astray or any(career.reachable for career in without.careers):
                yield unneeded(ruling, entry)


idle_rulings = Check(UNUSED_RULING, Entry, _idle_rulings, allowable=False)


def _too_high(sheet: Sheet) -> list[Line]:
    """Less those whose `type-mismatch` is the thing to mend first."""
    return [
        line
        for line in sheet.ledger.too_high
        if not line.trait.contradicted or sheet.is_allowed("type-mismatch", line.trait)
    ]


def _sort(line: Line) -> str:
    label = line.price.label
    return (
        f"the {label}" if line.price.free else label if label in ("learned", "gear") else a(label)
    )


def _doubt(sheet: Sheet, line: Line) -> str:
    """What to try when the limit comes of the catalogue not knowing the Quality."""
    written = line.trait.written
    if line.trait.entry or line.price.free or line.trait.arcane or written.type:
        return ""
    if meant := near_miss(written.name, sheet.library.names(sheet.character.pack.id, CATALOGUE)):
        return f"did you mean `{meant}`?"
    return f"if it is inborn, say so:\n- quality: {written.rank} {written.name}\n  type: innate"
