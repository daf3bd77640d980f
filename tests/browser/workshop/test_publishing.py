"""The page that publishes, with the real compiler, and a stand-in for GitHub."""

import re
import subprocess
from base64 import b64encode
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from benchmarks.hosting import PHONE
from tests.browser.checks import faults_on
from tests.browser.games.qmr.builder_steps import build_marl
from tests.browser.secrets.steps import EVERYTHING_KEPT, republish
from tests.browser.secrets.workshop_steps import until_banner
from tests.browser.steps import become_gm, downloaded, press, until_ready
from tests.browser.workshop.form_steps import COMPILER, PATIENT, fill
from tests.helpers import PNG, QMR, Folder, tree
from tests.picture_making import noise, saved
from tests.publish.campaign import CONFIG, campaign

NAME, SECRETS, TOKEN = "ada/tuesday", "ada/secrets", "github_pat_11ZZTOKEN"
BEASTS = """\
# Things in the river.
kind: creature
name: Eel
summary: Wet.  # Very.
pictures: [{file: eel.png, alt: An eel}]
---
kind: creature
name: Pike
summary: Toothy.
"""
_SAVE = """async ([edits, picture]) => {
  const { code } = await (await fetch(new URL("../assets/index.json", location))).json();
  const script = new URL(`../assets/${code}/scripts/edition/project.js`, location);
  const { keepPicture, saveEdit, sourceFields } = await import(script);
  for (const { changes, ...edit } of edits) {
    const before = changes && edit.target ? await sourceFields(edit.target) : undefined;
    const after = changes && { kind: edit.kind, name: edit.name, ...before, ...changes };
    const blob = new Blob([Uint8Array.from(atob(picture), (it) => it.charCodeAt(0))]);
    const isPictured = JSON.stringify(changes ?? "").includes("photo.png");
    const pictures = isPictured ? { "photo.png": await keepPicture(blob) } : undefined;
    saveEdit({ ...edit, before, after, pictures });
  }
}"""


def edit(name, target="", action="write", **changes):
    common = {"id": name + action, "kind": "creature", "pack": "tuesday", "action": action}
    return common | {"name": name, "target": target} | ({"changes": changes} if changes else {})


def save(page, *edits, root=""):
    """Saves edits as the workshop's forms do, and opens the page that publishes."""
    page.goto(f"{root}about/")
    page.evaluate(_SAVE, [edits, b64encode(PNG).decode()])
    page.goto(f"{root}workshop/publish/")


def row(page, name):
    return page.get_by_role("region", name=name, exact=True)


def says(page, words):
    expect(page.locator("[data-id=news]")).to_contain_text(words, **PATIENT)


def tap_when_ready(page, name):
    page.get_by_role("button", name=name, exact=True).tap(**PATIENT)


@pytest.fixture
def tuesday(tmp_path):
    folder = campaign(tmp_path / "tuesday")
    folder.add("eel.yml", BEASTS)
    folder.add("eel.png", saved(noise((8, 8), 1), "PNG"))
    folder.add("unused.png", saved(noise((8, 8), 2), "PNG"))
    folder.add("party.yml", "kind: party\nname: The Lot")
    folder.write(".gitignore", "/build/\n/content/secrets/\n")
    folder.write("mkdocs.yml", f"{CONFIG}repo_url: https://github.com/{NAME}\n")
    return folder


