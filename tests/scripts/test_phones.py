"""A GM's phone and two players' through a campaign that the real compiler publishes."""

import re
from datetime import date, timedelta
from random import Random

import pytest

from qmr_build.compiler import Compiler
from qmr_build.load.files.project import Project
from qmr_build.systems.qmr.play.players_data import players_data
from tests.helpers import FIVE, sheet
from tests.scripts.node import run
from tests.scripts.test_campaigns import MARL, PLOT, essence, phone, published
from tests.strategies import EXAMPLES

PLAYER = "../../../tests/scripts/games/qmr/player-phone.js"
MARLS, OSRICS = "tuesday/characters/marl-tussock/", "tuesday/characters/osric/"
EVENTS = ("session", "correction", "rewording", "rename", "edited sheet", "withdrawal")


def publish(project):
    library = Compiler(Project(project.root)).compile().visible(gm=False)
    return published(project) | {"players": players_data(library)}


def visit(**given):
    return run({PLAYER: "visit"}, "(it) => visit(it)", [given])[0]


def figures(seen):
    return essence(seen["block"]) | {"scene": seen["sceneRanks"]}


def edit(path, old, new):
    text, count = re.subn(old, new, path.read_text("utf-8"), count=1, flags=re.MULTILINE)
    assert count == 1, old
    path.write_text(text, "utf-8")


@pytest.fixture
def campaign(project):
    project.add("plot.yml", PLOT)
    project.add("marl.yml", MARL)
    project.add("osric.yml", sheet(*FIVE, name="Osric", favour="{Elal: 2}"))
    project.add("party.yml", "kind: party\nname: The Lot\nmembers: [Marl Tussock, Osric]")
    return project


@pytest.mark.parametrize("seed", range(max(1, EXAMPLES // 50)))
def test_after_each_publish_every_phone_is_right(campaign, seed):
    random, marl = Random(seed), campaign.root / "content/tuesday/marl.yml"
    site, saved, files = publish(campaign), None, []

    def anew():
        return {"site": site, "seed": random.randrange(2**31)}

    # Osric's player used the dashboard before phones had roles.
    old = phone("play", **anew(), date="2027-01-01", ends=False)["saved"]
    players = [
        visit(**anew(), stored={}, taps=15, path=MARLS),
        visit(**anew(), stored={}, taps=15, path=OSRICS, oldPlay=old),
    ]
    for it in players:
        assert figures(it["before"]) == essence(site["blocks"][it["path"]]) | {"scene": ""}

    events = ["session", "session", *random.sample(EVENTS, len(EVENTS))]
    for week, event in enumerate(events):
        day = str(date(2027, 1, 5) + timedelta(weeks=week))
        if event == "session":
            played = phone("play", **anew(), saved=saved, date=day, ends=True)
            saved, file = played["saved"], played["files"][-1]
            campaign.write(file["path"], file["text"])
            files.append(campaign.root / file["path"])
        elif event == "correction":
            edit(files[-1], "^changes:\n", "changes:\n  - {who: Osric, hooks: [Corrected]}\n")
        elif event == "rewording":
            edit(files[-1], "fled", "hid")
        elif event == "rename":
            renamed = "name: Marl the Bold\nformer_ids: [marl-tussock]\naliases: [Marl Tussock]"
            edit(marl, "^name: Marl Tussock", renamed)
        elif event == "edited sheet":
            edit(marl, r"props: \[", "props: [Good Heirloom (Bonus), ")
        else:
            files.pop().unlink()
        site = publish(campaign)

        looked = phone("look", **anew(), saved=saved, date=day)
        saved = looked["saved"]
        shown = {block["path"]: block for block in looked["shown"].values()}
        for path in (site["blocks"][it]["path"] for it in (MARLS, OSRICS)):
            assert essence(shown[path]) == essence(site["blocks"][path]), event

        for at, last in enumerate(players):
            players[at] = now = visit(**anew(), stored=last["stored"], taps=15)
            page = site["blocks"][last["path"]]
            record, marked = essence(page) | {"scene": ""}, figures(last["after"])
            assert now["path"] == page["path"]
            if event in ("session", "correction", "withdrawal"):
                assert figures(now["before"]) == record, event
                if marked != last.get("record", figures(last["before"])):
                    assert "has replaced your marks" in now["notice"]
            elif event == "edited sheet" and at == 0:
                assert figures(now["before"]) == marked | {"props": record["props"]}
            else:
                assert (figures(now["before"]), now["notice"]) == (marked, ""), event
            now["record"] = record


def test_players_choose_among_the_campaigns_public_living_heroes(campaign):
    campaign.add("ada.yml", sheet(*FIVE, name="Ada", status="dead"))
    campaign.add("spy.yml", sheet(*FIVE, name="Spy", secret="true"))
    campaign.add("reeve.yml", sheet(*FIVE, name="Reeve"))
    campaign.add("party.yml", "kind: party\nname: The Lot\nmembers: [Marl Tussock, Osric, Ada]")
    library = Compiler(Project(campaign.root)).compile().visible(gm=True)
    assert [it["path"] for it in players_data(library)["characters"]] == [MARLS, OSRICS]


def test_the_shipped_packs_have_no_players(library):
    found = players_data(library)
    assert (found["hasPlayers"], found["characters"]) == (False, [])
