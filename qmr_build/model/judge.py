"""Running the checks, and applying the GM's rulings to what they find."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from qmr_build.diagnostics import (
    MAX_ERRORS,
    Code,
    Diagnostic,
    Finding,
    Severity,
    Source,
    error,
    warning,
)
from qmr_build.diagnostics.wording import listed
from qmr_build.model.check import Check
from qmr_build.model.checks import CHECKS, references
from qmr_build.model.entry import Entry
from qmr_build.model.library import Library, derived
from qmr_build.model.names import key
from qmr_build.model.pack import Pack, Ruling
from qmr_build.model.spelling import did_you_mean, keyed

INVALID_RULING = Code(
    "invalid-ruling",
    """A ruling does not say clearly what it grants.

    Each ruling gives exactly one of `starts_at` (with the `quality` that it is for),
    `extra_ranks` and `allow`. `allow` takes the code of one check. It cannot lift the ledger's
    checks, which would leave no ceiling: use the other two for those.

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
    reaches the entries of its own pack alone.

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
    """A sheet passes only through a ruling or house rule that the same change adds.

    `qmr check --since` finds this, so that nobody is their own GM. The GM commits the ruling
    first, by itself; until its entry arrives, that is only a warning.

    ```diff files
    -one pull request:  pack.yml (a ruling for Marl) and characters/marl.yml
    +first, by the GM:  pack.yml (a ruling for Marl)
    +then, by anyone:   characters/marl.yml
    ```
    """,
)
CODES = (INVALID_RULING, SELF_RULED, UNUSED_RULING)


def judge(library: Library, packs: Iterable[Pack], entries: Iterable[Entry]) -> list[Diagnostic]:
    found = [fault for pack in packs for fault in _judge_pack(library, pack)]
    errors: Counter[Source] = Counter()
    for entry in entries:
        source = entry.at().source
        for fault in judge_entry(library, entry) if errors[source] < MAX_ERRORS else ():
            found.append(fault)
            errors[source] += fault.severity is Severity.ERROR
            if errors[source] == MAX_ERRORS:
                break
    return found


def judge_entry(library: Library, entry: Entry) -> Iterator[Diagnostic]:
    rulings = library.rulings(entry)
    for check in _checks(library, entry.pack.system, type(entry)):
        findings = list(dict.fromkeys(check.run(entry, library)))
        for ruling in rulings:
            if check.allowable and ruling.allow and key(ruling.allow) == check.code.name:
                standing = [finding for finding in findings if not _covers(ruling, finding)]
                if standing == findings and not entry.origin.lost:
                    yield unneeded(ruling, entry).under(UNUSED_RULING, entry.address)
                findings = standing
        for finding in findings:
            yield finding.under(check.code, entry.address)


def unneeded(ruling: Ruling, entry: Entry) -> Finding:
    return warning(ruling.span, f"{entry.name} does not need this ruling", "remove it")


@derived
def _checks(library: Library, system: str, entry_type: type[Entry]) -> list[Check[Any]]:
    checks = CHECKS + library.systems[system].checks
    return [check for check in checks if issubclass(entry_type, check.on)]


def _covers(ruling: Ruling, finding: Finding) -> bool:
    """A ruling that names a Quality covers the faults on that Quality's line, or about it."""
    about = f"{finding.span.source.line(finding.span.line)} {finding.message}"
    return not ruling.quality or f"-{key(ruling.quality)}-" in f"-{key(about)}-"


def _judge_pack(library: Library, pack: Pack) -> Iterator[Diagnostic]:
    for check, find in (
        (references.unknown_reference, references.unknown),
        (references.ambiguous_reference, references.ambiguous),
        (references.secret_leak, references.leaks),
    ):
        yield from (finding.under(check.code) for finding in find(pack.references, library))
    for other in pack.requires:
        if other in library.packs and library.packs[other].secret and not pack.secret:
            message = f"the pack {other} is secret, and this one is not"
            leak = error(pack.span.narrowed(other), message, "let the secret pack require this one")
            yield leak.under(references.secret_leak.code)
    for ruling in pack.rulings:
        if fault := _malformed(library, pack, ruling):
            yield fault.under(INVALID_RULING)
        elif not library.ruled(pack, ruling) and not library.is_unread(ruling.entry, pack.id):
            yield warning(
                ruling.span,
                f"this ruling is for {ruling.entry}, who is not in this pack",
                did_you_mean(ruling.entry, library.names(pack.id, ())),
                "keep it if the entry is on its way; otherwise remove it",
            ).under(UNUSED_RULING)


def _malformed(library: Library, pack: Pack, ruling: Ruling) -> Finding | None:
    checks = {check.code.name: check for check in CHECKS + library.systems[pack.system].checks}
    if sum(map(bool, (ruling.starts_at, ruling.extra_ranks, ruling.allow))) != 1:
        return error(
            ruling.span,
            "a ruling grants exactly one thing",
            "give one of `starts_at: Expert`, `extra_ranks: 1` and `allow: CODE`",
        )
    if ruling.starts_at and not ruling.quality:
        return error(ruling.span, "`starts_at` needs a Quality", "add `quality: NAME`")
    if len(entries := library.ruled(pack, ruling)) > 1:
        paths = (f"`entry: {entry.kind.plural}/{entry.id}`" for entry in entries)
        return error(ruling.span, f"{ruling.entry} is ambiguous", f"write {listed(paths, 'or')}")
    if ruling.allow and key(ruling.allow) not in checks:
        return error(
            ruling.span.narrowed(ruling.allow),
            f"there is no check called {ruling.allow} to allow",
            did_you_mean(ruling.allow, keyed(checks)) or "copy the code from the fault's brackets",
        )
    if ruling.allow and not checks[key(ruling.allow)].allowable:
        return error(
            ruling.span.narrowed(ruling.allow),
            f"`allow` cannot lift {ruling.allow}",
            "for more ranks write `extra_ranks: 1`; for a higher start, `starts_at: Expert`",
        )
    return None
