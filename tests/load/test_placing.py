"""Where a file lies, and the address that its entry gets."""

import pytest

from tests.helpers import PACK, places

EEL = "kind: creature\nname: Eel\n"


@pytest.mark.parametrize(
    ("path", "encoding"),
    [
        ("content/tuesday/eel.yml.txt", "utf-8"),
        ("content/tuesday/eel.YAML.TXT", "utf-16"),
        ("content/tuesday/eel.yml copy", "utf-8"),
        ("content/tuesday/eel.txt", "utf-8-sig"),
        ("content/tuesday/eel.txt", "utf-16"),
        ("content/tuesday/eel.ylm", "utf-8"),
        ("content/tuesday/eel", "utf-8"),
        ("content/eel.yml", "utf-8"),
        ("content/eel.txt", "utf-8"),
    ],
)
def test_a_misplaced_entry_is_reported(project, path, encoding):
    project.write(path, EEL.encode(encoding))
    assert places(project) == [(path, 1, 1, "misplaced-file")]


def test_a_folder_that_is_no_pack_is_reported(project):
    project.write("content/creatures/eel.yml", EEL)
    assert places(project) == [("content/creatures/pack.yml", 1, 1, "invalid-pack")]


@pytest.mark.parametrize("name", ["pack.yaml", "creatures/pack.yml"])
def test_a_second_pack_file_is_reported(project, name):
    project.add(name, PACK)
    assert project.verdicts() == ["error unknown-kind"]


@pytest.mark.parametrize("other", ["name: EEL", "name: Éel", "name: Elver\nid: Eel", "name: Еел"])
def test_ids_that_differ_by_case_or_accent_clash(project, other):
    project.add("a.yml", EEL)
    project.add("b.yml", f"kind: creature\n{other}")
    assert [(file, code) for file, _, _, code in places(project)] == [
        ("content/tuesday/b.yml", "duplicate-entry")
    ]


def test_packs_that_differ_by_an_accent_clash(project):
    project.write("content/tüesday/pack.yml", PACK)
    assert places(project) == [("content/tüesday", 1, 1, "invalid-pack")]


def test_a_name_in_any_script_has_an_address_and_is_found(project):
    ids = {"Баба Яга": "baba-iaga", "たぬき": "tanuki", "河童": "he-tong", "Ægir’s": "aegirs"}
    project.add("pack.yml", PACK + "requires: []")
    for number, name in enumerate(ids):
        project.add(f"{number}.yml", f"kind: creature\nname: {name}")
    project.add("sump.yml", "kind: place\nname: Sump\ndescription: See [[баба яга]], [[河童]].")
    site = project.build()
    for name, short in ids.items():
        shown = project.show(name.upper())
        assert (shown["name"], shown["url"]) == (name, f"tuesday/creatures/{short}/")
        assert name in (site / shown["url"] / "index.html").read_text("utf-8")
    assert project.show("Sump")["links"] == [
        "tuesday/creatures/baba-iaga",
        "tuesday/creatures/he-tong",
    ]


def test_an_entry_beside_the_packs_is_reported(project):
    project.write("creatures/eel.yml", "kind: creature\nname: Eel")
    project.write("deploy.yml", "kind: Deployment\nname: Site")
    assert project.verdicts() == ["warning misplaced-file"]
    assert project.verdicts("creatures/eel.yml") == []
