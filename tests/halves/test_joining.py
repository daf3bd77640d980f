"""Joining old secrets to a newer site: what follows a change, and what no longer fits."""

import json
import shutil

import pytest
import yaml

from qmr_build.core import Core
from qmr_build.diagnostics import RequestError, StoppedError
from qmr_build.render import search
from tests.edition.carried import differences, differing
from tests.halves.phone import Phone, edition, published, reveal, secret_in
from tests.helpers import PACK, PNG, ROOT, Folder, tree
from tests.publish.campaign import CONFIG, campaign, mentions
from tests.render.test_text_stays_text import write_packs

HUNT = """
    kind: adventure
    name: Eel Hunt
    scenes:
      - {name: The jetty, description: It creaks in the wind.}
      - {name: The weir, description: Black water pours over it., gm_notes: Zzyzx waits.}
"""
PIN = """
    kind: map
    annotates: Weirs
    pins: [{x: 1, y: 2, to: Eel Hunt, scene: The weir, label: Zzyzx}]
"""


@pytest.fixture
def fen(tmp_path):
    folder = campaign(tmp_path / "game")
    folder.write("content/secrets/pack.yml", f"{PACK}requires: [tuesday]")
    return folder


@pytest.fixture
def hunt(fen):
    fen.add("hunt.yml", HUNT)
    fen.add("dot.png", PNG)
    fen.add("weirs.yml", "kind: map\nname: Weirs\npicture: dot.png")
    return fen


def stored(name, root):
    shutil.copytree(ROOT / "tests" / name, root)
    return Folder(root)


def rewrite(folder, name, old, new):
    text = (folder.root / name).read_text("utf-8")
    assert old in text
    folder.write(name, text.replace(old, new))


@pytest.mark.parametrize("name", ["format-1/campaign", "format-2/campaign"])
def test_a_stored_campaign(tmp_path, name):
    Phone(stored(name, tmp_path / "game")).assert_right()


def test_a_vault(fen):
    fen.add("pack.yml", PACK)
    shutil.copytree(ROOT / "tests/examples/vault", fen.root / "pages", dirs_exist_ok=True)
    assert "Zzyzx" in Phone(fen).assert_right()["names.json"]


@pytest.mark.parametrize("mark", ["in pack.yml", "in each entry"])
def test_every_field_of_every_kind_in_secret(tmp_path, mark):
    folder = write_packs(Folder(tmp_path))
    for file in folder.root.glob("content/*/*.yml"):
        if (file.name == "pack.yml") == (mark == "in pack.yml"):
            entries = (it | {"secret": True} for it in yaml.safe_load_all(file.read_bytes()))
            file.write_text(yaml.safe_dump_all(entries))
        if file.name == "pack.yml":
            # A pack's own description cannot link to a secret.
            file.write_text(file.read_text().replace("[[", ""))
    assert not any(it["entries"] for it in published(folder)[0]["packs"].values())
    Phone(folder).assert_right()


def test_a_whole_build_with_a_secret_pdf_and_an_embedded_secret(fen, tmp_path):
    fen.write("pages/Zzyzx letter.pdf", b"%PDF Zzyzx")
    fen.write("pages/prices.pdf", b"%PDF Eels")
    fen.write("content/secrets/Zzyzx.md", "## Plans\n\nZzyzx floods it.\n\n## Past\n\nNone.")
    fen.write(
        "pages/Mill.md", "![[Zzyzx#Plans]] [[prices.pdf]]\n\n> [!secret]\n> [[Zzyzx letter.pdf]]"
    )
    phone = Phone(fen)
    assert phone.files == {"Zzyzx letter.pdf": b"%PDF Zzyzx"}
    assert phone.joined().from_site == {"pages/prices.pdf": "prices.pdf"}
    assert mentions(fen.build(), "Zzyzx") == []
    joined = phone.write_project(tmp_path / "phone")
    joined.write("mkdocs.yml", CONFIG)
    for folder, out in (fen, "ours"), (joined, "theirs"):
        assert folder.qmr("build", "--gm", "--out", tmp_path / out).exit_code == 0
    assert differences(tmp_path / "ours", tmp_path / "theirs") == {}
    site = tree(tmp_path / "theirs")
    assert site["Zzyzx letter.pdf"] == b"%PDF Zzyzx"
    assert b"Zzyzx floods it." in site["Mill/index.html"]


