"""What is saved in the workshop is in the device's edition until the site has it."""

import json

from playwright.sync_api import expect

from tests.browser.secrets.steps import (
    EVERYTHING_KEPT,
    STATUS,
    bundle_of,
    import_bundle,
    imported,
    republish,
)
from tests.browser.secrets.workshop_steps import (
    BANNERS,
    COUNT_WORKERS,
    LONG,
    PROJECT,
    another_device,
    change,
    discard,
    new,
    open_campaign,
    save,
    saved_campaign,
    until_banner,
)
from tests.browser.steps import downloaded, import_file, member, pin, press, search, until_ready
from tests.helpers import PACK, PNG
from tests.publish.campaign import campaign

KEPT_FILES = """() => new Promise((done) => {
  indexedDB.open("qmr /game/ workshop").onsuccess = ({ target: { result } }) => {
    const files = result.transaction("files").objectStore("files");
    files.count().onsuccess = (it) => done(it.target.result);
    result.close();
  };
})"""


def pinned(page):
    return [
        it["path"] for it in json.loads(page.evaluate("localStorage['qmr /game/ pins']"))["data"]
    ]


def test_a_homebrewers_edits_are_used_with_no_signal_until_the_site_has_them(tmp_path, serve, host):
    game = campaign(tmp_path)
    game.add("toad.yml", "kind: creature\nname: Toad")
    page = serve(game.build())
    page.add_init_script(COUNT_WORKERS)
    page.goto("tuesday/creatures/eel/", wait_until="networkidle")
    pin(page)
    until_ready(page)

    # A form has the compiler open, with a draft in it, while the edition is made.
    page.evaluate(f"async () => {{ window.form = await (await {PROJECT}).openProject(); }}")
    page.evaluate("(it) => form.applyEdits([it], {}).then(() => {})", new("Draft"))
    newt = new("Newt", picture=PNG, strengths=["Good Teeth"])
    assert save(page, newt) == ["tuesday/creatures/newt"]
    assert "Draft" in page.evaluate("form.page('tuesday/creatures/draft/')")
    assert page.evaluate("workers") == 1

    host.go_offline()
    page.goto("tuesday/creatures/newt/")
    expect(page.get_by_alt_text("A photo")).to_have_js_property("naturalWidth", 1)
    expect(page.locator(".qmr-own-banner")).to_have_text(
        "Your copy: 1 change is only here. Save a copy"
    )
    assert page.evaluate("localStorage['qmr /game/ role']") is None
    edits = (
        change("tuesday/creatures/eel", name="Elver"),
        change("tuesday/creatures/toad", "delete"),
    )
    faulty = new("Slug", extends="Nothing")
    assert save(page, *edits, faulty)[:2] == ["tuesday/creatures/elver", ""]
    assert page.goto("tuesday/creatures/toad/").status == 404
    page.goto("./")
    assert [search(page, it)[:1] for it in ("newt", "toad", "draft")] == [["Newt"], [], []]
    assert pinned(page) == ["tuesday/creatures/elver/"]
    until_banner(page, "Your copy leaves out 1 change.")
    page.get_by_role("link", name="Why?").tap()
    expect(page.locator("#standing li")).to_have_text(
        ["Slug is left out. It has a fault, which its form shows."]
    )

    # An export has the edits and their pictures, and importing it brings them back.
    discard(page, "tuesday/creatures/eel", "tuesday/creatures/toad", "Slug")
    copy = downloaded(page, button="Export")[1]
    discard(page, "Newt")
    until_banner(page, "back on the public site")
    assert pinned(page) == ["tuesday/creatures/eel/"]
    page.evaluate("indexedDB.deleteDatabase('qmr /game/ workshop') && 0")
    import_file(page, copy.encode())
    press(page, "Replace them")
    until_banner(page, "Your copy is up to date")
    page.goto("tuesday/creatures/newt/")
    expect(page.get_by_alt_text("A photo")).to_have_js_property("naturalWidth", 1)
    until_banner(page, "Your copy, with 1 change not on the site")

    # The site comes to have it, though not quite as it was sent.
    page.evaluate("""() => {
      const kept = JSON.parse(localStorage['qmr /game/ edits']);
      kept.data[0].published = "pull request";
      localStorage['qmr /game/ edits'] = JSON.stringify(kept);
    }""")
    host.refuses = lambda path: False
    game.add("newt.yml", "kind: creature\nname: Newt\nstrengths: [Master Teeth]")
    republish(game, page)
    until_banner(page, "back on the public site")
    page.reload()
    expect(page.locator("main")).to_contain_text("Master")
    until_ready(page)
    expect(page.locator(BANNERS)).to_have_count(0)
    assert not page.evaluate("caches.has('qmr-secrets /game/')")


