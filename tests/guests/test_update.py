"""`qmr update`"""

import json
from random import Random

import pytest

from tests.guests.conftest import HAG
from tests.guests.refusals import refused
from tests.helpers import PACK, Folder, tree
from tests.picture_making import noise, saved
from tests.strategies import EXAMPLES

STRONGER = HAG.replace("Expert", "Master")


def test_it_shows_what_changes_and_then_changes_it(ours, theirs):
    theirs.add("hag.yml", STRONGER)
    theirs.add("newt.yml", "kind: creature\nname: Newt")
    theirs.publish()
    before = tree(ours.root)
    shown = ours.qmr("update", "--dry-run").stdout
    assert tree(ours.root) == before
    assert "New: marsh/creatures/newt" in shown and "Changed: marsh/creatures/bog-hag" in shown
    assert ours.qmr("update", "Marsh").stdout == shown.replace("Would update", "Updated")
    assert ours.show("Bog Hag")["hit_points"] == 4
    assert ours.qmr("update").stdout == "Up to date: marsh\n"
    assert sum("pictures" in it for it in theirs.host.asked) == 1


def test_it_names_the_entry_that_it_would_break(ours, theirs):
    ours.add("crone.yml", "kind: creature\nname: Crone\nextends: Bog Hag")
    theirs.add("hag.yml", HAG.replace("Bog Hag", "Fen Witch"))
    theirs.publish()
    said = refused(ours, "update", code=1)
    assert "content/tuesday/crone.yml:3" in said
    assert "The creature Bog Hag would become Fen Witch." in said
    assert said.endswith("It would break Crone. Nothing was changed.")


def test_it_names_a_secret_that_it_would_break_only_to_the_gm(ours, theirs):
    ours.write("content/secrets/pack.yml", f"{PACK}requires: [tuesday]")
    ours.write("content/secrets/zzyzx.yml", "kind: creature\nname: Zzyzx\nextends: Bog Hag")
    theirs.add("hag.yml", HAG.replace("Bog Hag", "Fen Witch"))
    theirs.publish()
    assert "zzyzx" not in refused(ours, "update", code=1).lower()
    assert "It would break Zzyzx." in refused(ours, "update", "--gm", code=1)


def test_an_error_that_we_had_already_does_not_stop_it(ours, theirs):
    ours.add("crone.yml", "kind: creature\nname: Crone\nextends: Nobody")
    theirs.add("hag.yml", STRONGER)
    theirs.publish()
    assert ours.qmr("update").exit_code == 0


def test_our_edits_are_never_overwritten_unasked(ours, theirs):
    file = ours.root / "content/marsh/creatures/bog-hag.yml"
    file.write_bytes(edited := file.read_bytes() + b"summary: Ours.\n")
    theirs.add("adder.yml", "kind: creature\nname: Adder")
    theirs.publish()
    assert ours.qmr("update").exit_code == 0
    assert file.read_bytes() == edited
    theirs.add("hag.yml", STRONGER)
    theirs.publish()
    assert "overwrite your edits to content/marsh/creatures/bog-hag.yml" in refused(ours, "update")
    shown = ours.qmr("update", "--dry-run")
    assert "Changed: marsh/creatures/bog-hag" in shown.stdout and "your edits" in shown.stderr
    assert ours.qmr("update", "--force").exit_code == 0
    assert b"Master" in file.read_bytes() and b"Ours" not in file.read_bytes()


def test_windows_line_endings_are_no_edit(ours, theirs):
    for file in (ours.root / "content/marsh").glob("*.yml"):
        file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    theirs.add("hag.yml", STRONGER)
    theirs.publish()
    assert ours.qmr("update").exit_code == 0


def test_a_pack_that_is_gone_or_was_never_added(ours, theirs):
    assert "no pack called tuesday was added here" in refused(ours, "update", "tuesday")
    theirs.publish(lambda it: it.update(packs={}))
    assert "no longer offers marsh" in refused(ours, "update")
    theirs.host.go_offline()
    assert "could not be downloaded" in refused(ours, "update")


def test_a_record_cannot_remove_a_file_outside_its_folder(ours):
    file = ours.root / "content/marsh/.added.json"
    record = json.loads(file.read_bytes())
    record["files"]["../tuesday/pack.yml"] = ""
    file.write_text(json.dumps(record))
    assert ours.qmr("update", "--force").stdout == "Up to date: marsh\n"
    file.write_text("<<<<<<< HEAD")
    assert "is damaged; restore it" in refused(ours, "update")


@pytest.mark.parametrize("seed", range(EXAMPLES // 30))
def test_after_any_updates_it_is_as_if_added_today(ours, theirs, tmp_path_factory, seed):
    random = Random(seed)
    for _ in range(5):
        for name in random.sample("ABCDE", 2):
            for old in (theirs.root / "content/marsh").glob(f"{name}.*"):
                old.unlink()
            kind, shot = random.choice(["place", "creature"]), random.randint(1, 3)
            fields = f"kind: {kind}\nname: Thing {name}\n" + random.choice(
                ["", "secret: true\n", f"picture: {name}.jpg\n", "summary: By [[Bog Hag]].\n"]
            )
            theirs.add(f"{name}.jpg", saved(noise((8, 8), shot), "JPEG"))
            how = random.choice([("yml", fields), ("md", f"---\n{fields}---\nOne\nTwo"), None])
            if how:
                theirs.add(f"{name}.{how[0]}", how[1])
        theirs.publish()
        if random.random() < 0.3:
            theirs.host.refuses = lambda path: "pictures" in path
            before, result = tree(ours.root), ours.qmr("update")
            assert result.exit_code == 0 or tree(ours.root) == before
            theirs.host.refuses = lambda path: False
        result = ours.qmr("update")
        assert result.exit_code == 0, result.output
        fresh = Folder(tmp_path_factory.mktemp("fresh"))
        fresh.add("pack.yml", PACK)
        assert fresh.qmr("add", theirs.url).exit_code == 0
        assert tree(ours.root) == tree(fresh.root)