def test_the_gm_commits_once_and_keeps_secrets_private(tuesday, github, serve):
    hidden = Folder(tuesday.root / "content/secrets")
    hidden.write("pack.yml", "kind: pack\nname: Secrets\nrequires: [tuesday]")
    hidden.write("king.yml", "kind: creature\nname: King\npictures: [{file: k.png, alt: Him}]")
    portrait = hidden.write("k.png", saved(noise((8, 8), 3), "PNG")).read_bytes()
    github.add(NAME, tuesday)
    github.add(SECRETS, hidden, "PRIVATE")
    github("addToken", TOKEN, [NAME, SECRETS])
    page = serve(tuesday.build())
    become_gm(page)
    page.goto("./")
    until_ready(page)
    press(page, "End session")
    fill(page, "What to call it", "Night one")
    press(page, "Make the file")
    page.get_by_role("dialog").get_by_role("link", name="Publish").tap()

    fill(page, "Token", TOKEN)
    fill(page, "Private repository for secrets", SECRETS)
    press(page, "Fetch secrets")
    says(page, "now has the secrets")
    photo = [{"file": "photo.png", "alt": "Him"}]
    save(
        page,
        edit("Rat [skip ci]", summary="Small.", gm_notes="Zzyzx pays him.", pictures=photo),
        edit("Eel", "tuesday/creatures/eel", summary="Long."),
        edit("King", "secrets/creatures/king", "reveal"),
        edit("Newt", summary="Not yet."),
    )
    row(page, "Newt").get_by_role("checkbox").uncheck()
    expect(row(page, "King")).to_contain_text("The players will see", **PATIENT)
    tuesday.add("eel.yml", BEASTS.replace("Wet.", "Slimy.").replace("Toothy.", "Bony."))
    github.push(tuesday)
    github("spoil", "", "expire")
    fill(page, "Token", TOKEN)
    tap_when_ready(page, "Publish")
    says(page, "may have expired")
    tap_when_ready(page, "Publish")
    says(page, "Nothing was published")
    expect(row(page, "Eel")).to_contain_text(re.compile("Yours.*Long.*Theirs.*Slimy", re.S))
    assert faults_on(page) == []
    press(row(page, "Eel"), "Keep mine")

    github("spoil", "mutation", "lose")
    github("setRuns", NAME, [{"id": 1, "name": "Publish", "conclusion": "failure"}])
    tap_when_ready(page, "Publish")
    says(page, "did not answer")
    page.reload()
    fill(page, "Token", TOKEN)
    row(page, "Newt").get_by_role("checkbox").uncheck()
    page.get_by_role("button", name="Publish", exact=True).dblclick()
    says(page, f"Committed to {NAME}. The secrets are in {SECRETS}.")
    expect(page.locator("[data-id=run]")).to_contain_text("could not publish")

    counts = [github.git(it, "rev-list", "--count", "main") for it in (NAME, SECRETS)]
    assert counts == ["3\n", "2\n"]
    assert not re.search(r"Zzyzx|Newt", github.git(NAME, "log", "--patch"))
    assert "[skip ci]" not in github.git(NAME, "log")
    unused = github.git(NAME, "rev-parse", "main:content/tuesday/unused.png").strip()
    assert not any(unused in it for it in github("asked"))
    github.pull(tuesday)
    github.pull(hidden)
    files = tree(tuesday.root / "content/tuesday")
    assert files["eel.yml"].decode() == BEASTS.replace("Wet.", "Long.").replace("Toothy.", "Bony.")
    assert {portrait, PNG} <= set(files.values())
    assert not (hidden.root / "king.yml").exists()
    assert "Zzyzx" in str(tuesday.show("Rat [skip ci]", "--gm"))
    assert tuesday.show("Night one")
    assert tuesday.verdicts() == []

    expect(row(page, "On its way").get_by_role("listitem")).to_have_count(4)
    republish(tuesday, page)
    says(page, "The site has it now")
    assert TOKEN.lower() not in page.evaluate(EVERYTHING_KEPT) + page.url.lower()
    page.goto("tuesday/creatures/rat-skip-ci/")
    expect(page.locator("#content")).to_contain_text("Zzyzx")


