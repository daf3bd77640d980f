"""Copying a stat block, a roll or a table's result for a chat."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.checks import faults_on, is_uncovered
from tests.browser.games.qmr.fight_steps import fight_with, lose_rank, roll, toast, use_move
from tests.browser.games.qmr.test_desk import DESK
from tests.browser.steps import become_gm, opened, press
from tests.helpers import FIVE, sheet
from tests.systems.qmr.campaign.campaign import session
from tests.systems.qmr.holdings.test_secret_figures import ANNOTATION, SECRETS, anwen, hide

HIDDEN = """
kind: creature
name: Pike Queen
picture: queen.png
strengths: [Expert Biting]
---
kind: creature
name: Net Witch
strengths: [{quality: Good Familiar*, companion: {name: Sprat, strengths: [Good Swimming]}}]
---
kind: table
name: Deep Things
rows: [A crown.]
"""


@pytest.fixture(autouse=True)
def _clipboard(phone):
    phone.grant_permissions(["clipboard-read", "clipboard-write"])


def clipboard(page):
    return page.evaluate("navigator.clipboard.readText()")


def copied(page, name="Copy", says="Copied."):
    press(page, name)
    expect(toast(page)).to_have_text(says)
    return clipboard(page).splitlines()


def test_a_stat_block_as_published_and_as_it_stands_and_a_roll(page, host):
    page.goto("core/creatures/goblin/")
    assert is_uncovered(page.locator(".qmr-quality").last)
    assert copied(page) == [
        "Goblin · 10 hit points",
        "A small, green, cowardly thief with a club or spear, seldom met alone.",
        "Attack: Club or spear 2d6+2",
        "Defence: Against blows 2d6 (From larger foes), Against missiles 2d6+2",
        "Also: Sneak 2d6+4",
        "Good [+2]: Small, Vicious, Survival, Sneak, Theft",
        "Weaknesses, Poor [-2]: Small, Ugly, Cowardly",
        page.url,
    ]
    fight_with(page, "Goblin")
    lose_rank(page, "Goblin", "Vicious")
    lines = copied(page, "Copy Goblin")
    assert lines[:2] == ["Goblin · 9 of 10 hit points", "Attack: Club or spear 2d6"]
    assert "Average [0]: Vicious" in lines
    use_move(page, "Goblin", "Sneak")
    roll(page, 1, 2)
    assert copied(page, "Copy the result") == [
        "Goblin: Sneak 2d6+4",
        "Rolled 7 (dice 1, 2)",
        "Fails against Good 9.",
    ]


def test_a_companion_is_copied_from_its_owners_page(page):
    page.goto("homebrew/characters/perpetua-quoin/")
    lines = copied(page, "Copy Remainder")
    assert lines[0] == "Remainder, companion of Perpetua Quoin · 8 hit points"
    assert lines[1].startswith("A jackdaw.")
    assert lines[-1] == page.url
    become_gm(page)
    fight_with(page, "Perpetua Quoin")
    page.goto(lines[-1])
    # Her card takes the place of her own Copy, and is drawn again at each change.
    press(page, "Raise Fortune")
    assert copied(page, "Copy Remainder") == lines


def test_the_other_game_and_a_browser_that_refuses(page, library):
    entry = next(it for it in library.entries if getattr(it, "skills", None))
    page.goto(f"{entry.address}/")
    page.evaluate("delete window.ClipboardItem")
    press(page, "Copy")
    press(page.get_by_role("dialog"), "Copy")
    expect(page.get_by_role("dialog")).to_contain_text("Copied.")
    text = clipboard(page)
    assert text.startswith(entry.name) and text.endswith(page.url)
    assert [name for name, score in entry.skills.items() if f"{name} {score}%" not in text] == []


def test_no_secret_is_copied_unasked_though_the_desk_shows_them(project, serve):
    greet = ", {name: Greet, qualities: [Language (Elvish)]}"
    project.add(
        "anwen.yml", anwen(moves=greet) + "---\nkind: table\nname: Catch\nrows: ['*Two* eels.']"
    )
    project.write("content/secrets/pack.yml", SECRETS)
    hide(project, ANNOTATION.format(kind="person"))
    project.write("content/secrets/hidden.yml", HIDDEN)
    Image.new("RGB", (8, 8)).save(picture := io.BytesIO(), "PNG")
    project.write("content/secrets/queen.png", picture.getvalue())
    page = serve(project.build("--gm"))

    def assert_asks(name, words):
        before = clipboard(page)
        press(page, name)
        expect(page.get_by_role("dialog", name="This is a secret")).to_contain_text(words)
        assert clipboard(page) == before
        press(page, "Copy the secret")
        expect(page.get_by_role("dialog")).to_contain_text("Copied.")
        assert words in clipboard(page) and "http" not in clipboard(page)
        assert faults_on(page, axe=False) == []
        press(page.get_by_role("dialog"), "Close")

    page.goto("tuesday/tables/catch/")
    press(page, "Roll", exact=False)
    assert copied(page) == ["Catch: rolled 1", "Two eels.", page.url.partition("?")[0]]
    page.goto("secrets/tables/deep-things/")
    press(page, "Roll", exact=False)
    assert_asks("Copy", "A crown.")

    page.goto("secrets/creatures/net-witch/")
    assert_asks("Copy Sprat", "Swimming")
    press(page, "Stack Good Swimming")
    roll(page)
    assert_asks("Copy the result", "Sprat")

    page.goto("tuesday/people/anwen-reed/")
    text = "\n".join(copied(page, says="Copied. Its secret parts are left out."))
    assert "Elvish" in text
    assert [it for it in ("Zzyzx", "Orcish", "Master", "11 hit") if it in text] == []
    fight_with(page, "Anwen Reed", "Pike Queen")
    opened(page, "Pike Queen")
    assert_asks("Copy Pike Queen", "Biting")
    opened(page, "Anwen Reed").get_by_role("button", name="Zzyzx Needle").tap()
    roll(page)
    assert_asks("Copy the result", "Zzyzx Needle")
    # A public move, which a secret rank of Stealth makes better.
    opened(page, "Anwen Reed").get_by_role("button", name="Pole").tap()
    roll(page)
    assert_asks("Copy the result", "Pole 2d6+6")

    # The GM's banner makes the header taller.
    page.set_viewport_size(DESK | {"height": 400})
    expect(page.locator("#stat-block mark", has_text="secret")).to_have_count(4)
    expect(page.locator("img.qmr-face")).to_have_js_property("naturalWidth", 8)
    expect(page.locator("img.qmr-face")).to_have_js_property("height", 36)
    press(page, "Start")
    page.evaluate("scrollTo(0, 200)")
    assert is_uncovered(page.locator("[data-round]"))
    assert is_uncovered(page.get_by_role("button", name="Next"))

    page.set_viewport_size({"width": 390, "height": 844})

    def roll_on_page(*rows):
        page.goto("tuesday/people/anwen-reed/")
        for row in rows:
            page.locator(".qmr-move, .qmr-quality", has_text=row).first.locator("button").tap()
        roll(page)

    # A secret Quality, stacked by hand on a move that has none.
    roll_on_page("Greet", "Orcish")
    assert_asks("Copy the result", "Greet 2d6+4")
    roll_on_page("Greet")
    assert copied(page, "Copy the result")[0] == "Anwen Reed: Greet 2d6+2"


def test_figures_that_a_secret_session_changed_are_not_copied_unasked(project, serve):
    project.write("content/secrets/pack.yml", SECRETS)
    project.add("marl.yml", sheet(*FIVE))
    project.add("hesk.yml", sheet(*FIVE, name="Hesk"))
    project.add("piet.yml", sheet(*FIVE, name="Piet"))
    changes = "fortune: +2", "who: Hesk, damage: {Strong: +1}", "who: Piet, hooks: [Vain]"
    project.write("content/secrets/aside.yml", session(*changes, name="Aside"))
    page = serve(project.build("--gm"))

    def assert_asks(button, name):
        press(page, button)
        asking = page.get_by_role("dialog", name="This is a secret")
        expect(asking).to_contain_text(f"A secret session has changed the figures of {name}")
        press(asking, "Close")

    fight_with(page, "Marl Tussock", "Hesk", "Piet")
    use_move(page, "Hesk", "Attack assumed")
    roll(page)
    assert_asks("Copy the result", "Hesk")
    # No dice depend on Fortune, and a Story Hook is never copied.
    use_move(page, "Marl Tussock", "Attack assumed")
    roll(page)
    assert copied(page, "Copy the result")[0].startswith("Marl Tussock")
    assert_asks("Copy Marl Tussock", "Marl Tussock")
    opened(page, "Piet")
    assert copied(page, "Copy Piet")[0].startswith("Piet")
