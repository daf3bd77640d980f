"""The `picture` in a pack.yml, which goes wherever an entry's does."""

import shutil

import pytest
from PIL import Image
from PIL.ExifTags import Base

from qmr_build.compiler import Compiler
from qmr_build.core import Core
from qmr_build.in_browser.places import places
from qmr_build.load.files.project import Project
from qmr_build.render.pictures import pictures_of, published
from tests.halves.phone import Phone, edition, reveal
from tests.helpers import PACK, ROOT, Folder, branch, review
from tests.markup.shown import shown, site_of
from tests.picture_making import noise, saved

FENS = "content/tuesday/art/fens.png"


@pytest.fixture
def fen(tmp_path):
    """The stored campaign, less the rulebook, which would only slow it."""
    shutil.copytree(ROOT / "tests/format-3/campaign-pictured", tmp_path / "game")
    folder = Folder(tmp_path / "game")
    pack = folder.root / "content/tuesday/pack.yml"
    pack.write_text(pack.read_text("utf-8").replace("[core]", "[]"))
    return folder


def names(library):
    return sorted(it.file.name for it in pictures_of(library).values())


def test_it_leads_the_home_page_and_only_the_gm_has_a_secret_packs(fen):
    assert f'/{published(fen.root / FENS).path}" alt="The fens at dawn"' in shown(fen, "")
    assert names(site_of(fen).library) == ["fens.png", "ford.png"]
    assert names(site_of(fen, gm=True).library) == ["fens.png", "ford.png", "plan.png"]
    plan = published(fen.root / "content/secrets/plan.png").id
    assert plan not in str(edition(fen, gm=False))


@pytest.mark.parametrize("mark", ["secret: true", "secret: yes"])
def test_one_that_is_marked_secret_is_shown_nowhere(fen, mark):
    fen.add("pack.yml", f"{PACK}requires: []\npicture: {{file: fens.png, {mark}}}")
    library = site_of(fen).library
    assert names(library) == ["ford.png"]
    assert library.packs["tuesday"].picture is None


@pytest.mark.parametrize(
    ("name", "says"),
    [
        ("fen.png", "there is no picture called fen.png here"),
        ("../secrets/plan.png", "there is no picture called ../secrets/plan.png here"),
        ("torn.png", "this picture is damaged, or is no picture"),
        ("https://example.org/a.png", "a picture is a file in the pack"),
    ],
)
def test_a_faulty_one(fen, name, says):
    fen.add("torn.png", b"torn")
    fen.add("pack.yml", f"{PACK}requires: []\npicture: {name}")
    assert [it["message"] for it in fen.faults()] == [says]


def test_it_is_published_without_its_metadata(fen):
    exif = Image.Exif()
    exif[Base.Artist] = "Zzyzx"
    fen.write(FENS, saved(noise((16, 9)), "PNG", exif=exif))
    assert b"Zzyzx" not in site_of(fen).pictures[published(fen.root / FENS).path].content


def test_a_pack_is_read_again_only_when_a_picture_changes(fen):
    compiler = Compiler(Project(fen.root.resolve()))
    assert (
        compiler.compile().library.packs["tuesday"] is compiler.compile().library.packs["tuesday"]
    )
    (fen.root / FENS).unlink()
    assert not compiler.compile().ok
    fen.add("fens.png", saved(noise((8, 8)), "PNG"))
    assert compiler.compile().ok


def test_the_phones_edition_has_it_even_once_its_pack_has_left_the_site(fen):
    fen.add("mill.yml", "kind: place\nname: Mill\nsecret: true")
    phone = Phone(fen)
    assert published(fen.root / FENS).path in phone.assert_right()
    (fen.root / "content/tuesday/ford.yml").unlink()
    joined = phone.write_project(fen.root.parent / "phone")
    assert "The fens at dawn" in str(site_of(joined, gm=True).library.packs["tuesday"].picture)


def test_a_phone_that_fetches_pictures_is_told_of_it(fen):
    [use] = places(Core(str(fen.root)).compiled)["content/secrets/pack.yml"]
    assert use["uses"] == ["content/secrets/plan.png"]


def test_a_guest_brings_it(fen, tmp_path):
    ours = Folder(tmp_path / "ours")
    ours.write("content/friday/pack.yml", f"{PACK}requires: []")
    assert ours.qmr("add", fen.root).exit_code == 0
    cover = site_of(ours).library.packs["tuesday"].picture
    assert published(cover.attachment.file).id == published(fen.root / FENS).id
    fen.write(FENS, saved(noise((8, 8)), "PNG"))
    assert ours.qmr("update").exit_code == 0
    assert published(fen.root / FENS).path in site_of(ours).pictures


def test_it_stays_when_an_entry_that_shares_it_leaves(fen):
    fen.write("content/secrets/pike-queen.yml", "kind: creature\nname: Queen\npicture: plan.png")
    reveal(fen, "Queen")
    assert fen.faults() == []


def test_a_review_tells_of_a_new_one_without_needing_the_gm(fen):
    branch(fen)
    fen.add(
        "pack.yml", "kind: pack\nname: Tuesday Group\nformat: 1\nrequires: []\npicture: ford.png"
    )
    found = review(fen)["review"]
    assert found["loopholes"] == []
    assert "fens.png, The fens at dawn, Drawn by the GM → ford.png" in found["packs"][0]
