"""The tracker: who is in the fight, whose turn it is, and what they have lost."""

import re

from playwright.sync_api import expect

from tests.browser.checks import faults_on
from tests.browser.games.qmr.fight_steps import (
    SMALL_PHONE,
    blow,
    fight_with,
    fighters,
    health,
    hit,
    log,
    lose_rank,
    roll,
    run_encounter,
    toast,
    tray,
    undo,
    use_move,
)
from tests.browser.steps import RESULTS, double_tap, member, opened, press

JEFFERSON = "Jefferson the Barbarian"
BATS = "core/encounters/bats-in-the-temple"


def test_three_goblins_in_five_taps(page):
    page.goto("./?q=goblin")
    page.locator(RESULTS).first.tap()
    for name in "Goblin", "Goblin 2", "Goblin 3":
        press(page, "Add to fight")
        expect(toast(page)).to_contain_text(f"{name} joins")
    page.get_by_role("link", name="Fight", exact=True).tap()
    expect(page.locator(".qmr-member__head strong")).to_have_text(["10 of 10"] * 3)


def test_a_party_in_one_tap_with_its_companions_and_only_once(page):
    page.goto("tools/fight/")
    press(page, "Add The Odd Lot")
    expect(member(page, "Remainder")).to_contain_text("Party")
    expect(toast(page)).to_contain_text("members of The Odd Lot join the fight.")
    expect(undo(page)).to_have_text("Undo adding The Odd Lot")
    expect(fighters(page)).to_have_count(6)
    names = fighters(page).all_text_contents()
    press(page, "Add The Odd Lot")
    expect(toast(page)).to_contain_text("in the fight already")
    page.goto("homebrew/characters/perpetua-quoin/")
    press(page, "Add to fight")
    expect(toast(page)).to_contain_text("Perpetua Quoin is in the fight already")
    press(page, "Go to the fight")
    expect(fighters(page)).to_have_text(names)


def test_the_parties_wait_until_nothing_will_move_them(page):
    held = []
    page.route("**/tools/fight.js", lambda route: held.append(route))
    page.goto("tools/fight/")
    expect(page.get_by_text("Add Sample Party")).to_be_hidden()
    held[0].continue_()
    expect(page.get_by_text("Add Sample Party")).to_be_visible()


def test_an_encounter_is_run_once_and_a_second_asks(page):
    run_encounter(page, BATS)
    page.go_back()
    press(page, "Run this fight")
    expect(fighters(page)).to_have_count(6)
    for answer, count in ("Add to them", 7), ("Replace them", 1):
        page.goto("core/encounters/guardian-of-the-library/")
        press(page, "Run this fight")
        expect(page.get_by_role("dialog")).to_contain_text("Bloodbat 6")
        press(page, answer)
        expect(fighters(page)).to_have_count(count)
        expect(undo(page)).to_have_text("Undo adding Guardian of the Library")
        undo(page).tap()
        expect(fighters(page)).to_have_count(6)


def test_the_track_lowers_rolls_and_everything_can_be_undone(page):
    page.set_viewport_size(SMALL_PHONE)
    fight_with(page, "Goblin")
    goblin = member(page, "Goblin")
    lose_rank(page, "Goblin", "Vicious")
    lose_rank(page, "Goblin", "Vicious", "Failure")
    expect(goblin).to_contain_text("Poor [-2] ViciousDF")
    expect(goblin.get_by_role("button", name="Club or spear 2d6-2")).to_be_visible()
    lose_rank(page, "Goblin", "Vicious")
    expect(toast(page)).to_contain_text("Nothing zeroes out until")
    assert faults_on(page) == []
    press(hit(page, "Goblin", 7), "On a Weakness")
    assert faults_on(page) == []
    press(page, "Take 9 Damage")
    expect(health(page, "Goblin")).to_have_text("Out")
    page.reload()
    expect(undo(page)).to_have_text("Undo the hit on Goblin")
    for left in 8, 9, 10:
        undo(page).tap()
        expect(health(page, "Goblin")).to_have_text(f"{left} of 10")
    press(page, "Undo adding Goblin")
    expect(goblin).to_have_count(0)


def test_shrugging_off_and_recovering(page):
    fight_with(page, JEFFERSON, "Bear")
    hit(page, JEFFERSON, 9).get_by_label("Shrug it off").select_option("Toughness")
    press(page, "Take none")
    expect(health(page, JEFFERSON)).to_have_text("14 of 15")
    expect(opened(page, JEFFERSON)).not_to_contain_text("Story Hook")
    press(page, "End scene")
    press(page, "Momentary danger")
    expect(page.locator(".qmr-member__head strong")).to_have_text(["15 of 15"])


