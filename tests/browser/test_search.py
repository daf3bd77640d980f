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


def test_a_missing_page_searches_for_what_was_asked(page, host):
    page.goto(f"{host.url}/core/creatures/gobiln/")
    expect(page.locator(RESULTS).first).to_contain_text("Goblin")


def test_so_it_does_under_a_sub_path_that_the_build_was_not_told_of(page, host, tmp_path):
    (tmp_path / "404.html").touch()
    host.sites["/"] = tmp_path
    page.goto("core/creatures/swamp-shamble/")
    expect(page.locator(RESULTS).first).to_contain_text("Swamp Shambler")
