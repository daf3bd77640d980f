import base64
import json
import re

import pytest
from playwright.sync_api import expect

from benchmarks.hosting import PHONE
from tests.browser.checks import faults_on
from tests.browser.games.qmr.builder_steps import (
    add_strength,
    begin,
    build_marl,
    choose,
    link_for_the_gm,
    rows,
    tap_row,
)
from tests.browser.steps import downloaded, press
from tests.helpers import PACK, ROOT

NARROW = {"width": 320, "height": 640}
JEFFERSON = "core/characters/jefferson-the-barbarian/"


@pytest.fixture
def gm(browser, host):
    """Another phone."""
    context = browser.new_context(**PHONE, base_url=f"{host.url}/game/", service_workers="block")
    yield context.new_page()
    context.close()


def tally(page):
    return page.locator(".qmr-tally")


def line(page, name):
    return page.get_by_role("region", name=name, exact=True)


def todays(page, path):
    return page.evaluate(
        """async (path) => {
          const main = document.querySelector("script[src$='main.js']").src;
          const module = await import(new URL("games/qmr/state/builder/characters.js", main));
          const { loadScope } = await import(new URL("games/qmr/state/catalogue.js", main));
          const game = await module.openWithParty(await loadScope(""));
          await game.invite([path]);
          return module.characterAt(game, path);
        }""",
        path,
    )


def pages_in(pdf):
    return len(re.findall(rb"/Type\s*/Page\b", pdf))


def test_only_the_next_step_has_a_main_button(page):
    page.goto("tools/new-character/")
    main = page.locator(".qmr-button--main")
    expect(main).to_have_text(["Choose a personality Quality"])
    choose(page, "Choose a personality Quality", "Jolly")
    expect(main).to_have_text(["Choose your Homeland"])


def test_a_blank_draft_is_not_green_and_cannot_be_sent(page):
    page.set_viewport_size(NARROW)
    page.goto("tools/new-character/")
    expect(tally(page)).to_have_text("0 of 5 ranks · 0 hit points It needs a name.")
    begin(page)
    expect(tally(page)).to_contain_text("You have 5 ranks left to spend.")
    expect(tally(page)).not_to_have_class(re.compile("legal"))
    press(page, "Remove Vain")
    expect(page.get_by_role("button", name=re.compile("Send|Download|Add to"))).to_have_count(0)
    press(page, "Elf")
    expect(page.get_by_text("Flawless")).to_be_visible()
    assert faults_on(page) == []


def test_the_choices_fit(page):
    page.set_viewport_size(NARROW)
    begin(page, organisation="Prismatic")
    press(page, "Change Homeland (Kadink)")
    assert {"Logrin", "Ko-Sha"} < set(rows(page).all_text_contents())
    assert "The Classic Inn" not in rows(page).all_text_contents()
    press(page, "Close")
    press(page, "Add a Strength")
    offered = rows(page).all_text_contents()
    assert offered[:2] == ["Prismatic Words of Power", "Pyrotechnics"]
    assert not {"Tusks", "Dead", "Cobra Fingers", "Ugly"} & set(offered)
    assert faults_on(page) == []
    press(page, "Close")
    add_strength(page, "Cobra Fingers")
    expect(line(page, "Cobra Fingers")).to_contain_text("none of your organisations follows")


def test_what_is_typed_is_read_as_in_a_file(page, project):
    begin(page, organisation="City Guard")
    for typed in "Expert Strong", "Good [+2] Stealth", "Craft (brewing)", "Fireball*", "Poor Lazy":
        add_strength(page, typed)
    expect(line(page, "Fireball")).to_contain_text("The GM may allow one")
    project.add(*downloaded(page))
    assert project.verdicts() == ["warning arcane-untrained"]
    text = downloaded(page)[1]
    for written in "Expert Strong", "Good [+2] Craft (brewing)", "Average [0] Fireball*":
        assert f"  - {written}\n" in text
    assert text.endswith("weaknesses:\n  - Poor [-2] Vain\n  - Poor Lazy\n")


