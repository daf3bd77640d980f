import pytest

from tests.helpers import PACK


@pytest.mark.parametrize(
    ("written", "address"),
    [
        ("AZANUT", "core/gods/azanut"),
        ("the draymar’s dregs", "core/organisations/draymars-dregs"),
        ("Hidden Hand", "core/organisations/the-hidden-hand"),
        ("Googly Goo", "core/creatures/summoned-spider"),
        ("places/swarm", "core/places/the-swarm"),
        ("core/qualities/swarm", "core/qualities/swarm"),
    ],
)
def test_a_link_finds(written, address, project):
    project.add("sump.yml", f"kind: place\nname: Sump End\ndescription: See [[{written}|this]].")
    assert project.show("Sump End")["links"] == [address]


def test_a_field_looks_among_its_own_kinds_and_is_linked_back(project):
    project.add("eel.yml", "kind: creature\nname: Eel\nfound_in: Swarm")
    assert "tuesday/creatures/eel" in project.show("places/swarm")["backlinks"]["Found here"]


def test_the_own_pack_comes_first(project):
    project.add("a.yml", "kind: place\nname: Kadink\n---\nkind: place\nname: Sump\nwithin: Kadink")
    assert project.show("Sump")["links"] == ["tuesday/places/kadink"]


def test_a_pack_sees_only_what_it_requires(project):
    project.write("content/other/pack.yml", PACK)
    project.write("content/other/sump.yml", "kind: place\nname: Sump")
    project.add("end.yml", "kind: place\nname: Sump End\nwithin: Sump")
    [fault] = project.faults()
    assert fault["hints"] == ["it is in the pack other: add `other` to `requires` in pack.yml"]
    project.add("pack.yml", PACK + "requires: [other]")
    project.add("eel.yml", "kind: creature\nname: Eel\nextends: Goblin")
    assert project.faults() == []


def test_a_newer_format_is_refused_by_name(project):
    project.add("pack.yml", "kind: pack\nname: Later\nformat: 2\nnovelty: 1")
    project.add("new.yml", "kind: spaceship")
    [fault] = project.faults()
    assert fault["message"] == "this pack is in format 2, and this version of qmr reads format 1"


def test_a_folder_needs_a_pack_file(nowhere):
    nowhere.add("eel.yml", "kind: creature\nname: Eel\nextends: Goblin")
    assert nowhere.verdicts() == ["error invalid-pack"]


def test_the_schema_types_each_scalar(project):
    project.add("odd.yml", "kind: creature\nname: 1066\naliases: [no, 0410, 1.50]\nfortune: '2'")
    shown = project.show("1066")
    assert (shown["name"], shown["aliases"], shown["fortune"]) == (
        "1066",
        ["no", "0410", "1.50"],
        2,
    )
