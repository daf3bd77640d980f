"""A whole evening, on a phone with no signal."""

from playwright.sync_api import expect

from tests.browser.games.qmr.builder_steps import build_marl
from tests.browser.games.qmr.fight_steps import (
    fight_with,
    health,
    hit,
    roll,
    take,
    target,
    toast,
    use_move,
)
from tests.browser.steps import downloaded, load_dice, member, opened, press

GOD = "Mirelda <i>& #Co"
MARL, KILLIAN = "Marl Tussock", "Killian Blackstar"


def test_a_new_character_the_last_fight_and_a_new_god(offline_page, project):
    page = offline_page
    build_marl(page)
    expect(page.locator(".qmr-tally")).to_have_text("5 of 5 ranks · 15 hit points Legal.")
    press(page, "Add to fight")
    expect(toast(page)).to_contain_text(MARL)

    fight_with(page, KILLIAN, "Deadbat")
    for name in KILLIAN, "Deadbat":
        expect(member(page, name)).to_contain_text("Foe")
    press(page, "Start")
    use_move(page, MARL, "Attack")
    target(page, KILLIAN).tap()
    roll(page, 6, 6, 1, 1)
    take(page, KILLIAN)

    use_move(page, KILLIAN, "Stab")
    roll(page, 6, 5, 2, 1)
    press(page, f"Choose for {MARL}")
    press(page.get_by_role("dialog"), "Good [+2] Homeland (Kadink)")
    press(page, "Take 8 Damage")

    page.reload()
    expect(health(page, KILLIAN)).to_have_text("3 of 17")
    expect(health(page, MARL)).to_have_text("7 of 15")
    expect(opened(page, MARL)).to_contain_text("Story Hook: Homeland (Kadink)")
    press(hit(page, KILLIAN, 4), "Take 4 Damage")
    expect(health(page, KILLIAN)).to_have_text("Out")

    press(page, "End scene")
    load_dice(page, 4)
    press(page, "Continuing danger")
    press(member(page, MARL), "Toughness")
    press(member(page, MARL), "Where they help most")
    expect(page.locator(".qmr-member__head strong")).to_have_text(["11 of 15"])

    page.goto("tools/heavens/")
    press(page, "Invent a god")
    page.get_by_label("Name", exact=True).fill(GOD)
    page.get_by_label("God of").fill("lost socks, darning")
    page.get_by_label("The party's Favour").select_option("-1")
    page.get_by_label("A Fortune Point for").select_option(MARL)
    press(page, "Add to the Roll")
    expect(member(page, GOD)).to_contain_text(GOD)
    press(page, "End session")
    press(page, "Make the file")
    project.add(*downloaded(page))

    assert project.faults("--strict") == []
    shown = project.show(MARL)
    assert (shown["fortune"], shown["favour"]) == (2, {GOD: -1})
    assert project.show(GOD)["domains"] == ["lost socks", "darning"]
