from playwright.sync_api import expect

RESULTS = "[data-search-results] a"


def test_from_the_home_page_to_a_stat_block(page):
    page.goto("./")
    page.locator("input[type=search]").press_sequentially("gobl")
    first = page.locator(RESULTS).first
    expect(first).to_contain_text("Creature · Rulebook 10 HP · Good Small · attack 2d6+2")
    first.tap()
    expect(page.locator("h1")).to_have_text("Goblin")
    page.go_back()
    expect(page.locator(RESULTS).first).to_contain_text("Goblin")
