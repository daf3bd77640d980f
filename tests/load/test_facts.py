"""The writer's own fields, and the secrets that may be among them."""

import pytest

from tests.authoring.test_reveal import SECRETS
from tests.helpers import FIVE, PACK, sheet

ODO = "kind: person\nname: Odo\n"
SECRET_LABELS = (
    *("Secret", "secrets", "Secert", "Dark secret", "True name (secret)", "Hidden agenda"),
    *("GM notes", "GM only", "G.M. only", "GM's notes", "For the GM"),
    *("DM notes", "Private", "Spoiler"),
)


def test_a_label_that_says_it_is_secret_is_for_the_gm(bare):
    secret = "".join(f"  {it}: Zzyzx{n}\n" for n, it in enumerate(SECRET_LABELS))
    bare.add("odo.yml", f"{ODO}facts:\n  Secretary: Anwen\n  Privy: two\n{secret}")
    assert bare.show("Odo")["facts"] == {"Secretary": "Anwen", "Privy": "two"}
    assert "Zzyzx" not in bare.qmr("export").stdout
    assert bare.show("Odo", "--gm")["gm_notes"].count("Zzyzx") == secret.count("\n")


def test_a_secret_label_that_is_written_twice_loses_neither_secret(bare):
    bare.add("odo.yml", f"{ODO}facts:\n  Hidden aim: Zzyzx one\n  Hidden aim: Zzyzx two")
    notes = bare.show("Odo", "--gm")["gm_notes"]
    assert "Zzyzx one" in notes
    assert "Zzyzx two" in notes
    assert "Zzyzx" not in bare.qmr("export").stdout


def test_nothing_shows_that_there_were_secret_facts(bare):
    bare.add("odo.yml", ODO)
    before = bare.qmr("export").stdout
    bare.add("odo.yml", ODO + "facts: {Secret: Zzyzx}")
    assert bare.qmr("export").stdout == before


@pytest.mark.parametrize(
    "facts",
    [
        "facts: {Voice: Zzyzx, secret: true}",
        "facts: {GM only: Zzyzx, and more}",
        "facts:\n  GM only: {Zzyzx: yes}",
        "facts:\n  GM only: Zzyzx: yes",
        "fcats:\n  GM only: Zzyzx, Zzyzx\n  GM only: Zzyzx",
    ],
)
def test_a_faulty_secret_fact_stops_the_build_and_is_not_quoted(bare, facts):
    bare.add("odo.yml", ODO + facts)
    result = bare.qmr("check", "--format", "github")
    assert result.exit_code == 1
    assert "Zzyzx" not in result.output


def test_a_public_fact_may_not_link_to_a_secret(bare):
    bare.add("king.yml", "kind: person\nname: Eel King\nsecret: true")
    bare.add("odo.yml", ODO + 'facts: {Secret: "He serves the [[Eel King]]"}')
    assert bare.verdicts() == []
    bare.add("odo.yml", ODO + 'facts: {Serves: "The [[Eel King]]"}')
    assert bare.verdicts() == ["error secret-leak"]


@pytest.mark.parametrize(
    ("line", "corrected", "facts"),
    [
        ("voice: a wheeze", "facts: {Voice: a wheeze}", {"Voice": "a wheeze"}),
        ("for_sale: [eels, rope]", 'facts: {For sale: "eels, rope"}', {"For sale": "eels, rope"}),
        ("race: Elf?", 'facts: {Race: "Elf?"}', {"Race": "Elf?"}),
    ],
)
def test_an_unknown_fields_hint_is_text_that_passes(bare, line, corrected, facts):
    bare.add("odo.yml", ODO + line)
    assert bare.faults()[0]["hints"][-1] == f"for a field of your own, write `{corrected}`"
    bare.add("odo.yml", ODO + corrected)
    assert bare.show("Odo")["facts"] == facts


def test_an_unknown_field_for_the_gm_is_not_offered_as_a_fact(bare):
    bare.add("odo.yml", ODO + "hidden_agenda: Zzyzx")
    assert bare.faults()[0]["hints"][-1] == "to keep it from the players, write it in `gm_notes`"


@pytest.mark.parametrize(
    "facts",
    [
        "facts: {Voice: a wheeze, GM only: Zzyzx}",
        "facts: {Secret: Zzyzx is here, Voice: a wheeze %%Zzyzx%%, Hidden aim: [Zzyzx, b]}",
        "facts:\n  Secret: Zzyzx\n  Voice: a wheeze\n  GM notes: |\n    Zzyzx\ngm_notes: Zzyzx",
        "facts:\n  - Secret: Zzyzx\n  - Voice: a wheeze",
        "facts:\n  Secret: Zzyzx",
    ],
)
def test_reveal_leaves_secret_facts_behind(bare, facts):
    bare.write("content/secrets/pack.yml", SECRETS)
    bare.write("content/secrets/odo.yml", f"{ODO}wants: Peace\n{facts}\n")
    notes = bare.show("Odo", "--gm")["gm_notes"]
    result = bare.qmr("reveal", "Odo")
    assert result.exit_code == 0, result.output
    assert "Zzyzx" not in next(bare.root.glob("content/tuesday/**/odo.yml")).read_text("utf-8")
    odo = bare.show("Odo", "--gm")
    assert odo.get("facts") == ({"Voice": "a wheeze"} if "Voice" in facts else None)
    assert odo["annotations"][0]["gm_notes"].count("Zzyzx") == notes.count("Zzyzx")


def test_a_sheet_an_annotation_and_another_game_may_have_facts(project):
    project.add("marl.yml", sheet(*FIVE, facts="{Hair: none}"))
    project.add("ours.yml", "kind: place\nannotates: Ko-Sha\nfacts: {Toll: twopence}")
    project.write("content/guests/pack.yml", PACK + "system: openquest")
    project.write("content/guests/cult.yml", "kind: organisation\nname: Owls\nfacts: {Hat: tall}")
    assert project.verdicts() == []
    assert project.show("Marl Tussock")["facts"] == {"Hair": "none"}
    assert project.show("Owls")["facts"] == {"Hat": "tall"}
    assert "Toll: twopence" in project.qmr("show", "Ko-Sha").stdout
