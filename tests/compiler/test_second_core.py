"""A second core changes nothing but the time."""

import os
import sys

import pytest

from benchmarks.generate import generate
from qmr_build import second_core
from tests.helpers import Folder, tree

ALONE = "from qmr_build import cli, second_core; second_core.WORTH_SHARING = 10**9; cli.main()"
JOBS = """
import os, signal, time
from qmr_build.second_core import on_two_cores
from qmr_build.work import Work
parent = os.getpid()
def job(number):
    time.sleep(0.002)
    if number == 97:
        {}
    return number, os.getpid() == parent
results = on_two_cores(Work("", [lambda n=n: job(n) for n in range(100)], 10**6))
assert [number for number, _ in results] == list(range(100))
print(sum(is_here for _, is_here in results))
"""
HAS_TWO = sys.platform == "linux" and len(os.sched_getaffinity(0)) > 1


def test_the_work_is_shared_where_the_platform_allows(nowhere):
    done_here = int(nowhere.run(sys.executable, "-c", JOBS.format("pass"), check=True).stdout)
    assert (done_here < 100) == HAS_TWO


def test_a_copy_that_dies_loses_nothing(nowhere):
    script = JOBS.format("os.getpid() == parent or os._exit(1)")
    assert nowhere.run(sys.executable, "-c", script, check=True).stdout == "100\n"


def test_the_work_is_done_where_the_end_of_a_child_is_ignored(nowhere):
    ignoring = "import signal; signal.signal(signal.SIGCHLD, signal.SIG_IGN)" if HAS_TWO else ""
    script = ignoring + JOBS.format("pass")
    assert nowhere.run(sys.executable, "-c", script, check=True).stdout == "100\n"


def test_an_error_is_raised_as_it_would_have_been(nowhere):
    failed = nowhere.run(sys.executable, "-c", JOBS.format("raise OSError(28, 'Full')"))
    assert failed.stderr.count("Traceback") == 1
    assert failed.stderr.endswith("OSError: [Errno 28] Full\n")


@pytest.fixture
def large(tmp_path):
    return Folder(tmp_path), generate(tmp_path, 4 * second_core.WORTH_SHARING)


def test_the_same_bytes_are_built(large):
    folder, _ = large
    folder.run(sys.executable, "-m", "qmr_build", "build", "--out", "two", check=True)
    folder.run(sys.executable, "-c", ALONE, "build", "--out", "one", check=True)
    assert tree(folder.root / "one") == tree(folder.root / "two")


def test_the_same_faults_are_found(large):
    folder, files = large
    for number, file in enumerate(files[::9]):
        old, new = [
            ("]]", "x]]"),
            ("summary:", "sumary:"),
            ("kind: ", "kind: ["),
            ("Good", "Poor"),
        ][number % 4]
        file.write_text(file.read_text("utf-8").replace(old, new, 1), "utf-8")
    two = folder.run(sys.executable, "-m", "qmr_build", "check")
    assert two.stdout.count("error[") > 20
    assert two.stdout == folder.run(sys.executable, "-c", ALONE, "check").stdout
