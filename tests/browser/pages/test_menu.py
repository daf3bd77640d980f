import pytest
from playwright.sync_api import expect

from benchmarks.hosting import PHONE
from tests.browser.steps import become_gm, press

WAYS_OUT = {
    "Close": lambda page: press(page, "Close"),
    "a tap outside": lambda page: page.touchscreen.tap(200, 10),
    "Back": lambda page: page.go_back(),
    "Escape": lambda page: page.keyboard.press("Escape"),
    "leaving": lambda page: page.evaluate("dispatchEvent(new Event('pagehide'))"),
}


def menu(page):
    return page.get_by_role("navigation", name="Site")


@pytest.mark.parametrize("way", WAYS_OUT)
def test_it_closes_and_is_a_sidebar_again(page, way):
    page.goto("about/")
    address = page.url
    press(page, "Menu")
    expect(page.get_by_role("button", name="Close")).to_be_in_viewport()
    WAYS_OUT[way](page)
    expect(menu(page)).to_be_hidden()
    assert page.url == address
    page.set_viewport_size({"width": 1200, "height": 800})
    expect(menu(page)).to_be_visible()
    expect(page.get_by_role("button", name="Close")).to_be_hidden()


@pytest.mark.parametrize("way", ["Close", "Escape", "Back"])
def test_it_leaves_no_step_in_the_history(page, way):
    page.goto("packs/")
    page.goto("about/")
    press(page, "Menu")
    WAYS_OUT[way](page)
    page.wait_for_function("() => !history.state?.menu && !document.querySelector('dialog')")
    press(page, "Menu")
    menu(page).get_by_role("link", name="Hazards").tap()
    for address in "hazards", "about":
        page.wait_for_url(f"**/{address}/")
        page.go_back()
    page.wait_for_url("**/packs/")


def test_it_fits_one_screen_and_opens_at_the_group_of_this_page(page):
    page.goto("about/")
    press(page, "Menu")
    assert page.locator("dialog").evaluate("(it) => it.scrollHeight <= it.clientHeight")
    expect(menu(page).get_by_role("link", name="Gods")).to_be_hidden()
    menu(page).get_by_text("The world").tap()
    menu(page).get_by_role("link", name="Gods").tap()
    page.wait_for_url("**/gods/")
    press(page, "Menu")
    expect(menu(page).get_by_role("link", name="Gods")).to_have_attribute("aria-current", "true")


def test_a_player_is_not_offered_what_is_the_gms(page):
    def offered():
        page.goto("./")
        press(page, "Menu")
        page.locator("details").evaluate_all("(all) => all.forEach((it) => { it.open = true; })")
        return {it.split()[0] for it in page.locator("a:visible").all_inner_texts() if it}

    become_gm(page)
    assert {"Fight", "Adventures", "Dice", "Characters"} <= offered()
    page.evaluate(
        "localStorage['qmr /game/ role'] = localStorage['qmr /game/ role'].replace('gm', 'player')"
    )
    assert offered() & {"Fight", "Adventures", "Dice", "Characters"} == {"Dice", "Characters"}


def test_the_space_bar_opens_it(page):
    page.goto("about/")
    page.get_by_role("button", name="Menu").press("Space")
    expect(menu(page)).to_be_visible()


def test_it_closes_without_scripts(browser, host):
    with browser.new_context(**PHONE, java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(f"{host.url}/game/about/")
        press(page, "Menu")
        expect(menu(page)).to_be_visible()
        press(page, "Close")
        expect(menu(page)).to_be_hidden()
