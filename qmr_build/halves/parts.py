"""Puts the secret parts that an entry had into what is public of it now.

It knows no kind. A secret part is a `gm_notes`, or anything with `secret: true`, at any depth. An
item of a list is named by its first field, such as a scene's `name` or a picture's `file`.
"""

from collections.abc import Iterator
from typing import Any

from qmr_build.halves.pairing import ALIKE, best_pairs, interleaved, likeness, with_names, words_in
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
            if not _is_same(part, now[name]):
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
    pairs, items = best_pairs(_candidates(before, now)), list(now)
    for at, item in enumerate(before):
        name = _name(item)
        if at in pairs and has_secret_parts(item):
            public = _in_full(now[pairs[at]], item)
            items[pairs[at]] = with_secret_parts(item, public, f"“{name}” in {where}", misfits)
        elif has_secret_parts(item) and not _is_secret(item):
            misfits.append(f"{where} no longer has “{name}” in its `{field}`, which had secrets.")
    secrets = {at: it for at, it in enumerate(before) if _is_secret(it) and at not in pairs}
    return interleaved(items, secrets, pairs)


def _candidates(before: list[Any], now: list[Any]) -> Iterator[tuple[tuple[float, ...], int, int]]:
    """A public item is the one of its name, or else one that says much the same under another.

    A secret one has been made public if a new item says just what it said.
    """
    sketches = list(map(_sketch, now))
    for old, item in enumerate(before):
        name, words, details = _sketch(item)
        is_public = not _is_secret(item)
        for new, (its_name, its_words, its_details) in enumerate(sketches):
            if is_public:
                is_it = name == its_name or likeness(details, its_details) >= ALIKE
            else:
                is_it = (name, details) == (its_name, its_details)
            if is_it:
                alike = likeness(words, its_words)
                yield (is_public, name == its_name, alike, -abs(old - new)), old, new


def _sketch(item: object) -> tuple[object, set[str], set[str]]:
    """Gives an item's name, all its public words, and those that are not in its first field."""
    public = _public(item)
    details = list(public.values())[1:] if isinstance(public, dict) else []
    return _name(item), words_in(public), words_in(details)


def _is_same(secret: object, public: object) -> bool:
    return _sketch(secret) == _sketch(public)


def _name(item: object) -> object:
    return next(iter(item.values()), "") if isinstance(item, dict) else item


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
