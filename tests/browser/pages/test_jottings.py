"""Private notes, jotted on any page."""

import json

from playwright.sync_api import expect

from tests.browser.checks import faults_on
from tests.browser.secrets.steps import EVERYTHING_KEPT, imported
from tests.browser.steps import RESULTS, become_gm, downloaded, import_file, press, search
from tests.systems.qmr.campaign.campaign import MARL, PARTY

GOBLIN = "core/creatures/goblin/"
EEL = "kind: creature\nname: Eel\nstrengths: [Good Teeth]"


def begin(page, text):
    """One tap, and then the keyboard's letters go in."""
    press(page, "Jot a note")
    page.keyboard.type(text)
    expect(page.get_by_role("dialog")).to_contain_text("Kept on this phone")


def jot(page, address, text):
    page.goto(address)
    begin(page, text)
    press(page, "Done")


def shown(page):
    return page.locator(".qmr-jotting span")


def test_a_look_up_fetches_nothing_for_jottings_or_improvising(page):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto("")
    assert search(page, "goblin")[0] == "Goblin"
    page.goto(GOBLIN, wait_until="load")
    expect(page.get_by_role("button", name="Stack Good Vicious")).to_be_enabled()
    assert any("stat-block.js" in it for it in asked)
    assert [it for it in asked if any(word in it for word in ("jot", "improvis", "saved"))] == []


def test_nothing_typed_is_lost_to_a_reload_or_a_second_tab(offline_page):
    page, other = offline_page, offline_page.context.new_page()
    for tab in page, other:
        tab.goto(GOBLIN)
    begin(page, "Owes <b>Klu</b>")
    expect(shown(other)).to_have_text(["Owes <b>Klu</b>"])
    begin(other, "Has a limp")
    expect(shown(page)).to_have_count(2)
    page.keyboard.type(" a boat")
    assert faults_on(page) == []
    page.reload()
    expect(shown(page)).to_have_text(["Owes <b>Klu</b> a boat", "Has a limp"])
    shown(page).last.tap()
    expect(page.get_by_label("Jotting", exact=True)).to_have_value("Has a limp")
    page.keyboard.type(", left leg")
    expect(other.get_by_label("Jotting", exact=True)).to_have_value("Has a limp, left leg")
    press(page, "Delete")
    expect(shown(page)).to_have_count(1)
    press(page, "Undo")
    expect(shown(page)).to_have_count(2)

    jot(page, "tools/dice/", "Pizza at nine")
    page.goto("")
    assert "Goblin" in search(page, "klu boat")
    page.locator(RESULTS).filter(has_text="Jotting").tap()
    expect(shown(page)).to_have_count(2)
    page.goto("saved/")
    copy = downloaded(page, button="Export")[1]
    page.evaluate("localStorage.clear()")
    import_file(page, copy.encode())
    expect(page.get_by_text("Imported.")).to_be_visible()
    page.goto("jottings/")
    expect(shown(page)).to_have_count(3)
    assert faults_on(page) == []


def test_they_follow_a_rename_and_reach_a_file_only_when_added(project, serve):
    project.add("world.yml", f"{MARL}\n---\n{PARTY}\n---\n{EEL}")
    page = serve(project.build())
    # With no offline copy, each page is the newest site's.
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    become_gm(page)
    words = "Is [[wet]] and *long*"
    jot(page, "tuesday/creatures/eel/", words)
    jot(page, "", "Marl is the traitor")
    page.goto("tuesday/parties/the-lot/")
    press(page, "End session")
    press(page, f"Add to the notes: {words}")
    expect(page.get_by_role("button", name=f"Add to the notes: {words}")).to_be_disabled()
    press(page, "Make the file")
    text = downloaded(page)[1]
    assert "traitor" not in text
    project.add("session.yml", text)
    assert project.verdicts() == []

    renamed = EEL.replace("name: Eel", "name: Lamprey\nformer_ids: [eel]")
    project.add("world.yml", f"{MARL}\n---\n{PARTY}\n---\n{renamed}")
    serve(project.build())
    page.goto("tuesday/creatures/lamprey/")
    expect(shown(page)).to_have_text([words])
    page.goto("jottings/")
    expect(page.locator("#content").get_by_role("link")).to_have_text(["Home", "Lamprey"])
    (session,) = [
        it for it in json.loads(project.qmr("export").stdout)["entries"] if it["kind"] == "session"
    ]
    page.goto(session["url"])
    expect(page.locator("#content")).to_contain_text(f"Eel: {words}")


def test_forget_removes_those_on_secret_pages(project, serve):
    project.add("beast.yml", "kind: creature\nname: Zzyzx Beast\nsecret: true")
    project.write("mkdocs.yml", "site_name: Tuesday\ndocs_dir: pages")
    project.write("pages/Plans é/Qwop.md", "---\nsecret: true\n---\nThe flood.")
    page = imported(project, serve)
    jot(page, "tuesday/creatures/zzyzx-beast/", "Wakes at Xyzzy")
    page.goto("")
    search(page, "qwop")
    jot(page, page.locator(RESULTS).first.get_attribute("href"), "Xyzzy again")
    jot(page, GOBLIN, "Serves the Zzyzx Beast gladly")
    page.goto("saved/")
    press(page, "Forget the secrets")
    expect(page.get_by_role("dialog")).to_contain_text("The jottings on Zzyzx Beast")
    with page.expect_navigation():
        press(page, "Remove and forget")
    kept = page.evaluate(EVERYTHING_KEPT)
    assert [it for it in ("zzyzx", "qwop", "xyzzy") if it in kept] == []
    page.goto("jottings/")
    expect(shown(page)).to_have_text(["Serves the … gladly"])
