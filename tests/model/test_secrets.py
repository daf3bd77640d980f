"""Nothing secret reaches any output without --gm."""

import json

import pytest

from tests.helpers import PACK, sheet, tree

# Every secret has this word in it.
HUSH = "zzyzx"


@pytest.fixture
def campaign(project):
    ruling = "{entry: Zzyzx the Spy, extra_ranks: 1, reason: Zzyzx pays.}"
    project.add("pack.yml", f"{PACK}rulings: [{ruling}]")
    project.add(
        "spy.yml", sheet("Master Strong", "Master Agile", name="Zzyzx the Spy", secret="true")
    )
    project.add(
        "world.yml",
        """
        kind: creature
        name: Zzyzx King
        secret: true
        extends: Goblin
        found_in: [Sump End]
        ---
        kind: god
        name: Zzyzx Below
        secret: true
        estate: Wild
        relations: [{god: Slobop, stance: fundamentally hostile}]
        ---
        kind: place
        name: Sump End
        gm_notes: The [[Zzyzx King]] is here, with a [[Bugra]].
        ---
        kind: map
        name: Fen
        columns: 4
        rows: 4
        ---
        kind: place
        name: Zzyzx Hole
        secret: true
        map: Fen
        hexes: 0203
        ---
        kind: party
        name: Zzyzx Club
        secret: true
        members: [Zzyzx the Spy]
        ---
        kind: encounter
        name: Toll
        foes: [Goblin]
        ---
        kind: table
        name: Zzyzx Luck
        secret: true
        place: Sump End
        dice: 1d2
        rows: [{roll: 1-2, result: "[[Goblin]]"}]
        ---
        kind: situation
        name: Zzyzx Rising
        secret: true
        was: Quiet.
        now: Less so.
        will_be: Loud.
        involves: [Sump End]
        ---
        kind: adventure
        name: Damp
        scenes:
          - name: The jetty
            gm_notes: It hides Zzyzx.
        ---
        kind: place
        annotates: Ko-Sha
        aliases: [Zzyzx Town]
        description: Zzyzx runs it.
        secret: true
        """,
    )
    project.write("content/zzyzx/pack.yml", "kind: pack\nname: Zzyzx Plots")
    project.write("content/zzyzx/plot.yml", "kind: place\nannotates: Kadink\ngm_notes: Zzyzx!")
    return project


def traces(folder):
    return [
        n for n, content in tree(folder).items() if HUSH.encode() in (n.encode() + content).lower()
    ]


def test_a_default_build_has_no_trace_even_over_a_gm_one(campaign):
    site = campaign.build("--gm")
    assert "tuesday/places/sump-end/index.html" in traces(site)
    pages = [content for name, content in tree(site).items() if name.endswith(".html")]
    assert all(b"GM's copy" in page for page in pages)
    campaign.write("build/site/CNAME", "example.org")
    assert traces(campaign.build().parent) == []
    assert "Sump End" not in (site / "core/creatures/bugra/index.html").read_text("utf-8")


@pytest.mark.parametrize("form", ["json", "markdown"])
def test_export(campaign, form):
    assert HUSH not in campaign.qmr("export", "--format", form).output.lower()
    assert "It hides Zzyzx." in campaign.qmr("export", "--format", form, "--gm").output


def test_show_neither_finds_nor_suggests_one(campaign):
    assert campaign.qmr("show", "Zzyzx King").exit_code == 2
    assert "King" not in campaign.qmr("show", "Zzyzx Kin").output
    assert campaign.show("Zzyzx King", "--gm")["hit_points"] == 10


@pytest.mark.parametrize(
    "entry",
    [
        "kind: creature\nname: Heir\nextends: Zzyzx King",
        "kind: place\nname: Jetty\nsummary: Home of [[Zzyzx King|someone]].",
        "kind: creature\nname: Priest\nstrengths: [Good Ordination (Zzyzx Below)]",
        "kind: creature\nname: A\nstrengths: [Good Hex]\n---\nkind: spell\nname: Hex\nsecret: true",
    ],
)
def test_a_public_entry_cannot_refer_to_one(campaign, entry):
    campaign.add("leak.yml", entry)
    assert campaign.verdicts() == ["error secret-leak"]


def test_a_bundle_has_the_secrets_and_writes_no_site(campaign):
    assert campaign.qmr("build", "--gm", "--bundle", "mine.json").exit_code == 0
    bundle = json.loads((campaign.root / "mine.json").read_bytes())
    pages = bundle["edition"]["pages"]
    assert "tuesday/creatures/zzyzx-king/" in pages
    assert "Zzyzx Hole" in pages["tuesday/maps/fen/"]["body"]
    assert "Zzyzx runs it." in pages["core/places/ko-sha/"]["body"]
    assert not (campaign.root / "build").exists()


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        (("--bundle", "mine.json"), "needs --gm"),
        (("--gm", "--bundle", "build/site/mine.json"), "would be published"),
        (("--gm", "--bundle", "content/tuesday/world.yml"), "would be published"),
        (("--gm", "--bundle", "shopping.txt"), "is not a bundle"),
    ],
)
def test_a_bundle_goes_nowhere_harmful(campaign, options, reason):
    campaign.write("shopping.txt", "Eels")
    before = tree(campaign.root)
    result = campaign.qmr("build", *options)
    assert result.exit_code == 2
    assert reason in result.output
    assert tree(campaign.root) == before


def test_the_hint_never_has_a_public_pack_require_a_secret_one(project):
    project.write("content/hush/pack.yml", "kind: pack\nname: Hush\nsecret: true")
    project.write("content/hush/king.yml", "kind: creature\nname: Eel King")
    project.add("sump.yml", "kind: place\nname: Sump\ngm_notes: See [[Eel King]].")
    (fault,) = project.faults()
    assert "`annotates`" in fault["hints"][0]
