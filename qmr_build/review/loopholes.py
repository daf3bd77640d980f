"""Whatever in a change could let a sheet through."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from qmr_build.compiler import Compiled
from qmr_build.diagnostics import Diagnostic, Severity, error
from qmr_build.model import Entry, Library, Pack
from qmr_build.model.judge import SELF_RULED, UNUSED_RULING, judge_entry
from qmr_build.model.names import key


def self_ruled(
    now: Compiled, earlier: Library, edited: Sequence[Entry], *, strict: bool
) -> Iterator[Diagnostic]:
    """Judge each edited entry again, under the house rules and rulings that its pack had before."""
    packs = {
        pack: replace(
            pack,
            house_rules=old.house_rules if (old := earlier.packs.get(pack.id)) else {},
            rulings=old.rulings if old else (),
        )
        for pack in now.library.packs.values()
        if _terms(pack) != _terms(earlier.packs.get(pack.id))
    }
    if not packs:
        return
    twins = {e: replace(e, pack=packs[e.pack]) for e in now.library.everything if e.pack in packs}
    as_before = Library(
        now.library.systems,
        (packs.get(pack, pack) for pack in now.library.packs.values()),
        (twins.get(entry, entry) for entry in now.library.everything),
        now.library.unread,
    )
    standing = {(fault.entry, fault.code) for fault in now.diagnostics}
    for entry in edited:
        for fault in judge_entry(as_before, twins[entry]) if entry in twins else ():
            fails = fault.severity is Severity.ERROR or (strict and fault.code is not UNUSED_RULING)
            if fails and (fault.entry, fault.code) not in standing:
                yield error(
                    fault.span,
                    f"{entry.name} passes only through a ruling or house rule that this same "
                    "change adds",
                    f"without it: {fault.message}",
                    "ask the GM to commit the change to pack.yml first, by itself",
                ).under(SELF_RULED, entry.address)
                break


def pack_loopholes(library: Library, earlier: Library, now: Compiled) -> Iterator[str]:
    for pack in (pack for pack in now.packs if pack.id in library.packs):
        old = earlier.packs.get(pack.id)
        if dict(pack.house_rules) != dict(old.house_rules if old else {}):
            rules, before = (
                "; ".join(it.house_rules_in_words if it else ()) or "none" for it in (pack, old)
            )
            yield f"The house rules of {pack.name} are now {rules} (before: {before})"
        if old and (old.requires, old.system) != (pack.requires, pack.system):
            yield f"{pack.name} now requires {', '.join(pack.requires) or 'no other pack'}"
        known = _terms(old)[1]
        for ruling in pack.rulings:
            secret = any(entry.secret for entry in now.library.ruled(pack, ruling))
            if (key(ruling.entry), ruling.effect) not in known and not secret:
                yield f"New ruling for {ruling.entry}: {ruling.effect}. {ruling.reason}"


def entry_loopholes(
    library: Library, earlier: Library, entries: Iterable[Entry], was: Mapping[str, Entry]
) -> Iterator[str]:
    for entry in entries:
        old = was.get(entry.address)
        known = set(earlier.view(old).loopholes()) if old else set()
        for loophole in library.view(entry).loopholes():
            if loophole not in known and (old or loophole.if_new):
                yield loophole.text
        for address in sorted(_hidden(library, entry) - (_hidden(earlier, old) if old else set())):
            yield f"Within {entry.pack.name}, {entry.name} now takes the place of {address}"


def _hidden(library: Library, entry: Entry) -> set[str]:
    """The entries of required packs that its names now stand in front of."""
    return {
        other.address
        for name in entry.known_as
        for pack in entry.pack.requires
        if pack in library.packs
        for other in library.matches(name, pack, (entry.kind.name,))
        if other is not entry
    }


def _terms(pack: Pack | None) -> tuple[dict[str, int], set[tuple[str, str]]]:
    if not pack:
        return {}, set()
    return dict(pack.house_rules), {(key(ruling.entry), ruling.effect) for ruling in pack.rulings}
