"""Before the site is saved, whatever fails to load says so, and comes when the signal does."""

import pytest
from playwright.sync_api import expect


@pytest.fixture
def saves_unasked():
    return False


def signal_returns(page, host):
    host.refuses = lambda path: False
    page.evaluate("dispatchEvent(new Event('online'))")


def test_a_card(page, host):
    host.refuses = lambda path: path.endswith("/goblin/")
    page.goto("tools/cards/?of=core/creatures/goblin/,core/creatures/dragon/,core/creatures/x/")
    cards = page.locator(".qmr-card")
    expect(cards).to_contain_text(["could not be loaded", "Dragon", "is not on this site"])
    signal_returns(page, host)
    expect(cards.locator(".qmr-head h2")).to_have_text(["Goblin", "Dragon"])


def test_pins_keep_their_saved_names(page, host):
    page.goto("core/creatures/goblin/")
    page.get_by_role("button", name="Pin").tap()
    expect(page.get_by_role("button", name="Pin")).to_have_attribute("aria-pressed", "true")
    host.refuses = lambda path: path.endswith("names.json")
    page.goto("./")
    lists = page.locator("[data-feature='pages/home']")
    expect(lists).to_contain_text("could not be loaded")
    expect(lists.get_by_role("link")).to_contain_text("Goblin")
    signal_returns(page, host)
    expect(lists.get_by_role("link")).to_contain_text("Creature")
    expect(lists).not_to_contain_text("could not be loaded")


def test_a_tool_and_its_notice_moves_and_covers_nothing(page, host):
    page.goto("tools/fight/")
    title = page.locator("h1").bounding_box()
    host.refuses = lambda path: path.endswith("figures.json")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    notice = page.locator(".qmr-notice")
    expect(notice).to_contain_text("could not be loaded")
    box = notice.bounding_box()
    assert box["y"] + box["height"] <= page.locator("h1").bounding_box()["y"] == title["y"]
    signal_returns(page, host)
    expect(page.locator("[data-loading]")).to_have_count(0)
    expect(notice).to_have_count(0)
