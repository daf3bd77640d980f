"""What many of the browser tests do."""

from playwright.sync_api import expect

RESULTS = "[data-search-results] a"


def until_ready(page):
    expect(page.locator("footer [data-offline-status]")).to_contain_text("Ready to use offline")


def search(page, query):
    """The names that the home page's search gives, once its full text is in."""
    page.wait_for_selector("[data-loaded]")
    page.locator("input[type=search]").fill(query)
    return page.locator(f"{RESULTS} b").all_text_contents()