def test_a_contributor_reaches_the_pull_requests_page(tuesday, github, serve):
    (tuesday.root / "content/tuesday").rename(tuesday.root / "content/Tuesday")
    github.add(NAME, tuesday)
    page = serve(tuesday.build())
    page.goto("about/")
    until_ready(page)
    save(
        page,
        edit("Rat", summary="Small.", gm_notes="Zzyzx pays him."),
        edit("Eel", "tuesday/creatures/eel", pictures=[{"file": "photo.png", "alt": "It"}]),
        edit("Newt", description="Long. " * 2000),
    )
    until_banner(page, re.compile("is up to date|only here"))
    page.reload()
    until_banner(page, "3 changes are only here")
    steps = page.locator(".qmr-handed")

    def links():
        return steps.get_by_role("link").evaluate_all("(all) => all.map((it) => it.href)")

    for name in "Eel", "Newt":
        row(page, name).get_by_role("checkbox").uncheck()
    tap_when_ready(page, "Show the steps")
    says(page, "What is secret stays on this device.")
    [link] = map(urlsplit, links())
    assert link.path == f"/{NAME}/new/main"
    assert parse_qs(link.query) == {
        "filename": ["content/Tuesday/creatures/rat.yml"],
        "value": ["kind: creature\nname: Rat\nsummary: Small.\n"],
    }
    # The rat's secrets are now a change of their own, for which no new edition is needed.
    until_banner(page, "4 changes are only here")
    press(page, "I have opened the pull request")
    until_banner(page, "3 changes are only here")

    for name in "Eel", "Newt":
        row(page, name).get_by_role("checkbox").check()
    tap_when_ready(page, "Show the steps")
    username = page.get_by_label("Your username at GitHub")
    opened = page.get_by_role("button", name="I have opened the pull request")
    expect(username).to_be_visible(**PATIENT)
    expect(opened).to_be_hidden()
    username.fill("bea")
    expect(opened).to_be_visible()
    assert [it.removeprefix("https://github.com/") for it in links()] == [
        f"{NAME}/fork",
        "bea/tuesday/new/main?filename=content%2FTuesday%2Fcreatures%2Fnewt.yml",
        "bea/tuesday/upload/main/content/Tuesday",
        "bea/tuesday/edit/main/content/Tuesday/eel.yml",
        f"{NAME}/compare/main...bea:tuesday:main?expand=1",
    ]
    whole = steps.locator("pre").last.text_content()
    assert whole == BEASTS.replace("eel.png, alt: An eel", "eel-2.png, alt: It")
    assert "Zzyzx" not in steps.inner_html()
    assert faults_on(page) == []

    press(page, "As files")
    github("spoil", "", "limit")
    tap_when_ready(page, "Make the files")
    expect(steps).to_contain_text("In content/Tuesday/eel.yml, find Eel.", **PATIENT)
    offered = steps.get_by_role("button", name="Download")
    assert offered.evaluate_all("(all) => all.map((it) => it.ariaLabel)") == [
        f"Download {it}" for it in ("rat.yml", "pack.yml", "newt.yml", "photo.png")
    ]
    assert "Long. Long." in downloaded(page, button="Download newt.yml")[1]


def test_a_finished_character_is_listed_unticked_and_can_be_discarded(page):
    page.route(COMPILER, lambda route: route.abort())
    page.goto("tools/new-character/")
    build_marl(page)
    page.goto("workshop/publish/")
    marl = row(page, "Marl Tussock")
    expect(marl.get_by_role("checkbox")).not_to_be_checked()
    marl.get_by_role("checkbox").check()
    expect(page.get_by_text("It could not be checked here.")).to_be_visible()
    press(marl, "Discard")
    press(page, "Discard it")
    expect(page.get_by_text("Nothing here is unpublished.")).to_be_visible()


def test_under_qmr_serve_it_goes_straight_into_the_files(tuesday, browser):
    command = [*QMR, "serve", "--port", "0"]
    with (
        subprocess.Popen(command, cwd=tuesday.root, stdout=subprocess.PIPE, text=True) as server,
        browser.new_context(**PHONE) as phone,
    ):
        try:
            root, page = re.search(r"http://\S+/", server.stdout.readline())[0], phone.new_page()
            save(page, edit("Eel", "tuesday/creatures/eel", summary="Long."), root=root)
            with page.expect_navigation(**PATIENT):
                tap_when_ready(page, "Publish")
            says(page, "It is in the files.")
            expect(page.get_by_text("Nothing here is unpublished.")).to_be_visible()
        finally:
            server.terminate()
    assert tree(tuesday.root)["content/tuesday/eel.yml"].decode() == BEASTS.replace("Wet.", "Long.")
