"""A player's phone and a GM's, from a draft through its level-ups to a file that passes."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import faults_on
from tests.browser.games.qmr.builder_steps import (
    add_strength,
    begin,
    choose,
    link_for_the_gm,
    tap_row,
)
from tests.browser.games.qmr.test_campaign import end_session, home, uncached_phone
from tests.browser.steps import downloaded, press
from tests.helpers import FIVE, sheet

gm = pytest.fixture(uncached_phone, name="gm")
player = pytest.fixture(uncached_phone, name="player")
LEVEL_UP = "tools/new-character/?who=tuesday/characters/"
PROPS = "[Good Master Key (Bonus), Expert Coin (Bonus), Average Coin (Bonus)]"


@pytest.fixture
def campaign(project, serve):
    project.add("marl.yml", sheet(*FIVE, props=PROPS))
    project.add("osric.yml", sheet(*FIVE, name="Osric", status="dead"))
    project.add("party.yml", "kind: party\nname: The Lot\nmembers: [Marl Tussock, Osric]")
    serve(project.build())
    return project


def preview(page):
    return page.get_by_role("region", name="Preview")


def accept(gm, link, then):
    gm.goto(link)
    press(gm, "Accept")
    expect(gm.get_by_text(then)).to_be_visible()


def publish(campaign, gm):
    home(gm)
    name, text = end_session(gm)
    campaign.add(f"sessions/{name}", text)
    return campaign.verdicts()


def test_inventions_and_props_at_a_level_up_reach_the_file(campaign, player, gm):
    player.goto(f"{LEVEL_UP}marl-tussock/")
    choose(player, "Another organisation", "Mauve Siblings")
    player.get_by_label("Does it teach magic?").select_option("Yes")
    choose(player, "Spend a rank", "Ordination")
    player.get_by_role("dialog").get_by_role("textbox").fill("Elan")
    tap_row(player, "I meant it: “Elan”")
    expect(preview(player)).to_contain_text("Elan 2")
    assert faults_on(player) == []
    accept(gm, link_for_the_gm(player), "Marl Tussock is level 2.")

    gm.goto(f"{LEVEL_UP}marl-tussock/")
    choose(gm, "Spend a rank", "Master Key")
    choose(gm, "Spend a rank", "Coin", "Average Coin (Bonus)")
    expect(preview(gm)).to_contain_text("Good Master-Key, Good Coin")
    expect(preview(gm).locator("dt:text-is('Props') + dd")).to_have_text("Expert Coin (bonus)")
    press(gm, "Record the level-up")
    expect(gm.get_by_text("is now level 3")).to_be_visible()

    gm.reload()
    press(gm, "Mauve Siblings")
    choose(gm, "Spend a rank", "Eel Call")
    gm.get_by_label("What Eel Call is").select_option("A spell: starts at Average")
    expect(gm.get_by_text("New: Average [0] Eel Call")).to_be_visible()
    choose(gm, "Spend a rank", "Familiar")
    gm.get_by_label("The animal's name").press_sequentially("Old Hoot")
    choose(gm, "Add an ability", "Night Vision")
    press(gm, "Record the level-up")
    expect(gm.get_by_text("is now level 4")).to_be_visible()

    assert [it for it in publish(campaign, gm) if it != "warning unconfirmed-type"] == []
    marl = campaign.show("Marl Tussock")
    assert (marl["level"], marl["favour"], len(marl["props"])) == (4, {"Elan": 2}, 1)
    assert "Expert" in str(marl["props"])
    assert "Old Hoot" in str(marl["strengths"])
    assert campaign.show("Mauve Siblings")["type"] == "arcane"


def test_a_correction_is_judged_with_the_whole_career(campaign, serve, player, gm):
    begin(player, "Ysolde")
    for strength in "Expert Willpower", "Master Strong":
        add_strength(player, strength)
    accept(gm, first := link_for_the_gm(player), "Ysolde is in the party.")
    gm.goto(f"{LEVEL_UP}ysolde/")
    for gain in "Willpower", "Riding":
        choose(gm, "Spend a rank", gain)
    press(gm, "Record the level-up")

    for button in "Lower Strong", "Raise Willpower":
        press(player, button)
    gm.goto(link_for_the_gm(player))
    expect(gm.get_by_text("Ysolde's level 2: Willpower is at Master")).to_be_visible()
    expect(gm.get_by_role("button", name="Accept")).to_have_count(0)

    press(player, "Level up")
    for gain in "Strong", "Stealth":
        choose(player, "Spend a rank", gain)
    gm.goto(second := link_for_the_gm(player))
    expect(gm.get_by_text("Its own level 2 would replace what you accepted.")).to_be_visible()
    press(gm, "Accept")
    gm.goto(first)
    expect(gm.get_by_text("level 2 would be lost")).to_be_visible()
    expect(gm.get_by_role("button", name="Accept")).to_have_count(0)
    expect(gm.get_by_role("button", name="Go back to level 1")).to_be_visible()
    assert faults_on(gm) == []

    assert publish(campaign, gm) == []
    serve(campaign.build())
    player.reload()
    gm.goto(second)
    for phone in player, gm:
        phone.get_by_role("link", name="Open Ysolde").tap()
        phone.wait_for_url("**/tuesday/characters/ysolde/")


def test_the_dead_gain_no_levels(campaign, player):
    player.goto(f"{LEVEL_UP}osric/")
    expect(player.get_by_text("Osric is dead, and gains no more levels.")).to_be_visible()
    player.goto("tools/new-character/")
    press(player, "Level up someone")
    expect(player.get_by_role("button", name="Marl Tussock")).to_be_visible()
    expect(player.get_by_role("button", name="Osric")).to_have_count(0)


def test_a_ranger_is_asked_for_her_familiar_and_reminded_of_her_vice(page, project):
    begin(page, "Ilse", "Valhar Rangers")
    press(page, "Get Familiar")
    tap_row(page, "Familiar")
    for strength in "Master Strong", "Fencing":
        add_strength(page, strength)
    tally = page.locator(".qmr-tally")
    expect(tally).to_contain_text("Name the animal that comes with Familiar.")
    page.get_by_label("The animal's name").press_sequentially("Grey Paw")
    expect(page.get_by_label("Its Size")).to_have_value("Large")
    choose(page, "Add an ability", "Night Vision")
    expect(tally).to_contain_text("Legal.")
    expect(preview(page)).to_contain_text("Good Large, Good Predator, Good Night Vision")
    page.get_by_label("Vice", exact=True).fill("")
    expect(tally).to_contain_text("Choose a Vice")
    rank = page.get_by_role("group", name="Familiar", exact=True).locator("b")
    expect(rank).to_have_text("Average")
    assert rank.evaluate("(it) => it.scrollWidth <= it.clientWidth")
    assert faults_on(page) == []
    project.add(*downloaded(page))
    assert project.verdicts() == []
    assert "Grey Paw" in str(project.show("Ilse")["strengths"])


@pytest.mark.parametrize(
    ("lost", "says"),
    [
        ("main.js", "has not loaded"),
        ("tools/builder.js", "has not loaded"),
        ("builder/steps.js", "could not be loaded"),
        ("catalogue.json", "could not be loaded"),
    ],
)
def test_a_page_that_cannot_load_says_so_and_can_be_tried_again(browser, host, lost, says):
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.route(f"**/{lost}", lambda route: route.abort())
        page.goto(f"{host.url}/game/tools/new-character/#kept")
        expect(page.get_by_text(says)).to_be_visible()
        page.unroute(f"**/{lost}")
        page.get_by_role("button", name="Try again").click()
        expect(page.get_by_label("Name", exact=True)).to_be_visible()
        expect(page.get_by_text(says)).to_have_count(0)
        assert page.url.endswith("#kept")