def test_a_character_has_its_secret_sessions_and_the_later_public_ones(tmp_path):
    folder = stored("format-2/campaign", tmp_path / "game")
    session = (
        "kind: session\nname: {}\ndate: {}\nchanges: [{{who: Osric, gains: [Good {} (Bonus)]}}]"
    )
    folder.write("content/secrets/dream.yml", session.format("Dream", "2027-01-07", "Zzyzx Ring"))
    phone = Phone(folder)
    folder.add("later.yml", session.format("Market", "2027-02-01", "Lantern"))
    page = phone.assert_right()["tuesday/characters/osric/index.html"]
    assert "Zzyzx Ring" in page and "Lantern" in page


def test_a_revealed_plot_and_list_of_names_are_only_where_they_have_gone(fen):
    plot = "kind: situation\nname: Rising\nwas: A.\nnow: B.\nwill_be: C.\nsteps: [One, Two]"
    fen.write("content/secrets/plot.yml", f"{plot}\n---\nkind: names\nname: Folk\nnames: [Odo]")
    fen.write("content/secrets/Plots/The Plan.md", "They will flood the old mill.")
    fen.add("newt.yml", "kind: creature\nname: Newt\nsecret: true")
    phone = Phone(fen)
    moves = {
        "secrets/situations/rising/": "tuesday/situations/rising/",
        "secrets/names/folk/": "tuesday/names/kin/",
        "secrets/notes/Plots/The Plan/": "The Flood/",
        "tuesday/creatures/newt/": "tuesday/creatures/newt/",
    }
    assert moves.keys() <= secret_in(phone.assert_right())
    reveal(fen, "Rising", "Folk", "The Plan", "Newt")
    rewrite(fen, "content/tuesday/names/folk.yml", "name: Folk", "name: Kin\nformer_ids: [Folk]")
    (fen.root / "pages/Plots/The Plan.md").rename(fen.root / "pages/The Flood.md")
    site = phone.assert_right()
    assert secret_in(site).isdisjoint([*moves, *moves.values()])
    assert all(f"{it}index.html" in site for it in moves.values())


def test_what_is_revealed_keeps_its_secret_pin_and_picture_and_says_nothing_twice(hunt):
    hunt.write("content/secrets/dot.png", PNG)
    hunt.write("content/secrets/Plan.md", "Mud everywhere.\n\n> [!secret]\n> Zzyzx digs.")
    hunt.write(
        "content/secrets/lair.yml",
        """
        kind: map
        name: Lair
        description: Mud everywhere.
        picture: dot.png
        pins: [{x: 1, y: 1, label: Door}, {x: 2, y: 2, label: Zzyzx hole, secret: true}]
        ---
        kind: creature
        name: Pike
        picture: {file: dot.png, alt: Zzyzx unmasked, secret: true}
        """,
    )
    phone = Phone(hunt)
    reveal(hunt, "Lair", "Pike", "Plan")
    site = phone.assert_right()
    assert "Zzyzx hole" in site["tuesday/maps/lair/index.html"]
    assert "Zzyzx unmasked" in site["tuesday/creatures/pike/index.html"]
    assert "Zzyzx digs" in site["secrets/notes/Plan (GM)/index.html"]
    assert "Mud" not in site["secrets/notes/Plan (GM)/index.html"]
    assert site["tuesday/maps/lair/index.html"].count("Mud everywhere") == 1


def test_a_pin_and_a_scenes_notes_stay_with_their_scene(hunt):
    hunt.write("content/secrets/pin.yml", PIN)
    phone = Phone(hunt)
    rewrite(hunt, "content/tuesday/hunt.yml", "scenes:", "scenes:\n  - {name: The inn}")
    site = phone.assert_right()
    assert "eel-hunt/#scene-3" in site["tuesday/maps/weirs/index.html"]
    page = site["tuesday/adventures/eel-hunt/index.html"]
    assert "Zzyzx waits" in page.partition('id="scene-3"')[2]


def test_a_renamed_scene_that_has_only_secrets_is_known_by_its_place(fen):
    scenes = "[{name: Gate}, {name: Weir, gm_notes: Zzyzx.}, {name: Mill}]"
    fen.add("hunt.yml", f"kind: adventure\nname: Hunt\nscenes: {scenes}")
    phone = Phone(fen)
    rewrite(fen, "content/tuesday/hunt.yml", "Gate}, {name: Weir", "Inn}, {name: Gate}, {name: Dam")
    phone.assert_right()


