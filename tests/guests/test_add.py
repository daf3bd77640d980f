"""`qmr add`, from a host on loopback, a folder and a file."""

import json
import shutil

import pytest

from tests.guests.conftest import HAG, MARSH
from tests.guests.refusals import refused
from tests.helpers import FIVE, PACK, Folder, branch, review, sheet, tree
from tests.publish.campaign import body


def packs(folder):
    return sorted(it.name for it in (folder.root / "content").iterdir())


def test_their_monster_is_ours_to_use(project, theirs):
    result = project.qmr("add", theirs.url)
    assert result.stdout.splitlines() == [
        "Added The Marsh, with 1 entry, in content/marsh",
        "Tuesday Group now requires marsh",
    ]
    theirs.host.go_offline()
    project.add("ambush.yml", "kind: encounter\nname: Ambush\nfoes: [2 Bog Hags]")
    assert project.faults() == []
    assert project.show("Bog Hag")["hit_points"] == 3


@pytest.mark.parametrize(
    "ending", ["", "/index.html", "/?q=hag#top", "/packs/", "/packs/marsh", "/packs/source.json"]
)
def test_any_way_to_write_the_address(project, theirs, ending):
    assert project.qmr("add", theirs.url.rstrip("/") + ending).exit_code == 0
    record = json.loads((project.root / "content/marsh/.added.json").read_bytes())
    assert record["from"] == theirs.url


@pytest.mark.parametrize("path", ["/", "/packs/", "/packs/fen/", "/Fen games/é/"])
def test_a_site_at_any_path(project, theirs, path):
    theirs.host.sites[path] = theirs.root / "site"
    assert project.qmr("add", theirs.host.url + path).exit_code == 0


@pytest.mark.parametrize(
    "place", ["", "content/marsh", "site", "site/packs/source.json", "alone/marsh"]
)
def test_a_folder_or_a_file_gives_what_the_site_does(ours, theirs, tmp_path_factory, place):
    theirs.add("hag.yml", f"{HAG}gm_notes: Zzyzx.  # Zzyzx")
    shutil.copytree(theirs.root / "content", theirs.root / "alone")
    other = Folder(tmp_path_factory.mktemp("other"))
    other.add("pack.yml", PACK)
    assert other.qmr("add", theirs.root / place).exit_code == 0
    by_web, by_disk = (tree(it.root / "content") for it in (ours, other))
    assert json.loads(by_disk.pop("marsh/.added.json"))["from"].startswith("../")
    assert by_disk.items() < by_web.items()
    assert other.qmr("update").stdout == "Up to date: marsh\n"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            "kind: pack # Ours.\r\nname: T\r\n",
            "kind: pack # Ours.\r\nrequires: [core, marsh]\r\nname: T\r\n",
        ),
        ("{kind: pack, name: T}\n", "{kind: pack, requires: [core, marsh], name: T}\n"),
        *(
            (f"kind: pack\n{old}\nname: T\n", f"kind: pack\n{new}\nname: T\n")
            for old, new in [
                (
                    "requires: [core, homebrew]  # Both.",
                    "requires: [core, homebrew, marsh]  # Both.",
                ),
                ("Requires:\n  - core  # The book.", "Requires:\n  - core  # The book.\n  - marsh"),
                ("requires:\n- core", "requires:\n- core\n- marsh"),
                ("requires: core", "requires: [core, marsh]"),
                ("requires: []", "requires: [marsh]"),
                ("requires:", "requires: [core, marsh]"),
            ]
        ),
    ],
)
def test_only_requires_changes_in_our_pack(project, theirs, before, after):
    file = project.add("pack.yml", before.encode())
    assert project.qmr("add", theirs.url).exit_code == 0
    assert file.read_bytes() == after.encode()


def test_one_pack_comes_with_those_that_it_requires(project, theirs):
    theirs.write("content/bog/pack.yml", "kind: pack\nname: Bog\nrequires: [marsh]")
    theirs.write("content/bog/crone.yml", "kind: creature\nname: Crone\nextends: Bog Hag")
    theirs.write("content/moor/pack.yml", "kind: pack\nname: Moor")
    theirs.publish()
    assert project.qmr("add", f"{theirs.url}packs/bog/").exit_code == 0
    assert packs(project) == ["bog", "marsh", "tuesday"]
    assert project.qmr("add", theirs.url).exit_code == 0
    assert packs(project) == ["bog", "marsh", "moor", "tuesday"]
    assert "already; run `qmr update`" in refused(project, "add", theirs.url)


def test_a_guest_that_two_groups_share_is_taken_once(ours, theirs, tmp_path_factory):
    third = Folder(tmp_path_factory.mktemp("third"))
    third.write("content/friday/pack.yml", "kind: pack\nname: Friday")
    assert third.qmr("add", theirs.url).exit_code == 0
    before = tree(ours.root / "content/marsh")
    assert ours.qmr("add", third.root).exit_code == 0
    assert packs(ours) == ["friday", "marsh", "tuesday"]
    assert tree(ours.root / "content/marsh") == before


