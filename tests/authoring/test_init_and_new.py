"""`init`, `new`, `explain`, annotations and renaming."""

import json
from datetime import date
from types import SimpleNamespace

import pytest
from jsonschema import Draft7Validator
from ruamel.yaml import YAML

from qmr_build.init import origin
from qmr_build.systems import SYSTEMS
from tests.helpers import PACK, ROOT, Folder, git, tree

URL = "https://example.org/us/qmr.git"


@pytest.fixture
def campaign(nowhere):
    assert nowhere.qmr("init", "Our Game", "--from", URL).exit_code == 0
    return Folder(nowhere.root / "Our Game")


@pytest.mark.parametrize(
    ("system", "kind"), [(s.id, k.name) for s in SYSTEMS.values() for k in s.kinds]
)
def test_a_new_entry_passes_as_it_is(system, kind, project):
    project.add("pack.yml", f"{PACK}system: {system}")
    result = project.qmr("new", kind, "Mr: #1's [Zed]")
    assert result.exit_code == 0, result.output
    assert project.faults("--strict") == []
    assert project.show("mr-1s-zed", "--gm")["name"] == "Mr: #1's [Zed]"
    assert (project.root / result.stdout.strip()).read_text("utf-8").startswith("# ")


@pytest.mark.parametrize("kind", ["adventure", "encounter", "situation"])
def test_what_is_prepared_starts_secret_until_it_is_revealed(kind, project):
    path = project.root / project.qmr("new", kind, "Zzyzx").stdout.strip()
    assert "qmr reveal" in path.read_text("utf-8")
    assert "Zzyzx" not in project.qmr("export").stdout
    assert project.qmr("reveal", "Zzyzx").exit_code == 0
    assert project.show("Zzyzx")["name"] == "Zzyzx"


def test_a_new_creature_is_public(project):
    project.qmr("new", "creature", "Eel")
    assert project.show("Eel")["name"] == "Eel"


def test_a_new_session_is_dated_today(project):
    before = date.today()
    project.qmr("new", "session", "Tonight")
    assert before <= date.fromisoformat(project.show("Tonight")["date"]) <= date.today()


def test_the_editors_schema_takes_a_session_as_yaml_reads_it(campaign):
    editor = Draft7Validator(json.loads((campaign.root / ".vscode/entry.schema.json").read_bytes()))
    up = {"level": 2, "gained": ["Riding", {"Organisation": "The Hidden Hand"}]}
    change = {"who": "Marl", "fortune": 2, "favour": {"Slobop": -1}, "level_up": up}
    editor.validate({"kind": "session", "name": "One", "evening": 12, "changes": [change]})
    for day in "Wednesday the 22nd of September 2027, at 7:30 pm", "25/01/2027":
        editor.validate({"kind": "session", "name": "One", "date": day})


def test_nothing_is_overwritten(campaign, nowhere):
    campaign.qmr("new", "god", "Mirelda")
    campaign.write("content/our-game/elsewhere.yml", "kind: place\nname: Sump")
    before = tree(nowhere.root)
    assert campaign.qmr("new", "god", "MIRELDA").exit_code == 2
    assert campaign.qmr("new", "place", "Sump").exit_code == 2
    assert nowhere.qmr("init", "Our Game").exit_code == 2
    assert tree(nowhere.root) == before


def test_no_name_is_one_that_windows_keeps_for_a_device(nowhere):
    assert "  content/con-pack/pack.yml\n" in nowhere.qmr("init", "Con!").stdout
    made = Folder(nowhere.root / "Con!").qmr("new", "god", "Aux").stdout
    assert made == "content/con-pack/gods/aux-god.yml\n"


def test_no_name_differs_from_another_only_by_its_case(project):
    project.add("Places/Sump.yml", "kind: place\nname: The Old Drain")
    assert "exists already" in project.qmr("new", "place", "Sump").stderr
    assert project.qmr("new", "place", "Jetty").stdout == "content/tuesday/Places/jetty.yml\n"
    project.write("game/readme.md", "Mine")
    assert "readme.md exists already" in project.qmr("init", "game").stderr


def test_new_needs_a_project_and_one_pack(nowhere):
    assert "qmr init" in nowhere.qmr("new", "god", "Mirelda").stderr
    nowhere.write("content/a/pack.yml", PACK)
    nowhere.write("content/b/pack.yml", PACK)
    assert "--pack: a or b" in nowhere.qmr("new", "god", "Mirelda").stderr