def test_a_scene_that_is_renamed_and_moved_is_known_by_its_text(hunt):
    phone = Phone(hunt)
    head, jetty, weir = HUNT.replace("The weir", "Dam").rstrip().rsplit("\n", 2)
    hunt.add("hunt.yml", "\n".join([head, weir.replace("over it", "past it"), jetty]))
    assert "Zzyzx" in phone.assert_right()["tuesday/adventures/eel-hunt/index.html"]


def test_a_link_with_a_new_label_is_known_by_the_words_beside_it(fen):
    fen.write("content/secrets/Zzyzx.md", "He waits.")
    fen.write("pages/Mill.md", "The miller owes [[Zzyzx|him]] ten crowns.")
    phone = Phone(fen)
    fen.write("pages/Mill.md", "[[Nobody|Ann]] says the miller owes [[Zzyzx|a man]] ten crowns.")
    assert 'Zzyzx/">a man</a>' in phone.assert_right()["Mill/index.html"]


def test_an_entry_put_just_above_a_secret_one_changes_only_the_order_of_data(fen):
    fen.add("pike.yml", "kind: creature\nname: Pike\nsecret: true")
    phone = Phone(fen)
    fen.add("newt.yml", "kind: creature\nname: Newt")
    ours, theirs = edition(fen), phone.edition()
    different = {name.rpartition("/")[2] for name in differing(ours, theirs)}
    assert different == {"catalogue.json", "creatures.json", "index.json"}


def test_a_public_build_stops_at_a_secret_source_among_the_notes(fen):
    fen.write("pages/mine.json", json.dumps(Phone(fen).data))
    result = fen.qmr("build")
    assert result.exit_code == 1 and "exposed-secrets" in result.output


def test_a_secret_creature_follows_the_one_that_it_extends(fen):
    fen.write("content/secrets/king.yml", "kind: creature\nname: Eel King\nextends: Eel")
    phone = Phone(fen)
    fen.add("eel.yml", "kind: creature\nname: Elver\nformer_ids: [Eel]\nstrengths: [Master Fangs]")
    assert "Fangs" in phone.assert_right()["secrets/creatures/eel-king/index.html"]


def test_search_and_a_hex_map_have_the_secrets(hunt):
    hunt.write("content/secrets/pin.yml", PIN.replace("Zzyzx", "Culvert"))
    hunt.add("hexes.yml", "kind: map\nname: Marsh\ncolumns: 2\nrows: 2")
    hunt.add(
        "fen.yml",
        "kind: place\nname: Fen\nhexes: ['0101']\n"
        "relations: [{with: Eel, stance: hides, note: Undertow., secret: true}]",
    )
    hunt.write("content/secrets/pike.yml", "kind: creature\nname: Pike\nfound_in: Fen")
    site = Phone(hunt).assert_right()
    searched = " ".join(site[search.shard_name(it)] for it in range(search.SHARDS))
    assert "Culvert" in searched and "Undertow" in searched
    assert "Pike" in site["tuesday/maps/marsh/index.html"]


def test_a_public_namesake_that_was_there_already_is_no_reveal(fen):
    fen.write("content/secrets/eel.yml", "kind: creature\nname: Eel\ndescription: Zzyzx.")
    fen.write("content/secrets/about.md", "Zzyzx.")
    phone = Phone(fen)
    fen.add("eel.yml", "kind: creature\nname: Elver\nformer_ids: [Eel]")
    site = phone.assert_right()
    assert "Zzyzx" in site["secrets/creatures/eel/index.html"]
    assert {"secrets/creatures/eel/", "secrets/notes/about/"} <= secret_in(site)


def test_a_namesake_in_a_pack_that_the_secrets_cannot_be_revealed_in_is_no_reveal(fen):
    fen.write("content/secrets/pike.yml", "kind: creature\nname: Pike")
    fen.add("pack.yml", f"{PACK}requires: [marsh]")
    fen.write("content/marsh/pack.yml", f"{PACK}requires: []\nguest: true")
    phone = Phone(fen)
    fen.write("content/friday/pack.yml", f"{PACK}requires: []")
    for pack in "marsh", "friday":
        fen.write(f"content/{pack}/pike.yml", "kind: creature\nname: Pike")
    assert "secrets/creatures/pike/index.html" in phone.assert_right()


