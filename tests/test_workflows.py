"""What GitHub is given: who owns which files, and the check's own script, run on pushes."""

import os
import re
import sys
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from qmr_build.markup.links import PICTURE_ENDINGS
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


@pytest.fixture(params=["check", "content"], ids=["a campaign's", "qmr's own"])
def push(request, campaign, nowhere):
    """Run the workflow's step for a push, in a fresh clone, as GitHub would."""
    if sys.platform == "win32":
        pytest.skip("the step runs on Linux, and Windows may have no bash")
    root = campaign.root if request.param == "check" else ROOT
    workflow = YAML(typ="safe").load(root / ".github/workflows/check.yml")
    job = workflow["jobs"][request.param]
    assert "main" in workflow["on"]["push"]["branches"]
    assert "if" not in job
    (step,) = (it for it in job["steps"] if it.get("if") == "github.event_name == 'push'")

    def run(before, actor="PLAYER"):
        git(nowhere, "clone", "--no-local", "tuesday", "runner")
        env = os.environ | {
            "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
            "BEFORE": before,
            "GITHUB_ACTOR": actor,
            "GITHUB_REPOSITORY_OWNER": "GM",
            "GITHUB_STEP_SUMMARY": str(nowhere.root / "summary.md"),
        }
        return Folder(nowhere.root / "runner").run("bash", "-e", "-c", step["run"], env=env)

    return run


def commit_marl(campaign, ruling=RULING):
    """One rank over his budget. Gives the commit before."""
    before = git(campaign, "rev-parse", "HEAD").strip()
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
    result = push("0" * 40)
    assert (result.returncode, "Checked 2 entries" in result.stdout) == (0, True)


def test_a_force_push_is_reviewed_from_where_it_forked(campaign, push):
    commit_all(campaign)
    replaced = git(campaign, "rev-parse", "HEAD").strip()
    git(campaign, "reset", "--hard", "HEAD~")
    commit_marl(campaign)
    result = push(replaced)
    assert (result.returncode, "self-ruled" in result.stdout) == (1, True)


def test_a_force_push_that_cannot_be_reviewed_does_not_pass(push):
    result = push("1" * 40)
    assert (result.returncode, "cannot be reviewed" in result.stdout) == (1, True)
