"""Entries as a GM writes them with no template, which are also a stored fixture."""

import json
import re
import shutil

import pytest
from jsonschema import Draft7Validator
from ruamel.yaml import YAML

from qmr_build.load.fields.normalise import spelling
from qmr_build.load.fields.schema import field_names, schema, synonyms
from qmr_build.systems import SYSTEMS
from tests.halves.phone import searched_in
from tests.helpers import Folder, tree
from tests.stored.fixtures import FORMAT_2, as_far_as, missing_pages, own_entries, read

STORED = FORMAT_2 / "campaign-plain"
ENTRIES = read(FORMAT_2 / "entries-plain.json")
HIDDEN = ("waters the ale", "Weir Witch", "like a drain", "who drowned", "runs when he is hurt")
HIDDEN += ("He answers to",)


@pytest.fixture(scope="module")
def campaign(tmp_path_factory):
    return Folder(shutil.copytree(STORED, tmp_path_factory.mktemp("plain") / "campaign"))


@pytest.fixture(scope="module")
def site(campaign):
    return campaign.build()


def page(site, address):
    return (site / "tuesday" / address / "index.html").read_text("utf-8")


def test_it_means_what_it_did(campaign, site):
    assert campaign.verdicts() == []
    assert as_far_as(ENTRIES, own_entries(campaign)) == ENTRIES
    assert missing_pages(site, [it for it in ENTRIES if not it["secret"]]) == []


def test_its_secrets_reach_the_gm_alone(campaign, site):
    exports = (campaign.qmr("export", "--format", it).stdout for it in ("json", "markdown"))
    published = b"".join(tree(site).values()) + "".join(exports).encode()
    assert [it for it in HIDDEN if it.encode() in published] == []
    assert campaign.qmr("build", "--gm", "--bundle", "mine.json").exit_code == 0
    bundle = read(campaign.root / "mine.json")
    for who, words in ("odo-tench", "waters the ale"), ("mother-grebe", "who drowned"):
        assert words in bundle["edition"]["pages"][f"tuesday/people/{who}/"]["body"]
        assert words in searched_in(bundle)[f"tuesday/people/{who}/"][0]
    assert "Sister (GM only): The Weir Witch" in campaign.qmr("show", "Mother Grebe", "--gm").stdout


def test_facts_are_shown_searched_and_linked(campaign, site):
    assert re.search(r"<dt>Voice</dt>\s*<dd>a wheeze</dd>", page(site, "people/odo-tench"))
    assert 'people/mother-grebe/">Mother Grebe</a></dd>' in page(site, "places/eelmouth")
    assert b"Exports\\teels, reeds, bad news" in b"".join(tree(site / "assets").values())
    mentions = campaign.show("Mother Grebe")["backlinks"]["Mentioned in"]
    assert mentions == ["tuesday/places/eelmouth"]
    assert "Voice: a wheeze\n" in campaign.qmr("show", "Odo Tench").stdout
    assert "- **Sells:** eels\n" in campaign.qmr("show", "Odo Tench", "--format", "markdown").stdout


@pytest.mark.parametrize(
    ("address", "meant", "shown"),
    [
        ("places/eelmouth", "settlement", "Fishing village"),
        ("places/the-drowned-rat", "inn", "Tavern"),
        ("props/eel-oil", "one-shot", "Potion (One-Shot)"),
        ("organisations/the-mudlarks", "guild", "Smuggling ring (guild)"),
    ],
)
def test_a_type_is_the_nearest_and_is_shown_as_written(campaign, site, address, meant, shown):
    assert campaign.show(address)["type"] == meant
    assert shown in page(site, address)


def test_a_scene_has_a_box_and_links_to_its_exits(campaign, site):
    html = page(site, "adventures/under-the-rat")
    assert "<h3>Read aloud</h3><p>Barrels bob" in html
    assert re.findall(r'href="#scene-(\d)"', html) == ["2", "1", "3", "2"]
    assert "Exit – north door – The Tunnel" in campaign.qmr("show", "Under the Rat").stdout


def test_a_fight_has_as_many_as_were_written(campaign):
    arguments = "Ambush at the Weir", "--fights", 1, "--format", "json"
    foes = json.loads(campaign.qmr("forecast", *arguments, "--party", "Shard").stdout)["foes"]
    assert sorted(re.match(r"(\d) × |", it)[1] or "1" for it in foes) == ["1", "2", "3", "4"]


def test_json_has_a_relation_from_both_ends(campaign):
    ours, theirs = (campaign.show(it)["all_relations"] for it in ("Mother Grebe", "Odo Tench"))
    assert ours == theirs
    assert [(it["from"], it["stance"], it["with"], it["note"]) for it in ours] == [
        ("Odo Tench", "fears", "Mother Grebe", "She holds his lease.")
    ]


def test_the_editors_schema_takes_the_plain_forms(campaign):
    editor = Draft7Validator(json.loads(campaign.qmr("schema").stdout))
    others = """
        [{kind: table, rows: {1: Mud, 2-3: Eels}}, {kind: table, rows: [1, 2, 1-3: Mud]},
         {kind: encounter, foes: [Thug: 3]}, {kind: encounter, foes: {Thug: 3, Rat: 2}}]
    """
    yaml = YAML(typ="safe")
    for entry in [*yaml.load_all(STORED / "content/tuesday/eelmouth.yml"), *yaml.load(others)]:
        editor.validate(as_an_editor_has_it(entry))
    assert not editor.is_valid({"kind": "place", "facts": "tall"})
    assert not editor.is_valid({"kind": "encounter", "enemies": [{"who": "Rat", "colour": "red"}]})


def as_an_editor_has_it(value):
    """Its keys are text. An editor offers one spelling of each field and choice, so use that."""
    if isinstance(value, dict):
        return {
            str(name).replace(" ", "_"): it.title() if name == "rank" else as_an_editor_has_it(it)
            for name, it in value.items()
            if name != "tradition"
        }
    return list(map(as_an_editor_has_it, value)) if isinstance(value, list) else value


def test_no_other_word_has_two_meanings():
    for kind in (kind for system in SYSTEMS.values() for kind in system.kinds):
        fields = schema(kind.path)["properties"]
        others = [it for part in fields.values() for it in part.get("x-also", ())]
        assert len(field_names(fields)) == len(fields) + len(others)
        if synonyms(part := fields.get("type", {})):
            words = [*part["enum"], *(it for some in part["x-synonyms"].values() for it in some)]
            assert len(set(map(spelling, words))) == len(words)


@pytest.mark.parametrize(
    ("fields", "hint"),
    [
        ("kind: monster", "write `kind: creature`"),
        ("kind: town", "write `kind: place` and `type: town`"),
        ("kind: person\nsecret: He moved the body", "write them in `gm_notes`"),
        ("kind: adventure\nscenes: [{name: Lab, secret: true}]", "cannot be hidden by itself"),
    ],
)
def test_what_is_refused_says_what_to_write(bare, fields, hint):
    bare.add("a.yml", f"name: Odo\n{fields}")
    assert hint in bare.qmr("check").output
