"""What a campaign has from `homebrew` as soon as `qmr init` has made it."""

import pytest

from benchmarks.questions import search_data
from qmr_build.compiler import Compiler
from qmr_build.kinds.table import Table
from qmr_build.kinds.table_result import result_of
from qmr_build.load.files.project import Project
from qmr_build.systems.qmr.kinds.race import Race
from qmr_build.systems.qmr.views.home import latest
from tests.helpers import Folder
from tests.scripts.node import run

ANYWHERE = ["Road", "Town", "Village", "Inn", "Wilderness", "River", "Dungeon"]
OWN_GUARD = "kind: creature\nname: Guard\nstrengths: [Master Guardsman]"
AMBUSH = "kind: encounter\nname: Ambush\nfoes: [Guard, Wolf x3, Horse]\ndescription: A [[Guard]]."


@pytest.fixture
def campaign(nowhere):
    assert nowhere.qmr("init", "tuesday").exit_code == 0
    return Folder(nowhere.root / "tuesday")


def library_of(campaign):
    return Compiler(Project(campaign.root)).compile().library


def addresses_in(library, name):
    (entry,) = library.meant(name)
    return {it.address for it in map(library.resolve, library.references(entry)) if it}


def test_its_entries_can_use_everyday_folk_names_and_tables(campaign):
    campaign.add("ambush.yml", f"{AMBUSH} See [[Inn Names]] and [[Road Encounters]].")
    campaign.add("odo.yml", "kind: person\nname: The Innkeeper\nextends: Innkeeper")
    assert campaign.faults("--strict") == []
    assert addresses_in(library_of(campaign), "Ambush") == {
        "homebrew/creatures/guard",
        "homebrew/creatures/wolf",
        "homebrew/creatures/riding-horse",
        "homebrew/names/inn-names",
        "homebrew/tables/road-encounters",
    }


def test_its_home_page_leads_with_nothing_of_homebrews(campaign):
    party, session, plots, _ = latest(library_of(campaign))
    assert (party.address, session, plots) == ("tuesday/parties/the-party", None, [])


@pytest.mark.parametrize("pack", ["tuesday", "secrets"])
def test_its_own_entry_hides_homebrews_of_that_name(campaign, pack):
    campaign.add("guard.yml", OWN_GUARD)
    campaign.write(f"content/{pack}/ambush.yml", AMBUSH)
    assert campaign.faults("--strict", "--gm") == []
    guards = {it for it in addresses_in(library_of(campaign), "Ambush") if it.endswith("/guard")}
    assert guards == {"tuesday/creatures/guard"}


def test_search_lists_its_own_entry_before_homebrews_of_that_name(campaign):
    campaign.add("guard.yml", OWN_GUARD)
    campaign.add("innkeeper.yml", "kind: person\nname: Innkeeper")
    names = search_data(library_of(campaign))["names"]
    first = "(query) => new Finder(names).find(query, 1).results[0].path"
    found = run({"platform/search/finder.js": "Finder"}, first, ["guard", "innkeeper"], names=names)
    assert found == ["tuesday/creatures/guard/", "tuesday/people/innkeeper/"]


def test_every_race_has_a_list_of_names(library):
    lists = [it for it in library.entries if it.kind.name == "names"]
    named = {library.resolve(ref) for it in lists for ref in library.references(it)}
    assert [race.name for race in library.of(Race) if race not in named] == []


@pytest.mark.parametrize("where", ANYWHERE)
def test_each_creature_that_a_row_links_can_be_added_to_the_fight(library, where):
    (table,) = (it for it in library.of(Table) if it.name == f"{where} Encounters")
    rolled = [[it.creature for it in result_of(library, row).foes] for row in table.numbered]
    assert [len(it) for it in rolled] == [row.result.text.count("[[") for row in table.numbered]
    assert all(rolled)


def test_no_homebrew_entry_makes_a_name_in_the_book_ambiguous(library):
    book = {it.name for it in library.entries if it.pack.id == "core"}
    assert [it.name for it in library.entries if it.pack.id == "homebrew" and it.name in book] == []
