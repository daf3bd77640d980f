"""The fight at a desk: its stat blocks, and its keys."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import faults_on, is_uncovered
from tests.browser.games.qmr.fight_steps import fight_with, fighters, health, tray
from tests.browser.steps import load_dice, member

DESK = {"width": 1280, "height": 720}


def keys(page, *pressed):
    """Presses each key, after which the focus must be on something that can be seen."""
    for key in pressed:
        page.keyboard.press(key)
        assert is_uncovered(page.locator(":focus")), key


def add(page, name):
    keys(page, "a")
    page.keyboard.type(name)
    expect(page.locator(".qmr-picker button").first).to_contain_text(name)
    keys(page, "Tab")
    page.keyboard.press("Enter")
    expect(member(page, name)).to_be_visible()
    keys(page, "Escape")


@pytest.fixture
def desk(page):
    page.set_viewport_size(DESK)
    return page


def test_a_whole_fight_with_no_mouse(desk):
    page, turn, pane = desk, desk.locator("[data-round]"), desk.locator("#stat-block")
    page.goto("tools/fight/")
    expect(page.get_by_role("button", name="Keys")).to_be_visible()
    for name in "Goblin", "Jefferson the Barbarian":
        add(page, name)
    expect(turn).to_be_empty()
    keys(page, "n")
    expect(turn).to_have_text("Turn 1: Jefferson the Barbarian to act")
    expect(pane.get_by_role("heading").first).to_have_text("Jefferson the Barbarian")
    load_dice(page, 3, 3, 3, 3)
    keys(page, "r", "Enter")
    expect(health(page, "Goblin")).to_have_text("6 of 10")
    keys(page, "Enter")
    expect(tray(page)).to_be_hidden()
    expect(page.get_by_role("button", name="Next")).to_be_focused()

    keys(page, "j", "h", "+", "Enter")
    expect(page.get_by_role("button", name="Hit Goblin")).to_be_focused()
    expect(pane).to_contain_text("4 of 10")
    expect(pane).to_contain_text("Creeping about unnoticed.")
    keys(page, "u", "1")
    expect(pane).to_contain_text("6 of 10")
    expect(tray(page)).to_contain_text("Goblin: Club or spear against Jefferson")
    assert faults_on(page) == []
    keys(page, "Escape")
    expect(pane.get_by_role("button", name="Club or spear")).to_be_focused()

    # The Goblin's Hit is disabled under the focus.
    keys(page, "h", *"+" * 7, "Enter")
    expect(member(page, "Goblin").locator(":focus")).to_have_count(1)
    page.get_by_role("button", name="End scene").focus()
    keys(page, "Enter", "Tab", "Tab", "Enter")
    expect(fighters(page)).to_have_count(1)

    keys(page, "?", "Tab", "Enter", "Escape", "n")
    page.reload()
    expect(page.get_by_role("button", name="Keys")).to_be_visible()
    page.keyboard.press("n")
    expect(turn).to_be_empty()


def test_a_phone_fetches_none_of_it_until_its_window_is_wide(page, host):
    fight_with(page, "Goblin")
    parts = ("/desk.js", "/keys.js", "/fighter-pages.js", "/messages.js", "/chat-text.js")
    assert [it for it in host.asked if it.endswith(parts)] == []
    page.set_viewport_size(DESK)
    expect(page.get_by_role("region", name="Stat block of Goblin")).to_be_visible()
    page.set_viewport_size({"width": 390, "height": 844})
    expect(page.locator("#stat-block")).to_be_hidden()


def test_the_next_tab_reaches_a_toasts_button_and_the_one_after_goes_on(desk):
    desk.goto("core/creatures/goblin/")
    adding, going = (desk.get_by_role("button", name=it) for it in ("Add to fight", "Go to the"))

    def add_and_tab(name):
        adding.press("Enter")
        expect(desk.locator(".qmr-toast")).to_contain_text(f"{name} joins")
        expect(adding).to_be_focused()
        keys(desk, "Tab")
        expect(going).to_be_focused()

    add_and_tab("Goblin")
    keys(desk, "Shift+Tab")
    expect(adding).to_be_focused()
    keys(desk, "Tab")
    expect(going).not_to_be_focused()
    following = desk.locator(":focus").element_handle()
    desk.wait_for_selector(".qmr-shield", state="hidden")
    add_and_tab("Goblin 2")
    keys(desk, "Tab")
    assert following.evaluate("(it) => it === document.activeElement")
