"""A GM's notes at the table: maps, tables, worksheets, names and encounters."""

import json
import re

from playwright.sync_api import expect

from tests.browser.checks import is_uncovered
from tests.browser.steps import double_tap, load_dice, member, press, search
from tests.helpers import Folder


def test_from_a_hex_to_a_fight_with_no_network(offline_page, tmp_path):
    page = offline_page
    page.goto("dawnlands/maps/cauldron-and-hinterland/")
    page.set_viewport_size({"width": 320, "height": 568})
    page.locator("[data-hex='1410']").tap(force=True)
    assert is_uncovered(page.locator(".qmr-map__there").get_by_text("Hex 1410"))
    page.locator(".qmr-map__there").get_by_role("link", name="Godfish", exact=True).tap()
    expect(page.locator("h1")).to_have_text("Godfish")

    page.goto("dawnlands/tables/major-wound-table/")
    page.evaluate("() => { const faces = [9, 8]; Math.random = () => (faces.shift() - 0.5) / 10; }")
    press(page, "Roll 2d10")
    expect(page.locator("[data-table] [role=status]")).to_contain_text("17Organ Damage")

    page.goto("dawnlands/rules/pit-fighting-odds/")
    page.get_by_label("Fighter's rank").fill("1")
    page.get_by_label("Opponent's rank").fill("4")
    expect(page.get_by_label("Payout")).to_have_text("2.5")
    page.get_by_label("Stake in GC").fill("4")
    expect(page.get_by_label("Returned with the stake")).to_have_text("14")

    page.goto("core/encounters/bats-in-the-temple/")
    run = Folder(tmp_path).qmr("forecast", "Bats in the Temple", "--party", "The Odd Lot")
    chance = re.search(r"zeroes out +([\d.]+%)", run.output)[1]
    expect(page.locator(".qmr-forecasts")).to_contain_text(f"Someone zeroes out {chance}")
    press(page, "Run this fight")
    expect(page).to_have_url(re.compile("tools/fight/"))
    expect(member(page, "Bloodbat 6")).to_be_visible()


def test_a_guest_game_never_outranks_an_equal_match(page, library):
    page.goto("./")
    ours = {entry.name for entry in library.entries if entry.pack.system == "qmr"}
    for query in "spider", "devil", "serpent":
        names = search(page, query)
        whole = [name in ours for name in names if query in name.lower().split()[1:]]
        assert whole, query
        assert whole == sorted(whole, reverse=True), names


def test_a_row_that_links_a_table_rolls_on_it(project, serve):
    project.add(
        "tables.yml",
        """
        kind: table
        name: Net
        dice: 1d6
        rows: [{roll: 1-5, result: A boot.}, {roll: 6, result: "See [[Catch]]."}]
        ---
        kind: table
        name: Catch
        dice: 1d6
        rows: [{roll: 1-2, result: "A [[Goblin]]."}, {roll: 3-6, result: "[[Net]] again."}]
        """,
    )
    page = serve(project.build())
    page.goto("tuesday/tables/net/")
    load_dice(page, 6, 1)
    press(page, "Roll 1d6")
    page.locator("[role=status]").get_by_role("link", name="Goblin").tap()
    expect(page.locator("h1")).to_have_text("Goblin")
    page.go_back()
    expect(page.locator(".qmr-tray__outcome")).to_have_text(["6See Catch.", re.compile("^1Catch")])


def test_a_roll_is_still_there_after_following_its_link_and_going_back(offline_page):
    page = offline_page
    page.goto("homebrew/tables/road-encounters/?roll=%3Cb%3E")
    result = page.locator("[data-table] [role=status]")
    expect(result).to_be_empty()
    load_dice(page, 3, 4, 5)
    press(page, "Roll 2d6")
    result.get_by_role("link", name="bandits").tap()
    expect(page.locator("h1")).to_have_text("Bandit")
    for come_back in page.go_back, page.reload:
        come_back()
        expect(result).to_contain_text("76 (1d6+1) bandits have felled a tree")
        expect(page.locator(".qmr-rows__rolled th")).to_have_text("7")
    press(page, "Add Bandit × 6 to the fight")
    expect(page.get_by_role("button", name="Added to the fight")).to_be_disabled()

    load_dice(page, 4, 5)
    press(page, "Roll 2d6")
    expect(result).to_contain_text("A mule")
    page.reload()
    expect(result).to_contain_text("A mule")


def test_rolled_creatures_join_the_fight_once(project, serve):
    project.add(
        "net.yml",
        """
        kind: table
        name: Net
        dice: d66
        rows: [{roll: 11-36, result: A boot.}, {roll: 41-66, result: "**2d6** goblins, wet."}]
        """,
    )
    page = serve(project.build())
    page.goto("tuesday/tables/net/")
    load_dice(page, 4, 2, 1, 2)
    press(page, "Roll d66")
    expect(page.locator("[data-table] [role=status]")).to_contain_text("423 (2d6) goblins, wet.")
    add = page.get_by_role("button", name="Add Goblin × 3 to the fight")
    double_tap(add)
    expect(page.get_by_role("button", name="Added to the fight")).to_be_disabled()

    fight = page.context.new_page()
    fight.goto("tools/fight/")
    goblins = fight.get_by_role("region", name="Goblin")
    expect(goblins).to_have_count(3)
    press(fight, "Undo", exact=False)
    expect(goblins).to_have_count(0)
    add.tap()
    expect(goblins).to_have_count(3)


def test_names_are_handed_out_once_and_remembered(project, serve):
    project.add("folk.yml", "kind: names\nname: Folk\nnames: [Marl Tussock, Odo Reed, Ann Tussock]")
    page = serve(project.build())
    page.goto("tuesday/names/folk/")
    assert page.locator(".qmr-family--kin label").all_inner_texts() == [
        "Marl Tussock",
        "Ann Tussock",
    ]
    press(page, "Next name")
    expect(page.get_by_label("Who Marl Tussock became")).to_be_focused()
    page.keyboard.type("Owes <b>us</b> a boat")
    page.reload()
    expect(page.get_by_label("Who Marl Tussock became")).to_have_value("Owes <b>us</b> a boat")
    double_tap(page.get_by_role("button", name="Next name"))
    expect(page.locator(".qmr-names :checked")).to_have_count(2)
    assert "a boat" in json.dumps(page.evaluate("({ ...localStorage })"))
