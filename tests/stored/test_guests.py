"""A site's source and an added pack, which every later version must go on reading."""

import shutil

from tests.helpers import Folder
from tests.stored.fixtures import FORMAT_3


def test_a_stored_source_can_be_added(project):
    assert project.qmr("add", FORMAT_3 / "site").exit_code == 0
    assert project.show("Bog Hag")["hit_points"] == 3
    assert project.show("Sump End")["links"] == ["marsh/creatures/bog-hag"]


def test_a_stored_guest_can_be_updated(tmp_path):
    shutil.copytree(FORMAT_3, tmp_path, dirs_exist_ok=True)
    source = tmp_path / "site/packs/source.json"
    source.write_bytes(source.read_bytes().replace(b"Expert Claws", b"Master Claws"))
    folder = Folder(tmp_path / "campaign-guest")
    assert folder.qmr("update").exit_code == 0
    assert folder.show("Bog Hag")["hit_points"] == 4