def test_a_slip_gets_a_suggestion_and_what_was_meant_passes(page, project):
    begin(page, name="Иван", organisation="The Mauve Siblings")
    page.get_by_label("Does it teach magic?").select_option("Yes")
    add_strength(page, "Pyrotecnics", "Did you mean Pyrotechnics?")
    add_strength(page, "Expert Strung", "I meant it: “Expert Strung”")
    expect(line(page, "Strung")).to_contain_text("Strung (learned) starts at Good at most.")
    page.get_by_label("What Strung is").select_option("Inborn: may start higher")
    add_strength(page, "Ordination")
    page.get_by_role("dialog").get_by_role("textbox").fill("Elan")
    expect(rows(page)).to_have_text(["Did you mean Elal?", "I meant it: “Elan”"])
    tap_row(page, "I meant it: “Elan”")
    choose(page, "Change Homeland (Kadink)", "Long", "I meant it: “Long”")
    add_strength(page, "Riding")
    name, text = downloaded(page)
    project.add(name, text)
    assert project.verdicts() == ["warning unconfirmed-type"]
    assert "favour:\n  Elan: 2\n" in text
    assert f"id: {name.removesuffix('.yml')}\n" in text


def test_a_requirement_can_be_met_either_way(page, project):
    begin(page, organisation="Tinkers")
    add_strength(page, "Brewing")
    press(page, "Get a craft Quality")
    assert "Blacksmith" in rows(page).all_text_contents()
    tap_row(page, "Brewing")
    expect(line(page, "Brewing")).to_contain_text("The GM must agree that Brewing counts as craft")
    project.add(*downloaded(page))
    assert sorted(project.verdicts()) == ["warning ranks-unspent", "warning unconfirmed-type"]


def test_a_level_1_slip_is_mended_in_place(page, project):
    page.set_viewport_size(NARROW)
    build_marl(page)
    press(page, "Level up")
    for gain in "Fencing", "Climbing":
        choose(page, "Spend a rank", gain)
    press(page, "Remove Stealth")
    add_strength(page, "Riding")
    page.reload()
    expect(tally(page)).to_have_text("7 of 7 ranks · 18 hit points Legal.")
    assert faults_on(page) == []
    project.add(*downloaded(page))
    assert project.faults("--strict") == []
    assert project.show("Marl Tussock")["history"][0]["gained"] == ["Fencing", "Climbing"]
    press(page, "Take back level 2")
    expect(tally(page)).to_have_text("5 of 5 ranks · 15 hit points Legal.")
    expect(line(page, "Riding")).to_be_visible()


def test_several_drafts_and_a_sheet_on_one_page(page):
    build_marl(page)
    press(page, "New draft")
    page.get_by_label("Name", exact=True).fill("Osric")
    press(page, "Delete draft")
    press(page, "Undo")
    page.get_by_label("Draft", exact=True).select_option("Marl Tussock")
    expect(tally(page)).to_contain_text("Legal.")
    page.emulate_media(media="print")
    expect(page.get_by_role("row", name="Strong Expert [+4]")).to_be_visible()
    assert pages_in(page.pdf(format="Letter")) == 1


def test_a_sheet_with_a_familiar_fits_two_sides(page):
    page.goto("homebrew/characters/perpetua-quoin/sheet/")
    expect(page.get_by_text("Remainder's Weakness: Poor [-2] Small")).to_be_visible()
    assert [pages_in(page.pdf(format=paper)) for paper in ("A4", "Letter")] == [2, 2]


def test_house_rules(serve, project):
    project.add("pack.yml", PACK + "house_rules: {starting_ranks: 7}")
    build_marl(page := serve(project.build()))
    expect(tally(page)).to_contain_text("5 of 7 ranks")


def test_a_draft_of_format_1_opens(page):
    saved = json.loads((ROOT / "tests/format-1/saved.json").read_bytes())["saved"]["drafts"]
    page.goto("about/")
    text = json.dumps({"format": 1, "data": saved})
    page.evaluate("(text) => localStorage.setItem('qmr /game/ drafts', text)", text)
    page.goto("tools/new-character/")
    expect(tally(page)).to_have_text(
        "5 of 5 ranks · 15 hit points Choose a Virtue and a Vice, to earn Fortune Points."
    )
    page.goto("tools/new-god/")
    expect(page.get_by_label("Name", exact=True)).to_have_value("Darn")


