"""How an entry differs from its earlier self, field by field."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import Field, fields, is_dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from qmr_build.diagnostics import Span
from qmr_build.markup.links import with_links_replaced
from qmr_build.model.entry import Entry
from qmr_build.model.names import key
from qmr_build.model.reference import Attachment, Notated, Prose, Ref

if TYPE_CHECKING:
    from qmr_build.model.view import View

_BOOKKEEPING = {"kind", "pack", "origin", "id", "former_ids"}
ORDERED = {"ordered": True}
"""The metadata of a dataclass's field whose items mean something else in another order."""
_MOST_LISTED = 8

Simplify = Callable[["View[Any]", Any], Any]
"""A game's way to spell one part of an entry the same however it was written."""


class Change(NamedTuple):
    text: str
    needs_gm: bool = False
    """Only the GM can grant it, or it undoes the past."""
    passage: Prose | None = None
    """Its new text."""
    field: str = ""
    """The field that now means something else. The review decides whether that needs the GM."""
    is_prose: bool = False
    """Only prose has changed, in that field or within it."""


class Earlier(NamedTuple):
    """An entry as it was before a change."""

    view: View[Any]
    """Its `name_of` gives the name that a reference's target has today."""
    name_now: Callable[[Entry], str]
    """What an entry of its time is called now, so that a rename is not taken for a swap."""


def field_changes(
    now: View[Any],
    before: View[Any],
    skip: Collection[str] = (),
    simplifiers: Mapping[str, Simplify] | None = None,
) -> Iterator[Change]:
    """Tells how each field has changed. A reference that has followed a rename is no change."""
    for field in (it for it in fields(now.entry) if it.name not in {*_BOOKKEEPING, *skip}):
        name = field.name
        old, new = getattr(before.entry, name), getattr(now.entry, name)
        label, simplify = name.replace("_", " "), (simplifiers or {}).get(name)
        if meaning(before, old, simplify, field) == meaning(now, new, simplify, field):
            if _spelt(before, old) != _spelt(now, new) and not simplify:
                yield Change(f"{label} reordered or respelt")
        elif isinstance(new or old, Prose):
            how = "rewritten" if old and new else "added" if new else "gone"
            yield Change(f"{label} {how}", passage=new, field=name, is_prose=True)
        elif text := _difference(label, _words(before, old), _words(now, new)):
            yield Change(text, field=name)
        else:
            was, has = (meaning(*it, _without_prose, field) for it in ((before, old), (now, new)))
            yield Change(f"{label} reworded", field=name, is_prose=was == has)


def meaning(
    view: View[Any],
    value: object,
    simplify: Simplify | None = None,
    field: Field[Any] | None = None,
) -> object:
    """Reduces part of an entry to a value that is equal for all ways of writing the same thing.

    References and links count by what they lead to. Letter case, spacing and the order of a list
    do not count, unless the list's `field` is `ORDERED`.
    """
    value = simplify(view, value) if simplify else value
    if isinstance(value, Ref):
        target = view.library.resolve(value)
        return target.kind.name if target else "", key(view.name_of(value))
    if isinstance(value, Prose):
        return _folded(_with_links_followed(view, value))
    if isinstance(value, Notated | str):
        return _folded(str(value))
    if isinstance(value, Mapping):
        pairs = (tuple(meaning(view, it, simplify) for it in pair) for pair in value.items())
        return tuple(sorted(pairs, key=repr))
    if isinstance(value, Span | Attachment):
        return None
    if isinstance(value, tuple | list):
        items = [meaning(view, it, simplify) for it in value]
        return tuple(items if field and field.metadata == ORDERED else sorted(items, key=repr))
    if is_dataclass(value):
        own = (it for it in fields(value) if it.name not in _BOOKKEEPING)
        return tuple(meaning(view, getattr(value, it.name), simplify, it) for it in own)
    return value


def _spelt(view: View[Any], value: object) -> object:
    return _with_links_followed(view, value) if isinstance(value, Prose) else view.plain(value)


def _folded(text: str) -> str:
    return " ".join(text.casefold().split())


def _without_prose(view: View[Any], value: object) -> object:
    return None if isinstance(value, Prose) else value


def _with_links_followed(view: View[Any], prose: Prose) -> str:
    """Writes each link's target as the name of the entry that it leads to."""

    def followed(link: re.Match[str]) -> str:
        if not prose.span:
            return link[0]
        ref = Ref(link["target"], prose.pack, (), prose.span, in_prose=True)
        return link[0].replace(link["target"], view.name_of(ref), 1)

    return with_links_replaced(prose.text, followed)


def _difference(label: str, old: list[str], new: list[str]) -> str:
    gone, gained = [it for it in old if it not in new], [it for it in new if it not in old]
    if len(gone) + len(gained) > _MOST_LISTED:
        return f"{label} changed"
    if gone and gained:
        return f"{label} {', '.join(gone)} → {', '.join(gained)}"
    if gone:
        return f"{label} {', '.join(gone)} gone"
    return f"{label} {', '.join(gained)} added" if gained else ""


def _words(view: View[Any], value: object) -> list[str]:
    """One phrase for each item of a value. Prose is left out."""
    if value is None or isinstance(value, Prose | Span | Attachment):
        return []
    if isinstance(value, Ref | Notated):
        return [view.plain(value)]
    if isinstance(value, tuple):
        return [phrase for item in value for phrase in _words(view, item)]
    if isinstance(value, Mapping):
        return [f"{view.plain(name)} {view.plain(item)}" for name, item in value.items()]
    if is_dataclass(value):
        parts = (getattr(value, field.name) for field in fields(value))
        first, *rest = [word for part in parts if part for word in _words(view, part)] or [""]
        return [f"{first} ({', '.join(rest)})" if rest else first]
    return [str(value).lower() if isinstance(value, bool) else str(value)]
