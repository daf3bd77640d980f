"""Each line of Qualities, taken by itself."""

import re
from collections.abc import Iterator
from dataclasses import replace

from qmr_build.diagnostics import Finding
from qmr_build.diagnostics.wording import listed
from qmr_build.model import Entry, Library, check
from qmr_build.systems.qmr.holdings.catalogue import look_up
from qmr_build.systems.qmr.holdings.held import Held, Trait, listed_props, trait_of, with_companions
from qmr_build.systems.qmr.kinds.being import Being
from qmr_build.systems.qmr.kinds.character import Character
from qmr_build.systems.qmr.kinds.hazard import Hazard
from qmr_build.systems.qmr.notation.parts import split
from qmr_build.systems.qmr.notation.ranks import RANKS, Rank
from qmr_build.systems.qmr.notation.written import Written
from qmr_build.systems.qmr.sheets.ledger import POWER, price_of
from qmr_build.systems.qmr.sheets.lineage import lineage

_INNER_RANK = re.compile(
    rf"({'|'.join(RANKS)})\b\s*([\[(]?[+\-−–]\d[\])]?)?\s+(\S.*)", re.IGNORECASE
)
_LATER_NUMBER = re.compile(r"\s*\[[+\-−–]?\d\]")


def _every_line(library: Library, entry: Entry) -> list[Held]:
    if isinstance(entry, Hazard):
        return [trait_of(library, quality, entry) for quality in entry.qualities]
    if isinstance(entry, Being):
        return [held for group in with_companions(library, entry) for held in group]
    return list(listed_props(library, entry))


@check("rank-mismatch", Entry, rule="Ranks, page 8")
def rank_mismatch(entry: Entry, library: Library) -> Iterator[Finding]:
    """A Quality's rank and its number disagree.

    Poor is −2, Average 0, Good +2, Expert +4 and Master +6. The number may be left out.

    ```diff
     kind: creature
     name: Eel
     strengths:
    -  - Good [+4] Swimming
    +  - Expert [+4] Swimming
    ```
    """
    for held in _every_line(library, entry):
        line = held.written
        if line.rank and line.number not in (None, line.rank.modifier):
            meant = [line.rank, *(rank for rank in RANKS if rank.modifier == line.number)]
            yield held.error(
                f"{line.rank} is {line.rank.signed}, not {line.number:+}",
                "write " + " or ".join(f"`{line.at_rank(rank)}`" for rank in meant),
            )


@check("rank-repeated", Entry, rule="Ranks, page 8")
def rank_repeated(entry: Entry, library: Library) -> Iterator[Finding]:
    """A Quality has two ranks, so it would read as one and be paid for as the other.

    Where the second word may be part of the name, as in `Good Master Thief`, it is only a warning.
    Put such a Quality in the catalogue, or write it with a hyphen.

    ```diff
     kind: creature
     name: Eel
     strengths:
    -  - Good Expert Strong
    +  - Expert Strong
    ```
    """
    for held in _every_line(library, entry):
        line = held.written
        if not line.rank or not (second := _second_rank(library, held, entry.pack.id)):
            continue
        other, plain, is_sure = second
        if is_sure or (isinstance(entry, Character) and other.step > line.step):
            choices = (f"`{plain.at_rank(rank)}`" for rank in dict.fromkeys([line.rank, other]))
            yield (held.error if is_sure else held.warning)(
                "this Quality has two ranks" if is_sure else f"this reads as if it were {other}",
                f"write {listed(choices, 'or')}",
                f"if it is called {line.name}, add a `kind: quality` of that name"
                if _INNER_RANK.match(line.name)
                else "",
            )


def _second_rank(library: Library, held: Held, pack: str) -> tuple[Rank, Written, bool] | None:
    """The other rank, the line without it, and whether it can be nothing but a rank."""
    line = held.written
    assert line.rank
    inner = _INNER_RANK.fullmatch(line.name)
    if (
        not inner
        or held.entry
        or not isinstance(held, Trait)
        or inner[3].startswith(("of ", "at "))
    ):
        bare = _LATER_NUMBER.sub("", line.name)
        return None if bare == line.name else (line.rank, replace(line, name=bare), True)
    other = split(inner[1]).rank
    assert other
    is_sure = bool(inner[2] or other is line.rank or look_up(library, inner[3], pack))
    return other, replace(line, name=inner[3]), is_sure


@check("rank-invalid", Being, rule="Strengths and Weaknesses, page 8")
def rank_invalid(being: Being, library: Library) -> Iterator[Finding]:
    """A Quality has a rank that it cannot have.

    A Weakness is always Poor, and a Strength never is. On a character, only a power can be
    Average: everyone is Average at everything else already, and listing it would be a hit point
    for nothing. A character has no open slots.

    ```diff
     kind: creature
     name: Eel
     weaknesses:
    -  - Good Slippery
    +  - Poor Slippery
    ```
    """
    for group in with_companions(library, being):
        for trait in group.weaknesses + group.strengths:
            line = trait.written
            if trait.weakness and line.rank not in (Rank.POOR, None):
                hint = f"write `{line.at_rank(Rank.POOR)}`, or move it to `strengths`"
                yield trait.error("a Weakness is always Poor", hint)
            elif not trait.weakness and line.rank is Rank.POOR:
                yield trait.error("a Strength cannot be Poor", "move it to `weaknesses`")
            elif not isinstance(being, Character):
                continue
            elif line.open:
                yield trait.error("only a creature has open slots", "remove `open: true`")
            elif (
                line.rank is Rank.AVERAGE
                and price_of(trait) is not POWER
                and not library.is_unread(line.name, being.pack.id)
            ):
                yield trait.error(
                    f"{line.name} is no power, so its first rank is Good",
                    f"write `{line.at_rank(Rank.GOOD)}`, or remove it: everyone is Average at it",
                    "" if trait.entry else f"if it is a power, star it: `Average {line.name}*`",
                )


@check("duplicate-quality", Being, rule="Qualities, page 7")
def duplicate_quality(being: Being, library: Library) -> Iterator[Finding]:
    """A list has the same Quality twice, with the same detail.

    Raise its rank instead. Two spellings that the catalogue knows, such as Agile and Agility,
    are one Quality. A racial Quality is there once, whatever its detail. A secret Quality may
    repeat a public one, and takes its place in the GM's edition.

    ```diff
     kind: creature
     name: Eel
     strengths:
    -  - Good Agile
    -  - Good Agility
    +  - Expert Agile
    ```
    """
    race = lineage(library, being) if isinstance(being, Character) else None
    for group in with_companions(library, being):
        seen: dict[object, Written] = {}
        for trait in group.strengths + group.weaknesses:
            which = "" if race and race.is_racial(trait) else trait.which
            first = seen.setdefault(
                (trait.weakness, trait.sort, which, trait.written.secret), trait.written
            )
            if first is not trait.written:
                yield trait.error(
                    f"{first.label} is already on line {first.span.line}", "keep one of the two"
                )
