"""`qmr export`: choosing packs, and looking after the folder that it writes."""

import json
import shutil

import pytest

from qmr_build.core import Core
from tests.helpers import ROOT, tree

VAULT = ("--format", "obsidian", "--out", "vault")


@pytest.fixture
def fen(bare):
    bare.add("eel.yml", "kind: creature\nname: Eel")
    bare.add("newt.yml", "kind: creature\nname: Newt")
    bare.write("content/hills/pack.yml", "kind: pack\nname: The High Hills\nrequires: []")
    bare.write("content/hills/goat.yml", "kind: creature\nname: Goat")
    return bare


def add_secrets(folder):
    folder.write("content/secrets/pack.yml", "kind: pack\nname: Secrets\nrequires: [tuesday]")
    folder.write("content/secrets/pike.yml", "kind: creature\nname: Pike")


@pytest.mark.parametrize("name", ["hills", "the high hills"])
def test_a_pack_is_exported_alone(fen, name):
    exported = json.loads(fen.qmr("export", name).stdout)
    assert [it["name"] for it in exported["entries"]] == ["Goat"]
    assert [it["id"] for it in exported["packs"]] == ["hills"]
    markdown = fen.qmr("export", name, "--format", "markdown").stdout
    assert "## Goat" in markdown and "Eel" not in markdown


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["hils"], "there is no pack called hils; did you mean `hills`?"),
        (["moon", *VAULT], "there is no pack called moon; choose hills or tuesday"),
        (["--format", "obsidian"], "needs --out DIR"),
        (["--out", "vault"], "--out needs --format obsidian"),
        (["--format", "obsidian", "--out", "content/vault"], "cannot go inside content/"),
        (["--gm", "--format", "obsidian", "--out", "pages/vault"], "would be published"),
        (["--gm", "--format", "obsidian", "--out", "build/site"], "would be published"),
    ],
)
def test_a_wrong_call_is_explained_and_writes_nothing(fen, arguments, says):
    before = tree(fen.root)
    result = fen.qmr("export", *arguments)
    assert result.exit_code == 2 and says in result.stderr
    assert tree(fen.root) == before


@pytest.mark.parametrize("name", ["secrets", "secrts"])
def test_a_secret_pack_is_as_unknown_as_one_that_is_not_there(fen, name):
    unknown = fen.qmr("export", name).output
    add_secrets(fen)
    assert fen.qmr("export", name).output == unknown
    assert "Pike" in fen.qmr("export", "secrets", "--gm").stdout


def test_exporting_again_updates_its_own_files_and_keeps_everyone_elses(fen):
    fen.add("toad.yml", "kind: creature\nname: Toad")
    fen.add("rat.yml", "kind: creature\nname: Rat")
    fen.write("vault/Creatures/Goat.md", "My goat.")
    fen.write("vault/Diary.md", "Rain.")
    assert "Creatures/Goat.md" in fen.qmr("export", *VAULT).stderr
    plan = Core(str(fen.root)).plan_vault("vault")
    assert not plan.pending
    for name in "Newt", "Toad":
        fen.write(f"vault/Creatures/{name}.md", "Changed.")
    for name in "Eel", "Newt":
        fen.add(f"{name.lower()}.yml", f"kind: creature\nname: {name}\nsummary: Wet.")
    for name in "toad", "rat":
        (fen.root / f"content/tuesday/{name}.yml").unlink()
    result = fen.qmr("export", *VAULT)
    assert result.exit_code == 0
    assert "Removed 1 file" in result.stdout and "Kept 3 files" in result.stderr
    files = tree(fen.root / "vault")
    assert b"Wet." in files["Creatures/Eel.md"] and "Creatures/Rat.md" not in files
    assert files["Creatures/Newt.md"] == files["Creatures/Toad.md"] == b"Changed."
    assert (files["Creatures/Goat.md"], files["Diary.md"]) == (b"My goat.", b"Rain.")


def test_a_new_letter_case_gives_no_second_file(fen):
    fen.qmr("export", *VAULT)
    fen.add("eel.yml", "kind: creature\nname: EEL\nsummary: Loud.")
    fen.qmr("export", *VAULT)
    [eel] = (it for name, it in tree(fen.root / "vault").items() if "eel" in name.lower())
    assert b"Loud." in eel


def test_a_folder_with_secrets_is_never_passed_off_as_public(fen):
    add_secrets(fen)
    assert fen.qmr("export", "--gm", *VAULT).exit_code == 0
    result = fen.qmr("export", *VAULT)
    assert result.exit_code == 2 and "has an export with secrets" in result.stderr


def test_nothing_is_written_through_a_link(fen):
    fen.write("pages/about.md", "Us.")
    (fen.root / "vault").mkdir()
    (fen.root / "vault/Creatures").symlink_to(fen.root / "pages")
    assert "Kept 3 files" in fen.qmr("export", "--gm", *VAULT).stderr
    assert list(tree(fen.root / "pages")) == ["about.md"]


def test_nothing_is_written_unless_all_can_be(fen):
    fen.add("ford.yml", "kind: place\nname: Ford")
    fen.write("vault/Places", "A file in the way.")
    result = fen.qmr("export", *VAULT)
    assert result.exit_code == 2 and "so nothing was" in result.stderr
    assert [it.name for it in (fen.root / "vault").iterdir()] == ["Places"]


@pytest.mark.parametrize("record", ["{", '{"format": 1, "secrets": false, "files": {"../a": ""}}'])
def test_a_damaged_record_stops_the_export(fen, record):
    fen.write("vault/.qmr-export.json", record)
    result = fen.qmr("export", *VAULT)
    assert result.exit_code == 2 and "cannot be read" in result.stderr


def test_a_stored_export_is_brought_up_to_date(fen):
    shutil.copytree(ROOT / "tests/format-3/obsidian", fen.root / "vault")
    assert "Kept" not in fen.qmr("export", *VAULT).output
    notes = tree(fen.root / "vault")
    assert b"first exported" not in notes["Creatures/Eel.md"]
    assert "Creatures/Heron.md" not in notes
