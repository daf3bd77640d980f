"""Typing and saving in the workshop, on a phone that the compiler never reaches."""

import io
import json

import pytest
from PIL import Image
from playwright.sync_api import expect

from qmr_build.core import Core
from qmr_build.load.fields.schema import schema, type_of
from qmr_build.systems import SYSTEMS
from tests.browser.checks import faults_on
from tests.browser.steps import become_gm, downloaded, press
from tests.browser.workshop.form_steps import (
    COMPILER,
    begin,
    fill,
    pick,
    save,
    saved_fields,
    stored,
)
from tests.stored.fixtures import FORMAT_3, read

PICTURE_BYTES = """async () => {
  const { code } = await (await fetch("/game/assets/index.json")).json();
  const { pictureBytes } = await import(`/game/assets/${code}/scripts/edition/project.js`);
  const all = await pictureBytes(JSON.parse(localStorage["qmr /game/ edits"]).data);
  return Object.entries(all).map(([key, bytes]) => [key, [...bytes]]);
}"""
# Opens every row, and then changes what each box, choice and tick has.
CHANGE_EVERYTHING = """() => {
  const all = (selector) => [...document.querySelectorAll(`.qmr-workshop .qmr-fields ${selector}`)];
  const closed = () => all("[aria-label^='More for'][aria-pressed=false]")[0];
  while (closed()) closed().click();
  for (const box of all(":is(input[type=text], textarea)")) {
    box.value += "2";
    box.dispatchEvent(new Event("input"));
  }
  for (const box of all("select")) {
    box.selectedIndex = box.selectedIndex === 1 ? 2 : 1;
    box.dispatchEvent(new Event("change"));
  }
  for (const tick of all("[role=checkbox][aria-checked=true]").reverse()) tick.click();
}"""


@pytest.fixture(autouse=True)
def _no_compiler(phone):
    phone.route(COMPILER, lambda route: route.abort())


def photograph():
    """It was taken sideways, and says so, and where."""
    exif, file = Image.Exif(), io.BytesIO()
    exif[0x0112] = 6
    exif.get_ifd(0x8825)[1] = "N"
    Image.new("RGB", (2400, 1800), "tan").save(file, "JPEG", exif=exif)
    return {"name": "IMG_1.jpg", "mimeType": "image/jpeg", "buffer": file.getvalue()}


