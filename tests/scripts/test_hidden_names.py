"""The browser and the compiler agree on which of two entries with one name is meant."""

from qmr_build.compiler import Compiler
from qmr_build.load.files.project import Project
from tests.helpers import PACK
from tests.scripts.node import run_rules


def test_a_campaigns_creature_hides_the_books_from_a_pack_that_requires_both(project):
    project.add("own.yml", "kind: creature\nname: Goblin\n---\nkind: quality\nname: Fencing")
    project.write("content/guests/pack.yml", f"{PACK}requires: [tuesday]")
    library = Compiler(Project(project.root)).compile().library
    cases = [("Goblin", "creature"), ("Fencing", "quality")]
    packs = """([name, kind]) =>
      new Scope(catalogue, "guests").matches(name, [kind]).map((it) => it.pack).sort()"""
    assert (
        run_rules(library, {}, packs, cases)
        == [
            sorted(it.pack.id for it in library.matches(name, "guests", (kind,)))
            for name, kind in cases
        ]
        == [["tuesday"], ["core", "tuesday"]]
    )