def test_initiative_passes_over_those_who_are_out(page):
    fight_with(page, "Goblin", "Giant Weasel", "Bear")
    expect(fighters(page)).to_have_text(["Giant Weasel", "Bear", "Goblin"])
    press(hit(page, "Bear", 12), "Take 12 Damage")
    press(page, "Start")
    strategy = member(page, "Giant Weasel").get_by_label("Strategy")
    strategy.select_option("Flip Out")
    expect(member(page, "Giant Weasel")).to_contain_text("Foe · Flip Out")
    for turn in "Turn 1: Goblin to act", "Turn 2: Giant Weasel to act":
        press(page, "Next")
        expect(page.locator("[data-round]")).to_have_text(turn)
    expect(strategy).to_have_value("None")
    undo(page).tap()
    expect(tray(page)).to_contain_text("Goblin: Club or spear")


def test_a_minions_defence_is_only_a_number(page):
    run_encounter(page, "core/encounters/the-final-chamber")
    expect(opened(page, "Thug").get_by_role("button", name="Parry 9")).to_be_disabled()


def test_a_prop_that_is_gained_keeps_its_star_and_brackets(page):
    fight_with(page, "Tibbir")
    press(opened(page, "Tibbir"), "More for Tibbir")
    press(page, "Gain a Prop")
    page.get_by_label("Name", exact=True).fill("Wand* (of eels)")
    press(page, "Gain it")
    page.reload()
    expect(opened(page, "Tibbir")).to_contain_text("Wand* (of eels)")


def test_a_double_tap_is_one_tap(page):
    def twice(name, within=page):
        double_tap(within.get_by_role("button", name=re.compile(f"^{name}")).first)

    page.set_viewport_size(SMALL_PHONE)
    page.goto("core/creatures/goblin/")
    twice("Add to fight")
    expect(toast(page)).to_contain_text("Goblin joins")
    page.goto("tools/fight/")
    page.get_by_label("Add a creature or character").fill(JEFFERSON)
    twice(JEFFERSON)
    expect(fighters(page)).to_have_text([JEFFERSON, "Goblin"])
    twice("Goblin Foe")
    expect(page.locator("[aria-expanded=true]")).to_contain_text("Goblin")
    twice("Hit Goblin")
    twice("Take 1 Damage")
    expect(health(page, "Goblin")).to_have_text("9 of 10")
    twice("Start")
    expect(page.locator("[data-round]")).to_have_text(f"Turn 1: {JEFFERSON} to act")
    expect(page.locator("[data-round]")).to_be_in_viewport(ratio=1)
    page.evaluate("() => { Math.random = () => 0.4; }")
    twice("Roll", tray(page))
    twice("Goblin takes")
    left = health(page, "Goblin").text_content()
    twice("Done")
    twice("Next")
    twice("Undo")
    expect(page.locator("[data-round]")).to_have_text(f"Turn 1: {JEFFERSON} to act")
    expect(health(page, "Goblin")).to_have_text(left)
    expect(log(page).get_by_role("listitem")).to_contain_text(
        ["Goblin takes", "Fight 10", "Turn 1.", "Goblin takes 1", "joins", "joins"]
    )
    expect(log(page).get_by_role("listitem")).to_have_count(6)
    twice("End scene")
    twice("Momentary danger")
    expect(undo(page)).to_have_text("Undo the end of the scene")
    expect(page).to_have_url(re.compile("tools/fight/$"))


def test_a_reload_and_back_double_nothing(page):
    fight_with(page, JEFFERSON, "Goblin")
    use_move(page, JEFFERSON, "Fight")
    roll(page, 3, 3, 3, 3)
    page.reload()
    expect(health(page, "Goblin")).to_have_text("10 of 10")
    blow(page, "Goblin").tap()
    expect(health(page, "Goblin")).to_have_text("6 of 10")
    page.goto("about/")
    for come_back in page.go_back, page.reload:
        come_back()
        expect(tray(page)).to_contain_text("Beats Goblin's 6, by 4.")
        expect(blow(page, "Goblin")).to_have_count(0)
    press(page, "Done")
    expect(health(page, "Goblin")).to_have_text("6 of 10")
