from playwright.sync_api import expect

from tests.browser.checks import faults_on
from tests.browser.steps import load_dice, press


def tray(page):
    return page.get_by_role("region", name="Dice")


def test_stacking_shifting_and_rolling(page):
    page.goto("core/creatures/goblin/")
    press(page, "Stack Good Small")
    page.get_by_text("Creeping about unnoticed.").tap()
    expect(tray(page)).to_contain_text("2d6+4Simple: no roll needed (83% if rolled)")
    tray(page).get_by_label("Against").select_option("Master 13")
    for _ in range(2):
        press(page, "Raise shifts")
    expect(tray(page)).to_contain_text("3d6+6Simple: no roll needed (91% if rolled)")
    load_dice(page, 1, 1, 2, 1, 1)
    press(page, "Roll")
    expect(tray(page)).to_contain_text("10Fails by 3.")
    press(page, "Fate Smiles")
    expect(tray(page)).to_contain_text("14Success against 13.")


def test_a_move_with_a_strategy_and_several_targets(page):
    page.goto("core/creatures/goblin/")
    press(page, "Club or spear", exact=False)
    expect(tray(page)).to_contain_text("2d6+244% to win, 11% to tie")
    press(page, "More options")
    page.get_by_label("Strategy").select_option("Flip Out")
    page.get_by_label("Targets").select_option("4")
    expect(tray(page)).to_contain_text("2d6-2")
    page.get_by_label("Targets").select_option("5")
    expect(tray(page)).to_contain_text("Below Poor, so it fails")


def test_casting(page):
    page.set_viewport_size({"width": 320, "height": 640})
    page.goto("core/characters/ronkar-the-red/")
    press(page, "Stack Average Pyrotechnics*")
    expect(tray(page)).to_contain_text("Energy Campfire. Fatigue 42%")
    load_dice(page, 6, 6, 1, 1)
    press(page, "Roll")
    expect(tray(page)).to_contain_text("A surge")
    expect(tray(page)).to_contain_text("it costs 1 Failure Rank")
    assert faults_on(page) == []
    page.get_by_label("Cast at").select_option("Good (over)")
    expect(tray(page)).to_contain_text("Energy Bonfire")
    load_dice(page, 2, 2)
    press(page, "Roll")
    expect(tray(page)).to_contain_text("The magic goes awry!")


def test_the_scripts_of_play_wait_to_be_used(page, host):
    host.refuses = lambda path: path.endswith("offline.json")
    page.goto("./", wait_until="networkidle")
    page.goto("core/creatures/goblin/", wait_until="networkidle")
    asked = {path.rpartition("/")[2] for path in host.asked if "/play/" in path or "/make/" in path}
    assert asked == {"stat-block.js", "enlist.js"}
