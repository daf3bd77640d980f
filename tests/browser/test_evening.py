"""A whole evening, on a phone with no signal."""

from playwright.sync_api import expect

from tests.browser.steps import build_marl, downloaded, load_dice, member, opened, pick, press

GOD = "Mirelda <i>& #Co"


def test_a_new_character_the_last_fight_and_a_new_god(offline_page, project):
    page = offline_page
    build_marl(page)
    expect(page.locator(".qmr-tally")).to_have_text("5 of 5 ranks Legal.")
    press(page, "Add to fight")

    page.goto("tools/fight/")
    for name in "Killian Blackstar", "Deadbat":
        pick(page, "Add a creature or character", name)
        expect(member(page, name)).to_contain_text("Foe")
    press(page, "Start")
    marl = opened(page, "Marl Tussock")
    press(marl, "Attack 2d6+6")
    page.get_by_label("Against").select_option("Killian Blackstar: Parry 2d6+2")
    load_dice(page, 6, 6, 1, 1)
    press(page, "Roll")
    press(page, "Hit Killian Blackstar for 14")
    press(page, "Take it")

    press(opened(page, "Killian Blackstar"), "Stab 2d6+2")
    load_dice(page, 6, 5, 2, 1)
    press(page, "Roll")
    press(page, "Hit Marl Tussock for 8")
    page.get_by_label("First on").select_option("Homeland (Kadink)")
    press(page, "Take it")

    page.reload()
    expect(member(page, "Killian Blackstar").locator("strong")).to_have_text("3/17")
    expect(marl).to_contain_text("Story Hook: Homeland (Kadink) 7/15")
    press(page, "Hit Killian Blackstar")
    page.get_by_label("Ranks").select_option("4")
    press(page, "Take it")
    expect(member(page, "Killian Blackstar").locator("strong")).to_have_text("Out")

    press(page, "End scene")
    load_dice(page, 4)
    press(page, "Continuing danger")
    press(opened(page, "Marl Tussock"), "Toughness")
    press(marl, "Choose for me")
    expect(page.locator(".qmr-member__head strong")).to_have_text(["11/15"])

    page.goto("tools/heavens/")
    press(page, "Invent a god")
    page.get_by_label("Name", exact=True).fill(GOD)
    page.get_by_label("God of").fill("lost socks, darning")
    page.get_by_label("The party's Favour").select_option("-1")
    page.get_by_label("A Fortune Point for").select_option("Marl Tussock")
    press(page, "Add to the Roll")
    expect(member(page, GOD)).to_contain_text(GOD)
    for button in "Its file", "Updated sheet":
        press(page, button)
        project.add(*downloaded(page))
        press(page, "Close")

    assert project.faults("--strict") == []
    shown = project.show("Marl Tussock")
    assert (shown["fortune"], shown["favour"]) == (2, {GOD: -1})
    assert project.show(GOD)["domains"] == ["lost socks", "darning"]
