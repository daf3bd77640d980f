"""Moves, and the names of Qualities and Props, in the form in which a review compares them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from qmr_build.model import Notated, Ref, View
from qmr_build.model.changes import Change, Earlier, meaning
from qmr_build.model.names import signed_key
from qmr_build.systems.qmr.holdings.catalogue import CATALOGUE
from qmr_build.systems.qmr.holdings.held import Item
from qmr_build.systems.qmr.holdings.stats import AddedMove, stats
from qmr_build.systems.qmr.notation.parts import split
from qmr_build.systems.qmr.notation.written import Written

_HELD = (CATALOGUE, ("prop",))
_DETAILS = (("organisation",), ("god",), ("place",))


def by_entry_names(view: View[Any], value: object) -> object:
    """Spells a Quality or a Prop by the name of its entry, wherever it is written as text.

    This is for `meaning`, since a line such as `Good Organisation: Dregs` is not a `Ref`.
    """
    if isinstance(value, Written):
        return replace(value, quality=value.label, name="", detail=None, number=None)
    if not isinstance(value, str | Notated):
        return value
    parts = split(str(value))
    name, detail = _name(view, parts.name, _HELD), _name(view, parts.detail or "", _DETAILS)
    return signed_key(f"{parts.rank or ''} {name} {detail} {parts.remark or ''}")


def _name(view: View[Any], text: str, choices: tuple[tuple[str, ...], ...]) -> str:
    refs = (Ref(text, view.entry.pack.id, kinds, view.entry.at()) for kinds in choices)
    return next((view.name_of(ref) for ref in refs if view.library.resolve(ref)), text)


def move_changes(now: View[Any], before: Earlier | None) -> Iterator[Change]:
    """Tells of each move that rolls something new, since no check knows which Qualities apply.

    For a new sheet, it tells only of the moves that stack several.
    """
    moves = stats(now.library, now.entry).moves
    if not before:
        yield from (Change(_told(it), True) for it in moves if len(it.parts) > 1)
        return
    earlier = stats(before.view.library, before.view.entry).moves
    had = Counter(_roll(before.view, it) for it in earlier)
    new = [it for it in moves if not had[_roll(now, it)]]
    yield from (Change(_told(it), True) for it in new)
    written = (meaning(it, it.entry.moves, by_entry_names) for it in (before.view, now))
    if not new and len(set(written)) > 1:
        yield Change("moves reworded or dropped")


def _roll(view: View[Any], added: AddedMove) -> object:
    """Gives what a move is for and what it adds. Its name and its Qualities' ranks are left out."""
    parts = [
        (by_entry_names(view, it.held.label), isinstance(it.held, Item), it.held.weakness, it.adds)
        for it in added.parts
    ]
    return added.purpose, added.move.deals, *sorted(parts, key=repr)


def _told(added: AddedMove) -> str:
    return f"move {added} ({', '.join([added.purpose or 'other', *map(str, added.parts)])})"
