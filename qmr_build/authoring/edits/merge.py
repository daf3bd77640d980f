"""Merges an edit's change with whatever else has changed since: by field, by item and by word."""

import json
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from itertools import product
from typing import Any

from qmr_build.authoring.edits import prose
from qmr_build.authoring.edits.edit import NotAppliedError, conflict
from qmr_build.authoring.edits.reading import EMPTY, Data, in_full, is_prose, part_at
from qmr_build.authoring.edits.secret_parts import is_secret, public_part
from qmr_build.authoring.edits.yaml_out import shortened
from qmr_build.authoring.pairing import ALIKE, best_pairs, in_place, interleaved, likeness, words_in
from qmr_build.load.fields.schema import Schema


def merge(base: Data, ours: Data, theirs: Data, whole: Schema, *, is_public: bool) -> Data:
    """Gives `theirs` with the change from `base` to `ours`, or raises the conflicts.

    A conflict in something that `is_public` shows none of the secrets in its file.
    """
    result, conflicts = {}, []
    for name in dict.fromkeys([*theirs, *ours]):
        part, merging = part_at(whole, name), _Merging()
        result[name] = merging.value(base.get(name), ours.get(name), theirs.get(name), part)
        if merging.clashes:
            conflicts.append(_conflict(name, result, theirs, part, merging, is_public=is_public))
    if conflicts:
        raise NotAppliedError(conflicts=conflicts)
    return in_full(result, whole)  # type: ignore[no-any-return]


def with_added(ours: Data, theirs: Data, whole: Schema) -> Data:
    """Gives `theirs` with the paragraphs, items and fields of `ours` that it lacks."""
    texts = {}
    for name in (it for it in ours.keys() & theirs.keys() if is_prose(part_at(whole, it))):
        known = set(map(prose.gist_of, prose.passages(theirs[name])))
        new = (it for it in prose.passages(ours[name]) if prose.gist_of(it) not in known)
        texts[name] = "\n\n".join([theirs[name], *new])
    return merge({}, ours | texts, theirs | texts, whole, is_public=False)


def is_same(one: Any, other: Any) -> bool:
    """Compares two values, and the order of their fields too."""
    return bool(one == other) and json.dumps(one) == json.dumps(other)


def with_texts(value: Any, change: Callable[[str], str]) -> Any:
    """Changes every text in some plain data."""
    if isinstance(value, dict):
        return {name: with_texts(it, change) for name, it in value.items()}
    if isinstance(value, list):
        return [with_texts(it, change) for it in value]
    return change(value) if isinstance(value, str) else value


def gist(value: Any) -> str:
    """Gives the same text for an entry's value and for its published copy."""
    return json.dumps(with_texts(public_part(value), prose.gist_of))


def paired(old: Sequence[Any], new: Sequence[Any]) -> dict[int, int]:
    """Finds the new place of each old item of a list. A secret one is never a public one."""
    pairs: dict[int, int] = {}
    for wanted in False, True:
        olds, news = ([n for n, it in enumerate(s) if is_secret(it) == wanted] for s in (old, new))
        found = _paired([old[it] for it in olds], [new[it] for it in news])
        pairs |= {olds[a]: news[b] for a, b in found.items()}
    return pairs


def _paired(old: list[Any], new: list[Any]) -> dict[int, int]:
    olds, news = list(map(gist, old)), list(map(gist, new))
    blocks = SequenceMatcher(None, olds, news, autojunk=False).get_matching_blocks()
    pairs = {a + step: b + step for a, b, size in blocks for step in range(size)}
    taken = set(pairs.values())
    gone = {at: words_in(public_part(it)) for at, it in enumerate(old) if at not in pairs}
    come = {at: words_in(public_part(it)) for at, it in enumerate(new) if at not in taken}
    scores = (
        ((olds[a] == news[b], _is_named_alike(old[a], new[b]), likeness(gone[a], come[b])), a, b)
        for a, b in product(gone, come)
    )
    pairs |= best_pairs(it for it in scores if max(it[0]) >= ALIKE)
    return in_place(range(len(old)), pairs, len(new))


def _is_named_alike(one: object, other: object) -> bool:
    if not (isinstance(one, dict) and isinstance(other, dict)):
        return False
    return list(one.items())[:1] == list(other.items())[:1]


