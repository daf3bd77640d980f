"""Reading a Quality as the book prints it: `Good [+2] Homeland: Kadink`."""

import re
from functools import lru_cache

from qmr_build.diagnostics import Code, FaultError, Span
from qmr_build.load.fields.normalise import MINUS_SIGNS
from qmr_build.model.record import record
from qmr_build.model.spelling import keyed, near_miss
from qmr_build.systems.qmr.notation.ranks import RANKS, Rank

QUALITY_NOTATION = Code(
    "quality-notation",
    """A line cannot be read as a Quality.

    Write the rank, then the name: `Good Fencing`. The rank's number may follow it, in square or
    round brackets. A star marks the Quality as Arcane. A detail goes in round brackets, or after
    a colon or a spaced dash. Each Quality has a line of its own. A Weakness needs no rank, since
    it is always Poor.

    ```diff
     kind: creature
     name: Eel
     strengths:
    -  - Swimming (Good)
    +  - Good [+2] Swimming
    ```
    """,
    "Ranks, page 8",
)

_WORDS = "|".join(RANKS)
_NUMBER = r"[\[(]\s*(?P<bracketed>[+\-−–—]?\s*\d{1,4})\s*[\])]|(?P<bare>[+\-−–—]\d{1,4})\b"
_RANK = re.compile(rf"(?P<word>{_WORDS})\b(?![-'’]\w)\s*(?:{_NUMBER})?\s*:?\s*", re.IGNORECASE)
_DETAIL = re.compile(r"\(|:|\s[-–—]\s")
_ANOTHER = re.compile(rf"[,;]\s*(?:and\s+)?(?:{_WORDS})\s+\S|(?:{_WORDS})\s*\[")
_FREE = re.compile(r"(free for|from) (a )?humans?|free", re.IGNORECASE)


@record()
class Notation:
    rank: Rank | None
    number: int | None
    name: str
    detail: str | None
    remark: str | None
    """What is in brackets after the detail."""
    starred: bool


@lru_cache(maxsize=1 << 14)
def split(text: str) -> Notation:
    """The parts of any text. `parse` says whether they make a Quality."""
    starred, text = "*" in text, " ".join(text.replace("*", "").split())
    rank = number = None
    if lead := _RANK.match(text):
        rank, text = (
            Rank(lead["word"].casefold().replace("ı", "i").capitalize()),
            text[lead.end() :],
        )
        if digits := lead["bracketed"] or lead["bare"]:
            number = int(digits.translate(MINUS_SIGNS).replace(" ", ""))
    name, detail, remark = text, "", ""
    if mark := _DETAIL.search(text):
        name = text[: mark.start()]
        if mark[0] == "(":
            detail, rest = _bracketed(text[mark.start() :])
        else:
            detail, bracket, rest = text[mark.end() :].partition("(")
            rest = bracket + rest
        rest = rest.strip(" :-–—.")
        remark = " ".join(_bracketed(rest)).strip() if rest.startswith("(") else rest
    if _FREE.fullmatch(detail.strip()):
        detail, remark = "", remark or detail
    return Notation(rank, number, name.strip(" ,"), detail.strip() or None, remark or None, starred)


def as_weakness(text: str) -> str:
    """Puts `Poor` before a line that has no rank. `Vain (Good)` is left for `parse` to refuse."""
    parts = split(text)
    is_ranked = parts.rank or _RANK.fullmatch(parts.detail or "")
    return text if is_ranked else f"{Rank.POOR} {text}"


def parse(text: str, span: Span, *, needs_rank: bool = True) -> Notation:
    def fault(message: str, hint: str) -> FaultError:
        return FaultError(QUALITY_NOTATION, span, message, hint)

    if text.count("(") != text.count(")"):
        raise fault(
            "this Quality's brackets do not pair up",
            "close each bracket; inside `[ ]` or `{ }`, put a Quality with a comma in quotes",
        )
    parts = split(text)
    if needs_rank and not parts.rank:
        raise fault("a Quality starts with its rank", _rank_hint(parts))
    if not parts.name:
        raise fault("this Quality has no name", f"write its name after the rank: `{text} Fencing`")
    if _has_another(text):
        raise fault("there are several Qualities on this line", "give each a line, after a dash")
    return parts


@lru_cache(maxsize=1 << 14)
def _has_another(text: str) -> bool:
    """A second rank before any name is `rank-repeated`, and no second Quality."""
    start = lead.end() if (lead := _RANK.match(text)) else 0
    return bool(_ANOTHER.search(re.sub(r"\([^()]*\)", "", text[start:])[1:]))


def _bracketed(text: str) -> tuple[str, str]:
    """What is inside the brackets that `text` opens with, and what follows them."""
    depth = 0
    for index, letter in enumerate(text):
        depth += (letter == "(") - (letter == ")")
        if not depth:
            return text[1:index], text[index + 1 :]
    return text[1:], ""


def _rank_hint(parts: Notation) -> str:
    first, _, rest = parts.name.partition(" ")
    if rest and (meant := near_miss(first, keyed(RANKS))):
        return f"write `{meant} {rest}`"
    if parts.detail and (later := _RANK.match(parts.detail)):
        return f"write `{later['word'].capitalize()} {parts.name}`"
    label = f"{parts.name} ({parts.detail})" if parts.detail else parts.name
    return f"write `Good {label}`, or Expert or Master; only under `weaknesses` is no rank needed"
