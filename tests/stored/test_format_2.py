"""A campaign with sessions, notes, people and pins, which every later version must open whole."""

import re

import pytest

from qmr_build.compiler import Compiler
from qmr_build.load.fields.schema import schema
from qmr_build.load.files.project import Project
from qmr_build.systems import SYSTEMS
from tests.helpers import ROOT, own_pictures, tree
from tests.stored.fixtures import (
    FORMAT_2,
    as_far_as,
    copy_of_campaign,
    missing_pages,
    own_entries,
    read,
)

ENTRIES, NOTES = read(FORMAT_2 / "entries.json"), read(FORMAT_2 / "notes.json")
FOLDERS = sorted(ROOT.glob("tests/format-*/"))


@pytest.fixture
def campaign(tmp_path):
    return copy_of_campaign(FORMAT_2, tmp_path)


def test_it_means_what_it_did(campaign):
    assert campaign.verdicts() == []
    # Anwen extends Thug, and the version that stored her wrongly gave her none of its figures.
    thug = campaign.show("core/creatures/thug")
    mended = {it: thug[it] for it in ("strengths", "weaknesses", "props", "moves", "hit_points")}
    entries = [it | mended if it["id"] == "anwen-reed" else it for it in ENTRIES]
    assert as_far_as(entries, own_entries(campaign)) == entries
    assert as_far_as(NOTES, [campaign.show(it["name"], "--gm") for it in NOTES]) == NOTES


def test_its_addresses_still_work(campaign):
    site = campaign.build("--gm")
    assert missing_pages(site, ENTRIES, *(it["path"] for it in NOTES)) == []
    assert len(own_pictures(site)) == 5


def test_what_it_hid_is_still_hidden(campaign):
    site = campaign.build()
    published = b"".join(tree(site).values())
    hidden = "Pike Queen", "Behind the Weir", "miller is in", "flood comes on", "Perhaps a heron"
    hidden += "Not a good name", "Make it bigger"
    assert [it for it in hidden if it.encode() in published] == []
    assert "Tunnel" not in (site / "tuesday/maps/the-weirs/index.html").read_text("utf-8")
    assert "prays to" not in (site / "tuesday/people/anwen-reed/index.html").read_text("utf-8")
    assert len(own_pictures(site)) == 3


def test_every_kind_is_in_a_fixture():
    campaigns = [it for folder in FOLDERS for it in folder.glob("campaign*/")]
    libraries = [Compiler(Project(it)).compile().library for it in campaigns]
    stored = {type(it) for each in libraries for it in each.entries if it.pack.id != "core"}
    assert {
        kind.entry_type for system in SYSTEMS.values() for kind in system.kinds
    } - stored == set()


def test_every_change_that_a_session_can_make_is_in_a_fixture():
    sessions = [it for folder in FOLDERS for it in folder.glob("**/sessions/*.yml")]
    stored = set(re.findall(r"(\w+):", "".join(it.read_text("utf-8") for it in sessions)))
    changes = schema("qmr/session")["properties"]["changes"]["items"]["properties"]
    assert changes.keys() - stored == set()


def test_every_slice_of_saved_data_is_in_a_fixture():
    scripts = "".join(it.read_text("utf-8") for it in ROOT.glob("site/assets/scripts/**/*.js"))
    classes = "|".join(["Slice", *re.findall(r"class (\w+) extends Slice", scripts)])
    slices = set(re.findall(rf"new (?:{classes})\(\s*([^,]+),", scripts))
    files = [it for folder in FOLDERS for it in folder.glob("storage*.json")]
    stored = {f'"{key.removeprefix("qmr /game/ ")}"' for it in files for key in read(it)}
    assert '"qmr/play"' in slices
    assert slices - stored == set()