def test_a_new_note_that_has_only_part_of_a_secret_ones_text_is_no_reveal(fen):
    fen.write("content/secrets/Prep.md", "They reach the old mill at dusk. Zzyzx.")
    phone = Phone(fen)
    fen.write("pages/Recap.md", "They reach the old mill at dusk.")
    assert "Zzyzx" in phone.assert_right()["secrets/notes/Prep/index.html"]


def test_a_pack_that_was_all_secret_gains_a_public_entry(fen):
    fen.write("content/Act Two/pack.yml", f"{PACK}requires: []")
    fen.write("content/Act Two/GM/pike.yml", "kind: creature\nname: Pike")
    fen.write("content/empty/pack.yml", f"{PACK}requires: [act-two, tuesday]")
    phone = Phone(fen)
    phone.assert_right()
    fen.write("content/Act Two/newt.yml", "kind: creature\nname: Newt")
    phone.assert_right()


def test_an_annotation_that_was_all_for_the_gm_gains_public_text(fen):
    fen.write("content/more/pack.yml", f"{PACK}requires: [tuesday]")
    fen.write("content/more/eel.yml", "kind: creature\nannotates: Eel\ngm_notes: Zzyzx.")
    phone = Phone(fen)
    phone.assert_right()
    fen.add("eel.yml", "kind: creature\nname: Elver\nformer_ids: [Eel]")
    rewrite(fen, "content/more/eel.yml", "annotates: Eel", "annotates: Elver\ndescription: Wet.")
    assert phone.assert_right()["tuesday/creatures/elver/index.html"].count("Zzyzx") == 1


def test_a_secret_item_that_loses_its_mark_is_there_once(hunt):
    pins = "pins: [{x: 1, y: 1, label: Well, secret: true}, {x: 2, y: 2, label: Pit, secret: true}]"
    hunt.add("weirs.yml", f"kind: map\nname: Weirs\npicture: dot.png\n{pins}")
    hunt.add("eel.yml", "kind: creature\nname: Eel\npicture: {file: dot.png, secret: true}")
    phone = Phone(hunt)
    rewrite(hunt, "content/tuesday/weirs.yml", "Well, secret: true", "Well")
    rewrite(hunt, "content/tuesday/eel.yml", ", secret: true", "")
    phone.assert_right()


def test_a_secret_quality_keeps_its_place_among_bare_ones(fen):
    lines = "[Good Teeth, Good Tail, Good Venom (secret), Good Slime]"
    fen.add("eel.yml", f"kind: creature\nname: Eel\nstrengths: {lines}")
    phone = Phone(fen)
    rewrite(
        fen, "content/tuesday/eel.yml", "Good Teeth, Good Tail", "Good Eyes, Good Teeth, Expert Fin"
    )
    phone.assert_right()
    rewrite(fen, "content/tuesday/eel.yml", " Expert Fin,", "")
    phone.assert_right()


def test_links_in_a_summary_a_table_a_footnote_and_a_definition(fen):
    fen.write("content/secrets/Zzyzx.md", "He waits.")
    fen.write("content/secrets/Xyzzy.md", "She hides.")
    text = """
        ---
        summary: 'Of [[Zzyzx|"him"]].'
        ---
        | Who | What |
        |-|-|
        | [[Xyzzy\\|him]] | `[[Zzyzx|him]]` |

        Ask [the miller][villain].[^1]

        [villain]: Zzyzx.md
        [^1]: [[Xyzzy|him]] too.
    """
    fen.write("pages/Mill.md", text)
    phone = Phone(fen)
    assert "yz" not in published(fen)[0]["notes"]["Mill.md"].replace("`[[Zzyzx|him]]`", "")
    rewrite(fen, "pages/Mill.md", "Ask", "[[Nobody|him]] or else ask")
    assert phone.assert_right()["Mill/index.html"].count("secrets/notes/") == 4


