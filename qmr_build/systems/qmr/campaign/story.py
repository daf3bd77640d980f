"""The sessions in order, and which of them changed whom."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import chain

from qmr_build.model import Entry, Library, Ref
from qmr_build.model.library import derived
from qmr_build.systems.qmr.holdings.held import listed_props, trait_of
from qmr_build.systems.qmr.kinds.session import Session, SessionChange

BACKLINK = "Sessions"

Story = Mapping[Session, list[SessionChange]]


@derived
def sessions(library: Library) -> list[Session]:
    """Lists the sessions in the order in which they apply: by date and time, and then by id."""
    return sorted(
        library.of(Session), key=lambda it: (it.date.moment, _natural(it.id), it.id, it.pack.id)
    )


def _natural(text: str) -> list[str | int]:
    """Makes a sort key that compares figures as numbers, so that 9 comes before 10."""
    return [int(part) if at % 2 else part for at, part in enumerate(re.split("([0-9]+)", text))]


@derived
def repeated(library: Library) -> dict[Session, Session]:
    """Each session that is an earlier one added again, with that one."""
    found = {}
    seen: dict[str, list[Session]] = {}
    for session in sessions(library):
        alike = [seen.setdefault(it, []) for it in (session.id, session.token) if it]
        if earlier := next(filter(session.repeats, chain(*alike)), None):
            found[session] = earlier
        for some in alike:
            some.append(session)
    return found


def story_of(library: Library, entry: Entry) -> Story:
    """The sessions that changed a character or a party, each with the changes that did."""
    return _stories(library).get(entry, {})


@derived
def _stories(library: Library) -> dict[Entry, dict[Session, list[SessionChange]]]:
    found: dict[Entry, dict[Session, list[SessionChange]]] = {}
    for session in sessions(library):
        for change in session.changes:
            named = map(library.resolve, (change.who, change.joins, change.leaves))
            for entry in dict.fromkeys(filter(None, named)):
                found.setdefault(entry, {}).setdefault(session, []).append(change)
    return found


def implied_references(session: Session, library: Library) -> Iterator[Ref]:
    """The Props and Qualities that it gives, and the places and organisations that those name."""
    for item in listed_props(library, session):
        yield replace(item.ref, backlink=BACKLINK)
    for change in session.changes:
        lines = [mark.line for mark in change.marks.values()]
        lines += [it.as_quality() for it in change.level_up.gained] if change.level_up else []
        for animal in [line.companion for line in lines if line.companion]:
            lines += animal.strengths + animal.weaknesses
        for line in lines:
            trait = trait_of(library, line, library.resolve(change.who) or session)
            yield trait.ref
            if trait.detail_ref:
                yield replace(trait.detail_ref, backlink=BACKLINK)
