"""Tells which of some things now are the things that there were before, and keeps their order."""

import re
from collections.abc import Iterable, Mapping, Sequence, Set
from typing import TypeVar

K = TypeVar("K")
T = TypeVar("T")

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
    """Gives the share of their words that both have, from 0 to 1. With no words it is 1."""
    return 2 * len(ours & theirs) / (len(ours) + len(theirs)) if ours or theirs else 1


def best_pairs(candidates: Iterable[tuple[tuple[float, ...], K, T]]) -> dict[K, T]:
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


def interleaved(now: Sequence[T], secrets: Mapping[int, T], pairs: Mapping[int, int]) -> list[T]:
    """Puts each secret item into a list, after the item that it used to follow.

    `secrets` are by their places in the old list, and `pairs` has the new place of each old item.
    """
    ahead_of: dict[int, list[T]] = {}
    place, taken = 0, set(pairs.values())
    for old in range(max(secrets, default=-1) + 1):
        if old in secrets:
            ahead_of.setdefault(place, []).append(secrets[old])
        elif old in pairs:
            place = pairs[old] + 1
        elif place < len(now) and place not in taken:
            # An item has gone, and a new one stands where it stood.
            place += 1
    merged = [it for at, item in enumerate(now) for it in (*ahead_of.get(at, ()), item)]
    return merged + ahead_of.get(len(now), [])


def with_names(now: Sequence[str], before: Sequence[str], wanted: Iterable[str]) -> list[str]:
    """Puts the `wanted` names of an old list back among those that it has now."""
    missing = set(wanted).difference(now)
    secrets = {at: it for at, it in enumerate(before) if it in missing}
    pairs = {at: now.index(it) for at, it in enumerate(before) if it in now}
    return interleaved(now, secrets, pairs)
