"""Secret Qualities, moves and motives on a public creature or person."""

import json

import pytest

from tests.helpers import FIVE, sheet, tree
from tests.markup.shown import shown, site_of

SECRETS = "kind: pack\nname: Secrets\nformat: 1\nrequires: [tuesday]\nsecret: true\n"
ANWEN = """
kind: {kind}
name: Anwen Reed
wants: A bridge.
strengths: [Good Stealth, Good Language (Elvish){strengths}]
moves: [{{name: Pole, use: attack, qualities: [Stealth]}}{moves}]
---
kind: creature
name: Her Shadow
extends: Anwen Reed
---
kind: encounter
name: Crossing
foes: [{{who: Her Shadow}}]
"""
INLINE = {
    "strengths": ", {quality: Expert Zzyzx Poison, secret: true}"
    ", {quality: Master Stealth, secret: true}, {quality: Good Language (Orcish), secret: true}",
    "moves": ", {name: Zzyzx Needle, use: attack, qualities: [Zzyzx Poison, Stealth], secret: yes}",
}
ANNOTATION = """
kind: {kind}
annotates: Anwen Reed
wants: The Zzyzx crown.
strengths: [Expert Zzyzx Poison, Master Stealth, Good Language (Orcish)]
moves: [{{name: Zzyzx Needle, use: attack, qualities: [Zzyzx Poison, Stealth]}}]
"""


def anwen(kind="person", strengths="", moves=""):
    return ANWEN.format(kind=kind, strengths=strengths, moves=moves)


@pytest.fixture
def gm(project):
    project.write("content/secrets/pack.yml", SECRETS)
    project.add("anwen.yml", anwen())
    return project


def hide(gm, text):
    gm.write("content/secrets/anwen.yml", text)


def annotate(gm, fields):
    hide(gm, f"kind: person\nannotates: Anwen Reed\n{fields}")


def figures(gm, name, *options):
    data = gm.show(name, *options)
    secret = [it["name"] for it in (*data["strengths"], *data["moves"]) if it["secret"]]
    return data["hit_points"], {it["name"]: it["dice"] for it in data["moves"]}, sorted(secret)


PUBLIC = 4, {"Pole": "2d6+2"}, []
WHOLE = (
    11,
    {"Pole": "2d6+6", "Zzyzx Needle": "2d6+10"},
    ["Language", "Stealth", "Zzyzx Needle", "Zzyzx Poison"],
)


@pytest.mark.parametrize("kind", ["person", "creature"])
@pytest.mark.parametrize("is_inline", [False, True])
def test_only_the_gms_edition_rolls_with_them(gm, kind, is_inline):
    gm.add("anwen.yml", anwen(kind, **(INLINE if is_inline else {})))
    if not is_inline:
        hide(gm, ANNOTATION.format(kind=kind))
    assert gm.verdicts() == []
    for name in "Anwen Reed", "Her Shadow":
        assert figures(gm, name) == PUBLIC
        assert figures(gm, name, "--gm") == WHOLE


def test_the_gms_text_pages_export_and_forecast_have_them(gm):
    hide(gm, ANNOTATION.format(kind="person"))
    gm.add("marl.yml", sheet(*FIVE))
    text = gm.qmr("show", "Anwen Reed", "--gm").output
    assert "Zzyzx Poison (secret)" in text
    assert text.index("A bridge.") < text.index("Secretly wants") < text.index("The Zzyzx crown.")
    site = site_of(gm, gm=True)
    assert site.pages["tuesday/people/anwen-reed/"].body("/").count("<mark>secret</mark>") == 4
    assert "Wants: A bridge. Secretly: The Zzyzx crown." in site.pages["people/"].body("/")
    assert "Zzyzx Needle" in gm.qmr("export", "--gm").output
    forecast = ("forecast", "Crossing", "--party", "Marl Tussock")
    assert "Her Shadow, 11 HP" in gm.qmr(*forecast, "--gm").output
    assert "Her Shadow, 4 HP" in gm.qmr(*forecast).output


def test_the_public_site_is_the_same_without_them(gm):
    gm.add("piet.yml", "kind: person\nname: Piet\ndescription: '![[Anwen Reed]]'")
    before = tree(gm.build())
    gm.add("anwen.yml", anwen(**INLINE))
    hide(
        gm,
        "kind: person\nannotates: Anwen Reed\nwants: '[[Piet]].'\nweaknesses: [Vain]\n"
        "props: [{quality: Good Wand (Bonus), holds: Pyrotechnics}]\n---\n"
        "kind: person\nannotates: Piet\nstrengths: [Good Organisation (Hidden Hand)]\n---\n"
        "kind: creature\nannotates: Goblin\nstrengths: [Master Strong]",
    )
    assert tree(gm.build()) == before


