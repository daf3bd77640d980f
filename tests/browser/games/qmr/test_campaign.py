"""A campaign kept on phones: the only YAML is what End session writes."""

import re
from datetime import datetime
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from benchmarks.hosting import PHONE
from tests.browser.checks import faults_on
from tests.browser.games.qmr.builder_steps import build_marl, choose, link_for_the_gm
from tests.browser.steps import become_gm, downloaded, load_dice, member, press, until_ready
from tests.helpers import FIVE, Folder, sheet

NAMES = ("Marl Tussock", "Ada Quill", "Osric", "Wen O'Dell")
MARL, ADA, OSRIC, WEN = NAMES
NAMED_FOR_CONTENT = re.compile("/assets/[0-9a-f]{12}/")


@pytest.fixture
def campaign(nowhere):
    assert nowhere.qmr("init", "tuesday").exit_code == 0
    return Folder(nowhere.root / "tuesday")


def uncached_phone(browser, host):
    """It keeps only files that never change, so a new site arrives as soon as it is published."""
    context = browser.new_context(**PHONE, base_url=f"{host.url}/game/", service_workers="block")
    host.is_cached = NAMED_FOR_CONTENT.search
    errors = []
    context.on("weberror", lambda problem: errors.append(problem.error))
    yield context.new_page()
    context.close()
    assert errors == []


def gms_phone(browser, host):
    for page in uncached_phone(browser, host):
        become_gm(page)
        yield page


gm = pytest.fixture(gms_phone, name="gm")
player = pytest.fixture(uncached_phone, name="player")


@pytest.fixture
def founded(campaign, serve, gm):
    """The GM's phone, on the home page of a campaign that has Marl and Ada."""
    campaign.add("marl.yml", sheet("Master Strong", "Good Wealth", "Good Riding", fortune=1))
    campaign.add("ada.yml", sheet(*FIVE, name=ADA, props="[Expert Gold Cup (Bonus)]"))
    campaign.add("party.yml", f"kind: party\nname: The Party\nmembers: [{MARL}, {ADA}]")
    serve(campaign.build())
    gm.goto("./")
    return gm


def box(page):
    return page.get_by_role("dialog")


def home(page, day=None):
    if day:
        page.clock.set_system_time(datetime(2027, 1, day, 21))
    page.goto("./")
    expect(page.get_by_role("button", name="End session")).to_be_visible()


def end_session(page, notes=""):
    press(page, "End session")
    box(page).get_by_label("What happened").fill(notes)
    press(page, "Make the file")
    expect(box(page).locator("code")).to_be_visible()
    assert faults_on(page) == []
    return downloaded(page)


def publish(campaign, serve, file):
    campaign.add(f"sessions/{file[0]}", file[1])
    assert campaign.verdicts() == []
    serve(campaign.build())


def new_prop(page, name, prop, way="Gain it", rank="Good [+2]"):
    press(page, f"A Prop for {name}")
    box(page).get_by_label("Name").fill(prop)
    box(page).get_by_label("Rank").select_option(rank)
    press(page, way)


def test_four_new_characters_through_three_sessions_and_a_level(campaign, serve, gm, player):
    serve(campaign.build())
    for name in NAMES:
        if name != MARL:
            press(player, "New draft")
        build_marl(player, name)
        gm.goto("about/")
        gm.goto(link_for_the_gm(player))
        press(gm, "Accept")
        expect(gm.get_by_role("button", name="Accept", exact=True)).to_have_count(0)

    home(gm, day=5)
    expect(member(gm, OSRIC)).to_contain_text("Not yet published a new character")
    press(member(gm, MARL), "Raise Fortune")
    gm.goto("tools/fight/")
    press(gm, "Add The Party")
    expect(gm.locator(".qmr-member")).to_have_count(4)
    gm.goto("core/encounters/shambler-in-the-swamp/")
    press(gm, "Run this fight")
    press(gm, f"Hit {ADA}")
    press(box(gm), "Stealth", exact=False)
    press(gm, "Take 1 Damage")
    press(gm, "End scene")
    press(gm, "Momentary danger")
    gm.goto("tools/heavens/")
    press(gm, "Invent a god")
    box(gm).get_by_label("Name").fill("Elen")
    box(gm).get_by_label("The party's Favour").select_option("+1")
    press(gm, "Add to the Roll")
    press(gm, "Change Elen")
    box(gm).get_by_label("Name").fill("Elan")
    press(gm, "Save")
    home(gm)
    new_prop(gm, "the party", "Eel Spear")
    assert faults_on(gm) == []
    publish(campaign, serve, end_session(gm, "[[Osric]] prayed to [[Elan]]."))

    home(gm, day=12)
    expect(gm.get_by_text("Not yet published")).to_have_count(0)
    expect(member(gm, MARL)).to_contain_text("Fortune 2")
    expect(member(gm, ADA)).to_contain_text("Story Hook: Stealth")
    expect(gm.get_by_role("link", name="Session of 5 January 2027")).to_be_visible()
    press(gm, "More for Eel Spear")
    press(box(gm), WEN)
    press(gm, "Close the Story Hook Stealth")
    player.goto("tuesday/characters/wen-odell/")
    player.get_by_role("link", name="Level up").tap()
    for gain in "Fencing", "Climbing":
        choose(player, "Spend a rank", gain)
    gm.goto(link_for_the_gm(player))
    press(gm, "Accept")
    expect(gm.get_by_text(f"{WEN} is level 2.")).to_be_visible()
    gm.goto("tuesday/characters/wen-odell/")
    expect(member(gm, WEN)).to_contain_text("Expert [+4] Fencing")
    expect(member(gm, WEN)).to_contain_text("gains Good Eel Spear (Bonus); level 2")
    assert faults_on(gm) == []
    home(gm)
    end_session(gm)

    # That file was never sent, so the next one carries it.
    home(gm, day=19)
    expect(gm.get_by_text("Session of 12 January 2027 is not on the site yet")).to_be_visible()
    press(member(gm, MARL), "Lower Fortune")
    press(gm, f"More for {OSRIC}")
    box(gm).get_by_label("Status").select_option("dead")
    press(gm, "Save")
    end_session(gm)
    press(gm, "Put it in this file")
    publish(campaign, serve, downloaded(gm))

    home(gm)
    expect(gm.get_by_text("Not yet published")).to_have_count(0)
    expect(gm.get_by_text("is not on the site yet")).to_have_count(0)
    expect(member(gm, WEN)).to_contain_text("Level 2")
    expect(member(gm, MARL)).to_contain_text("Fortune 1")
    marl, ada, osric, wen = map(campaign.show, NAMES)
    assert (marl["fortune"], marl["favour"], ada["hooks"]) == (1, {"Elan": 1}, [])
    assert (osric["status"], wen["level"], wen["props"][0]["name"]) == ("dead", 2, "Eel Spear")
    assert len(campaign.show(WEN)["backlinks"]["Sessions"]) == 2


