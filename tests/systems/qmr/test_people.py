"""People, and relations between entries of any kind."""

import random
import re

import pytest

from qmr_build.kinds.relations import all_ties, ties_of
from qmr_build.kinds.web import web_around, whole_web
from tests.helpers import PACK, branch, review
from tests.markup.shown import shown, site_of

FOLK = """
kind: npc
name: Anwen
wants: A bridge.
found_in: Ko-Sha
relations:
  - {with: Odo, stance: fears, note: He has her deeds.}
  - {with: Slobop, stance: Temporarily Hostile}
  - {with: Zzyzx, stance: serves, secret: true}
---
kind: person
name: Odo
extends: Thug
strengths: [Master Law, Master Glowering]
relations: {with: Anwen, stance: is in love with}
---
kind: person
name: Piet
relations: {with: Goblin, stance: feeds}
---
kind: creature
name: Zzyzx
secret: true
---
kind: situation
name: The Deeds
was: A.
now: B.
will_be: C.
involves: [Odo, Piet]
---
kind: adventure
name: Ferry Tale
scenes: [{name: One, features: [The Deeds]}]
"""


@pytest.fixture
def folk(project):
    project.add("folk.yml", FOLK)
    assert project.faults() == []
    return project


def drawn(html):
    """Each circle's subject, with the words of each of its ties under their side's label."""

    def words(part):
        return " ".join(re.sub("<[^>]*>", " ", part).split())

    return {
        re.search("<b>(.*?)</b>", circle)[1]: {
            words(label): list(map(words, re.findall(r"(?s)<dd[^>]*>(.*?)</dd>", ties)))
            for label, ties in re.findall(r"(?s)<dl[^>]*>(.*?)</dt>(.*?)</dl>", circle)
        }
        for circle in re.findall(r'(?s)<section class="qmr-circle.*?</section>', html)
    }


def test_a_person_has_figures_only_with_qualities(folk):
    site = site_of(folk)
    anwen, odo = (site.pages[f"tuesday/people/{it}/"].body("/") for it in ("anwen", "odo"))
    assert "A bridge." in anwen
    assert "hit points" not in anwen + folk.qmr("show", "Anwen").output.lower()
    assert "hit points" in odo
    assert "Anwen" not in site.pages["creatures/"].body("/")
    assert "Wants: A bridge." in site.pages["core/places/ko-sha/"].body("/")
    assert folk.show("Anwen")["relations"][0]["with"] == "Odo"


def test_a_relation_reads_the_same_from_either_side(folk):
    for name in "Anwen", "Odo":
        assert "Anwen fears Odo – He has her deeds." in folk.qmr("show", name).output
    assert "Anwen – temporarily hostile" in folk.qmr("show", "Slobop").output


def test_each_has_its_ties_round_it_as_sentences_and_a_plot_has_its_peoples(folk):
    pages = site_of(folk).pages

    def on(path):
        return drawn(pages[path].body("/"))

    assert on("tuesday/people/anwen/") == {
        "Anwen": {
            "Friends": ["Odo is in love with Anwen"],
            "Foes": ["Anwen fears Odo He has her deeds.", "Slobop temporarily hostile"],
        }
    }
    for plot in "tuesday/situations/the-deeds/", "tuesday/adventures/ferry-tale/":
        assert on(plot) == {
            "Odo": {
                "Friends": ["Odo is in love with Anwen Wants: A bridge."],
                "Foes": ["Anwen fears Odo He has her deeds."],
            },
            "Piet": {"Other ties": ["Piet feeds Goblin"]},
        }
    assert on("core/creatures/goblin/") == {"Goblin": {"Other ties": ["Piet feeds Goblin"]}}
    assert on("tools/allies/").keys() >= {"Anwen", "Odo", "Piet"}


def test_a_secret_relation_is_only_the_gms(folk):
    assert "Zzyzx" not in folk.qmr("export").output + shown(folk, "tuesday/people/anwen/")
    sides = drawn(shown(folk, "tuesday/people/anwen/", gm=True))["Anwen"]
    assert sides["Above"] == ["Anwen serves Zzyzx secret"]
    folk.add("folk.yml", FOLK.replace(", secret: true}", "}"))
    assert folk.verdicts() == ["error secret-leak"]


def test_a_change_to_a_secret_relation_is_reviewed_without_its_words(folk):
    branch(folk)
    folk.add("folk.yml", FOLK.replace("serves", "worships"))
    assert "Something secret has changed" in str(review(folk)["review"]["loopholes"])
    assert "worships" not in str(review(folk))


def test_a_secret_pack_adds_relations_to_public_entries(folk):
    folk.write("content/secrets/pack.yml", f"{PACK}secret: true\nrequires: [tuesday]")
    ties = "[{with: Slobop, stance: fundamentally allied}, {with: Piet, stance: robs}]"
    folk.write("content/secrets/a.yml", f"kind: person\nannotates: Anwen\nrelations: {ties}")
    assert "Anwen robs Piet" in folk.qmr("show", "Piet", "--gm").output
    assert "robs" not in folk.qmr("show", "Piet").output


@pytest.mark.parametrize(
    ("relations", "says"),
    [
        ("{stance: neutral}", "a relation is with one entry"),
        ("{god: Elal, with: Zurik, stance: neutral}", "a relation is with one entry"),
        ("{god: Elal, stance: nuetral}", "this stance must be"),
        ("{with: Darn, stance: fears}", "Darn has a relation with itself"),
        ("[{with: Elal, stance: fears}, {with: Elal, stance: Fears}]", "Elal is here twice"),
        ("{with: Elall, stance: fears}", "there is no entry called Elall"),
    ],
)
def test_a_faulty_relation(project, relations, says):
    project.add("a.yml", f"kind: god\nname: Darn\nestate: Wild\nrelations: {relations}")
    [fault] = project.faults()
    assert fault["message"].startswith(says)


def test_in_any_web_no_tie_is_lost_and_both_ends_agree_on_its_side(bare):
    dice, people = random.Random(1), range(90)
    sides = {"Serves": "ABOVE BELOW", "leads": "BELOW ABOVE", "fears": "FOE FOE"}
    sides |= {"loves": "FRIEND FRIEND", "never serves": "OTHER OTHER"}
    entries = ["{kind: situation, name: S, was: A, now: B, will_be: C, involves: [P0, P1, P2]}"]
    for number in people:
        count = 45 if number == 3 else dice.choice([0, 0, 0, 1, 2])
        others = dice.sample([it for it in people if it != number], count)
        ties = ", ".join(f"{{with: P{it}, stance: {dice.choice([*sides])}}}" for it in others)
        kind = "place" if number % 2 else "person"
        entries.append(f"{{kind: {kind}, name: P{number}, relations: [{ties}]}}")
    bare.add("folk.yml", "\n---\n".join(entries))
    library = site_of(bare).library

    def placed(circles):
        return [
            (it.subject, side, tie) for it in circles for side in it.sides for tie in it.sides[side]
        ]

    for entry, ties in all_ties(library).items():
        own = placed(web_around(library, entry))
        assert len(own) == len(ties)
        for subject, side, tie in own:
            assert side.name == sides[tie.stance].split()[tie.target is subject]
    every = {tie for ties in all_ties(library).values() for tie in ties}
    assert {tie for _, _, tie in placed(whole_web(library))} == every
    [plot] = library.meant("S")
    needed = {tie for it in ("P0", "P2") for tie in ties_of(library, *library.meant(it))}
    assert {tie for _, _, tie in placed(web_around(library, plot))} >= needed
