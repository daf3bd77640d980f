"""Arguments, chases, teamwork and Blessings, and a prepared roll across a reload."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import faults_on
from tests.browser.games.qmr.fight_steps import (
    blow,
    fight_with,
    health,
    log,
    roll,
    take,
    target,
    tray,
    undo,
    use_move,
)
from tests.browser.steps import load_dice, opened, press

JEFFERSON, RONKAR = "Jefferson the Barbarian", "Ronkar the Red"


def conflict(page, kind):
    press(page.get_by_role("group", name="Kind of conflict"), kind)


def turn_of(page, name):
    while f"{name} to act" not in page.locator("[data-round]").text_content():
        before = page.locator("[data-round]").text_content()
        press(page, "Next" if before else "Start")
        expect(page.locator("[data-round]")).not_to_have_text(before)


def side(page, name):
    return page.get_by_role("region", name=f"{name}'s Qualities")


@pytest.mark.parametrize(
    ("kind", "ranks"), [("Fight", "Damage"), ("Argument", "Failure"), ("Chase", "Failure")]
)
def test_an_attack_on_a_new_target_takes_three_taps_in_any_conflict(page, kind, ranks):
    fight_with(page, RONKAR, "Goblin", "Goblin")
    conflict(page, kind)
    turn_of(page, "Goblin")
    turn_of(page, RONKAR)
    page.evaluate("window.taps = 0; addEventListener('click', () => window.taps++, true)")
    target(page, "Goblin 2").tap()
    roll(page, 5, 6, 1, 2, 6, 5)
    take(page, "Goblin 2")
    expect(log(page)).to_contain_text(f"{ranks} from {RONKAR}")
    assert page.evaluate("window.taps") == 3


def test_each_side_chooses_and_it_outlasts_a_reload_and_a_turn(page):
    fight_with(page, RONKAR, JEFFERSON, "Goblin")
    turn_of(page, RONKAR)
    conflict(page, "Argument")
    expect(tray(page)).to_contain_text("Argue against Goblin")
    undo(page).tap()
    expect(tray(page)).to_contain_text("Flame against Goblin")
    conflict(page, "Argument")
    press(tray(page), "Qualities")
    press(side(page, RONKAR), "Knowledgeable +4")
    press(side(page, "Goblin"), "Small +2")
    page.get_by_label(f"{JEFFERSON} helps").select_option("Barbarian +4")
    assert faults_on(page) == []
    press(page, "Ready")
    page.reload()
    expect(page.locator(".qmr-tray__sum strong")).to_have_text("2d6+10")
    roll(page, 1, 2, 5, 5)
    expect(blow(page, "Goblin")).to_contain_text("takes 1 Failure")
    press(page, "Next")
    expect(page.locator("[data-round]")).not_to_contain_text(RONKAR)
    turn_of(page, RONKAR)
    expect(tray(page)).to_contain_text("Authoritative + Knowledgeable against Goblin")
    expect(target(page, "Goblin")).to_contain_text("Small 2d6+2")


def test_fatigue_cannot_be_shrugged_off_or_find_a_weakness(page):
    fight_with(page, RONKAR, "Goblin")
    use_move(page, RONKAR, "Flame")
    roll(page, 1, 2, 6, 6, 1, 2)
    press(page, f"Choose for {RONKAR}")
    expect(page.get_by_role("dialog")).to_contain_text("Take 1 Failure")
    expect(page.get_by_role("dialog")).not_to_contain_text("Shrug")
    expect(page.get_by_role("dialog")).not_to_contain_text("Weakness")


def test_a_blessing_turns_a_waiting_blow(page):
    fight_with(page, JEFFERSON, "Tibbir", "Goblin")
    expect(opened(page, "Tibbir").get_by_role("button", name="Blessing")).to_be_visible()
    use_move(page, "Goblin", "Club or spear")
    target(page, JEFFERSON).tap()
    roll(page, 5, 5, 1, 1)
    expect(blow(page, JEFFERSON)).to_be_visible()
    press(tray(page), "Blessing")
    assert faults_on(page) == []
    load_dice(page, 4, 4, 6)
    press(page.get_by_role("dialog"), "Fate Smiles on this roll")
    expect(tray(page)).to_contain_text(f"Loses to {JEFFERSON}'s 18")
    press(page, "Done")
    expect(health(page, JEFFERSON)).to_have_text("15 of 15")


def test_several_targets_have_their_chances_by_name(page):
    fight_with(page, JEFFERSON, "Goblin", "Bear")
    use_move(page, JEFFERSON, "Fight")
    target(page, "Bear").tap()
    press(page, "Options")
    press(page, "Several targets")
    target(page, "Goblin").tap()
    expect(tray(page)).to_contain_text("Fight against Goblin and Bear")
    expect(tray(page).get_by_role("status")).to_contain_text(
        "Wins 66% against Goblin, ties 10%. Wins"
    )


def test_extra_effort_is_free_on_the_dice_page(page):
    page.goto("tools/dice/")
    press(page, "Options")
    press(page, "Extra Effort")
    roll(page, 3, 4)
    expect(tray(page)).to_contain_text("9Succeeds")
