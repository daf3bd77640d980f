"""What a name looks like, on a line of its own or run into its text."""

import re

from qmr_build.systems.qmr.notation.pasting import NUMBER, RANK

SMALL_WORDS = {"a", "an", "and", "of", "the", "de", "von", "in", "on", "aka", "-", "–", "—"}

# A PDF often runs a heading into its text: `Bog Bat These flap about the rafters`.
_RUN_IN = re.compile(
    r"(?P<name>[^\W\d_][^.:]{0,60}?)"
    r"(?:(?P<mark>\.| [-–—])"
    r"|(?= (?:A|An|Another|By|It|People|Some|The|These|They|This) (?:[a-z']|(?<=By )[A-Z])))"
    r" (?P<rest>.+)"
)
_SECTION = re.compile(
    r"\b(?:appendix|bestiary|chapter|creatures|monsters|beasts|characters|npcs|foes)\b",
    re.IGNORECASE,
)
_RANKED = re.compile(rf"{RANK} ?{NUMBER}|\({RANK}|[-–—|] {RANK}$|\[", re.IGNORECASE)
# As in `Captain Mudd (river pirate)` or `Captain Mudd, river pirate`.
_EPITHET = re.compile(r" \([^()]*\)$|,(?: [a-z-]{3,}){1,2}$")
_SENTENCE = re.compile(r"(?:It|He|She|They|These|This|There|Here|By|See|I|We|You)\b")


def is_title(text: str) -> bool:
    words = _EPITHET.sub("", text).split()
    if not 0 < len(words) <= 10 or len(text) > 70 or text[0].islower() or not text[0].isalpha():
        return False
    if re.search(r"[.,;!?]$|: | By [A-Z]", text) or _RANKED.search(text) or _SENTENCE.match(text):
        return False
    return len(words) <= 3 or all(not word[0].islower() or word in SMALL_WORDS for word in words)


def run_in(text: str) -> tuple[str, str, bool] | None:
    """Parts a name from the text run into it, and says if the name may be a short sentence."""
    parts = _RUN_IN.fullmatch(text)
    if not parts or not is_title(parts["name"]):
        return None
    return parts["name"], parts["rest"], bool(parts["mark"])


def may_be_name(text: str) -> bool:
    return is_title(text) or bool(run_in(text))


def is_section(title: str) -> bool:
    return bool(_SECTION.search(title))
