"""A vault's notes on a phone."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.checks import faults_on
from tests.browser.games.qmr.fight_steps import fighters, tray
from tests.browser.steps import RESULTS, pin, press, search, until_ready
from tests.helpers import PACK, ROOT, Folder
from tests.publish.campaign import CONFIG


@pytest.fixture(scope="module")
def vault(tmp_path_factory):
    folder = Folder(tmp_path_factory.mktemp("vault"))
    folder.add("pack.yml", PACK)
    folder.write("mkdocs.yml", CONFIG)
    shutil.copytree(ROOT / "tests/examples/vault", folder.root / "pages")
    folder.build("--gm", "--bundle", "mine.json")
    folder.build()
    return folder.root


@pytest.fixture
def reader(serve, host, vault):
    page = serve(vault / "build/site")
    page.goto("./")
    until_ready(page)
    host.go_offline()
    return page


def test_notes_are_found_by_name_alias_tag_and_text(reader):
    for query in ("sump end", "nine huts", "#rumour", "who runs the ferry at the jetty"):
        assert "Sump End" in search(reader, query)[:3], query
    assert search(reader, "afraid of herons")[0] == "Anwen Reed"
    assert "Zzyzx King" not in search(reader, "zzyzx king")
    search(reader, "eels and ale")
    reader.locator(RESULTS).first.tap()
    expect(reader.locator("h1")).to_have_text("Session 1 – Eels & ale")
    pin(reader)
    reader.goto("./")
    reader.locator("[data-feature='pages/home'] a").first.tap()
    expect(reader.locator("h1")).to_have_text("Session 1 – Eels & ale")


def test_each_embedded_stat_block_rolls_its_own_dice(reader):
    reader.goto("Places/Old Mill/")
    goblin, bear = (reader.locator(".qmr-embed").nth(at) for at in range(2))
    for block in bear, goblin:
        move = block.locator(".qmr-move button").first
        move.tap()
        expect(tray(reader)).to_contain_text(move.locator("b").text_content())
        expect(tray(reader)).to_contain_text(move.locator("strong").text_content())
        press(tray(reader), "Close")
    press(bear, "Add to fight")
    press(reader, "Go to the fight")
    expect(fighters(reader)).to_have_text(["Bear"])


@pytest.mark.parametrize("path", ["Places/Sump End/", "Places/Old Mill/", "notes/", "tags/fen/"])
def test_they_fit_a_phone(reader, path):
    reader.set_viewport_size({"width": 320, "height": 640})
    reader.goto(path)
    assert faults_on(reader) == []


def test_secret_notes_come_with_the_bundle(reader, vault):
    reader.goto("saved/")
    reader.locator("[data-feature='pages/secrets'] input").set_input_files(vault / "mine.json")
    expect(reader.locator("main")).to_contain_text("Imported.")
    reader.goto("./")
    assert search(reader, "very old lamprey")[0] == "Zzyzx King"
    reader.locator(RESULTS).first.tap()
    expect(reader.locator("main img")).to_have_js_property("naturalWidth", 604)
    reader.goto("Places/Sump End/")
    expect(reader.locator(".qmr-aside--gm")).to_contain_text("Zzyzx sleeps there")