def test_buying_and_selling_are_rolled_and_paid_for(founded):
    page = founded
    new_prop(page, MARL, "Rope", "Buy it", "Average [0]")
    expect(member(page, MARL)).to_contain_text("Average Rope (Bonus)")
    new_prop(page, MARL, "Warhorse", "Buy it", "Master [+6]")
    load_dice(page, 6, 6)
    press(page, "Roll")
    press(page, "Done")
    expect(member(page, MARL)).to_contain_text("gains Master Warhorse (Bonus); Damage +1")
    press(page, "More for Gold Cup")
    press(page, "Sell it")
    box(page).get_by_label("Rank").select_option("Expert [+4]")
    press(page, "Haggle")
    load_dice(page, 1, 2)
    press(page, "Roll")
    press(page, "Again")
    expect(member(page, ADA)).to_contain_text("Expert Gold Cup")
    load_dice(page, 4, 3)
    press(page, "Roll")
    press(page, "Done")
    expect(member(page, ADA)).to_contain_text("loses Gold Cup; gains Expert Coin (Slow Burn)")


def test_loot_is_given_once_from_an_encounter(founded):
    page = founded
    page.goto("core/encounters/the-final-chamber/")
    page.get_by_role("button", name="Give").first.tap()
    loot = box(page).get_by_role("region").first
    name = loot.get_attribute("aria-label")
    assert faults_on(page) == []
    loot.get_by_role("button", name="The Party").dblclick()
    home(page)
    expect(page.get_by_role("button", name=f"More for {name}")).to_have_count(1)


def test_notes_offer_links_outlast_a_reload_and_say_what_leads_nowhere(founded):
    page = founded
    press(page, "End session")
    notes = box(page).get_by_label("What happened")
    notes.press_sequentially("We met [[tuss")
    press(box(page), MARL, exact=False)
    notes.press_sequentially(" and [[Nobody]].")
    expect(box(page).get_by_role("alert")).to_contain_text("Nothing is called Nobody")
    expect(page.get_by_role("button", name="Make the file")).to_be_enabled()
    page.reload()
    press(page, "End session")
    expect(notes).to_have_value("We met [[Marl Tussock]] and [[Nobody]].")


@pytest.mark.parametrize(("notes", "fits"), [("Short.", True), ("Long. " * 2000, False)])
def test_the_file_goes_to_github_or_says_what_to_do(campaign, serve, gm, notes, fits):
    with (campaign.root / "mkdocs.yml").open("a", encoding="utf-8") as settings:
        settings.write("repo_url: https://github.com/gm/tuesday\n")
    serve(campaign.build())
    home(gm)
    name, text = end_session(gm, notes)
    link = urlsplit(gm.get_by_role("link", name="Add on GitHub").get_attribute("href"))
    query = parse_qs(link.query)
    assert query["filename"] == [f"content/tuesday/sessions/{name}"]
    assert query.get("value") == ([text] if fits else None)
    expect(gm.get_by_text("It is too long for a link")).to_have_count(int(not fits))


def test_a_secret_stays_on_the_phone(campaign, founded, serve):
    campaign.write("content/secrets/blade.yml", "kind: prop\nname: Widow's Kiss\nrank: Good")
    assert campaign.qmr("build", "--gm", "--bundle", "../mine.json").exit_code == 0
    page = serve(campaign.build())
    page.goto("saved/")
    until_ready(page)
    page.locator("[data-feature='pages/secrets'] input").set_input_files(
        campaign.root.parent / "mine.json"
    )
    expect(page.get_by_text("Imported.")).to_be_visible()
    page.goto("secrets/props/widows-kiss/")
    press(page, "Give…")
    press(box(page), MARL)
    home(page)
    press(member(page, MARL), "Raise Fortune")
    press(page, "End session")
    box(page).get_by_label("What happened").fill("He has the WIDOW’S kiss's sheath.")
    expect(box(page).get_by_role("alert")).to_contain_text("Widow's Kiss is a secret")
    press(box(page), "Close")
    _, text = end_session(page)
    assert "fortune: +1" in text
    assert "widow" not in text.lower()
    press(box(page), "Close")
    expect(member(page, MARL)).to_contain_text("Good Widow's Kiss")
