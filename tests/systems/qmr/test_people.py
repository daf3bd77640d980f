"""People, and relations between entries of any kind."""

import random
import re

import pytest

from qmr_build.kinds.relations import ties_of
from qmr_build.kinds.web import web_around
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


def names_drawn(html):
    return re.findall(r'class="qmr-web__name"[^>]*>\s*<b>(.*?)</b>', html)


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


def test_each_draws_the_web_around_it_but_not_for_one_tie(folk):
    pages = site_of(folk).pages

    def drawn(path):
        return names_drawn(pages[path].body("/"))

    assert drawn("tuesday/people/anwen/") == ["Anwen", "Odo", "Slobop"]
    assert drawn("tuesday/situations/the-deeds/") == ["Odo", "Piet", "Anwen", "Goblin"]
    assert drawn("tuesday/adventures/ferry-tale/") == ["Odo", "Piet", "Anwen", "Goblin"]
    assert drawn("tuesday/people/piet/") == []
    assert "Piet feeds Goblin" in pages["core/creatures/goblin/"].body("/")


def test_a_secret_relation_is_only_the_gms(folk):
    assert "Zzyzx" not in folk.qmr("export").output + shown(folk, "tuesday/people/anwen/")
    assert "Zzyzx" in names_drawn(shown(folk, "tuesday/people/anwen/", gm=True))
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


def test_in_any_web_each_line_has_its_own_row_and_lanes_never_join_two_names(bare):
    dice, people = random.Random(1), range(60)
    entries = []
    for number in people:
        others = dice.sample([it for it in people if it != number], dice.randint(0, 6))
        ties = ", ".join(f"{{with: P{it}, stance: fears}}" for it in others)
        entries.append(f"{{kind: person, name: P{number}, relations: [{ties}]}}")
    bare.add("folk.yml", "\n---\n".join(entries))
    library = site_of(bare).library
    for person in (it for it in library.entries if len(ties_of(library, it)) > 1):
        web = web_around(library, person)
        assert web.has_all(ties_of(library, person))
        rows = [*web.rows.values(), *(line.row for line in web.lines)]
        assert sorted(rows) == list(range(1, len(rows) + 1))
        owners = {}
        for line in web.lines:
            top, bottom = sorted((line.row, line.target_row))
            for row in range(top, bottom + 1):
                assert owners.setdefault((line.lane, row), line.tie.target) is line.tie.target
