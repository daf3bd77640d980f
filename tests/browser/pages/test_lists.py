"""Indexes, the switch between games, and coming back to a page."""

import re

import pytest
from playwright.sync_api import expect

from benchmarks.hosting import PHONE
from tests.browser.steps import RESULTS, press, search, switch_game


def shown(page):
    return page.locator("[data-index] li:visible b")


def test_a_page_shows_one_game_and_the_choice_is_remembered(page, library):
    games = {f"{it.address}/": it.pack.system for it in library.entries}
    pages = {f"{it.kind.plural}/" for it in library.entries}
    for choice, game in ("OpenQuest", "openquest"), ("Questers", "qmr"):
        page.goto("./")
        switch_game(page, choice)
        for address in (*pages, "errata/", "tools/allies/"):
            page.goto(address)
            expect(page.locator("[data-game]:visible")).to_have_count(1)
            links = page.locator("#content :is(li, h2) > a:visible").evaluate_all(
                "(links) => links.map((it) => it.pathname.replace('/game/', ''))"
            )
            assert {games[it] for it in links} <= {game}, address
            if address in pages:
                own = [it for it in games if games[it] == game and it.split("/")[1] == address[:-1]]
                assert sorted(links) == sorted(own)
                expect(page.locator("h1 small:visible")).to_have_text(str(len(own)))


def test_switching_games_on_a_booklet_leads_home(page):
    unmade = {"body": "export function start() {}", "content_type": "text/javascript"}
    page.route("**/pages/booklet.js", lambda route: route.fulfill(**unmade))
    page.goto("packs/core/booklet/")
    switch_game(page, "OpenQuest")
    assert page.url.endswith("/game/?game=openquest")


def test_a_link_to_another_games_list_does_not_move_the_switch(page):
    page.goto("dawnlands/creatures/godfish/")
    page.get_by_role("link", name="creatures", exact=True).tap()
    expect(shown(page).filter(has_text="Godfish")).to_have_count(1)
    page.goto("creatures/")
    expect(shown(page).filter(has_text="Godfish")).to_have_count(0)


def test_a_game_that_has_left_the_site_is_not_on_show(page, host, project, serve):
    host.refuses = lambda path: path.endswith("offline.json")
    page.goto("./")
    switch_game(page, "OpenQuest")
    serve(project.build()).goto("creatures/")
    expect(shown(page).get_by_text("Goblin", exact=True)).to_be_visible()


def test_another_games_page_shows_nothing_of_the_main_one_before_its_scripts(page, host, library):
    page.goto("./", wait_until="networkidle")
    switch_game(page, "OpenQuest")
    page.route("**/main.js", lambda route: route.abort())
    page.goto("creatures/")
    expect(page.locator("[data-game='']")).to_be_hidden()
    page.set_viewport_size({"width": 1200, "height": 800})
    page.locator("#menu details").evaluate_all("(all) => all.forEach((it) => { it.open = true; })")
    kinds = {f"../{it.kind.plural}/" for it in library.entries if it.pack.system == "openquest"}
    offered = page.locator("#menu a:visible").evaluate_all(
        "(links) => links.map((it) => it.getAttribute('href'))"
    )
    assert {f"../{it.kind.plural}/" for it in library.entries} & set(offered) == kinds
    assert "../tools/fight/" not in offered


