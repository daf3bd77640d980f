"""Names that Windows or macOS cannot hold. Only a disk that can hold them can run these."""

import os

import pytest

from tests.helpers import Folder, commit_all


def refused(folder):
    faults = [it for it in folder.faults() if it["code"] == "unportable-name"]
    return {it["file"]: it["hints"][0].split("`")[-2] for it in faults}


@pytest.mark.parametrize(
    ("name", "good"),
    [
        ("aux.yml", "aux-1.yml"),
        ("NUL.tar.gz", "nul-1.tar.gz"),
        ("COM1", "com1-1"),
        ("lpt².txt", "lpt²-1.txt"),
        ("CONIN$.md", "CONIN$-1.md"),
        ("con .md", "con-1.md"),
        ("Why? The: Place.yml", "why-the-place.yml"),
        *((f"a{mark}b", "a-b") for mark in '<>"|*\\\t'),
        ("notes.", "notes"),
        (".hidden ", ".hidden"),
        ("GIT~1", "git~1-1"),
        ("a" * 200 + ".md", "a" * 20 + ".md"),
    ],
)
def test_a_name_is_refused_with_one_that_passes(bare, name, good):
    path = bare.add(name, "")
    assert list(refused(bare).values()) == [good]
    path.rename(path.with_name(good))
    assert refused(bare) == {}


def test_names_that_only_look_alike_pass(bare):
    for name in ("auxiliary.md", "com10.md", "a.con", "Azanüt (old), v2.md"):
        bare.add(name, "")
    assert bare.faults() == []


def test_a_name_that_is_not_utf8(bare):
    bare.write(os.fsdecode(b"pages/azan\xfct.md"), "")
    bare.write("mkdocs.yml", "docs_dir: pages")
    assert refused(bare) == {"pages/azan\ufffdt.md": "azan t.md"}
    assert bare.qmr("build").exit_code == 1


def test_twins_and_folders_are_refused_once_each(bare):
    for name in ("Mirelda.md", "mirelda.md", "Gods/a", "gods/b", "ü", "u\u0308", "con/a", "con/b"):
        bare.write(f"pages/{name}", "")
    assert refused(bare) == {
        "pages/Gods": "gods-1",
        "pages/Mirelda.md": "Mirelda-1.md",
        "pages/con": "con-1",
        "pages/u\u0308": "u\u0308-1",
    }


def test_git_says_which_files_count(nowhere):
    project = Folder(nowhere.root / "game")
    project.add("pack.yml", "kind: pack\nname: T\nformat: 1\nrequires: []")
    nowhere.write(".gitignore", "ignored/")
    for name in (".github/aux.yml", "game/ignored/aux.yml", "game/prn.md"):
        nowhere.write(name, "")
    commit_all(nowhere)
    (project.root / "prn.md").rename(project.root / "nul.md")
    assert refused(project) == {"../.github/aux.yml": "aux-1.yml", "nul.md": "nul-1.md"}


def test_a_build_does_not_mind(bare):
    bare.add("aux.yml", "kind: place\nname: Aux Cord")
    assert bare.verdicts() == ["error unportable-name"]
    bare.build()
