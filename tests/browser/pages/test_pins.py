"""Maps with pins, and the scenes that they lead to."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import faults_on
from tests.browser.secrets.steps import imported
from tests.browser.steps import press, search
from tests.helpers import PNG

PLAN, SHRINE = "core/maps/plan-of-the-shrine/", "core/adventures/the-little-shrine-of-doom/"


def circle(page, number):
    return page.locator(f".qmr-map [data-marker='{number}'] circle")


def tap_pin(page, number):
    expect(page.get_by_role("button", name="Zoom in")).to_be_visible()
    box = circle(page, number).bounding_box()
    page.touchscreen.tap(box["x"] - 6, box["y"] + box["height"] / 2)
    return page.locator("#content [role=status]").first


def test_offline_a_pin_leads_to_its_scene_and_its_fight_and_back(offline_page):
    page = offline_page
    page.goto(SHRINE)
    expect(page.get_by_text("Killian Blackstar").locator("visible=true")).to_have_count(0)
    assert faults_on(page) == []
    page.get_by_role("link", name="Plan of the Shrine").first.tap()
    tap_pin(page, 5).get_by_role("link", name="The library").tap()
    expect(page.get_by_text("A six-sided room")).to_be_in_viewport()
    page.get_by_role("link", name="Pin 5 on").tap()
    expect(page.locator(".qmr-marker--chosen")).to_have_text("5")
    assert faults_on(page) == []
    size = circle(page, 5).bounding_box()["width"]
    for _ in range(3):
        press(page, "Zoom in")
    assert circle(page, 5).bounding_box()["width"] == pytest.approx(size, abs=0.5)
    page.go_back()
    press(page.locator("#scene-7"), "Run this fight")
    expect(page.get_by_role("region", name="Undead Guardian")).to_be_visible()


def test_printing_unfolds_the_scenes_and_folds_them_again(page):
    page.goto(f"{SHRINE}#scene-2")
    opened = page.locator("[data-scene][open]")
    expect(opened).to_have_count(1)
    for event, count in ("beforeprint", 11), ("afterprint", 1):
        page.evaluate("(it) => dispatchEvent(new Event(it))", event)
        expect(opened).to_have_count(count)
    press(page, "Open all")
    expect(opened).to_have_count(11)
    assert faults_on(page) == []


@pytest.mark.parametrize(
    ("query", "line", "spoiler"),
    [
        ("forgotten shrine objects", "In a spoiler", "heard of"),
        ("flagstone", "The temple", "altar"),
    ],
)
def test_search_finds_a_spoiler_without_quoting_it(page, query, line, spoiler):
    page.goto("")
    search(page, query)
    result = page.locator("[data-search-results] a", has_text="The Little Shrine of Doom").first
    expect(result).to_contain_text(line)
    expect(result).not_to_contain_text(spoiler)


def test_secret_pins_and_maps_come_with_the_bundle(project, serve):
    project.add("den.png", PNG)
    project.add(
        "all.yml",
        """
        {kind: place, name: Zzyzx, secret: true}
        ---
        {kind: map, annotates: Plan of the Shrine, pins: {x: 52, y: 50, to: Zzyzx, secret: true}}
        ---
        {kind: map, name: Den, secret: true, picture: den.png, pins: {x: 50, y: 50, to: Goblin}}
        """,
    )
    page = imported(project, serve)
    page.goto(PLAN)
    tap_pin(page, "S1").get_by_role("link", name="Zzyzx").tap()
    page.get_by_role("link", name="Pin S1 on").tap()
    expect(page.locator(".qmr-marker--chosen")).to_have_text("S1")
    page.goto("core/creatures/goblin/")
    page.get_by_role("link", name="Pin 1 on Den").tap()
    expect(tap_pin(page, 1)).to_contain_text("Goblin")
    address = page.locator(".qmr-map image").get_attribute("href")
    assert page.evaluate("(it) => fetch(it).then((reply) => reply.status)", address) == 200


def test_a_pin_in_a_corner_is_whole(page):
    page.goto(PLAN)
    expect(page.get_by_role("button", name="Zoom in")).to_be_visible()
    hidden = page.evaluate("""() => {
      const pin = document.querySelector("[data-marker]");
      const { width, height } = document.querySelector(".qmr-map image").getBBox();
      return [[0, 0], [width, height]].flatMap(([x, y]) => {
        [pin.x.baseVal.value, pin.y.baseVal.value] = [x, y];
        const circle = pin.querySelector("circle");
        const box = circle.getBoundingClientRect();
        const [across, down] = [box.x + box.width / 2, box.y + box.height / 2];
        const rim = [[box.left + 2, down], [box.right - 2, down],
          [across, box.top + 2], [across, box.bottom - 2]];
        return rim.filter((it) => document.elementFromPoint(...it) !== circle);
      });
    }""")
    assert hidden == []
