"""The workshop's forms with the real compiler, and the pages that lead to them."""

from playwright.sync_api import expect

from tests.browser.checks import faults_on
from tests.browser.steps import become_gm, press, until_ready
from tests.browser.workshop.form_steps import PATIENT, begin, fill, pick, save, saved_fields, stored


def test_faults_the_preview_yaml_and_pasting(project, serve):
    page = serve(project.build())
    page.set_viewport_size({"width": 320, "height": 640})
    begin(page, "creature", "<b>Eel</b>: #1")
    expect(page.get_by_text("No faults.")).to_be_visible(**PATIENT)
    pick(page, "Add to Strengths", "Teeth", "Expert")
    pick(page, "Add to Strengths", "Slippery")
    fill(page, "Strength 1", "")
    page.get_by_label("Rank of Strength 2").select_option("–")
    expect(page.locator("[data-where='strengths,1'] .qmr-fault")).to_contain_text("rank")
    assert faults_on(page) == []
    expect(page.get_by_label("More for Strength 2")).to_have_attribute("aria-pressed", "true")
    # The verdict on the earlier fields goes at once, before the compiler has been asked again.
    at_once = page.get_by_label("Rank of Strength 2").evaluate("""(box) => {
      box.value = "Good";
      box.dispatchEvent(new Event("change"));
      return [...document.querySelectorAll(".qmr-verdict, .qmr-fault")].map((it) => it.textContent);
    }""")
    assert at_once == ["Checking…"]
    fill(page, "Starts from", "Goblni")
    expect(page.locator("[data-where='extends'] .qmr-fault")).to_contain_text("Goblin")
    fill(page, "Starts from", "")
    preview = page.get_by_role("region", name="Preview")
    expect(preview).to_be_hidden()
    page.set_viewport_size({"width": 1280, "height": 800})
    expect(preview.get_by_role("heading", name="Eel")).to_be_in_viewport()
    name = page.get_by_label("Name", exact=True).bounding_box()
    assert preview.bounding_box()["x"] > name["x"] + name["width"]
    page.set_viewport_size({"width": 320, "height": 640})
    press(page, "Preview")
    expect(preview).to_contain_text("Slippery")
    expect(preview.get_by_role("heading").first).to_have_text("<b>Eel</b>: #1")

    press(page, "YAML")
    yaml = page.get_by_role("textbox", name="YAML")
    expect(yaml).to_be_editable()
    yaml.fill("name: [Eel")
    expect(page.locator(".qmr-fault:visible")).to_be_visible()
    assert stored(page, "workshop-drafts")[0]["yaml"] == "name: [Eel"
    yaml.fill("name: Eel\nsecret: true\nstrengths: [Good Teeth]")
    press(page, "Form")
    expect(page.get_by_label("Strength 1", exact=True)).to_have_value("Teeth")

    press(page, "Paste or import")
    box = page.get_by_role("dialog")
    box.get_by_role("textbox").fill("Fen Cat\nGM notes: It spies.\nStrengths: Claws (Expert)")
    expect(box).to_contain_text("Fen Cat (creature, with notes for the GM)")
    press(box, "Fill the form")
    expect(page.get_by_label("Notes for the GM", exact=True)).to_have_value("It spies.")
    press(page, "Undo")
    expect(page.get_by_label("Name", exact=True)).to_have_value("Eel")
    press(page, "Paste or import")
    box.get_by_role("textbox").fill("Name\tStrengths\nCat\tGood Claws\nDog\tGood Nose")
    press(box, "Save all 2")
    assert list(saved_fields(page)) == ["Cat", "Dog"]

    # Only the compiler has the book's entries to copy.
    page.goto("core/races/dwarf/")
    page.get_by_role("link", name="Make a variant").tap()
    expect(page.get_by_label("Ability 1", exact=True)).not_to_have_value("", **PATIENT)
    fill(page, "Name", "Molefolk")
    balance = page.locator("[data-beside-form]:visible")
    expect(balance.get_by_role("rowheader")).to_contain_text(["Molefolk", "Dwarf"])


def test_editing_secrets_revealing_and_deleting(bare, serve):
    bare.add("eel.yml", "kind: creature\nname: Eel\nstrengths: ['Good [+2] Teeth']")
    bare.add("toll.yml", "kind: encounter\nname: Toll\nfoes: [Eel]")
    page = serve(bare.build())
    become_gm(page)
    until_ready(page)
    page.goto("tuesday/creatures/eel/")
    page.get_by_role("link", name="Edit", exact=True).tap()
    expect(page.locator("[data-where='gm_notes'] a")).to_have_text("Secrets about it")
    expect(page.get_by_role("textbox", name="Notes for the GM")).to_have_count(0)
    press(page, "Save")
    expect(page.get_by_text("Nothing has changed.")).to_be_visible()
    press(page, "Delete")
    expect(page.get_by_role("dialog")).to_contain_text("Toll", **PATIENT)
    press(page, "Close")
    page.get_by_label("Rank of Strength 1").select_option("Expert")
    save(page)
    assert saved_fields(page)["Eel"]["strengths"] == ["Expert [+4] Teeth"]
    page.get_by_role("link", name="Open its page").tap(**PATIENT)
    expect(page.locator("#content")).to_contain_text("Expert")

    page.get_by_role("link", name="Add a secret").tap()
    fill(page, "Notes for the GM", "It is the mayor.")
    press(page, "Preview")
    expect(page.get_by_role("region", name="Preview")).to_contain_text("the mayor", **PATIENT)
    save(page)

    begin(page, "encounter", "Ambush")
    pick(page, "Add to Foes", "Eel")
    save(page)
    page.get_by_role("link", name="Open its page").tap(**PATIENT)
    page.get_by_role("link", name="Reveal").tap()
    expect(page.get_by_role("dialog")).to_contain_text("The players will see", **PATIENT)
    press(page.get_by_role("dialog"), "Reveal")
    assert "secret" not in saved_fields(page)["Ambush"]
