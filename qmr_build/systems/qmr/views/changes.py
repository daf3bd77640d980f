"""A stat block or a sheet beside its earlier self, in the game's words."""

from collections.abc import Callable, Iterable, Iterator
from operator import attrgetter
from typing import Any

from qmr_build.model import Entry, Library, View
from qmr_build.model.changes import Change, Earlier, meaning
from qmr_build.model.names import key
from qmr_build.systems.qmr.holdings.held import Held, Holdings, Item, Trait
from qmr_build.systems.qmr.holdings.stats import stats
from qmr_build.systems.qmr.kinds.character import Character
from qmr_build.systems.qmr.sheets.lineage import lineage
from qmr_build.systems.qmr.views.compared import by_entry_names

NameOf = Callable[[Entry], str]
_name: NameOf = attrgetter("name")
_STARTING_FORTUNE = 1


def holding_changes(now: View[Any], before: Earlier | None) -> Iterator[Change]:
    """Spending a rank is the player's business. Taking one back, and any Prop, is the GM's."""
    then = stats(before.view.library, before.view.entry) if before else Holdings()
    old = _by_identity(then, before.name_now if before else _name)
    new = _by_identity(stats(now.library, now.entry), _name)
    for identity, was in old.items():
        assert before
        label = was.written.label
        if not (held := new.get(identity)):
            yield Change(f"{'Poor ' * was.weakness}{label} gone", True)
            continue
        if held.written.rank is not was.written.rank:
            needs_gm = isinstance(held, Item) or held.written.step < was.written.step
            yield Change(f"{label} {was.written.rank} → {held.written.rank}", needs_gm)
        if meaning(before.view, was.written.note) != meaning(now, note := held.written.note):
            how = "rewritten" if note else "gone"
            yield Change(f"{label}: note {how}", isinstance(held, Item), note)
        past, present = _particulars(before.view, was), _particulars(now, held)
        for what in (what for what in present if past[what] != present[what]):
            yield Change(
                f"{label}: {what} {past[what] or 'none'} → {present[what] or 'none'}", True
            )
    for held in (held for identity, held in new.items() if identity not in old):
        is_prop = isinstance(held, Item)
        if before or is_prop:
            words = " ".join(filter(None, [held.written.rank, held.written.label]))
            yield Change(f"gained {words}", is_prop, held.written.note)


def sheet_changes(now: View[Character], before: Earlier | None) -> Iterator[Change]:
    """A new sheet is set beside a beginner's."""
    sheet = now.entry
    old: Character | None = before.view.entry if before else None
    for label, was, has in (
        ("level", old.level if old else 1, sheet.level),
        ("Fortune", old.fortune if old else _STARTING_FORTUNE, sheet.fortune),
    ):
        if was != has:
            yield Change(f"{label} {was} → {has}" if old else f"{label} {has}", True)
    past = before.view.plain(before.view.entry.favour) if before else {}
    present = now.plain(sheet.favour)
    for god in past | present:
        if (was := past.get(god, 0)) != (has := present.get(god, 0)):
            yield Change(f"Favour with {god} {f'{was:+} → ' if old else ''}{has:+}", True)
    if not before or not old:
        return
    then, race = _race(before.view.library, old, before.name_now), _race(now.library, sheet, _name)
    if then != race:
        yield Change(f"race {then} → {race}", True)
    told, history = _history(before.view), _history(now)
    for level in sorted(told | history):
        if level not in told:
            yield Change(f"level {level} recorded")
        elif told[level] != history.get(level):
            yield Change(
                f"the history of level {level} {'rewritten' if level in history else 'gone'}", True
            )


def _by_identity(holdings: Iterable[Held], name_of: NameOf) -> dict[object, Held]:
    found: dict[object, Held] = {}
    for held in holdings:
        detail = held.detail_entry if isinstance(held, Trait) else None
        identity: tuple[object, ...] = (
            type(held),
            held.weakness,
            key(name_of(held.entry)) if held.entry else held.sort,
            key(name_of(detail)) if detail else held.which,
        )
        # A second Dagger is a Prop of its own.
        while identity in found:
            identity = (*identity, "again")
        found[identity] = held
    return found


def _particulars(view: View[Any], held: Held) -> dict[str, str]:
    """All beside its name and rank that bears on what it does."""
    line = held.written
    found = {"spell": view.plain(line.holds) or "", "Arcane": "yes" if held.arcane else "no"}
    if isinstance(held, Item):
        return found | {"type": held.type or ""}
    assert isinstance(held, Trait)
    companion = held.written.companion
    own = (*companion.strengths, *companion.weaknesses) if companion else ()
    return found | {
        "type": "" if held.entry else held.type,
        "tags": ", ".join(sorted(map(key, held.written.tags))),
        "Mark": view.plain(held.written.mark) or "",
        "companion": ", ".join(sorted(f"{it.rank} {by_entry_names(view, it.label)}" for it in own)),
    }


def _race(library: Library, sheet: Character, name_of: NameOf) -> str:
    race = lineage(library, sheet)
    if not race or race.entry:
        return name_of(race.entry) if race and race.entry else sheet.race.name
    abilities = sorted(ability.name for ability in race.strengths + race.weaknesses)
    return f"{race.name} ({', '.join([*sorted(map(name_of, race.parents)), *abilities])})"


def _history(view: View[Character]) -> dict[int, object]:
    return {
        up.level: meaning(view, [up.organisation, *up.gained], by_entry_names)
        for up in view.entry.history
    }
