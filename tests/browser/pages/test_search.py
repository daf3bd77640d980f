import random

import pytest
from playwright.sync_api import expect

from qmr_build.model.names import key
from tests.browser.steps import RESULTS, search, until_ready

FIRST = {
    "goblins": "Goblin",
    "elves": "Elf",
    "wereplatypi": "Wereplatypus",
    "faeries": "Faery",
    "weasel giant": "Giant Weasel",
    "shambler": "Swamp Shambler",
    "googly": "Summoned Spider",
    "azanut": "Azanüt",
    "kosha": "Ko-Sha",
    "ko sha": "Ko-Sha",
    "draymars": "Draymar",
    "draymars dre": "Draymar's Dregs",
    "tekwei": "Tek Wei",
    "were mantis": "Weremantis",
    "thug": "Thug",
    "rat": "Rat",
    "gobiln": "Goblin",
    "grifon": "Gryphon",
    "griffin": "Gryphon",
    "fairy": "Faery",
    "amfisbeena": "Amphisbaena",
    "skwirtle": "Squrtle",
    "jepperd": "Jeopard",
    "zombee": "Zombie",
    "nome": "Gnome",
    "deemon": "Demon",
    "wearmantis": "Weremantis",
    "cadinc": "Kadink",
    "tundar kat": "Tundra Cat",
    "jelly korsare": "Jelly Corsair",
    "ninmoozy": "Ninmuzi",
    "zero out": "Zeroing Out",
    "overcast": "Overcasting",
    "flight": "Flight",
}
FIND = """async ([queries, game]) => {
  const main = document.querySelector("script[src$='main.js']").src;
  const finder = await (await import(new URL("platform/search/finder.js", main))).loadFinder();
  return queries.map((query) => finder.find(query, 3, { game }).results.map((it) => it.name));
}"""
HOLD_THE_TEXT = """
  const fetchNow = fetch, held = new Promise((resolve) => { window.release = resolve; });
  window.fetch = async (address, options) => {
    if (String(address).endsWith("text.json")) await held;
    return fetchNow(address, options);
  };"""


def top_three(page, queries, game=""):
    page.goto("./")
    page.wait_for_selector("[data-loaded]")
    return dict(zip(queries, page.evaluate(FIND, [list(queries), game]), strict=True))


def test_what_comes_first(page):
    assert {query: found[:1] for query, found in top_three(page, FIRST).items()} == {
        query: [name] for query, name in FIRST.items()
    }


@pytest.mark.parametrize("game", ["qmr", "openquest"])
def test_an_exact_name_always_comes_first_in_its_game(page, library, game):
    found = top_three(page, {it.name for it in library.entries if it.pack.system == game}, game)
    assert [name for name in found if key(found[name][0]) != key(name)] == []


def test_slips_that_nobody_chose(page, library):
    dice, meant = random.Random(7), {}
    names = [it.name for it in library.entries if it.pack.system == "qmr"]
    for name in (name for name in names if len(name) > 4):
        at, letter = dice.randrange(len(name) - 1), dice.choice("abcdefghijklmnopqrstuvwxyz")
        meant |= dict.fromkeys(
            [
                name[:at] + name[at + 1 :],
                name[:at] + letter + name[at:],
                name[:at] + letter + name[at + 1 :],
                name[:at] + name[at + 1] + name[at] + name[at + 2 :],
            ],
            name,
        )
    found = top_three(page, meant)
    assert sum(meant[typed] in found[typed] for typed in meant) > 0.99 * len(meant)
    assert sum([meant[typed]] == found[typed][:1] for typed in meant) > 0.97 * len(meant)


def test_another_games_result_says_so_and_dice_keep_to_their_word(page):
    page.goto("./?game=openquest")
    search(page, "gryphon")
    row = page.locator(RESULTS).filter(has=page.get_by_text("Gryphon", exact=True)).first
    expect(row).to_contain_text("Another game")
    assert "defence\N{NO-BREAK SPACE}2d6" in row.text_content()


def test_a_quality_lists_who_has_it_best_first(page):
    page.goto("./")
    assert {"Dragon", "Gryphon", "Bloodbat"} <= set(search(page, "flight"))
    ranks = page.locator(f"{RESULTS} .qmr-list__line mark").all_text_contents()
    modifiers = [int(rank.partition("[")[2].partition("]")[0]) for rank in ranks if "[" in rank]
    assert modifiers == sorted(modifiers, reverse=True)
    assert len(set(modifiers)) > 1


def test_words_in_the_rules_are_shown_where_they_stand(page):
    page.goto("./")
    assert search(page, "bruise or to kill")[0] == "Zeroing Out"
    expect(page.locator(RESULTS).first).to_contain_text("fighting to bruise or to kill")
    assert search(page, "qqqq zzzz") == []
    expect(page.get_by_role("status").first).to_have_text("Nothing found for “qqqq zzzz”")


