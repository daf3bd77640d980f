"""What the released version saved, exported and bundled opens whole."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.games.qmr.fight_steps import (
    fighters,
    health,
    roll,
    take,
    target,
    undo,
    use_move,
)
from tests.browser.saved_steps import bring, bring_and_copy, bring_secrets
from tests.browser.steps import member, opened, press, search
from tests.helpers import ROOT

SAVED = ROOT / "tests/format-1"


def store(page, content):
    page.goto("about/")
    for name, data in json.loads(content)["saved"].items():
        page.evaluate(
            "([key, text]) => localStorage.setItem(key, text)",
            [f"qmr /game/ {name}", json.dumps({"format": 1, "data": data})],
        )


@pytest.mark.parametrize("put", [store, bring, bring_and_copy])
def test_everything_that_was_saved(page, put):
    put(page, (SAVED / "saved.json").read_bytes())
    page.goto("./")
    expect(page.locator("[data-feature='pages/home']")).to_contain_text("Killian Blackstar")
    page.goto("tools/fight/")
    expect(opened(page, "Marl Tussock")).to_contain_text("Story Hook: Jolly")
    page.goto("tools/heavens/")
    press(page, "Marl Tussock")
    expect(member(page, "Mirelda")).to_contain_text("-1")
    page.goto("tools/new-character/")
    expect(page.locator(".qmr-tally")).to_have_text(
        "5 of 5 ranks · 15 hit points Choose a Virtue and a Vice, to earn Fortune Points."
    )
    page.goto("homebrew/names/dwarven-names/")
    expect(page.get_by_label("Who Basalt Deepseam became")).to_have_value("Sold us the boat")


@pytest.mark.parametrize("put", [store, bring])
def test_a_fight_in_progress_goes_on(page, put):
    content = (SAVED / "fight.json").read_bytes()
    old = json.loads(content)["saved"]["table"]
    members = old["state"]["members"]
    put(page, content)
    page.goto("tools/fight/")
    expect(page.locator("[data-round]")).to_have_text("Turn 1: Killian Blackstar to act")
    expect(fighters(page)).to_have_count(len(members))
    assert sorted(fighters(page).all_text_contents()) == sorted(it["name"] for it in members)
    for it in members:
        whole = sum(box["step"] for box in it["strengths"])
        left = whole - sum(len(box["marks"]) for box in it["strengths"])
        words = "Out" if it["fallen"] or left < 0 else f"{left} of {whole}"
        expect(health(page, it["name"])).to_have_text(words)
    expect(undo(page)).to_have_text(f"Undo {old['undo'][-1]['label']}")
    use_move(page, "Tibbir", "Quarterstaff")
    target(page, "Killian Blackstar").tap()
    roll(page, 4, 4, 3, 3)
    take(page, "Killian Blackstar")
    page.reload()
    expect(health(page, "Killian Blackstar")).to_have_text("15 of 17")
    expect(opened(page, "Tibbir")).to_contain_text("Fortune 4")


def test_a_bundle_of_secrets(page):
    bring_secrets(page, SAVED / "secrets.json")
    expect(page.locator("main")).to_contain_text("Imported. This browser holds 4 secret")
    page.goto("./")
    assert search(page, "eel knight")[0] == "Eel Knight"
    page.goto("core/places/ko-sha/")
    expect(page.locator("main")).to_contain_text("has friends on the council")

    page.get_by_role("link", name="Eel King").first.tap()
    expect(page.locator("h1")).to_have_text("Eel King")
    for address, secret in {
        "creatures/": "Eel Knight",
        "secrets/tables/eel-moods/": "Hungry.",
        "secrets/creatures/eel-knight/": "Slippery",
        "secrets/encounters/eel-court/": "Eel Knight",
    }.items():
        page.goto(address)
        expect(page.locator("main").get_by_text(secret).first).to_be_visible()
    page.goto("./")
    assert search(page, "friends on the council")[0] == "Ko-Sha"
