"""Beating the Bounds, run from its map with no signal."""

from playwright.sync_api import expect

from tests.browser.games.qmr.fight_steps import health, roll, take, target, use_move
from tests.browser.steps import press


def test_the_adventure_runs_offline_from_a_pin_to_a_fight_and_a_ticked_step(offline_page):
    page = offline_page
    page.goto("homebrew/maps/plan-of-much-dwindling/")
    expect(page.get_by_text("Tap a pin to see what is there.")).to_be_visible()
    page.locator(".qmr-map [data-marker='4'] circle").tap()
    page.get_by_role("status").get_by_role("link", name="The surveyor's camp").tap()

    scene = page.locator("#content details[open]")
    expect(scene).to_contain_text("a vat of warm beeswax")
    press(scene, "Run this fight")
    expect(health(page, "Chainman")).to_have_text("6 of 6")

    press(page, "Add Sample Party")
    use_move(page, "Jefferson the Barbarian", "Fight")
    target(page, "Chainman").tap()
    roll(page, 4, 4, 3, 3)  # 8 + 4 against 6 + 2
    take(page, "Chainman")
    expect(health(page, "Chainman")).to_have_text("2 of 6")

    page.goto("homebrew/adventures/beating-the-bounds/#scene-1")
    step = page.get_by_role("button", name="The common is fenced off", exact=True)
    expect(step).to_have_attribute("aria-pressed", "false")
    step.tap()
    expect(step).to_have_attribute("aria-pressed", "true")
    page.reload()
    expect(step).to_have_attribute("aria-pressed", "true")
