"""What GitHub is given: who owns which files, and the check's own script, run on pushes."""

import os
import re
import sys
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from qmr_build.load.pictures.cache import PUBLIC
from qmr_build.markup.links import PICTURE_ENDINGS
from qmr_build.review.last_reviewed import REVIEW_STEP, last_reviewed
from tests.authoring.github_runs import Run, serving_runs
from tests.helpers import PACK, ROOT, Folder, commit_all, git, sheet

RULING = "rulings: [{entry: Marl Tussock, extra_ranks: 1, reason: A gift.}]"


@pytest.fixture
def campaign(nowhere):
    assert nowhere.qmr("init", "tuesday", "--owner", "USERNAME").exit_code == 0
    folder = Folder(nowhere.root / "tuesday")
    commit_all(folder)
    return folder


def owner_lines(folder):
    lines = (folder.root / ".github/CODEOWNERS").read_text("utf-8").splitlines()
    return [line.split() for line in lines if line and not line.startswith("#")]


@pytest.mark.parametrize(
    ("options", "owner"),
    [
        (["--owner", "USERNAME"], "@USERNAME"),
        (["--owner", "@ORGANISATION/TEAM"], "@ORGANISATION/TEAM"),
        ([], "gm@FILL-IN.invalid"),
    ],
)
def test_the_owner_is_named_or_asked_for(nowhere, options, owner):
    said = nowhere.qmr("init", ".", *options).stdout
    assert owner_lines(nowhere)[0] == ["*", owner]
    assert ("in place of gm@FILL-IN.invalid" in said) == (not options)


@pytest.mark.parametrize("owner", ["", "two words", "a\n*", "a@example.org", "#a"])
def test_an_owner_that_is_no_username(nowhere, owner):
    assert nowhere.qmr("init", "game", "--owner", owner).exit_code == 2
    assert list(nowhere.root.iterdir()) == []


def test_the_gm_owns_all_but_entries_pages_and_pictures(campaign):
    """CODEOWNERS has the patterns of .gitignore, so git can say which files have no owner."""
    free = ["content/tuesday/gods/a.yml", "content/tuesday/a/b/c.yaml", "pages/about.md"]
    free += [
        f"{folder}/a{end}" for folder in ("content/tuesday", "pages/a") for end in PICTURE_ENDINGS
    ]
    owned = ["mkdocs.yml", "hook.py", ".gitignore", ".github/CODEOWNERS", "pages/a.js"]
    owned += [".github/workflows/check.yml", "pages/a.svg", "content/core/qualities/fencing.yml"]
    owned += [f"content/tuesday/{name}" for name in ("pack.yml", "Pack.yml", "pack.yaml")]
    _, *exceptions = owner_lines(campaign)
    campaign.write(".gitignore", "\n".join(pattern for (pattern,) in exceptions))
    assert git(campaign, "check-ignore", "--no-index", *owned, *free).split() == free


def test_both_sets_of_workflows_use_the_same_actions(campaign):
    def actions(root):
        text = "".join(path.read_text("utf-8") for path in root.glob(".github/workflows/*"))
        return set(re.findall(r"uses: (\S+)", text))

    assert actions(campaign.root) == actions(ROOT)


@pytest.mark.parametrize("is_own", [False, True])
def test_publishing_caches_the_public_pictures_alone_and_the_check_nothing(campaign, is_own):
    folder = (ROOT if is_own else campaign.root) / ".github/workflows"
    steps = YAML(typ="safe").load(folder / "publish.yml")["jobs"]["publish"]["steps"]
    cache, build = (it for it in steps if re.search("actions/cache|qmr build", str(it)))
    assert cache["with"]["path"] == f"{build['env']['QMR_CACHE_DIR']}/{PUBLIC}"
    assert cache["with"]["path"].startswith("${{ runner.temp }}/")
    assert "cache" not in (folder / "check.yml").read_text("utf-8")


@pytest.fixture
def github():
    with serving_runs() as server:
        yield server


