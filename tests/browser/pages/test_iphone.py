"""What is special to an iPhone, imitated in Chromium: its notch, and the Home Screen app."""

import json

import pytest
from playwright.sync_api import expect

from benchmarks.hosting import PHONE
from tests.browser.steps import downloaded, member, pin, press, search, until_ready

AS_AN_APP = """
  navigator.standalone = true;
  navigator.canShare = () => true;
  navigator.share = async ({ files: [file] }) => {
    if (window.cancels) throw new DOMException("Cancelled", "AbortError");
    window.shared = await file.text();
  };
"""


@pytest.fixture
def app(browser, host):
    """It shares no storage with `page`, which stands for Safari."""
    with browser.new_context(**PHONE, base_url=f"{host.url}/game/") as context:
        context.add_init_script(AS_AN_APP)
        yield context.new_page()


def choose_file(page, button, content):
    with page.expect_file_chooser() as chooser:
        press(page, button)
    chooser.value.set_files({"name": "a.json", "mimeType": "application/json", "buffer": content})


def test_moving_from_safari_to_the_home_screen(project, serve, app, host):
    project.add("king.yml", "kind: creature\nname: Eel King\nsecret: true")
    assert project.qmr("build", "--gm", "--bundle", "mine.json").exit_code == 0
    safari = serve(project.build())
    safari.goto("core/creatures/goblin/")
    until_ready(safari)
    press(safari, "Add to fight")
    expect(safari.locator(".qmr-toast")).to_contain_text("joins")
    safari.goto("saved/")
    _, copy = downloaded(safari, button="Export")

    app.goto("./")
    press(app, "Move it")
    until_ready(app)
    choose_file(app, "Import", copy.encode())
    expect(app.locator("main")).to_contain_text("Imported.")
    choose_file(app, "Import secrets", (project.root / "mine.json").read_bytes())
    expect(app.locator("main")).to_contain_text("holds 1 secret")
    host.go_offline()
    app.goto("tools/fight/")
    expect(member(app, "Goblin")).to_be_visible()
    app.goto("./")
    assert search(app, "Eel King")[0] == "Eel King"


def test_the_app_shares_a_file_and_keeps_what_was_not_taken(app):
    app.goto("saved/")
    press(app, "Export")
    assert json.loads(app.wait_for_function("() => window.shared").json_value())["qmr"] == "saved"
    app.evaluate("localStorage['qmr /game/ pins'] = 'Not JSON'")
    app.reload()
    until_ready(app)
    app.evaluate("window.cancels = true")
    press(app, "Download it", exact=False)
    expect(app.locator(".qmr-toast")).to_contain_text("not saved")
    assert app.evaluate("localStorage['qmr /game/ pins']") == "Not JSON"
    app.evaluate("window.cancels = false")
    press(app, "Download it", exact=False)
    expect(app.get_by_role("button", name="Download it")).to_be_hidden()
    assert app.evaluate("window.shared") == "Not JSON"


def test_the_app_opens_a_pasted_link_to_this_site_only(app, host):
    app.goto("saved/")
    app.get_by_label("Link").fill(f"{host.url}/about/")
    press(app, "Open the link")
    expect(app.locator("main")).to_contain_text("not a link to this site")
    app.get_by_label("Link").fill(f"Here is mine: {host.url}/game/about/#sent=abc")
    press(app, "Open the link")
    expect(app).to_have_url(f"{host.url}/game/about/#sent=abc")


@pytest.mark.parametrize(
    ("width", "height", "insets"),
    [
        (390, 844, {"top": 47, "right": 0, "bottom": 34, "left": 0}),
        (844, 390, {"top": 0, "right": 47, "bottom": 21, "left": 47}),
    ],
)
def test_nothing_is_under_the_notch_or_the_home_bar(page, width, height, insets):
    def assert_clear(selector):
        box = page.locator(selector).last.bounding_box()
        room = {
            "top": box["y"],
            "right": width - box["x"] - box["width"],
            "bottom": height - box["y"] - box["height"],
            "left": box["x"],
        }
        assert [side for side in insets if room[side] < insets[side]] == [], selector

    page.set_viewport_size({"width": width, "height": height})
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    # With something saved, an import asks first.
    page.goto("core/gods/elal/", wait_until="networkidle")
    pin(page)
    page.goto("saved/")
    for selector in ".qmr-brand", "h1", ".qmr-dock__home", ".qmr-dock__menu":
        assert_clear(selector)
    press(page, "Menu")
    assert_clear(".qmr-menu__close a")
    press(page, "Close")
    page.get_by_role("link", name="Search").tap()
    assert_clear("dialog form")
    press(page, "Close")
    choose_file(page, "Import", b'{"qmr": "saved", "format": 2, "saved": {}}')
    assert_clear("dialog[open] .qmr-actions")
