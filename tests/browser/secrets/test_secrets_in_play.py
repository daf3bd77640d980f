"""With a bundle, the tools, the menu and the characters' figures are the GM's edition's."""

import pytest
from playwright.sync_api import expect

from tests.browser.secrets.test_imported_secrets import EVERYTHING_KEPT, imported
from tests.browser.secrets.test_secrets import STATUS
from tests.browser.steps import RESULTS, member, press, search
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
# What a reader sees, leaving out what a bundle adds at the foot.
SEEN = """() => {
  for (const it of document.querySelectorAll("#content > .qmr-aside--gm, [data-offline-status]"))
    it.remove();
  const menu = [...document.querySelectorAll("#menu li a")];
  const paths = menu.map((it) => it.pathname.split("/").slice(2).join("/"));
  return [paths, document.querySelector("#content").innerText.split(/\\s*\\n\\s*/)];
}"""
DATA = """async (name) => {
  const main = document.querySelector("script[src$='main.js']").src;
  return (await import(new URL("platform/site.js", main))).data(`qmr/${name}.json`);
}"""


@pytest.fixture
def gm(project, serve):
    secrets = [f"{it.rstrip()}\nsecret: true" for it in SECRETS]
    fight = "kind: encounter\nname: Ambush\nfoes: [{who: Goblin}]"
    project.add("world.yml", "\n---\n".join([MARL, PARTY, fight, *secrets]))
    return imported(project, serve)


def test_each_page_reads_as_the_gms_edition_does(gm, project, host):
    project.build("--gm", "--out", "gm")
    host.sites["/gm/"] = project.root / "gm"
    for top in "game", "gm":
        gm.goto(f"/{top}/saved/")
        press(gm, "The GM's")

    def both(address, script, *given):
        for top in "game", "gm":
            gm.goto(f"/{top}/{address}", wait_until="networkidle")
            yield gm.evaluate(script, *given)

    marl = "tuesday/characters/marl-tussock/"
    tools = ("fight", "heavens", "blank-sheet", "new-character")
    for address in (
        *("", "characters/?sort=hit-points", "situations/", marl, f"{marl}sheet/"),
        *("tuesday/parties/the-lot/", "tuesday/encounters/ambush/"),
        *(f"tools/{it}/" for it in tools),
    ):
        ours, theirs = both(address, SEEN)
        assert ours == theirs, address
    for name in "catalogue", "creatures", "heavens", "campaign":
        ours, theirs = both("packs/", DATA, name)
        assert ours == theirs, name

    lines = []
    for top in "game", "gm":
        gm.goto(f"/{top}/")
        search(gm, "marl tussock")
        lines.append(gm.locator(RESULTS).first.text_content())
    assert lines[0] == lines[1]


def test_a_bundle_outlasts_the_next_publishing_and_hides_none_of_it(gm, project, serve):
    news = [
        session("fortune: +1, hooks: [Lost a boot]", name="Two", date="2027-01-12"),
        "kind: god\nname: Newly\nstanding: greater",
        "kind: party\nname: Latecomers",
    ]
    project.add("news.yml", "\n---\n".join(news))
    project.build("--out", "later")
    serve(project.root / "later")
    gm.evaluate("navigator.serviceWorker.ready.then((it) => it.update())")
    gm.wait_for_selector(".qmr-notice")

    gm.goto("tuesday/characters/marl-tussock/")
    expect(gm.locator("main")).to_contain_text("Lost a boot")
    expect(gm.locator("[data-outdated]")).to_contain_text("Import a new")
    expect(gm.locator("#menu a[href$='/situations/']")).to_have_count(1)
    gm.goto("tools/fight/")
    expect(gm.locator("[data-parties]")).to_contain_text("Add Zzyzx Gang")
    names = {it["name"] for it in gm.evaluate(DATA, "catalogue")["entries"]}
    assert {"Newly", "Zzyzx God", "Zzyzxling"} <= names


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
