"""Each limit can be reached, and past it comes a refusal with a place, in bounded memory."""

import json
import os
import resource
import signal
import sys

import pytest

from qmr_build.dice.expression import MAX_DICE, MAX_MODIFIER, MAX_SIDES
from qmr_build.kinds import formula
from qmr_build.load.limits import MAX_BYTES, MAX_DEPTH, MAX_ENTRIES, MAX_NODES
from qmr_build.model.chains import MAX_CHAIN
from tests.helpers import PACK, QMR, tree

PLACE = "kind: place\nname: Sump\n"
EEL = "kind: creature\nname: Eel\n"
MAP = "kind: map\nname: Fens\ncolumns: {}\nrows: 99\n"
FOES = "kind: encounter\nname: Shoal\nfoes:\n"
FIGHTER = f"{EEL}strengths: [Good Teeth]\n---\n"
TABLE = "kind: table\nname: Net\ndice: {}\nrows:\n"
ANY_ROLL = "- {roll: 1+, result: A boot.}\n"
SUM = "kind: rule\nname: Sum\nworksheet:\n  inputs: [{{name: a}}]\n  formulas:\n"
SUM += "  - {{name: b, formula: {}}}\n"


@pytest.fixture
def bare(project):
    project.add("pack.yml", PACK + "requires: []")
    return project


def each(line, count):
    return "".join(line.replace("#", str(number)) for number in range(count))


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


def errors(folder):
    return [(it["code"], it["line"]) for it in folder.faults() if it["severity"] == "error"]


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


def laughs(first, following):
    steps = (f"a{n + 1}: &a{n + 1} {following.format(f'*a{n},' * 9)}\n" for n in range(12))
    return f"{PLACE}a0: &a0 {first}\n{''.join(steps)}"


def prose(text):
    return f"{PLACE}description: |\n  " + text.replace("\n", "\n  ")


# A file, and the codes of its errors.
BOMBS = {
    "anchors": (lambda: laughs("[ha]", "[{}]"), {"too-large"}),
    "merge keys": (lambda: laughs("{a: b}", "{{<<: [{}]}}"), {"too-large"}),
    "long text, many times": (
        lambda: f"{PLACE}summary: &a {'x' * 1_000_000}\ntags: [{'*a,' * 1000}]",
        {"too-large"},
    ),
    "an anchor inside itself": (lambda: f"{PLACE}tags: &a [*a]", {"yaml-syntax"}),
    "open brackets": (lambda: "[" * MAX_BYTES, {"too-large"}),
    "broken documents": (lambda: "[\n---\n" * 600_000, {"too-large"}),
    "bad links": (
        lambda: each(f"kind: place\nname: S#\nsummary: x{each('[[#a]] ', 999)}\n---\n", 400),
        {"unknown-reference"},
    ),
    "unknown keys": (lambda: PLACE + each("key#: a\n", 140_000), {"unknown-key"}),
    "dashes": (lambda: "- " * 1_000_000, {"too-large"}),
    "a formula": (lambda: SUM.format("-" * 100_000 + "a"), {"invalid-value"}),
    "digits": (lambda: TABLE.format("9" * 900 + "d6") + ANY_ROLL, {"dice-notation"}),
    "a count": (lambda: f"{FIGHTER}{FOES}- {{who: Eel, count: {'9' * 5000}}}", {"invalid-value"}),
    "Qualities": (
        lambda: (
            "kind: race\nname: Human\n---\nkind: character\nname: Marl\nrace: Human\n"
            + "strengths:\n"
            + each("- Good Trick #\n", 5000)
        ),
        {"invalid-value"},
    ),
}
# Whether these are refused or built is ours to choose.
HEAVY = {
    "a long line": lambda: f"{PLACE}summary: {'damp ' * 200_000}",
    "nested Markdown": lambda: prose("> - " * 5000 + "a\n\n" + "[*" * 5000),
    "stars": lambda: prose("*a " * 800_000),
    "a long link, many times": lambda: prose(f"[a]: https://x/{'a' * 25_000}\n\n{'[a] ' * 6000}"),
    "tables of empty cells": lambda: prose(
        ("|a" * 250 + "\n" + "|-" * 250 + "\n|b" * 250 + "\n\n") * 10
    ),
    "a fault in every document": lambda: "a\n---\n" * 200_000,
}

