"""One scene into the next, conditions, healing and rites, as a GM meets them."""

from playwright.sync_api import expect

from tests.browser.checks import faults_on
from tests.browser.games.qmr.fight_steps import (
    fight_with,
    fighters,
    health,
    hit,
    log,
    run_encounter,
    toast,
    tray,
    undo,
)
from tests.browser.steps import become_gm, load_dice, member, opened, press

GUARDIAN = "core/encounters/guardian-of-the-library"
PARTY = "core/parties/sample-party/"


def put_out(page, name):
    press(opened(page, name), f"More for {name}")
    press(page, "Out of the fight")


def test_a_won_fight_ends_before_it_is_run_again(page):
    fight_with(page, "Tibbir")
    run_encounter(page, GUARDIAN)
    press(page, "Start")
    press(hit(page, "Tibbir", 5), "Take 5 Damage")
    for condition in "pinned", "poisoned":
        press(opened(page, "Tibbir"), "A condition for Tibbir")
        press(page, condition)
    put_out(page, "Undead Guardian")
    expect(page.locator("[data-round]")).to_contain_text("The party has won")
    assert faults_on(page) == []

    page.goto(f"{GUARDIAN}/")
    press(page, "Run this fight")
    press(page, "Tibbir: poisoned")
    assert faults_on(page) == []
    load_dice(page, 3)
    press(page, "Continuing danger")
    expect(fighters(page)).to_have_count(2)
    expect(log(page)).to_contain_text("Tibbir recovers 3 Damage.")
    expect(member(page, "Tibbir").locator("mark")).to_have_text(["poisoned"])
    press(page, "Start")
    expect(health(page, "Tibbir")).to_have_text("12 of 14")
    press(opened(page, "Tibbir"), "Tibbir is no longer poisoned")
    expect(undo(page)).to_have_text("Undo Tibbir: no longer poisoned")


def test_a_thug_after_a_win_begins_a_scene_unless_he_joins_the_last(page):
    fight_with(page, "Tibbir", "Goblin")
    press(hit(page, "Tibbir", 1), "Take 1 Damage")
    put_out(page, "Goblin")
    for answer, count, left in ("They join the same scene", 3, 13), ("Momentary danger", 2, 14):
        press(page, "Add a thug")
        press(page, answer)
        expect(fighters(page)).to_have_count(count)
        expect(health(page, "Tibbir")).to_have_text(f"{left} of 14")
        undo(page).tap()


def test_a_miracle_heals_outside_a_fight_and_rites_restore_what_it_cost(page):
    become_gm(page)
    page.goto(PARTY)
    press(hit(page, "Enos Tik", 1), "Take 1 Damage")
    press(page, "Heal Enos Tik")
    assert faults_on(page) == []
    load_dice(page, 1, 1)
    press(page, "Heal 1 Damage")
    expect(health(page, "Enos Tik")).to_have_text("15 of 15")
    expect(tray(page)).to_contain_text("The fatigue check fails")
    undo(page).tap()
    press(page, "Heal Enos Tik")
    press(page, "Real dice")
    page.get_by_role("dialog").get_by_role("textbox").fill("6")
    press(page, "Use these")
    expect(tray(page)).to_contain_text("Tibbir loses 1 Favour with Slobop")
    press(page, "Done")
    press(page, "A day's rites: Slobop to +2")
    expect(toast(page)).to_contain_text("Tibbir's rites bring Favour with Slobop to +2.")
    expect(page.get_by_role("button", name="A day's rites")).to_have_count(0)


def test_with_big_text_the_bar_holds_its_words(page):
    become_gm(page)
    fight_with(page, "Goblin")
    for address in PARTY, "tools/fight/":
        page.goto(address)
        page.add_style_tag(content="html { font-size: 200% !important }")
        expect(undo(page)).to_be_visible()
        lines = page.locator(".qmr-actions:has(> .qmr-undo) > :not(.qmr-undo)").evaluate_all(
            """(buttons) => buttons.map((button) => {
              const words = document.createRange();
              words.selectNodeContents(button);
              return words.getClientRects().length;
            })"""
        )
        assert max(lines) == 2
