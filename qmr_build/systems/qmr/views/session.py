"""An evening of play, with what it changed in plain words."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from qmr_build.diagnostics.wording import count, listed
from qmr_build.kinds.situation import step_in_words
from qmr_build.model import Entry, Facet, Fact, Library, Pack, Ref, View
from qmr_build.model.changes import Change, Earlier, field_changes, meaning
from qmr_build.model.grouping import grouped
from qmr_build.model.library import derived
from qmr_build.model.view import SUMMARY, Column
from qmr_build.systems.qmr.campaign.plots import ticks_of
from qmr_build.systems.qmr.campaign.story import sessions
from qmr_build.systems.qmr.kinds.session import Gained, Session, SessionChange
from qmr_build.systems.qmr.notation.dates import MONTHS, in_words
from qmr_build.systems.qmr.views.compared import by_entry_names

_STATUS = {"dead": "dies", "retired": "retires", "active": "returns to play"}


class SessionView(View[Session]):
    columns = (Column("Played", shows="line"), SUMMARY)

    def day(self) -> str:
        return ", ".join(filter(None, [in_words(self.entry.date.day), self._time()]))

    def _time(self) -> str:
        clock = self.entry.date.clock
        return clock.isoformat().removesuffix(":00") if clock else ""

    def line(self) -> str:
        party = self.entry.party
        return f"{self.day()} · {self.name_of(party)}" if party else self.day()

    def group(self) -> str:
        day = self.entry.date.day
        return f"{MONTHS[day.month - 1]} {day.year}"

    def is_listed(self) -> bool:
        return not self.entry.pack.guest

    def order(self) -> int:
        """The newest first."""
        return _places(self.library)[self.entry]

    def neighbours(self) -> dict[str, Session]:
        """Gives the sessions before and after it. A guest's have a timeline of their own."""
        every = _timeline(self.library, self.entry.pack if self.entry.pack.guest else None)
        place = every.index(self.entry)
        near = {"Previous session": place - 1, "Next session": place + 1}
        return {label: every[at] for label, at in near.items() if 0 <= at < len(every)}

    def facets(self) -> Iterator[Facet]:
        if self.entry.party:
            yield Facet("Party", self.name_of(self.entry.party))
        for who in self.found(change.who for change in self.entry.changes):
            if who.kind.name == "character":
                yield Facet("Character", who.name)

    def told(self) -> dict[Entry | str, list[str]]:
        """What happened to each, in order."""
        found: dict[Entry | str, list[str]] = {}
        for change in self.entry.changes:
            who = self.library.resolve(change.who) or change.who.text
            found.setdefault(who, []).extend(phrases(self.library, change))
        for situation, step, outcome in ticks_of(self.library, self.entry):
            found.setdefault(situation, []).append(step_in_words(step.name, outcome))
        return found

    def in_brief(self) -> str:
        """Tells what happened in one passage, for a session that has no words of its own."""
        named = ((it if isinstance(it, str) else it.name, told) for it, told in self.told().items())
        return " ".join(f"{name} {listed(told)}." for name, told in named if told)

    def facts(self) -> Iterator[Fact]:
        yield Fact("Played", [self.day()])
        yield Fact("Party", [self.entry.party] if self.entry.party else [])
        lines = [(who, sentence(told)) for who, told in self.told().items()]
        yield Fact("Changes", lines, itemised=True)

    def changes(self, before: Earlier | None) -> Iterator[Change]:
        """All that a session does is the GM's to grant, and to rewrite one undoes the past."""
        now = self._grants()
        if not before:
            yield from _by_name(now, "")
            return
        assert isinstance(before.view, SessionView)
        if self._meaning() != before.view._meaning():
            then = before.view._grants(before)
            yield from _by_name((Counter(then) - Counter(now)).elements(), "no longer: ")
            yield from _by_name((Counter(now) - Counter(then)).elements(), "now: ")
            if Counter(then) == Counter(now):
                yield Change("its changes are reworded")
        # If a new order or a new date alters anyone's figures, their own changes say so.
        if before.view.day() != self.day():
            yield Change(f"date {before.view.day()} → {self.day()}")
        yield from field_changes(self, before.view, ("changes", "steps", "date"))

    def undone(self) -> Iterator[Change]:
        return _by_name(self._grants(), "no longer: ")

    def export(self) -> dict[str, Any]:
        changes = [
            {"who": self.name_of(change.who)}
            | {part: self._export_part(change, part) for part in change.parts}
            for change in self.entry.changes
        ]
        when = {"date": self.entry.date.day.isoformat()}
        if time := self._time():
            when["time"] = time
        return super().export() | when | {"changes": changes}

    def _export_part(self, change: SessionChange, part: str) -> Any:
        value = self.plain(getattr(change, part))
        if part == "fortune":
            return change.fortune and change.fortune.amount
        if part in ("favour", "damage"):
            return {self.plain(name): it.amount for name, it in getattr(change, part).items()}
        return value

    def _meaning(self) -> object:
        return meaning(self, [self.entry.changes, self.entry.steps], by_entry_names)

    def _grants(self, earlier: Earlier | None = None) -> list[tuple[str, str]]:
        """Each phrase with its subject, who is called by today's name."""
        return [
            (who if isinstance(who, str) else earlier.name_now(who) if earlier else who.name, it)
            for who, told in self.told().items()
            for it in told
        ]


