"""An evening of OpenQuest on a phone."""

import re

from playwright.sync_api import expect

from tests.browser.checks import faults_on
from tests.browser.secrets.steps import imported
from tests.browser.steps import double_tap, downloaded, import_file, member, pick, press

MARCION = "Marcion Trin Greyward"
TOURNAMENT = "tools/openquest/tournament/"
ROUNDS = {"First round": 8, "Quarter-finals": 4, "Semi-finals": 2, "Final": 1}
WINNERS = ".qmr-bout [aria-pressed=true]"


def fighter(page, round, bout, side):
    return member(page, round).locator(".qmr-bout").nth(bout).get_by_role("button").nth(side)


def sheets_of_paper(page):
    return len(re.findall(rb"/Type /Page\b", page.pdf(format="Letter")))


def test_a_tournament_is_run_offline(offline_page):
    page = offline_page
    page.set_viewport_size({"width": 320, "height": 640})
    page.goto(TOURNAMENT)
    pick(page, "Add a character or creature", MARCION)
    page.get_by_label("Or type a name").fill("<b>Odo</b>")
    press(page, "Add")
    page.get_by_label("Rank of <b>Odo</b>").select_option("Rank 8")
    press(page, "Fill the rest")
    assert faults_on(page) == []
    press(page, "Draw")

    press(page, "Bet on <b>Odo</b>", exact=False)
    page.get_by_label("Stake in GC").fill("4")
    press(page, "Place it")
    double_tap(fighter(page, "First round", 0, 0))
    for round, bouts in ROUNDS.items():
        for bout in range(bouts):
            fighter(page, round, bout, 0).tap()
    expect(page.get_by_text("4 GC on <b>Odo</b>, collects 8 GC")).to_be_visible()
    page.get_by_label("Winner's d10").select_option("7")
    press(page, "Raise Hype at noon")
    winner = page.locator(".qmr-standings li").first
    expect(winner).to_have_text("<b>Odo</b>: 24 GC, 4 wins")
    assert faults_on(page) == []
    assert sheets_of_paper(page) == 1

    other = page.context.new_page()
    other.goto(TOURNAMENT)
    fighter(other, "First round", 0, 1).tap()
    expect(page.locator(WINNERS)).to_have_count(8 + 3)
    expect(winner).to_have_count(0)
    page.locator(".qmr-undo").tap()
    expect(other.locator(WINNERS)).to_have_count(15)

    page.goto("saved/")
    _, copy = downloaded(page, button="Export")
    press(other, "New tournament")
    press(other, "With nobody")
    expect(other.get_by_text("It needs 16 more.")).to_be_visible()
    import_file(page, copy.encode())
    press(page, "Replace them")
    expect(other.locator(WINNERS)).to_have_count(15)


def test_earlier_wins_raise_a_rank_and_a_made_up_winner_goes_on_to_the_monthly(page):
    page.goto(TOURNAMENT)
    page.evaluate("() => { Math.random = () => 0; }")  # Every made-up fighter has rank 2.
    press(page, "Fill the rest")
    press(page, "Draw")
    for round, bouts in ROUNDS.items():
        for bout in range(bouts):
            fighter(page, round, bout, 0).tap()
    winner = page.locator(".qmr-standings b").first.inner_text()
    last = page.locator(".qmr-standings li").last
    name = last.locator("b").inner_text()
    expect(last).to_have_text(f"{name}: 1 win")
    page.get_by_label(f"{name}'s earlier wins at rank 2").select_option("1")
    expect(last).to_have_text(f"{name}: rank 2 to 3, 1 win")
    assert faults_on(page) == []

    press(page, "New tournament")
    press(page, "With the same fighters")
    page.get_by_label("Event").select_option("Monthly")
    expect(page.locator(".qmr-entrants li > span")).to_have_text([winner])


def test_spells_are_struck_off_and_printed(offline_page):
    page = offline_page
    page.goto("dawnlands/characters/marcion-trin-greyward/")
    page.get_by_role("link", name="Spell sheet").last.tap()
    kept = page.locator(".qmr-spell-list li:has([aria-pressed=true])")
    expect(kept).to_have_count(20 + 13 + 4)
    press(page, "Light")
    press(page, "Lower Heal's magnitude")
    page.reload()
    expect(kept).to_have_count(36)
    expect(page.get_by_role("group", name="Heal's magnitude", exact=True)).to_contain_text("3")
    assert faults_on(page) == []
    press(page, "Keep all")
    assert sheets_of_paper(page) == 1


def test_skills_roll_in_a_note_and_a_secret_fighter_is_forgotten(project, serve):
    project.add("pack.yml", "{kind: pack, name: Tuesday Group, system: openquest}")
    project.add("eel.yml", "{kind: creature, name: Eel, skills: {Dodge: 40}}")
    project.add("pike.yml", "{kind: creature, name: Pike, skills: {Dodge: 60}}")
    project.add("hush.yml", "{kind: creature, name: Zzyzx, secret: true, battle_magic: [Hush 2]}")
    project.write("mkdocs.yml", "site_name: Pond\ndocs_dir: pages\n")
    project.write("pages/pond.md", "![[Eel]]\n\n![[Pike]]\n")
    page = imported(project, serve)
    page.goto("pond/")
    page.evaluate("() => { Math.random = () => 0.545; }")
    press(page, "Dodge 40%")
    expect(page.get_by_role("dialog", name="Eel: Dodge")).to_contain_text("Fumble Rolled 55")
    press(page, "Modifier +25%")
    expect(page.get_by_role("dialog")).to_contain_text("Critical Rolled 55 against 65%")
    press(page, "Close")
    press(page, "Dodge 60%")
    expect(page.get_by_role("dialog", name="Pike: Dodge")).to_contain_text("55 against 60%")

    page.goto("tools/openquest/spell-sheet/")
    pick(page, "Choose a character or creature", "Zzyzx")
    expect(page.get_by_role("button", name="Hush", pressed=True)).to_be_visible()
    page.goto(TOURNAMENT)
    pick(page, "Add a character or creature", "Zzyzx")
    press(page, "Fill the rest")
    press(page, "Draw")
    press(page, re.compile("^Zzyzx"))
    page.goto("saved/")
    press(page, "Forget the secrets")
    with page.expect_navigation():
        press(page, "Remove and forget")
    assert not re.search("zzyzx|hush", page.evaluate("JSON.stringify({...localStorage})"), re.I)
    page.goto(TOURNAMENT)
    expect(page.locator(WINNERS)).to_contain_text("Fighter 1")
