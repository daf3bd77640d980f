"""The questions that a list answers, on a phone and at a desk."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import faults_on, violations
from tests.browser.steps import press
from tests.helpers import ROOT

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
    for word in "poison", "poisonous", "venomous":
        found = ask(page, f"creatures/?quality={word}")
        assert {"Amphisbaena", "Dozecap", "Viper", "Wereplatypus"} <= set(found), word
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


def test_each_heading_fits_its_column_at_the_narrowest_desk(page):
    page.set_viewport_size({"width": 960, "height": 800})
    page.goto("encounters/?sort=forecast")
    heading = page.get_by_role("columnheader", name="Forecast")
    expect(heading).to_have_attribute("aria-sort", "ascending")
    spilling = page.get_by_role("columnheader").evaluate_all(
        "(all) => all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.textContent)"
    )
    assert spilling == []


def test_the_address_stops_naming_an_entry_that_is_no_longer_shown(desk):
    desk.goto("creatures/?show=secrets/creatures/forgotten/")
    expect(desk).to_have_url(re.compile("/creatures/$"))
    desk.get_by_role("table").get_by_role("link", name="Goblin", exact=True).click()
    expect(desk).to_have_url(re.compile("show=core/creatures/goblin/$"))
    desk.get_by_label("Filter by name").first.fill("bear")
    expect(desk).to_have_url(re.compile(r"/creatures/\?q=bear$"))


def test_two_qualities_ask_for_both_and_two_places_for_either(page):
    both = ask(page, "creatures/?quality=large&quality=predator")
    assert ask(page, "creatures/?size=any-large&type=predator") == both
    assert "Dragon" in both
    assert "Dragon" not in ask(page, "creatures/?size=good-large")
    page.goto("creatures/", wait_until="networkidle")
    press(page, "Filter and sort")
    press(page, "Quality")
    for quality in "large", "predator":
        page.locator("[name=quality]").fill(quality)
        page.keyboard.press("Enter")
    assert names(page) == both
    for facet in "Size", "Place", "Type":
        press(page, facet)
        choices = page.get_by_role("group", name=facet, exact=True).get_by_role("button")
        choices.nth(0).tap()
        choices.nth(1).tap()
    wanted = r"&size=any-large\.or\.any-small&place=[\w-]+\.or\.[\w-]+&type=\w+&type=\w+$"
    expect(page).to_have_url(re.compile(wanted))


@pytest.mark.parametrize(("width", "height", "text"), [(390, 844, "125%"), (320, 640, "250%")])
def test_a_phone_keeps_the_choice_and_its_count_in_view(page, width, height, text):
    page.set_viewport_size({"width": width, "height": height})
    count = len(ask(page, "creatures/?place=kadink"))
    page.evaluate("(size) => { document.documentElement.style.fontSize = size; }", text)
    press(page, "Clear")
    press(page, "Filter and sort")
    press(page, "Place")
    page.get_by_role("button", name="Kadink").tap()
    bar = page.locator(".qmr-filters__bar:visible")
    expect(bar).to_have_text(f"Place: Kadink Show {count}")
    box = bar.bounding_box()
    assert 0 < box["y"] <= page.locator(".qmr-dock").bounding_box()["y"] - box["height"] + 1
    press(bar, f"Show {count}")
    expect(page.locator(f"{ROWS} b").first).to_be_in_viewport(ratio=1)


def test_after_a_sort_the_chosen_row_is_the_first_or_the_readers_and_is_in_view(desk):
    desk.goto("creatures/")
    heading, pane = desk.get_by_role("button", name="HP:"), desk.get_by_label("The chosen entry")
    chosen = desk.get_by_role("table").locator("[aria-current]")
    heading.press("Enter")
    order = names(desk)
    expect(pane.locator(".qmr-name")).to_have_text(order[0])
    desk.keyboard.press("ArrowDown")
    expect(chosen).to_be_focused()
    expect(chosen).to_have_text(order[0])
    pane.get_by_role("button", name="Add to fight").press("Enter")
    expect(desk.locator(".qmr-toast")).to_contain_text(order[0])
    desk.keyboard.press("ArrowDown")
    expect(chosen).to_have_text(order[1])
    heading.press("Enter")
    expect(chosen).to_have_text(order[1])
    for it in chosen, desk.get_by_label("Filter by name").first:
        expect(it).to_be_in_viewport(ratio=1)
    assert desk.evaluate("scrollY") > 1000


def test_no_name_is_cut_and_a_cut_cell_tells_its_whole_text(desk):
    desk.goto("creatures/")
    name = desk.get_by_role("table").get_by_role("link", name="Auld Plaid")
    assert name.evaluate("(it) => it.scrollWidth <= it.clientWidth")
    cell = row(desk, "Dragon").locator("[data-column=place]")
    assert cell.evaluate("(it) => it.scrollHeight > it.clientHeight + 2")
    row(desk, "Dragon").hover()
    assert cell.text_content() in row(desk, "Dragon").get_by_role("link").get_attribute("title")


def test_the_gms_list_marks_what_is_secret(desk, project, serve):
    secret = "{quality: Good Flight, secret: true}, {quality: Good Predator, secret: true}"
    project.add("eel.yml", f"kind: creature\nname: Eel\nstrengths: [Good Teeth, {secret}]")
    page = serve(project.build("--gm"))
    page.goto("creatures/?q=eel&quality=flight&quality=teeth")
    eel = row(page, "Eel")
    expect(eel.locator("small")).to_have_text("Good Flight secret · Good Teeth")
    expect(eel.locator("[data-column=type] mark")).to_have_text("secret")
    expect(eel.locator("[data-column=hit-points] mark")).to_have_text("secret")
    expect(eel.locator("[data-column=size]")).to_have_text("Average")
    page.set_viewport_size({"width": 390, "height": 844})
    expect(eel.locator(".qmr-index__reason .qmr-index__secret")).to_be_visible()


def test_scripts_know_a_desk_by_one_query_which_is_the_styles():
    assets, query = ROOT / "site/assets", "screen and (min-width: 60em)"
    scripts = [it.name for it in assets.rglob("*.js") if query in it.read_text("utf-8")]
    assert scripts == ["dom.js"]
    assert f"@media {query} " in (assets / "styles/base/layout.css").read_text("utf-8")
