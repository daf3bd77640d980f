"""With a bundle, the public site shows what the GM's edition does; once forgotten, none of it."""

import json
import shutil
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.secrets.test_secrets import STATUS, bring
from tests.browser.steps import member, press, until_ready
from tests.helpers import PNG, ROOT, Folder

LINKS = """() => [...document.querySelectorAll("#content a[href]")]
  .filter((it) => it.checkVisibility() && it.pathname.split("/").length === 6)
  .map((it) => it.pathname.split("/").slice(2).join("/"))"""
EVERYTHING_KEPT = """async () => {
  const kept = [JSON.stringify([{ ...localStorage }, { ...sessionStorage }, history.state])];
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    for (const it of await cache.keys()) kept.push(it.url, await (await cache.match(it)).text());
  }
  return kept.join().toLowerCase();
}"""


def world(random):
    """Nothing public refers to a secret, except in its GM notes."""
    entries = [{"kind": "map", "name": "Fen", "columns": 3, "rows": 3}]

    def add(kind, number, **references):
        entry = {"kind": kind, "name": f"{random.choice('ABMZ')}{kind} {number}"}
        entry["secret"] = number % 2 == 1
        known = [it for it in entries if entry["secret"] or not it.get("secret")]
        for field, (wanted, written) in references.items():
            if names := [it["name"] for it in known if it["kind"] == wanted]:
                entry[field] = written(random.choice(names))
        if random.random() < 0.3:
            entry["gm_notes"] = f"See [[{random.choice(entries)['name']}]]."
        entries.append(entry)
        return entry

    for number in range(6):
        place = add("place", number, within=("place", str))
        if number < 2 or random.random() < 0.3:
            place["hexes"] = [f"0{random.randint(1, 2)}0{random.randint(1, 2)}"]
            place["terrain"] = random.choice(["swamp", "town"])
    for number in range(8):
        creature = add("creature", number, found_in=("place", lambda it: [it]))
        creature["strengths"] = [f"{random.choice(['Good', 'Expert'])} Flight"]
    stance = "temporarily hostile"
    for number in range(4):
        god = add("god", number, relations=("god", lambda it: [{"god": it, "stance": stance}]))
        god["estate"] = random.choice(["Wild", "Hearth"])
    add("rule", 1).update(topic="Conflict", summary="Hush.", errata="Hush again.")
    add("names", 1).update(names=["Odo Reed"])
    return entries


def imported(project, serve):
    assert project.qmr("build", "--gm", "--bundle", "mine.json").exit_code == 0
    page = serve(project.build())
    page.goto("saved/")
    until_ready(page)
    bring(page, (project.root / "mine.json").read_text("utf-8"))
    expect(page.locator(STATUS)).to_contain_text("Imported.")
    return page


@pytest.mark.parametrize("seed", range(2))
def test_each_page_shows_the_entries_that_the_gms_edition_does(project, serve, host, seed):
    entries = world(Random(seed))
    project.add("world.yml", "\n---\n".join(map(json.dumps, entries)))
    project.build("--gm", "--out", "gm")
    host.sites["/gm/"] = project.root / "gm"
    page = imported(project, serve)

    def both(address, ready="#content"):
        found = []
        for top in "game", "gm":
            page.goto(f"/{top}/{address}")
            page.wait_for_selector(ready)
            found.append(page.evaluate(LINKS))
        return found

    own = (project.root / "build/site/tuesday").glob("*/*")
    others = ["errata/", "tools/allies/", "cheat-sheets/gm-screen/", "core/qualities/flight/"]
    for address in [f"tuesday/{it.parent.name}/{it.name}/" for it in own] + others:
        if "/maps/" not in address:
            ours, theirs = both(address)
            assert set(ours) == set(theirs), address

    places = [it["name"].lower().replace(" ", "-") for it in entries if it["kind"] == "place"]
    gods = [it["name"].lower().replace(" ", "-") for it in entries if it["kind"] == "god"]
    for address in (
        *("creatures/?sort=-hit-points", "creatures/?quality=flight", "gods/?q=o", "places/?q=e"),
        *(f"creatures/?sort=-name&place={it}" for it in places[:3]),
        *(f"gods/?q=god&rival-of={it}" for it in gods[:2]),
    ):
        ours, theirs = both(address, "[data-index] [role=status]:not(:empty)")
        assert ours == theirs, address

    for number in {it["hexes"][0] for it in entries if "hexes" in it}:
        seen = []
        for top in "game", "gm":
            page.goto(f"/{top}/tuesday/maps/fen/?hex={number}")
            page.wait_for_selector(".qmr-map__there h2")
            parts = ".qmr-map__there :is(h2, b, .qmr-chips a), .qmr-map .qmr-map__labels text"
            seen.append(sorted(page.locator(parts).all_text_contents()))
        assert seen[0] == seen[1], number


