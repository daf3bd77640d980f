import pytest

from qmr_build.systems.qmr.notation.parts import split


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Good Jolly", ("Good", None, "Jolly", None, None, False)),
        ("good (+2) Jolly", ("Good", 2, "Jolly", None, None, False)),
        ("POOR [−2] Vain", ("Poor", -2, "Vain", None, None, False)),
        ("Poor [–2] Vain", ("Poor", -2, "Vain", None, None, False)),
        ("Expert +4 Well-Read", ("Expert", 4, "Well-Read", None, None, False)),
        ("Good [+2] Ordination* (Slobop)", ("Good", 2, "Ordination", "Slobop", None, True)),
        ("Good Ordination - Azanüt*", ("Good", None, "Ordination", "Azanüt", None, True)),
        ("Good Homeland: Ko-Sha (east)", ("Good", None, "Homeland", "Ko-Sha", "east", False)),
        ("Good Craft (wood (oak)) (shy)", ("Good", None, "Craft", "wood (oak)", "shy", False)),
        ("Good Jolly (free for human)", ("Good", None, "Jolly", None, "free for human", False)),
        ("Poor Not a Spy, Dammit!", ("Poor", None, "Not a Spy, Dammit!", None, None, False)),
        ("Good Good-hearted", ("Good", None, "Good-hearted", None, None, False)),
        ("Good-hearted", (None, None, "Good-hearted", None, None, False)),
        ("Good Master of Disguise", ("Good", None, "Master of Disguise", None, None, False)),
    ],
)
def test_parts(text, expected):
    assert tuple(vars(split(text)).values()) == expected
