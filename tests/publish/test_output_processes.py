"""Builds that run at once, and builds that are killed."""

import subprocess
import sys
from contextlib import ExitStack, contextmanager

import pytest

from qmr_build.publish.output import scratch
from tests.helpers import QMR, commit_all, git, tree
from tests.publish.outputs import add_secrets, leftovers, traces

# qmr, but it stops when its site is ready to move in, and waits for a line.
PAUSING = """
from qmr_build.cli import main
from qmr_build.publish.output import folder as output

def pause(*arguments, install=output.install):
    print("ready", flush=True)
    input()
    install(*arguments)

output.install = pause
main()
"""


@pytest.fixture
def campaign(bare):
    return add_secrets(bare)


@contextmanager
def started(campaign, *command):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, cwd=campaign.root, encoding="utf-8", **pipes) as build:
        try:
            yield build
        finally:
            build.kill()


@contextmanager
def paused(campaign, *options):
    with started(campaign, sys.executable, "-c", PAUSING, "build", *options) as build:
        assert build.stdout.readline() == "ready\n"
        yield build


@contextmanager
def waiting(campaign, *options):
    with started(campaign, *QMR, "build", *options) as build:
        assert build.stderr.readline().startswith("Waiting for another qmr command")
        yield build


def finish(first, *others):
    print(file=first.stdin, flush=True)
    return [build.wait() for build in (first, *others)]


def test_builds_at_once_leave_one_whole_site(campaign):
    campaign.write("build/site/CNAME", "example.org")
    wholes = [tree(campaign.build(*options)) for options in (["--gm"], [])]
    with paused(campaign, "--gm") as first, ExitStack() as stack:
        others = [stack.enter_context(waiting(campaign, *it)) for it in ([], ["--gm"], [])]
        assert finish(first, *others) == [0, 0, 0, 0]
    assert tree(campaign.root / "build/site") in wholes
    assert traces(campaign.build().parent) == []
    assert [path.name for path in (campaign.root / "build").iterdir()] == ["site"]


def test_a_live_builds_folder_is_kept_and_a_dead_ones_cleared(campaign):
    commit_all(campaign)
    with paused(campaign, "--gm") as first, waiting(campaign, "--out", "elsewhere") as second:
        assert git(campaign, "status", "--porcelain") == ""
        assert traces(campaign.root / "build")
        first.kill()
        assert second.wait() == 0
    assert traces(campaign.root / "build") == leftovers(campaign.root) == []


def test_a_public_build_will_not_finish_around_a_live_gm_one(campaign):
    with (
        paused(campaign, "--gm", "--out", "public/gm") as first,
        waiting(campaign, "--out", "public") as second,
    ):
        assert finish(first, second) == [0, 2]
        assert "part of a GM's site" in second.stderr.read()


def test_a_public_build_clears_a_killed_gm_one_from_its_folder(campaign):
    with paused(campaign, "--gm", "--out", "public/gm"):
        assert traces(campaign.root / "public")
    campaign.build("--out", "public")
    assert traces(campaign.root / "public") == []


def test_a_build_that_was_taken_for_dead_installs_nothing(campaign):
    """As when one build runs in a container, and so has another lock."""
    before = tree(campaign.build())
    with paused(campaign) as build:
        scratch.sweep([campaign.root / "build"])
        assert finish(build) == [2]
        assert "Another build has removed" in build.stderr.read()
    assert tree(campaign.root / "build/site") == before


def test_the_first_versions_leftovers_are_cleared_and_nothing_else(campaign):
    campaign.write("build/.site.qmr-a1b2c3_4/site/index.html", "Zzyzx")
    campaign.write("build/.site.qmr-a1b2c3_4/.gitignore", "*\n")
    campaign.write(".mine.parts.qmr-a1b2c3_4/site/mine.json", "Zzyzx")
    campaign.write("build/.site.qmr-notebook/site/index.html", "mine")
    campaign.write("build/.site.qmr-notebook/notes.txt", "mine")
    campaign.build()
    (kept,) = leftovers(campaign.root)
    assert tree(kept) == {"site/index.html": b"mine", "notes.txt": b"mine"}
