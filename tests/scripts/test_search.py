"""The browser's search, on the shipped entries."""

import json

import pytest

from benchmarks.questions import first_three, questions, search_data
from qmr_build.compiler import Compiler
from qmr_build.kinds.rule import Rule
from qmr_build.load.files.project import Project
from qmr_build.render import search
from qmr_build.render.listing import sections
from qmr_build.render.site import Site
from tests.scripts.node import run

FIND = """async ([query, game, most]) => {
  globalThis.ready ??= (async () => {
    const finder = new Finder(names);
    await finder.loadFullText(text);
    return finder;
  })();
  return (await ready).find(query, most, { game }).results.map((it) => ({
    name: it.name,
    kind: it.run.kind,
    guest: it.run.guest,
    isElsewhere: it.run.game !== "*" && it.run.guest !== Boolean(game),
    path: it.path,
    line: it.line,
    icon: it.icon,
    answer: it.answer?.parts.join(""),
  }));
}"""


def asker(library):
    data = search_data(library)

    def ask(*queries, game="", most=12):
        cases = [(query, game, most) for query in queries]
        return run({"platform/search/finder.js": "Finder"}, FIND, cases, **data)

    return ask


@pytest.fixture(scope="module")
def ask(library):
    return asker(library)


def library_of(project, *, gm=False):
    return Compiler(Project(project.root)).compile().visible(gm=gm)


def paths(results):
    return [it["path"] for it in results]


def names(results):
    return [it["name"] for it in results]


def test_what_a_question_finds_first(ask):
    wanted = {
        "spell fatigue": "Fatigue",
        "spel fatige": "Fatigue",
        "what does a tie do in a fight": "Attack and Defence",
        "tie in combat": "Attack and Defence",
        "grifon attack": "Gryphon",
        "halfling names": "Hobling Names",
        "die": "Zeroing Out",
        "hp": "Hit Points",
        "gm screen": "GM screen",
        "fight tracker": "Fight",
        "size chart": "Size",
    }
    assert [found[0]["name"] for found in ask(*wanted)] == list(wanted.values())


def test_the_tables_words_lead_to_the_rules(ask):
    heal, armour = ask("heal", "armour")
    assert "Recovery" in names(heal[:3])
    assert "Shrugging Off" in names(armour[:3])


def test_keywords_and_synonyms_lead_to_an_entry(ask):
    wanted = {
        "long rest": "Recovery",
        "pirate names": "Plunder Port Names",
        "probability": "Odds",
        "conjure a swarm": "Summon Insect Swarm",
    }
    assert [found[0]["name"] for found in ask(*wanted)] == list(wanted.values())


def test_every_rule_is_found_by_asking_what_it_is(ask, library):
    rules = [it.name for it in library.of(Rule) if it.pack.id == "core"]
    found = ask(*(f"what is {name}" for name in rules))
    assert [rule for rule, it in zip(rules, found, strict=True) if rule != it[0]["name"]] == []


def test_creatures_are_found_by_what_they_can_do(ask):
    (found,) = ask("flying creatures")
    assert found[0]["kind"] == "creature"
    assert {"Demon", "Dragon", "Gryphon"} <= set(names(found))


def test_a_result_has_the_line_that_answers(ask):
    attack, points, rule, quality = ask("gryphon attack", "goblin hp", "spell fatigue", "flight")
    assert attack[0]["answer"] == "Attack: Beak and claws 2d6+8"
    assert points[0]["answer"] == "Hit points: 10"
    assert rule[0]["line"].startswith("After each spell")
    assert quality[0]["line"].startswith("Flying")


@pytest.mark.parametrize("game", ["", "openquest"])
def test_another_games_name_is_offered_after_this_games_results(ask, library, game):
    theirs = [it.name for it in library.entries if (it.pack.system == "qmr") == bool(game)][::5]
    results = ask(*theirs, game=game)
    for found in results:
        elsewhere = [it["isElsewhere"] for it in found]
        assert elsewhere == sorted(elsewhere)
    offered = [name in names(found) for name, found in zip(theirs, results, strict=True)]
    assert sum(offered) > 0.9 * len(theirs)


def test_a_question_is_answered_from_the_game_on_show(ask):
    tie, only = ask("tie in combat", "WFRP")
    assert not any(it["guest"] for it in tie)
    assert only[0]["guest"]
    (here,), (there,) = ask("dog"), ask("dog", game="openquest")
    assert (here[0]["guest"], there[0]["guest"]) == (False, True)


def test_a_chart_answers_with_its_rows(ask):
    ((wealth, *_),) = ask("wealth table")
    assert (wealth["name"], wealth["kind"]) == ("Wealth", "chart")
    assert wealth["line"].startswith("Poor [-2]: ")


def test_odd_queries_find_nothing_and_break_nothing(ask):
    assert ask("", "qqqq zzzz", "(((", "q" * 5000) == [[]] * 4


def test_the_questions_for_tuning_stay_answered(library):
    asked = questions("questions.txt")
    found = zip(asked, first_three(library, asked), strict=True)
    assert sum(bool(set(it.answers) & set(three)) for it, three in found) >= 158


