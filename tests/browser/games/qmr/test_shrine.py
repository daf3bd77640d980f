"""The Sample Party plays The Little Shrine of Doom through, by taps alone."""

from playwright.sync_api import expect

from tests.browser.checks import faults_on
from tests.browser.games.qmr.fight_steps import SMALL_PHONE, fighters, log, run_encounter, tray
from tests.browser.steps import press, seed_dice

ENCOUNTERS = {
    "shambler-in-the-swamp": 1,
    "bats-in-the-temple": 6,
    "guardian-of-the-library": 1,
    "the-final-chamber": 15,
}
# With these dice the party wins.
SEED = 20061
MOST_ATTACKS = 200


def attack(page):
    """The attack that is ready, or a priest's weapon once the god has stopped listening.

    The party leaves Killian, who is first in the order, until last.
    """
    if "not listening" in tray(page).text_content():
        page.locator("[aria-current] .qmr-member__body > .qmr-line").nth(1).tap()
    others = page.get_by_role("group", name="Target").locator("button:has(small)")
    if "against Killian" in tray(page).text_content() and others.count() > 1:
        others.nth(1).tap()
    press(tray(page), "Roll")
    due = page.locator(".qmr-tray__due .qmr-button--main")
    while count := due.count():
        due.first.tap()
        expect(due).not_to_have_count(count)


def test_the_sample_party_plays_the_shrine_through(page):
    page.set_viewport_size(SMALL_PHONE)
    seed_dice(page, SEED)
    page.goto("tools/fight/")
    press(page, "Add Sample Party")
    expect(fighters(page)).to_have_count(6)
    party = sorted(fighters(page).all_text_contents())
    foes = page.locator(".qmr-member:not(.qmr-member--party, .qmr-member--out)")
    friends = page.locator(".qmr-member--party:not(.qmr-member--out)")
    for encounter, count in ENCOUNTERS.items():
        run_encounter(page, f"core/encounters/{encounter}")
        expect(foes).to_have_count(count)
        for attacks in range(MOST_ATTACKS):
            press(page, "Next" if attacks else "Start")
            assert faults_on(page, axe=not attacks) == []
            attack(page)
            assert faults_on(page, axe=not attacks) == []
            if not foes.count() or not friends.count():
                break
        expect(foes).to_have_count(0)
        expect(log(page).get_by_role("listitem").filter(has_text="beats")).not_to_have_count(0)

        press(page, "End scene")
        assert faults_on(page) == []
        press(page, "Momentary danger" if "library" in encounter else "Continuing danger")
        expect(tray(page)).to_be_hidden()
        assert faults_on(page) == []
        while (recover := page.get_by_role("button", name="Where they help most")).count():
            recover.first.tap()
        assert sorted(fighters(page).all_text_contents()) == party
