"""With a bundle, the public site shows what the GM's edition does; once forgotten, none of it."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.secrets.steps import (
    EVERYTHING_KEPT,
    STATUS,
    assert_shows_gms_build,
    bundle_of,
    import_bundle,
    imported,
)
from tests.browser.steps import member, press
from tests.helpers import PACK, PNG
from tests.stored.fixtures import FORMAT_2, copy_of_campaign

CHANGED_BY_CLEANING = """async (bodies) => {
  const main = document.querySelector("script[src$='main.js']").src;
  const { cleaned } = await import(new URL("platform/clean-html.js", main));
  const elements = (html) =>
    new DOMParser().parseFromString(`<body>${html}`, "text/html").querySelectorAll("*");
  const partsOf = (it) => ["", ...it.getAttributeNames()].map((name) => `${it.localName} ${name}`);
  const lost = Object.values(bodies).flatMap((html) => {
    const [before, after] = [html, cleaned(html)].map((it) => [...elements(it)].flatMap(partsOf));
    return before.find((it, at) => it !== after[at]) ?? [];
  });
  return [...new Set(lost)];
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


@pytest.mark.parametrize("seed", range(2))
def test_each_page_is_the_gms_editions(project, serve, seed):
    entries = world(Random(seed))
    project.add("world.yml", "\n---\n".join(map(json.dumps, entries)))
    assert_shows_gms_build(imported(project, serve), project)


def test_cleaning_takes_nothing_from_any_page_that_qmr_makes(page, tmp_path):
    campaign = copy_of_campaign(FORMAT_2, tmp_path)
    campaign.write("content/secrets/pack.yml", f"{PACK}requires: [tuesday, homebrew, dawnlands]")
    edition = json.loads(bundle_of(campaign))["edition"]
    bodies = {path: it.get("body", "") for path, it in edition["pages"].items()}
    menu = edition["menus"][""].replace("@@ROOT@@", "./")
    page.goto("about/")
    assert page.evaluate(CHANGED_BY_CLEANING, bodies | {"menu": menu}) == []


def test_a_hexs_panel_marks_its_secret_creatures(project, serve):
    project.add(
        "all.yml",
        """
        {kind: map, name: Fen, columns: 3, rows: 3}
        ---
        {kind: place, name: Weir, hexes: ["0202"]}
        ---
        {kind: creature, name: Pike, found_in: [Weir], secret: true}
        """,
    )
    page = imported(project, serve)
    page.goto("tuesday/maps/fen/?hex=0202")
    expect(page.locator(".qmr-map__there .qmr-chips a")).to_have_text("Pike secret")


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
    expect(page.locator("main")).to_contain_text("Zzyzx secret fundamentally hostile")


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
    import_bundle(page, bundle_of(project))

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