def test_it_says_when_one_of_our_names_changes_its_meaning(project, theirs):
    theirs.add("goblin.yml", "kind: creature\nname: Goblin\nstrengths: [Master Claws]")
    theirs.publish()
    project.add("raid.yml", "kind: encounter\nname: Raid\nfoes: [Goblin]")
    assert project.qmr("add", theirs.url).stderr == (
        "content/tuesday/raid.yml: Goblin now means marsh/creatures/goblin,"
        " and not core/creatures/goblin\n"
    )


def test_their_links_find_none_of_our_notes_or_secrets(project, theirs):
    theirs.add("hag.yml", f"{HAG}description: She fears [[Eel King]] and [[Old Mill]].")
    theirs.publish()
    project.write("mkdocs.yml", "docs_dir: pages")
    project.write("pages/Old Mill.md", "Ours.")
    project.write("content/secrets/pack.yml", f"{PACK}requires: [tuesday]")
    project.write("content/secrets/king.yml", "kind: creature\nname: Eel King")
    assert project.qmr("add", theirs.url).exit_code == 0
    assert project.faults("--strict") == []
    assert project.show("Bog Hag", "--gm")["links"] == ["core/qualities/claws"]


def test_new_entries_still_go_in_our_own_pack(ours):
    assert ours.qmr("new", "god", "Odo").stdout == "content/tuesday/gods/odo.yml\n"


def test_their_game_stays_off_our_home_page_and_timeline(project, theirs):
    def play(folder, name, day):
        folder.add("hero.yml", sheet(*FIVE, name=f"{name} Hero"))
        folder.add("party.yml", f"kind: party\nname: {name} Party\nmembers: [{name} Hero]")
        steps = "steps: [{name: Rain}, {name: Flood}]"
        folder.add(
            "plot.yml",
            f"kind: situation\nname: {name} Plot\nwas: A.\nnow: B.\nwill_be: C.\n{steps}",
        )
        ticks = f"steps: [{{situation: {name} Plot, step: Rain}}]"
        folder.add("night.yml", f"kind: session\nname: {name} Night\ndate: 2027-01-0{day}\n{ticks}")

    play(theirs, "Marsh", 9)
    play(project, "Our", 5)
    theirs.host.sites["/games/marsh/"] = theirs.build()
    assert project.qmr("add", theirs.url).exit_code == 0
    site = project.build()
    for page, ours in ("", "Our Party"), ("", "Our Plot"), ("sessions", "Our Night"):
        assert ours in body(site, page)
        assert "Marsh" not in body(site, page)
    assert "marsh/" not in body(site, "tuesday/sessions/our-night")
    assert [it["outcome"] for it in project.show("Marsh Plot")["steps"]] == ["pending"] * 2
    contents = body(site, "packs/marsh")
    assert all(it in contents for it in ("Marsh Night", "Bog Hag", "Use it freely."))
    pictures = [tree(it / "assets/pictures") for it in (theirs.root / "build/site", site)]
    assert pictures[0] == pictures[1]


def test_a_pack_with_errors(project, theirs):
    theirs.publish(lambda it: it["packs"]["marsh"]["entries"][0].update(extends="Nobody"))
    said = refused(project, "add", theirs.url, code=1)
    assert "there is no creature or person called Nobody" in said and said.endswith(
        "Nothing was changed."
    )


def test_a_clash_with_our_own_pack(project, theirs):
    project.write("content/Marsh/pack.yml", MARSH)
    said = refused(project, "add", theirs.url, "--pack", "tuesday")
    assert "the pack marsh has the same id as one of your own" in said


def test_a_clash_with_another_guest(ours, theirs):
    assert f"same id as another, from {theirs.url}" in refused(ours, "add", theirs.root)


def test_their_character_passes_our_review_until_it_joins_our_party(project, theirs):
    theirs.add("pack.yml", MARSH + "house_rules: {starting_ranks: 6}")
    theirs.add("brunna.yml", sheet(*FIVE, "Good Riding", name="Brunna"))
    theirs.add(
        "night.yml",
        "kind: session\nname: Night\ndate: 2027-01-09\nchanges: [{who: Brunna, fortune: +1}]",
    )
    theirs.publish()
    branch(project)
    assert project.qmr("add", theirs.url).exit_code == 0
    found = review(project)
    assert found["ok"] and not any("Brunna" in it for it in found["review"]["loopholes"])
    project.add("party.yml", "kind: party\nname: Ours\nmembers: [Brunna]")
    assert [it["code"] for it in review(project)["diagnostics"]] == ["self-ruled"]


def test_a_forecast_plays_their_party_only_if_asked(project, theirs):
    theirs.add("brunna.yml", sheet(*FIVE, name="Brunna"))
    theirs.add("party.yml", "kind: party\nname: Marsh Lot\nmembers: [Brunna]")
    theirs.publish()
    assert project.qmr("add", theirs.url).exit_code == 0
    project.add("ambush.yml", "kind: encounter\nname: Ambush\nfoes: [Bog Hag]")
    assert "Marsh Lot" not in project.qmr("forecast", "Ambush", "--fights", 9).output
    assert (
        "Brunna" in project.qmr("forecast", "Ambush", "--fights", 9, "--party", "Marsh Lot").stdout
    )
