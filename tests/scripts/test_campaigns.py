"""Whole campaigns: play, end the session, merge or edit or drop its file, rebuild, and look."""

import json
import re
import shutil
from datetime import date, timedelta
from random import Random

import pytest

from qmr_build.compiler import Compiler
from qmr_build.load.files.project import Project
from qmr_build.render.site import Site
from qmr_build.systems.qmr.views.home import latest
from tests.helpers import FIVE, PACK, Folder, sheet
from tests.scripts.node import run
from tests.strategies import EXAMPLES

PHONE = "../../../tests/scripts/games/qmr/phone.js"
EVENINGS = 6
FATES = ("merged", "merged", "reworded", "edited", "dropped", "not ended")
AFTERWARDS = ("nothing", "amends", "reopens", "ends again")
"""What the GM does once the file has been taken."""
WATCHED = "Ninmuzi"
"""The god with whom Osric's Favour changes each evening, and in each correction."""
MARL = sheet(
    "Expert Strong",
    "Good Fencing",
    "Good Riding",
    "Good Wealth",
    fortune=1,
    props="[Good Dagger (Bonus), Expert Lantern (Slow Burn), Average Lantern (Slow Burn)]",
    moves="[{name: Stab, use: attack, qualities: [Fencing, Dagger]}]",
)
PLOT = """kind: situation
name: The Empty Nets
was: Calm.
now: Tense.
will_be: War.
steps:
  - The weir goes
  - "12"
  - "Odo says: no"
"""


def published(project):
    """What a phone can fetch. The project must pass the check."""
    compiled = Compiler(Project(project.root)).compile()
    assert compiled.ok, project.qmr("check").output
    assert not any(
        it.secret or it.gm_notes for it in compiled.library.entries if it.pack.id == "tuesday"
    )
    site = Site(compiled.visible(gm=False), None, gm=False)
    blocks = {}
    for path, page in site.pages.items():
        if re.fullmatch(r"tuesday/(characters|parties)/[^/]+/", path):
            html = site.pages[page.moved_to or path].body("./")
            blocks[path] = json.loads(re.search("data-stat-block>(.*?)</script>", html)[1])
    names = ("figures", "campaign", "catalogue")
    return {name: site.data[f"qmr/{name}.json"]() for name in names} | {"blocks": blocks}


def phone(function, **given):
    return run({PHONE: function}, f"(it) => {function}(it)", [given])[0]


def essence(block):
    """All that play can change. The order of Props, hooks and Marks says nothing."""
    return {
        "strengths": sorted((it["name"], it["step"]) for it in block["strengths"]),
        "weaknesses": sorted(block["weaknesses"]),
        "props": sorted(
            (it["name"], it["step"], it["type"], "arcane" in it) for it in block["props"]
        ),
        "favour": {it["god"]: it["points"] for it in block["favour"] if it["points"]},
        "level": block.get("sheet", {}).get("level", 1),
        "hooks": sorted(it for it in block.get("hooks", []) if "Hush" not in it),
        "damage": block.get("damage", {}),
    } | {field: block.get(field) for field in ("fortune", "status", "player", "party")}


def essences(blocks):
    return {path: essence(block) for path, block in blocks.items()}


def assert_same(some, others):
    assert some.keys() == others.keys()
    for path, one in some.items():
        for field, value in one.items():
            assert value == others[path][field], (path, field)


def assert_shows(project, blocks):
    exported = json.loads(project.qmr("export").stdout)["entries"]
    by_path = {it["url"]: it for it in exported}
    first = next(path for path in blocks if "/characters/" in path)
    assert project.show(first.rstrip("/")) == by_path[first]
    for path, block in blocks.items():
        entry, mine = by_path[path], essence(block)
        assert len(entry["props"]) == len(mine["props"])
        if entry["kind"] == "character":
            assert entry["hit_points"] == sum(step for _, step in mine["strengths"])
            assert {god: n for god, n in entry["favour"].items() if n} == mine["favour"]
            assert sorted(entry.get("hooks", [])) == mine["hooks"]
            assert [entry.get(it) for it in ("fortune", "level", "player")] == [
                mine[it] for it in ("fortune", "level", "player")
            ]


def assert_tells(project, story):
    exported = json.loads(project.qmr("export").stdout)["entries"]
    plots = {it["name"]: it["steps"] for it in exported if it.get("steps") and "was" in it}
    assert {name: outcomes for name, _, outcomes in story["plots"]} == {
        name: [it["outcome"] for it in steps] for name, steps in plots.items()
    }
    assert story["people"] == sorted(it["name"] for it in exported if it["kind"] == "person")
    home = latest(Compiler(Project(project.root)).compile().visible(gm=False))
    assert [name for name, is_running, _ in story["plots"] if is_running] == [
        it.name for it in home.plots
    ]