def test_the_shards_join_up_as_the_whole_text(library):
    pages = Site(library, None, gm=False).findable
    shards = [search.text_shard(library, pages, shard) for shard in range(search.SHARDS)]
    shared = search.vocabulary(library, pages)
    entries = [{"path": path} for path, _ in search._searched(library, pages)]
    case = [entries[: -len(shared["later"])], shared, shards]
    joined = run({"platform/search/shards.js": "joined"}, "(it) => joined(...it)", [case])
    assert joined == [json.loads(json.dumps(search.full_text(library, pages)))]


def unfound_pages(library, ask):
    """Gives the site's own pages that their titles do not find, or that are buried."""
    written = {f"{it.address}/" for it in library.entries} | {it.path for it in library.notes}
    pages = Site(library, None, gm=False).pages.values()
    own = [it for it in pages if it.path and it.path not in written and not it.moved_to]
    assert len(own) > 100
    unfound = []
    for page, found in zip(own, ask(*(it.title for it in own), most=60), strict=True):
        # The pages for a kind's fields have titles such as Character, which many entries have too.
        near = found if page.path.startswith("manual/fields/") else found[:12]
        if page.path not in paths(near):
            unfound.append(page.path)
    return unfound


def test_every_page_of_the_sites_own_is_found_by_its_title(ask, library):
    assert unfound_pages(library, ask) == []


def test_so_are_a_campaigns_pack_folders_and_tags(project):
    project.write("mkdocs.yml", "site_name: Eels\ndocs_dir: pages\n")
    project.write("pages/Things/Old Net.md", "---\ntags: [clue/wet]\n---\nTorn.")
    project.write("pages/creatures.md", "# Our menagerie\n\nMostly wrigglers.")
    library = library_of(project)
    ask = asker(library)
    assert unfound_pages(library, ask) == []
    found = ask("things", "wet", "monsters", "wrigglers")
    assert [paths(it)[0] for it in found] == [
        "notes/things/",
        "tags/clue/wet/",
        *["creatures/"] * 2,
    ]
    assert paths(found[-1]).count("creatures/") == 1


def test_every_list_leads_however_it_is_asked_for_and_has_its_kinds_icon(ask, library):
    ways = ["list of {}", "all the {}", "show me all {}", "what {} are there", "{} index"]
    cases = [(way.format(it.plural), it) for it in sections(library) for way in ways]
    for (query, section), found in zip(cases, ask(*(it for it, _ in cases)), strict=True):
        # A rule may have the very name of a list, as Qualities has.
        first = next(it for it in found if it["name"] != section.title or it["kind"] == "list")
        assert (first["path"], first["icon"]) == (section.path, section.name), query


def test_a_list_is_found_by_its_kinds_other_names_before_the_full_text(library):
    wanted = {"bestiary": "creatures/", "monsters": "creatures/", "deities": "gods/"}
    wanted |= {"spell": "spells/", "person": "people/", "errata": "errata/"}
    first = "(query) => new Finder(names).find(query, 1).results[0].path"
    data = {"names": search_data(library)["names"]}
    found = run({"platform/search/finder.js": "Finder"}, first, list(wanted), **data)
    assert found == list(wanted.values())


def test_a_list_is_for_the_games_that_have_its_kind(ask):
    found = ask("creatures", "spells", game="openquest")
    lists = [next(it for it in results if it["kind"] == "list") for results in found]
    assert [it["isElsewhere"] for it in lists] == [False, True]


def test_an_entry_that_is_named_goes_before_a_page_of_that_name(project):
    project.add("monster.yml", "kind: creature\nname: Monster")
    project.add("imp.yml", "kind: creature\nname: Printer's Imp\naliases: [Errata]")
    found = asker(library_of(project))("monsters", "errata")
    assert [names(it[:2]) for it in found] == [
        ["Monster", "Creatures"],
        ["Printer's Imp", "Errata"],
    ]


def test_a_kind_or_a_pack_that_only_secrets_have_is_not_given_away(bare):
    bare.add("eel.yml", "kind: creature\nname: Eel")
    bare.write("content/secrets/pack.yml", "kind: pack\nname: Zzyzx\nrequires: [tuesday]")
    bare.write("content/secrets/lair.yml", "kind: place\nname: Lair")
    public, gms = (json.dumps(search_data(library_of(bare, gm=gm))) for gm in (False, True))
    for word in '"Places"', "Zzyzx", "packs/secrets/":
        assert word in gms
        assert word not in public


def test_a_former_name_leads_with_the_renamed_entry(project):
    project.add("conger.yml", "kind: creature\nname: Conger\nformer_ids: [mud-eel]")
    project.add("pie.yml", "kind: prop\nname: Mud Eel Pie\naliases: [Mud Eel]")
    found = asker(library_of(project))("Mud Eel", "mud eels")
    assert [it[0]["name"] for it in found] == ["Conger"] * 2
    assert found[0][0]["answer"] == "Formerly: mud eel"


def test_everyday_phrasings_are_read_for_what_they_mean(ask):
    wanted = {
        "can I simply defend this round": "Play It Cagey",
        "he passed out": "Zeroing Out",
        "can they give up": "Conflict",
        "could we run off": "Conflict",
        "this turn": "Conflict",
    }
    assert [found[0]["name"] for found in ask(*wanted)] == list(wanted.values())
