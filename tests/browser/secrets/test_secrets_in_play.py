"""With a bundle, the tools, the menu and the characters' figures are the GM's edition's."""

import pytest
from playwright.sync_api import expect

from tests.browser.secrets.steps import EVERYTHING_KEPT, STATUS, assert_shows_gms_build, imported
from tests.browser.steps import member, press
from tests.helpers import FIVE, sheet
from tests.systems.qmr.campaign.campaign import MARL, PARTY, level_up, session

SECRETS = [
    "kind: god\nname: Zzyzx God\nstanding: greater",
    "kind: quality\nname: Zzyzx Lore\ntype: learned",
    "kind: place\nname: Zzyzx Hole",
    "kind: race\nname: Zzyzxling\nstrengths: [{name: Lurking, use: mod}]\n"
    "weaknesses: [{name: Blinking, use: mod}]",
    "kind: party\nname: Zzyzx Gang\nmembers: [Zzyzx Mole]",
    "kind: situation\nname: Zzyzx Plot\nwas: Calm.\nnow: Tense.\nwill_be: War.",
    sheet(*FIVE, name="Zzyzx Mole"),
    session(
        level_up(2, "Good Riding"),
        "fortune: +2, favour: {Elal: +1}, gains: [Good Qwop Ring (Bonus)]",
        "hooks: [Owes the Qwop]",
        name="Zzyzx Night",
    ),
]


@pytest.fixture
def gm(project, serve):
    secrets = [f"{it.rstrip()}\nsecret: true" for it in SECRETS]
    fight = "kind: encounter\nname: Ambush\nfoes: [{who: Goblin}]"
    project.add("world.yml", "\n---\n".join([MARL, PARTY, fight, *secrets]))
    return imported(project, serve)


def test_the_tools_and_figures_are_the_gms_editions(gm, project):
    assert_shows_gms_build(gm, project)


def test_forgetting_takes_back_what_the_tools_and_the_secret_session_gave(gm):
    gm.goto("tools/fight/")
    for party, who in ("The Lot", "Marl Tussock"), ("Zzyzx Gang", "Zzyzx Mole"):
        press(gm, f"Add {party}")
        expect(member(gm, who)).to_be_visible()
    gm.goto("tools/heavens/")
    gm.get_by_role("button", name="Fortune").last.tap()
    assert "qwop" in gm.evaluate("JSON.stringify({ ...localStorage })").lower()
    gm.goto("saved/")
    press(gm, "Forget the secrets")
    press(gm, "Remove and forget")
    expect(gm.locator(STATUS)).to_have_text("This browser holds no secrets.")
    kept = gm.evaluate(EVERYTHING_KEPT)
    assert "zzyzx" not in kept
    assert "qwop" not in kept
    expect(gm.locator("#menu a[href$='/situations/']")).to_have_count(0)
