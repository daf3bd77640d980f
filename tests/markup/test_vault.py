"""A folder of Obsidian notes, mess and all, dropped into pages/."""

import json
import re
import shutil

import pytest

from tests.helpers import PACK, ROOT, Folder, own_pictures, tree
from tests.markup.shown import links
from tests.publish.campaign import CONFIG, MKDOCS, body, found, mentions


@pytest.fixture(scope="module")
def vault(tmp_path_factory):
    folder = Folder(tmp_path_factory.mktemp("vault"))
    folder.add("pack.yml", PACK)
    folder.write("mkdocs.yml", CONFIG)
    shutil.copytree(ROOT / "tests/examples/vault", folder.root / "pages")
    return folder


@pytest.fixture(scope="module")
def site(vault):
    return vault.build("--site-url", "https://example.org/")


def test_its_mess_is_only_warnings(vault):
    assert found(vault) == [
        "warning broken-link pages/People/Anwen Reed.md:16",
        "warning invalid-picture pages/Places/Old Mill.md:15",
        "warning invalid-page pages/Templates/Person.md:3",
        "warning broken-link pages/Welcome.md:13",
    ]


def test_nothing_leaks(site):
    assert mentions(site, "zzyzx") == mentions(site, "Zzyzx") == []
    assert len(own_pictures(site)) == 2
    assert list(tree(site / "Attachments")) == ["fares.txt"]


def test_no_syntax_is_left_raw(site):
    for name in ("Welcome", "Places/Sump End", "People/Anwen Reed", "Sessions/Session 10"):
        assert not any(mark in body(site, name) for mark in ("[[", "[!", "%%", "==", "[^", "&lt;"))


def test_links_lead_both_ways(site):
    assert links(body(site, "Places/Sump End")).items() >= {
        ("Anwen", "../../People/Anwen%20Reed/"),
        ("A goblin", "../../core/creatures/goblin/"),
        ("the mill", "../../Places/Old%20Mill/#cellar"),
        ("the handout", "../../Attachments/fares.txt"),
        ("#fen/wet", "../../tags/fen/wet/"),
        ("Session 10", "../../Sessions/Session%2010/"),
    }
    assert {"Sump End", "Old Mill"} <= links(body(site, "core/creatures/goblin")).keys()
    assert "Write up The Drowned Bell</li>" in body(site, "Welcome")


def test_folders_and_tags_have_pages(site):
    sessions = body(site, "notes/sessions")
    assert sessions.index("Session 1 ") < sessions.index("Session 2") < sessions.index("Session 10")
    assert "Anwen Reed" in body(site, "tags/npc/friendly")
    assert "got our feet wet" in body(site, "places")


def test_mkdocs_makes_the_same_site(vault, site):
    vault.write("other.yml", CONFIG + "site_url: https://example.org/\nstrict: true")
    assert vault.run(*MKDOCS, "-f", "other.yml", "-d", "other").returncode == 0
    assert tree(vault.root / "other") == tree(site)


def test_the_secrets_travel_in_the_bundle(vault, tmp_path):
    assert vault.qmr("build", "--gm", "--bundle", tmp_path / "mine.json").exit_code == 0
    bundle = json.loads((tmp_path / "mine.json").read_bytes())
    pages, paths = bundle["edition"]["pages"], bundle["edition"]["data"]["secrets.json"]["paths"]
    assert paths == ["People/Zzyzx King/", "tags/npc/zzyzx/"]
    picture = re.search(r"assets/pictures/(\w+)", pages["People/Zzyzx King/"]["body"])[1]
    assert f"published-{picture}.webp" in bundle["files"]
    assert "Zzyzx sleeps there" in pages["Places/Sump End/"]["body"]
    for path in ("core/places/ko-sha/", "People/Anwen Reed/", "notes/people/"):
        assert "Zzyzx King" in pages[path]["body"]
    assert not any(
        words in json.dumps(bundle) for words in ("Zzyzx wakes", "by Zzyzx", "Zzyzx drank")
    )
