"""The tags from which a chat makes its preview of a link."""

from dataclasses import replace
from html.parser import HTMLParser

import pytest

from qmr_build.core import Core
from qmr_build.render.pictures import published
from tests.halves.phone import FRAME
from tests.helpers import PACK, PNG
from tests.picture_making import noise, saved

URL = "https://example.org/fen/"
HAG = """
kind: creature
name: Hag "<b>" & @@BODY@@
id: hag
former_ids: [witch]
strengths: [Expert Claws]
pictures: [{file: lair.png, secret: true}, {file: hag.png, alt: A "hag"}]
gm_notes: Zzyzx.
---
kind: place
name: Mill
description: |
  > [!spoiler]
  > Zzyzx.

  It **grinds** for the [[hag|Hag]].
"""


class Tags(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.found = {}
        self.feed(html.decode())

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        if name := given.get("property", "").removeprefix("og:"):
            self.found[name] = given["content"]


def site(folder, url=URL, *, gm=False):
    files, frame = {}, replace(FRAME, url=url, shell="@@CANONICAL@@<main>@@BODY@@</main>")
    Core(str(folder.root)).render(frame, files.__setitem__, gm=gm, offline=False)
    return files


def preview(files, path):
    return Tags(files[f"{path}index.html"]).found


@pytest.fixture
def fen(bare):
    bare.add("hag.yml", HAG)
    bare.add("hag.png", PNG)
    bare.add("lair.png", saved(noise((9, 9)), "PNG"))
    return bare


def test_an_entry_says_what_it_is_with_its_public_portrait_at_each_address(fen):
    files = site(fen)
    hag = preview(files, "tuesday/creatures/hag/")
    assert hag.pop("description").startswith("Creature · 3 HP")
    assert hag == {
        "type": "website",
        "site_name": "Fen",
        "title": 'Hag "<b>" & @@BODY@@',
        "url": f"{URL}tuesday/creatures/hag/",
        "image": URL + published(fen.root / "content/tuesday/hag.png").path,
        "image:alt": 'A "hag"',
    }
    assert preview(files, "tuesday/creatures/witch/") == preview(files, "tuesday/creatures/hag/")
    mill = preview(files, "tuesday/places/mill/")
    assert mill["description"].endswith(". It grinds for the Hag.")
    assert "Zzyzx" not in str(mill)
    assert files[mill["image"].removeprefix(URL)].startswith(b"\x89PNG")


def test_a_new_picture_for_the_campaign_changes_no_entrys_page(fen):
    sites = []
    for name in "hag.png", "lair.png":
        fen.add("pack.yml", f"{PACK}requires: []\npicture: {name}")
        sites.append(site(fen))
        image = preview(sites[-1], "tuesday/places/mill/")["image"].removeprefix(URL)
        assert sites[-1][image] == published(fen.root / "content/tuesday" / name).content
    before, after = sites
    changed = [it for it in before if it.endswith(".html") and before[it] != after[it]]
    assert [it for it in changed if not it.startswith("packs/")] == ["index.html"]


def test_a_pack_with_no_picture_has_the_one_that_its_page_shows(fen):
    fen.add("fen.yml", "kind: place\nname: Fen\npicture: lair.png")
    image = published(fen.root / "content/tuesday/lair.png").path
    assert preview(site(fen), "packs/tuesday/")["image"] == URL + image


def test_with_no_address_there_are_only_words_and_the_gms_edition_has_none(fen):
    assert preview(site(fen, None), "") == {
        "type": "website",
        "site_name": "Fen",
        "title": "Fen",
        "description": "A campaign of Questers of the Middle Realms.",
    }
    assert not any(b'property="og:' in it for it in site(fen, gm=True).values())


@pytest.mark.parametrize("words", ["沼泽很深。", "It is deep. "])
def test_a_long_text_is_cut_short_in_any_script(bare, words):
    bare.add("mire.yml", f"kind: place\nname: Mire\ndescription: {words * 60}")
    description = preview(site(bare), "tuesday/places/mire/")["description"]
    assert description.startswith(f"Place. {words * 15}") and description.endswith("…")
    assert len(description) <= len("Place. ") + 200


def test_a_site_whose_only_pack_is_secret_leads_to_its_notes(fen):
    fen.add("pack.yml", f"{PACK}requires: []\nsecret: true")
    fen.write("pages/Lore.md", "The fen is old.")
    files = site(fen)
    assert preview(files, "")["title"] == "Fen"
    assert b"<h1>Fen</h1>" in files["index.html"]
    assert b'href="./notes/"' in files["index.html"] and "notes/index.html" in files
