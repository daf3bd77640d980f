"""What every sheet must have, and what only another race may."""

from collections.abc import Iterator

from qmr_build.diagnostics import Finding, error
from qmr_build.diagnostics.wording import a
from qmr_build.model import Library, check
from qmr_build.systems.qmr.holdings.catalogue import HOMELAND, ORGANISATION, SIZES
from qmr_build.systems.qmr.holdings.held import Holdings, Trait, companions, own_holdings
from qmr_build.systems.qmr.holdings.stats import gm_stats, public_stats
from qmr_build.systems.qmr.kinds.being import Being
from qmr_build.systems.qmr.kinds.character import Character
from qmr_build.systems.qmr.kinds.race import Race
from qmr_build.systems.qmr.sheets.ledger import FREE_PERSONALITY
from qmr_build.systems.qmr.sheets.sheet import Sheet, sheet_check, sheet_of

_EXAMPLES = {HOMELAND: "Homeland: Kadink", ORGANISATION: "Organisation: Draymar's Dregs"}


@check("missing-quality", Being, rule="Character Creation, page 12")
def missing_quality(being: Being, library: Library) -> Iterator[Finding]:
    """A Quality that must be there is not.

    Every character has a Homeland, an Organisation and a Weakness of its own: racial, Size and
    Mark Weaknesses do not count. A human has a personality Quality, and any other race has its
    racial pair, such as `Good Elf` and `Poor Elf`. On creatures too, Large or Small comes with
    its Poor twin.

    A human with no personality Quality from the catalogue may use any one unstarred Good Quality
    that the catalogue lacks.

    ```diff
     kind: character
     name: Marl Tussock
     race: Human
     strengths:
       - Good Homeland: Kadink
       - Good Organisation: Draymar's Dregs
       - Good Jolly
       - Master Strong
       - Expert Agile
    +weaknesses: [Poor Vain]
    ```
    """
    for trait, group in _sizes(library, being):
        if all(twin.sort != trait.sort for twin in group.weaknesses):
            own = trait.written.span.source is being.at().source
            yield error(
                trait.written.span if own else being.at("without"),
                f"{trait.written.name} comes with a Weakness of the same name",
                f"add `Poor {trait.written.name}` to `weaknesses`",
                about=[trait],
            )
    if isinstance(being, Character) and (sheet := sheet_of(library, being)):
        yield from _missing_strengths(sheet)
        yield from _missing_weaknesses(sheet)


def _sizes(library: Library, being: Being) -> Iterator[tuple[Trait, Holdings]]:
    """Each Size that a being answers for, with the lines among which its twin must be.

    A public Size needs a public twin. A secret one may have either.
    """
    block = (gm_stats if being.secret else public_stats)(library, being)
    if not block.complete:
        return
    groups = [*([] if being.annotates else [block]), *companions(library, being).values()]
    yield from ((it, group) for group in groups for it in group.strengths if it.gives_size)
    for trait in own_holdings(library, being).strengths:
        is_left = being.secret if being.annotates else trait.written.secret and not being.secret
        if is_left and trait.gives_size:
            yield trait, gm_stats(library, being)


def _missing_strengths(sheet: Sheet) -> Iterator[Finding]:
    name, race, where = sheet.character.name, sheet.race, sheet.character.at_key("strengths")
    for sort, example in _EXAMPLES.items():
        found = [trait.written for trait in sheet.strengths if trait.sort == sort]
        if not found:
            message = f"{name} has no {sort.capitalize()}"
            yield error(
                where, message, f"add one, such as `- Good {example}`; it is free", about=[sort]
            )
        for line in found:
            if not line.detail:
                message = f"this does not say which {sort.capitalize()}"
                yield error(line.span, message, f"name it, as in `Good {example}`", about=[sort])
    if race.humanlike and not sheet.ledger.has(FREE_PERSONALITY):
        yield error(
            where,
            f"{a(race.name)} has a personality Quality, and {name} has none",
            "add one, such as `- Good Brave`; it is free",
            "if one of these is meant to be it, write it in the long form with `type: personality`",
        )
    if not race.humanlike and not any(map(race.is_racial, sheet.strengths)):
        message = f"{name} lacks the racial Strength of {a(race.name)}"
        yield error(where, message, f"add `- Good {race.name}`; it is free", about=[race.name])


def _missing_weaknesses(sheet: Sheet) -> Iterator[Finding]:
    name, race, where = sheet.character.name, sheet.race, sheet.character.at_key("weaknesses")
    if not race.humanlike and not any(map(race.is_racial, sheet.weaknesses)):
        message = f"{name} lacks the racial Weakness of {a(race.name)}"
        yield error(where, message, f"add `- Poor {race.name}` to `weaknesses`", about=[race.name])
    if not any(_is_own(trait, sheet) for trait in sheet.weaknesses):
        yield error(
            where,
            f"{name} has no Weakness of their own",
            "add one to `weaknesses`, such as `- Poor Vain`",
            "racial, Size and Mark Weaknesses do not count" if sheet.weaknesses else "",
        )


def _is_own(trait: Trait, sheet: Sheet) -> bool:
    racial = sheet.race.is_racial(trait) or isinstance(trait.entry, Race)
    return not (racial or trait.sort in SIZES or trait.written.mark)


@sheet_check("wrong-race", rule="Races, page 14")
def wrong_race(sheet: Sheet) -> Iterator[Finding]:
    """A character has another race's racial Quality.

    Someone of two races is a halfbreed, with one racial Quality made from both. Where the GM
    allows another, only one racial Strength is free. A language, such as Elvish, is no race.

    ```diff
     kind: character
     name: Marl Tussock
     race: Human
     strengths:
       - Good Homeland: Kadink
       - Good Organisation: Draymar's Dregs
       - Good Jolly
    -  - Good Elf
       - Master Strong
       - Expert Agile
     weaknesses: [Poor Vain]
    ```
    """
    for trait in sheet.strengths + sheet.weaknesses:
        if isinstance(trait.entry, Race) and not sheet.race.is_racial(trait):
            yield trait.error(
                f"{a(sheet.race.name)} has no racial Quality"
                if trait.entry is sheet.race.entry
                else f"{sheet.character.name} is {a(sheet.race.name)}, not {a(trait.entry.name)}",
                "remove it, or change `race`",
            )
