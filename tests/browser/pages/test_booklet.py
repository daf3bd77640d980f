"""A pack's booklet and a printed adventure, on the screen and as PDFs."""

import io
import re
from unicodedata import normalize

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.checks import faults_on
from tests.helpers import PACK, PNG

ENTRIES = """() => [...document.querySelectorAll(".qmr-book__entry")].map((it) => {
  const [, number, name] = it.querySelector("h3").textContent.match(/(\\S+) (.*)/);
  return { id: it.id, number, name };
})"""
# Links that lead nowhere, or that show another number than that of the entry they lead to.
FALSE_LINKS = """() => [...document.querySelectorAll(".qmr-book a[href], .qmr-book use")]
  .filter((link) => {
    const href = link.getAttribute("href");
    if (!href.startsWith("#")) return href.startsWith(location.origin);
    const target = document.getElementById(decodeURIComponent(href.slice(1)));
    const shown = link.querySelector(".qmr-book__see, .qmr-book__number")?.textContent.trim();
    const own = target?.closest("article, .qmr-book__chapter").querySelector(".qmr-book__number");
    return !target || (shown && shown !== own.textContent);
  })
  .map((it) => it.outerHTML)"""
# A PDF says where each link's target lies, which is quicker to read than its text.
MARK_ENDS = """() => [...document.querySelectorAll(
  ".qmr-book__stats, .qmr-book__entry--short:not(.qmr-book__entry--term)",
)].map((block, number) => {
  const mark = (id) => `<a id="${id}" href="#${id}" style="display: block; height: 1px"></a>`;
  block.insertAdjacentHTML("afterbegin", mark(`top${number}`));
  block.insertAdjacentHTML("beforeend", mark(`foot${number}`));
}).length"""
SCREEN_WORDS = re.compile(
    r"Add to fight|Run this fight|Tap dice|tap to roll|Make a variant|Open all"
)


def open_booklet(page, pack, query=""):
    page.goto(f"packs/{pack}/booklet/{query}")
    expect(page.get_by_role("button", name="Print")).to_be_enabled()
    return page.locator(".qmr-book")


def words_on(sheet):
    return " ".join(normalize("NFKC", sheet.extract_text()).split())


def sheets_of(page, paper="A4"):
    return list(map(words_on, PdfReader(io.BytesIO(page.pdf(format=paper))).pages))


@pytest.mark.parametrize(("pack", "paper"), [("homebrew", "Letter"), ("dawnlands", "A4")])
def test_a_booklet_has_every_entry_whole_and_leads_to_each(page, library, pack, paper):
    book = open_booklet(page, pack)
    entries = page.evaluate(ENTRIES)
    own = [it["name"] for it in entries if not it["number"].startswith("A")]
    assert sorted(own) == sorted(it.name for it in library.entries if it.pack.id == pack)
    indexed = page.locator("#book-index a").evaluate_all("(all) => all.map((it) => it.hash)")
    assert set(indexed) == {f"#{it['id']}" for it in entries}
    assert page.evaluate(FALSE_LINKS) == []
    assert not SCREEN_WORDS.search(book.text_content())
    expect(book.locator("button, input, details, script")).to_have_count(0)

    blocks = page.evaluate(MARK_ENDS)
    assert blocks
    pdf = PdfReader(io.BytesIO(page.pdf(format=paper)))
    columns = {
        name.lstrip("/"): (pdf.get_destination_page_number(it), round(it.left))
        for name, it in pdf.named_destinations.items()
    }
    assert all(it["id"] in columns for it in entries)
    for number in range(blocks):
        assert columns[f"top{number}"] == columns[f"foot{number}"]
    cover, contents = (words_on(sheet) for sheet in pdf.pages[:2])
    assert library.packs[pack].name in cover
    assert "secrets" not in cover
    assert re.search(r"Contents 1 ?Maps", contents)
    assert "has not endorsed" in contents
    assert re.match(rf"{len(pdf.pages)} ?{library.packs[pack].name}", words_on(pdf.pages[-1]))


def test_a_booklet_has_no_relation_that_only_a_later_pack_tells(project, serve):
    # Nor does a mistyped address stop it.
    link = "description: See [her shrine](http://localhost:PORT/)."
    project.add("god.yml", f"kind: god\nname: Mirelda\nestate: Hearth\n{link}\n")
    project.write("content/later/pack.yml", "kind: pack\nname: Later\nrequires: [tuesday]\n")
    project.write(
        "content/later/imp.yml",
        "kind: person\nname: Imp\nrelations: [{with: Mirelda, stance: mocks}]\n",
    )
    page = serve(project.build())
    expect(open_booklet(page, "later")).to_contain_text("Imp mocks Mirelda")
    expect(open_booklet(page, "tuesday")).not_to_contain_text("mocks")


