"""Builds that run at once, and builds that are killed."""

import subprocess
import sys
from contextlib import ExitStack, contextmanager

import pytest

from tests.helpers import QMR, commit_all, git, tree
from tests.publish.outputs import add_secrets, leftovers, traces

# qmr, but it stops when its site is ready to move in, and waits for a line.
PAUSING = """
from qmr_build.cli import main
from qmr_build.publish.output import folder as output

def pause(*arguments, promote=output.promote):
    print("ready", flush=True)
    input()
    promote(*arguments)

output.promote = pause
main()
"""


@pytest.fixture
def campaign(bare):
    return add_secrets(bare)


@contextmanager
def paused(campaign, *options):
    command = [sys.executable, "-c", PAUSING, "build", *options]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=campaign.root, text=True, **pipes) as build:
        try:
            assert build.stdout.readline() == "ready\n"
            yield build
        finally:
            build.kill()


def finish(*builds):
    for build in builds:
        print(file=build.stdin, flush=True)
    return [build.wait() for build in builds]


def test_builds_at_once_leave_one_whole_site(campaign):
    campaign.write("build/site/CNAME", "example.org")
    wholes = [tree(campaign.build(*options)) for options in (["--gm"], [])]
    with ExitStack() as stack:
        builds = [stack.enter_context(paused(campaign, *it)) for it in (["--gm"], []) * 2]
        assert finish(*builds) == [0, 0, 0, 0]
    assert tree(campaign.root / "build/site") in wholes
    assert traces(campaign.build().parent) == []
    assert [path.name for path in (campaign.root / "build").iterdir()] == ["site"]


def test_a_live_builds_folder_is_kept_and_a_dead_ones_cleared(campaign):
    commit_all(campaign)
    with paused(campaign, "--gm"):
        assert git(campaign, "status", "--porcelain") == ""
        campaign.build()
        assert traces(campaign.root / "build")
    assert campaign.run(*QMR, "build", "--out", "elsewhere").returncode == 0
    assert traces(campaign.root / "build") == leftovers(campaign.root) == []


def test_a_public_build_will_not_finish_around_a_live_gm_one(campaign):
    with paused(campaign, "--gm", "--out", "public/gm"):
        assert "Another build is working" in campaign.qmr("build", "--out", "public").stderr
    campaign.build("--out", "public")
    assert traces(campaign.root / "public") == []


def test_the_first_versions_leftovers_are_cleared_and_nothing_else(campaign):
    campaign.write("build/.site.qmr-a1b2c3_4/site/index.html", "Zzyzx")
    campaign.write("build/.site.qmr-a1b2c3_4/.gitignore", "*\n")
    campaign.write(".mine.parts.qmr-a1b2c3_4/site/mine.json", "Zzyzx")
    campaign.write("build/.site.qmr-notebook/site/index.html", "mine")
    campaign.write("build/.site.qmr-notebook/notes.txt", "mine")
    campaign.build()
    (kept,) = leftovers(campaign.root)
    assert tree(kept) == {"site/index.html": b"mine", "notes.txt": b"mine"}