def test_without_scripts_another_game_follows_under_its_name(browser, host):
    with browser.new_context(**PHONE, java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(f"{host.url}/game/creatures/")
        other = page.locator("[data-game]").last
        expect(other.get_by_text("OpenQuest (Dawnlands)", exact=True)).to_be_visible()
        expect(other.locator("a[href$='/godfish/']")).to_be_visible()


def test_a_pinned_quality_has_its_line_without_the_full_text(page, host):
    host.refuses = lambda path: path.endswith(("text.json", "offline.json"))
    page.goto("core/qualities/flight/", wait_until="networkidle")
    page.get_by_role("button", name="Pin").tap()
    page.goto("./")
    expect(page.locator("[data-feature='pages/home'] .qmr-list__line")).to_contain_text("Flying")


@pytest.mark.parametrize(
    ("address", "has", "lacks"),
    [
        ("creatures/?quality=flight", "Dragon", "Bear"),
        ("creatures/?q=griffin", "Gryphon", "Bear"),
        ("creatures/?q=gobiln", "Goblin", "Bear"),
        ("creatures/?quality=flihgt", "Dragon", "Bear"),
    ],
)
def test_a_list_knows_qualities_and_aliases(page, address, has, lacks):
    page.goto(address)
    expect(shown(page).get_by_text(lacks, exact=True)).to_have_count(0)
    expect(shown(page).get_by_text(has, exact=True)).to_have_count(1)


def test_a_list_says_when_another_game_has_the_name(page):
    page.goto("creatures/?q=godfish")
    page.locator("[role=status]").get_by_role("link", name="Godfish").tap()
    expect(shown(page)).to_have_text(["Godfish"])


def test_a_quality_is_typed_and_each_row_shows_its_rank(page):
    page.goto("creatures/?q=gryphon")
    press(page, "Filter and sort")
    press(page, "Quality")
    marks = page.locator("[data-index] li:visible mark")
    page.locator("[name=quality]:visible").fill("flig")
    expect(marks).to_have_text([re.compile(r"(Good|Expert|Master) Flight")])
    press(page, "Clear")
    expect(marks).to_have_count(0)


@pytest.mark.parametrize("address", ["./", "core/gods/elal/"])
def test_back_shows_as_many_results_as_there_were(page, address):
    page.goto(address)
    if address != "./":
        page.get_by_role("link", name="Search", exact=True).tap()
    search(page, "an")
    press(page, "Show more")
    row = page.locator(RESULTS).nth(30)
    name = row.locator("b").text_content()
    row.tap()
    page.wait_for_selector(".qmr-search", state="detached")
    page.go_back()
    expect(row.locator("b")).to_have_text(name)
    expect(row).to_be_in_viewport()


def test_a_tradition_has_the_spells_that_any_may_learn(page, library):
    spells = [it for it in library.entries if it.kind.name == "spell"]
    theirs = [it.name for it in spells if it.school in (None, "thaumaturgy")]
    page.goto("spells/?tradition=thaumaturgy")
    expect(shown(page)).to_have_count(len(theirs))
    assert sorted(shown(page).all_text_contents()) == sorted(theirs)
    page.get_by_role("button", name="Filter and sort").tap()
    press(page, "Tradition")
    options = page.get_by_role("group", name="Tradition").get_by_role("button").all_text_contents()
    assert f"Thaumaturgy {len(theirs)}" in options
    assert len(options) == len(set(options))


def test_cards_are_in_the_lists_order(page):
    page.goto("creatures/?sort=hit-points&max-hit-points=6")
    expect(page.locator("[data-game=''] [role=status]")).to_contain_text(" of ")
    names = shown(page).all_text_contents()
    assert names != sorted(names)
    page.get_by_role("button", name="Filter and sort").tap()
    page.get_by_role("link", name="Print as cards").tap()
    expect(page.locator(".qmr-card .qmr-head h2")).to_have_text(names)


@pytest.mark.parametrize("address", ["qualities/", "creatures/?sort=-hit-points", "./?q=dra"])
def test_back_returns_to_the_same_row(page, address):
    page.goto(address, wait_until="networkidle")
    if "?q=" in address:
        page.wait_for_selector("[data-loaded=all]")
    rows = page.locator("#content li:visible > a")
    row = rows.nth(rows.count() * 3 // 4)
    row.evaluate("(it) => it.scrollIntoView({ block: 'center' })")
    row.tap(trial=True)
    link, top = row.get_attribute("href"), row.bounding_box()["y"]
    row.tap()
    page.wait_for_selector(".qmr-pin")
    page.go_back()
    page.wait_for_function(
        """([link, top]) => {
          const row = document.querySelector(`#content li > a[href="${link}"]`);
          return scrollY > 0 && Math.abs(row?.getBoundingClientRect().top - top) < 3;
        }""",
        arg=[link, top],
    )


def test_back_returns_to_the_search_box(page):
    page.goto("core/gods/elal/")
    page.get_by_role("link", name="Search", exact=True).tap()
    page.keyboard.type("goblin")
    page.locator(RESULTS).first.tap()
    expect(page.locator("h1")).to_have_text("Goblin")
    page.go_back()
    expect(page.locator("dialog input")).to_have_value("goblin")
    expect(page.locator(f"{RESULTS} b").first).to_have_text("Goblin")


def test_the_menu_closes_as_a_page_is_put_away(page):
    page.goto("core/gods/elal/")
    page.get_by_role("button", name="Menu").tap()
    expect(page.locator("#menu")).to_be_visible()
    page.evaluate("dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true }))")
    expect(page.locator("#menu")).to_be_hidden()