@pytest.fixture(params=["check", "content"], ids=["a campaign's", "qmr's own"])
def push(request, campaign, nowhere, github):
    """Runs the workflow's steps for a push, in a fresh clone, as GitHub would.

    The commit before has been reviewed, unless the test says which `runs` there have been.
    """
    if sys.platform == "win32":
        pytest.skip("the step runs on Linux, and Windows may have no bash")
    root = campaign.root if request.param == "check" else ROOT
    workflow = YAML(typ="safe").load(root / ".github/workflows/check.yml")
    job = workflow["jobs"][request.param]
    assert "main" in workflow["on"]["push"]["branches"]
    assert workflow["permissions"] == {"actions": "read", "contents": "read"}
    assert "if" not in job
    find, review = (it for it in job["steps"] if it.get("if") == "github.event_name == 'push'")
    assert review["name"] == REVIEW_STEP
    assert review["env"]["REVIEWED"] == "${{ steps." + find["id"] + ".outputs.commit }}"

    def run(before, actor="PLAYER", runs=None):
        github.runs = [Run(before)] if runs is None else runs
        git(nowhere, "clone", "--no-local", "tuesday", "runner")
        runner, output = Folder(nowhere.root / "runner"), nowhere.root / "output"
        env = os.environ | github.environment()
        env |= {
            "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
            "BEFORE": before,
            "GITHUB_ACTOR": actor,
            "GITHUB_OUTPUT": str(output),
            "GITHUB_SHA": head(campaign),
            "GITHUB_STEP_SUMMARY": str(nowhere.root / "summary.md"),
        }
        found = runner.run("bash", "-e", "-c", find["run"], env=env)
        if found.returncode:
            return found
        env["REVIEWED"] = output.read_text("utf-8").strip().removeprefix("commit=")
        return runner.run("bash", "-e", "-c", review["run"], env=env)

    return run


def head(campaign):
    return git(campaign, "rev-parse", "HEAD").strip()


def commit_marl(campaign, ruling=RULING):
    """One rank over his budget. Gives the commit before."""
    before = head(campaign)
    campaign.add("pack.yml", PACK + ruling)
    campaign.add("marl.yml", sheet("Master Strong", "Master Agile"))
    commit_all(campaign)
    return before


def test_a_players_push_cannot_rule_for_itself(campaign, push):
    result = push(commit_marl(campaign))
    assert (result.returncode, "self-ruled" in result.stdout) == (1, True)


def test_the_owners_push_can(campaign, push):
    assert push(commit_marl(campaign), actor="GM").returncode == 0


def test_the_owners_push_is_still_checked(campaign, push):
    result = push(commit_marl(campaign, ruling=""), actor="GM")
    assert (result.returncode, "rank-budget" in result.stdout) == (1, True)


def test_a_first_push_is_checked_whole(campaign, push):
    commit_marl(campaign)
    result = push("0" * 40, runs=[])
    assert (result.returncode, "Checked 2 entries" in result.stdout) == (0, True)


def test_a_force_push_is_reviewed_from_where_it_forked(campaign, push):
    commit_all(campaign)
    replaced = head(campaign)
    git(campaign, "reset", "--hard", "HEAD~")
    commit_marl(campaign)
    result = push(replaced)
    assert (result.returncode, "self-ruled" in result.stdout) == (1, True)


def test_a_force_push_that_cannot_be_reviewed_does_not_pass(push):
    result = push("1" * 40)
    assert (result.returncode, "cannot be reviewed" in result.stdout) == (1, True)


@pytest.mark.parametrize("actor", ["PLAYER", "GM"])
def test_a_push_that_was_skipped_is_reviewed_with_the_next(campaign, push, actor):
    reviewed, skipped = commit_marl(campaign), head(campaign)
    commit_all(campaign)
    result = push(skipped, actor, runs=[Run(reviewed)])
    assert (result.returncode, "self-ruled" in result.stdout) == (1, True)


def test_the_owner_may_rule_after_a_push_that_was_skipped(campaign, push):
    reviewed = head(campaign)
    commit_all(campaign)
    result = push(commit_marl(campaign), "GM", runs=[Run(reviewed)])
    assert (result.returncode, "Checked 2 entries" in result.stdout) == (0, True)


def test_a_push_does_not_pass_when_github_does_not_answer(campaign, push, github):
    github.is_down = True
    result = push(head(campaign))
    assert (result.returncode, "what was last reviewed" in result.stderr) == (1, True)


@pytest.mark.parametrize(
    ("runs", "commit"),
    [
        ([Run("a"), Run("b")], "b"),
        ([Run("a"), Run("b", "failure", review="failure")], "b"),
        ([Run("a"), Run("b", "failure", review="success")], "b"),
        ([Run("a"), Run("b", "failure", review="skipped")], "a"),
        ([Run("a"), Run("b", "cancelled", review="cancelled")], "a"),
        ([Run("a"), Run("b", None, review=None)], "a"),
        ([Run("a"), Run("b", None, review=None, actor="GM")], "b"),
        ([Run("a"), Run("b", "cancelled", review="cancelled", actor="GM")], "a"),
        ([Run("a"), Run("b", event="pull_request"), Run("c", branch="master")], "a"),
        ([Run("a"), *[Run("b", "failure", review="skipped")] * 100], "a"),
        ([Run("b", "failure", review="skipped")], "the first"),
    ],
)
def test_which_commit_was_last_reviewed(nowhere, github, monkeypatch, runs, commit):
    commit_all(nowhere)
    first = head(nowhere)
    commit_all(nowhere)
    github.runs = runs
    monkeypatch.chdir(nowhere.root)
    for name, value in github.environment().items():
        monkeypatch.setenv(name, value)
    assert last_reviewed("b").replace(first, "the first") == commit
