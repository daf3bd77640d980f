"""A picture fills the screen, to be shown to the players."""

import json
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.browser.checks import faults_on
from tests.browser.secrets.steps import imported
from tests.browser.steps import press
from tests.helpers import PACK

HALL = "core/adventures/the-little-shrine-of-doom/#scene-9"


def width_shown(page):
    return page.locator("dialog image").bounding_box()["width"]


def test_offline_it_hides_the_page_and_each_way_out_leaves_the_history_as_it_was(offline_page):
    page = offline_page
    page.goto(HALL)
    for close in lambda: press(page, "Close"), page.go_back, lambda: page.keyboard.press("Escape"):
        page.get_by_role("button", name="pillared hall").tap()
        expect(page.get_by_role("dialog")).to_have_text("×")
        expect(page.locator("h1")).to_be_hidden()
        close()
        expect(page.get_by_role("dialog")).to_have_count(0)
        page.wait_for_function("() => !history.state?.picture")
        expect(page.get_by_alt_text("pillared hall")).to_be_in_viewport()
    page.go_back()
    expect(page.locator("h1")).to_have_text("Elal")


def test_a_double_tap_zooms_in_and_another_out(page):
    page.goto(HALL)
    page.get_by_role("button", name="pillared hall").tap()
    page.evaluate("() => { performance.now = () => 0 }")
    whole = width_shown(page)
    for times in 2.5, 1:
        for _ in range(2):
            page.touchscreen.tap(150, 300)
        assert round(width_shown(page) / whole, 1) == times


def test_a_page_without_pictures_fetches_no_viewer(page):
    asked = []
    page.on("request", lambda it: asked.append(it.url))
    page.goto("core/gods/elal/", wait_until="networkidle")
    assert [it for it in asked if "picture" in it and "/scripts/" in it] == []


def test_the_bundle_carries_the_pictures_that_secrets_use_and_marks_them(project, serve):
    Image.effect_mandelbrot((4032, 3024), (-2, -1, 1, 1), 9).save(project.add("jetty.jpg", b""))
    for name in "red", "blue":
        Image.new("RGB", (90, 60), name).save(project.add(f"{name}.png", b""))
    project.add(
        "all.yml",
        """
        kind: adventure
        name: Tale
        description: "![Jetty](jetty.jpg)"
        pictures: [jetty.jpg, {file: red.png, alt: Lair, secret: true}]
        scenes: [{name: Vat, pictures: {file: blue.png, secret: true}}]
        ---
        {kind: place, name: Zzyzx, secret: true, picture: jetty.jpg}
        """,
    )
    page = imported(project, serve)
    bundle = json.loads((project.root / "mine.json").read_bytes())
    assert len(bundle["files"]) == 3
    published = (project.root / "build/site/assets/pictures").iterdir()
    assert (90, 60) not in [Image.open(BytesIO(it.read_bytes())).size for it in published]
    page.goto("tuesday/adventures/tale/")
    expect(page.locator("figure", has_text="GM only")).to_have_count(2)
    assert faults_on(page) == []
    page.locator("summary", has_text="Vat").tap()
    for name in "Jetty", "Lair", "Vat":
        page.get_by_role("button", name=f"{name}: fill").tap()
        assert width_shown(page) == page.viewport_size["width"]
        press(page, "Close")
        page.wait_for_function("() => !history.state?.picture")
    page.goto("tuesday/places/zzyzx/")
    expect(page.get_by_alt_text("Zzyzx")).to_have_js_property("naturalWidth", 2400)


def test_black_ink_on_nothing_has_paper_behind_it_in_dark_mode_and_none_beside_it(project, serve):
    ink = Image.new("RGBA", (400, 1600))
    ink.paste("black", (0, 0, 400, 10))
    ink.save(project.add("ink.png", b""))
    project.add("pack.yml", PACK + "requires: []")
    project.add("fen.yml", "kind: map\nname: Fen\npicture: ink.png\npictures: [ink.png]")
    page = serve(project.build())
    page.emulate_media(color_scheme="dark")
    page.goto("tuesday/maps/fen/")
    for picture in page.locator("#content image"), page.locator("#content img"):
        shot = Image.open(BytesIO(picture.screenshot())).convert("L")
        assert shot.getpixel((shot.width // 2, shot.height // 2)) > 200
        assert round(shot.height / shot.width) == 4
