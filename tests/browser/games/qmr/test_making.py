from urllib.parse import parse_qs, quote, urlsplit

import pytest
from playwright.sync_api import expect

from qmr_build.model.names import id_of
from tests.browser.checks import faults_on
from tests.browser.games.qmr.builder_steps import build_marl, choose
from tests.browser.steps import downloaded, press


def fill(within, label, value):
    within.get_by_label(label, exact=True).and_(within.locator("input, textarea")).fill(value)


def add(within, field, row, *values):
    for number, value in enumerate(values, 1):
        press(within, f"Add to {field}")
        fill(within, f"{row} {number}", value)


def faults(page):
    return page.locator(".qmr-fields .qmr-fault")


def test_the_link_to_github(page, host, project):
    project.write("mkdocs.yml", "repo_url: https://github.com/us/game")
    host.sites["/game/"] = project.build()
    build_marl(page)
    link = urlsplit(page.get_by_role("link", name="Add on GitHub").get_attribute("href"))
    assert (link.netloc, link.path) == ("github.com", "/us/game/new/main")
    assert parse_qs(link.query) == {
        "filename": ["content/tuesday/characters/marl-tussock.yml"],
        "value": [downloaded(page)[1]],
    }


def test_a_link_fits_even_inside_the_address_for_signing_in(page, host, project):
    project.write("mkdocs.yml", "repo_url: https://github.com/us/game")
    host.sites["/game/"] = project.build()
    page.goto("tools/new-god/")
    page.get_by_label("Name", exact=True).fill("Mirelda")

    def link_for(description):
        page.get_by_label("Description", exact=True).fill(description)
        expect(page.locator("pre code").last).to_contain_text(description)
        return page.get_by_role("link", name="Add on GitHub").get_attribute("href")

    words = "a " * 900 + "a"
    spare = 8191 - len("https://github.com/login?return_to=" + quote(link_for(words), safe=""))
    assert "&value=" in link_for(words + "a" * spare)
    assert link_for(words + "a" * (spare + 1)).endswith("mirelda.yml")
    expect(page.get_by_text("It is too long for a link")).to_be_visible()


@pytest.mark.parametrize(
    ("tool", "kind"), [("new-god", "god"), ("new-race", "race"), (None, "character")]
)
def test_a_file_is_named_as_the_compiler_would(page, tool, kind):
    if tool:
        page.goto(f"tools/{tool}/")
    else:
        build_marl(page)
    for name in ("Aux", "CON.", "Nul", "prn", "Com1", "LPT9", "Auxin", "Why? The: Place"):
        page.get_by_label("Name", exact=True).fill(name)
        expect(page.get_by_text(f"/{kind}s/{id_of(name, kind)}.yml")).to_be_visible()
    if tool:
        page.get_by_label("Name", exact=True).fill("LPT²")
        expect(page.get_by_text(f"/lpt²-{kind}.yml")).to_be_visible()


def test_secrets_and_notes_go_in_no_link(serve, project):
    project.write("mkdocs.yml", "repo_url: https://github.com/us/game")
    page = serve(project.build())
    page.goto("tools/new-creature/")
    fill(page, "Name", "Eel King")
    expect(link := page.get_by_role("link", name="Add on GitHub")).to_be_visible()
    press(page, "More fields")
    fill(page, "Notes for the GM", "He is the mayor.")
    expect(link).to_have_count(0)
    fill(page, "Notes for the GM", "")
    page.get_by_label("Secret from the players").select_option("Yes")
    expect(page.get_by_text("content/secrets/creatures/eel-king.yml")).to_be_visible()
    expect(link).to_have_count(0)
    fill(page, "Description", "He serves the [[Eel Queen]].")
    expect(page.get_by_text("There is no entry called Eel Queen").first).to_be_visible()
    expect(page.get_by_role("button", name="Download")).to_be_visible()
    fill(page, "Starts from", "Eel Queen")
    expect(page.get_by_role("button", name="Download")).to_have_count(0)
    press(page, "I meant it")
    assert "secret: true" in downloaded(page)[1]