def test_a_secret_picture_and_stance_are_shown(project, serve):
    project.write("content/secrets/pack.yml", "{kind: pack, name: Hush, format: 1, secret: true}")
    project.write("content/secrets/vault.png", PNG)
    project.write(
        "content/secrets/all.yml",
        """
        {kind: place, annotates: Ko-Sha, picture: {file: vault.png, alt: The vault}}
        ---
        kind: god
        name: Zzyzx
        estate: Wild
        relations: [{god: Slobop, stance: fundamentally hostile}]
        """,
    )
    page = imported(project, serve)
    page.goto("core/places/ko-sha/")
    page.get_by_alt_text("The vault").scroll_into_view_if_needed()
    expect(page.get_by_alt_text("The vault")).to_have_js_property("naturalWidth", 1)
    page.goto("core/gods/slobop/")
    expect(page.locator(".qmr-aside--gm li")).to_have_text("Zzyzx fundamentally hostile")


def test_a_bundle_of_the_first_release_imports_whole(tmp_path, serve):
    saved = ROOT / "tests" / "format-1"
    page = serve(Folder(shutil.copytree(saved / "campaign", tmp_path / "campaign")).build())
    page.goto("saved/")
    until_ready(page)
    bring(page, (saved / "secrets.json").read_text("utf-8"))
    expect(page.locator(STATUS)).to_contain_text("Imported.")
    page.goto("core/places/ko-sha/")
    page.get_by_role("link", name="Eel King").first.tap()
    expect(page.locator("h1")).to_have_text("Eel King")
    page.goto("creatures/?q=eel%20king")
    expect(page.locator("#content li:visible b")).to_have_text(["Eel King"])
    page.get_by_label("Filter by name").fill("zombie")
    expect(page.locator("#content li:visible b")).to_have_text(["Zombie"])


def test_forgetting_says_what_must_go_and_leaves_no_trace(project, serve):
    text = """
        {kind: creature, name: Zzyzx King, secret: true, extends: Goblin}
        ---
        {kind: names, name: Zzyzx Folk, secret: true, names: [Qwop Reed]}
        """
    project.add("world.yml", text)
    page = imported(project, serve)
    for address in "core/creatures/bear/", "tuesday/creatures/zzyzx-king/":
        page.goto(address, wait_until="networkidle")
        page.get_by_role("button", name="Pin").tap()
        press(page, "Add to fight")
        expect(page.locator(".qmr-toast")).to_contain_text("joins the fight")
    page.goto("tuesday/names/zzyzx-folk/", wait_until="networkidle")
    press(page, "Next name")
    other = page.context.new_page()
    other.goto("creatures/")
    expect(other.locator("main")).to_contain_text("Zzyzx King")

    # A later bundle no longer has what the first left behind.
    project.add("world.yml", "{kind: creature, name: Zzyzx Queen, secret: true}")
    assert project.qmr("build", "--gm", "--bundle", "mine.json").exit_code == 0
    page.goto("saved/")
    bring(page, (project.root / "mine.json").read_text("utf-8"))
    expect(page.locator(STATUS)).to_contain_text("Imported.")

    before = page.evaluate(EVERYTHING_KEPT)
    press(page, "Forget the secrets")
    expect(page.locator("dialog li")).to_have_text(
        [
            "Zzyzx King, from the fight",
            "1 line of the fight's log",
            "Every step of Undo",
            "The used name Qwop Reed, and its note",
            "The pin on Zzyzx King",
        ]
    )
    press(page, "Keep everything")
    assert page.evaluate(EVERYTHING_KEPT) == before

    press(page, "Forget the secrets")
    press(page, "Remove and forget")
    expect(page.locator(STATUS)).to_have_text("This browser holds no secrets.")
    kept = page.evaluate(EVERYTHING_KEPT)
    assert "zzyzx" not in kept
    assert "qwop" not in kept
    expect(other.locator("main")).not_to_contain_text("Zzyzx")
    page.goto("tools/fight/")
    expect(member(page, "Bear")).to_be_visible()
    page.goto("./")
    expect(page.locator("[data-feature='pages/home'] :is(h2, b)")).to_have_text(["Pinned", "Bear"])
