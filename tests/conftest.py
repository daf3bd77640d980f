import gc

import pytest

from qmr_build.compiler import Compiler
from qmr_build.load.files.project import Project
from tests.helpers import PACK, ROOT, Folder


@pytest.fixture(scope="session", autouse=True)
def _less_collecting():
    """Looks for garbage seldom. `qmr` itself never does, as that takes a fifth of its time."""
    gc.freeze()
    gc.set_threshold(200_000)


@pytest.fixture(scope="session", autouse=True)
def _bytecode_is_kept():
    """Spares each `qmr` that a test starts from compiling the whole package again."""
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
        yield


@pytest.fixture(scope="session", autouse=True)
def _cache_of_our_own(tmp_path_factory):
    """No test reads or clears the converted pictures of whoever runs it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("QMR_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session", autouse=True)
def _lock_of_our_own(tmp_path_factory):
    """Builds take turns, by a lock in this folder on Linux, and the workers need not."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CONFIG_HOME", str(tmp_path_factory.mktemp("config")))
        yield


@pytest.fixture
def nowhere(tmp_path):
    """A folder that is in no project."""
    return Folder(tmp_path)


@pytest.fixture
def project(tmp_path):
    """A GM's project: one empty pack, on top of the shipped core."""
    folder = Folder(tmp_path)
    folder.add("pack.yml", PACK)
    return folder


@pytest.fixture(scope="session")
def library():
    return Compiler(Project(ROOT)).compile().library


@pytest.fixture(scope="session")
def shipped_site(tmp_path_factory):
    return Folder(tmp_path_factory.mktemp("shipped")).build()


@pytest.fixture
def bare(project):
    """The same, without the core."""
    project.add("pack.yml", PACK + "requires: []")
    return project
