"""The top of a review: what only the GM can grant, undoes the past, or alters the rules."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from qmr_build.diagnostics import Diagnostic
from qmr_build.model import Entry, Library, Ref
from qmr_build.model.changes import Change
from qmr_build.model.names import key
from qmr_build.model.spelling import near_miss
from qmr_build.review.bearing import holders, is_in_use
from qmr_build.review.comparison import Comparison
from qmr_build.review.packs import house_rules


def loopholes(both: Comparison, changes: Mapping[Entry, Sequence[Change]]) -> Iterator[str]:
    """Yields those of the entries. `changes` are those of each that is the project's own."""
    for entry, changed in changes.items():
        if not both.is_visitor(entry):
            yield from _entry_loopholes(both, entry, changed)
    for entry in both.removed:
        undone = [change.text for change in both.earlier.view(entry).undone()]
        if (
            entry.kind.judges_sheets
            or entry.kind.rests_on
            or undone
            or is_in_use(both.earlier, entry)
        ):
            yield "; ".join([f"The {entry.kind.name} {entry.name} is gone", *undone])


def gms_calls(both: Comparison, faults: Iterable[Diagnostic]) -> list[str]:
    """Lists the warnings about what a sheet has, which pass the check if nobody reads them."""
    judged = (it for it in both.own_entries if it.kind.rests_on or it.kind.brings_about)
    sheets = {entry.address: entry for entry in judged}
    lines = (
        f"For the GM to allow {sheets[fault.entry].name}: {fault.message}"
        for fault in faults
        if fault.entry in sheets and not fault.is_error
        if any(not isinstance(subject, Ref) for subject in fault.about)
    )
    return list(dict.fromkeys(lines))


def _entry_loopholes(both: Comparison, entry: Entry, changes: Sequence[Change]) -> Iterator[str]:
    old = both.earlier_entry(entry)
    if any(change.needs_gm for change in changes):
        yield f"{entry.name}{'' if old else ' is new'}: {'; '.join(it.text for it in changes)}"
    if old and entry.kind.rests_on and both.has_moved(entry):
        rules, before = house_rules(entry.pack), house_rules(old.pack)
        if rules != before:
            yield f"{entry.name} moves to {entry.pack.name}, and its house rules: {rules}"
    # For an old entry that judges sheets, its changes have said all that there is to say.
    if not (old and entry.kind.judges_sheets):
        yield from _taken_on_trust(both, entry, old)
    if not old and not entry.kind.judges_sheets and is_in_use(both.library, entry):
        names = ", ".join(it.name for it in holders(both.library).get(entry, ()))
        yield f"The {entry.kind.name} {entry.name} is new" + (
            f", and held by {names}" * bool(names)
        )
    if not old and entry.kind.judges_sheets and not any(both.library.view(entry).loopholes()):
        like = near_miss(entry.name, both.earlier.names(None, (entry.kind.name,)))
        if like and key(like) != key(entry.name):
            yield f"The new {entry.kind.name} {entry.name} is spelt almost like {like}"
    hidden = _hidden(both.library, entry) - (_hidden(both.earlier, old) if old else set())
    for address in sorted(hidden):
        yield f"Within {entry.pack.name}, {entry.name} now takes the place of {address}"


def _taken_on_trust(both: Comparison, entry: Entry, old: Entry | None) -> Iterator[str]:
    """Yields the loopholes that the entry did not have before, by today's names or by its own."""
    earlier = both.earlier
    known = {
        _identity(it.about or it.text, earlier.name_now, reword)
        for it in (earlier.view(old).loopholes() if old else ())
        for reword in (str, earlier.reworded)
    }
    for it in both.library.view(entry).loopholes():
        if _identity(it.about or it.text, lambda other: other.name, str) not in known:
            yield it.text


def _identity(about: object, name: Callable[[Entry], str], reword: Callable[[str], str]) -> object:
    """Reduces what a loophole is about to a value that ignores letter case and order."""
    if isinstance(about, Entry):
        return about.kind.name, name(about)
    if isinstance(about, Mapping):
        return tuple((field, _identity(about[field], name, reword)) for field in sorted(about))
    if isinstance(about, tuple | list):
        return tuple(sorted((_identity(it, name, reword) for it in about), key=repr))
    return reword(about).casefold() if isinstance(about, str) else about


def _hidden(library: Library, entry: Entry) -> set[str]:
    """The entries of required packs that its names stand in front of."""
    return {
        other.address
        for name in ((entry.name,) if entry.kind.judges_sheets else entry.known_as)
        for other in library.matches_behind(name, entry.pack, (entry.kind.name,))
        if other is not entry
    }
