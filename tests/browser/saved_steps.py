"""Ways to bring a file of saved data, or of secrets, to a phone."""

from playwright.sync_api import expect

from tests.browser.steps import downloaded, import_file, until_ready


def bring(page, content):
    import_file(page, content)
    expect(page.locator("[data-feature='pages/saved'] [role=status]")).to_have_text("Imported.")


def bring_and_copy(page, content):
    bring(page, content)
    copy = downloaded(page, button="Export")[1]
    page.evaluate("localStorage.clear()")
    bring(page, copy.encode())


def bring_secrets(page, path):
    page.goto("saved/")
    until_ready(page)
    page.locator("[data-feature='pages/secrets'] input").set_input_files(path)
