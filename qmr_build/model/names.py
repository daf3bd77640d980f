"""How names are compared, and what a mistyped one may have meant."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from slugify import slugify

_LONGEST_ID = 100
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
_SIGN = re.compile(r"(?<!\w)[-−–](?=\d)|[<>]")
_SIGNS = {"<": "under", ">": "over"}
_APOSTROPHES = [(mark, "") for mark in "'’‘ʼ`´"]


@lru_cache(maxsize=1 << 17)
def slug(name: str) -> str:
    """`name` as part of an address: `Draymar's Dregs` is `draymars-dregs`."""
    return slugify(name, replacements=_APOSTROPHES)


def id_of(name: str, kind: str) -> str:
    """The slug, as a name that a folder can have on any system."""
    short = slug(name)[:_LONGEST_ID].rstrip("-")
    return f"{short}-{kind}" if _WINDOWS_DEVICE.fullmatch(short) else short


def key(name: str) -> str:
    """What is left of a name without its case, accents, punctuation and leading "The"."""
    return slug(name).removeprefix("the-") or name.casefold()


def signed_key(words: str) -> str:
    """A key for words that may be a figure, since `-1D6` is not `+1D6`, nor `<5` `>5`."""
    return key(_SIGN.sub(lambda sign: f" {_SIGNS.get(sign[0], 'minus')} ", words))


def keyed(names: Iterable[str]) -> dict[str, str]:
    return {key(name): name for name in names}


def near_miss(name: str, known: Mapping[str, str]) -> str | None:
    """The known name that `name` is a slip of the fingers for. `known` is by key.

    Verdicts hang on this, so it is strict: Temple of Elal is no slip for Temple of Slobop.
    """
    wanted = key(name)
    return _closest(wanted, known, edits=1 if len(wanted) < 8 else 2)


def suggestion(name: str, known: Mapping[str, str]) -> str | None:
    """The known name most like `name`, for a hint. `known` is by key."""
    wanted = key(name)
    return _closest(wanted, known, edits=1 + len(wanted) // 4)


def did_you_mean(name: str, known: Mapping[str, str]) -> str:
    found = suggestion(name, known)
    return f"did you mean `{found}`?" if found else ""


def _closest(wanted: str, known: Mapping[str, str], edits: int) -> str | None:
    # Imported late: a run without faults never needs it.
    from rapidfuzz import distance, process

    found = process.extractOne(
        wanted, known.keys(), scorer=distance.OSA.distance, score_cutoff=edits
    )
    return known[found[0]] if found else None
