"""Files made to be costly, and builds that are cut short."""

import json
import os
import signal
import sys

import pytest

from qmr_build.diagnostics import MAX_ERRORS
from qmr_build.load.limits import MAX_BYTES
from tests.helpers import PACK, QMR, git, tree
from tests.load.big_files import ANY_ROLL, EEL, FIGHTER, FOES, MAP, PLACE, SUM, TABLE, each, errors

resource = pytest.importorskip("resource", reason="Windows cannot measure or limit a process so")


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
        {"broken-link"},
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
    "overlapping hexes": lambda: (
        f"{MAP.format(99)}---\n{PLACE}map: Fens\nhexes:\n" + f"- {'0101-0199 ' * 99}\n" * 2000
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


@pytest.mark.parametrize("warned_of", ["[[Nowhere #]]", "<script>#</script>"])
def test_no_number_of_warnings_hides_an_error_further_down(bare, warned_of):
    warned = each(f"kind: place\nname: S#\ndescription: See {warned_of}\n---\n", MAX_ERRORS + 1)
    bare.add("long.yml", f"{warned}{PLACE}within: Lost")
    assert [code for code, _ in errors(bare)] == ["unknown-reference"]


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
    [("open", "elver/index.html"), ("os.rename", "build/site/.qmr-files.json")],
    ids=["writing", "moving in"],
)
def test_a_killed_build_leaves_the_last_site(bare, event, path):
    bare.add("eel.yml", EEL)
    site = bare.build()
    before = tree(site)
    bare.add("eel.yml", "kind: creature\nname: Elver")
    assert bare.run(sys.executable, "-c", KILLED, event, path).returncode == -signal.SIGKILL
    assert tree(site) == before
    git(bare, "init")
    assert ".qmr-" not in git(bare, "status", "--short", "--untracked-files", "build/.*")
    assert "tuesday/creatures/elver/index.html" in tree(bare.build())


def test_a_build_killed_among_its_moves_is_mended_by_the_next(bare):
    bare.add("eel.yml", EEL)
    site = bare.build()
    bare.add("eel.yml", "kind: creature\nname: Elver")
    killed = bare.run(sys.executable, "-c", KILLED, "os.rename", "build/site/manual")
    assert killed.returncode == -signal.SIGKILL
    assert bare.qmr("build", "--out", "fresh").exit_code == 0
    assert tree(bare.build()) == tree(bare.root / "fresh")
    assert list(site.parent.iterdir()) == [site]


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
