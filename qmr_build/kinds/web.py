"""A web of relations, laid out for a narrow screen.

Names run down the page, each followed by its relations in words. A line leads from each relation,
down a lane at the side, to the name that it is with. No label can cover another, however many.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from qmr_build.kinds.relations import Tie, all_ties, ties_of
from qmr_build.model import Entry, Library

_FEWEST_TIES = 2
_MOST_NAMES = 40


class Line(NamedTuple):
    """Rows and lanes count from 1."""

    tie: Tie
    row: int
    target_row: int
    lane: int


class Web(NamedTuple):
    rows: dict[Entry, int]
    lines: list[Line]

    def lines_from(self, entry: Entry) -> list[Line]:
        return [line for line in self.lines if line.tie.source is entry]

    def has_all(self, ties: Iterable[Tie]) -> bool:
        return {line.tie for line in self.lines}.issuperset(ties)


def web_around(library: Library, entry: Entry) -> Web | None:
    """It and its cast, with those whom it or its people are tied to."""
    cast = dict.fromkeys([entry, *library.view(entry).cast()])
    leads = (it for it in cast if it is entry or it.kind.name == "person")
    near = (tie.other(lead) for lead in leads for tie in ties_of(library, lead))
    return _web(library, list(cast | dict.fromkeys(near)))


def all_webs(library: Library) -> list[Web]:
    """One for each set that is joined up. A very large set is drawn in pieces."""
    known, seen, webs = all_ties(library), set(), []
    for first in known:
        members: list[Entry] = []
        waiting = [first]
        while waiting and len(members) < _MOST_NAMES:
            if (entry := waiting.pop()) not in seen:
                seen.add(entry)
                members.append(entry)
                waiting += (tie.other(entry) for tie in known[entry])
        webs.append(_web(library, members))
    return list(filter(None, webs))


def _web(library: Library, entries: Sequence[Entry]) -> Web | None:
    among = set(entries[:_MOST_NAMES])
    ties = [
        tie
        for entry in entries[:_MOST_NAMES]
        for tie in ties_of(library, entry)
        if tie.source is entry and tie.target in among
    ]
    if len(ties) < _FEWEST_TIES:
        return None
    tied = {entry for tie in ties for entry in (tie.source, tie.target)}
    order: list[Entry | Tie] = []
    for entry in (entry for entry in entries if entry in tied):
        order += [entry, *(tie for tie in ties if tie.source is entry)]
    row = {item: number for number, item in enumerate(order, 1)}
    ends = {tie.target: [row[tie.target]] for tie in ties}
    for tie in ties:
        ends[tie.target].append(row[tie])
    lanes = _lanes({entry: (min(rows), max(rows)) for entry, rows in ends.items()})
    return Web(
        {item: number for item, number in row.items() if isinstance(item, Entry)},
        [Line(tie, row[tie], row[tie.target], lanes[tie.target]) for tie in ties],
    )


def _lanes(spans: dict[Entry, tuple[int, int]]) -> dict[Entry, int]:
    """All the lines to one name share a lane. The shortest lie innermost, so that fewer cross."""
    lanes: dict[Entry, int] = {}
    for entry, (top, bottom) in sorted(spans.items(), key=lambda it: it[1][1] - it[1][0]):
        taken = {lanes[it] for it in lanes if spans[it][0] <= bottom and top <= spans[it][1]}
        lanes[entry] = min(set(range(1, len(taken) + 2)) - taken)
    return lanes
