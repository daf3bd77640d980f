"""A campaign is started on the reference site, put on GitHub, and moved to its own site."""

import io
import json
import zipfile

from playwright.sync_api import expect

from tests.browser.secrets.workshop_steps import (
    LONG,
    new,
    open_campaign,
    save,
    saved_campaign,
    until_banner,
)
from tests.browser.steps import member, press, search, until_ready
from tests.helpers import PNG, ROOT, Folder, git, tree

NAME = "ada/tuesday"
ORIGIN = "https://github.com/questers/qmr"


def review(page, token):
    page.get_by_label("Token", exact=True).fill(token)
    press(page, "Put it on GitHub")


def send(page, token):
    review(page, token)
    page.get_by_role("button", name="Send it").tap(timeout=LONG)


def test_from_one_name_to_a_site_of_its_own(tmp_path, serve, host, github, monkeypatch):
    monkeypatch.setenv("REPO_URL", ORIGIN)
    reference = tmp_path / "reference"
    assert Folder(ROOT).qmr("build", "--out", str(reference)).exit_code == 0
    page = serve(reference)
    page.goto("./")
    page.get_by_role("link", name="Start a campaign").tap()
    until_ready(page)
    page.get_by_label("Name", exact=True).fill("Tuesday")
    press(page, "Start a campaign")
    expect(page.locator(".qmr-brand")).to_have_text("Tuesday", timeout=LONG)
    expect(page.locator("main")).to_contain_text("It is ready")
    until_banner(page, "only this device has it")

    host.go_offline()
    edits = [
        new("Newt", extends="Goblin", picture=PNG, gm_notes="It hoards quicksilver."),
        new("Zzyzx", secret=True, strengths=["Good Teeth"]),
    ]
    assert save(page, *edits) == ["tuesday/creatures/newt", "secrets/creatures/zzyzx"]
    page.goto("secrets/creatures/zzyzx/")
    press(page, "Add to fight")
    expect(page.get_by_role("button", name="Go to the fight")).to_be_visible()
    page.goto("./")
    expect(page).to_have_title("Tuesday")
    expect(page.locator("main")).to_contain_text("The Party", ignore_case=True)
    assert [search(page, it)[0] for it in ("newt", "goblin")] == ["Newt", "Goblin"]

    # Nothing is committed until the site is on and the token may send workflows.
    clone = Folder(tmp_path / "clone")
    clone.write("README.md", "# tuesday")
    github.add(NAME, clone)
    github("addToken", "weak", [NAME], ["write", "pages"])
    github("addToken", "good", [NAME], ["write", "pages", "workflows"])
    page.goto("workshop/start/")
    page.get_by_label("Your GitHub username").fill("ada")
    assert page.locator(".qmr-guide > li").count() <= 8
    review(page, "good")
    expect(page.locator("main")).to_contain_text("The site is not on yet.")
    github("turnPagesOn", NAME)
    review(page, "good")
    public = page.get_by_role("region", name="Becomes public")
    expect(public).to_contain_text("the new creature Newt", timeout=LONG)
    expect(public).not_to_contain_text("Zzyzx", ignore_case=True)
    staying = page.get_by_role("region", name="Stays secret")
    expect(staying).to_contain_text("The secrets of NewtThe creature Zzyzx")
    press(page, "Not yet")
    assert github.git(NAME, "rev-list", "--count", "main") == "1\n"
    send(page, "weak")
    expect(page.locator("main")).to_contain_text("it needs Workflows", timeout=LONG)
    github("spoil", "createCommitOnBranch", "lose")
    send(page, "good")
    expect(page.locator("main")).to_contain_text("GitHub did not answer", timeout=LONG)
    send(page, "good")
    own_site = page.get_by_role("link", name="Open its site")
    expect(own_site).to_have_attribute(
        "href", "https://ada.github.io/tuesday/saved/#campaign", timeout=LONG
    )
    github.pull(clone)
    assert git(clone, "rev-list", "--count", "HEAD").strip() == "2"
    assert clone.faults() == clone.faults("--since", "HEAD~1") == []
    made = Folder(tmp_path)
    assert made.qmr("init", "tuesday", "--from", f"{ORIGIN}.git", "--owner", "ada").exit_code == 0
    sent, by_hand = (
        {k: it for k, it in tree(top).items() if not k.startswith((".git/", "content/secrets/"))}
        for top in (clone.root, tmp_path / "tuesday")
    )
    assert by_hand.items() <= sent.items()
    assert len(sent) == len(by_hand) + 2
    assert not [k for k, it in sent.items() if b"quicksilver" in it or b"Zzyzx" in it]
    assert not (clone.root / "content/secrets").exists()

    content, whole = saved_campaign(page, tmp_path / "whole")
    assert whole.faults() == []
    assert "quicksilver" in json.dumps(whole.show("Newt", "--gm"))

    # The same file is a campaign on any device's reference site, even when it is zipped by hand.
    whole.write("pages/about.md", "[Deeds](deeds.pdf)")
    whole.write("pages/deeds.pdf", "%PDF Deeds")
    again = io.BytesIO()
    with zipfile.ZipFile(again, "w") as archive:
        for name, data in tree(whole.root).items():
            archive.writestr(f"tuesday-main/{name}", data)
    open_campaign(page, again.getvalue())
    page.get_by_role("button", name="Open it").tap(timeout=LONG)
    expect(page.locator("main")).to_contain_text("Opened Tuesday.")
    expect(page.locator("main")).to_contain_text("It is ready", timeout=LONG)
    page.goto("tuesday/creatures/newt/")
    expect(page.locator("main")).to_contain_text("quicksilver")
    assert page.evaluate("fetch('/game/deeds.pdf').then((it) => it.text())") == "%PDF Deeds"

    # On its own site, the file brings the secrets and saved play, and what the site has is dropped.
    host.refuses = lambda path: False
    monkeypatch.setenv("REPO_URL", f"https://github.com/{NAME}")
    host.sites["/tuesday/"] = clone.build()
    page.goto("/tuesday/saved/")
    until_ready(page)
    open_campaign(page, content)
    page.get_by_role("button", name="Open it").tap(timeout=LONG)
    until_banner(page, "The GM's copy is up to date")
    kept = json.loads(page.evaluate("localStorage['qmr /tuesday/ edits']"))["data"]
    assert [(it["name"], it.get("published")) for it in kept] == [("Newt", None), ("Zzyzx", None)]
    page.goto("/tuesday/tuesday/creatures/newt/")
    expect(page.locator("main")).to_contain_text("quicksilver")
    page.goto("/tuesday/tools/fight/")
    expect(member(page, "Zzyzx")).to_be_visible()
