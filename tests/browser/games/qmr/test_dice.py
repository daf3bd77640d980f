"""The tray away from a fight: on an entry's page, and on the dice page."""

from playwright.sync_api import expect

from tests.browser.checks import faults_on, is_uncovered
from tests.browser.games.qmr.fight_steps import SMALL_PHONE, roll, tray
from tests.browser.steps import load_dice, press


def dice(page):
    return page.locator(".qmr-tray__sum strong")


def test_stacking_shifting_and_rolling(page):
    page.goto("core/creatures/goblin/")
    press(page, "Stack Good Small")
    page.get_by_text("Creeping about unnoticed.").tap()
    expect(dice(page)).to_have_text("2d6+4")
    expect(tray(page)).to_contain_text("Simple: it needs no roll")
    tray(page).get_by_label("Against").select_option("Master 13")
    expect(tray(page)).to_contain_text("Succeeds 28%")
    press(page, "Options")
    for _ in range(2):
        press(page, "Raise Shifts")
    expect(dice(page)).to_have_text("3d6+6")
    roll(page, 1, 1, 2, 1, 1)
    expect(tray(page)).to_contain_text("10Fails against Master 13.")
    press(page, "Fate Smiles", exact=False)
    expect(tray(page)).to_contain_text("14Succeeds against Master 13.")


def test_a_move_with_a_strategy_and_several_targets(page):
    page.goto("core/creatures/goblin/")
    press(page, "Club or spear", exact=False)
    expect(dice(page)).to_have_text("2d6+2")
    expect(tray(page)).to_contain_text("Wins 44%, ties 11%.")
    press(page, "Options")
    page.get_by_label("Strategy").select_option("Flip Out")
    for _ in range(3):
        press(page, "Raise Targets")
    expect(dice(page)).to_have_text("2d6-2")
    press(page, "Raise Targets")
    expect(dice(page)).to_have_text("Fails")


def test_casting(page):
    page.set_viewport_size(SMALL_PHONE)
    page.goto("core/characters/ronkar-the-red/")
    press(page, "Stack Average Pyrotechnics*")
    expect(tray(page)).to_contain_text("it costs a rank 42% of the time")
    press(page, "Options")
    expect(tray(page)).to_contain_text("Campfire")
    assert is_uncovered(dice(page))
    assert is_uncovered(page.get_by_role("group", name="Shifts"))
    assert faults_on(page) == []
    roll(page, 6, 6, 1, 1)
    expect(tray(page)).to_contain_text("The spell surges.")
    expect(tray(page)).to_contain_text("The fatigue check fails against 7.")
    assert faults_on(page) == []
    press(page, "Again")
    page.get_by_label("Cast at").select_option("Overcast")
    expect(tray(page)).to_contain_text("Bonfire")
    roll(page, 2, 2)
    expect(tray(page)).to_contain_text("The spell goes awry.")
    load_dice(page, 5)
    press(page, "Fate Smiles", exact=False)
    expect(tray(page)).to_contain_text("13Succeeds")
    expect(tray(page)).not_to_contain_text("awry")


def test_a_fatigue_check_is_one_roll(page):
    page.goto("homebrew/characters/perpetua-quoin/")
    press(page, "Fatigue check", exact=False)
    expect(dice(page)).to_have_text("2d6+4")
    roll(page, 3, 2, 1, 1)
    expect(page.locator(".qmr-tray__outcome")).to_have_text(
        ["9The fatigue check holds against 9. Dice 3, 2"]
    )


def test_an_open_slot_is_given_a_rank(page):
    page.goto("core/creatures/dragon/")
    page.get_by_role("button", name="Stack").and_(page.get_by_label("Dragon Magic")).tap()
    expect(tray(page).get_by_role("button", name="Roll")).to_be_disabled()
    expect(dice(page)).to_have_text("?")
    page.get_by_label("Rank of Dragon Magic").select_option("Expert [+4]")
    expect(dice(page)).to_have_text("2d6+4")
    expect(tray(page).get_by_role("button", name="Roll")).to_be_enabled()


def test_the_dice_page_stacks_any_ranks(page):
    page.goto("tools/dice/")
    for rank in "Good [+2]", "Good [+2]", "Poor [-2]", "Expert [+4]":
        press(page, rank)
    expect(dice(page)).to_have_text("2d6+6")
    roll(page, 1, 1)
    expect(tray(page)).to_contain_text("8Fails against Good 9.")
    press(page, "Clear")
    expect(dice(page)).to_have_text("2d6")


def test_the_rules_wait_for_the_first_tap(page, host):
    def asked():
        return {path.partition("/qmr/")[2] for path in host.asked if "/qmr/" in path}

    host.refuses = lambda path: path.endswith("offline.json")
    page.goto("./", wait_until="networkidle")
    assert asked() == set()
    page.goto("core/creatures/goblin/", wait_until="networkidle")
    assert asked() == {"tools/stat-block.js", "tools/add-button.js"}
    press(page, "Club or spear", exact=False)
    expect(dice(page)).to_have_text("2d6+2")
    assert "rules/rolling/plan.js" in asked()
    assert [it for it in asked() if any(map(it.count, ("catalogue", "checks", "builder")))] == []
