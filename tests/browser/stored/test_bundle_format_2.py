"""A bundle of format 2 opens whole, and so does what a browser has stored of one."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.secrets.steps import BANNER, assert_shows_gms_build, import_bundle
from tests.browser.steps import press, until_ready
from tests.helpers import ROOT, Folder
from tests.stored.fixtures import read

STORED = ROOT / "tests/format-3"
# The fixture has the record and the secrets. It lacks the pages, which are made again from those.
STORE = """async (files) => {
  const cache = await caches.open("qmr-secrets /game/");
  for (const [path, { headers, body, base64 }] of Object.entries(files)) {
    const bytes = base64 && Uint8Array.from(atob(base64), (it) => it.charCodeAt(0));
    const content = bytes ?? body.replaceAll("https://example.org", location.origin);
    await cache.put(path, new Response(content, { headers }));
  }
}"""
# Names the features that a bundle's ready-made pages start, once they are an edition.
FEATURES = """async (bundle) => {
  const main = document.querySelector("script[src$='main.js']").src;
  const { editionOf } = await import(new URL("edition/bundle.js", main));
  const { published } = await import(new URL("platform/offline-copy.js", main));
  const { files } = await editionOf(bundle, await published());
  const texts = await Promise.all([...files.values()].map((it) => it.text()));
  return [...texts.join().matchAll(/data-feature=.."?([a-z/-]+)/g)].map((it) => it[1]);
}"""


@pytest.mark.parametrize("is_stored", [False, True])
def test_its_secrets_join_a_later_site(serve, tmp_path, is_stored):
    campaign = Folder(shutil.copytree(STORED / "campaign-bundled", tmp_path / "campaign"))
    campaign.add("newt.yml", "kind: creature\nname: Newt")
    page = serve(campaign.build())
    if is_stored:
        page.goto("saved/")
        until_ready(page)
        page.evaluate(STORE, read(STORED / "secrets-stored.json"))
        page.reload()
        expect(page.locator("main")).to_contain_text("It is being updated now.")
    else:
        import_bundle(page, (STORED / "secrets.json").read_text("utf-8"))
        expect(page.locator(BANNER)).to_contain_text("is behind")
    expect(page.locator("main")).not_to_contain_text("older than the site", timeout=120_000)
    if is_stored:
        press(page.locator(BANNER), "Show the GM's copy")
        expect(page.locator(BANNER)).to_contain_text("shows secrets")
    assert_shows_gms_build(page, campaign)
    assert (
        page.evaluate("fetch('../deeds.txt').then((it) => it.text())") == "Forged by the reeve.\n"
    )


def test_its_pages_ask_for_no_script_that_the_site_has_lost(serve, tmp_path):
    campaign = Folder(shutil.copytree(STORED / "campaign-bundled", tmp_path / "campaign"))
    page = serve(site := campaign.build())
    page.goto("saved/")
    until_ready(page)
    names = page.evaluate(FEATURES, read(STORED / "secrets.json"))
    assert "games/qmr/tools/stat-block" in names
    assert [it for it in names if not [*site.glob(f"assets/*/scripts/{it}.js")]] == []


def test_a_page_that_the_scripts_cannot_work_stays_readable(serve, host, tmp_path):
    host.refuses = lambda path: "compiler/" in path
    page = serve(Folder(shutil.copytree(STORED / "campaign-bundled", tmp_path / "it")).build())
    bundle = read(STORED / "secrets.json")
    # The fixture's list is too short to have had filters, and its site had only one game.
    controls = """<div data-feature="pages/games" data-needs-scripts><select></select></div>
      <div data-feature="pages/lost"><button data-needs-scripts>Lost</button></div>
      <div data-index data-feature="pages/filters">
      <form class="qmr-filters" data-needs-scripts><input name="q"></form>"""
    creatures = bundle["edition"]["pages"]["creatures/"]
    creatures["body"] = creatures["body"].replace("<div data-index>", controls)
    import_bundle(page, json.dumps(bundle))
    page.goto("creatures/")
    expect(page.locator("[data-index] li:visible b")).to_have_text(["Eel", "Eel King"])
    expect(page.locator("#content :is(input, select, button)")).to_have_count(0)
    page.get_by_role("link", name="Eel King").tap()
    expect(page.locator(".qmr-move button").first).to_be_enabled()
