"""A phone whose bundle is older than a `qmr reveal`."""

import pytest
from playwright.sync_api import expect

from benchmarks.hosting import UPDATE
from tests.browser.secrets.test_secrets import STATUS, bring
from tests.browser.steps import member, press, search, until_ready
from tests.helpers import PACK, tree

SECRETS = """
kind: creature
name: Eel King
secret: true
extends: Goblin
found_in: [Sump End]
gm_notes: He hoards quicksilver.
---
kind: god
name: Mirelda
secret: true
estate: Hearth
---
kind: creature
name: Zombie
secret: true
---
kind: place
name: Weir
secret: true
map: The Fen
hexes: "0302"
"""
COUNT_IN_CATALOGUE = """async (name) => {
  const main = document.querySelector("script[src$='main.js']").src;
  const { data } = await import(new URL("platform/site.js", main));
  const { entries } = await data("qmr/catalogue.json");
  return entries.filter((it) => it.name === name).length;
}"""


def import_bundle(project, page):
    assert project.qmr("build", "--gm", "--bundle", "mine.json").exit_code == 0
    page.goto("saved/")
    bring(page, (project.root / "mine.json").read_text("utf-8"))
    expect(page.locator(STATUS)).to_contain_text("Imported.")


@pytest.mark.parametrize("pack", ["vault", "tuesday"])
def test_what_is_revealed_is_shown_once_with_its_notes(project, serve, host, pack):
    project.add("sump.yml", "kind: place\nname: Sump End")
    project.add("fen.yml", "kind: map\nname: The Fen\ncolumns: 4\nrows: 4")
    project.write("mkdocs.yml", "site_name: Tuesday\ndocs_dir: pages")
    project.write("pages/index.md", "Welcome.")
    folder = "content/vault" if pack == "vault" else "pages"
    project.write(f"{folder}/Old Mill.md", "---\nsecret: true\n---\nDamp.\n\n> [!gm] Haunted.")
    project.write("content/vault/pack.yml", f"{PACK}requires: [tuesday]\nsecret: true")
    project.write(f"content/{pack}/all.yml", SECRETS)
    page = serve(project.build())
    page.goto("saved/")
    until_ready(page)
    import_bundle(project, page)
    page.goto(f"{pack}/creatures/eel-king/")
    page.wait_for_function("localStorage.length")
    press(page, "Pin to the home page")
    press(page, "Add to fight")
    expect(page.get_by_role("button", name="Go to the fight")).to_be_visible()

    assert project.qmr("reveal", "Eel King", "Mirelda", "Weir", "Old Mill").exit_code == 0
    assert not [it for it in tree(project.build()).values() if b"vault/" in it]
    page.evaluate(UPDATE)
    host.go_offline()

    page.goto("./")
    assert search(page, "eel king").count("Eel King") == 1
    assert search(page, "quicksilver").count("Eel King") == 1
    assert search(page, "zombie").count("Zombie") == 2
    assert search(page, "old mill").count("Old Mill") == 1
    assert page.evaluate(COUNT_IN_CATALOGUE, "Mirelda") == 1
    for path in "creatures/", "tuesday/places/sump-end/":
        page.goto(path)
        expect(page.locator("#content a", has_text="Eel King")).to_have_count(1)
    expect(page.locator("main")).not_to_contain_text("GM only")
    page.goto("tuesday/maps/the-fen/")
    expect(page.locator("[data-secret-layers] .qmr-map__labels")).to_have_count(0)
    expect(page.locator("svg text", has_text="Weir")).to_have_count(1)
    expect(page.locator("#content a", has_text="Weir")).to_have_count(1)
    page.goto("vault/notes/Old%20Mill/" if pack == "vault" else "Old%20Mill/")
    assert "vault" not in page.url
    expect(page.locator("main")).to_contain_text("Haunted")

    def carries_on():
        page.goto(f"{pack}/creatures/eel-king/")
        assert page.url.endswith("/tuesday/creatures/eel-king/")
        expect(page.get_by_text("He hoards quicksilver.")).to_have_count(1)
        expect(page.locator(".qmr-pin")).to_have_attribute("aria-pressed", "true")
        page.goto("./")
        expect(page.locator("a[href$='tuesday/creatures/eel-king/']")).to_have_count(1)
        page.goto("tools/fight/")
        expect(member(page, "Eel King")).to_be_visible()

    carries_on()
    import_bundle(project, page)
    carries_on()
