"""What a booklet is planned from. `browser/pages/test_booklet.py` reads the booklets themselves."""

from qmr_build.compiler import Compiler
from qmr_build.load.files.project import Project
from qmr_build.render.booklet import KINDS_IN_ORDER, chapters_of, needs_of
from qmr_build.render.site import Site

HUNT = """
kind: adventure
name: Eel Hunt
description: It leads on to [[The Sequel]].
gm_notes: The [[Dragon]] is behind it.
scenes:
  - {name: The jetty, features: [Ambush]}
  - {name: The weir, description: "Roll on [[Nets]]."}
---
kind: adventure
name: The Sequel
scenes: [{name: Later, features: [Wizen]}]
---
kind: encounter
name: Ambush
foes: [3 Thugs, Goblin]
hazards: [Fire Chicane]
loot: [Healing Potion]
---
kind: table
name: Nets
rows: ["A [[Goblin]].", "Roll on [[Deep Nets]]."]
---
kind: table
name: Deep Nets
rows: ["A [[Bear]].", "Roll on [[Nets]]."]
"""


def visible(project, *, gm=False):
    return Compiler(Project(project.root)).compile().visible(gm=gm)


def test_every_kind_has_a_place_among_the_chapters(library):
    kinds = {kind.name for system in library.systems.values() for kind in system.kinds}
    assert kinds | {"note"} == set(KINDS_IN_ORDER)


def test_an_adventure_needs_what_lies_behind_its_encounters_and_tables(project):
    project.add("hunt.yml", HUNT)
    for gm, secret in (False, []), (True, ["core/creatures/dragon/"]):
        library = visible(project, gm=gm)
        assert needs_of(library, *library.meant("Eel Hunt")) == {
            "Encounters": ["tuesday/encounters/ambush/"],
            "Creatures": [
                "core/creatures/bear/",
                *secret,
                "core/creatures/goblin/",
                "core/creatures/thug/",
            ],
            "Hazards": ["core/hazards/fire-chicane/"],
            "Props": ["core/props/healing-potion/"],
            "Tables": ["tuesday/tables/deep-nets/", "tuesday/tables/nets/"],
        }


def test_an_annotation_brings_the_entry_that_it_adds_to(project):
    project.add("more.yml", "kind: creature\nannotates: Goblin\ndescription: Ours are blue.")
    library = visible(project)
    [chapter] = chapters_of(library, library.packs["tuesday"], True)
    assert [it.address for it in chapter.entries] == ["core/creatures/goblin"]


def test_only_the_world_has_the_projects_notes_and_never_the_shipped_one(project):
    def notes(is_world, *, gm=False):
        library = visible(project, gm=gm)
        chapters = chapters_of(library, library.packs["tuesday"], is_world)
        return [note.name for it in chapters for note in it.entries]

    assert visible(project).notes and notes(True) == []
    project.write("mkdocs.yml", "site_name: Eels\ndocs_dir: pages\n")
    project.write("pages/Old Mill.md", "It turns.")
    project.write("pages/Plan.md", "---\nsecret: true\n---\nHush.")
    assert notes(True) == ["Old Mill"]
    assert notes(True, gm=True) == ["Old Mill", "Plan"]
    assert notes(False) == []


def test_a_booklets_own_page_does_not_change_with_its_entries(project):
    """So it adds nothing to what a phone fetches after an edit, however large its pack is."""

    def body():
        page = Site(visible(project), None, gm=False).pages["packs/tuesday/booklet/"]
        return page.body(page.root)

    empty = body()
    project.add("hunt.yml", HUNT)
    assert body() == empty
