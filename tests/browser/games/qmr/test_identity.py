"""Things that look alike, and files that are published after the phone has moved on."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.checks import faults_on
from tests.browser.games.qmr.test_campaign import (
    MARL,
    box,
    end_session,
    gms_phone,
    home,
    new_prop,
    publish,
)
from tests.browser.steps import downloaded, import_file, member, press
from tests.helpers import FIVE, Folder, sheet

gm = pytest.fixture(gms_phone, name="gm")
COINS = "[Expert Coin (Slow Burn), Average Coin (Slow Burn)]"


@pytest.fixture
def campaign(nowhere, serve, gm):
    assert nowhere.qmr("init", "tuesday").exit_code == 0
    made = Folder(nowhere.root / "tuesday")
    made.add("marl.yml", sheet(*FIVE, fortune=1, props=COINS))
    made.add("party.yml", f"kind: party\nname: The Party\nmembers: [{MARL}]")
    made.write("pages/Places/Old Mill.md", "It grinds.")
    serve(made.build())
    home(gm, day=5)
    return made


def test_an_evening_counts_once_and_a_correction_counts_as_well(campaign, serve, gm):
    press(gm, "More for Average Coin (Slow Burn)")
    press(gm, "Drop it")
    press(member(gm, MARL), "Raise Fortune")
    name, text = end_session(gm)
    press(box(gm), "Close")
    press(gm, "Undo the end of the session")
    expect(gm.get_by_text("Tonight already has a file")).to_be_visible()
    press(member(gm, MARL), "Raise Fortune")
    publish(campaign, serve, (name, text))
    assert [it["rank"] for it in campaign.show(MARL)["props"]] == ["Expert"]
    home(gm)
    expect(member(gm, MARL)).to_contain_text("Fortune 3")
    expect(member(gm, MARL)).to_contain_text("Not yet published Fortune +1")
    expect(member(gm, MARL)).to_contain_text("Expert Coin")

    publish(campaign, serve, (name, text.replace("fortune: +1", "fortune: +2")))
    home(gm)
    expect(member(gm, MARL)).to_contain_text("Fortune 4")
    expect(gm.get_by_role("region", name=f"{MARL}: Fortune +1")).to_be_visible()
    assert faults_on(gm) == []
    press(gm, "End session")
    expect(gm.get_by_role("button", name="Make the file")).to_be_disabled()
    press(box(gm), "Yes, both count")
    press(gm, "Make the file")
    assert "fortune: +1" in downloaded(gm)[1]


def test_what_is_typed_never_hides_or_breaks_the_file(campaign, gm):
    press(gm, f"A Prop for {MARL}")
    box(gm).get_by_label("Name").fill("Map #secret")
    expect(box(gm)).to_contain_text("“#secret” marks text as hidden")
    expect(gm.get_by_role("button", name="Gain it")).to_be_disabled()
    press(box(gm), "Close")
    new_prop(gm, MARL, "Secret Map")
    press(gm, "End session")
    notes, alert = box(gm).get_by_label("What happened"), box(gm).get_by_role("alert")
    notes.fill("We slept.\nGM note: the miller lies")
    expect(alert).to_contain_text("“GM note:” marks text as hidden")
    expect(gm.get_by_role("button", name="Make the file")).to_be_disabled()
    notes.fill("We slept at the [[Old Mill]], near [[Nowhere]].")
    expect(alert).to_have_text(
        "Nothing is called Nowhere, so that will be plain text until something is."
    )
    press(gm, "Make the file")
    name, text = downloaded(gm)
    campaign.add(f"sessions/{name}", text)
    assert campaign.qmr("check").exit_code == 0


def test_a_god_renamed_after_the_file_was_taken_is_one_god(campaign, serve, gm):
    gm.goto("tools/heavens/")
    press(gm, "Invent a god")
    box(gm).get_by_label("Name").fill("Slobop the Frog God")
    expect(box(gm)).to_contain_text("That is another name for Slobop.")
    expect(gm.get_by_role("button", name="Add to the Roll")).to_be_disabled()
    box(gm).get_by_label("Name").fill("Elen")
    press(gm, "Add to the Roll")
    file = end_session(gm)
    press(box(gm), "Close")
    press(gm, "Change Elen")
    box(gm).get_by_label("Name").fill("Elan")
    press(gm, "Save")
    home(gm)
    expect(gm.get_by_text("Its file has changed")).to_be_visible()
    publish(campaign, serve, file)
    home(gm)
    expect(gm.get_by_role("region", name="A change to Elan")).to_contain_text("Elen was published")
    assert faults_on(gm) == []
    press(gm, "Dismiss")
    gm.goto("tools/heavens/")
    expect(member(gm, "Elen")).to_be_visible()
    expect(member(gm, "Elan")).to_have_count(0)


def test_a_name_that_a_character_has_adds_that_character(page):
    page.goto("tools/heavens/")
    for _ in range(2):
        page.get_by_label("Or a character's name alone").fill("tibbir")
        press(page, "Add by name")
        expect(page.get_by_role("button", name="Tibbir", exact=True, pressed=True)).to_be_visible()
    expect(page.locator(".qmr-chips-row button")).to_have_count(1)


def test_a_copy_says_its_formats_and_one_from_a_later_site_is_refused(page):
    page.goto("core/creatures/goblin/")
    press(page, "Add to fight")
    expect(page.locator(".qmr-toast")).to_contain_text("Goblin")
    page.goto("saved/")
    copy = json.loads(downloaded(page, button="Export")[1])
    assert (copy["format"], copy["formats"]["qmr/play"]) == (3, 3)
    copy["formats"]["qmr/play"] = 4
    import_file(page, json.dumps(copy).encode())
    expect(page.locator("main")).to_contain_text("A newer version of this site saved the game.")