def test_a_gms_edits_outlast_a_bundle_travel_in_a_file_and_are_forgotten(
    tmp_path, serve, host, browser
):
    game = campaign(tmp_path / "game")
    game.write("pages/about.md", "[Rules](rules.pdf)\n\n> [!gm] [Deeds](deeds.pdf)")
    game.write("pages/rules.pdf", "%PDF Rules")
    game.write("pages/deeds.pdf", "%PDF Deeds")
    game.write("content/secrets/pack.yml", f"{PACK}requires: [tuesday]")
    game.write("content/secrets/king.yml", "kind: creature\nname: Eel King")
    page = imported(game, serve)
    # The compiler is fetched unasked, so that the first Save needs no signal.
    page.wait_for_function("() => sessionStorage['qmr /game/ tab'].includes('compiler kept')")
    host.go_offline()
    page.goto("secrets/creatures/eel-king/")
    pin(page)
    edits = [
        change("secrets/creatures/eel-king", "reveal"),
        new("Zzyzx", secret=True, picture=PNG, strengths=["Good Teeth"]),
        new("Newt", summary="Small.", gm_notes="It hoards quicksilver."),
    ]
    places = ["tuesday/creatures/eel-king", "secrets/creatures/zzyzx", "tuesday/creatures/newt"]
    assert save(page, *edits) == places
    # This page is of the edition before, and still keeps the new name out of a session's file.
    names = PROJECT.replace("edition/project", "platform/secret-names")
    assert "Zzyzx" in page.evaluate(f"async () => (await {names}).secretNames()")
    fields = f"async (it) => (await {PROJECT}).sourceFields('{places[2]}', {{ isAnnotation: it }})"
    assert page.evaluate(fields, True)["gm_notes"] == "It hoards quicksilver."
    page.goto("secrets/creatures/zzyzx/")
    press(page, "Add to fight")
    expect(page.get_by_role("button", name="Go to the fight")).to_be_visible()
    until_banner(page, "GM's copy: 3 changes are only here.")
    assert pinned(page) == ["tuesday/creatures/eel-king/"]

    game.write("content/secrets/queen.yml", "kind: creature\nname: Eel Queen")
    import_bundle(page, bundle_of(game))
    until_banner(page, "is up to date")
    page.reload()
    expect(page.locator("main")).to_contain_text("It is a published copy")
    content, copy = saved_campaign(page, tmp_path / "copy")
    assert copy.faults() == []
    assert copy.show("Eel Queen", "--gm")["name"] == "Eel Queen"
    assert "quicksilver" in json.dumps(copy.show("Newt", "--gm"))
    assert "quicksilver" not in json.dumps(copy.show("Newt"))
    assert (copy.root / "pages/rules.pdf").read_text("utf-8") == "%PDF Rules"
    assert (copy.root / "PUBLISHED-COPY.md").is_file()
    until_banner(page, "GM's copy, with 3 changes not on the site")

    press(page, "Forget the secrets")
    only = ". This device has the only copy"
    lost = page.locator("dialog li")
    expect(lost.filter(has_text="Zzyzx").filter(has_text=only)).to_have_count(1)
    expect(lost.filter(has_text="The secrets in Newt").filter(has_text=only)).to_have_count(1)
    press(page, "Remove and forget")
    expect(page.locator(STATUS)).to_have_text("This browser holds no secrets.")
    until_banner(page, "Your copy is up to date")
    kept = page.evaluate(
        EVERYTHING_KEPT.replace("of await caches.keys()", "of ['qmr-secrets /game/']")
    )
    assert [it for it in ("zzyzx", "quicksilver", "eel king", "eel-king") if it in kept] == []
    assert page.evaluate(KEPT_FILES) == 0
    page.goto("tuesday/creatures/newt/")
    expect(page.locator("main")).to_contain_text("Small.")

    host.refuses = lambda path: False
    with another_device(browser, f"{host.url}/game/") as other:
        other.goto("saved/")
        until_ready(other)
        open_campaign(other, b"No zip")
        expect(other.locator("main")).to_contain_text("is not a zip", timeout=LONG)
        open_campaign(other, content)
        other.get_by_role("button", name="Open it").tap(timeout=LONG)
        until_banner(other, "is up to date")
        other.goto("./")
        assert search(other, "eel")[:3] == ["Eel", "Eel King", "Eel Queen"]
        assert other.evaluate("fetch('deeds.pdf').then((it) => it.text())") == "%PDF Deeds"
        other.goto("tools/fight/")
        expect(member(other, "Zzyzx")).to_be_visible()
