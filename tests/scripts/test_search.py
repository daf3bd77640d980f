"""The browser's search, on the shipped entries."""

import json

import pytest

from benchmarks.questions import first_three, questions
from qmr_build.kinds.rule import Rule
from qmr_build.render import search
from tests.scripts.node import run

FIND = """async ([query, game]) => {
  globalThis.ready ??= (async () => {
    const finder = new Finder(names);
    await finder.loadFullText(text);
    return finder;
  })();
  return (await ready).find(query, 12, { game }).results.map((it) => ({
    name: it.name,
    kind: it.run.kind,
    guest: it.run.guest,
    path: it.path,
    line: it.line,
    answer: it.answer?.parts.join(""),
  }));
}"""


@pytest.fixture
def ask(library):
    data = {"names": search.names(library), "text": search.full_text(library)}

    def ask(*queries, game=""):
        cases = [(query, game) for query in queries]
        return run({"platform/search/finder.js": "Finder"}, FIND, cases, **data)

    return ask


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
        elsewhere = [it["guest"] != bool(game) and it["kind"] != "note" for it in found]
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
    assert sum(bool(set(it.answers) & set(three)) for it, three in found) >= 145


def test_the_shards_join_up_as_the_whole_text(library):
    shards = [search.text_shard(library, shard) for shard in range(search.SHARDS)]
    entries = [{"path": path} for path, _ in search._searched(library)]
    case = [entries, search.vocabulary(library), shards]
    joined = run({"platform/search/shards.js": "joined"}, "(it) => joined(...it)", [case])
    assert joined == [json.loads(json.dumps(search.full_text(library)))]
