"""The compiler that a site carries. `tests/browser/compiler/` runs it."""

import json
import re
import shutil
import zipfile
from io import BytesIO
from pathlib import Path

import pytest

from qmr_build.edition.assembly import name_for
from qmr_build.edition.frame import Frame
from qmr_build.load.files.project import Project
from qmr_build.publish.carried_compiler import archives, contents, files
from tests.browser.compiler.worker import FOLDER, part
from tests.helpers import ROOT, tree
from tests.publish.campaign import campaign, found


def members(site, name):
    return zipfile.ZipFile(BytesIO(part(site, name))).namelist()


def names(site):
    index = json.loads((site / FOLDER / "index.json").read_bytes())
    return {re.sub(r"^\w+-|\.bin$", "", it): it for it in index}


def test_each_file_is_named_for_its_content_and_is_in_no_offline_copy(shipped_site):
    for name, file in names(shipped_site).items():
        assert file.startswith(name_for(part(shipped_site, name)))
    [head] = shipped_site.glob("assets/*/offline.json")
    assert FOLDER not in head.read_text("utf-8")


def test_the_libraries_are_python_alone_and_come_with_their_licences(shipped_site):
    held = members(shipped_site, "libraries.zip")
    assert [it for it in held if it.endswith((".so", ".pyd", ".pyc"))] == []
    libraries = {it.partition("/")[0] for it in held if ".dist-info/" in it}
    assert len(libraries) > 12
    assert libraries <= {it.partition("/")[0] for it in held if re.search("(?i)licen[cs]e", it)}
    assert "Mozilla Public License" in (shipped_site / FOLDER / "licences.txt").read_text("utf-8")


def test_it_has_every_shipped_pack_for_a_secret_one_to_require(project):
    site = project.build()
    shipped = {it.parent.name for it in (ROOT / "content").glob("*/pack.yml")} - {"secrets"}
    assert {it[5:-4] for it in names(site) if it.startswith("pack-")} == shipped
    assert [it for it in members(site, "qmr.zip") if "_shipped/content/" in it] == []


def test_no_packed_file_has_a_secret(tmp_path):
    """Other tests look for secrets in a site's bytes, and would not see them once compressed."""
    folder = campaign(tmp_path)
    folder.add("newt.yml", "kind: creature\nname: Newt # Xyzzq\ngm_notes: Xyzzq")
    folder.write("pages/Plot.md", "---\nsecret: true\n---\n[Plan](Xyzzq.txt)")
    folder.write("pages/Xyzzq.txt", "Xyzzq")
    site = folder.build()
    assert [it for it in names(site) if b"Xyzzq" in part(site, it)] == []


def test_a_projects_own_copy_of_a_shipped_pack_is_not_carried(project):
    shutil.copytree(ROOT / "content/core", project.root / "content/core")
    project.write("content/core/newt.yml", "kind: creature\nname: Newt\ngm_notes: Xyzzq")
    assert b"Xyzzq" not in part(project.build(), "pack-core.zip")


def test_in_qmrs_own_repository_no_pack_is_carried():
    """There they are the project's own, and may have been given secrets."""
    parts = files.compiler_parts(Project(ROOT), Frame("qmr", None, None))
    assert parts and [it.name for it in parts if "-pack-" in it.name] == []


def test_a_file_of_the_projects_cannot_take_its_place(tmp_path):
    folder = campaign(tmp_path)
    folder.write(f"pages/{FOLDER}index.json", "{}")
    folder.write("pages/about.md", f"[Index]({FOLDER}index.json)")
    assert [it.partition(" ")[0] for it in found(folder)] == ["error"]


def test_without_the_runtime_the_rest_of_the_site_is_the_same(tmp_path, monkeypatch):
    folder = campaign(tmp_path)
    whole = tree(folder.build())
    monkeypatch.setattr(files, "RUNTIME", tmp_path / "missing")
    assert "installed without Pyodide" in folder.qmr("build").stderr
    rest = tree(folder.root / "build/site")
    differing = {it for it in whole | rest if whole.get(it) != rest.get(it)}
    # The offline copy's head lists the compiler, and the service worker names the head.
    lists = {it.rpartition("/")[2] for it in differing if not it.startswith(FOLDER)}
    assert lists == {".qmr-files.json", "offline.json", "sw.js"}
    assert not (folder.root / "build/site" / FOLDER).exists()


def test_a_disk_that_cannot_link_gets_copies(tmp_path, monkeypatch):
    def refuse(place, file):
        raise OSError("another disk")

    folder = campaign(tmp_path)
    linked = tree(folder.build())
    monkeypatch.setattr(Path, "hardlink_to", refuse)
    assert tree(folder.build()) == linked


@pytest.mark.parametrize("can_be_kept", [True, False])
def test_an_archive_is_made_again_only_if_a_file_changes(nowhere, monkeypatch, can_be_kept):
    kept = nowhere.root / "kept" if can_be_kept else nowhere.write("kept", "No folder") / "kept"
    monkeypatch.setattr(archives, "_KEPT", kept)
    file = nowhere.write("fen/eel.yml", "Eel")

    def archive():
        held = contents.pack(file.parent)
        return archives.archive("fen.zip", contents.stamp(held), held.copy)

    first, again = archive(), archive()
    assert again.name == first.name
    assert isinstance(again.content, Path) is can_be_kept
    file.write_bytes(b"Newt")
    assert archive().name != first.name
    assert len(list(kept.glob("*"))) == can_be_kept