def test_a_campaigns_booklet_has_its_notes_its_foes_dice_and_only_hexes_on_its_maps(project, serve):
    hexes = ", ".join(f"{column:02}0{row}" for column in (1, 2, 3) for row in range(1, 6))
    project.add(
        "fen.yml",
        f"""
        kind: map
        name: Fens
        columns: 3
        rows: 5
        ---
        kind: place
        name: Reeds
        map: Fens
        hexes: [{hexes}]
        ---
        kind: encounter
        name: Ambush
        foes: [Goblin, {{who: Thug, count: 3, minions: true}}]
        """,
    )
    project.write("content/later/pack.yml", "kind: pack\nname: Later\nrequires: [tuesday]\n")
    story = "kind: adventure\nname: Raid\ndescription: In the [[Reeds]]. See [[Beasts]]."
    project.write("content/later/raid.yml", story)
    project.write("mkdocs.yml", "site_name: Eels\ndocs_dir: pages\n")
    project.write("pages/index.md", "---\ntitle: Welcome\n---\nSee [this](https://example.org/).")
    project.write("pages/creatures.md", "---\ntitle: Beasts\n---\nAll bite.")
    page = serve(project.build())

    def entry(name):
        return page.locator(".qmr-book__entry", has=page.locator("h3", has_text=name))

    open_booklet(page, "tuesday")
    expect(entry("Welcome")).to_have_text(re.compile(r"^\S+ Welcome\s+See this\.\s*$"))
    expect(entry("Beasts")).to_have_text(re.compile(r"^\S+ Beasts\s+All bite\.\s*$"))
    for name in "Reeds", "Fens":
        expect(entry(name)).to_contain_text(hexes)
    expect(entry("Reeds")).to_have_class(re.compile("--short"))
    goblin, thugs = entry("Ambush").locator(".qmr-card").all()
    expect(goblin).to_contain_text("Attack Club or spear 2d6+2")
    expect(goblin).to_contain_text("Defence Against blows 2d6, Against missiles 2d6+2")
    expect(thugs.locator(".qmr-book__line")).to_have_text(["Attack Sword 2d6+2"])
    assert page.evaluate(FALSE_LINKS) == []

    open_booklet(page, "later")
    assert [it["name"] for it in page.evaluate(ENTRIES)] == ["Raid", "Reeds", "Beasts"]
    expect(entry("Beasts")).not_to_contain_text("Goblin")
    expect(entry("Reeds")).not_to_contain_text(re.compile("On the map|0101"))


def test_an_adventure_prints_offline_with_each_stat_block_once(offline_page):
    page = offline_page
    page.goto("homebrew/adventures/beating-the-bounds/")
    page.wait_for_selector("[data-needs][data-ready]")
    text = " ".join(sheets_of(page))
    assert "He is no longer in the parish" in text
    assert "Plan of Much Dwindling" in text
    # The Thug is of another pack, and is named only by one of the encounters.
    for name in "Thug", "Chainman", "Bet Thwack", "The Gaffer":
        assert len(re.findall(rf"\d+\.\d+ {name} \d+ hit points", text)) == 1, name
    assert "Tim Gray" in text
    assert "This copy lacks" not in text
    assert not SCREEN_WORDS.search(text)
    expect(page.locator(".qmr-book")).to_have_count(0)


def test_a_printed_map_says_which_scene_a_pin_leads_to(project, serve):
    project.add("plan.png", PNG)
    project.add(
        "tale.yml",
        """
        kind: map
        name: Cellar
        picture: plan.png
        pins:
          - {x: 10, y: 10, to: Tale, scene: Stairs}
          - {x: 50, y: 50, to: Tale, scene: Vat}
          - {x: 90, y: 90, label: Drain}
        ---
        kind: adventure
        name: Tale
        scenes:
          - {name: Stairs, description: "The [[Goblin]]'s boots are here."}
          - {name: Landing, features: Leak}
          - {name: Vat}
        ---
        kind: situation
        name: Leak
        was: Dry.
        now: Damp.
        will_be: Wet.
        steps: [{name: It drips, when: Dusk}]
        """,
    )
    page = serve(project.build())
    page.goto("tuesday/maps/cellar/")
    expect(page.locator(".qmr-key [data-pin='2']")).to_contain_text("Scene 3 of Tale")

    book = open_booklet(page, "tuesday")
    expect(book.locator(".qmr-marker text")).to_have_text(["1", "2", "scene 3", "3"])
    expect(book.locator("[data-pin='2']")).to_contain_text("Vat 2.1 scene 3")
    for words in "Map Cellar 1.1", "Pin 2 on Cellar 1.1", "Goblin's A.1 boots", "It drips Dusk":
        expect(book).to_contain_text(words)

    # Printed by itself, an adventure shows no number of its own, so its map gives none.
    page.goto("tuesday/adventures/tale/")
    page.wait_for_selector("[data-needs][data-ready]")
    assert re.search("Vat ?scene 3", " ".join(sheets_of(page)))


