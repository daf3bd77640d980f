"""What the site has of a campaign, and what it must not."""

import json
import re

import pytest

from tests.helpers import FIVE, ruled, sheet, tree
from tests.systems.qmr.campaign.campaign import block_on, level_up, page, session

MARL_PAGE, PARTY_PAGE = "tuesday/characters/marl-tussock/", "tuesday/parties/the-lot/"
SETTINGS = (
    "site_name: T\nrepo_url: https://github.com/new/new\ntheme: {name: material}\nplugins: [qmr]"
)


@pytest.fixture
def played(table):
    first = session(
        f"{level_up(2, 'Agile', 'Riding')}, hooks: [Vain], damage: {{Strong: +1}}, player: <b>Sam",
        "who: The Lot, gains: [Good Gold (Slow Burn)]",
        evening="0012",
        description="They met a [[Goblin]].",
        gm_notes="It was a spy.",
    )
    table.add("evening #1.yml", first)
    table.add("two.yml", session("status: retired", name="Another", date="2027-02-01"))
    return table


def test_what_a_phone_is_told(played):
    played.add("pack.yml", ruled("allow: arcane-untrained"))
    played.write("mkdocs.yml", f"{SETTINGS}\nsite_dir: build/site\ndocs_dir: pages")
    played.write("pages/about.md", "# About")
    site = played.build()
    marl = block_on(site, MARL_PAGE)
    assert (
        marl.items()
        >= {
            "hooks": ["Vain"],
            "damage": {"Strong": 1},
            "status": "retired",
            "player": "<b>Sam",
            "party": PARTY_PAGE,
            "rulings": [{"allow": "arcane-untrained"}],
            "sessions": ["0012", "2027-02-01"],
        }.items()
    )
    assert marl["sheet"]["strengths"][-2:] == ["Master Agile", "Good Riding"]
    party = {"name": "The Lot", "path": PARTY_PAGE}
    assert block_on(site, PARTY_PAGE) == party | {
        **{name: [] for name in ("strengths", "weaknesses", "moves", "companions", "favour")},
        "fortune": 0,
        "props": [{"name": "Gold", "step": 2, "type": "slow burn"}],
        "sessions": ["0012"],
        "members": [MARL_PAGE],
    }
    campaign = json.loads(next(site.rglob("campaign.json")).read_bytes())
    assert campaign == {
        "plots": [],
        "sessions": ["0012", "2027-02-01"],
        "party": PARTY_PAGE,
        "parties": [PARTY_PAGE],
        "newFile": "https://github.com/new/new/new/main",
    }
    assert 'workshop/?edit=tuesday/sessions/one"' in page(site, "tuesday/sessions/one")
    editor = "https://github.com/new/new/edit/main/content/tuesday/evening%20%231.yml"
    assert f'href="{editor}"' in page(site, "tuesday/sessions/one")
    assert "Edit on GitHub" not in page(site, "core/creatures/goblin")
    assert "?edit=" not in page(site, "core/creatures/goblin")


def test_what_a_reader_sees(played):
    site = played.build()

    def sessions_on(path):
        return re.findall(r'tuesday/sessions/(\w+)/"', page(site, path))

    assert sessions_on("sessions") == sessions_on(MARL_PAGE) == ["another", "one"]
    assert sessions_on(PARTY_PAGE) == sessions_on("core/creatures/goblin") == ["one"]
    assert sessions_on("") == ["another"]
    for words in "Reaches level 2 alone", "1 rank on Strong", "&lt;b&gt;Sam", "Retired":
        assert words in page(site, MARL_PAGE)
    dashboard = f' data-feature="games/qmr/tools/party-by-role" data-path="{PARTY_PAGE}">'
    assert dashboard in page(site, "")
    assert dashboard in page(site, PARTY_PAGE)
    assert MARL_PAGE not in page(site, "tools/fight")
    potion = re.search(r"data-props='(.*?)'", page(site, "core/props/healing-potion"))[1]
    assert json.loads(potion) == [
        {"name": "Healing Potion", "step": 1, "type": "one-shot", "arcane": True, "open": True}
    ]


@pytest.mark.parametrize("pack", ["tuesday", "secrets"])
def test_a_secret_session_changes_nothing_public(played, pack):
    before = tree(played.build())
    played.write(
        "content/secrets/pack.yml", "kind: pack\nname: S\nsecret: true\nrequires: [core, tuesday]"
    )
    changes = (f"{level_up(3, 'Riding', 'Theft')}, fortune: +3", "leaves: The Lot")
    played.write(
        f"content/{pack}/z.yml", session(*changes, name="Z", date="2027-03-01", secret="true")
    )
    assert tree(played.build()) == before
    assert played.show("Marl Tussock", "--gm")["level"] == 3


def test_a_public_session_neither_names_a_secret_nor_counts_on_one(table):
    table.add("a.yml", session("fortune: +3", name="A", secret="true"))
    table.add("prop.yml", "kind: prop\nname: Eel Crown\ntype: bonus\nsecret: true")
    table.add("spy.yml", sheet(*FIVE, name="Spy", secret="true"))
    table.add("b.yml", session("fortune: -2", "gains: [Good Eel Crown]", "who: Spy, fortune: +1"))
    assert table.verdicts() == ["error invalid-change", "error secret-leak", "error secret-leak"]


def test_a_fault_that_a_secret_session_causes_is_withheld(table):
    table.add("a.yml", session("fortune: -1", name="A", secret="true"))
    table.add("b.yml", session("fortune: -1"))
    assert table.verdicts() == ["error invalid-change"]
    assert "Fortune" not in table.qmr("check", "--format", "github").stdout
