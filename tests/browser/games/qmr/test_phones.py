"""Whose phone is this? A reader's, the GM's and a player's, on one campaign."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import faults_on
from tests.browser.games.qmr.builder_steps import choose, link_for_the_gm
from tests.browser.games.qmr.fight_steps import health, hit, roll, toast, tray
from tests.browser.games.qmr.test_campaign import box, end_session, publish, uncached_phone
from tests.browser.saved_steps import bring
from tests.browser.steps import become_gm, downloaded, member, press, search, until_ready
from tests.helpers import FIVE, sheet
from tests.stored.fixtures import FORMAT_1, FORMAT_2
from tests.systems.qmr.campaign.campaign import NETS

MARL, ADA = "Marl Tussock", "Ada Quill"
MARLS = "tuesday/characters/marl-tussock/"
SHEET = sheet("Master Strong", "Good Wealth", "Good Riding", fortune=1)

gm = pytest.fixture(uncached_phone, name="gm")
player = pytest.fixture(uncached_phone, name="player")


@pytest.fixture
def campaign(project, serve):
    project.add("marl.yml", SHEET)
    project.add("ada.yml", sheet(*FIVE, name=ADA))
    project.add("nets.yml", NETS)
    project.add("party.yml", f"kind: party\nname: The Party\nmembers: [{MARL}, {ADA}]")
    serve(project.build())
    return project


def become_player(page, name=MARL, at="./"):
    page.goto(at)
    press(page, "A player's")
    press(box(page), name)


def stored(page):
    return {it.split(" ")[-1] for it in page.evaluate("Object.keys(localStorage)")} - {"recent"}


def test_a_reader_has_no_controls_and_fetches_no_tracker(campaign, host, player):
    host.is_cached = lambda path: False
    for path in "./", "tuesday/parties/the-party/", "tuesday/situations/the-empty-nets/":
        player.goto(path, wait_until="networkidle")
        named = player.locator("#content button:visible:not(.qmr-pin)").all_text_contents()
        assert named == (["The GM's", "A player's", "Just reading"] if path == "./" else [])
    player.goto("./")
    for name in MARL, "The Empty Nets":
        expect(player.locator("[data-as-published]").get_by_text(name, exact=True)).to_be_visible()
    assert faults_on(player) == []
    press(player, "Just reading")
    player.goto(MARLS, wait_until="networkidle")
    expect(player.get_by_text("Rolls here cost nothing")).to_be_visible()
    assert [it for it in host.asked if re.search("/qmr/(state|rules)/", it)] == []
    host.asked.clear()
    player.goto("core/creatures/goblin/", wait_until="networkidle")
    assert [it for it in host.asked if "role" in it or "players" in it] == []


@pytest.mark.parametrize("has_answered", [False, True])
def test_a_readers_stray_tap_makes_a_gm_until_they_say_otherwise(campaign, player, has_answered):
    player.goto("./")
    if has_answered:
        press(player, "Just reading")
    player.goto("core/creatures/goblin/")
    press(player, "Add to fight")
    expect(toast(player)).to_contain_text("Goblin joins")
    player.goto("./")
    press(member(player, MARL), "Raise Fortune")
    expect(player.get_by_text("it counts as the GM's")).to_be_visible()

    become_player(player)
    expect(member(player, "On your turn")).to_be_visible()
    expect(member(player, MARL)).to_contain_text("Fortune 1")
    press(member(player, MARL), "Lower Fortune")
    # Each role has its own things again when the phone goes back to it.
    become_gm(player)
    player.goto("./")
    expect(member(player, MARL)).to_contain_text("Fortune 2")
    expect(member(player, "Whose phone is this?")).to_have_count(0)
    become_player(player, ADA, at="saved/")
    become_player(player, MARL, at="saved/")
    copy = downloaded(player, button="Export")[1]
    player.evaluate("localStorage.clear()")
    bring(player, copy.encode())
    player.goto("./")
    expect(member(player, MARL)).to_contain_text("Fortune 0")


@pytest.mark.parametrize("folder", [FORMAT_1, FORMAT_2])
def test_an_export_from_before_roles_makes_the_gms_phone(campaign, gm, folder):
    bring(gm, (folder / "saved.json").read_bytes())
    expect(gm.get_by_role("button", name="The GM's")).to_have_attribute("aria-pressed", "true")


def test_a_player_and_the_gm_mark_the_same_point_and_it_counts_once(campaign, serve, gm, player):
    become_player(player)
    press(member(player, MARL), "Raise Fortune")
    press(hit(player, MARL, 2), "Take 2 Damage")
    press(player, "End scene")
    press(player, "Continuing danger")
    expect(health(player, MARL)).to_have_text("13 of 14")
    assert faults_on(player) == []
    for link in member(player, "On your turn").get_by_role("link").all():
        assert player.request.get(link.get_attribute("href")).ok
    assert search(player, "goblin")[0] == "Goblin"

    gm.goto("./")
    press(gm, "The GM's")
    press(member(gm, MARL), "Raise Fortune")
    file = end_session(gm)
    campaign.add("fen.yml", "kind: place\nname: Fen")
    serve(campaign.build())
    player.goto(MARLS)
    expect(health(player, MARL)).to_have_text("13 of 14")

    publish(campaign, serve, file)
    player.goto("./")
    expect(player.get_by_text("has replaced your marks: Fortune +1")).to_be_visible()
    expect(member(player, MARL)).to_contain_text("Fortune 2")
    expect(health(player, MARL)).to_have_text("14 of 14")
    expect(player.get_by_role("button", name="Undo")).to_be_disabled()
    press(player, "OK")
    expect(player.get_by_text("has replaced your marks")).to_have_count(0)


def test_a_player_is_told_when_a_session_replaces_only_a_condition(campaign, serve, player):
    become_player(player)
    press(player, f"A condition for {MARL}")
    press(player, "poisoned")
    expect(member(player, MARL)).to_contain_text("poisoned")
    campaign.add("one.yml", "kind: session\nname: Market Day\ndate: 2027-01-05")
    serve(campaign.build())
    player.goto("./")
    expect(player.get_by_text("has replaced your marks")).to_be_visible()
    expect(member(player, MARL)).not_to_contain_text("poisoned")


def test_a_players_phone_keeps_no_record(campaign, gm, player):
    become_player(player)
    player.get_by_role("link", name="Level up").tap()
    for gain in "Fencing", "Climbing":
        choose(player, "Spend a rank", gain)
    link = link_for_the_gm(player)
    for path, control in (link, "Accept"), ("core/creatures/goblin/", "Add to fight"):
        player.goto("about/")
        player.goto(path)
        for _ in range(2):
            press(player, control)
            expect(box(player)).to_contain_text("nothing was changed")
            press(box(player), "Close")
    for path in "tools/fight/", "tools/heavens/", "tuesday/parties/the-party/":
        player.goto(path, wait_until="networkidle")
        expect(player.locator("#content button:visible:not(.qmr-pin)")).to_have_count(0)
    assert stored(player) == {"role", "qmr/drafts"}
    gm.goto(link)
    press(gm, "Accept")
    expect(gm.get_by_text(f"{MARL} is level 2.")).to_be_visible()


@pytest.mark.parametrize("become", [become_gm, become_player])
def test_fate_smiles_on_a_characters_page_costs_a_point_from_the_first(campaign, gm, become):
    become(gm)
    gm.goto(MARLS)
    expect(member(gm, MARL)).to_contain_text("Fortune 1")
    expect(gm.get_by_text("Rolls here cost nothing")).to_have_count(0)
    member(gm, MARL).get_by_role("button", name=re.compile(r"^Attack")).tap()
    roll(gm, 1, 1, 6, 6)
    press(tray(gm), "Fate Smiles", exact=False)
    expect(member(gm, MARL)).to_contain_text("Fortune 0")
    gm.goto("core/characters/tibbir/", wait_until="networkidle")
    expect(gm.get_by_text("Rolls here cost nothing")).to_be_visible()


def test_a_player_waits_for_their_character_and_follows_it_to_its_end(campaign, serve, player):
    become_player(player, "My character is not here yet")
    yours = member(player, "Your character")
    expect(yours).to_contain_text("When the GM publishes")
    assert faults_on(player) == []
    press(yours, MARL)
    press(member(player, MARL), "Raise Fortune")

    renamed = SHEET.replace(f"name: {MARL}", "name: Marl the Bold\nformer_ids: [marl-tussock]")
    campaign.add("party.yml", "kind: party\nname: The Party\nmembers: [Marl the Bold]")
    campaign.add("marl.yml", renamed)
    serve(campaign.build())
    player.reload()
    expect(member(player, "Marl the Bold")).to_contain_text("Fortune 2")

    campaign.add("marl.yml", f"{renamed}\nstatus: dead")
    serve(campaign.build())
    player.reload()
    expect(yours).to_contain_text("Marl the Bold is dead.")
    player.get_by_role("link", name="Their page").tap()
    expect(player.get_by_role("link", name="Sheet", exact=True)).to_be_visible()
    expect(player.get_by_text(re.compile("^(Level up|Add to fight)$"))).to_have_count(0)

    campaign.add("party.yml", f"kind: party\nname: The Party\nmembers: [{ADA}]")
    (campaign.root / "content/tuesday/marl.yml").unlink()
    serve(campaign.build())
    player.goto("./")
    expect(yours).to_contain_text("Marl the Bold is no longer on this site.")
    press(yours, "Choose a character")
    press(box(player), ADA)
    expect(member(player, ADA)).to_be_visible()


def test_a_players_sheet_works_offline_and_in_two_tabs(campaign, host, page):
    page.goto("./")
    until_ready(page)
    host.go_offline()
    page.context.set_offline(True)
    other = page.context.new_page()
    other.goto("./")
    become_player(page)
    press(member(page, MARL), "Raise Fortune")
    press(member(other, MARL), "Raise Fortune")
    expect(member(page, MARL)).to_contain_text("Fortune 3")
    press(page, "Rub out your marks")
    expect(member(other, MARL)).to_contain_text("Fortune 1")
