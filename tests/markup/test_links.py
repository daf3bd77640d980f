"""Where a link leads, from a note and from an entry."""

import re
from urllib.parse import unquote

import pytest

from tests.helpers import PNG
from tests.markup.shown import links, shown, site_of, text_of
from tests.publish.campaign import found


@pytest.fixture
def notes(small):
    small.write("pages/Fen/Old Mill.md", "# Rooms\n## Cellar\nDamp. ^damp\n# Roof\n## Cellar\nOdd.")
    small.write("pages/Town/Old Mill.md", "---\naliases: [The Wreck]\n---\nDry.")
    small.write("pages/Town/50% off #1.md", "---\ntitle: Sale\n---\n")
    small.add("room.yml", "{kind: place, name: 'Room #5'}")
    return small


@pytest.mark.parametrize(
    ("written", "label", "href"),
    [
        ("[[old mill]]", "old mill", "/Town/Old%20Mill/"),
        ("[[Fen/Old Mill]]", "Old Mill", "/Fen/Old%20Mill/"),
        ("[[../Fen/Old Mill.md|it]]", "it", "/Fen/Old%20Mill/"),
        ("[it](../Fen/Old%20Mill.md#cellar)", "it", "/Fen/Old%20Mill/#cellar"),
        ("[it](<Fen/Old Mill.md>)", "it", "/Fen/Old%20Mill/"),
        ("[it][1]\n\n[1]: Old%20Mill.md", "it", "/Town/Old%20Mill/"),
        ("[[Fen/Old Mill#Roof#Cellar]]", "Old Mill › Roof › Cellar", "/Fen/Old%20Mill/#cellar_1"),
        ("[[Fen/Old Mill#^damp]]", "Old Mill", "/Fen/Old%20Mill/#%5Edamp"),
        ("[[Wreck]]", "Wreck", "/Town/Old%20Mill/"),
        ("[[Sale]]", "Sale", "/Town/50%25%20off%20%231/"),
        ("## Menu\n[[#Menu]]", "Menu", "/Town/here/#menu_1"),
        ("[[Eel#Moves]]", "Eel › Moves", "/tuesday/creatures/eel/#moves"),
        ("[[Room #5]]", "Room #5", "/tuesday/places/room-5/"),
        ("| a | b |\n|-|-|\n| [[Eel|it]] | last |", "it", "/tuesday/creatures/eel/"),
        ("[all](../../creatures/)", "all", "../../creatures/"),
    ],
)
def test_from_a_note(notes, written, label, href):
    notes.write("pages/Town/here.md", written)
    assert found(notes) == []
    assert links(shown(notes, "Town/here/"))[label] == href


def test_an_entry_links_to_notes_headings_and_pictures(notes):
    notes.add("art/Gate.PNG", PNG)
    notes.add(
        "sump.yml",
        """
        kind: place
        name: Sump
        description: |
          [[Sale]] [[Eel#Moves]] ![[gate.png]] ![plan](art/gate.png) Good [+2](Bonus)

          | a | b |
          |-|-|
          | [[Eel|it]] | last |
        """,
    )
    assert found(notes) == []
    page = shown(notes, "tuesday/places/sump/")
    assert {"Sale", "Eel › Moves", "it"} <= links(page).keys()
    assert page.count('<img src="/assets/pictures/') == 2
    assert "Good [+2](Bonus)" in page
    assert "<td>last</td>" in page
    assert "Sump" in links(shown(notes, "Town/50% off #1/"))


def test_no_note_changes_what_an_entrys_link_means(small):
    small.write("pages/Eel.md", "Ours: ![[Eel]]")
    small.write("pages/about.md", "[[Eel]]")
    small.add("sump.yml", "{kind: place, name: Sump, description: '[[Eel]]'}")
    assert links(shown(small, "tuesday/places/sump/"))["Eel"] == "/tuesday/creatures/eel/"
    assert links(shown(small, "about/"))["Eel"] == "/Eel/"
    assert "data-stat-block" in shown(small, "Eel/")


@pytest.mark.parametrize(
    ("written", "says"),
    [
        ("[[Old Mil]]", "there is no note, entry or file called Old Mil"),
        ("[it](Gone%20away.md)", "there is no note, entry or file called Gone away.md"),
        ("[[Wreck#Attic]]", "Old Mill has nothing marked `Attic`"),
        ("![[map.png]]", "map.png could mean 2 files"),
        ("![[IMG_1.HEIC]]", "most browsers cannot show this format"),
        ("Half %% open", "this comment is never closed, so it hides all that follows"),
    ],
)
def test_a_slip_is_a_warning_on_its_line(notes, written, says):
    for folder in "Fen", "Town":
        notes.write(f"pages/{folder}/map.png", PNG)
    notes.write("pages/about.md", f"---\ntitle: A\n---\n%%\nx\n%%\n\n{written}")
    faults = [(it["severity"], it["line"], it["message"]) for it in notes.faults()]
    assert faults == [("warning", 8, says)]


def test_notes_that_embed_each_other_come_to_an_end(small):
    small.write("pages/b.md", "Bee " + "![[a]] ![[b]] " * 500)
    assert text_of(small, "![[b]] " * 500).count("Bee") <= 200


def test_an_entry_that_embeds_itself_comes_to_an_end(small):
    small.add("sump.yml", "{kind: place, name: Sump, description: 'Wet ![[Sump]]'}")
    assert shown(small, "tuesday/places/sump/").count("Wet") == 2


def test_the_menu_stays_short_with_500_notes(small):
    for number in range(500):
        small.write(f"pages/{number % 25}/{number % 3}/Note {number}.md", f"[[Note {number // 2}]]")
        small.write(f"pages/Loose {number % 40}.md", "")
    site = site_of(small)
    assert site.menu("/", "").count("<li>") < 40
    assert len({page.section for page in site.pages.values()}) < 60
    reached, waiting = set(), ["notes/"]
    while waiting:
        hrefs = re.findall(r'href="/([^"]*)"', site.pages[waiting.pop()].body("/"))
        new = set(map(unquote, hrefs)) - reached
        reached |= new
        waiting += [path for path in new if path.startswith("notes/")]
    assert reached >= {note.path for note in site.library.notes}