def test_a_weeks_preparation(project, serve):
    project.write("mkdocs.yml", "docs_dir: pages")
    project.write("pages/about.md", "# About")
    page = serve(project.build())
    page.goto("workshop/")
    expect(page.get_by_role("heading", name="Write something new")).to_be_visible()
    assert faults_on(page) == []
    page.get_by_role("link", name="Place A realm").tap()
    expect(page.get_by_text("You can write and save without it")).to_be_visible()
    press(page, "Save")
    expect(page.get_by_text("It needs a name.")).to_be_visible()
    fill(page, "Name", "Sump End")
    pick(page, "Choose What sort of place", "town")
    pick(page, "Choose Lies in", "Kadink")
    fill(page, "Description", "Damp, and full of ")
    pick(page, "Link to an entry in Description", "Goblin")
    save(page)

    begin(page, "person", "Osk")
    fill(page, "Wants", "The weirs.")
    pick(page, "Add to Found in", "Sump End")
    fill(page, "Notes for the GM", "He is the eel king.")
    pick(page, "Add to Strengths", "Stealth", "Expert")
    pick(page, "Add to Strengths", "Eel Speech")
    press(page, "More for Strength 2")
    page.get_by_role("checkbox", name="Secret from the players").last.tap()
    pick(page, "Add to Weaknesses", "Vain")
    pick(page, "Add to Friends and enemies", "Slobop")
    pick(page, "Choose How they stand", "fears")
    assert faults_on(page) == []
    save(page)

    page.goto("core/creatures/goblin/")
    expect(page.get_by_role("link", name="Add a secret")).to_be_hidden()
    page.get_by_role("link", name="Make a variant").tap()
    fill(page, "Name", "Goblin Chief")
    page.get_by_role("checkbox", name="Poor Cowardly").tap()
    pick(page, "Add to Strengths", "Bellow")
    page.get_by_label("Rank of Strength 1").select_option("Master")
    press(page, "Add to Moves")
    fill(page, "Move 1", "Roar")
    page.get_by_label("Rolled for").select_option("Attack")
    page.get_by_role("checkbox", name="Bellow").tap()
    save(page)

    begin(page, "spell", "Call Eels")
    page.get_by_label("Tradition").select_option("Thaumaturgy")
    save(page)
    begin(page, "prop", "Eel Whistle")
    page.get_by_label("Rank", exact=True).select_option("Good")
    page.get_by_label("How it is used up").select_option("One-shot")
    pick(page, "Choose Spell that it holds", "Call Eels")
    save(page)

    begin(page, "encounter", "Toll")
    pick(page, "Add to Foes", "Goblin Chief")
    pick(page, "Add to Foes", "Thug")
    fill(page, "How many of Foe 2", "3")
    pick(page, "Add to Loot", "Eel Whistle")
    save(page)

    begin(page, "adventure", "The Weir")
    for number, name in enumerate(("Vat", "Spare", "Door"), 1):
        press(page, "Add to Scenes")
        fill(page, f"Scene {number}", name)
    fill(page, "Read aloud", "It drips.")
    pick(page, "Add to In this scene", "Toll")
    pick(page, "Add to Exits", "Vat")
    press(page, "Move Scene 3 up")
    press(page, "Move Scene 2 up")
    press(page, "More for Scene 3")
    press(page, "Remove Scene 3")
    press(page, "More for Scene 1")
    assert faults_on(page) == []
    save(page)

    begin(page, "map", "Weir Plan")
    page.get_by_label("Take a photograph").set_input_files(photograph())
    sheet = page.get_by_role("img", name="The map")
    expect(sheet).to_have_js_property("naturalHeight", 2000)
    box = sheet.bounding_box()
    sheet.tap(position={"x": 0.4 * box["width"], "y": 0.3 * box["height"]})
    pick(page, "Choose Leads to", "The Weir")
    pick(page, "Choose Scene", "Vat")
    # The adventure is secret, so its pin has been ticked, and the map itself has not.
    ticks = page.get_by_role("checkbox", name="Secret from the players")
    expect(ticks.first).not_to_be_checked()
    expect(ticks.last).to_be_checked()
    assert faults_on(page) == []
    save(page)

    begin(page, "table", "Rumours")
    fill(page, "Rows", "The eels talk.\n\n[[Osk]] was seen.\n")
    save(page)
    begin(page, "note", "Last Week")
    fill(page, "Text", "Nobody paid.")
    save(page)

    made = saved_fields(page)
    assert made["Sump End"]["description"] == "Damp, and full of [[Goblin]]"
    assert made["Osk"]["strengths"] == [
        "Expert Stealth",
        {"quality": "Good Eel Speech", "secret": True},
    ]
    assert made["Goblin Chief"] == {
        "kind": "creature",
        "name": "Goblin Chief",
        "extends": "Goblin",
        "without": ["Poor Cowardly"],
        "strengths": ["Master Bellow"],
        "moves": [{"name": "Roar", "use": "attack", "qualities": ["Bellow"]}],
    }
    assert made["Toll"]["foes"] == ["Goblin Chief", {"who": "Thug", "count": 3}]
    assert made["Toll"]["secret"] is made["The Weir"]["secret"] is True
    assert made["The Weir"]["scenes"] == [
        {"name": "Door", "read_aloud": "It drips.", "features": ["Toll"], "exits": ["Vat"]},
        {"name": "Vat"},
    ]
    near = {"x": pytest.approx(40, abs=0.5), "y": pytest.approx(30, abs=0.5)}
    assert made["Weir Plan"]["pins"] == [near | {"to": "The Weir", "scene": "Vat", "secret": True}]
    assert made["Rumours"]["rows"] == ["The eels talk.", "[[Osk]] was seen."]
    pictures = {key: bytes(it) for key, it in page.evaluate(PICTURE_BYTES)}
    [kept] = (Image.open(io.BytesIO(it)) for it in pictures.values())
    assert (kept.size, dict(kept.getexif())) == ((1500, 2000), {})
    outcomes = Core(str(project.root)).apply_edits(stored(page, "edits"), pictures)["edits"]
    assert [(it["state"], it["faults"]) for it in outcomes.values()] == [("applied", [])] * 10


def test_a_closed_row_shows_what_it_needs_and_choices_are_in_plain_words(page):
    begin(page, "god", "Mirelda")
    pick(page, "Add to Friends and enemies", "Slobop")
    press(page, "More for Other god 1")
    expect(page.get_by_label("Why", exact=True)).to_have_count(0)
    page.get_by_role("combobox", name="How they stand").select_option("Neutral")
    save(page)
    begin(page, "race", "Molefolk")
    press(page, "Add to Good at")
    fill(page, "Ability 1", "Digging")
    page.get_by_label("How it works").select_option("Costs a rank for the scene")
    save(page)
    made = saved_fields(page)
    assert made["Mirelda"]["relations"] == [{"god": "Slobop", "stance": "neutral"}]
    assert made["Molefolk"]["strengths"] == [{"name": "Digging", "use": "downshift"}]


