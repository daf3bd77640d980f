"""Each limit can be reached, and past it comes a refusal with a place."""

import os

import pytest

from qmr_build.dice.expression import MAX_DICE, MAX_MODIFIER, MAX_SIDES
from qmr_build.kinds import formula
from qmr_build.load.limits import MAX_BYTES, MAX_DEPTH, MAX_ENTRIES, MAX_NODES
from qmr_build.model.chains import MAX_CHAIN
from tests.helpers import QMR, tree
from tests.load.big_files import ANY_ROLL, EEL, FIGHTER, FOES, MAP, PLACE, SUM, TABLE, each, errors


def chain(kind, field, length, *, loop=False):
    last = f"{field}: Link 0\n" if loop else ""
    links = (f"kind: {kind}\nname: Link {n}\n{field}: Link {n + 1}\n---\n" for n in range(length))
    return f"{''.join(links)}kind: {kind}\nname: Link {length}\n{last}"


def values(count):
    """Entries that share one list of tags, and come to `count` values in all."""
    whole, rest = divmod(count - 7, 1007)
    head = "kind: place\nname: First\ntags: "
    first = f"{head}&tags [{'a,' * 1000}]\n---\n"
    others = each("kind: place\nname: Sump #\ntags: *tags\n---\n", whole - 1)
    return f"{first}{others}{PLACE}tags: [{'a,' * rest}]"


# The limit, a file that holds so much, and the code and line of the refusal one past it.
LIMITS = {
    "bytes": (MAX_BYTES, lambda n: f"{PLACE}# ".ljust(n, "x"), "too-large", 1),
    "values": (MAX_NODES, values, "too-large", MAX_NODES // 1007 * 4 + 1),
    "entries": (
        MAX_ENTRIES,
        lambda n: each("---\nkind: place\nname: Sump #\n", n)[4:],
        "too-large",
        3 * MAX_ENTRIES,
    ),
    "dice": (MAX_DICE, lambda n: TABLE.format(f"{n}d6-{n - 1}") + ANY_ROLL, "dice-notation", 3),
    "sides": (MAX_SIDES, lambda n: TABLE.format(f"1d{n}") + ANY_ROLL, "dice-notation", 3),
    "modifier": (
        MAX_MODIFIER,
        lambda n: TABLE.format(f"1d6+{n}") + f"- {{roll: {n + 1}+, result: A boot.}}",
        "dice-notation",
        3,
    ),
    "rows": (
        1000,
        lambda n: TABLE.format("1d1000-1") + each("- {roll: #, result: A boot.}\n", n),
        "invalid-value",
        5,
    ),
    "extends": (MAX_CHAIN, lambda n: chain("creature", "extends", n), "extends-loop", 3),
    "within": (MAX_CHAIN, lambda n: chain("place", "within", n), "within-loop", 3),
    "brackets": (
        formula.MAX_DEPTH,
        lambda n: SUM.format("(" * n + "a" + ")" * n),
        "formula-notation",
        6,
    ),
    "a formula's length": (
        400,
        lambda n: SUM.format("a+" * 199 + "1" * (n - 398)),
        "invalid-value",
        6,
    ),
    "columns": (99, MAP.format, "invalid-value", 3),
    "runs of hexes": (
        100,
        lambda n: MAP.format(99) + f"areas:\n- terrain: ice\n  hexes: {'0101 ' * n}",
        "hex-notation",
        7,
    ),
    "foes of a kind": (
        50,
        lambda n: f"{FIGHTER}{FOES}- {{who: Eel, count: {n}}}",
        "invalid-value",
        8,
    ),
    "kinds of foe": (20, lambda n: FIGHTER + FOES + "- who: Eel\n" * n, "invalid-value", 8),
    "names": (
        2000,
        lambda n: "kind: names\nname: Folk\nnames:\n" + each("- Al #\n", n),
        "invalid-value",
        4,
    ),
    "Qualities": (
        100,
        lambda n: f"{EEL}strengths:\n" + each("- Good Trick #\n", n),
        "invalid-value",
        4,
    ),
    "a name's length": (200, lambda n: f"kind: place\nname: {'é' * n}", "invalid-value", 2),
}


@pytest.mark.parametrize("name", LIMITS)
def test_a_limit_can_be_reached_and_not_passed(bare, name):
    limit, text, code, line = LIMITS[name]
    bare.add("big.yml", text(limit).encode())
    assert errors(bare) == []
    bare.add("big.yml", text(limit + 1).encode())
    assert errors(bare) == [(code, line)]


@pytest.mark.parametrize(
    ("depth", "code"), [(MAX_DEPTH - 1, "invalid-value"), (MAX_DEPTH, "too-large")]
)
def test_nesting(bare, depth, code):
    bare.add("deep.yml", f"{PLACE}tags: {'[' * depth}{']' * depth}")
    assert errors(bare) == [(code, 3)]


@pytest.mark.parametrize("length", [0, 1, MAX_CHAIN, MAX_CHAIN + 1])
@pytest.mark.parametrize(("kind", "field"), [("creature", "extends"), ("place", "within")])
def test_a_loop_of_any_length_is_refused(bare, kind, field, length):
    bare.add("loop.yml", chain(kind, field, length, loop=True))
    assert {code for code, _ in errors(bare)} == {f"{field}-loop"}


def test_no_total_of_a_long_roll_is_dropped_unsaid(bare):
    bare.add("net.yml", TABLE.format("1d50") + f"- roll: {each('#,', 51)[2:]}99\n  result: A boot.")
    assert [line for _, line in errors(bare)] == [5]


def test_the_same_content_gives_the_same_bytes(nowhere):
    for seed in "12":
        env = os.environ | {"PYTHONHASHSEED": seed}
        nowhere.run(*QMR, "build", "--out", seed, env=env, check=True)
    first, second = tree(nowhere.root / "1"), tree(nowhere.root / "2")
    assert "index.html" in first
    assert [name for name in first | second if first.get(name) != second.get(name)] == []
