"""A phone that is given one bundle shows the GM's edition of whatever is published after it."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.secrets.steps import (
    BANNER,
    EVERYTHING_KEPT,
    STATUS,
    assert_shows_gms_build,
    bundle_of,
    import_bundle,
    imported,
    republish,
    until_caught_up,
)
from tests.browser.steps import member, pin, press, search, until_ready
from tests.helpers import PACK, PNG, tree
from tests.publish.campaign import campaign
from tests.systems.qmr.campaign.campaign import MARL, PARTY, session

SECRETS = """
kind: creature
name: Eel King
extends: Newt
found_in: [Sump End]
pictures: [{file: lair.png, alt: His lair, secret: true}]
gm_notes: He hoards quicksilver.
---
kind: creature
name: Zombie
---
kind: situation
name: The Rising
was: Calm.
now: Tense.
will_be: War.
steps: [{when: Spring, name: The eels march}, {when: Summer, name: The weir falls}]
---
kind: names
name: Eel Folk
names: [Qwop Reed]
---
kind: person
name: Zzyzx
relations: [{with: Eel King, stance: fears, note: On account of the ferryboat}]
---
kind: map
annotates: Plan
pins: [{x: 50, y: 50, to: Tale, scene: Vat, label: Trapdoor}]
"""
PUBLIC = {
    "newt.yml": "kind: creature\nname: Newt\nstrengths: [Good Teeth]",
    "sump.yml": "kind: place\nname: Sump End\ngm_notes: The reeve is an eel.",
    "plan.yml": "kind: map\nname: Plan\npicture: plan.png",
    "plan.png": PNG,
    "tale.yml": "kind: adventure\nname: Tale\nscenes:\n- {name: Gate}\n"
    "- {name: Vat, gm_notes: It is full of eels.}",
    "marl.yml": MARL,
    "party.yml": PARTY,
}
SETTINGS = "site_name: Tuesday\ndocs_dir: pages\nrepo_url: https://github.com/ada/tuesday\n"


def rewrite(project, name, old, new):
    file = project.root / name
    assert old in file.read_text("utf-8")
    file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")


@pytest.fixture
def fen(project):
    for name, content in PUBLIC.items():
        project.add(name, content)
    project.write("mkdocs.yml", SETTINGS)
    project.write("pages/Welcome.md", "Hello.\n\n![[Old Mill#Cellar]]")
    project.write("pages/Old Mill.md", "Damp.\n\n## Cellar\n\n> [!gm] Haunted. [Deeds](deeds.pdf)")
    project.write("pages/deeds.pdf", "%PDF Zzyzx")
    project.write("content/secrets/pack.yml", f"{PACK}requires: [tuesday]")
    project.write("content/secrets/all.yml", SECRETS)
    project.write("content/secrets/lair.png", PNG + b"\0")
    project.write("content/secrets/The Plan (old).md", "Flood it.")
    project.write("content/secrets/night.yml", session("fortune: +2", name="Zzyzx Night"))
    return project


def use_the_secrets(page):
    page.goto("secrets/creatures/eel-king/", wait_until="networkidle")
    pin(page)
    press(page, "Add to fight")
    expect(page.get_by_role("button", name="Go to the fight")).to_be_visible()
    page.goto("secrets/notes/The Plan (old)/", wait_until="networkidle")
    pin(page)
    page.goto("secrets/situations/the-rising/", wait_until="networkidle")
    press(page, "The eels march")
    page.goto("secrets/names/eel-folk/", wait_until="networkidle")
    press(page, "Next name")
    page.get_by_label("Who Qwop Reed became").fill("Sold us the boat")


def assert_their_use_is_kept(page):
    page.goto("tuesday/situations/the-rising/")
    expect(page.locator("[data-step]").first).to_contain_text("Happened")
    page.goto("tuesday/names/eel-folk/")
    expect(page.get_by_label("Who Qwop Reed became")).to_have_value("Sold us the boat")
    for path in "tuesday/creatures/eel-king/", "The Plan (old)/":
        page.goto(path)
        expect(page.locator(".qmr-pin")).to_have_attribute("aria-pressed", "true")
    page.goto("tools/fight/")
    expect(member(page, "Eel King")).to_be_visible()


def reveal(project):
    result = project.qmr("reveal", "Eel King", "The Rising", "Eel Folk", "The Plan (old)")
    assert result.exit_code == 0, result.output


def test_one_bundle_lasts_through_five_republishes(fen, serve, host):
    # Importing a bundle, and playing with it, need neither the compiler nor the source.
    host.refuses = lambda path: "assets/compiler/" in path or "source.json" in path
    page = imported(fen, serve)
    assert_shows_gms_build(page, fen)
    use_the_secrets(page)

    # A creature that a secret extends is changed. The compiler's download is cut short.
    rewrite(fen, "content/tuesday/newt.yml", "Good Teeth", "Master Teeth")
    host.refuses = lambda path: path.endswith("qmr.zip.bin")
    republish(fen, page)
    page.goto("secrets/creatures/eel-king/")
    expect(page.locator(BANNER)).to_contain_text("older than the site. Why?")
    expect(page.locator("main")).not_to_contain_text("Master")
    host.refuses, host.asked = lambda path: False, []
    page.reload()
    until_caught_up(page)
    assert [it for it in host.asked if "pyodide" in it] == []
    expect(page.locator("main")).to_contain_text("Master")
    assert_shows_gms_build(page, fen)

    # Secrets are revealed. The GM leaves the page while the compiler runs, and loses the signal.
    reveal(fen)
    assert not [it for it in tree(fen.build()).values() if b"secrets/creatures" in it]
    republish(fen, page)
    expect(page.locator(BANNER)).to_contain_text("Starting")
    host.go_offline()
    page.goto("secrets/creatures/eel-king/")
    until_caught_up(page)
    assert page.url.endswith("/tuesday/creatures/eel-king/")
    expect(page.get_by_text("He hoards quicksilver.")).to_have_count(1)
    expect(page.get_by_alt_text("His lair")).to_have_js_property("naturalWidth", 1)
    assert_their_use_is_kept(page)
    assert_shows_gms_build(page, fen)
    host.refuses = lambda path: False

    # A place is renamed. Before the phone has caught up, a scene is put above the pinned one.
    rewrite(fen, "content/tuesday/sump.yml", "Sump End", "Sumpton\nformer_ids: [sump-end]")
    republish(fen, page)
    page.goto("about:blank")
    rewrite(fen, "content/tuesday/tale.yml", "- {name: Gate}", "- {name: Road}\n- {name: Gate}")
    fen.build()
    page.goto("tuesday/maps/plan/")
    republish(fen, page)
    page.wait_for_function(
        "async () => (await (await fetch('../../adventures/tale/')).text()).includes('Road')",
        polling=500,
        timeout=120_000,
    )
    until_caught_up(page)
    assert_shows_gms_build(page, fen)

    # A session is played.
    fen.add("two.yml", session("fortune: +1, hooks: [Lost a boot]", name="Two", date="2027-02-01"))
    republish(fen, page)
    until_caught_up(page)
    host.go_offline()
    assert_shows_gms_build(page, fen)
    assert page.evaluate("fetch('/game/deeds.pdf').then((it) => it.text())") == "%PDF Zzyzx"
    page.goto("./")
    for query, first in ("trapdoor", "Plan"), ("ferryboat", "Zzyzx"), ("reeve", "Sumpton"):
        assert first in search(page, query)[:2]

    page.goto("saved/")
    press(page, "Forget the secrets")
    page.wait_for_selector(f"dialog, {STATUS}:text('holds no secrets')")
    assert "Eel King" not in " ".join(page.locator("dialog").all_text_contents())


@pytest.mark.parametrize("has_new_bundle", [False, True])
def test_what_is_revealed_outlasts_the_secrets_with_no_compiler(fen, serve, host, has_new_bundle):
    host.refuses = lambda path: "assets/compiler/" in path
    page = imported(fen, serve)
    use_the_secrets(page)
    page.goto("secrets/creatures/zombie/", wait_until="networkidle")
    pin(page)
    reveal(fen)
    republish(fen, page)
    if has_new_bundle:
        import_bundle(page, bundle_of(fen))
        assert_their_use_is_kept(page)
    king = "content/tuesday/creatures/eel-king.yml"
    rewrite(fen, king, "name: Eel King", "name: Eel Emperor\nformer_ids: [eel-king]")
    republish(fen, page)
    page.goto("saved/")
    press(page, "Forget the secrets")
    # The book has a Zombie too, which is not this one revealed.
    expect(page.locator("dialog li")).to_have_text(["The pin on Zombie"])
    press(page, "Remove and forget")
    expect(page.locator(STATUS)).to_have_text("This browser holds no secrets.")
    assert_their_use_is_kept(page)
    kept = page.evaluate(EVERYTHING_KEPT)
    assert [it for it in ("zzyzx", "quicksilver", "secrets/creatures") if it in kept] == []


@pytest.fixture
def small(tmp_path):
    folder = campaign(tmp_path)
    folder.add("inn.yml", "kind: place\nname: Inn\ngm_notes: Zzyzx sleeps.")
    folder.write("content/secrets/pack.yml", f"{PACK}requires: [tuesday]")
    folder.write("content/secrets/king.yml", "kind: creature\nname: Eel King\nextends: Eel")
    return folder


def test_a_secret_that_no_longer_fits_leaves_the_last_edition_and_says_why(small, serve):
    page = imported(small, serve)
    inn = (small.root / "content/tuesday/inn.yml").read_bytes()
    # The site is built as its workflow does, with no secret pack.
    shutil.rmtree(small.root / "content/secrets")
    small.add("inn.yml", "kind: place\nname: Tavern")
    republish(small, page)
    reasons = page.locator("[data-feature='pages/secrets'] li")
    expect(reasons).to_have_text(["The site no longer has the place Inn, which had secrets."])
    page.goto("tuesday/places/tavern/")
    expect(page.locator(BANNER)).to_contain_text("older than the site")
    page.goto("secrets/creatures/eel-king/", wait_until="networkidle")
    pin(page)
    page.goto("tuesday/places/inn/")
    expect(page.locator("main")).to_contain_text("Zzyzx sleeps.")
    expect(page.locator(BANNER)).to_contain_text("older than the site")

    page.get_by_role("link", name="Why?").tap()
    press(page, "Show the public site")
    expect(page.locator(BANNER)).to_contain_text("This is the public site.")
    page.goto("./")
    assert search(page, "eel") == ["Eel"]
    expect(page.locator("main")).not_to_contain_text("Eel King")
    press(page, "Show the GM's copy")
    expect(page.locator(BANNER)).to_contain_text("older than the site")
    assert search(page, "eel") == ["Eel", "Eel King"]

    small.add("inn.yml", inn)
    small.add("eel.yml", "kind: creature\nname: Elver")
    page.goto("saved/")
    republish(small, page)
    expect(reasons).to_contain_text(["In secrets/creatures/eel-king: "])

    small.add("eel.yml", "kind: creature\nname: Elver\nformer_ids: [eel]")
    republish(small, page)
    until_caught_up(page)
    expect(reasons).to_have_count(0)


def respelt(path, content):
    """Does what a host does that writes JSON out again in its own way."""
    is_json = path.endswith(".json") and content.startswith((b"{", b"["))
    return json.dumps(json.loads(content), indent=1).encode() if is_json else content


def test_what_the_host_does_wrong_is_named_and_is_tried_again(small, serve, host):
    host.refuses = lambda path: "assets/compiler/" in path
    page = imported(small, serve)
    earlier = (host.sites["/game/"] / "packs/source.json").read_bytes()
    standing = page.locator("#standing")
    host.alters = lambda path, content: earlier if path.endswith("/source.json") else content
    small.add("newt.yml", "kind: creature\nname: Newt")
    republish(small, page)
    expect(standing).to_contain_text("host has another version of packs/source.json")

    # The source is taken, and so the compiler is asked for.
    host.alters = lambda path, content: b"?" if path.endswith(".bin") else respelt(path, content)
    host.refuses = lambda path: False
    page.reload()
    expect(standing).to_contain_text("host has damaged assets/compiler/")

    host.go_offline()
    page.reload()
    expect(standing).to_contain_text("It will be updated when there is a signal.")


def test_a_bundle_that_is_older_than_the_site_is_shown_at_once_and_then_catches_up(
    small, serve, host
):
    host.alters = respelt
    # The site's own packs do not require the book.
    small.write("content/secrets/pack.yml", f"{PACK}requires: [tuesday, core]")
    small.write("content/secrets/king.yml", "kind: creature\nname: Eel King\nextends: Goblin")
    content = bundle_of(small)
    small.add("newt.yml", "kind: creature\nname: Newt")
    aside = shutil.move(small.root / "content/secrets", small.root / "aside")
    page = serve(small.build())
    shutil.move(aside, small.root / "content/secrets")
    import_bundle(page, content)
    page.goto("secrets/creatures/eel-king/")
    expect(page.locator("h1")).to_have_text("Eel King")
    until_caught_up(page)
    assert_shows_gms_build(page, small)


def test_what_an_import_cleans_from_a_note_the_compiler_puts_back(small, serve):
    small.write("content/secrets/Doom.md", '<meter value="2" max="6">2 of 6</meter>')
    page = imported(small, serve)
    until_caught_up(page)
    assert_shows_gms_build(page, small)


def test_secrets_that_are_forgotten_while_the_compiler_runs_stay_forgotten(small, serve):
    page = imported(small, serve)
    small.add("newt.yml", "kind: creature\nname: Newt")
    republish(small, page)
    expect(page.locator(BANNER)).to_contain_text("Starting")
    # As another tab's Forget would, but with no word to this one.
    page.evaluate("caches.delete('qmr-secrets /game/')")
    expect(page.locator(STATUS)).to_contain_text("holds no secrets", timeout=120_000)
    assert "zzyzx" not in page.evaluate(EVERYTHING_KEPT)


@pytest.mark.parametrize(
    ("script", "says"),
    [
        ("delete window.Worker", "cannot run in this browser"),
        (
            """sessionStorage["qmr /game/ tab"] = '{"crashes of the compiler": 2}'""",
            "may need more memory",
        ),
    ],
)
def test_a_compiler_that_cannot_run_leaves_the_last_edition(small, serve, script, says):
    page = imported(small, serve)
    page.add_init_script(script)
    page.reload()
    until_ready(page)
    small.add("newt.yml", "kind: creature\nname: Newt")
    republish(small, page)
    expect(page.locator("[data-feature='pages/secrets'] li")).to_contain_text([says])
    page.goto("secrets/creatures/eel-king/")
    expect(page.locator("h1")).to_have_text("Eel King")
    expect(page.locator(BANNER)).to_contain_text("older than the site. Why?")
