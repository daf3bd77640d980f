"""Each line of Qualities, taken by itself."""

from collections.abc import Iterator

from qmr_build.diagnostics import Finding, error
from qmr_build.model import Entry, Library, check
from qmr_build.systems.qmr.catalogue import Holdings, companions, own_holdings
from qmr_build.systems.qmr.kinds.being import Being
from qmr_build.systems.qmr.kinds.character import Character
from qmr_build.systems.qmr.kinds.hazard import Hazard
from qmr_build.systems.qmr.ledger import POWER, price_of
from qmr_build.systems.qmr.quality import Written
from qmr_build.systems.qmr.ranks import RANKS, Rank


def with_companions(library: Library, being: Being) -> list[Holdings]:
    return [own_holdings(library, being), *companions(library, being).values()]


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
    lines: list[Written] = list(entry.qualities) if isinstance(entry, Hazard) else []
    if isinstance(entry, Being):
        lines += [held.written for group in with_companions(library, entry) for held in group]
    for line in lines:
        if line.rank and line.number not in (None, line.rank.modifier):
            meant = [line.rank, *(rank for rank in RANKS if rank.modifier == line.number)]
            yield error(
                line.span,
                f"{line.rank} is {line.rank.signed}, not {line.number:+}",
                "write " + " or ".join(f"`{line.at_rank(rank)}`" for rank in meant),
            )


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
        for trait in group.weaknesses:
            if trait.written.rank not in (Rank.POOR, None):
                yield error(
                    trait.written.span,
                    "a Weakness is always Poor",
                    f"write `{trait.written.at_rank(Rank.POOR)}`, or move it to `strengths`",
                )
        for trait in group.strengths:
            line = trait.written
            if line.rank is Rank.POOR:
                yield error(line.span, "a Strength cannot be Poor", "move it to `weaknesses`")
            elif not isinstance(being, Character):
                continue
            elif line.open:
                yield error(line.span, "only a creature has open slots", "remove `open: true`")
            elif (
                line.rank is Rank.AVERAGE
                and price_of(trait) is not POWER
                and not library.is_unread(line.name, being.pack.id)
            ):
                yield error(
                    line.span,
                    f"{line.name} is no power, so its first rank is Good",
                    f"write `{line.at_rank(Rank.GOOD)}`, or remove it: everyone is Average at it",
                    "" if trait.entry else f"if it is a power, star it: `Average {line.name}*`",
                )


@check("duplicate-quality", Being, rule="Qualities, page 7")
def duplicate_quality(being: Being, library: Library) -> Iterator[Finding]:
    """A list has the same Quality twice, with the same detail.

    Raise its rank instead. Two spellings that the catalogue knows, such as Agile and Agility,
    are one Quality.

    ```diff
     kind: creature
     name: Eel
     strengths:
    -  - Good Agile
    -  - Good Agility
    +  - Expert Agile
    ```
    """
    for group in with_companions(library, being):
        seen: dict[object, Written] = {}
        for trait in group.strengths + group.weaknesses:
            first = seen.setdefault((trait.weakness, trait.sort, trait.which), trait.written)
            if first is not trait.written:
                yield error(
                    trait.written.span,
                    f"{first.label} is already on line {first.span.line}",
                    "keep one of the two",
                )