@derived
def _timeline(library: Library, guest: Pack | None) -> list[Session]:
    return [it for it in sessions(library) if (it.pack if it.pack.guest else None) is guest]


@derived
def _places(library: Library) -> dict[Session, int]:
    return {session: place for place, session in enumerate(reversed(sessions(library)), 1)}


def _by_name(grants: Iterable[tuple[str, str]], lead: str) -> Iterator[Change]:
    found = grouped(grants)
    return (Change(f"{lead}{name} {', '.join(told)}", True) for name, told in found.items())


def sentence(told: Iterable[str]) -> str:
    text = "; ".join(told) or "was there"
    return f"{text[0].upper()}{text[1:]}."


def phrases(library: Library, change: SessionChange) -> Iterator[str]:
    """Each can follow the name of whoever changed."""
    name = library.name_of
    if up := change.level_up:
        how = f"with {name(up.organisation)}" if up.organisation else "alone"
        ranks = (
            f", for a rank in {listed(_gained(library, it) for it in up.gained)}"
            if up.gained
            else ""
        )
        yield f"reaches level {up.level} {how}{ranks}"
    for god, mark in change.marks.items():
        yield f"is Marked by {name(god)} with {mark}"
    if change.fortune and (points := change.fortune.amount):
        yield f"{'gains' if points > 0 else 'spends'} {abs(points)} Fortune"
    for god, favour in change.favour.items():
        if points := favour.amount:
            yield f"{'gains' if points > 0 else 'loses'} {abs(points)} Favour with {name(god)}"
        else:
            yield f"is noticed by {name(god)}"
    yield from (f"loses {prop}" for prop in change.loses)
    for line in change.gains:
        yield f"gains {line.quality}{_remarks(library, line.holds, line.type)}"
    for prop, times in Counter(map(str, change.burns)).items():
        yield f"burns {count(times, 'rank')} of {prop}"
    yield from (f"closes the Story Hook {hook}" for hook in change.closes)
    yield from (f"takes the Story Hook {hook}" for hook in change.hooks)
    for strength, damage in change.damage.items():
        ranks = count(abs(damage.amount), "lasting Damage Rank")
        yield f"{'heals' if damage.amount < 0 else 'takes'} {ranks} on {strength}"
    if change.status:
        yield _STATUS[change.status]
    if change.player:
        yield f"is played by {change.player}"
    if change.joins:
        yield f"joins {name(change.joins)}"
    if change.leaves:
        yield f"leaves {name(change.leaves)}"


def _gained(library: Library, line: Gained) -> str:
    animal = f"with {line.companion.name}" if line.companion else None
    return line.label + _remarks(library, line.holds, line.type, *line.tags, animal)


def _remarks(library: Library, holds: Ref | None, *others: str | None) -> str:
    words = [*filter(None, others), *([f"holds {library.name_of(holds)}"] if holds else [])]
    return f" ({', '.join(words)})" if words else ""
