"""A build replaces only what a build wrote, and only with a whole site."""

import errno
import json
import sys

import pytest

from tests.helpers import PACK, tree

MKDOCS = (sys.executable, "-m", "mkdocs", "build")
CONFIG = "site_name: T\nsite_dir: build/site\ndocs_dir: pages\ntheme: material\nplugins: [qmr]\n"


@pytest.fixture
def small(project):
    project.add("pack.yml", PACK + "requires: []")
    project.add("eel.yml", "kind: creature\nname: Eel")
    project.write("mkdocs.yml", CONFIG)
    project.write("pages/about.md", "# About")
    return project


def test_an_error_leaves_the_last_site(small):
    before = tree(small.build().parent)
    small.add("eel.yml", "kind: creature\nname: Eel\nextends: Nothing")
    assert small.qmr("build").exit_code == 1
    failed = small.run(*MKDOCS)
    assert failed.returncode == 1
    assert "unknown-reference" in failed.stderr
    assert "Traceback" not in failed.stderr
    assert tree(small.root / "build") == before


def test_a_strict_failure_leaves_the_last_site(small):
    before = tree(small.build().parent)
    small.write(
        "hook.py",
        "import logging\ndef on_post_build(config):\n    logging.getLogger('mkdocs').warning('No')",
    )
    small.write("mkdocs.yml", (small.root / "mkdocs.yml").read_text() + "\nhooks: [hook.py]")
    assert small.run(*MKDOCS, "--strict").returncode == 1
    assert tree(small.root / "build") == before


def test_a_full_disk_leaves_the_last_site(small, monkeypatch):
    before = tree(small.build().parent)
    opened = open

    def until_full(path, *arguments, **options):
        if str(path).endswith("404.html"):
            raise OSError(errno.ENOSPC, "No space left on device")
        return opened(path, *arguments, **options)

    small.add("eel.yml", "kind: creature\nname: Elver")
    monkeypatch.setattr("builtins.open", until_full)
    assert "No space left on device" in small.qmr("build").stderr
    monkeypatch.undo()
    assert tree(small.root / "build") == before


@pytest.mark.parametrize("by_mkdocs", [False, True])
def test_other_files_stay_and_stale_pages_go(small, by_mkdocs):
    small.write("build/site/CNAME", "example.org")
    site = small.build()
    small.write("build/site/tuesday/notes.txt", "mine")
    small.add("eel.yml", "kind: place\nname: Sump")
    assert (small.run(*MKDOCS).returncode if by_mkdocs else small.qmr("build").exit_code) == 0
    assert (site / "CNAME").read_text() == "example.org"
    assert (site / "tuesday/notes.txt").read_text() == "mine"
    assert (site / "tuesday/places/sump/index.html").exists()
    assert not (site / "tuesday/creatures").exists()


@pytest.mark.parametrize("name", ["index.html", "creatures", "404.html/inside"])
def test_a_file_in_the_way_is_not_replaced(small, name):
    small.write(f"out/{name}", "mine")
    result = small.qmr("build", "--out", "out")
    assert result.exit_code == 2
    assert "was not written by qmr" in result.stderr
    assert tree(small.root / "out") == {name: b"mine"}


def test_a_forged_marker_cannot_reach_outside(small):
    site = small.build()
    marker = json.loads((site / ".qmr-files.json").read_bytes())
    marker["files"] += ["../../mkdocs.yml", "../../empty/index.html"]
    small.write("build/site/.qmr-files.json", json.dumps(marker))
    (small.root / "empty").mkdir()
    small.write("build/site/CNAME", "example.org")
    small.build()
    assert (small.root / "mkdocs.yml").exists()
    assert (small.root / "empty").exists()
