"""Cutting a list into its Qualities, and reading each with its rank before or after its name."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from qmr_build.importer.unclear import UnclearError, quoted
from qmr_build.load.fields.normalise import MINUS_SIGNS
from qmr_build.systems.qmr.importer.pieces import PATTERN, Label
from qmr_build.systems.qmr.notation.pasting import FORMS, NUMBER, RANK
from qmr_build.systems.qmr.notation.ranks import RANKS, Rank

NUMBERED = re.compile(rf"\b{RANK} ?{NUMBER}", re.IGNORECASE)

_FORMS = [(re.compile(pattern, re.IGNORECASE), groups) for pattern, groups in FORMS]
_BREAK = re.compile(
    rf"[()]|\n|[,;] ?(?:and |& )?| (?:and|&|\|) (?={RANK} ?{NUMBER}? [^\W\d])|\. (?=(?-i:[A-Z]))",
    re.IGNORECASE,
)
_MARKED_RANK = re.compile(
    rf"\b{RANK} ?{NUMBER}|\[[-+−–]?\d\]|[(\[]{RANK}|(?:^|[,;:] | [-–—] )(?=(?-i:[A-Z])){RANK}",
    re.IGNORECASE,
)
_LONGEST = 1000
_MOST_WORDS = 7


@dataclass(frozen=True)
class Quality:
    rank: Rank
    name: str
    text: str
    """With its rank first, as an entry has it."""
    rank_is_first: bool = True
    note: str = ""


def read_quality(text: str) -> Quality | None:
    for pattern, groups in _FORMS if len(text) < _LONGEST else ():
        if found := pattern.fullmatch(text):
            parts = dict(zip(groups, found.groups(""), strict=True))
            rank = read_rank(parts.get("rank") or parts["number"])
            name = parts["name"] + parts.get("detail", "")
            if not rank or not _is_name(name):
                return None
            if groups[0] == "rank":
                number = f" {parts['number']}" if "number" in parts else ""
                return Quality(rank, name, f"{parts['rank']}{number} {name}")
            # A number that disagrees with its word is kept, for the check to point out.
            figure = _figure(parts.get("number", ""))
            lead = rank.printed if figure in (None, rank.modifier) else f"{rank} [{figure:+}]"
            return Quality(rank, name, f"{lead} {name}", groups[0] != "name", parts.get("note", ""))
    return None


def read_rank(text: str) -> Rank | None:
    """Reads a rank from `Good` or `[+2]`, or from both if they agree."""
    found = re.fullmatch(rf"({RANK})? ?({NUMBER}|\d)?", text, re.IGNORECASE)
    word, figure = (found[1] or "", _figure(found[2] or "")) if found else ("", None)
    ranks = [
        rank
        for rank in RANKS
        if word.lower() in ("", rank.lower()) and figure in (None, rank.modifier)
    ]
    return ranks[0] if len(ranks) == 1 else None


def has_rank(text: str) -> bool:
    """Whether the text has a rank where a Quality would, and not merely as a word in a sentence."""
    return bool(_MARKED_RANK.search(text))


def read_list(label: Label, line: int, text: str) -> tuple[list[Quality], list[str]]:
    """Reads a list into its Qualities, and the pieces of it that are no Quality."""
    found: list[Quality] = []
    left: list[str] = []
    if label.field == "weaknesses" and not any(
        read_quality(it) or read_rank(it) for it in items(text)
    ):
        return _unranked_weaknesses(label, text)
    for item in items(text):
        if PATTERN["number"].match(item) and NUMBERED.search(text):
            raise UnclearError(line, f"{quoted(item)} seems to be cut off from its rank")
        if quality := read_quality(item):
            found.append(quality)
        elif PATTERN["nothing"].match(item):
            continue
        elif read_rank(item) or (has_rank(item) and not item.endswith(".")):
            raise UnclearError(line, f"{quoted(item)} is not one rank and one name")
        else:
            left.append(item)
    for item in left if found else ():
        is_echo = any(item == it.name for it in found)
        if not (is_echo or item[0].islower() or len(item.split()) > _MOST_WORDS or "." in item):
            raise UnclearError(
                line,
                f"{quoted(item)} has no rank, so it may be part of the Quality beside it. "
                "Give it a rank, or take out the comma",
            )
    if any(not it.rank_is_first for it in found):
        for it in found:
            if it.rank_is_first and not NUMBERED.match(it.text) and _ends_in_rank(it.name):
                raise UnclearError(line, f"{quoted(it.text)} has a rank at each end")
    return found, left


def items(text: str) -> Iterator[str]:
    for part in _parts(text):
        starts = [it.start() for it in NUMBERED.finditer(_without_brackets(part))]
        # With no commas, each rank starts a Quality if the first one does.
        cuts = starts if starts and not starts[0] else [0]
        for start, end in zip(cuts, [*cuts[1:], None], strict=True):
            if item := part[start:end].strip(" ,;"):
                yield item


def first_item(text: str) -> str:
    return next(items(text[:_LONGEST]), "")


def _parts(text: str) -> Iterator[str]:
    depth = start = 0
    for mark in _BREAK.finditer(text):
        if mark[0] in "()":
            depth = max(0, depth + (1 if mark[0] == "(" else -1))
        elif not depth and not _is_inside_name(text, mark):
            yield text[start : mark.start()].strip(" .")
            start = mark.end()
            # After a full stop come sentences, unless the list plainly goes on.
            if mark[0] == ". " and not PATTERN["rank"].match(text, start):
                sentences, _, rest = text[start:].partition("\n")
                yield sentences.rstrip(".") + "."
                yield from rest.split("\n")
                return
    yield text[start:].strip(" .")


def _is_inside_name(text: str, mark: re.Match[str]) -> bool:
    """Whether a comma or a stop is part of a name: `Not Now, Mother!`, `Friend of St. Odo`."""
    if mark[0] == ". ":
        return bool(re.search(r"\b(?:St|Mrs?|Dr|vs)$", text[: mark.start()][-5:]))
    after = text[mark.end() : mark.end() + 40]
    is_cry = re.match(r"[^,;\n]+[!?]", after) and not PATTERN["rank"].search(after.split("!")[0])
    return mark[0] == ", " and bool(is_cry)


def _unranked_weaknesses(label: Label, text: str) -> tuple[list[Quality], list[str]]:
    """Reads Weaknesses that have no ranks, as other games write them. Each is Poor."""
    is_one = label.words.lower() in ("weakness", "foible")
    names = [it.strip(" .") for it in text.split("\n")] if is_one else list(items(text))
    names = [name for name in names if not PATTERN["nothing"].match(name)]
    if all(_is_name(name) and not PATTERN["rank"].fullmatch(name) for name in names):
        return [Quality(Rank.POOR, name, f"{Rank.POOR} {name}") for name in names], []
    return [], [text]


def _is_name(name: str) -> bool:
    bare = _without_brackets(name)
    words = re.split(r":| [-–—] ", bare)[0].split()
    return (
        0 < len(words) <= _MOST_WORDS
        and any(map(str.isalpha, words[0]))
        and not read_rank(name)
        and name.count("(") == name.count(")")
        and not NUMBERED.search(bare)
        and not re.search(r"[\[\]|]", bare)
    )


def _without_brackets(text: str) -> str:
    """Replaces each detail in brackets with as many spaces."""
    return re.sub(r"\((?![-+−– \d]+\))[^()]*\)", lambda it: " " * len(it[0]), text)


def _ends_in_rank(name: str) -> bool:
    return bool(read_rank(name.split()[-1]))


def _figure(text: str) -> int | None:
    digits = re.search(r"-? ?\d+", text.translate(MINUS_SIGNS))
    return int(digits[0].replace(" ", "")) if digits else None
