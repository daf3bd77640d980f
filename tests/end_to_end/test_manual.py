"""The manual's examples, run in a new campaign."""

import json
import re
import shlex

import click
import pytest

from qmr_build.cli import COMMANDS, qmr
from qmr_build.diagnostics import MAX_ERRORS, MAX_WARNINGS
from qmr_build.dice.expression import MAX_DICE, MAX_SIDES
from qmr_build.kinds import formula
from qmr_build.load import limits
from qmr_build.load.fields.schema import schema
from qmr_build.model.chains import MAX_CHAIN
from tests.helpers import ROOT, Folder, commit_all, sheet

PAGES = [*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")]
BLOCK = re.compile(r"^( *)```(\w+)\n(.*?)^\1```", re.DOTALL | re.MULTILINE)


def page(name):
    return (ROOT / name).read_text("utf-8")


@pytest.fixture
def campaign(nowhere):
    nowhere.qmr("init", "tuesday")
    folder = Folder(nowhere.root / "tuesday")
    commit_all(folder)
    return folder


@pytest.mark.parametrize("name", ["CONTRIBUTING", "docs/commands", "docs/files", "docs/publish"])
def test_the_examples_work(campaign, name):
    """YAML is saved where its first line says, commands are run, and JSON is their output."""
    blocks, result = BLOCK.findall(page(f"{name}.md")), None
    assert blocks
    for _, language, body in blocks:
        if language == "yaml":
            path = re.match(r"# (content/\S+)", body)
            campaign.write(path[1] if path else "content/tuesday/example.yml", body)
            commit_all(campaign)
        elif language == "sh":
            for program, *arguments in map(shlex.split, body.splitlines()):
                result = campaign.qmr(*arguments)
                assert (program, result.exit_code) == ("qmr", 0), result.output
        elif language == "json":
            assert json.loads(body).items() <= json.loads(result.stdout).items()
    assert campaign.verdicts() == []


def test_the_sample_message_is_a_real_one(project):
    project.add("marl.yml", sheet("Master Strong", "Expert Fencing"))
    assert project.qmr("check").stdout.splitlines()[0] in page("docs/files.md")


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_is_listed_with_its_options(name):
    parameters = qmr.get_command(None, name).params
    options = {it.opts[0] for it in parameters if isinstance(it, click.Option)}
    usage = re.search(rf"^\| `qmr {name} (.*?)`", page("docs/commands.md"), re.MULTILINE)[1]
    assert set(re.findall(r"--[\w-]+", usage)) == options


def test_the_stated_limits_are_the_real_ones():
    stated = re.findall(r"\d[\d,]*\d|\d", page("docs/files.md").partition("## Limits")[2])
    assert [int(number.replace(",", "")) for number in stated] == [
        *(limits.MAX_BYTES / 1e6, limits.MAX_ENTRIES, limits.MAX_DEPTH, limits.MAX_NODES),
        *(limits.MAX_PICTURE_BYTES / 1e6, limits.MAX_PHOTO_PIXELS / 1e6),
        *(limits.MAX_PICTURE_PIXELS / 1e6, MAX_CHAIN, MAX_DICE, MAX_SIDES, formula.MAX_DEPTH),
        *(
            schema("entry")["properties"]["description"]["maxLength"],
            limits.MAX_NOTE_LETTERS,
            limits.MAX_NOTE_BRACKETS,
            MAX_ERRORS,
            MAX_WARNINGS,
        ),
    ]


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    broken = []
    for file, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", path.read_text("utf-8")):
        target = path.parent / file if file else path
        if not target.exists() or (anchor and anchor not in headings(target)):
            broken.append(f"{file}#{anchor}")
    assert broken == []


def test_the_readme_lists_every_page():
    listed = re.findall(r"^\| \[.*?\]\(docs/(.*?)\)", page("README.md"), re.MULTILINE)
    assert sorted(listed) == sorted(it.name for it in (ROOT / "docs").glob("*.md"))


def test_a_new_campaign_names_only_pages_that_exist(campaign):
    named = re.findall(r"docs/[\w-]+\.md", (campaign.root / "README.md").read_text("utf-8"))
    assert named
    assert [it for it in named if not (ROOT / it).exists()] == []


def headings(path):
    """The anchors that GitHub gives a page's headings. A `#` in an example is no heading."""
    lines = re.findall(r"^#+ (.*)", BLOCK.sub("", path.read_text("utf-8")), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", line).lower().replace(" ", "-") for line in lines]
