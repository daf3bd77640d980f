"""The Roll of the Heavens."""

from playwright.sync_api import expect

from tests.browser.checks import faults_on
from tests.browser.games.qmr.fight_steps import (
    SMALL_PHONE,
    fight_with,
    roll,
    toast,
    tray,
    undo,
)
from tests.browser.steps import downloaded, load_dice, member, opened, pick, press
from tests.helpers import sheet


def heavens_of(page, name):
    page.goto("tools/heavens/")
    pick(page, "Add a character or god", name)
    expect(page.get_by_role("button", name=name, exact=True, pressed=True)).to_be_visible()


def change_favour(page, god, by):
    for _ in range(abs(by)):
        press(page, f"{'Raise' if by > 0 else 'Lower'} Favour with {god}")


def favour(page, god):
    return page.get_by_role("group", name=f"Favour with {god}").locator("b")


def test_undo_names_a_step_of_the_fight(page):
    fight_with(page, "Goblin")
    page.goto("tools/heavens/")
    press(page, "Undo adding Goblin")
    expect(toast(page)).to_have_text("Undone: adding Goblin.")
    expect(undo(page)).to_be_disabled()


def test_a_blessing_that_fails_on_double_1_says_so(page):
    page.set_viewport_size(SMALL_PHONE)
    heavens_of(page, "Tibbir")
    change_favour(page, "Slobop", 4)
    press(member(page, "Slobop"), "Blessing")
    assert faults_on(page) == []
    load_dice(page, 1, 1)
    press(page, "Something else", exact=False)
    expect(toast(page)).to_contain_text("fatigue check 8 against 7 fails on double 1")
    expect(favour(page, "Slobop")).to_have_text("+5")


def test_a_smiting_is_rolled(page):
    heavens_of(page, "Tibbir")
    change_favour(page, "Elal", -4)
    press(page, "Smite")
    expect(tray(page)).to_contain_text("Elal strikes with a miracle at Expert")
    expect(tray(page)).to_contain_text("against Elal")
    roll(page, 3, 3, 4, 4)
    expect(tray(page)).to_contain_text("Tibbir takes 4 Damage")
    press(page, "Done")
    expect(favour(page, "Elal")).to_have_text("-3")
    fight_with(page, "Tibbir")
    expect(member(page, "Tibbir")).to_contain_text("10 of 14")


def test_fortune_favour_marks_and_props_leave_in_the_sessions_file(project, serve):
    props = "[Average Coins (slow burn), Good Robes (one-shot), Good Dagger]"
    project.add("marl.yml", sheet("Master Strong", "Expert Agile", fortune=3, props=props))
    project.add("party.yml", "kind: party\nname: The Lot\nmembers: [Marl Tussock]")
    page = serve(project.build())
    fight_with(page, "Marl Tussock")
    marl = opened(page, "Marl Tussock")
    press(marl, "Lower Fortune")
    for prop, act in ("Coins", "Use it"), ("Robes", "Use it"), ("Dagger", "Drop it"):
        press(marl, f"More for {prop}")
        press(page, act)
    heavens_of(page, "Marl Tussock")
    change_favour(page, "Elal", -3)
    change_favour(page, "Azanüt", 11)
    page.get_by_label("The Mark").fill("Spare Tentacle")
    press(page, "Take the Mark")
    expect(member(page, "Azanüt")).to_contain_text("Mark: Spare Tentacle")
    press(page, "End session")
    press(page, "Make the file")
    project.add(*downloaded(page))
    assert [it for it in project.verdicts() if it.startswith("error")] == []
    shown = project.show("Marl Tussock")
    assert (shown["fortune"], shown["hit_points"]) == (2, 15)
    assert shown["favour"] == {"Elal": -3, "Azanüt": 10}
    assert [(prop["rank"], prop["name"]) for prop in shown["props"]] == [("Poor", "Coins")]
