"""Moving a site into its folder: around other files, on Windows, and when a move is refused."""

import itertools
import os
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from qmr_build.publish.output import folder as output
from qmr_build.publish.output import scratch
from qmr_build.publish.output.marker import MARKER
from qmr_build.publish.output.public import PublicFolders
from tests.helpers import Folder, tree
from tests.publish.outputs import leftovers

OLD = {"index.html": b"1", "gods/a/index.html": b"1", "eels/b/index.html": b"1"}
NEW = {"index.html": b"2", "gods/c/index.html": b"2", "maps/d/index.html": b"2"}


@pytest.fixture
def out(tmp_path):
    return tmp_path / "site"


@pytest.fixture(autouse=True)
def _no_pauses(monkeypatch):
    monkeypatch.setattr(time, "sleep", lambda seconds: None)


def build(out, files):
    with output.staging_for(out, None) as staging:
        for name, data in files.items():
            Folder(staging).write(name, data)
        output.install(staging, out, None)


def site(out):
    return {name: data for name, data in tree(out).items() if name != MARKER}


def refuse(monkeypatch, owner, name, is_held):
    """Has a function fail as it does on Windows while another program has the file open."""
    real = getattr(owner, name)

    def refusing(*arguments, **options):
        if is_held(*arguments):
            raise PermissionError(13, "The file is being used by another process")
        return real(*arguments, **options)

    monkeypatch.setattr(owner, name, refusing)


@pytest.mark.parametrize("foreign", [{}, {"CNAME": b"", "a/mine.txt": b""}])
def test_a_file_may_become_a_folder_and_a_folder_a_file(out, foreign):
    for name, data in foreign.items():
        Folder(out).write(name, data)
    for files in {"a/b": b"1"}, {"a/b/c": b"2"}, {"a/b": b"3"}:
        build(out, files)
        assert site(out) == files | foreign


def test_an_empty_folder_stays_unless_it_is_in_the_way(out):
    for name in ".git/refs/tags", "index.html", "gods/c":
        (out / name).mkdir(parents=True)
    build(out, NEW)
    assert site(out) == NEW
    assert (out / ".git/refs/tags").is_dir()


def test_a_folder_stays_if_one_in_other_letters_has_a_foreign_file(out):
    """On Windows and macOS the two are one folder."""
    build(out, OLD)
    Folder(out).write("Gods/mine.txt", b"")
    folder = (out / "gods").stat().st_ino
    build(out, NEW)
    assert (out / "gods").stat().st_ino == folder
    assert (out / "Gods/mine.txt").exists()


def test_more_pages_take_no_more_moves(out, monkeypatch):
    moves, counts = [], []
    refuse(monkeypatch, Path, "replace", lambda *paths: moves.append(paths))
    for pages in 1, 2, 50:
        moves.clear()
        build(out, {f"gods/{number}/index.html": b"" for number in range(pages)})
        counts.append(len(moves))
    assert counts[1] == counts[2]


@pytest.mark.parametrize("call", ["replace", "unlink"])
def test_a_file_that_is_held_for_a_moment_is_tried_again(out, monkeypatch, call):
    build(out, OLD)
    held = itertools.cycle([True, False, False, False, False])
    refuse(monkeypatch, os, call, lambda *paths: next(held))
    build(out, NEW)
    output.write_bundle(out.with_name("mine.json"), "{}", PublicFolders())
    assert site(out) == NEW
    assert out.with_name("mine.json").read_text() == "{}"
    assert leftovers(out.parent) == []


@pytest.mark.parametrize("held", ["eels", "index.html", "maps"])
def test_a_file_that_stays_held_leaves_the_last_site(out, monkeypatch, held):
    build(out, OLD)
    with monkeypatch.context() as patch, pytest.raises(PermissionError):
        refuse(patch, Path, "replace", lambda source, target: source.name == held)
        build(out, NEW)
    assert site(out) == OLD
    build(out, NEW)
    assert site(out) == NEW


def test_a_leftover_that_cannot_be_removed_is_not_published(out, monkeypatch):
    Folder(out).write(".gm.qmr-a1b2c3d4/site/data.json", "Zzyzx")
    refuse(monkeypatch, os, "unlink", lambda path: str(path).endswith("data.json"))
    with pytest.raises(output.OutputError, match="Another build left"):
        build(out, NEW)


@pytest.mark.parametrize(
    ("platform", "private"), [("linux", [True, True]), ("win32", [False, True])]
)
def test_on_windows_only_a_bundle_is_made_in_a_private_folder(out, monkeypatch, platform, private):
    """There, the mode 0o700 gives an ACL for the owner alone, which files keep when they move."""
    modes = {}
    refuse(monkeypatch, os, "mkdir", lambda path, mode: modes.update({Path(path).name: mode}))
    monkeypatch.setattr(scratch, "sys", SimpleNamespace(platform=platform))
    build(out, NEW)
    output.write_bundle(out.with_name("mine.json"), "{}", PublicFolders())
    assert [mode == 0o700 for name, mode in modes.items() if ".qmr-" in name] == private
