"""Keywords are for the full text of search, and for nothing else."""

import json

from tests.halves.phone import searched_in

EEL = "kind: creature\nname: Eel\nkeywords: [wriggler]"
NOTE = "kind: creature\nname: Our Goblin\nannotates: Goblin\nkeywords: [snotling]"


def files_with(word, site):
    files = (it for it in site.rglob("*") if it.is_file())
    return {it.name.split("-")[-1] for it in files if word.encode() in it.read_bytes()}


def test_a_reference_does_not_accept_one(project):
    project.add("eel.yml", f"{EEL}\ndescription: A [[wriggler]].")
    assert "there is no note, entry or file called wriggler" in project.qmr("check").stdout


def test_only_the_full_text_and_the_source_have_them(project):
    project.add("eel.yml", EEL)
    project.add("note.yml", NOTE)
    site = project.build()
    assert (
        files_with("wriggler", site) == files_with("snotling", site) == {"text.json", "source.json"}
    )


def test_a_secret_notes_keywords_go_only_in_the_bundle(project):
    project.add("note.yml", f"{NOTE}\nsecret: true")
    assert files_with("snotling", project.build()) == set()
    project.build("--gm", "--bundle", "bundle.json")
    bundle = json.loads((project.root / "bundle.json").read_bytes())
    assert "snotling" in searched_in(bundle)["core/creatures/goblin/"][1]