def test_only_the_gms_booklet_has_secrets_and_its_cover_says_so(project, serve):
    project.add(
        "fen.yml",
        """
        kind: adventure
        name: Eel Hunt
        aliases: [Ålejakt]
        scenes:
          - name: The jetty
            read_aloud: It creaks.
            description: The path leads to the [[Old Mill]].
            gm_notes: Zzyzx the [[Dragon]] waits.
            features: [Goblin]
        ---
        kind: creature
        name: Zzyzx Pike
        secret: true
        strengths: [Good Biting]
        ---
        kind: god
        annotates: Slobop
        description: Ours is blue.
        relations: [{with: Goblin, stance: dotes on, note: They sing.}]
        """,
    )
    project.write("mkdocs.yml", "site_name: Eels\ndocs_dir: pages\n")
    project.write("pages/Old Mill.md", "## Ledger\n\nSee [[#Ledger]] and [[Eel Hunt]].")
    page = serve(project.build())
    book = open_booklet(page, "tuesday")
    names = [it["name"] for it in page.evaluate(ENTRIES)]
    assert names == ["Old Mill", "Eel Hunt", "Slobop", "Goblin"]
    for words in "It creaks.", "Ours is blue.", "Slobop dotes on Goblin", "They sing.", "Ålejakt":
        expect(book).to_contain_text(words)
    assert not re.search("Zzyzx|Dragon|GM's copy", book.inner_html())
    assert page.evaluate(FALSE_LINKS) == []
    page.set_viewport_size({"width": 320, "height": 640})
    assert faults_on(page) == []

    project.build("--gm", "--out", project.root / "build/gm")
    book = open_booklet(serve(project.root / "build/gm"), "tuesday")
    assert {"Zzyzx Pike", "Dragon"} < {it["name"] for it in page.evaluate(ENTRIES)}
    expect(book).to_contain_text("Zzyzx the Dragon")
    cover, *rest = sheets_of(page)
    assert "it has secrets" in cover
    assert all("GM's copy" in it for it in rest)


def test_a_large_pack_prints_a_chapter_at_a_time_and_an_empty_one_prints(bare, serve):
    bare.add("many.yml", "\n---\n".join(f"kind: place\nname: Fen {n}" for n in range(1000)))
    bare.add("eel.yml", "kind: creature\nname: Eel\nstrengths: [Good Biting]")
    bare.write("content/empty/pack.yml", PACK.replace("Tuesday Group", "Empty") + "requires: []")
    page = serve(bare.build())
    page.goto("packs/tuesday/booklet/")
    page.locator("[data-volumes]").get_by_role("link", name="Creatures").tap()
    expect(page.locator(".qmr-book__cover")).to_contain_text("Creatures")
    assert page.evaluate(ENTRIES) == [{"id": "entry-2-1", "number": "2.1", "name": "Eel"}]
    expect(open_booklet(page, "empty")).to_contain_text("There is nothing in this pack yet.")


def test_a_booklet_waits_for_a_page_that_fails_to_come(page, host):
    host.refuses = lambda path: "/dawnlands/maps/" in path
    page.goto("packs/dawnlands/booklet/")
    expect(page.locator("#content [role=status]")).to_contain_text("has not come")
    expect(page.get_by_role("button", name="Print")).to_be_disabled()
    host.refuses = lambda path: False
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator(".qmr-book .qmr-map")).to_be_visible()


def test_a_cheat_sheet_of_rules_is_one_side(page):
    for sheet in "magic", "conflict", "character-creation":
        page.goto(f"cheat-sheets/{sheet}/")
        assert [len(sheets_of(page, paper)) for paper in ("A4", "Letter")] == [1, 1], sheet