def test_a_draft_reaches_the_gm_once(page, gm):
    build_marl(page)
    choose(page, "Change Homeland (Kadink)", "Long", "I meant it: “Long”")
    gm.goto(link := link_for_the_gm(page))
    expect(gm.get_by_text("It invents the place Long.")).to_be_visible()
    path = "homebrew/characters/marl-tussock/"
    assert todays(gm, path) is None
    assert faults_on(gm) == []
    press(gm, "Accept")
    expect(gm.get_by_text("Marl Tussock is in the party.")).to_be_visible()
    gm.reload()
    expect(gm.get_by_text("Marl Tussock is in the party.")).to_be_visible()
    expect(gm.get_by_role("button", name="Accept")).to_have_count(0)

    press(page, "Kind")
    gm.goto(link_for_the_gm(page))
    expect(gm.get_by_text("This replaces the version")).to_be_visible()
    press(gm, "Accept")
    expect(gm.get_by_text("is in the party.")).to_be_visible()
    assert todays(gm, path)["sheet"]["virtue"] == "Kind"

    gm.goto(tampered(link, lambda sent: sent["draft"].update(id="another")))
    expect(gm.get_by_text("There is another Marl Tussock")).to_be_visible()


def tampered(link, change):
    start, _, text = link.partition("#sent=")
    sent = json.loads(base64.urlsafe_b64decode(text + "=="))
    change(sent)
    return f"{start}#sent={base64.urlsafe_b64encode(json.dumps(sent).encode()).decode()}"


def test_a_link_is_judged_again(page):
    build_marl(page, name="<img src=x> Marl")
    link = link_for_the_gm(page)
    for address, says in {
        link[:-40]: "damaged or cut short",
        tampered(link, lambda it: it["draft"]["entry"].update(fortune=10)): "damaged or cut short",
        tampered(link, lambda it: it.update(pack="core")): "a pack that this site does not have",
        tampered(link, lambda it: it["draft"]["entry"]["strengths"].append("Master Agile")): (
            "That is 3 ranks too many"
        ),
    }.items():
        page.goto("about/")
        page.goto(address)
        expect(page.get_by_text(says)).to_be_visible()
        expect(page.get_by_role("button", name="Accept")).to_have_count(0)
    expect(page.get_by_role("heading", name="<img src=x> Marl")).to_be_visible()


def test_a_published_character_is_levelled_under_its_ruling(page, gm):
    page.set_viewport_size(NARROW)
    page.goto("tools/new-character/")
    choose(page, "Level up someone", "Jefferson")
    expect(page.get_by_role("heading", name="Jefferson the Barbarian: level 2")).to_be_visible()
    expect(page.get_by_role("button", name="Send to the GM")).to_have_count(0)
    for gain in "Barbarian", "Climbing":
        choose(page, "Spend a rank", gain)
    page.reload()
    expect(page.get_by_text("Barbarian: Expert to Master")).to_be_visible()
    assert faults_on(page) == []
    gm.goto(link_for_the_gm(page))
    press(gm, "Accept")
    for _ in range(2):
        expect(gm.get_by_text("Jefferson the Barbarian is level 2.")).to_be_visible()
        gm.reload()
    assert len(todays(gm, JEFFERSON)["sheet"]["history"]) == 1


def test_a_prop_is_bought_into_the_character(page):
    path = "homebrew/characters/perpetua-quoin/"
    page.goto(f"tools/new-character/?who={path}")
    for gain in "Promissory Scroll", "Stamina":
        choose(page, "Spend a rank", gain)
    expect(page.get_by_text("New: Average [0] Promissory Scroll*")).to_be_visible()
    press(page, "Record the level-up")
    expect(page.get_by_text("is now level 4")).to_be_visible()
    today = todays(page, path)
    assert [prop["name"] for prop in today["props"]] == ["Storm Lantern"]
    assert today["sheet"]["strengths"][-1]["holds"] == "Deferred Weight"