def change_by_hand(project, random):
    """Something that has nothing to do with what the phone holds."""
    plot = project.root / "content/tuesday/plot.yml"
    reworded = "- {name: The dam breaks, former_names: [The weir goes]}"
    moved = "id: nets\nformer_ids: [the-empty-nets]\nwas:"
    old, new = random.choice([("- The weir goes", reworded), ("Nets\nwas:", f"Nets\n{moved}")])
    plot.write_text(plot.read_text("utf-8").replace(old, new), "utf-8")
    path = project.root / "content/tuesday/marl.yml"
    text = path.read_text("utf-8")
    if random.random() < 0.5:
        text = text.replace("props: [", f"props: [Good Heirloom {random.randrange(999)} (Bonus), ")
    elif "former_ids" not in text:
        renamed = "name: Marl the Bold\nformer_ids: [marl-tussock]\naliases: [Marl Tussock]"
        text = text.replace("name: Marl Tussock", renamed)
    path.write_text(text, "utf-8")


def correct(project, points):
    """Adds to the last published session that changed Osric. False if there is none."""
    for path in sorted(project.root.glob("content/tuesday/sessions/*.yml"), reverse=True):
        before, found, after = path.read_text("utf-8").rpartition("  - who: Osric\n")
        if found:
            added = f"  - {{who: Osric, favour: {{{WATCHED}: {points:+}}}}}\n"
            path.write_text(before + added + found + after, "utf-8")
            return True
    return False


def without_hand_changes(blocks):
    found = essences(blocks)
    for it in found.values():
        it["props"] = [prop for prop in it["props"] if not prop[0].startswith("Heirloom")]
        it["hooks"] = [hook for hook in it["hooks"] if hook != "Edited"]
    return found


@pytest.mark.parametrize("seed", range(max(1, EXAMPLES // 50)))
def test_the_phone_and_the_compiler_always_agree(project, tmp_path_factory, seed):
    random = Random(seed)
    project.add("pack.yml", f"{PACK}requires: [core, module]")
    project.write(
        "content/module/pack.yml", "kind: pack\nname: Module\nformat: 1\nunofficial: true"
    )
    project.write("content/module/plot.yml", PLOT.replace("The Empty Nets", "The Worm"))
    project.add("plot.yml", PLOT)
    project.add("marl.yml", MARL)
    project.add("osric.yml", sheet(*FIVE, name="Osric", favour="{Elal: 2}"))
    project.add("namesake.yml", "kind: god\nname: Slobop\nestate: Wild")
    project.add("party.yml", "kind: party\nname: The Lot\nmembers: [Marl Tussock, Osric]")
    site, saved = published(project), None
    for week in range(EVENINGS):
        day, fate = date(2027, 1, 5) + timedelta(weeks=week), random.choice(FATES)
        points = 1 if week % 2 else -1
        given = {"seed": random.randrange(2**31), "date": str(day)}
        choices = {
            "discards": random.random() < 0.2,
            "ends": fate != "not ended",
            "always": {"favour": [{"god": WATCHED, "path": "", "points": points}]},
            "afterwards": random.choice(AFTERWARDS),
        }
        played = phone("play", site=site, saved=saved, **given, **choices)
        is_sent = fate in ("merged", "reworded", "edited")
        is_corrected = (not is_sent or random.random() < 0.3) and correct(project, points)
        # With no `evening` line, nothing says which version of a file it is.
        file = is_sent and random.choice(played["files"][-1 if fate == "reworded" else 0 :])
        if file:
            text = file["text"]
            if fate == "reworded":
                text = re.sub("^evening: .*\n", "", text, flags=re.MULTILINE).replace("fled", "hid")
            if fate == "edited":
                text = text.replace("changes:\n", "changes:\n  - {who: Osric, hooks: [Edited]}\n")
            project.write(file["path"], text)
        if random.random() < 0.3:
            change_by_hand(project, random)

        site = published(project)
        given = {"seed": random.randrange(2**31), "date": str(day + timedelta(days=1))}
        is_same = random.random() < 0.3
        looked = phone("look", site=site, saved=played["saved"], isSame=is_same, **given)
        saved = looked["saved"]
        before, after = map(without_hand_changes, (played["shown"], looked["shown"]))
        assert looked["asked"] <= (is_corrected and not is_sent)
        for who, it in before.items():
            favour = it["favour"]
            if is_corrected and played["shown"][who]["name"] == "Osric":
                is_once = is_same and looked["asked"]
                favour[WATCHED] = favour.get(WATCHED, 0) + (0 if is_once else points)
            # A god who was published before being renamed has the published name.
            names = played["renamed"] if file and file != played["files"][-1] else {}
            it["favour"] = {names.get(god, god): n for god, n in favour.items() if n}
        assert_same(after, before)
        assert looked["story"] == played["story"]
        assert looked["waiting"] == 0 or not is_sent

        # With all that the phone has yet to send, the compiler has what the phone shows.
        whole = Folder(tmp_path_factory.mktemp("whole"))
        shutil.copytree(project.root / "content", whole.root / "content")
        whole.write(looked["file"]["path"], looked["file"]["text"])
        shown, blocks = (
            {it["path"]: it for it in some.values()}
            for some in (looked["shown"], published(whole)["blocks"])
        )
        assert "Hush" not in looked["file"]["text"]
        assert_same(essences(shown), essences(blocks))
        assert_shows(whole, shown)
        assert_tells(whole, looked["story"])
