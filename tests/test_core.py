"""The compiler's one interface, used with none of the command line's libraries at hand."""

import json
import sys

import pytest

from qmr_build.core import Core
from qmr_build.diagnostics import RequestError, StoppedError
from tests.helpers import PACK, tree

ALONE = """
import dataclasses, json, os, sys
sys.modules |= dict.fromkeys(["click", "filelock", "material", "mkdocs", "rich", "watchfiles"])
os.fork = None
from qmr_build.core import Core
from qmr_build.edition.frame import Frame
core, site = Core(), {}
core.render(Frame("Fen", None, None, "<main>@@BODY@@</main>"), site.__setitem__)
results = {
    "check": core.check(),
    "show": core.show("Eel", "markdown"),
    "export": core.export(),
    "page": site["tuesday/creatures/eel/index.html"],
    "site": [name for name, content in site.items() if b"Zzyzx" in content],
    "new": core.plan_new("god", "Mirelda"),
    "import": core.plan_import(b"Newt\\nStrengths: Good [+2] Tail", "newt.txt"),
    "reveal": core.plan_reveal(["Zzyzx"]),
}
plain = lambda it: it.decode() if isinstance(it, bytes) else dataclasses.asdict(it)
print(json.dumps(results, default=plain))
"""
EEL = "kind: creature\nname: Eel\nstrengths: [Good Teeth]\n"


@pytest.fixture
def fen(bare):
    bare.add("eel.yml", EEL)
    bare.write("content/secrets/pack.yml", f"{PACK}requires: [tuesday]")
    bare.write("content/secrets/zzyzx.yml", "kind: place\nname: Zzyzx")
    return bare


def test_it_gives_plain_data_that_the_commands_agree_with_and_writes_nothing(fen):
    before = tree(fen.root)
    results = json.loads(fen.run(sys.executable, "-c", ALONE, check=True).stdout)
    assert tree(fen.root) == before
    assert results["check"] == {"ok": True, "checked": 2, "diagnostics": [], "notices": []}
    assert results["show"] + "\n" == fen.qmr("show", "Eel", "--format", "markdown").stdout
    assert results["export"] + "\n" == fen.qmr("export").stdout
    assert results["page"].startswith("<main>") and "<b>Teeth</b>" in results["page"]
    assert results["site"] == []
    fen.write("newt.txt", "Newt\nStrengths: Good [+2] Tail")
    for command in ["new", "god", "Mirelda"], ["import", "newt.txt"], ["reveal", "Zzyzx"]:
        plan, before = results[command[0]], tree(fen.root)
        assert fen.qmr(*command).stdout.splitlines() == plan["summary"]
        after = tree(fen.root)
        changed = {it for it in before | after if before.get(it) != after.get(it)}
        written = {str(fen.root / it): after.get(it) and after[it].decode() for it in changed}
        assert written == plan["created"] | plan["replaced"]


def test_a_check_reads_what_has_changed(fen):
    core = Core(str(fen.root))
    assert "Teeth" in core.show("Eel")
    fen.add("eel.yml", EEL.replace("Good Teeth", "Good Tail"))
    assert core.check().ok
    assert "Tail" in core.show("Eel")


def test_a_check_of_one_file_does_not_vouch_for_the_others(fen):
    fen.add("newt.yml", "kind: creatur\nname: Newt")
    core = Core(str(fen.root))
    assert core.check(["content/tuesday/eel.yml"]).ok
    with pytest.raises(StoppedError, match="unknown-kind"):
        core.export()


def test_a_wrong_request_says_why(fen):
    with pytest.raises(RequestError, match="there is no entry called Eal; did you mean `Eel`"):
        Core(str(fen.root)).show("Eal")
