"""The shipped packs are read once in a process, and no project can tell."""

import pytest

from qmr_build.compiler import Compiler
from qmr_build.load.files.project import Project
from tests.helpers import PACK, QMR, ROOT, Folder


def goblin_in(root):
    return Compiler(Project(root)).compile().library.meant("Goblin")[0]


@pytest.fixture
def other(tmp_path_factory):
    folder = Folder(tmp_path_factory.mktemp("other"))
    folder.add("pack.yml", PACK)
    return folder


def test_two_projects_share_the_same_entries(project, other):
    assert goblin_in(project.root) is goblin_in(other.root)


def test_a_clone_still_reads_them_as_its_own(project):
    before, own, after = map(goblin_in, (project.root, ROOT, project.root))
    assert (before.pack.shipped, own.pack.shipped) == (True, False)
    assert own.at().source.name.startswith("content/core/")
    assert after is before


def test_what_one_project_adds_to_them_reaches_no_other(project, other):
    project.write(
        "content/secrets/pack.yml", "{kind: pack, name: Secrets, format: 1, secret: true}"
    )
    project.write(
        "content/secrets/goblin.yml", "{kind: creature, annotates: Goblin, gm_notes: Zzyzx}"
    )
    assert "Zzyzx" in project.qmr("export", "--gm").stdout
    assert other.qmr("export", "--gm").stdout == other.run(*QMR, "export", "--gm").stdout
