"""Tells which of some things now are the things that there were before, and keeps their order."""

import re
from collections.abc import Iterable, Mapping, Sequence, Set
from typing import TypeVar

K = TypeVar("K")
T = TypeVar("T")
Score = tuple[float, ...]

WORD = re.compile(r"[^\W_]+")
ALIKE = 0.5
"""The `likeness` from which a thing with a new name is taken for the same thing."""


def words_in(value: object) -> set[str]:
    """Gives the words of all the values in some plain data."""
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        return set().union(*map(words_in, value))
    return set(WORD.findall(str(value).casefold()))


def likeness(ours: Set[str], theirs: Set[str]) -> float:
    """Gives the share of their words that both have, from 0 to 1. With no words it is 0."""
    return 2 * len(ours & theirs) / (len(ours) + len(theirs) or 1)


def best_pairs(candidates: Iterable[tuple[Score, K, T]]) -> dict[K, T]:
    """Pairs old things with new ones, each at most once, from the highest score down.

    A candidate is a score, an old thing and a new one. Of equal scores the first is taken.
    """
    pairs: dict[K, T] = {}
    taken: set[T] = set()
    for _, old, new in sorted(candidates, key=lambda it: it[0], reverse=True):
        if old not in pairs and new not in taken:
            pairs[old] = new
            taken.add(new)
    return pairs


def in_place(olds: Iterable[int], pairs: Mapping[int, int], count: int) -> dict[int, int]:
    """Adds to `pairs` each old item of a list that has gone, if a new one stands where it stood.

    Items are given by their places, and the list now has `count` of them.
    """
    found, free, place = dict(pairs), set(range(count)).difference(pairs.values()), 0
    for old in olds:
        if old not in found and place in free:
            found[old] = place
        if old in found:
            place = found[old] + 1
    return found


def interleaved(now: Sequence[T], secrets: Mapping[int, T], pairs: Mapping[int, int]) -> list[T]:
    """Puts each secret item into a list, after the item that it used to follow.

    `secrets` are by their places in the old list, and `pairs` has the new place of each old item.
    """
    ahead_of: dict[int, list[T]] = {}
    place = 0
    for old in range(max(secrets, default=-1) + 1):
        if old in secrets:
            ahead_of.setdefault(place, []).append(secrets[old])
        elif old in pairs:
            place = pairs[old] + 1
    merged = [it for at, item in enumerate(now) for it in (*ahead_of.get(at, ()), item)]
    return merged + ahead_of.get(len(now), [])


def with_names(now: Sequence[str], before: Sequence[str], wanted: Iterable[str]) -> list[str]:
    """Puts the `wanted` names of an old list back among those that it has now."""
    missing = set(wanted).difference(now)
    secrets = {at: it for at, it in enumerate(before) if it in missing}
    pairs = {at: now.index(it) for at, it in enumerate(before) if it in now}
    return interleaved(now, secrets, pairs)