def _conflict(
    name: str, result: Data, theirs: Data, part: Schema, merging: "_Merging", *, is_public: bool
) -> Data:
    def shown(value: Any, its_part: Schema) -> Any:
        if is_public:
            value = public_part([value])[:1] or [None]
            return shortened(value[0], its_part)
        return shortened(value, its_part)

    parts = [{"ours": shown(a, it), "theirs": shown(b, it)} for a, b, it in merging.clashes]
    return conflict((name,), shown(result[name], part), shown(theirs.get(name), part), parts)


class _Merging:
    def __init__(self) -> None:
        self.clashes: list[tuple[Any, Any, Schema]] = []
        """Both sides of each thing that was changed twice. Ours is in the result."""

    def value(self, base: Any, ours: Any, theirs: Any, part: Schema) -> Any:
        """None stands for a value that is not written."""
        if is_same(ours, base) or is_same(ours, theirs):
            return theirs
        if is_same(theirs, base):
            return ours
        sides = [base, ours, theirs]
        sorts = {type(it) for it in sides if it is not None}
        if sorts == {list}:
            return self._items(base or [], ours or [], theirs or [], part_at(part, 0))
        if sorts == {str} and is_prose(part):
            return self._prose(base or "", ours or "", theirs or "")
        is_whole = "properties" in part and (None in sides or is_secret(theirs) != is_secret(base))
        if sorts == {dict} and not is_whole:
            return self._fields(base or {}, ours or {}, theirs or {}, part)
        if gist([ours]) == gist([theirs]):
            return theirs
        if gist(base) != gist(theirs):
            self.clashes.append((ours, theirs, part))
        return ours

    def _prose(self, base: str, ours: str, theirs: str) -> str:
        base, ours = prose.restored(base, theirs), prose.restored(ours, theirs)
        # They may be the published copy of ours.
        if base.split() != ours.split() == prose.restored(theirs, ours).split():
            return theirs
        text, clashes = prose.merged(base, ours, theirs)
        self.clashes += [(mine, other, {}) for mine, other in clashes]
        return text

    def _fields(self, base: Data, ours: Data, theirs: Data, part: Schema) -> Data:
        names = [list(it) for it in (base, ours, theirs)]
        found = {
            name: self.value(base.get(name), ours.get(name), theirs.get(name), part_at(part, name))
            for name in _ordered(*names)
        }
        return {name: it for name, it in found.items() if it not in EMPTY}

    def _items(self, base: list[Any], ours: list[Any], theirs: list[Any], part: Schema) -> Any:
        """Each item is known by a number, which is the same on every side that has it."""
        mine = _numbers(base, ours, len(base))
        other = _numbers(base, theirs, len(base) + len(ours))
        # What both sides have added is one item, even if one side made it from an old one.
        unmatched = {it: gist(theirs[at]) for at, it in enumerate(other) if it not in mine}
        for at, number in enumerate(mine):
            is_ours = number >= len(base) or not is_same(base[number], ours[at])
            if is_ours and number not in other:
                twins = (it for it, said in unmatched.items() if said == gist(ours[at]))
                if (twin := next(twins, None)) is not None:
                    mine[at] = other[other.index(twin)] = -1 - twin
                    del unmatched[twin]
        was = dict(enumerate(base))
        now, also = dict(zip(mine, ours, strict=True)), dict(zip(other, theirs, strict=True))
        found = (
            also[it] if it < 0 else self._item(was.get(it), now.get(it), also.get(it), part)
            for it in _ordered(list(was), mine, other)
        )
        return [it for it in found if it not in EMPTY]

    def _item(self, base: Any, ours: Any, theirs: Any, part: Schema) -> Any:
        if ours is None and gist(base) == gist(theirs):
            return None
        return self.value(base, ours, theirs, part)


def _numbers(base: list[Any], side: list[Any], first_new: int) -> list[int]:
    olds = {new: old for old, new in paired(base, side).items()}
    return [olds.get(at, first_new + at) for at in range(len(side))]


def _ordered(base: list[Any], ours: list[Any], theirs: list[Any]) -> list[Any]:
    """Lists all that either side has: in our order if we changed it, and otherwise in theirs."""
    is_reordered = [it for it in base if it in ours] != [it for it in ours if it in base]
    lead, other = (ours, theirs) if is_reordered else (theirs, ours)
    places = {it: at for at, it in enumerate(lead)}
    pairs = {at: places[it] for at, it in enumerate(other) if it in places}
    extra = {at: it for at, it in enumerate(other) if it not in places}
    # What we add at the end goes after all of theirs.
    last = [] if is_reordered else [extra.pop(it) for it in [*extra] if it > max(pairs, default=-1)]
    return interleaved(lead, extra, pairs) + last
