"""Each quick path gives what the slow one beside it would."""

import random
import string

from rapidfuzz.distance import OSA

from qmr_build.model import Prose
from qmr_build.model.spelling import keyed, near_miss
from qmr_build.render import prose

PIECES = [
    *["word", "Two words", "[[Goblin]]", "[[Goblin|a\nsmall one]]", "[[creatures/goblin]]", "1"]
    * 6,
    *[" ", " ", "\n", "\n\n", ". "] * 5,
    *[
        "[[No\n\nsuch]]",
        *("**Bold:**", "**two words**", "**", "**é**", "**a_b**", "**1. a**", "[[a|b **c** d]]"),
        "[[",
        "]]",
        "==",
        "www.a.org",
        "https://a.org",
        "a@b.org",
        "xmpp:a@b.org",
        *"^-+=:.)(!'\"*_<&|#\\`\t\u3000",
    ],
]


def test_simple_prose_is_rendered_as_the_parser_would(library, monkeypatch):
    dice = random.Random(1)
    texts = {"".join(dice.choices(PIECES, k=dice.randint(1, 9))).strip() for _ in range(16_000)}
    texts |= {entry.description.text for entry in library.entries if entry.description}
    simple = [Prose(text, "core") for text in sorted(texts) if text and prose._has_no_marks(text)]
    assert len(simple) > 2000
    assert sum("**" in it.text for it in simple) > 50

    def forms(text):
        html, inline = (form(text, library, "../") for form in (prose.html, prose.inline))
        return html, inline, prose.plain(text).split()

    quick = list(map(forms, simple))
    monkeypatch.setattr(prose, "_has_no_marks", lambda text: False)
    assert [it.text for it, got in zip(simple, quick, strict=True) if got != forms(it)] == []


def test_the_index_of_names_misses_no_slip():
    dice = random.Random(3)

    def word(length):
        return "".join(dice.choices(string.ascii_lowercase[:9], k=length))

    known = keyed(word(dice.randint(4, 18)) for _ in range(3000))
    for name in dice.sample(sorted(known), 400):
        letters = list(name)
        for _ in range(dice.randint(1, 3)):
            at = dice.randrange(len(letters))
            two = letters[at : at + 2]
            letters[at : at + 2] = dice.choice([two[::-1], two[1:], ["z", *two], ["z", *two[1:]]])
        typed = "".join(letters)
        best, found = min(OSA.distance(typed, it) for it in known), near_miss(typed, known)
        if best <= (1 if len(typed) < 8 else 2):
            assert OSA.distance(typed, found) == best
        else:
            assert found is None
