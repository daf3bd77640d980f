"""Text that was marked as the GM's in something imported, and what its label means."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from qmr_build.markup.marks import is_for_gm, mentions_gm
from qmr_build.markup.pasted_marks import ANY_NO, ANY_YES, GM_HASHTAG, GM_ONLY

_ANSWER = re.compile(rf"(?:{ANY_YES}|{ANY_NO})\.?", re.IGNORECASE)
_YES_FIRST = re.compile(rf"(?:{ANY_YES})(?:[,;.!]| [-–—(]|$)", re.IGNORECASE | re.MULTILINE)


@dataclass(frozen=True)
class Aside:
    """Something that was marked as the GM's."""

    line: int
    text: str = ""
    """What goes in `gm_notes`."""
    hides: bool = False
    """It says that a whole entry is secret."""
    level: int = 0
    """The level of its heading, if it has one."""
    lines: range = range(0)
    """The lines after its first that were taken only because nothing had ended the notes."""
    doubt: str = ""
    """Why its block cannot be imported."""

    @property
    def last_line(self) -> int:
        return self.lines[-1] if self.lines else self.line


TakeAsides = Callable[[Sequence[str]], tuple[list[str], list[Aside]]]
"""Parts some lines into what anyone may read and what is the GM's. Each game has its own, since
where the GM's text ends depends on how a stat block is written."""


def is_answer(text: str) -> bool:
    """Whether the text is only a yes or a no."""
    return bool(_ANSWER.fullmatch(text))


def labelled(line: int, label: str, text: str, *, words_hide: bool = True) -> Aside:
    """Reads what follows one of the GM's labels, or stands in one of the GM's columns.

    Under a label such as `Secret`, a yes hides the entry and a sentence is a note. With
    `words_hide`, any other single word does both, since it may be a yes that is not known here.
    """
    is_plain = is_for_gm(label) or bool(re.fullmatch(GM_ONLY, label, re.IGNORECASE))
    # `True? (GM only)` asks something else, and only says who may read the answer.
    asks_other = not mentions_gm(re.sub(r"[(\[].*", "", label)) and label[:1].isalpha()
    may_be_question = not asks_other and not re.search("note|info", label, re.IGNORECASE)
    says_yes = may_be_question and bool(_YES_FIRST.match(text))
    if may_be_question and is_answer(text):
        return Aside(line, hides=says_yes)
    is_word = words_hide and may_be_question and is_plain and len(text.split()) == 1
    hides = says_yes or is_word or bool(re.search(GM_HASHTAG, text, re.IGNORECASE))
    return Aside(line, text if is_plain or not text else f"{label}: {text}", hides)