def example(part):
    """Makes a value that has every field of a schema, but for pictures' files."""
    if "items" in part:
        return [example(part["items"])]
    if "properties" in part:
        fields = part["properties"].items()
        return {name: example(it) for name, it in fields if name not in ("kind", "file")}
    if type_of(part) == "object":
        return {"Own": example(part["additionalProperties"])}
    others = {"boolean": True, "integer": 1, "number": 1}
    return part["enum"][0] if "enum" in part else others.get(type_of(part), "Word")


def leaves(value, path=()):
    if not isinstance(value, (dict, list)):
        return {path: value}
    pairs = value.items() if isinstance(value, dict) else enumerate(value)
    return {at: it for step, inner in pairs for at, it in leaves(inner, (*path, step)).items()}


def test_every_field_of_every_kind_can_be_written(page):
    kinds = [(it.id, kind.name, kind.path) for it in SYSTEMS.values() for kind in it.kinds]
    page.goto("about/")
    for game, kind, path in {it[2]: it for it in [*kinds, ("", "note", "note")]}.values():
        fields = example(schema(path))
        if "picture" in fields:
            fields["picture"]["file"] = "unkept.png"
        draft = {"id": "a", "kind": kind, "game": game, "pack": "homebrew", "address": ""}
        draft |= {"isAnnotation": False, "isSecret": False, "found": {}, "pictures": {}}
        text = json.dumps({"format": 1, "data": [draft | {"fields": fields}]})
        page.evaluate("(it) => localStorage.setItem('qmr /game/ workshop-drafts', it)", text)
        page.goto("workshop/?draft=a")
        expect(page.get_by_role("button", name="Save", exact=True)).to_be_visible()
        page.evaluate(CHANGE_EVERYTHING)
        now = leaves(stored(page, "workshop-drafts")[0]["fields"])
        unchanged = {at for at, it in leaves(fields).items() if now.get(at) == it}
        assert unchanged <= {("picture", "file")}, path


def test_nothing_is_lost_to_a_reload_or_a_second_tab(phone, page):
    page.goto("tools/new-race/")
    fill(page, "Name", "Molefolk")
    page.reload()
    fill(page, "In one line", "Velvety.")
    other = phone.new_page()
    begin(other, "race", "Eelfolk")
    save(other)
    other.goto(page.url)
    fill(other, "Description", "From the second tab.")
    expect(page.get_by_label("Description", exact=True)).to_have_value("From the second tab.")
    save(page)
    fill(other, "Name", "Moles")
    save(other)
    assert saved_fields(other) == {
        "Eelfolk": {"kind": "race", "name": "Eelfolk"},
        "Moles": {
            "kind": "race",
            "name": "Moles",
            "summary": "Velvety.",
            "description": "From the second tab.",
        },
    }
    begin(page, "god", "Mirelda")
    page.goto("gods/")
    page.get_by_role("link", name="New god").and_(page.locator("#content a")).tap()
    expect(page.get_by_label("Name", exact=True)).to_have_value("Mirelda")
    press(page, "Discard the draft")
    expect(page.get_by_label("Name", exact=True)).to_have_value("")
    press(page, "Undo")
    expect(page.get_by_label("Name", exact=True)).to_have_value("Mirelda")


def test_stored_drafts_open_and_are_exported(page):
    page.goto("about/")
    kept = read(FORMAT_3 / "storage-workshop-drafts.json")
    page.evaluate("(it) => Object.assign(localStorage, it)", kept)
    page.goto("workshop/")
    page.get_by_role("link", name="Fen Cat").tap()
    expect(page.get_by_label("Strength 1", exact=True)).to_have_value("Claws")
    become_gm(page)
    [slice_] = kept.values()
    exported = json.loads(downloaded(page, button="Export")[1])
    assert exported["saved"]["workshop-drafts"] == json.loads(slice_)["data"]

    page.goto("core/creatures/goblin/")
    page.get_by_role("link", name="Add a secret").tap()
    fill(page, "Notes for the GM", "They can read.")
    save(page)
    [edit] = stored(page, "edits")
    assert (edit["target"], edit["isAnnotation"]) == ("core/creatures/goblin", True)
