"""Who an encounter's foes are, and how many, however that is written: `3 Thugs`, `Thug x3`."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from qmr_build.diagnostics import Finding, error
from qmr_build.kinds.table_result import COUNTS, MOST_FOES
from qmr_build.model import Library, Missing, Ref, check
from qmr_build.model.library import derived
from qmr_build.model.names import singulars
from qmr_build.systems.qmr.kinds.encounter import Encounter, Foe, WrittenFoe

_DICE = r"\d*d\d+(?: ?[+-] ?\d+)?"
_WORDS = "|".join(sorted(COUNTS, key=len, reverse=True))
_MINIONS = r" \(minions?\)$"
# These are compiled when they are first used, which most projects never do.
_COUNTED = (
    rf"(?P<count>{_DICE}|\d+)(?: ?x | ?[×*] ?| )(?P<name>.+)",
    rf"(?P<name>.+?)(?: x ?| ?[×*] ?|: )(?P<count>{_DICE}|\d+)",
    rf"(?P<name>.+?) ?\((?:[x×] ?)?(?P<count>{_DICE}|\d+)[x×]?\)",
    rf"(?P<count>{_WORDS}) (?P<name>.+)",
)
_MOST_WORDS = 8


class _Reading(NamedTuple):
    """One thing that a foe's text may mean."""

    name: str
    how_many: str = ""
    """Its count as it is written, if the text has one."""
    minions: bool = False

    @property
    def number(self) -> int | None:
        """Its count, unless that is dice or is not given."""
        return (
            int(self.how_many) if self.how_many.isdecimal() else COUNTS.get(self.how_many.lower())
        )


@derived
def foes_of(library: Library, encounter: Encounter) -> list[Foe]:
    """Gives its foes as if each had been written in full, with `who` and `count` apart."""
    return [_in_full(foe, _meant(library, foe)) for foe in encounter.foes]


def foe_references(encounter: Encounter, library: Library) -> Iterator[Ref]:
    """Gives the name in each foe whose whole text finds nobody, to be checked and linked back."""
    for written, foe in zip(encounter.foes, foes_of(library, encounter), strict=True):
        if not library.candidates(written.who):
            yield foe.who


def _in_full(foe: WrittenFoe, meant: _Reading) -> Foe:
    return Foe(
        who=replace(foe.who, text=meant.name, missing=Missing.WRONG),
        count=min(meant.number or foe.count or 1, MOST_FOES),
        minions=foe.minions or meant.minions,
        note=foe.note,
    )


def _meant(library: Library, foe: WrittenFoe) -> _Reading:
    """Chooses the first reading that names someone, or else the one that gives the best hint."""
    who = foe.who
    if library.candidates(who):
        return _Reading(who.text)
    readings = list(_readings(foe))
    for finds in (
        lambda it: library.matches(it.name, who.pack, who.kinds),
        lambda it: library.is_unread(it.name, who.pack),
        lambda it: library.matches(it.name, None, ()),
        lambda it: it.how_many,
    ):
        if found := next(filter(finds, readings), None):
            return found
    return readings[0]


def _readings(foe: WrittenFoe) -> Iterator[_Reading]:
    """Gives the most literal first, since a real name may start with a number or end in s."""
    text, marks = re.subn(_MINIONS, "", foe.who.text, flags=re.IGNORECASE)
    matches = (re.fullmatch(it, text, re.IGNORECASE) for it in _COUNTED)
    for name, count in [(text, ""), *((it["name"], it["count"]) for it in matches if it)]:
        # A plural with no count at all does not say how many.
        forms = [name, *_singular_names(name)] if count or foe.count else [name]
        yield from (_Reading(form, count, bool(marks)) for form in forms)


def _singular_names(name: str) -> Iterator[str]:
    """Any one word may be the plural, as in `Giant Rats` and `Men-at-Arms`."""
    for word in reversed(list(re.finditer(r"[^\W\d_]+", name))[-_MOST_WORDS:]):
        for one in singulars(word[0].lower()):
            yield name[: word.start()] + word[0][:1] + one[1:] + name[word.end() :]


@check("invalid-foe", Encounter, allowable=False)
def invalid_foe(encounter: Encounter, library: Library) -> Iterator[Finding]:
    """The number of one of an encounter's foes cannot be used.

    Write `3 Thugs`, `Thug x3` or `{who: Thug, count: 3}`, with a number from 1 to 50. To roll for
    how many there are, put them in a row of a table.

    ```diff
     kind: encounter
     name: Toll at the Ford
    -foes: [2d6 Thugs]
    +foes: [7 Thugs]
    ```
    """
    for foe in encounter.foes:
        meant = _meant(library, foe)
        number, where = meant.number, foe.who.span
        if not meant.how_many:
            continue
        if number is None:
            hint = "write a number, or put these in a row of a table, which rolls its dice"
            yield error(where, "an encounter has a fixed number of foes", hint)
        elif not 0 < number <= MOST_FOES:
            hint = "list them twice if there are more" if number else "remove this foe"
            yield error(where, f"a line of `foes` takes 1 to {MOST_FOES} of them", hint)
        elif foe.count not in (None, number):
            yield error(where, f"this says {number}, and `count` says {foe.count}", "keep one")
