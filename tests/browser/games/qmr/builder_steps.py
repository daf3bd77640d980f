"""What a player does in the builder."""

from playwright.sync_api import expect

from tests.browser.steps import press


def rows(page):
    return page.get_by_role("dialog").locator(".qmr-list b")


def tap_row(page, words):
    rows(page).and_(page.get_by_text(words, exact=True)).first.tap()


def choose(page, button, typed, row=None):
    """Open a list of choices and type in it. Tap `row`, or else press Enter for the first."""
    press(page, button)
    field = page.get_by_role("dialog").get_by_role("textbox")
    field.fill(typed)
    if row:
        tap_row(page, row)
    else:
        field.press("Enter")


def add_strength(page, typed, row=None):
    choose(page, "Add a Strength", typed, row)


def begin(page, name="Marl Tussock", organisation="Draymar's Dregs"):
    """A human with everything but its five ranks."""
    page.goto("tools/new-character/")
    page.get_by_label("Name", exact=True).fill(name)
    choose(page, "Choose a personality Quality", "Jolly")
    for sample in "Honest", "Miserly":
        press(page, sample)
    choose(page, "Choose your Homeland", "Kadink")
    choose(page, "Choose your Organisation", organisation)
    choose(page, "Add a Weakness", "Vain")


def build_marl(page, name="Marl Tussock"):
    begin(page, name)
    for strength in "Expert Strong", "Fencing", "Stealth", "Toughness":
        add_strength(page, strength)
    for button in "Attack with Strong", "Attack with Fencing", "Defend with Fencing":
        press(page, button)


def link_for_the_gm(page):
    press(page, "Send to the GM")
    expect(link := page.locator(".qmr-link")).to_contain_text("#sent=")
    address = link.text_content()
    press(page, "Close")
    return address
