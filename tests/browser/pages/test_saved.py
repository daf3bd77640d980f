"""Nothing is lost."""

import pytest
from playwright.sync_api import expect

from tests.browser.games.qmr.fight_steps import health, lose_rank
from tests.browser.steps import downloaded, import_file, member, pick, pin, press
from tests.helpers import ROOT, sheet

KEY = "qmr /game/ qmr/play"
FORMAT_1 = ROOT / "tests/format-1/saved.json"


def add_goblin(page):
    page.goto("core/creatures/goblin/")
    press(page, "Add to fight")
    expect(page.locator(".qmr-toast")).to_contain_text("joins")


def stored(page):
    return page.evaluate("({ ...localStorage })")


def test_two_tabs_follow_each_other(page, phone):
    page.goto("tools/fight/")
    other = phone.new_page()
    add_goblin(other)
    lose_rank(page, "Goblin", "Theft")
    press(other, "Add to fight")
    expect(page.locator(".qmr-member")).to_have_count(2)
    expect(health(page, "Goblin")).to_have_text("9 of 10")


def test_a_deployment_that_renames_one_entry_and_removes_another(page, host, project):
    host.refuses = lambda path: path.endswith("offline.json")
    project.add(
        "a.yml",
        "kind: creature\nname: Eel\nstrengths: Good Teeth\n---\nkind: god\nname: Darn\n"
        "estate: Wild",
    )
    project.add("b.yml", sheet("Master Strong", "Expert Agile", favour="{Darn: 2}"))
    host.sites["/game/"] = project.build()
    for address in "creatures/eel", "characters/marl-tussock":
        page.goto(f"tuesday/{address}/")
        pin(page)
        press(page, "Add to fight")
        expect(page.locator(".qmr-toast")).to_contain_text("joins")
    project.add("a.yml", "kind: god\nname: Great Darn\nformer_ids: darn\nestate: Wild")
    project.add(
        "b.yml",
        sheet(
            "Master Strong",
            "Expert Agile",
            name="Sir Marl",
            former_ids="marl-tussock",
            favour="{Great Darn: 2}",
        ),
    )
    project.build()
    page.goto("./?")
    expect(page.locator("[data-feature='pages/home'] li")).to_contain_text(
        ["Eel is no longer", "Sir Marl"]
    )
    page.goto("tools/fight/")
    lose_rank(page, "Eel", "Teeth")
    expect(health(page, "Eel")).to_have_text("1 of 2")
    page.goto("tools/heavens/")
    expect(member(page, "Great Darn")).to_contain_text("+2")


def test_a_copy_replaces_the_fight_even_with_none(page):
    page.goto("saved/")
    empty = downloaded(page, button="Export")[1]
    add_goblin(page)
    page.goto("saved/")
    with_goblin = downloaded(page, button="Export")[1]
    for copy, shown in (empty, "Nobody is fighting yet"), (with_goblin, "10 of 10"):
        import_file(page, copy.encode())
        if copy is empty:
            press(page, "Replace them")
        expect(page.locator("main")).to_contain_text("Imported.")
        page.goto("tools/fight/")
        expect(page.locator("main")).to_contain_text(shown)


@pytest.mark.parametrize(
    ("damage", "says"),
    [
        (lambda text: text[:500], "That file is damaged"),
        (lambda text: b"[1]", "not a copy from this site"),
        (lambda text: text.replace(b'"format":1', b'"format":4'), "in format 4"),
        (
            lambda text: text.replace(b'"step":2', b'"step":"x"', 1),
            "has of the game is damaged",
        ),
        (lambda text: text.replace(b'"path":"core', b'"path":"javascript:', 1), "is damaged"),
    ],
)
def test_a_damaged_import_destroys_nothing(page, damage, says):
    add_goblin(page)
    before = stored(page)
    import_file(page, damage(FORMAT_1.read_bytes()))
    expect(page.locator("[data-feature='pages/saved'] [role=status]")).to_contain_text(says)
    assert stored(page) == before


def test_an_imports_message_goes_when_the_next_begins(page):
    add_goblin(page)
    import_file(page, b"{")
    saved = page.locator("[data-feature='pages/saved']")
    expect(saved).to_contain_text("damaged")
    saved.locator("input").set_input_files(FORMAT_1)
    expect(page.get_by_role("dialog")).to_be_visible()
    expect(saved).not_to_contain_text("damaged")


def test_full_storage(page):
    add_goblin(page)
    page.evaluate("""() => {
      for (let size = 1 << 22, n = 0; size; ) {
        try { localStorage.setItem(`filler ${n++}`, "x".repeat(size)); } catch { size >>= 1; }
      }
    }""")
    before = stored(page)[KEY]
    press(page, "Add to fight")
    expect(page.get_by_role("alert")).to_contain_text("storage is full")
    assert "Goblin 2" in downloaded(page, page.get_by_role("alert"), "Export")[1]
    import_file(page, FORMAT_1.read_bytes())
    press(page, "Replace them")
    expect(page.locator("[data-feature='pages/saved'] [role=status]")).to_contain_text(
        "Nothing was changed"
    )
    assert stored(page)[KEY] == before


def test_blocked_storage_still_lets_a_fight_be_run(page):
    page.add_init_script("""Object.defineProperty(window, "localStorage", {
      get() { throw new DOMException("No", "SecurityError"); } })""")
    page.goto("tools/fight/")
    pick(page, "Add a creature or character", "Goblin")
    lose_rank(page, "Goblin", "Theft")
    expect(health(page, "Goblin")).to_have_text("9 of 10")
    expect(page.get_by_role("alert")).to_contain_text("storage is blocked")


@pytest.mark.parametrize("unreadable", ["{oops", '{"format":4,"data":{}}'])
def test_what_cannot_be_read_is_not_written_over(page, unreadable):
    page.goto("about/")
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, unreadable])
    add_goblin(page)
    expect(page.get_by_role("alert")).to_be_visible()
    assert stored(page)[KEY] == unreadable
    page.goto("saved/")
    assert downloaded(page, button="Download it, and start the game afresh")[1] == unreadable
