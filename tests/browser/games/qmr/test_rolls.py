"""The tray in a fight: targets, choices, and what comes of a roll."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import faults_on, is_uncovered
from tests.browser.games.qmr.fight_steps import (
    SMALL_PHONE,
    blow,
    fight_with,
    health,
    log,
    roll,
    take,
    target,
    toast,
    tray,
    use_move,
)
from tests.browser.steps import member, press

JEFFERSON, RONKAR, KILLIAN = "Jefferson the Barbarian", "Ronkar the Red", "Killian Blackstar"


def test_the_target_stays_until_it_is_changed(page):
    page.set_viewport_size(SMALL_PHONE)
    fight_with(page, JEFFERSON, "Bear", "Goblin")
    press(page, "Add a thug")
    use_move(page, JEFFERSON, "Fight")
    for _ in range(2):
        target(page, "Goblin").tap()
        expect(tray(page)).to_contain_text("Fight against Goblin")
    roll(page, 3, 3, 3, 3)
    take(page, "Goblin")
    press(page, "Done")
    use_move(page, JEFFERSON, "Fight")
    expect(target(page, "Goblin")).to_have_text("Goblin Against blows 2d6")
    expect(target(page, "Goblin")).to_have_attribute("aria-pressed", "true")
    assert is_uncovered(target(page, "Goblin"))

    target(page, "Good Thug").tap()
    roll(page, 2, 3)
    expect(health(page, "Good Thug")).to_have_text("Out")
    press(page, "Again")
    expect(tray(page)).to_contain_text("Good Thug is out. Choose a target.")
    expect(tray(page).get_by_role("button", name="Roll")).to_be_disabled()
    press(page, "No target")
    expect(tray(page).get_by_label("Against")).to_have_value("Opponent +2")


def test_a_tap_on_a_card_stacks_and_costs_nothing(page):
    fight_with(page, JEFFERSON, "Goblin")
    use_move(page, JEFFERSON, "Fight")
    for dice in "2d6+6", "2d6+4":
        press(member(page, JEFFERSON), "Good [+2] Outdoorsman")
        expect(tray(page)).to_contain_text(dice)
    expect(health(page, JEFFERSON)).to_have_text("15 of 15")
    expect(member(page, JEFFERSON)).not_to_contain_text("Story Hook")


def test_a_player_places_the_rank_of_a_tie(page):
    fight_with(page, JEFFERSON, "Goblin")
    use_move(page, JEFFERSON, "Fight")
    roll(page, 1, 1, 3, 3)
    press(page, f"Choose for {JEFFERSON}")
    press(page.get_by_role("dialog"), "Good [+2] Herbalist")
    press(page, "Take 1 Failure")
    take(page, "Goblin")
    expect(member(page, JEFFERSON)).to_contain_text("Story Hook: Herbalist")
    expect(health(page, JEFFERSON)).to_have_text("14 of 15")
    expect(health(page, "Goblin")).to_have_text("9 of 10")


def test_three_targets_are_each_hit(page):
    goblins = "Goblin", "Goblin 2", "Goblin 3"
    fight_with(page, JEFFERSON, *["Goblin"] * 3)
    use_move(page, JEFFERSON, "Fight")
    target(page, "Goblin").tap()
    press(page, "Options")
    press(page, "Several targets")
    for name in goblins[1:]:
        target(page, name).tap()
    roll(page, 4, 4, 3, 4, 3, 3, 2, 3)
    for name, left in zip(goblins, (9, 8, 7), strict=True):
        take(page, name)
        expect(health(page, name)).to_have_text(f"{left} of 10")


def test_a_cutting_remark_has_its_note_and_deals_failure(page):
    fight_with(page, "Enos Tik", "Goblin")
    use_move(page, "Enos Tik", "Cutting remark")
    expect(tray(page)).to_contain_text("Does Failure Ranks.")
    roll(page, 3, 3, 3, 3)
    take(page, "Goblin")
    expect(log(page)).to_contain_text("Goblin takes 2 Failure from Enos Tik")


def test_undo_offers_the_hit_again(page):
    fight_with(page, JEFFERSON, "Goblin")
    press(page, "Start")
    roll(page, 3, 3, 3, 3)
    for move_on, words in (
        (lambda: take(page, "Goblin"), "the hit on Goblin"),
        (lambda: press(page, "Next"), "Goblin's turn"),
        (lambda: press(page, "Done"), "the hit on Goblin"),
        (lambda: use_move(page, JEFFERSON, "Parry"), "the hit on Goblin"),
    ):
        move_on()
        expect(health(page, "Goblin")).to_have_text("6 of 10")
        press(page, f"Undo {words}")
        expect(toast(page)).to_have_text(f"Undone: {words}.")
        expect(health(page, "Goblin")).to_have_text("10 of 10")
        expect(blow(page, "Goblin")).to_be_visible()


def test_a_caster_chooses_which_roll_fate_smiles_on_with_all_in_view(page):
    page.set_viewport_size(SMALL_PHONE)
    fight_with(page, RONKAR, KILLIAN)
    use_move(page, RONKAR, "Flame")
    roll(page, 4, 5, 2, 3, 1, 2)
    expect(tray(page).get_by_role("button", name="Fate Smiles")).to_have_count(3)
    for part in tray(page).locator(".qmr-tray__outcome, button").all():
        assert is_uncovered(part), part.text_content()
    assert faults_on(page) == []
    press(page, "Fate Smiles on the fatigue check")
    expect(tray(page)).to_contain_text("The fatigue check holds")
    expect(blow(page, KILLIAN)).to_contain_text("takes 2 Damage")
    press(page, "Done")
    expect(health(page, RONKAR)).to_have_text("13 of 13")
    expect(member(page, RONKAR)).to_contain_text("Fortune 0")


def test_a_caster_places_the_fatigue(page):
    fight_with(page, RONKAR, "Goblin")
    use_move(page, RONKAR, "Flame")
    roll(page, 1, 2, 6, 6, 1, 2)
    press(page, f"Choose for {RONKAR}")
    press(page.get_by_role("dialog"), "Good [+2] Authoritative")
    press(page, "Take 1 Failure")
    expect(member(page, RONKAR)).to_contain_text("Story Hook: Authoritative")


def test_a_miracle_costs_favour_and_one_casting_lasts(page):
    fight_with(page, KILLIAN, JEFFERSON)
    use_move(page, KILLIAN, "Tentacles")
    roll(page, 1, 2, 6, 6, 1, 2)
    expect(tray(page)).to_contain_text("Lashing Tentacles of Night lasts for this conflict.")
    press(tray(page), "loses 1 Favour with Azanüt", exact=False)
    press(page, "Again")
    expect(tray(page)).to_contain_text("is in force, so there is no fatigue check.")
    roll(page, 1, 2, 6, 6)
    expect(page.locator(".qmr-tray__outcome")).to_have_count(1)


def test_real_dice_are_typed_and_so_is_fates_second_throw(page):
    fight_with(page, JEFFERSON, "Goblin")
    use_move(page, JEFFERSON, "Fight")
    press(page, "Real dice")
    page.get_by_label("Roll 2d6+4").fill("17")
    expect(page.get_by_role("dialog")).to_contain_text("2d6+4 cannot come to 17.")
    expect(page.get_by_role("button", name="Use these")).to_be_disabled()
    page.get_by_label("Roll 2d6+4").fill("7")
    page.get_by_label("Goblin 2d6").fill("9")
    assert faults_on(page) == []
    press(page, "Use these")
    expect(tray(page)).to_contain_text("7Loses to Goblin's 9, by 2.")
    press(page, f"Fate Smiles on {JEFFERSON}")
    page.get_by_label("Roll 1d6+10").fill("14")
    press(page, "Use these")
    expect(blow(page, "Goblin")).to_contain_text("takes 5 Damage")
    expect(member(page, JEFFERSON)).to_contain_text("Fortune 0")


@pytest.mark.parametrize(
    ("foe", "aims", "left", "taps"),
    [("Bear", False, "5 of 11", 2), ("Goblin", True, "0 of 10", 3), ("Good Thug", True, "Out", 2)],
)
def test_the_taps_of_an_attack(page, foe, aims, left, taps):
    page.set_viewport_size(SMALL_PHONE)
    fight_with(page, JEFFERSON, "Bear", "Goblin")
    press(page, "Add a thug")
    press(page, "Start")
    for _ in range(4):
        if JEFFERSON not in page.locator("[data-round]").text_content():
            press(page, "Next")
    page.evaluate("window.taps = 0; addEventListener('click', () => window.taps++, true)")
    if aims:
        target(page, foe).tap()
    roll(page, 4, 4, 1, 1)
    if left != "Out":
        assert is_uncovered(blow(page, foe))
        take(page, foe)
    expect(health(page, foe)).to_have_text(left)
    assert page.evaluate("window.taps") == taps
