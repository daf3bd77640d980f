"""A GM's bundle, on the public site."""

import json
from base64 import b64encode

import pytest
from playwright.sync_api import expect

from tests.browser.secrets.steps import STATUS, bring, bundle_of
from tests.browser.steps import member, press, search, until_ready

HELD = """async () => {
  const name = "qmr-secrets /game/";
  const cache = (await caches.has(name)) && (await caches.open(name));
  return cache && Promise.all((await cache.matchAll()).map((it) => it.text()));
}"""
STALL = """() => {
  const put = Cache.prototype.put;
  Cache.prototype.put = function (address, piece) {
    window.isStalled = address.endsWith("edition/record");
    return window.isStalled ? new Promise(() => {}) : put.call(this, address, piece);
  };
}"""


@pytest.fixture
def bundle(project):
    project.add(
        "world.yml",
        """
        kind: creature
        name: Eel King
        secret: true
        extends: Goblin
        found_in: [Sump End]
        ---
        kind: place
        name: Sump End
        gm_notes: The reeve hoards quicksilver.
        """,
    )
    return json.loads(bundle_of(project))


@pytest.fixture
def saved(project, bundle, serve):
    page = serve(project.build())
    page.goto("saved/")
    until_ready(page)
    return page


def test_secrets_are_found_offline_here_and_nowhere_else(saved, bundle, host):
    page = saved
    bring(page, json.dumps(bundle))
    expect(page.locator(STATUS)).to_contain_text("Imported. This browser holds 1 secret")
    expect(page.get_by_role("button", name="The GM's")).to_have_attribute("aria-pressed", "true")
    host.go_offline()
    page.goto("./")
    assert search(page, "quicksilver")[0] == "Sump End"
    assert search(page, "eel kign")[0] == "Eel King"
    page.goto("tuesday/places/sump-end/")
    expect(page.locator("main")).to_contain_text("The reeve hoards quicksilver.")
    page.get_by_role("link", name="Eel King").tap()
    press(page, "Add to fight")
    press(page, "Go to the fight")
    expect(member(page, "Eel King")).to_be_visible()

    page.goto("saved/")
    press(page, "Forget the secrets")
    press(page, "Remove and forget")
    expect(page.locator(STATUS)).to_contain_text("holds no secrets")
    page.goto("./")
    assert "Eel King" not in search(page, "eel king")
    page.goto("tuesday/places/sump-end/")
    expect(page.locator("main")).not_to_contain_text("quicksilver")


def test_a_bad_file_costs_nothing_and_runs_nothing(saved, bundle, trouble):
    page = saved
    script, edition = "<script>window.ran = 1</script>", bundle["edition"]
    place = edition["pages"]["tuesday/places/sump-end/"]
    place["body"] += f'<img src="x" onerror="window.ran = 1">{script}'
    place["body"] += '<a href="javascript:window.ran = 1">Tap</a>'
    place["body"] += '<button data-on-tap="../../../run" data-copies="../../../run">Run</button>'
    place["title"], place["description"] = f"</title>{script}", f'">{script}'
    edition["menus"]["places/"] += script
    edition["banner"] += script
    edition["pages"]["saved/"]["body"] = "<h1>No way back</h1>"
    bundle["files"]["tuesday/run.html"] = b64encode(script.encode()).decode()
    bring(page, json.dumps(bundle))
    expect(page.locator(STATUS)).to_contain_text("Imported.")
    for content, says in (
        (json.dumps(bundle)[:-9], "damaged"),
        (json.dumps(bundle | {"format": 3}), "in format 3"),
        (json.dumps(bundle | {"files": {"a.pdf": "?"}}), "damaged"),
        (json.dumps(bundle | {"edition": edition | {"data": {}}}), "damaged"),
        (json.dumps(bundle | {"format": 1}), "damaged"),
        ("{}", "not a bundle"),
    ):
        bring(page, content)
        expect(page.locator(STATUS)).to_contain_text(says)
        expect(page.locator(STATUS)).to_contain_text("Nothing was changed. This browser holds 1")
    # Chromium reports a handler as it is read for cleaning. Any later report is of one left in.
    trouble[:] = [it for it in trouble if "inline event handler" not in it]
    page.goto("tuesday/places/sump-end/")
    assert page.get_by_role("button", name="Run").evaluate("(it) => it.attributes.length") == 0
    page.get_by_text("Tap", exact=True).tap()
    expect(page.locator("main")).to_contain_text("quicksilver")
    assert page.evaluate("window.ran") is None
    sort = "fetch('../../run.html').then((it) => it.headers.get('Content-Type'))"
    assert page.evaluate(sort) == "application/octet-stream"


@pytest.mark.parametrize("has_earlier", [False, True])
def test_an_import_that_is_cut_short_changes_nothing(saved, bundle, has_earlier):
    page = saved
    if has_earlier:
        bring(page, json.dumps(bundle))
        expect(page.locator(STATUS)).to_contain_text("Imported.")
    before = page.evaluate(HELD)
    page.evaluate(STALL)
    bring(page, json.dumps(bundle).replace("<h1>", "<h1>Newer "))
    page.wait_for_function("() => window.isStalled")
    page.reload()
    expect(page.locator(STATUS)).to_contain_text("holds 1" if has_earlier else "holds no secrets")
    page.evaluate("navigator.locks.request('qmr-secrets /game/', () => {})")
    assert page.evaluate(HELD) == before
