"""Gathers an entry's relations round it, sorted by the side that each is on."""

from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from qmr_build.kinds.relations import Tie, all_ties, ties_of
from qmr_build.model import Entry, Library
from qmr_build.model.grouping import grouped
from qmr_build.model.names import key


class Side(Enum):
    """Where someone stands to a circle's subject, with the label of those who stand there."""

    ABOVE = "Above"
    FRIEND = "Friends"
    FOE = "Foes"
    BELOW = "Below"
    OTHER = "Other ties"


_STANCES = {
    Side.ABOVE: (
        *("answers to", "belongs to", "is a member of", "is apprenticed to", "is employed by"),
        *("is led by", "is ruled by", "is sworn to", "obeys", "prays to", "reports to", "serves"),
        *("spies for", "works for", "worships"),
    ),
    Side.FRIEND: (
        *("fundamentally allied", "temporarily allied", "admires", "adores", "helps"),
        *("is a friend of", "is allied with", "is engaged to", "is fond of", "is friends with"),
        *("is in love with", "is loyal to", "likes", "loves", "protects", "trusts"),
    ),
    Side.FOE: (
        *("fundamentally hostile", "temporarily hostile", "betrayed", "blackmails", "despises"),
        *("dislikes", "distrusts", "fears", "hates", "hunts", "is a rival of", "is afraid of"),
        *("is an enemy of", "is at war with", "opposes", "resents", "robs", "threatens"),
    ),
    Side.BELOW: ("commands", "controls", "employs", "governs", "leads", "owns", "rules"),
}
"""Where each stance puts its target. Only the whole words count, so `never serves` is not here."""

_SIDES = {key(stance): side for side, stances in _STANCES.items() for stance in stances}
_SEEN_BY_TARGET = {Side.ABOVE: Side.BELOW, Side.BELOW: Side.ABOVE}


class Circle(NamedTuple):
    """An entry, with its ties by their sides. A side that has none is left out."""

    subject: Entry
    sides: dict[Side, list[Tie]]


def web_around(library: Library, entry: Entry) -> list[Circle]:
    """Gives the circles of an entry and of the people in its cast.

    Anyone else in the cast has a circle only if a tie to one of those names would be missed.
    """
    cast = list(dict.fromkeys([entry, *library.view(entry).cast()]))
    leads = [it for it in cast if it is entry or it.kind.name == "person"]
    drawn = {tie for it in leads for tie in ties_of(library, it)}
    near = {*cast, *(end for tie in drawn for end in (tie.source, tie.target))}
    circles = [_circle(it, ties_of(library, it)) for it in leads]
    for other in (it for it in cast if it not in leads):
        ties = [tie for tie in ties_of(library, other) if tie.other(other) in near]
        if not drawn.issuperset(ties):
            circles.append(_circle(other, ties))
            drawn.update(ties)
    return [it for it in circles if it.sides]


def whole_web(library: Library) -> list[Circle]:
    """Gives the circle of each entry that has several ties, and as many more as show every tie."""
    known = all_ties(library)

    def needs_circle(entry: Entry) -> bool:
        first, *rest = known[entry]
        return bool(rest) or (first.source is entry and len(known[first.target]) == 1)

    subjects = sorted(filter(needs_circle, known), key=lambda it: (key(it.name), it.address))
    return [_circle(it, known[it]) for it in subjects]


def _circle(subject: Entry, ties: Iterable[Tie]) -> Circle:
    in_order = sorted(ties, key=lambda tie: (key(tie.stance), key(tie.other(subject).name)))
    found = grouped((_side(tie, subject), tie) for tie in in_order)
    return Circle(subject, {side: found[side] for side in Side if side in found})


def _side(tie: Tie, subject: Entry) -> Side:
    side = _SIDES.get(key(tie.stance), Side.OTHER)
    return side if tie.source is subject else _SEEN_BY_TARGET.get(side, side)
