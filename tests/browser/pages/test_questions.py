"""The questions that a list answers, on a phone and at a desk."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import faults_on, violations
from tests.browser.steps import press

ROWS = "[data-index] li[data-marks]:visible"


def names(page):
    return page.locator(f"{ROWS} > a > b").all_text_contents()


def row(page, name):
    return page.locator(ROWS).filter(has=page.get_by_text(name, exact=True))


def ask(page, address):
    page.goto(address)
    expect(page.locator(".qmr-index__status:visible")).to_contain_text(".")
    return names(page)


@pytest.fixture
def desk(page):
    page.set_viewport_size({"width": 1280, "height": 800})
    return page


def test_a_quality_is_found_however_it_is_typed_with_the_strengths_rank(page, host):
    fliers = ask(page, "creatures/?quality=Flight")
    assert {"Demon", "Dragon", "Hawk"} <= set(fliers)
    assert ask(page, "creatures/?quality=flies") == fliers
    ask(page, "creatures/?quality=Large&quality=Evil.or.Flight")
    expect(row(page, "Dragon").locator("mark")).to_contain_text("Master Large")
    ask(page, "creatures/?quality=slow")
    expect(row(page, "Deadbat").locator("mark")).to_have_text("Only a Weakness: Slow")
    fetched = page.evaluate("performance.getEntriesByType('resource').map((it) => it.name)")
    assert not [it for it in fetched if re.search("desk|other-page", it)]


def test_of_a_place_and_flying_or_arcane_is_asked_with_taps(page):
    arcane = ask(page, "creatures/?place=kadink&arcane=yes")
    fliers = ask(page, "creatures/?place=kadink&quality=fly")
    page.get_by_role("button", name="Filter and sort").tap()
    press(page, "Arcane")
    page.get_by_role("button", name="Yes").tap()
    page.get_by_label("before Arcane").select_option("or")
    assert names(page) == sorted({*arcane, *fliers})
    assert page.url.endswith("?place=kadink&quality=fly.or.arcane:yes")
    expect(row(page, "Zombie")).to_contain_text("All over Ludor")
    press(page, "+ around it")
    expect(row(page, "Gryphon")).to_contain_text("Nearby, in Orthedia")
    page.set_viewport_size({"width": 320, "height": 640})
    assert faults_on(page) == []


def test_an_empty_list_says_what_to_drop(page):
    undead = ask(page, "creatures/?type=undead")
    assert ask(page, "creatures/?type=undead&quality=fire") == []
    expect(page.get_by_role("button", name="Clear")).to_be_visible()
    press(page, f"Drop Quality: “fire” to see {len(undead)}")
    assert names(page) == undead


def test_the_list_of_encounters_agrees_with_their_pages(desk):
    desk.goto("encounters/?sort=forecast")
    desk.get_by_label("Forecast against").select_option("The Odd Lot")
    desk.reload()
    expect(desk.get_by_label("Forecast against").locator(":checked")).to_have_text("The Odd Lot")
    words = desk.locator(f"{ROWS} > [data-column=forecast]")
    expect(words.last).to_have_text("Deadly")
    expect(desk.locator(".qmr-against[aria-busy]")).to_have_count(0)
    said = words.all_text_contents()
    assert said == sorted(said, key=["Easy", "Fair", "Hard", "Deadly"].index)
    fight = row(desk, "Blackberrying in Yrisiriel")
    fight.click()
    word = fight.locator("[data-column=forecast]").text_content()
    expect(desk.locator(".qmr-forecasts h3").last).to_have_text(f"The Odd Lot {word}")


def test_at_a_desk_a_list_is_a_table_with_the_chosen_entry_beside_it(desk):
    desk.goto("creatures/?pack=rulebook")
    table, pane = desk.get_by_role("table"), desk.get_by_label("The chosen entry")
    heading = table.get_by_role("columnheader", name="Hit points")
    heading.click()
    heading.click()
    expect(heading).to_have_attribute("aria-sort", "descending")
    points = [
        int(it) for it in table.locator("li:visible > [data-column=hit-points]").all_text_contents()
    ]
    assert points == sorted(points, reverse=True)

    first, second = names(desk)[:2]
    table.get_by_role("link", name=first, exact=True).click()
    expect(pane.locator(".qmr-name")).to_have_text(first)
    pane.locator(".qmr-move button:enabled").first.click()
    expect(desk.locator(".qmr-tray")).to_be_visible()
    desk.keyboard.press("Escape")
    table.get_by_role("link", name=first, exact=True).press("ArrowDown")
    expect(pane.locator(".qmr-name")).to_have_text(second)
    expect(desk.locator(".qmr-tray")).to_have_count(0)
    assert not desk.evaluate("Object.keys(localStorage).some((it) => it.endsWith('recent'))")
    assert [it["id"] for it in violations(desk) if it["impact"] in ("serious", "critical")] == []

    desk.keyboard.press("Enter")
    expect(desk.locator("h1")).to_have_text(second)
    desk.go_back()
    expect(pane.locator(".qmr-name")).to_have_text(second)
    pane.get_by_role("button", name="Add to fight").click()
    expect(desk.locator(".qmr-toast")).to_contain_text(second)
    pane.locator(".qmr-quality__link").first.click()
    expect(desk).to_have_url(re.compile("/game/core/qualities/"))


def test_the_address_stops_naming_an_entry_that_is_no_longer_shown(desk):
    desk.goto("creatures/?show=secrets/creatures/forgotten/")
    expect(desk).to_have_url(re.compile("/creatures/$"))
    desk.get_by_role("table").get_by_role("link", name="Goblin", exact=True).click()
    expect(desk).to_have_url(re.compile("show=core/creatures/goblin/$"))
    desk.get_by_label("Filter by name").first.fill("bear")
    expect(desk).to_have_url(re.compile(r"/creatures/\?q=bear$"))