@pytest.mark.parametrize(
    ("file", "text", "misfit"),
    [
        (
            "content/tuesday/hunt.yml",
            "kind: adventure\nname: Eel Hunt\nscenes: [{name: The jetty}, {name: Inn, source: p1}]",
            "Eel Hunt no longer has “The weir” in its `scenes`, which had secrets.",
        ),
        (
            "content/tuesday/hunt.yml",
            HUNT.replace("Eel Hunt", "Pike Hunt"),
            "The site no longer has the adventure Eel Hunt, which had secrets.",
        ),
        (
            "content/tuesday/weirs.yml",
            "",
            "The site no longer has the map Weirs, which had secrets.",
        ),
        (
            "pages/Mill.md",
            "---\ndraft: true\n---",
            "The site no longer has the note Mill, which had secrets.",
        ),
        (
            "content/tuesday/eel.yml",
            "kind: creature\nname: Eel\npicture: {file: dot.png, alt: An eel}",
            "Eel has a public `picture` now, in place of the secret one.",
        ),
        (
            "content/tuesday/raid.yml",
            "kind: adventure\nname: Raid",
            "Raid is public now, and its secrets were moved by hand.",
        ),
    ],
)
def test_a_secret_that_has_no_place_is_a_misfit(hunt, file, text, misfit):
    hunt.write("content/secrets/pin.yml", PIN)
    hunt.write("content/secrets/dot.png", PNG)
    scenes = "scenes: [{name: Gate, pictures: [{file: dot.png, secret: true}]}]"
    hunt.write("content/secrets/raid.yml", f"kind: adventure\nname: Raid\n{scenes}")
    hunt.write("pages/Mill.md", "Damp.\n\n> [!secret]\n> Zzyzx.")
    hunt.add("eel.yml", "kind: creature\nname: Eel\npicture: {file: dot.png, secret: true}")
    phone = Phone(hunt)
    hunt.write(file, text)
    joined = phone.joined()
    assert (joined.misfits, joined.texts) == ([misfit], {})


def test_what_had_no_secret_may_go(hunt):
    hunt.write("pages/Mill.md", "See [[Pike|him]].")
    hunt.write("content/secrets/pike.yml", "kind: creature\nname: Pike")
    hunt.write("content/more/pack.yml", f"{PACK}requires: []")
    phone = Phone(hunt)
    shutil.rmtree(hunt.root / "content/more")
    for name in "pages/Mill.md", "pages/about.md", "content/tuesday/weirs.yml":
        (hunt.root / name).unlink()
    phone.assert_right()


def test_a_name_that_no_longer_finds_anything_is_left_to_the_check(hunt, tmp_path):
    hunt.write("content/secrets/pin.yml", PIN)
    phone = Phone(hunt)
    rewrite(hunt, "content/tuesday/hunt.yml", "The weir", "The dam")
    for folder in hunt, phone.write_project(tmp_path / "phone"):
        faults = Core(str(folder.root)).check().diagnostics
        assert [it["message"] for it in faults] == ["Eel Hunt has no scene called The weir"]


def test_a_project_with_an_error_has_no_secret_source(fen):
    fen.write("content/secrets/pike.yml", "kind: creatur\nname: Pike")
    with pytest.raises(StoppedError, match="unknown-kind"):
        Core(str(fen.root)).secret_source()


def test_a_wrong_or_newer_source_is_refused(fen):
    public, secrets = published(fen)[0], Phone(fen).data
    about = public["notes"]["about.md"]
    newer = json.loads(json.dumps(public).replace('"creature"', '"vehicle"'))
    for halves, message in (
        ((secrets, secrets), "the site's source is damaged, or is something else"),
        ((public, []), "the file of secrets is damaged, or is something else"),
        (
            (public | {"format": 2}, secrets),
            "the site's source is in format 2, which needs a newer",
        ),
        ((public, secrets | {"packs": [1]}), "the file of secrets or the site's source is damaged"),
        ((public, secrets | {"format": 2}), "the file of secrets is in format 2"),
        ((newer, secrets), "an entry of the kind vehicle, which needs a newer qmr"),
        ((public | {"notes": {"../a.md": about}}, secrets), "a.md cannot be a file of a project"),
    ):
        with pytest.raises(RequestError, match=message):
            Core.join(*halves)


def test_the_secrets_pack_file_reads_as_if_written_by_hand(fen, tmp_path):
    Phone(fen).write_project(tmp_path / "joined")
    text = (tmp_path / "joined/content/secrets/pack.yml").read_text()
    assert {"kind: pack", "requires: [tuesday]"} <= set(text.splitlines())
