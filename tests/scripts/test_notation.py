"""The browser and the compiler read the same lines alike."""

import random

from qmr_build.diagnostics import FaultError
from qmr_build.systems.qmr.notation.parts import parse, split
from tests.helpers import span_of
from tests.scripts.node import run_rules

PIECES = [
    *("Good", "poor", "EXPERT", "Master", "Average", "Good ", "Good ", "[+2]", "(−2)", "+4", "-0"),
    *("[ – 2 ]", "[0]", "(", ")", "(", ")", ":", " - ", " – ", "-", "'s", "*", ",", ";", " and "),
    *("Fencing", "Azanüt", "é", "free", "free for human", ".", "_", "7", " ", " ", " ", " "),
]


def reading(text):
    parts = split(text)
    try:
        is_faulty = not parse(text, span_of(text))
    except FaultError:
        is_faulty = True
    fields = {"step": parts.rank and parts.rank.step, "number": parts.number, "name": parts.name}
    fields |= {"detail": parts.detail or "", "remark": parts.remark or "", "starred": parts.starred}
    return [text, fields, is_faulty]


def test_any_text(library):
    dice = random.Random(1)
    made = (dice.choices(PIECES, k=dice.randint(1, 9)) for _ in range(20_000))
    texts = [" ".join((dice.choice(["", "Good "]) + "".join(it)).split()) for it in made]
    read = run_rules(
        library,
        {"notation.js": "notationFault, split"},
        "(it) => [it, split(figures, it), Boolean(notationFault(figures, it))]",
        texts,
    )
    for text, found in zip(texts, read, strict=True):
        assert found == reading(text)
