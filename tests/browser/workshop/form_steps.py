"""What the tests of the workshop's forms do."""

from playwright.sync_api import expect

from tests.browser.steps import press

COMPILER = "**/assets/compiler/**"
PATIENT = {"timeout": 120_000}


def fill(page, label, text):
    page.get_by_role("textbox", name=label, exact=True).fill(text)


def begin(page, kind, name):
    page.goto(f"workshop/?new={kind}")
    fill(page, "Name", name)


def pick(page, button, name, rank=None):
    """Opens a chooser by its button, and takes the first row for a name."""
    press(page, button)
    box = page.get_by_role("dialog")
    box.get_by_role("textbox").fill(name)
    if rank:
        press(box, rank)
    box.get_by_role("listitem").filter(has_text=name).first.get_by_role("button").tap()


def save(page):
    press(page, "Save")
    expect(page.get_by_text("Saved on this device.")).to_be_visible()


def stored(page, name):
    return page.evaluate("(it) => JSON.parse(localStorage[`qmr /game/ ${it}`]).data", name)


def saved_fields(page):
    return {it["name"]: it["after"] for it in stored(page, "edits")}
