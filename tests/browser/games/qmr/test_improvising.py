"""Making up a foe in play, and changing an encounter's foes."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import faults_on
from tests.browser.games.qmr.fight_steps import SMALL_PHONE, fighters, health, hit, toast
from tests.browser.secrets.steps import EVERYTHING_KEPT, imported, republish
from tests.browser.steps import RESULTS, downloaded, pick, press, search, until_ready
from tests.systems.qmr.campaign.campaign import MARL, PARTY

NAMES = ["Odo Reed", "Wen Thole"]
WORLD = [
    MARL,
    PARTY,
    f"kind: names\nname: Fen Names\nnames: {[*NAMES, 'Marl Tussock']}",
    "kind: encounter\nname: Ambush\nfoes: [2 Goblins, Thug]",
    "kind: adventure\nname: The Ford\nscenes: [{name: Crossing, description: '![[Ambush]]'}]",
    "kind: creature\nname: Zzyzx Beast\nsecret: true\nstrengths: [Master Qwop Teeth]",
]
AMBUSH, DASHBOARD = "tuesday/encounters/ambush/", "tuesday/parties/the-lot/"
COUNT_TAPS = "window.taps = 0; addEventListener('pointerdown', () => window.taps++, true)"


@pytest.fixture
def world(project):
    project.add("world.yml", "\n---\n".join(WORLD))
    return project


def listed(page, name):
    return page.get_by_role("region", name=f"Improvised: {name}")


def finish(page, name=None):
    """Adds the dialog's foe to the fight, and gives its name."""
    dialog = page.get_by_role("dialog")
    field = dialog.get_by_label("Name", exact=True)
    if name:
        field.fill(name)
    name = field.input_value()
    press(dialog, "Add to fight")
    expect(toast(page)).to_contain_text("the fight")
    return name


def session_file(page):
    page.goto(DASHBOARD)
    press(page, "End session")
    press(page, "Make the file")
    return downloaded(page)[1]


def test_a_foe_takes_a_few_taps_with_no_signal_and_is_published_once(world, serve):
    page = serve(world.build())
    page.goto("tools/fight/")
    until_ready(page)
    page.context.set_offline(True)
    page.evaluate(COUNT_TAPS)
    press(page, "Improvise")
    guard = finish(page)
    assert page.evaluate("taps") == 2
    for label in "Improvise", "Shopkeeper", "Raise Merchant", "+ Archery":
        press(page, label)
    assert faults_on(page) == []
    keeper = finish(page)
    assert page.evaluate("taps") == 2 + 5
    assert sorted([guard, keeper]) == NAMES
    expect(health(page, keeper)).to_contain_text("5")

    page.goto("core/creatures/goblin/")
    for label in "Alter", "Poor Cowardly", "+ Strong", "Minion", "Raise How many":
        press(page, label)
    page.get_by_label("Name", exact=True).fill("Thug")
    expect(page.get_by_role("dialog")).to_contain_text("The site has Thug already")
    finish(page, "Snagtooth")
    page.goto("")
    assert search(page, "snagtoth")[0] == "Snagtooth"
    assert search(page, "snag")[0] == "Snagtooth"
    page.locator(RESULTS).first.tap()
    expect(listed(page, "Snagtooth")).to_be_in_viewport()
    expect(fighters(page)).to_have_count(4)

    hit(page, keeper, 1).get_by_role("button", name=re.compile("^Take")).tap()
    press(page, f"Change {keeper}")
    press(page, "Raise Merchant")
    page.get_by_label("Name", exact=True).fill("Old Wen")
    press(page, "Save")
    expect(health(page, "Old Wen")).to_have_text(re.compile(r"5\D+6"))
    press(page, "Add Old Wen to the fight")
    expect(health(page, "Old Wen 2")).to_contain_text("6")
    press(page, f"Drop {guard}")
    expect(listed(page, guard)).to_have_count(0)
    assert faults_on(page) == []

    text = session_file(page)
    assert guard not in text
    assert "extends: Goblin\nwithout:\n  - Cowardly\nstrengths:\n  - Good Strong\n" in text
    world.add("session.yml", text)
    assert world.verdicts() == []
    page.context.set_offline(False)
    republish(world, page)
    page.goto("")
    assert search(page, "snagtooth").count("Snagtooth") == 1
    page.goto("tools/fight/")
    expect(fighters(page)).to_have_count(5)
    expect(page.get_by_role("heading", name="Improvised")).to_have_count(0)


def test_what_is_made_from_a_secret_stays_on_the_phone_until_forget(world, serve):
    page = imported(world, serve)
    page.goto("tuesday/creatures/zzyzx-beast/")
    press(page, "Alter")
    expect(page.get_by_role("dialog")).to_contain_text("It stays on this phone")
    name = finish(page)
    page.goto(AMBUSH)
    press(page, "Change the foes")
    pick(page, "Add a foe", "Zzyzx Beast")
    press(page, "Raise Goblin")
    assert name not in session_file(page)
    page.goto("tools/fight/")
    expect(listed(page, name)).to_contain_text("Master Qwop Teeth")

    page.goto("saved/")
    press(page, "Forget the secrets")
    expect(page.get_by_role("dialog")).to_contain_text(f"The improvised {name}")
    with page.expect_navigation():
        press(page, "Remove and forget")
    assert not re.search("zzyzx|qwop", page.evaluate(EVERYTHING_KEPT))
    page.goto(AMBUSH)
    expect(page.locator("#content")).to_contain_text("3 × Goblin, Thug.")


def test_the_forecast_and_the_fight_follow_an_encounters_changed_foes(world, serve):
    page = serve(world.build())

    def is_forecast_as(foes):
        world.add("same.yml", f"kind: encounter\nname: Same\nfoes: {foes}")
        report = json.loads(world.qmr("forecast", "Same", "--format", "json").stdout)
        chance = f"Wins {report['forecasts'][0]['win']:.1%}"
        expect(page.locator(".qmr-forecasts:not([aria-busy])")).to_contain_text(chance)

    page.goto(AMBUSH)
    for label in "Change the foes", "Raise Goblin", "Goblin as minions", "Remove Thug":
        press(page, label)
    pick(page, "Add a foe", "Bloodbat")
    is_forecast_as("[3 Goblins (minions), Bloodbat]")
    page.set_viewport_size(SMALL_PHONE)
    assert faults_on(page) == []
    page.reload()
    is_forecast_as("[3 Goblins (minions), Bloodbat]")

    page.route("**/bloodbat/", lambda route: route.abort())
    page.goto("encounters/")
    expect(page.locator(".qmr-notice")).to_contain_text("could not be loaded")
    page.unroute("**/bloodbat/")
    expect(page.locator(f"a[href$='{AMBUSH}'] .qmr-danger")).to_be_visible()

    page.goto("tuesday/adventures/the-ford/")
    page.get_by_text("Crossing").tap()
    expect(page.locator("#content")).to_contain_text("3 × Goblin (minions), Bloodbat")
    press(page, "Run this fight")
    expect(fighters(page)).to_have_count(4)
    assert sorted(fighters(page).all_text_contents()) == [
        *("Bloodbat", "Goblin", "Goblin 2", "Goblin 3")
    ]

    page.goto(AMBUSH)
    press(page, "Reset the foes")
    is_forecast_as("[2 Goblins, Thug]")
    expect(page.get_by_text("Changed on this phone")).to_have_count(0)
