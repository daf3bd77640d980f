"""Which pack and entry of today is which of yesterday, through renames and moves."""

import re
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TypeVar

from qmr_build.load.fields.written import as_written
from qmr_build.model import Entry, Library, Pack
from qmr_build.model.grouping import grouped
from qmr_build.model.names import key
from qmr_build.review.todays_names import any_of

T = TypeVar("T")
Clue = Callable[[T], Iterable[Hashable]]
_NAMES = ("kind", "name", "id", "former_ids", "aliases")
_PROSE = ("keywords", "summary", "description")


@dataclass(frozen=True)
class Successors:
    packs: dict[str, str]
    """Today's id for each of yesterday's that is still there."""
    entries: dict[Entry, Entry]
    """Today's entry for each of yesterday's that is still there."""

    @cached_property
    def earlier_packs(self) -> dict[str, str]:
        return {new: old for old, new in self.packs.items()}

    @cached_property
    def earlier(self) -> dict[Entry, Entry]:
        return {new: old for old, new in self.entries.items()}

    def has_moved(self, entry: Entry) -> bool:
        """To another pack, and not merely along with its own."""
        old = self.earlier.get(entry)
        return bool(old and self.packs.get(old.pack.id) != entry.pack.id)


def successors(before: Library, now: Library) -> Successors:
    packs = _packs(before, now)

    def home(entry: Entry) -> str:
        is_old = before.packs.get(entry.pack.id) is entry.pack
        return packs.get(entry.pack.id, f"{entry.pack.id}, gone") if is_old else entry.pack.id

    # The surest first. Whatever else an entry claims, one that keeps its name is itself.
    clues: list[Clue[Entry]] = [
        lambda it: [(home(it), it.kind, it.id, key(it.name))],
        lambda it: [(home(it), it.kind, key(it.name))],
        lambda it: [] if it.pack.shipped else [(it.kind, key(it.name))],
        lambda it: [(home(it), it.kind, key(name)) for name in (it.id, *it.former_ids)],
        lambda it: [] if it.pack.shipped else [(it.kind, key(n)) for n in (it.id, *it.former_ids)],
    ]
    pairs = _paired(before.entries, now.entries, clues)
    for find in partial(_alike, before, now, pairs), _in_one_file:
        taken = set(pairs.values())
        old = [it for it in before.entries if it not in pairs and not it.pack.shipped]
        pairs |= find(old, [it for it in now.entries if it not in taken and not it.pack.shipped])
    return Successors(packs, pairs)


def _packs(before: Library, now: Library) -> dict[str, str]:
    """One whose folder is renamed is known by its name, or else by an entry that it has kept."""

    def members(pack: Pack) -> list[Hashable]:
        entries = (it for side in (before, now) for it in side.entries if it.pack is pack)
        return [(it.kind, key(it.name)) for it in entries]

    clues: list[Clue[Pack]] = [
        lambda it: [(it.system, it.id)],
        lambda it: [] if it.shipped else [(it.system, key(it.name))],
        lambda it: [] if it.shipped else members(it),
    ]
    pairs = _paired(list(before.packs.values()), list(now.packs.values()), clues)
    return {old.id: new.id for old, new in pairs.items()}


def _alike(
    before: Library,
    now: Library,
    known: Mapping[Entry, Entry],
    old: Sequence[Entry],
    new: Sequence[Entry],
) -> dict[Entry, Entry]:
    """Pairs the entries that have kept most of their lines, the most alike first.

    To be referred to by an entry that is `known` on both sides counts as one more line. A sheet,
    or an entry that judges sheets, may also be known by its figures alone.
    """
    kinds = {it.kind for it in old} & {it.kind for it in new}
    if not kinds:
        return {}
    # Any of these may have been renamed too, so lines that differ only in them are the same.
    unpaired = any_of(it.name for it in (*old, *new))
    lines = {it: _lines(it, unpaired) for it in (*old, *new) if it.kind in kinds}
    figures = {
        it: {line for line in lines[it] if line[0] not in _PROSE}
        for it in lines
        if it.kind.rests_on or it.kind.judges_sheets
    }
    for library, referrers in (before, known.keys()), (now, known.values()):
        for number, referrer in enumerate(referrers):
            for target in map(library.resolve, library.references(referrer)):
                if target in lines:
                    lines[target].add(("named by", str(number)))

    def shared(sets: Mapping[Entry, set[tuple[str, str]]], one: Entry, other: Entry) -> float:
        ours, theirs = sets.get(one, set()), sets.get(other, set())
        return len(ours & theirs) / max(len(ours), len(theirs), 1)

    likeness = {
        (was, it): (max(whole, shared(figures, was, it)), whole)
        for was in old
        for it in new
        if it.kind is was.kind
        for whole in [shared(lines, was, it)]
    }
    pairs: dict[Entry, Entry] = {}
    for was, it in sorted(likeness, key=lambda pair: likeness[pair], reverse=True):
        if likeness[was, it][0] > 0.5 and was not in pairs and it not in pairs.values():
            pairs[was] = it
    return pairs


def _lines(entry: Entry, ignored: re.Pattern[str]) -> set[tuple[str, str]]:
    return {
        (field, ignored.sub("", str(item)))
        for field, value in as_written(entry).items()
        if field not in _NAMES
        for item in (value if isinstance(value, list) else [value])
    }


def _in_one_file(old: Sequence[Entry], new: Sequence[Entry]) -> dict[Entry, Entry]:
    return _paired(old, new, [lambda it: [(it.kind, it.at().source.name)]])


def _paired(old: Sequence[T], new: Sequence[T], clues: Iterable[Clue[T]]) -> dict[T, T]:
    """By each clue in turn, wherever it picks out just one of those that are left."""
    pairs: dict[T, T] = {}
    for clue in clues:
        taken = set(pairs.values())
        old, new = [it for it in old if it not in pairs], [it for it in new if it not in taken]
        if not old or not new:
            break
        then, now = _by_clue(old, clue), _by_clue(new, clue)
        for sign in (sign for sign in then if len(then[sign]) == len(now.get(sign, ())) == 1):
            if then[sign][0] not in pairs and now[sign][0] not in taken:
                pairs[then[sign][0]] = now[sign][0]
                taken.add(now[sign][0])
    return pairs


def _by_clue(items: Iterable[T], clue: Clue[T]) -> dict[Hashable, list[T]]:
    return grouped((sign, item) for item in items for sign in dict.fromkeys(clue(item)))