def test_a_variant_has_what_it_inherits_and_only_then_is_that_fetched(page):
    page.goto("tools/new-creature/")
    fill(page, "Name", "Goblin Chief")
    fetched = (
        "performance.getEntriesByType('resource').some((it) => /creatures.json/.test(it.name))"
    )
    assert not page.evaluate(fetched)
    press(page, "More fields")
    choose(page, "Choose Starts from", "Goblin")
    expect(page.get_by_role("region", name="Preview")).to_contain_text("Poor Small")
    add(page, "Does without", "Does without", "Wings")
    add(page, "Strengths", "Strength", "Good Agile", "Good Agility")
    fill(page, "Fortune", "12")
    fill(page, "Description", "From the [[Swarm]].")
    expect(faults(page)).to_contain_text(
        ["Agile is here twice", "could mean several", "has no Wings", "Fortune runs from 0 to 10"]
    )
    assert faults_on(page) == []


def test_each_form_makes_a_file_that_passes(page, project):
    page.set_viewport_size({"width": 320, "height": 640})
    page.goto("tools/new-creature/")
    fill(page, "Name", "<b>Eel</b>: #1")
    fill(page, "Description", "It says: 'hello'.\n\n  Then it bites.")
    add(page, "Strengths", "Strength", "Expert Teeth", "Slippery")
    add(page, "Found in", "Place", "Kadnik")
    expect(faults(page)).to_have_text(
        [
            "“Slippery” needs a rank and then a name, as in “Good Climbing”.",
            "There is no place called Kadnik. Did you mean Kadink?",
        ]
    )
    fill(page, "Strength 2", "Good [+2] Slippery")
    choose(page, "Choose Place 1", "Kad")
    add(page, "Moves", "Move", "Bite")
    add(page, "What it adds up", "Quality", "Teeth", "Slippery")
    expect(page.get_by_role("region", name="Preview")).to_contain_text(
        "<b>Eel</b>: #15hit pointsBite2d6+6"
    )
    assert faults_on(page) == []
    project.add(*downloaded(page))

    page.goto("tools/new-race/")
    fill(page, "Name", "Molefolk")
    add(page, "Good at", "Ability", "Digging")
    page.get_by_label("How it works").select_option("downshift")
    project.add(*downloaded(page))

    page.goto("tools/new-god/")
    fill(page, "Name", "Null")
    page.get_by_label("Estate").select_option("Hearth")
    add(page, "God of", "Domain", "yes", "1066")
    project.add(*downloaded(page))

    assert project.faults("--strict") == []
    eel = project.show("<b>Eel</b>: #1")
    assert (eel["moves"][0]["dice"], eel["description"]) == (
        "2d6+6",
        "It says: 'hello'.\n\n  Then it bites.",
    )
    assert project.show("Molefolk")["strengths"][0]["use"] == "downshift"
    assert project.show("Null")["domains"] == ["yes", "1066"]


def test_a_pasted_secret_stays_secret_in_the_file(page):
    page.goto("tools/new-creature/")
    press(page, "Paste a stat block")
    box = page.get_by_role("dialog")
    text = "Eel\nSecret: yes\nGM notes: It spies\nfor Osk.\nStrengths: Good Teeth"
    fill(box, "One creature's text", text)
    expect(box).to_contain_text("For the GM alone: It spies for Osk.")
    press(box, "Fill the form")
    file = page.locator("pre code").last
    expect(file).to_contain_text("secret: true")
    expect(file).to_contain_text("gm_notes:")
    expect(file).not_to_contain_text("description")


def test_a_pasted_stat_block_fills_the_form_and_can_be_undone(page):
    page.goto("tools/new-creature/")
    fill(page, "Name", "Typed")
    press(page, "Paste a stat block")
    box = page.get_by_role("dialog")
    fill(box, "One creature's text", "Cat\nStrengths: Good Claws\n\nDog\nStrengths: Good Nose")
    expect(box).to_contain_text("comes twice")
    expect(box.get_by_role("button", name="Replace")).to_be_disabled()
    fill(box, "One creature's text", "Fen Cat\n18\nStrengths: Claws (Expert)\nFoible: Vain")
    expect(box).to_contain_text("Left out: “18”")
    press(box, "Replace what is in the form")
    expect(page.locator("pre code").last).to_have_text(
        "kind: creature name: Fen Cat strengths: - Expert [+4] Claws weaknesses: - Poor [-2] Vain"
    )
    press(page, "Undo")
    expect(page.get_by_label("Name", exact=True).first).to_have_value("Typed")