def test_names_in_them_are_looked_up_from_the_secret_pack(gm):
    annotate(
        gm,
        "strengths: [Good Zzyzx Hide, Good Organisation (Zzyzx Cult)]\n"
        "moves: [{name: Shrug, use: defence, qualities: [Scales]}]\n---\n"
        "kind: quality\nname: Zzyzx Hide\naliases: [Scales]\ntype: innate\nadds: target number\n"
        "---\nkind: organisation\nname: Zzyzx Cult\n---\n"
        "kind: creature\nname: Zzyzx Twin\nextends: Anwen Reed\nwithout: [Shrug]\n"
        "moves: [{name: Hide, qualities: [Zzyzx Hide]}]",
    )
    assert gm.verdicts() == []
    assert figures(gm, "Anwen Reed", "--gm")[1]["Shrug"] == "2d6+9"
    assert gm.show("Zzyzx Cult", "--gm")["backlinks"] == {"Members": ["tuesday/people/anwen-reed"]}


def test_a_secret_line_may_name_a_secret_entry(gm):
    gm.add("lore.yml", "kind: quality\nname: Zzyzx Poison\ntype: learned\nsecret: true")
    gm.add("anwen.yml", anwen(**INLINE))
    assert gm.verdicts() == []
    assert "Zzyzx" not in shown(gm, "tuesday/people/anwen-reed/")


@pytest.mark.parametrize("is_inline", [False, True])
@pytest.mark.parametrize(
    ("public", "code"),
    [
        ("moves: [{name: Jab, qualities: [Venom]}]", "invalid-move"),
        ("without: [Venom]", "invalid-without"),
        ("strengths: [Good Small]", "missing-quality"),
    ],
)
def test_a_public_entry_cannot_rest_on_a_secret(gm, is_inline, public, code):
    lines = (
        "strengths: [{quality: Good Venom, secret: true}]\n"
        "weaknesses: [{quality: Small, secret: true}]"
    )
    gm.add("anwen.yml", f"kind: person\nname: Anwen Reed\n{lines * is_inline}")
    annotate(gm, lines * (not is_inline))
    gm.add("heir.yml", f"kind: person\nname: Heir\nextends: Anwen Reed\n{public}")
    assert gm.verdicts() == [f"error {code}"]
    gm.add("heir.yml", f"kind: person\nname: Heir\nextends: Anwen Reed\n{public}\nsecret: true")
    assert gm.verdicts() == []


def test_a_public_move_with_a_secret_quality_says_why(gm):
    gm.add("anwen.yml", anwen(moves=", {name: Jab, qualities: [Venom]}"))
    annotate(gm, "strengths: [Good Venom]")
    assert [it["message"] for it in gm.faults()] == [
        "Venom is secret, and Jab would show it to the players"
    ]


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ("strengths: [Venom]", "quality-notation"),
        ("strengths: ['Good [+4] Venom']", "rank-mismatch"),
        ("strengths: [Good Venom, Expert Venom]", "duplicate-quality"),
        ("strengths: [Good Large]", "missing-quality"),
        ("weaknesses: [Good Vain]", "rank-invalid"),
        ("moves: [{name: Jab, qualities: [Venom]}]", "invalid-move"),
        ("fortune: 3", "invalid-annotation"),
        ("extends: Thug", "invalid-annotation"),
    ],
)
def test_they_are_checked_where_they_are_written(gm, fields, code):
    annotate(gm, fields)
    assert [(it["file"], it["code"]) for it in gm.faults()] == [("content/secrets/anwen.yml", code)]


def test_a_faulty_annotation_stops_only_the_gms_figures(gm):
    annotate(gm, "strengths: [Venom]")
    assert figures(gm, "Her Shadow") == PUBLIC
    assert gm.qmr("show", "Her Shadow", "--gm").exit_code == 1


@pytest.mark.parametrize("fields", ["strengths: [Master Strong]", "wants: Gold."])
def test_a_public_annotation_cannot_have_them(project, fields):
    project.add("goblin.yml", f"kind: creature\nannotates: Goblin\n{fields}")
    (fault,) = project.faults()
    assert fault["message"].startswith("only a secret annotation can set")


def test_a_character_cannot_have_them(gm):
    gm.add("marl.yml", sheet(*FIVE))
    hide(gm, "kind: character\nannotates: Marl Tussock\nstrengths: [Master Poisoner]")
    gm.add("ida.yml", sheet("Master Strong", "{quality: Expert Agile, secret: true}", name="Ida"))
    faults = gm.faults()
    assert [it["code"] for it in faults] == ["invalid-annotation", "secret-on-sheet"]
    assert all("judged on public facts" in json.dumps(it) for it in faults)


def test_revealing_a_villain_leaves_them_in_the_secret_pack(gm):
    villain, heir, _ = anwen(**INLINE).split("---\n")
    gm.add("anwen.yml", "kind: place\nname: Ferry")
    hide(gm, villain)
    result = gm.qmr("reveal", "Anwen Reed")
    assert result.exit_code == 0, result.output
    gm.add("heir.yml", heir)
    assert gm.verdicts() == []
    assert not [it for it in tree(gm.root / "content/tuesday").values() if b"Zzyzx" in it]
    assert figures(gm, "Her Shadow") == PUBLIC
    assert figures(gm, "Her Shadow", "--gm") == WHOLE