def test_names_do_not_wait_for_the_full_text(page, host):
    host.refuses = lambda path: path.endswith("text.json")
    page.goto("./?q=grifon")
    expect(page.locator(RESULTS).first).to_contain_text("Gryphon")


def test_it_says_that_the_full_text_failed_and_tries_again(page, host):
    host.refuses = lambda path: path.endswith("text.json")
    page.goto("./?q=fighting+to+bruise")
    status = page.locator(".qmr-search__status")
    expect(status).to_have_text("The full text could not be loaded. Type again to retry.")
    host.refuses = lambda path: False
    page.locator("input[type=search]").fill("bruise or to kill")
    expect(page.locator(RESULTS).first).to_contain_text("Zeroing Out")


def test_while_the_full_text_loads_it_says_so_and_enter_waits(page):
    page.add_init_script(HOLD_THE_TEXT)
    page.goto("./?q=bruise+or+to+kill")
    expect(page.locator(".qmr-search__status")).to_have_text("Loading the full text…")
    page.locator("input[type=search]").press("Enter")
    page.evaluate("release()")
    expect(page.locator("h1")).to_have_text("Zeroing Out")


def test_a_result_shows_its_answer_and_a_chart_opens_at_its_place(page):
    page.goto("./")
    search(page, "gryphon attack")
    expect(page.locator(RESULTS).first).to_contain_text("Attack: Beak and claws 2d6+8")
    assert search(page, "magic effects")[0] == "Magic Effects"
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Magic Effects")).to_be_in_viewport()


def test_a_secret_is_found_straight_after_importing(project, serve):
    project.add("eel.yml", "kind: creature\nname: Eel King\nsecret: true")
    assert project.qmr("build", "--gm", "--bundle", "mine.json").exit_code == 0
    page = serve(project.build())
    page.goto("saved/")
    until_ready(page)
    page.get_by_role("link", name="Search").tap()
    assert "Eel King" not in search(page, "eel king")
    page.keyboard.press("Escape")
    secrets = page.locator("[data-feature='pages/secrets']")
    secrets.locator("input").set_input_files(project.root / "mine.json")
    expect(secrets).to_contain_text("Imported.")
    page.get_by_role("link", name="Search").tap()
    page.locator("input[type=search]").fill("eel king")
    expect(page.locator(RESULTS).first).to_contain_text("Eel King")


def test_from_any_page_by_thumb_or_keyboard(page):
    page.goto("core/gods/elal/")
    button = page.get_by_role("link", name="Search")
    assert button.bounding_box()["y"] > 750
    button.tap()
    page.keyboard.type("bear")
    expect(page.locator(RESULTS).first).to_contain_text("Bear")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()
    page.keyboard.press("/")
    page.keyboard.type("zombie")
    expect(page.locator(RESULTS).first).to_contain_text("Zombie")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("Zombie")


def test_the_chosen_result_stays_chosen_when_the_full_text_arrives(page):
    page.add_init_script(HOLD_THE_TEXT)
    page.goto("./?q=guard")
    box, rows = page.locator("input[type=search]"), page.locator(RESULTS)
    expect(page.get_by_role("list", name="Results")).to_contain_text("Guard Dog")
    box.focus()
    for _ in range(3):
        page.keyboard.press("ArrowDown")
    third = rows.nth(2).get_attribute("href")
    page.evaluate("release()")
    page.wait_for_selector("[data-loaded]")
    expect(rows.nth(2)).not_to_have_attribute("href", third)
    expect(page.locator(":focus")).to_have_attribute("href", third)
    page.keyboard.press("Escape")
    expect(box).to_be_focused()
    box.fill("start a campaign")
    box.press("Enter")
    page.wait_for_url("**/workshop/start/")


def test_from_the_home_page_to_a_stat_block(page):
    page.goto("./")
    page.locator("input[type=search]").press_sequentially("gobl")
    first = page.locator(RESULTS).first
    expect(first).to_contain_text("Creature · Rulebook 10 HP · Good Small · attack 2d6+2")
    first.tap()
    expect(page.locator("h1")).to_have_text("Goblin")
    page.go_back()
    expect(page.locator(RESULTS).first).to_contain_text("Goblin")


def test_a_former_address_leads_on(page, host, project):
    project.add("eel.yml", "kind: creature\nname: Conger\nformer_ids: eel")
    host.sites["/game/"] = project.build()
    page.goto("tuesday/creatures/eel/")
    page.wait_for_url("**/game/tuesday/creatures/conger/")


def test_a_missing_page_searches_for_what_was_asked(page, host):
    page.goto(f"{host.url}/core/creatures/gobiln/")
    expect(page.locator(RESULTS).first).to_contain_text("Goblin")


def test_so_it_does_under_a_sub_path_that_the_build_was_not_told_of(page, host, tmp_path):
    (tmp_path / "404.html").touch()
    host.sites["/"] = tmp_path
    page.goto("core/creatures/swamp-shamble/")
    expect(page.locator(RESULTS).first).to_contain_text("Swamp Shambler")
