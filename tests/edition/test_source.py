"""The source that a site carries builds the same site, and gives away nothing more."""

import json
import re
import shutil
from itertools import count

import pytest
import yaml

from tests.edition.carried import SOURCE, differences, project_from, words_only_in_source
from tests.helpers import PACK, PNG, ROOT, Folder, tree
from tests.publish.campaign import CONFIG, campaign
from tests.render.test_text_stays_text import LINE, PROSE, write_packs


def assert_it_travels(folder, tmp_path, unshown=frozenset()):
    site, settings = folder.build(), folder.root / "mkdocs.yml"
    assert words_only_in_source(site) == unshown
    again = project_from(
        site, tmp_path / "again", settings.exists() and settings.read_text("utf-8")
    )
    assert differences(site, again.build()) == {}
    return site


def test_its_digest_is_the_one_in_the_head_and_follows_what_is_public(tmp_path):
    folder, digests = campaign(tmp_path), []
    for fields in "", "gm_notes: Zzyzx.", "summary: Dry.":
        folder.add("inn.yml", f"kind: place\nname: Inn\n{fields}")
        site = folder.build()
        [head] = site.glob("assets/*/offline.json")
        digests.append(json.loads((site / SOURCE).read_bytes())["digest"])
        assert digests[-1] == json.loads(head.read_bytes())["source"]
    assert digests[0] == digests[1] != digests[2]


@pytest.mark.parametrize(
    "name",
    [
        "format-1/campaign",
        "format-2/campaign",
        "format-2/campaign-plain",
        "format-3/campaign-pictured",
    ],
)
def test_a_stored_campaign(tmp_path, name):
    shutil.copytree(ROOT / "tests" / name, tmp_path / "game")
    assert_it_travels(Folder(tmp_path / "game"), tmp_path)


def test_the_shipped_packs(tmp_path):
    shutil.copytree(ROOT / "content", tmp_path / "game/content")
    assert_it_travels(Folder(tmp_path / "game"), tmp_path)


def test_a_vault(tmp_path):
    folder = campaign(tmp_path / "game")
    folder.add("pack.yml", PACK)
    shutil.copytree(ROOT / "tests/examples/vault", folder.root / "pages", dirs_exist_ok=True)
    site = assert_it_travels(folder, tmp_path)
    assert b"zzyzx" not in (site / SOURCE).read_bytes().lower()


def test_markup_in_every_field_of_every_kind(tmp_path):
    assert_it_travels(write_packs(Folder(tmp_path / "game")), tmp_path)


def test_a_word_of_its_own_in_every_field_of_every_kind(tmp_path):
    folder, numbers = write_packs(Folder(tmp_path / "game")), count()
    referred_to = (
        "to",
        "scene",
        "step",
        "name",
        "height",
        "yards",
        "rank",
        "ranks",
        "result",
        "without",
        "closes",
        "hooks",
    )

    def planted(value, field=""):
        if isinstance(value, dict):
            return {name: planted(it, name) for name, it in value.items()}
        if isinstance(value, list):
            return [planted(it, field) for it in value]
        is_free = value in (LINE, PROSE) and field not in referred_to
        return f"{re.sub('[^a-z]', '', field)}{next(numbers)}x" if is_free else value

    for file in folder.root.glob("content/*/*.yml"):
        file.write_text(yaml.safe_dump_all(map(planted, yaml.safe_load_all(file.read_bytes()))))
    assert next(numbers) > 200
    # A session has replaced these: the character's first player, and the note of a lost Prop.
    unshown = words_only_in_source(folder.build())
    assert sorted(re.sub(r"\d+x", "", it) for it in unshown) == ["note", "player"]
    assert_it_travels(folder, tmp_path, unshown)


def test_the_gms_edition_carries_the_same_source(tmp_path):
    shutil.copytree(ROOT / "tests/format-2/campaign", tmp_path / "game")
    folder = Folder(tmp_path / "game")
    public = (folder.build() / SOURCE).read_bytes()
    assert folder.qmr("build", "--gm", "--out", tmp_path / "gm").exit_code == 0
    assert (tmp_path / "gm" / SOURCE).read_bytes() == public


def test_no_name_of_a_file_and_no_ruling_for_a_secret(tmp_path):
    folder = campaign(tmp_path)
    rulings = "rulings: [{entry: Zzyzx, allow: missing-quality, reason: Zzyzx.}]"
    folder.add("pack.yml", f"{PACK}requires: []  # Zzyzx\n{rulings}")
    folder.add("zzyzx/zzyzx.png", PNG)
    folder.add("zzyzx/the-zzyzx.yml", "kind: place\nname: Fen\npicture: zzyzx.png")
    folder.add("zzyzx/zzyzx.md", "---\nkind: place\nname: Mill\n---\n![](zzyzx.png)")
    folder.add("hidden.yml", "kind: creature\nname: Zzyzx\nsecret: true")
    source = (folder.build() / SOURCE).read_text("utf-8")
    assert "zzyzx" not in source.lower()
    assert len(json.loads(source)["packs"]["tuesday"]["pictures"]) == 1


def test_a_reader_keeps_no_copy_of_it(tmp_path):
    folder = campaign(tmp_path)
    folder.write("mkdocs.yml", CONFIG)
    [head] = (it for name, it in tree(folder.build()).items() if name.endswith("offline.json"))
    assert SOURCE.encode() not in head
