"""What a phone saved in the middle of an argument opens whole, with its player's marks."""

import pytest
from playwright.sync_api import expect

from tests.browser.games.qmr.fight_steps import health, take, tray, undo
from tests.browser.games.qmr.test_campaign import end_session
from tests.browser.games.qmr.test_phones import become_player
from tests.browser.saved_steps import bring
from tests.browser.steps import downloaded, member, opened, press, search
from tests.stored.fixtures import FORMAT_2, FORMAT_3, copy_of_campaign, read

MARL = "Marl Tussock"


@pytest.fixture(scope="module")
def shipped_site(tmp_path_factory):
    """The host serves the stored campaign's site."""
    return copy_of_campaign(FORMAT_2, tmp_path_factory.mktemp("stored")).build()


@pytest.mark.parametrize("is_exported", [False, True])
def test_everything_that_was_saved(page, tmp_path, is_exported):
    if is_exported:
        bring(page, (FORMAT_3 / "saved.json").read_bytes())
    else:
        page.goto("about/")
        page.evaluate("(it) => Object.assign(localStorage, it)", read(FORMAT_3 / "storage.json"))
    page.goto("tools/fight/")
    expect(page.get_by_role("button", name="Argument")).to_have_attribute("aria-pressed", "true")
    expect(member(page, "Sergeant Cobb")).to_contain_text("pinned")
    expect(opened(page, "Killian Blackstar")).to_contain_text("in force")
    take(page, MARL)
    expect(health(page, MARL)).to_have_text("13 of 20")
    undo(page).tap()
    expect(health(page, MARL)).to_have_text("19 of 20")
    page.goto("core/encounters/bats-in-the-temple/")
    expect(page.locator("#content")).to_contain_text("7 × Bloodbat (minions)")
    page.goto("core/creatures/goblin/")
    expect(page.locator("#content")).to_contain_text("Owes Marl a boot")

    page.goto("./")
    assert search(page, "cobb")[0] == "Sergeant Cobb"
    campaign = copy_of_campaign(FORMAT_2, tmp_path)
    page.goto("tuesday/parties/the-tuesday-lot/")
    press(page, "Its file")
    name, text = downloaded(page)
    assert "-v2" not in text
    campaign.add(name, text)
    page.reload()
    page.clock.set_system_time("2027-01-26T22:00")
    campaign.add(*end_session(page))
    assert campaign.verdicts() == []
    assert campaign.show("Sergeant Cobb")["hit_points"] == 2

    become_player(page, at="saved/")
    page.goto("./")
    expect(health(page, MARL)).to_have_text("18 of 20")


def test_a_roll_that_was_waiting_to_be_taken(page):
    page.goto("about/")
    stored = read(FORMAT_3 / "storage-roll.json")
    page.evaluate("(it) => Object.assign(localStorage, it)", stored)
    page.goto("tools/fight/")
    expect(tray(page)).to_contain_text("Beats Goblin's 3, by 12.")
    press(tray(page), "Goblin takes 12 Damage", exact=False)
    expect(health(page, "Goblin")).to_have_text("Out")
