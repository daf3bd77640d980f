"""`--quick`, which leaves out each test that does something slow. No test needs marking for it."""

import subprocess
from pathlib import Path

import pytest

from tests.helpers import Folder

# Their tests need a browser, Node or an installed qmr, or else make their own examples.
SLOW_PATHS = (
    *("tests/browser", "tests/webkit", "tests/scripts", "tests/end_to_end"),
    "test_generated_*.py",
)


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the slow kinds of test")


def pytest_ignore_collect(collection_path, config):
    is_slow = config.option.quick and any(map(collection_path.match, SLOW_PATHS))
    # False would keep pytest from applying its own rules.
    return is_slow or None


def pytest_runtest_setup(item):
    if item.config.option.quick and item.get_closest_marker("hypothesis"):
        pytest.skip("--quick generates no examples")


@pytest.fixture(scope="session", autouse=True)
def _stop_at_slow_steps(pytestconfig):
    """With `--quick`, skips a test as it comes to build a site, or start any program but git."""
    run_qmr = Folder.qmr

    def without_builds(folder, *arguments, **options):
        if arguments[:1] == ("build",):
            pytest.skip("--quick builds no site")
        return run_qmr(folder, *arguments, **options)

    class OnlyGit(subprocess.Popen):
        def __init__(self, command, *arguments, **options):
            if Path(command[0]).stem != "git":
                pytest.skip("--quick starts no program but git")
            super().__init__(command, *arguments, **options)

    with pytest.MonkeyPatch.context() as patch:
        if pytestconfig.option.quick:
            patch.setattr(Folder, "qmr", without_builds)
            patch.setattr(subprocess, "Popen", OnlyGit)
        yield