# A child's peak counts that of the process that starts it, so a small one stands between.
MEASURED = """
import resource, subprocess, sys
resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
code = subprocess.run(sys.argv[1:]).returncode
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(peak // (2**20 if sys.platform == "darwin" else 2**10), file=sys.stderr)
sys.exit(code)
"""


def in_bounded_memory(folder, *arguments):
    result = folder.run(sys.executable, "-c", MEASURED, *QMR, *arguments)
    assert "Traceback" not in result.stderr
    megabytes = int(result.stderr.rsplit(maxsplit=1)[-1])
    assert megabytes < 512
    return result


@pytest.mark.parametrize("name", BOMBS)
def test_a_bomb_is_refused(bare, name):
    text, codes = BOMBS[name]
    bare.add("bomb.yml", text().encode())
    faults = json.loads(in_bounded_memory(bare, "check", "--format", "json").stdout)["diagnostics"]
    found = {(it["file"], it["code"]) for it in faults if it["severity"] == "error"}
    assert found == {("content/tuesday/bomb.yml", code) for code in codes}


@pytest.mark.parametrize("name", HEAVY)
def test_a_heavy_file_is_built_or_refused(bare, name):
    bare.add("heavy.yml", HEAVY[name]().encode())
    result = in_bounded_memory(bare, "build")
    assert result.returncode == 0 or "content/tuesday/heavy.yml:" in result.stderr


def test_no_total_of_a_long_roll_is_dropped_unsaid(bare):
    bare.add("net.yml", TABLE.format("1d50") + f"- roll: {each('#,', 51)[2:]}99\n  result: A boot.")
    assert [line for _, line in errors(bare)] == [5]


def test_a_bomb_in_a_pack_file_is_refused(bare):
    bare.add("pack.yml", laughs("[ha]", "[{}]").replace(PLACE, PACK))
    assert errors(bare) == [("too-large", 10)]


KILLED = """
import os, signal, sys
from qmr_build.cli import main
wanted, ending = sys.argv[1:]
def kill(event, arguments):
    if event == wanted and any(str(it).endswith(ending) for it in arguments[:2]):
        os.kill(os.getpid(), signal.SIGKILL)
sys.addaudithook(kill)
sys.argv = ["qmr", "build"]
main()
"""


@pytest.mark.parametrize(
    ("event", "path"),
    [("open", "elver/index.html"), ("os.rename", "build/site")],
    ids=["writing", "moving in"],
)
def test_a_killed_build_leaves_the_last_site(bare, event, path):
    bare.add("eel.yml", EEL)
    site = bare.build()
    before = tree(site)
    bare.add("eel.yml", "kind: creature\nname: Elver")
    assert bare.run(sys.executable, "-c", KILLED, event, path).returncode == -signal.SIGKILL
    assert tree(site) == before
    assert "tuesday/creatures/elver/index.html" in tree(bare.build())


def test_a_write_cut_short_leaves_the_last_site(bare):
    def small_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))

    bare.add("eel.yml", EEL)
    before = tree(bare.build().parent)
    bare.add("eel.yml", "kind: creature\nname: Elver")
    result = bare.run(
        *QMR, "build", preexec_fn=small_files, env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
    )
    assert result.returncode == 2
    assert "File too large" in result.stderr
    assert "Traceback" not in result.stderr
    assert tree(bare.root / "build") == before


def test_the_same_content_gives_the_same_bytes(nowhere):
    for seed in "12":
        env = os.environ | {"PYTHONHASHSEED": seed}
        nowhere.run(*QMR, "build", "--out", seed, env=env, check=True)
    first, second = tree(nowhere.root / "1"), tree(nowhere.root / "2")
    assert "index.html" in first
    assert [name for name in first | second if first.get(name) != second.get(name)] == []
