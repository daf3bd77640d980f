"""What a phone saved in the middle of a campaign opens whole, and so does its GM's bundle."""

import pytest
from playwright.sync_api import expect

from tests.browser.games.qmr.fight_steps import health, hit, undo
from tests.browser.games.qmr.test_campaign import end_session
from tests.browser.saved_steps import bring, bring_and_copy, bring_secrets
from tests.browser.secrets.steps import EVERYTHING_KEPT, STATUS, republish, until_caught_up
from tests.browser.steps import downloaded, member, press, search, switch_game, until_ready
from tests.stored.fixtures import FORMAT_2, copy_of_campaign, read

MARL = "Marl Tussock"
STORE_PIECES = """async (pieces) => {
  const cache = await caches.open("qmr-secrets /game/");
  for (const [path, { body, headers }] of Object.entries(pieces))
    await cache.put(path, new Response(body, { headers }));
}"""


@pytest.fixture(scope="module")
def shipped_site(tmp_path_factory):
    """The host serves the stored campaign's site."""
    return copy_of_campaign(FORMAT_2, tmp_path_factory.mktemp("stored")).build()


def store(page):
    page.goto("about/")
    page.evaluate("(kept) => Object.assign(localStorage, kept)", read(FORMAT_2 / "storage.json"))


@pytest.mark.parametrize("put", [store, bring, bring_and_copy])
def test_everything_that_was_saved(page, put):
    if put is store:
        store(page)
        page.goto("./")
        expect(page.locator("html")).to_have_attribute("data-shown", "openquest")
        switch_game(page, "Questers")
    else:
        put(page, (FORMAT_2 / "saved.json").read_bytes())
    page.goto("./")
    for pinned_or_recent in "Old Mill", "Fen Cat", "Folk of the Fen":
        expect(page.locator("[data-feature='pages/home']")).to_contain_text(pinned_or_recent)
    expect(page.get_by_text("Session of 19 January 2027 is not on the site yet")).to_be_visible()
    expect(member(page, "Ilse")).to_contain_text("Fortune 2")
    expect(member(page, MARL)).to_contain_text("Fortune 4")
    expect(member(page, "Ada Quill")).to_contain_text("a new character")
    expect(member(page, "The Empty Nets")).to_contain_text("1 of 4 left")

    page.goto("tuesday/names/folk-of-the-fen/")
    expect(page.get_by_label("Who Piet Reed became")).to_have_value("Sold us the boat")
    page.goto("tools/new-character/")
    expect(page.get_by_label("Name", exact=True)).to_have_value("Wen Quill")
    expect(page.locator(".qmr-tally")).to_have_text(
        "5 of 5 ranks · 15 hit points Choose a Virtue and a Vice, to earn Fortune Points."
    )
    page.goto("tuesday/characters/ilse/")
    page.get_by_role("link", name="Level up").tap()
    expect(page.locator("main")).to_contain_text("Climbing")
    page.goto("tools/new-god/")
    expect(page.get_by_label("Name", exact=True).first).to_have_value("Puddlewick")

    page.goto("tools/openquest/tournament/")
    expect(page.get_by_text("4 GC on Hesk, collects 8 GC")).to_be_visible()
    page.goto("tools/openquest/spell-sheet/")
    expect(page.get_by_role("group", name="Heal's magnitude", exact=True)).to_contain_text("3")
    expect(page.get_by_role("button", name="Light", exact=True, pressed=False)).to_be_visible()


def test_the_fight_goes_on_and_the_evening_ends_in_a_sound_file(page, tmp_path):
    store(page)
    page.goto("tools/fight/")
    expect(page.locator("[data-round]")).to_contain_text("Turn 1")
    expect(health(page, MARL)).to_have_text("17 of 20")
    expect(health(page, "Goblin")).to_have_text("7 of 10")
    undo(page).tap()
    expect(health(page, MARL)).to_have_text("19 of 20")
    press(hit(page, "Goblin", 2), "Take 2 Damage")
    expect(health(page, "Goblin")).to_have_text("5 of 10")

    campaign = copy_of_campaign(FORMAT_2, tmp_path)
    page.goto("tuesday/parties/the-tuesday-lot/")
    press(page, "Its file")
    campaign.add(*downloaded(page))
    page.reload()
    page.clock.set_system_time("2027-01-26T22:00")
    campaign.add(*end_session(page))
    assert campaign.verdicts() == []
    assert [campaign.show(it)["fortune"] for it in (MARL, "Ilse")] == [4, 2]
    made = [campaign.show(it)["kind"] for it in ("Ada Quill", "Piet Reed", "Elan")]
    assert made == ["character", "person", "god"]
    assert "Lantern" in campaign.qmr("show", "The Tuesday Lot").stdout
    assert "The village floods" in campaign.qmr("show", "Session of 26 January 2027").stdout


def import_secrets(page):
    bring_secrets(page, FORMAT_2 / "secrets.json")
    expect(page.locator("main")).to_contain_text("Imported. This browser holds")


def find_secrets_stored(page):
    page.goto("packs/")
    until_ready(page)
    page.evaluate(STORE_PIECES, read(FORMAT_2 / "secrets-stored.json"))
    page.reload()
    until_caught_up(page)


@pytest.mark.parametrize("put", [import_secrets, find_secrets_stored])
def test_a_bundle_of_secrets(page, put):
    put(page)
    page.goto("./")
    assert search(page, "pike queen")[0] == "Pike Queen"
    for address, secret in {
        "Next Week/": "The flood comes on market day",
        "Places/Old Mill/": "The miller is in the cellar",
        "tuesday/maps/the-weirs/": "Pike Queen",
        "tuesday/people/anwen-reed/": "prays to",
        "secrets/sessions/behind-the-weir/": "The eels gather",
    }.items():
        page.goto(address)
        expect(page.locator("main")).to_contain_text(secret)
    page.goto("secrets/notes/The Plan/")
    expect(page.get_by_alt_text("The plan")).to_have_js_property("naturalWidth", 64)
    page.goto("secrets/situations/the-rising/")
    expect(page.get_by_text("The eels march")).to_be_visible()
    page.goto("saved/")
    expect(page.locator("main")).to_contain_text("its secrets can only be read")
    press(page, "Forget the secrets")
    expect(page.locator(STATUS)).to_have_text("This browser holds no secrets.")
    assert "pike queen" not in page.evaluate(EVERYTHING_KEPT)


def test_its_secrets_stay_through_a_reveal(page, serve, tmp_path):
    campaign = copy_of_campaign(FORMAT_2, tmp_path)
    serve(campaign.build())
    import_secrets(page)
    assert campaign.qmr("reveal", "Pike Queen").exit_code == 0
    republish(campaign, page)
    until_caught_up(page)
    page.goto("./")
    assert search(page, "pike queen").count("Pike Queen") == 1
    page.goto("secrets/creatures/pike-queen/")
    assert page.url.endswith("/tuesday/creatures/pike-queen/")
    page.goto("Places/Old Mill/")
    expect(page.locator("main")).to_contain_text("The miller is in the cellar")
