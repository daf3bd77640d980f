"""The campaigns in `tests/format-*/`, as earlier versions stored them."""

import json
import shutil

from qmr_build.systems import SYSTEMS
from tests.helpers import ROOT, Folder

PLURALS = {kind.name: kind.plural for system in SYSTEMS.values() for kind in system.kinds}
FORMAT_1, FORMAT_2, FORMAT_3 = (ROOT / f"tests/format-{number}" for number in (1, 2, 3))


def read(path):
    return json.loads(path.read_bytes())


def copy_of_campaign(stored, folder):
    return Folder(shutil.copytree(stored / "campaign", folder / "campaign"))


def as_far_as(then, now):
    """`now`, less any keys that have been added since `then`."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {name: as_far_as(then[name], now[name]) for name in then if name in now}
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return list(map(as_far_as, then, now))
    return now


def own_entries(campaign):
    entries = json.loads(campaign.qmr("export", "--gm").stdout)["entries"]
    return [it for it in entries if it["pack"] != "core"]


def missing_pages(site, entries, *addresses):
    addresses += tuple(f"{it['pack']}/{PLURALS[it['kind']]}/{it['id']}" for it in entries)
    return [it for it in addresses if not (site / it / "index.html").is_file()]
