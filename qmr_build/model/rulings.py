"""The GM's rulings: whether each is sound, and which findings it lifts."""

from collections.abc import Iterator, Sequence
from typing import Any

from qmr_build.diagnostics import Code, Diagnostic, Finding, error, warning
from qmr_build.diagnostics.wording import listed, scalar
from qmr_build.model.check import Check
from qmr_build.model.entry import Entry
from qmr_build.model.library import Library
from qmr_build.model.names import key
from qmr_build.model.pack import Pack, Ruling
from qmr_build.model.spelling import did_you_mean, keyed

INVALID_RULING = Code(
    "invalid-ruling",
    """A ruling does not say clearly what it grants.

    Each ruling grants exactly one thing. In any game that may be `allow`, with the code of one
    check. It cannot lift the Questers ledger's checks, which would leave no ceiling: for those
    there are `extra_ranks`, and `starts_at` with the `quality` that it is for.

    ```diff
     kind: pack
     name: Tuesday Group
     rulings:
       - entry: Marl Tussock
    -    allow: rank-budget
    +    extra_ranks: 1
         reason: He brought the pizza.
     ---
     kind: character
     name: Marl Tussock
     race: Human
     strengths:
       - Good Homeland: Kadink
       - Good Organisation: Draymar's Dregs
       - Good Jolly
       - Master Strong
    -  - Expert Agile
    +  - Master Agile
     weaknesses: [Poor Vain]
    ```
    """,
)
UNUSED_RULING = Code(
    "unused-ruling",
    """A ruling that nothing needs, or whose entry has not arrived yet.

    A GM may well commit a ruling before its character, so this is only a warning. A ruling
    reaches the entries of its own pack alone, and never by an alias.

    ```diff
     kind: pack
     name: Tuesday Group
    -rulings:
    -  - entry: Marl Tussock
    -    extra_ranks: 1
    -    reason: He brought the pizza.
    ```
    """,
)
SELF_RULED = Code(
    "self-ruled",
    """A sheet passes only because the same change alters the law.

    `qmr check --since` judges each new or edited sheet by the law that was there before: the
    rulings, house rules, packs and rulebook, and the races, organisations, spells and Qualities
    as they were. New ones may come with the sheet, unless they hide one of those. So nobody is
    their own GM. The GM commits a ruling first, by itself; until its entry arrives, that is only
    a warning.

    Renames, moves and comments pass. When you rename a sheet, keep its old name in `former_ids`,
    or change its ruling to the new name. A sheet that moves to a new pack keeps its house rules,
    and a new sheet there must meet those of every other public pack.

    ```diff files
    -one pull request:  pack.yml (a ruling for Marl) and characters/marl.yml
    +first, by the GM:  pack.yml (a ruling for Marl)
    +then, by anyone:   characters/marl.yml
    ```
    """,
)


def lifts(
    library: Library, entry: Entry, ruling: Ruling, code: str, about: Sequence[object]
) -> bool:
    """A ruling that names a Quality lifts only the findings that are about it."""
    is_named = library.systems[entry.pack.system].is_named
    return key(ruling.allow or "") == code and (
        not ruling.quality or any(is_named(library, entry, ruling.quality, it) for it in about)
    )


def is_allowed(library: Library, entry: Entry, code: str, *about: object) -> bool:
    return any(lifts(library, entry, ruling, code, about) for ruling in library.rulings(entry))


def unneeded(ruling: Ruling, entry: Entry) -> Finding:
    return warning(ruling.span, f"{entry.name} does not need this ruling", "remove it")


def ruling_faults(
    library: Library, pack: Pack, checks: Sequence[Check[Any]]
) -> Iterator[Diagnostic]:
    by_code = {check.code.name: check for check in checks}
    for ruling in pack.rulings:
        if fault := _malformed(library, pack, ruling, by_code):
            yield fault.under(INVALID_RULING)
        elif not library.ruled(pack, ruling) and not library.is_unread(ruling.entry, pack.id):
            yield warning(
                ruling.span,
                f"this ruling is for {ruling.entry}, who is not in this pack",
                _meant(library, pack, ruling),
                f"if they were renamed, give their entry `former_ids: [{scalar(ruling.entry)}]`",
                "keep it if the entry is on its way; otherwise remove it",
            ).under(UNUSED_RULING)


def _meant(library: Library, pack: Pack, ruling: Ruling) -> str:
    for entry in library.matches(ruling.entry, pack.id, ()):
        if entry.pack is pack:
            return f"an alias claims no ruling; the GM may mean `entry: {scalar(entry.name)}`"
    return did_you_mean(ruling.entry, keyed(it.name for it in library.entries if it.pack is pack))


def _malformed(
    library: Library, pack: Pack, ruling: Ruling, checks: dict[str, Check[Any]]
) -> Finding | None:
    if flaw := ruling.flaw():
        return error(ruling.span, *flaw)
    if len(entries := library.ruled(pack, ruling)) > 1:
        paths = (f"`entry: {entry.kind.plural}/{entry.id}`" for entry in entries)
        return error(ruling.span, f"{ruling.entry} is ambiguous", f"write {listed(paths, 'or')}")
    if not ruling.allow:
        return None
    where = ruling.span.narrowed(ruling.allow)
    if not (check := checks.get(key(ruling.allow))):
        hint = (
            did_you_mean(ruling.allow, keyed(checks)) or "copy the code from the fault's brackets"
        )
        return error(where, f"there is no check called {ruling.allow} to allow", hint)
    if not check.allowable:
        hint = "`qmr explain invalid-ruling` says what a ruling can grant"
        return error(where, f"`allow` cannot lift {ruling.allow}", hint)
    return None
