"""What a row's result asks for: dice to roll, tables to roll on, and creatures to fight.

This is the only reading of a result. `qmr roll` and the page both work from its parts.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from qmr_build.dice import Dice, DiceError
from qmr_build.kinds.table import Row, Table
from qmr_build.markup.links import LINK
from qmr_build.model import Entry, Library, Prose, Ref
from qmr_build.model.library import derived
from qmr_build.model.names import key, singulars
from qmr_build.model.record import record

MARK = "\ufdd0"
"""Stands on each side of an amount's number in a result's text. Unicode keeps it for such uses."""
MOST_FOES = 50
"""Of one creature at once, in a result or in an encounter."""

_NUMBER_WORDS = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
    " sixteen seventeen eighteen nineteen twenty"
)
COUNTS = {word: number for number, word in enumerate(_NUMBER_WORDS.split(), 1)}
COUNTS |= {"a": 1, "an": 1, "the": 1, "thirty": 30, "forty": 40, "fifty": 50}
COUNTS |= {"a pair of": 2, "half a dozen": 6, "a dozen": 12, "two dozen": 24}
_JOINING_WORDS = (
    "a an and are as at by for from has have in into is of on or that the to who with was were"
)
_JOINING = frozenset(_JOINING_WORDS.split())
_QUANTITIES = frozenset({"few", "many", "dozen", "score", "hundred", "thousand", *COUNTS})

_LINK = r"\[\[[^\[\]]{1,700}\]\]"
_VERBATIM = (
    r"```[\s\S]*?```|``.+?``|`[^`]+`|\\.|https?://\S+"
    r"|\[[^\[\]]*\]\([^()]*\)"
)
_AMOUNT = re.compile(
    rf"{_VERBATIM}|{_LINK}|\b(?:vs\.?|versus)\s+\d*d\d+"
    r"|(?<![^\W_])(?P<amount>(?P<dice>\d*d(?:\d+|%)(?:(?:\s?[+−]\s?|[-–])\d+(?![\dd]))*)"
    r"(?:\s?[×x*]\s?(?P<times>\d{1,3}(?:,\d{3}){1,2}|\d{1,6}))?)(?![^\W_])",
    re.IGNORECASE,
)
_FOR_LATER = re.compile(
    r"[*_]*\s+(?:vs|versus|against"
    r"|(?:\w+\s+){0,2}(?:per|each|every|a)\s+(?:turn|round|hit|minute|hour|day|night|week))\b",
    re.IGNORECASE,
)
_COUNT = "|".join(sorted(COUNTS, key=len, reverse=True)).replace(" ", r"\s+")
_MENTION = re.compile(
    rf"{_VERBATIM}|(?P<link>{_LINK})"
    rf"|(?<![^\s(*_\"“])(?<!\+\s)(?!(?<=of\s)the)"
    rf"(?P<count>{MARK}\d+{MARK}|\d{{1,3}}|{_COUNT})[*_]*\s+(?:[×x]\s+)?[*_]*",
    re.IGNORECASE,
)
_WORD = r"[^\W\d_]+(?:['’-][^\W\d_]+)*"
_DESCRIBED_LINK = re.compile(rf"(?P<between>(?:{_WORD},?\s+){{0,2}})[*_]*(?P<link>{_LINK})")
_WORDS = re.compile(rf"{_WORD}(?:\s+{_WORD}){{0,4}}")
_ENDS_IN_S = re.compile(r".*[^su'’]s,?")


class Amount(NamedTuple):
    """Dice in a result, as in `d4 × 10`."""

    written: str
    dice: Dice
    times: int


class Foes(NamedTuple):
    creature: Entry
    number: int | None
    """How many, if the result says."""
    amount: int | None
    """Or else which of its amounts does."""


@record()
class Result:
    marked: Prose
    """The text, with each amount replaced by its number between two of `MARK`."""
    amounts: list[Amount]
    tables: list[Table]
    """One for each link, so a table may be here twice."""
    foes: list[Foes]


@derived
def result_of(library: Library, row: Row) -> Result:
    marked, amounts = _with_amounts_marked(row.result)
    links = (it["link"] for it in _MENTION.finditer(marked.text) if it["link"])
    tables = [it for link in links if isinstance(it := _linked(library, row, link), Table)]
    game = library.packs[row.result.pack].system
    foes = _foes(library, row, marked.text) if "table" in library.systems[game].scripts else ()
    return Result(marked, amounts, tables, [it for it in foes if it.creature.pack.system == game])


def _with_amounts_marked(prose: Prose) -> tuple[Prose, list[Amount]]:
    amounts: list[Amount] = []

    def mark(found: re.Match[str]) -> str:
        if not found["amount"] or _FOR_LATER.match(found.string, found.end()):
            return found[0]
        try:
            dice = Dice.parse(found["dice"]).as_meant()
        except DiceError:
            return found[0]
        times = int((found["times"] or "1").replace(",", ""))
        amounts.append(Amount(" ".join(found[0].split()), dice, times))
        return f"{MARK}{len(amounts) - 1}{MARK}"

    return replace(prose, text=_AMOUNT.sub(mark, prose.text.replace(MARK, "\ufffd"))), amounts


def _linked(library: Library, row: Row, link: str) -> Entry | None:
    written = LINK.fullmatch(link)
    if not written:
        return None
    target = " ".join(written["target"].split())
    return library.resolve(Ref(target, row.result.pack, (), row.span, in_prose=True))


def _foes(library: Library, row: Row, text: str) -> Iterator[Foes]:
    """Each creature that follows a count. A link that is the whole result counts as one."""
    if re.fullmatch(rf"{_LINK}[.!]?", text):
        text = f"a {text}"
    counted: set[Entry | None] = set()
    for found in _MENTION.finditer(text):
        if not (count := " ".join((found["count"] or "").lower().split())):
            continue
        amount = int(count.strip(MARK)) if MARK in count else None
        number = int(count) if count.isdecimal() else COUNTS.get(count)
        link = _DESCRIBED_LINK.match(text, found.end())
        creature = _described(library, row, link, is_one=number == 1) if link else None
        if not creature and count != "the" and (words := _WORDS.match(text, found.end())):
            creature = _named(library, row, words[0].lower().split(), is_one=number == 1)
            if number == 1 and creature in counted:  # It is likely to be one of those.
                continue
        if creature and (number or amount is not None):
            counted.add(creature)
            yield Foes(creature, number, amount)


def _described(library: Library, row: Row, link: re.Match[str], *, is_one: bool) -> Entry | None:
    """The count is the creature's in `2d6 hungry [[Rat|rats]]`, not in `2d6 days of [[Rat]]`."""
    between = link["between"].lower().split()
    if any(it in _JOINING or it in _QUANTITIES or _ENDS_IN_S.fullmatch(it) for it in between):
        return None
    entry = _linked(library, row, link["link"])
    if not entry or "creature" not in (entry.kind.name, entry.kind.stands_in_for):
        return None
    label = key(replace(row.result, text=link["link"]).unlinked)
    is_plural = label != key(entry.name) and bool(singulars(label))
    return None if is_one and is_plural else entry


def _named(library: Library, row: Row, words: list[str], *, is_one: bool) -> Entry | None:
    """The creature whose name the words start with. `A giant turnip` is no giant."""
    for length in range(min(len(words), 4), 0, -1):
        name, after = " ".join(words[:length]), words[length : length + 1]
        is_verb = is_one and any(map(_ENDS_IN_S.fullmatch, after))
        forms = [name] if is_verb or _JOINING.issuperset(after) else []
        for form in forms if is_one else forms + singulars(name):
            found = library.matches(form, row.result.pack, ("creature",))
            if len(found) == 1 and key(found[0].name) == key(form):
                return found[0]
    return None
