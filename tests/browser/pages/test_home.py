"""The home pages of the reference and of a campaign, and a monster's first screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import faults_on, is_uncovered
from tests.browser.steps import become_gm, search, switch_game
from tests.helpers import Folder
from tests.render.pictured import pictured_campaign


@pytest.fixture(scope="module")
def campaign(tmp_path_factory):
    return pictured_campaign(Folder(tmp_path_factory.mktemp("pictured"))).build()


def test_the_references_first_screen_says_what_it_is_and_has_search_and_the_bestiary(page):
    page.goto("./")
    for part in (
        page.get_by_text("An unofficial reference to"),
        page.get_by_role("searchbox"),
        page.get_by_role("link", name="Bestiary"),
        page.get_by_role("link", name="Goblin"),
    ):
        assert is_uncovered(part)
    page.get_by_role("link", name="Bestiary").tap()
    expect(page.locator("h1")).to_contain_text("Creatures")


def test_search_does_not_wait_for_the_other_styles_and_nothing_moves_when_they_come(page):
    held = []
    page.route("**/site.css", lambda route: held.append(route))
    page.goto("./", wait_until="domcontentloaded")
    assert search(page, "goblin")[0] == "Goblin"
    page.get_by_role("searchbox").fill("")
    places = "(all) => all.map((it) => it.getBoundingClientRect().toJSON())"
    before = page.locator("#content :is(a, h1), .qmr-dock > *").evaluate_all(places)
    held[0].continue_()
    page.wait_for_function("""() => document.querySelector('[href$="/site.css"]').sheet""")
    assert page.locator("#content :is(a, h1), .qmr-dock > *").evaluate_all(places) == before


def test_what_was_read_comes_first_even_on_a_page_that_the_browser_kept(page):
    page.goto("./")
    other = page.context.new_page()
    other.goto("core/gods/elal/")
    expect(page.locator("#content h2:visible").first).to_have_text("Recent")


def test_a_campaigns_home_opens_on_its_world(serve, campaign):
    page = serve(campaign)
    page.goto("./")
    expect(page.locator("h1")).to_have_text("The Fens")
    expect(page.get_by_alt_text("Reeds at dusk")).to_be_visible()
    headings = page.locator("#content h2:visible")
    expect(headings.nth(2)).to_have_text("What is afoot")
    assert headings.all_inner_texts()[:2] == ["Last time", "The party: The Lot"]
    expect(page.get_by_text("Odo rowed us over.")).to_be_in_viewport()
    assert faults_on(page) == []
    become_gm(page)
    page.goto("./")
    expect(page.get_by_role("button", name="End session")).to_be_visible()
    expect(headings.nth(1)).to_have_text("The party: The Lot")


def test_a_reader_sees_the_party_before_any_script_arrives(serve, campaign):
    page = serve(campaign)
    page.route("**/main.js", lambda route: route.abort())
    page.goto("./")
    expect(page.locator(".qmr-the-party li").first).to_be_visible()


def test_a_campaigns_own_creatures_lead_its_bestiary(serve, campaign):
    page = serve(campaign)
    page.goto("./")
    expect(page.locator(".qmr-familiar b").first).to_have_text("Bogle")


def test_the_heading_names_the_game_on_show(page):
    page.goto("./")
    switch_game(page, "OpenQuest")
    expect(page.get_by_role("heading", level=1)).to_have_accessible_name("OpenQuest (Dawnlands)")


def test_a_campaigns_picture_is_not_fetched_until_search_can_answer(serve, campaign, host):
    page, asked = serve(campaign), []
    host.refuses = lambda path: path.endswith("names.json")
    page.on("request", lambda request: asked.append(request.url))
    page.goto("./", wait_until="networkidle")
    assert not [it for it in asked if it.endswith(".webp")]


def test_a_monsters_first_screen_says_what_it_is_and_what_it_rolls(serve, campaign):
    page = serve(campaign)
    page.goto("fens/creatures/bogle/")
    for part in (
        page.get_by_text("Small creature"),
        page.get_by_text("It moves the marker poles."),
        page.get_by_alt_text("A green face"),
        page.locator(".qmr-move").last,
    ):
        assert is_uncovered(part)
    expect(page.get_by_alt_text("A green face")).to_have_count(1)


def test_at_a_desk_its_story_is_beside_its_figures(page):
    page.set_viewport_size({"width": 1280, "height": 800})
    page.goto("core/creatures/goblin/")
    figures = page.locator(".qmr-stats").bounding_box()
    story = page.get_by_text("Goblins can hunt").bounding_box()
    assert story["x"] > figures["x"] + figures["width"]
    assert story["y"] < 400
