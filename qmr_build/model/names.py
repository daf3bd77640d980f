"""How names are compared, and made into addresses."""

import re
from functools import lru_cache

from slugify import slugify

_LONGEST_ID = 100
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
_SIGN = re.compile(r"(?<!\w)[-−–](?=\d)|[<>]")
_SIGNS = {"<": "under", ">": "over"}
_PLURALS = (
    *(("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("men", "man")),
    *(("mice", "mouse"), ("geese", "goose"), ("oxen", "ox"), ("children", "child")),
    *(("people", "person"), ("ae", "a"), ("bi", "bus"), ("gi", "gus"), ("li", "lus")),
    *(("pi", "pus"), ("cti", "ctus"), ("opes", "ops")),
)
_APOSTROPHES = [(mark, "") for mark in "'’‘ʼ`´"]


@lru_cache(maxsize=1 << 17)
def slug(name: str) -> str:
    """Makes a name into part of an address: `Draymar's Dregs` is `draymars-dregs`."""
    return slugify(name, replacements=_APOSTROPHES)


def id_of(name: str, kind: str) -> str:
    """The slug, as a name that a folder can have on any system."""
    short = slug(name)[:_LONGEST_ID].rstrip("-")
    return f"{short}-{kind}" if _WINDOWS_DEVICE.fullmatch(short) else short


@lru_cache(maxsize=1 << 17)
def key(name: str) -> str:
    """What is left of a name without its case, accents, punctuation and leading "The"."""
    return slug(name).removeprefix("the-") or name.casefold()


def singulars(word: str) -> list[str]:
    """What a word in lower case may be the plural of."""
    return [word.removesuffix(many) + one for many, one in _PLURALS if word.endswith(many)]


def signed_key(words: str) -> str:
    """A key for words that may be a figure, since `-1D6` is not `+1D6`, nor `<5` `>5`."""
    return key(_SIGN.sub(lambda sign: f" {_SIGNS.get(sign[0], 'minus')} ", words))
