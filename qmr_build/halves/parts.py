"""Puts the secret parts that an entry had into what is public of it now.

It knows no kind. A secret part is a `gm_notes`, or anything with `secret: true`, at any depth. An
item of a list is named by its first field, such as a scene's `name` or a picture's `file`.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from typing import Any, NamedTuple

from qmr_build.authoring.pairing import (
    ALIKE,
    Score,
    best_pairs,
    in_place,
    interleaved,
    likeness,
    with_names,
    words_in,
)
from qmr_build.halves.shape import Fields


def has_secret_parts(value: object) -> bool:
    if isinstance(value, dict):
        return "gm_notes" in value or has_secret_parts(list(value.values()))
    return isinstance(value, list) and any(_is_secret(it) or has_secret_parts(it) for it in value)


def with_secret_parts(before: Fields, now: Fields, where: str, misfits: list[str]) -> Fields:
    """Gives `now` with the secret parts of `before`.

    For each that has no place, it adds to `misfits` a sentence that calls their owner `where`.
    """
    parts: Fields = {}
    for name, part in before.items():
        if name == "gm_notes" or (_is_secret(part) and name not in now):
            parts[name] = part
        elif _is_secret(part):
            if not _sketch(part).says_the_same(_sketch(now[name])):
                misfits.append(f"{where} has a public `{name}` now, in place of the secret one.")
        elif isinstance(part, list) and has_secret_parts(part):
            parts[name] = _items(part, now.get(name, []), name, where, misfits)
        elif has_secret_parts(part) and name in now:
            inside = f"The `{name}` of {where}"
            parts[name] = with_secret_parts(part, _in_full(now[name], part), inside, misfits)
        elif has_secret_parts(part):
            misfits.append(f"{where} no longer has its `{name}`, which had secrets.")
    merged = now | parts
    return {name: merged[name] for name in with_names(list(now), list(before), parts)}


def _items(before: list[Any], now: list[Any], field: str, where: str, misfits: list[str]) -> Any:
    """Gives the list `now` with the secret items of `before`, and the secret parts of the rest."""
    olds, news, items = list(map(_sketch, before)), list(map(_sketch, now)), list(now)
    known = best_pairs(_candidates(olds, news))
    present = (at for at, it in enumerate(olds) if at in known or not it.is_secret)
    pairs = in_place(present, known, len(now))
    for at, item in enumerate(before):
        if (olds[at].is_secret and at not in pairs) or not has_secret_parts(item):
            continue
        new, name = pairs.get(at), olds[at].name
        if new is not None and (at in known or olds[at].details == news[new].details):
            public = _in_full(now[new], item)
            items[new] = with_secret_parts(item, public, f"“{name}” in {where}", misfits)
        else:
            misfits.append(f"{where} no longer has “{name}” in its `{field}`, which had secrets.")
    secrets = {at: it for at, it in enumerate(before) if _is_secret(it) and at not in pairs}
    return interleaved(items, secrets, pairs)


class _Sketch(NamedTuple):
    """What an item is known again by."""

    name: object
    details: set[str]
    """The public words of its other fields."""
    is_secret: bool

    def says_the_same(self, other: "_Sketch") -> bool:
        return (self.name, self.details) == (other.name, other.details)


def _sketch(item: object) -> _Sketch:
    public = _public(item)
    name, *others = public.values() if isinstance(public, dict) else [public]
    return _Sketch(name, words_in(others), _is_secret(item))


def _candidates(olds: list[_Sketch], news: list[_Sketch]) -> Iterator[tuple[Score, int, int]]:
    """Gives the pairs of an old item and a new one that may be the same item.

    A public one may have kept its name or most of its words. A secret one must have kept both.
    """
    uses = Counter(word for it in olds for word in words_in(it.name) | it.details)
    # A word that several items have, such as a rank, cannot tell them apart.
    common = {word for word, times in uses.items() if times > 1}
    before, now = (
        [((words_in(it.name) | it.details) - common, it.details - common) for it in some]
        for some in (olds, news)
    )
    for (old, item), (new, other) in product(enumerate(olds), enumerate(news)):
        alike, is_named = max(map(likeness, before[old], now[new])), item.name == other.name
        if item.says_the_same(other) or (not item.is_secret and (is_named or alike >= ALIKE)):
            yield (not item.is_secret, is_named, item.says_the_same(other), alike), old, new


def _in_full(item: object, like: Fields) -> Fields:
    """An item that has only its name is written as that name alone."""
    return item if isinstance(item, dict) else {next(iter(like)): item}


def _public(value: object) -> object:
    if isinstance(value, dict):
        shown = (it for it in value.items() if it[0] not in ("gm_notes", "secret"))
        return {name: _public(it) for name, it in shown if not _is_secret(it)}
    if isinstance(value, list):
        return [_public(it) for it in value if not _is_secret(it)]
    return value


def _is_secret(value: object) -> bool:
    return isinstance(value, dict) and value.get("secret") is True
