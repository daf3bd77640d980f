"""A campaign saved in format 1, which every later version must open whole."""

import json
import shutil

import pytest

from qmr_build.systems import SYSTEMS
from tests.helpers import ROOT, Folder

SAVED = ROOT / "tests" / "format-1"
ENTRIES = json.loads((SAVED / "entries.json").read_bytes())


@pytest.fixture
def campaign(tmp_path):
    return Folder(shutil.copytree(SAVED / "campaign", tmp_path / "campaign"))


def as_far_as(then, now):
    """`now`, less any keys that have been added since `then`."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {name: as_far_as(then[name], now[name]) for name in then if name in now}
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return list(map(as_far_as, then, now))
    return now


def test_it_means_what_it_did(campaign):
    assert campaign.verdicts() == []
    entries = json.loads(campaign.qmr("export", "--gm").stdout)["entries"]
    assert as_far_as(ENTRIES, [it for it in entries if it["pack"] != "core"]) == ENTRIES


def test_its_addresses_still_work(campaign):
    site = campaign.build("--gm")
    plurals = {kind.name: kind.plural for system in SYSTEMS.values() for kind in system.kinds}
    addresses = [f"{it['pack']}/{plurals[it['kind']]}/{it['id']}" for it in ENTRIES]
    for address in (*addresses, "tuesday/places/sumpend", "rules"):
        assert (site / address / "index.html").is_file(), address
