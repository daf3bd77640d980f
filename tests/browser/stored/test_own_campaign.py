"""A campaign that was started on a device opens whole, from its storage and from its files."""

import json

from playwright.sync_api import expect

from qmr_build.in_browser.archive import unzipped
from tests.browser.saved_steps import bring
from tests.browser.secrets.workshop_steps import until_banner
from tests.browser.steps import downloaded, until_ready
from tests.helpers import Folder
from tests.stored.fixtures import FORMAT_3, read

EXPORT = FORMAT_3 / "saved-campaign.json"


def test_its_storage_has_what_its_export_has(page):
    page.goto("about/")
    stored = read(FORMAT_3 / "storage-campaign.json")
    page.evaluate("(it) => Object.assign(localStorage, it)", stored)
    page.goto("saved/")
    saved = json.loads(downloaded(page, button="Export")[1])["saved"]
    assert read(EXPORT)["saved"].items() <= saved.items()


def test_its_export_becomes_an_edition(page):
    bring(page, EXPORT.read_bytes())
    until_ready(page)
    until_banner(page, "Your campaign is up to date")
    page.goto("tuesday/creatures/newt/")
    expect(page.locator("main")).to_contain_text("quicksilver")
    expect(page.get_by_alt_text("A photo")).to_have_js_property("naturalWidth", 1)
    page.goto("core/creatures/goblin/")
    expect(page.locator("main")).to_contain_text("They serve the Newt.")
    page.goto("tuesday/parties/the-party/")
    expect(page.locator("h1")).to_have_text("The Regulars")


def test_its_zip_is_a_project_with_that_export_beside_it(tmp_path):
    folder, files = Folder(tmp_path), unzipped((FORMAT_3 / "campaign.zip").read_bytes())
    for name, content in files.items():
        folder.write(name, content)
    assert folder.faults() == []
    assert "quicksilver" in json.dumps(folder.show("Newt", "--gm"))
    beside = json.loads(files["build/device/saved.json"])
    assert beside["saved"]["edits"] == read(EXPORT)["saved"]["edits"]
