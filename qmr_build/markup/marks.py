"""The words with which a writer says who may read something.

Notes, entries and imports all go by this one vocabulary, in any letter case.
"""

import re
from collections.abc import Iterable
from enum import Flag, auto
from functools import lru_cache

YES = frozenset({"true", "yes", "y", "on", "1"})
NO = frozenset({"false", "no", "n", "off", "0"})

# These patterns read the same in JavaScript. They match text that `_words` has prepared.
# The first allows for slips such as `secert`.
_SECRET = r"s[ecr]{3,5}t[es]?"
_GM = r"(?:[gd]m|(?:game|dungeon) ?master)s?"
_PLAYERS = "(?:the )?players"
_GMS_PART = "|".join(
    (
        rf"{_SECRET}(?: notes?| info| (?:and )?clues)?|private notes?|notes? to self",
        rf"for (?:the )?{_GM}(?: eyes)?(?: only)?",
        rf"{_GM} ?(?:only|notes?|info|information|eyes only|prep|stuff|{_SECRET})",
        rf"not for {_PLAYERS}|(?:dont|do not) (?:read|show|tell) (?:to )?{_PLAYERS}",
        rf"(?:what )?{_PLAYERS} (?:dont|do not) know|behind the screen|what really happened",
    )
)
FOR_GM = rf"{_GMS_PART}|{_GM}|private|hidden"
"""A whole label that means "for the GM", such as `secret`, `gm only` or `dm notes`."""

_WHOLE_LABEL = re.compile(FOR_GM)
_WITHIN_LABEL = re.compile(
    rf"\b(?:{FOR_GM}|secretly|spoilers?|(?:real|true) (?:motive|identity)|the truth)\b"
)
_PARTS_LABEL = re.compile(_GMS_PART)
_BESIDE_TITLE = re.compile(r"[(\[]([^()\[\]]{2,30})[)\]]|^([^:]{2,30}?)(?::| [-–—] )|[-–—:] (.*)")
_TAG_WORDS = re.compile(rf"(?<![\w-])(?:{_SECRET}|private|spoilers?|[gd]m)(?![\w-])")
_HIDING_PROPERTY = re.compile(f"{_SECRET}|private|hidden|dg hide|{_GM} ?only")
# Every label, tag and property in this module has a word that starts with one of these.
_STEMS = (
    *("s[ecr]{3}", "gm", "dm", r"game[\W_]*master", r"dungeon[\W_]*master", "private"),
    *("hidden", "spoiler", r"to[\W_]+self", r"the[\W_]+screen", r"really[\W_]+happened"),
    *(r"not[\W_]+for", r"do[\W_]*no?\W?t[\W_]+(?:read|show|tell|know)"),
    # These count only as the last word of a property's name.
    r"(?:visible|players|see|draft|publi[cs][a-z]*|share|hide|plugin)[^a-z:=]*+[:=]",
)
_STEM = re.compile(f"[^a-z](?:{'|'.join(_STEMS)})")
_PUBLISHING = {"publish", "dg publish", "share"}
_AUDIENCE = {"visibility", "audience", "access", "status"}


class Mark(Flag):
    """What has been said of a whole note or entry."""

    NONE = 0
    SECRET = auto()
    """Only the GM reads it."""
    DRAFT = auto()
    """It is in no edition."""
    PUBLISH = auto()
    """It is chosen for publishing, which implies that the unmarked notes beside it are not."""


HIDES = Mark.SECRET | Mark.DRAFT


def may_have_mark(text: str) -> bool:
    """A quick test. If it is false, no label, tag or property in the text hides anything."""
    return bool(_STEM.search(f" {text.lower()}"))


def is_for_gm(label: str) -> bool:
    """Whether a whole label, such as a callout's type or a folder's name, means "for the GM"."""
    return bool(_WHOLE_LABEL.fullmatch(_words(label)))


def mentions_gm(label: str) -> bool:
    """Whether any words of a label do, as in `Secret motive` or `True identity (GM)`."""
    return bool(_WITHIN_LABEL.search(_words(label)))


def introduces_gms_part(label: str) -> bool:
    """Whether a label in running text starts something for the GM, as `**GM notes:**` does.

    The single words `GM`, `Private` and `Hidden` do not, since they have other uses there.
    """
    return bool(_PARTS_LABEL.fullmatch(_words(label)))


def is_gms_title(title: str) -> bool:
    """Whether a heading is for the GM: `Secrets` and `Twist (GM only)` are, `Secret door` not."""
    # Folders are often numbered, to put them in order.
    if is_for_gm(title.lstrip("0123456789.-_ ")):
        return True
    beside = _BESIDE_TITLE.findall(title[:300])
    return any(is_for_gm(inside) or introduces_gms_part(a or b) for inside, a, b in beside)


def is_secret_tag(tag: str) -> bool:
    """Whether a tag hides what has it: `secret`, `gm/plots` and `GM-only` do, `secret-door` not."""
    steps = re.split(r"[/#,\s]+", tag.lower())
    # `hidden` is as often said of a valley or a trap.
    return any(_TAG_WORDS.search(it) or (is_for_gm(it) and "hidden" not in it) for it in steps)


def property_mark(name: str, values: Iterable[str]) -> Mark | None:
    """What a property says of its note, or None if the property is about something else."""
    label = _words(name)
    said = {it.strip().lower() for it in values} - {"", "~", "null"}
    if label in ("tags", "tag"):
        return Mark.SECRET if any(map(is_secret_tag, said)) else None
    if label in _AUDIENCE:
        return Mark.SECRET if any(map(is_for_gm, said)) else None
    if label in ("visible", "player visible", "visible to players", "players can see"):
        return Mark.SECRET if said & NO else Mark.NONE
    if label in _PUBLISHING or label in ("published", "public"):
        is_chosen = said & YES and label in _PUBLISHING
        return Mark.DRAFT if said & NO else Mark.PUBLISH if is_chosen else Mark.NONE
    # Whatever is not plainly false is true. A drawing's file is not for reading.
    if label in ("draft", "excalidraw plugin"):
        return Mark.DRAFT if said - NO else Mark.NONE
    if _HIDING_PROPERTY.fullmatch(label):
        return Mark.SECRET if said - NO else Mark.NONE
    # `gm: Alice` only says who ran the game.
    if label in ("gm", "dm") and said <= YES | NO:
        return Mark.SECRET if said & YES else Mark.NONE
    return None


@lru_cache(maxsize=1024)
def _words(label: str) -> str:
    """A label in small letters, with one space between its words and no punctuation."""
    return " ".join(re.findall(r"[^\W_]+", re.sub("['’]", "", label.lower())))