def test_the_secrets_pack_is_out_of_git_and_off_the_site(campaign):
    assert campaign.qmr("new", "place", "Zzyzx", "--pack", "secrets").exit_code == 0
    assert "secrets" not in git(campaign, "status", "--porcelain", "--untracked-files=all")
    assert "Zzyzx" not in campaign.qmr("export").stdout
    assert campaign.show("Zzyzx", "--gm")["secret"]


def test_the_editors_schema_stands_alone_and_takes_the_shipped_packs(campaign):
    text = (campaign.root / ".vscode/entry.schema.json").read_text("utf-8")
    assert "$ref" not in text
    validator = Draft7Validator(json.loads(text))
    for path in [*ROOT.glob("content/core/**/*.yml"), *ROOT.glob("content/homebrew/**/*.yml")]:
        for document in YAML(typ="safe").load_all(path):
            validator.validate(document)
    assert not validator.is_valid({"kind": "god", "name": "Mirelda", "estate": "Kitchen"})


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ("https://me:token@example.org/us/qmr.git?token=x", URL),
        ("git@example.org:us/qmr.git", URL),
        ("git+ssh://git@example.org:22/us/qmr.git", URL),
        (f"git+{URL}@v1", f"{URL}@v1"),
        ("qmr-build", None),
        ("https://example.org/$(id).git", None),
        ('https://example.org/a"b', None),
    ],
)
def test_a_url_that_a_workflow_can_use(given, expected):
    assert origin.public_url(given) == expected


def installed_from(monkeypatch, folder, record):
    distribution = SimpleNamespace(read_text=lambda name: record and json.dumps(record))
    monkeypatch.setattr(origin.metadata, "distribution", lambda name: distribution)
    monkeypatch.setattr(origin, "SHIPPED", folder.root / "site-packages")


@pytest.mark.parametrize("way", ["url", "clone"])
def test_workflows_install_from_where_qmr_came(way, nowhere, monkeypatch):
    git(nowhere, "init", "clone")
    git(nowhere, "-C", "clone", "remote", "add", "origin", "https://me:pw@example.org/us/qmr.git")
    records = {
        "url": {"url": URL, "vcs_info": {"vcs": "git"}},
        "clone": {"url": (nowhere.root / "clone").as_uri()},
    }
    installed_from(monkeypatch, nowhere, records[way])
    nowhere.qmr("init", "game")
    for workflow in ("check", "publish"):
        text = (nowhere.root / f"game/.github/workflows/{workflow}.yml").read_text("utf-8")
        assert f'pip install "git+{URL}"' in text


def test_with_no_origin_it_says_what_to_fill_in(nowhere, monkeypatch):
    installed_from(monkeypatch, nowhere, None)
    assert "in place of https://FILL-IN.invalid/qmr.git" in nowhere.qmr("init", "game").stdout


def test_explain_and_its_page_come_from_the_docstring(nowhere, shipped_site):
    said = nowhere.qmr("explain", "start-limit").stdout
    page = (shipped_site / "manual/checks/start-limit/index.html").read_text("utf-8")
    for words in (
        "A Quality is higher than",
        "Limits, page 12",
        "- Expert Fencing",
        "- Good Riding",
    ):
        assert words in said
        assert words in page
    assert "did you mean `start-limit`?" in nowhere.qmr("explain", "strat-limit").stderr


def test_the_field_reference(shipped_site):
    page = (shipped_site / "manual/fields/qmr/god/index.html").read_text("utf-8")
    assert "<code>estate</code> <small>Wild, Hearth, College or Sanctum</small>" in page


def test_an_annotation_is_shown_on_the_books_page(project):
    project.add(
        "notes.yml",
        "kind: place\nname: Ko-Sha\nannotates: Ko-Sha\ndescription: Barred by [[Beebo]].",
    )
    project.add("eel.yml", "kind: creature\nname: Eel\nfound_in: Ko-Sha")
    site = project.build()
    page = (site / "core/places/ko-sha/index.html").read_text("utf-8")
    assert 'Barred by <a href="../../../core/creatures/beebo/">' in page
    assert ">Eel<" in page
    assert not (site / "tuesday/places").exists()


def test_a_former_id_still_finds_and_redirects(project):
    project.add(
        "a.yml",
        "kind: place\nname: Sump\nformer_ids: Old Sump",
    )
    project.add("b.yml", "kind: place\nname: Jetty\nwithin: Old Sump")
    page = (project.build() / "tuesday/places/old-sump/index.html").read_text("utf-8")
    assert 'http-equiv="refresh" content="0; url=../../../tuesday/places/sump/"' in page
