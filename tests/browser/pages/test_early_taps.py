"""On a bad signal a page shows before its scripts arrive. What is done meanwhile counts, once."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.games.qmr.fight_steps import fighters
from tests.browser.steps import pin, press

ROWS = "[data-index] li:visible b"


@contextmanager
def delayed(page, file):
    """Holds back one file until the block ends."""
    held = []
    page.route(f"**/{file}", lambda route: held.append(route))
    yield
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    page.unroute(f"**/{file}")


def test_a_table_is_rolled(page):
    with delayed(page, "pages/random-table.js"):
        page.goto("dawnlands/tables/major-wound-table/")
        press(page, "Roll 2d10")
    expect(page.locator("[data-table] [role=status] .qmr-tray__outcome")).to_have_count(1)


def test_each_button_that_was_tapped_before_any_script_counts(page):
    with delayed(page, "main.js"):
        page.goto("core/creatures/goblin/", wait_until="commit")
        for label in "Pin to the home page", "Add to fight", "Add to fight":
            press(page, label)
        expect(page.locator("button[aria-busy]")).to_have_count(2)
    expect(page.get_by_label("Pin to the home page")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("button[aria-busy]")).to_have_count(0)
    press(page, "Go to the fight")
    expect(fighters(page)).to_have_text(["Goblin"])


def test_a_star_that_is_not_yet_filled_in_does_not_lose_its_pin(page):
    page.goto("core/creatures/goblin/")
    pin(page)
    with delayed(page, "pages/pin.js"):
        page.reload()
        press(page, "Pin to the home page")
        expect(page.locator(".qmr-pin")).to_have_attribute("aria-busy", "true")
    expect(page.locator(".qmr-pin:not([aria-busy])")).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize("script", ["main.js", "pages/filters.js"])
def test_a_lists_filters_open_and_keep_what_was_typed(page, script):
    with delayed(page, script):
        page.goto("creatures/?pack=rulebook", wait_until="commit")
        page.get_by_role("textbox", name="Filter by name").fill("goblin")
        press(page, "Filter and sort")
    expect(page.get_by_role("link", name="Print as cards")).to_be_visible()
    expect(page.locator(ROWS)).to_have_text(["Goblin"])
    expect(page).to_have_url(re.compile(r"(?=.*q=goblin)(?=.*pack=rulebook)"))


def test_a_tap_waits_for_the_data_that_a_feature_starts_with(page):
    with delayed(page, "openquest/figures.json"):
        with page.expect_request("**/figures.json"):
            page.goto("dawnlands/characters/marcion-trin-greyward/")
        page.locator("[data-skill]").first.tap()
    expect(page.locator(".qmr-skill-test")).to_have_count(1)


def test_a_tap_in_an_entry_beside_a_list_counts(page):
    page.set_viewport_size({"width": 1280, "height": 800})
    with delayed(page, "tools/add-button.js"):
        page.goto("creatures/?show=core/creatures/goblin/")
        press(page, "Add to fight")
    expect(page.get_by_role("button", name="Go to the fight")).to_be_visible()


def test_import_stays_under_the_finger_as_the_part_above_it_arrives(page):
    button = page.get_by_role("button", name="Import", exact=True)
    with delayed(page, "tools/change-role.js"):
        page.goto("saved/")
        before = button.bounding_box()
    expect(page.get_by_role("button", name="Just reading")).to_be_visible()
    assert abs(button.bounding_box()["y"] - before["y"]) < before["height"] / 4


def test_a_button_that_worked_at_once_is_not_tapped_again(page):
    page.add_init_script(
        "window.taps = 0; addEventListener('click', ({ target }) => {"
        " taps += target.textContent === 'Improvise'; }, true);"
    )
    with delayed(page, "tools/fight.js"):
        page.goto("tools/fight/")
        press(page, "Improvise")
        expect(page.locator("dialog[open]")).to_have_count(1)
    expect(page.get_by_text("Add Sample Party")).to_be_visible()
    assert page.evaluate("taps") == 1


def test_a_feature_does_not_repeat_a_tap_on_another_that_is_inside_it(page):
    page.add_init_script(
        "window.taps = 0; addEventListener('click', ({ target }) => {"
        " taps += target.textContent === 'Run this fight'; }, true);"
    )
    # The button leads to the fight's page once these scripts are in, so they never come.
    page.route("**/fight/enlist.js", lambda route: None)
    with delayed(page, "pages/scenes.js"):
        page.goto("core/adventures/the-little-shrine-of-doom/")
        scene = page.locator("[data-scene]").filter(has_text="Run this fight").first
        scene.locator("summary").first.tap()
        with page.expect_request("**/fight/enlist.js"):
            scene.get_by_role("button", name="Run this fight").first.tap()
        before = page.evaluate("taps")
    press(page, "Open all")
    expect(page.locator("[data-scene]:not([open])")).to_have_count(0)
    assert page.evaluate("taps") == before
