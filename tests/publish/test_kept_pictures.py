"""A picture is converted once, and what is kept of it changes no build and gives nothing away."""

import shutil
from collections import Counter

import pytest

from qmr_build.load.pictures import cache as picture_cache
from qmr_build.load.pictures import check as checking
from qmr_build.load.pictures.cache import PUBLIC, SECRET, Converted
from qmr_build.render import pictures as converting
from tests.helpers import Folder, git, tree
from tests.picture_making import noise, saved
from tests.publish.campaign import MKDOCS, campaign

EEL, KING, LAIR = (saved(noise((40, 30), seed), "JPEG") for seed in range(3))


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("QMR_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def folder(tmp_path, cache):
    """A public picture, one in a secret entry, and one in a public entry's `gm_notes`."""
    folder = campaign(tmp_path / "tuesday")
    for name, data in ("eel", EEL), ("king", KING), ("lair", LAIR):
        folder.add(f"{name}.jpg", data)
    folder.add("eel.yml", "kind: creature\nname: Eel\npicture: eel.jpg\ngm_notes: '![[lair.jpg]]'")
    folder.add("king.yml", "kind: creature\nname: King\nsecret: true\npicture: king.jpg")
    return folder


@pytest.fixture
def work(monkeypatch):
    """Builds as a new process would, and gives how many pictures it checked and converted."""
    calls = Counter()

    def count(module, name):
        real = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *given: calls.update([name]) or real(*given))

    count(checking, "checked_size")
    count(converting, "convert")

    def build(folder, *options):
        calls.clear()
        checking._original.cache_clear()
        converting._published.cache_clear()
        folder.build(*options)
        return calls["checked_size"], calls["convert"]

    return build


def kept(cache, shelf):
    names = {checking.digest_of(it): it for it in (EEL, KING, LAIR)}
    return {names[it.name] for it in cache.glob(f"{shelf}/*/*") if it.name != "project"}


def test_a_fresh_checkout_converts_nothing_and_makes_the_same_site(folder, work, tmp_path):
    assert work(folder) == (3, 1)
    site, other = tree(folder.root / "build/site"), tmp_path / "runner"
    shutil.rmtree(folder.root / "build")
    shutil.copytree(folder.root, other, copy_function=shutil.copyfile)
    assert work(Folder(other)) == (2, 0)
    assert tree(other / "build/site") == site


@pytest.mark.parametrize("options", [["--gm"], ["--gm", "--bundle", "secrets.json"]])
def test_secret_pictures_are_kept_apart(folder, work, cache, options):
    work(folder)
    assert (kept(cache, PUBLIC), kept(cache, SECRET)) == ({EEL}, set())
    assert work(folder, *options) == (2, 2)
    assert (kept(cache, PUBLIC), kept(cache, SECRET)) == ({EEL}, {KING, LAIR})
    assert work(folder, *options) == work(folder) == (0, 0)
    assert kept(cache, PUBLIC) == {EEL}


@pytest.mark.parametrize("options", [[], ["--gm"], ["--gm", "--bundle", "secrets.json"]])
@pytest.mark.parametrize("now", ["", "picture: eel.jpg\nsecret: true"], ids=["gone", "secret"])
def test_a_picture_that_is_no_longer_public_leaves(folder, cache, options, now):
    folder.build()
    folder.add("eel.yml", f"kind: creature\nname: Eel\n{now}")
    folder.build(*options)
    assert kept(cache, PUBLIC) == set()


def test_mkdocs_keeps_them_too(folder, cache):
    assert folder.run(*MKDOCS).returncode == 0
    assert (kept(cache, PUBLIC), kept(cache, SECRET)) == ({EEL}, set())


def test_no_damage_goes_unseen(cache, tmp_path):
    picture = Converted((4, 3), b"picture")
    picture_cache.write(PUBLIC, tmp_path, "a", picture)
    [file] = cache.glob("*/*/a")
    whole = file.read_bytes()
    assert picture_cache.read("a") == picture
    file.with_name("b").write_bytes(whole)
    assert picture_cache.read("b") is None
    for at, byte in enumerate(whole):
        for damaged in whole[:at], whole[:at] + bytes([byte ^ 1]) + whole[at + 1 :]:
            file.write_bytes(damaged)
            assert picture_cache.read("a") is None


def test_a_damaged_or_stale_picture_is_made_again_once(folder, work, cache, monkeypatch):
    site = tree(folder.build())
    [file] = cache.glob(f"*/*/{checking.digest_of(EEL)}")
    file.write_bytes(file.read_bytes()[:-9])
    assert [work(folder), work(folder)] == [(3, 1), (2, 0)]
    monkeypatch.setattr(picture_cache, "_converter", lambda: b"another version")
    assert [work(folder), work(folder)] == [(3, 1), (2, 0)]
    assert tree(folder.root / "build/site") == site


def test_a_cache_that_cannot_be_written_stops_nothing(folder, work, cache):
    cache.write_text("A file is in the way.")
    assert work(folder) == work(folder) == (3, 1)


def test_a_cache_that_git_could_commit_is_neither_read_nor_written(
    folder, work, monkeypatch, cache
):
    work(folder)
    inside = shutil.copytree(cache, folder.root / ".cache")
    before = tree(inside)
    git(folder, "init")
    monkeypatch.setenv("QMR_CACHE_DIR", ".cache")
    assert work(folder, "--gm") == (3, 3)
    assert tree(inside) == before


def test_only_a_few_projects_are_kept_and_none_that_has_gone(cache, tmp_path):
    mine = cache / PUBLIC / "not of the cache's making"
    mine.mkdir(parents=True)
    projects = [tmp_path / str(it) for it in range(picture_cache.MOST_PROJECTS + 3)]
    for project in projects:
        project.mkdir()
        picture_cache.write(PUBLIC, project, project.name, Converted((1, 1), b""))
        picture_cache.prune(PUBLIC, project, [project.name])
    assert len(list(cache.glob("*/*/project"))) == picture_cache.MOST_PROJECTS
    for project in projects[:-1]:
        project.rmdir()
    picture_cache.prune(PUBLIC, projects[-1], [projects[-1].name])
    assert [it for it in projects if picture_cache.read(it.name)] == projects[-1:]
    assert mine.exists()
