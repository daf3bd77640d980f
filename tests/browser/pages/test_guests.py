"""Another group's pack, from their site to our table."""

from playwright.sync_api import expect

from tests.browser.games.qmr.fight_steps import health, hit
from tests.browser.secrets.steps import imported, republish, until_caught_up
from tests.browser.steps import RESULTS, press, search
from tests.helpers import PACK, Folder

HAG = "kind: creature\nname: Bog Hag\nstrengths: [Expert Claws]\n"


def test_we_add_their_pack_fight_its_monster_and_take_its_update(
    project, serve, host, tmp_path_factory
):
    theirs = Folder(tmp_path_factory.mktemp("theirs"))
    theirs.write("content/marsh/pack.yml", "kind: pack\nname: The Marsh\nformat: 1\nrequires: []")
    theirs.write("content/marsh/hag.yml", HAG)
    host.sites["/far/marsh/"] = theirs.build()
    assert project.qmr("add", f"{host.url}/far/marsh/").exit_code == 0
    project.write("content/secrets/pack.yml", f"{PACK}requires: [tuesday]")
    project.write("content/secrets/queen.yml", "kind: creature\nname: Hag Queen\nextends: Bog Hag")

    page = imported(project, serve)
    page.goto("./")
    assert search(page, "bog hag")[0] == "Bog Hag"
    page.locator(RESULTS).first.tap()
    press(page, "Add to fight")
    press(page, "Go to the fight")
    press(hit(page, "Bog Hag", 1), "Take 1 Damage")
    expect(health(page, "Bog Hag")).to_have_text("2 of 3")

    theirs.write("content/marsh/hag.yml", HAG.replace("Expert", "Master"))
    theirs.build()
    assert "Changed: marsh/creatures/bog-hag" in project.qmr("update").stdout
    republish(project, page)
    until_caught_up(page)
    for path in "marsh/creatures/bog-hag/", "secrets/creatures/hag-queen/":
        page.goto(path)
        expect(page.locator("main")).to_contain_text("Master")
