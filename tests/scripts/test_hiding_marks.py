"""The phone notices every mark by which the compiler would hide part of a file."""

from random import Random

from qmr_build.markup.hidden import divide
from tests.scripts.node import run
from tests.strategies import EXAMPLES

LABELS = [
    *(
        "secret",
        "Secrets",
        "secert",
        "Secret notes",
        "GM",
        "DM",
        "gm-only",
        "GM's notes",
        "GMnotes",
    ),
    *("Note to self", "GM prep", "Don't read to players", "What really happened", "spoilers"),
    *("For the GM's eyes only", "Players don't know", "Behind the screen", "player-visible"),
    *("Game Master only", "for the GM", "not for players", "private", "Private note", "hidden"),
    *("draft", "publish", "public", "share", "tags", "note", "Secret door", "dg-hide", "gm_secret"),
]
FORMS = [
    *(
        "He lies. {}: twice",
        "A door ({})",
        "{} - he lies",
        "{}!! He lies",
        "He ||{}||",
        "| Who ({}) |",
    ),
    *("{}", "{}: he lies", "**{}:** he lies", "**{}** he lies", "{}: yes", "{}: false", "{}:: no"),
    *("{} = true", "({}:: true)", "He lies ({}: twice)", "[{}] he lies", "He lies [!{}]", "#{}"),
    *("He lies #{}.", "#plots/{}", "#{}/plots", "> [!{}] He lies", "[!note|{}]", "![{}] He lies"),
    *("> [!note] {}", "## {}", "## Twist ({})", "# {} - twist", "## Twist: {}", "{}\n---"),
    *("```{}\nHe lies\n```", "```ad-note\ntitle: {}\nHe lies\n```", '!!! note "{}"', "::: {}"),
    *("| {} | He lies |", "He lies | {}", '<p class="{}">He lies</p>', "<{}>He lies", "tags: {}"),
    *("<details><summary>{}</summary>He lies</details>", "tags:\n- a\n- {}", "[^{}]: He lies"),
    *("[{}]: # (He lies)", "{} %% He lies", "<!-- {}", "<!— {} —>", "<p style='display:none'>{}"),
]
MARGINS = ["", "", "- ", "> ", "1. ", "  ", "We rode north.\n", "We rode north.\n\n"]
ORDINARY = [
    *("Secrets", "Secret", "Good Secret Door Key (Bonus)", "GM"),
    *("We found a secret door.\nIt was hidden.", "## The secret door", "50%"),
    *("Ælfric's #1 Pick", "#secret-door", "Owes Klu: 5 gold", "A private room: two beds", "a < b"),
    *("We met [[Secret Agent]].", "The GM's dice were cursed", "Public: the temple is open"),
]


def marks_in(texts):
    imports = {"platform/hiding-marks.js": "hidingMarkIn"}
    return run(imports, "(it) => hidingMarkIn(it) ?? ''", texts)


def hides(text):
    divided = divide(text)
    return bool(divided.public != text or divided.mark or divided.doubt)


def test_whatever_the_compiler_would_hide_is_noticed():
    random = Random(0)
    every = [form.format(label) for form in FORMS for label in LABELS]
    placed = [
        random.choice(MARGINS) + random.choice(every) + random.choice(["", "\nWe slept."])
        for _ in range(EXAMPLES * 20)
    ]
    hiding = list(filter(hides, every + placed))
    assert len(hiding) > len(every) / 2
    assert [text for text, mark in zip(hiding, marks_in(hiding), strict=True) if not mark] == []


def test_ordinary_words_are_let_through():
    assert list(filter(hides, ORDINARY)) == []
    assert dict(zip(ORDINARY, marks_in(ORDINARY), strict=True)) == dict.fromkeys(ORDINARY, "")
