"""What each key of a change does to today's character."""

import pytest

from tests.helpers import FIVE, PACK, ruled, sheet
from tests.systems.qmr.campaign.campaign import MARL, level_up, session


def props(table, name="Marl Tussock"):
    return [(it["rank"], it["name"]) for it in table.show(name)["props"]]


def test_sessions_apply_by_date_and_then_id(table):
    table.add("a.yml", session("fortune: -4", name="Last", date="2 Feb 2027"))
    table.add("b.yml", session("fortune: -1", name="B", date="January 5th, 2027"))
    table.add("c.yml", session("fortune: +2", "fortune: +2", name="A"))
    assert table.faults() == []
    assert table.show("Marl Tussock")["fortune"] == 0


def test_what_is_past_a_limit_is_lost(table):
    table.add(
        "one.yml",
        session(
            "fortune: +20, favour: {Slobop: -12, Elal: 0}, damage: {Agile: +9, Strong: -1}",
            "fortune: -1, favour: {slobop: +1}, damage: {Agility: -1}",
        ),
    )
    marl = table.show("Marl Tussock")
    assert (marl["fortune"], marl["favour"]) == (9, {"Slobop": -9, "Elal": 0})
    assert marl["damage"] == {"Agile": 3}


def test_the_luckless_stop_at_five(table):
    base = ("Good Homeland: Kadink", "Good Organisation: Draymar's Dregs", "Good Elf")
    table.add("marl.yml", sheet(*FIVE, base=base, weaknesses=("Poor Elf", "Poor Vain"), race="Elf"))
    table.add("one.yml", session("fortune: +9"))
    assert table.show("Marl Tussock")["fortune"] == 5


def test_props_are_lost_then_gained_then_burnt(table):
    table.add(
        "one.yml",
        session(
            "gains: [Good Rope (Bonus), Expert Rope (Bonus), Average Coins (Slow Burn)]",
            "loses: [Rope], gains: [Expert Gold (Slow Burn)], burns: [Gold, Coins, Coins]",
            "who: The Lot, gains: [Average Cheese (Slow Burn)], burns: [Cheese]",
        ),
    )
    assert props(table) == [("Expert", "Rope"), ("Good", "Gold")]
    assert props(table, "The Lot") == [("Poor", "Cheese")]


def test_a_prop_is_lost_by_its_whole_name(table):
    table.add("one.yml", session("gains: [Good Rope (long) (Bonus)]", "loses: [Rope]"))
    assert table.verdicts() == ["error invalid-change"]
    table.add("one.yml", session("gains: [Good Rope (long) (Bonus)]", "loses: [rope (long)]"))
    assert props(table) == []


def test_a_move_does_without_a_prop_while_it_is_lost(table):
    armed = {"props": "[Good Club (Bonus)]", "moves": "[{name: Hit, qualities: [Strong, Club]}]"}
    table.add("marl.yml", sheet(*FIVE, **armed))
    table.add("one.yml", session("loses: [Club]", level_up(2, "Agile", "Riding")))
    assert table.faults() == []
    assert table.show("Marl Tussock")["moves"][0]["qualities"] == ["Strong"]
    table.add("two.yml", session("gains: [Expert Club (Bonus)]", name="Two"))
    assert table.show("Marl Tussock")["moves"][0]["dice"] == "2d6+10"


ROPES = ["Good Rope (Bonus)", "Expert Rope (Bonus)", "Good Rope (One-Shot)", "Poor Rope (Bonus)"]
KEYS = ["Master Key (Bonus)", "Good Master Key (Bonus)", "Average Good Luck Charm (Bonus)"]


def held(table):
    props = table.show("Marl Tussock")["props"]
    return [f"{it['rank']} {it['name']} ({it['type'].title()})" for it in props]


@pytest.mark.parametrize(
    ("words", "lost"),
    [
        *((it, it) for it in ROPES + KEYS),
        ("Rope", ROPES[0]),
        ("expert rope", ROPES[1]),
        ("'Expert [+4] Rope (Bonus)'", ROPES[1]),
        ("Rope (one shot)", ROPES[2]),
        ("Key", KEYS[0]),
        ("Master Key", KEYS[1]),
        ("Good Luck Charm", KEYS[2]),
        ("Good Luck Charm (Bonus)", KEYS[2]),
    ],
)
def test_a_prop_is_lost_by_its_name_or_its_line(table, words, lost):
    table.add("one.yml", session(f"gains: [{', '.join(ROPES + KEYS)}]", f"loses: [{words}]"))
    assert held(table) == [it for it in ROPES + KEYS if it != lost]


@pytest.mark.parametrize("words", ["Master Rope (Bonus)", "Good Rope (Slow Burn)"])
def test_a_prop_of_another_rank_or_type_is_not_lost(table, words):
    table.add("one.yml", session("gains: [Good Rope (Bonus)]", f"loses: [{words}]"))
    assert table.verdicts() == ["error invalid-change"]
    assert "by then it has `Good Rope (Bonus)`" in table.qmr("check").output


def test_a_slow_burn_answers_to_the_line_that_gave_it(table):
    gains = "gains: [Good Gold (Bonus), Average Gold (Slow Burn), Master Gold (Slow Burn)]"
    burn = "burns: [Master Gold (Slow Burn)]"
    table.add("one.yml", session(gains, burn, burn, "burns: [Gold (Slow Burn)]"))
    assert held(table) == ["Good Gold (Bonus)", "Poor Gold (Slow Burn)", "Good Gold (Slow Burn)"]


def with_move(table, parts="Swimming, Eel Spear", **fields):
    table.add("marl.yml", sheet(*FIVE, moves=f"[{{name: Dive, qualities: [{parts}]}}]"))
    gifts = f"{level_up(2, 'Agile', 'Swimming')}, gains: [Good Eel Spear (Bonus)]"
    table.add("one.yml", session(gifts, **fields))


def test_a_move_may_use_what_a_session_gave_even_if_another_takes_it(table):
    with_move(table)
    assert table.faults() == []
    assert table.show("Marl Tussock")["moves"][0]["dice"] == "2d6+4"
    table.add("two.yml", session("loses: [Eel Spear]", name="Two"))
    assert table.faults() == []
    assert table.show("Marl Tussock")["moves"][0]["qualities"] == ["Swimming"]


@pytest.mark.parametrize("parts", ["Eel Spear, Eel Spear", "Swimming, Good Swimming", "Riding"])
def test_a_move_still_adds_nothing_twice_and_nothing_ungiven(table, parts):
    with_move(table, parts)
    assert table.verdicts() == ["error invalid-move"]


def test_a_public_move_cannot_count_on_a_secret_session(table):
    with_move(table, "Swimming", secret="true")
    assert table.verdicts() == ["error invalid-move"]
    assert "Eel Spear" not in table.qmr("check").output


def test_a_move_waits_for_a_session_that_cannot_be_read(table):
    with_move(table, date="Someday")
    assert table.verdicts() == ["error invalid-date"]


def test_a_hook_may_be_open_twice(table):
    table.add("one.yml", session("hooks: [Vain, Vain, Jolly]", "closes: [vain], hooks: [Strong]"))
    assert table.show("Marl Tussock")["hooks"] == ["Vain", "Jolly", "Strong"]


def test_a_mark_is_a_free_pair_and_needs_no_ruling(table):
    table.add("one.yml", session("marks: {Slobop: Webbed Fingers}"))
    assert table.faults() == []
    marl = table.show("Marl Tussock")
    halves = [marl[side][-1] for side in ("strengths", "weaknesses")]
    assert [(it["rank"], it["mark"]) for it in halves] == [("Good", "Slobop"), ("Poor", "Slobop")]
    assert marl["ranks_spent"] == 5


def test_a_second_organisation_leaves_the_history_clear(table):
    history = "[{level: 2, organisation: Draymar's Dregs, gained: [Organisation, Agile]}]"
    base = ("Good Homeland: Kadink", "Expert Organisation: Draymar's Dregs", "Good Jolly")
    table.add(
        "marl.yml", sheet("Master Strong", "Master Agile", base=base, level=2, history=history)
    )
    joining = "organisation: The Hidden Hand, gained: [Organisation: The Hidden Hand, Stealth]"
    table.add("one.yml", session(f"level_up: {{level: 3, {joining}}}"))
    assert table.faults() == []


def test_a_familiar_grows_with_its_quality(table):
    base = ("Good Homeland: Logrin", "Good Organisation: The Prismatic Order", "Good Jolly")
    cat = (
        "{name: Tib, strengths: [Good Small, Good Predator, %s Stealth], weaknesses: [Poor Small]}"
    )
    familiar = f"{{quality: Average Familiar, companion: {cat % 'Good'}}}"
    table.add("marl.yml", sheet("Master Intelligent", "Good Agile", familiar, base=base))
    gained = f"[Agile, {{quality: Familiar, companion: {cat % 'Expert'}}}]"
    table.add(
        "one.yml",
        session(f"level_up: {{level: 2, organisation: The Prismatic Order, gained: {gained}}}"),
    )
    assert table.faults() == []


def test_someone_made_that_evening_joins_and_the_dead_do_not_fight(table):
    table.add("fight.yml", "kind: encounter\nname: Ambush\nfoes: [Goblin]")
    evening = session("status: dead", "who: Osric, joins: The Lot, player: Sam, favour: {Elan: +1}")
    god = "kind: god\nname: Elan\nestate: Hearth\n"
    table.add("one.yml", "---\n".join([evening, sheet(*FIVE, name="Osric"), god]))
    assert table.faults() == []
    assert table.show("The Lot")["members"] == ["Marl Tussock", "Osric"]
    forecast = table.qmr("forecast", "Ambush", "--fights", "1").stdout
    assert ("Osric" in forecast, "Marl" in forecast) == (True, False)


def test_a_session_may_be_named_after_what_happened_in_it(table):
    table.add("one.yml", session(name="Kadink", description="All night in [[Kadink]]."))
    assert table.show("sessions/kadink")["links"] == ["core/places/kadink"]


@pytest.mark.parametrize("token", ["0012", "1e3", "12345678901234567890", "true"])
def test_an_evening_stays_text(table, token):
    table.add("one.yml", session(evening=token))
    assert table.show("One")["evening"] == token


def test_the_starting_limits_are_for_the_sheet(table):
    table.add("marl.yml", sheet("Master Strong", "Expert Fencing"))
    table.add("one.yml", session(level_up(2, "Agile", "Riding"), level_up(3, "Agile", "Riding")))
    assert table.verdicts() == ["error start-limit"]
    assert table.verdicts(table.root / "content/tuesday/one.yml") == ["error start-limit"]


def test_a_later_level_does_not_excuse_an_earlier(table):
    joining = "organisation: The Hidden Hand, gained: [Organisation: The Hidden Hand, Riding]"
    table.add(
        "one.yml", session(f"level_up: {{level: 2, {joining}}}", level_up(3, "Stealth", "Agile"))
    )
    assert table.verdicts() == ["error organisation-requirement"]


def test_a_ruling_reaches_a_level_up_and_is_then_in_use(table):
    table.add("one.yml", session(level_up(2, "Flight", "Agile")))
    assert table.verdicts() == ["warning unusual-quality"]
    table.add("pack.yml", ruled("allow: unusual-quality, quality: Flight"))
    assert table.verdicts() == []
    table.add("one.yml", session(level_up(2, "Riding", "Agile")))
    assert table.verdicts() == ["warning unused-ruling"]


def test_a_ruling_for_a_session_lifts_nothing_of_a_career(table):
    school = "level_up: {level: 2, organisation: Draymars Dreg, gained: [Agile, Riding]}"
    table.add("one.yml", session(school))
    assert table.verdicts() == ["error unknown-reference"]
    table.add("pack.yml", ruled("allow: unknown-reference", entry="One"))
    assert table.verdicts() == ["error unknown-reference"]


def test_another_pack_changes_neither_a_character_nor_a_party(table):
    table.write("content/mine/pack.yml", f"{PACK}requires: [core, tuesday]")
    table.write("content/mine/osric.yml", sheet(*FIVE, name="Osric"))
    changes = ("fortune: +1", "who: Osric, joins: The Lot", "who: Tibbir, status: dead")
    table.write("content/mine/one.yml", session(*changes))
    assert table.verdicts() == ["error foreign-change"] * 3


def test_a_guest_may_join(table):
    table.add("one.yml", session("who: Tibbir, joins: The Lot", "leaves: The Lot"))
    assert table.show("The Lot")["members"] == ["Tibbir"]


def test_a_file_can_be_checked_before_it_is_in_a_pack(table):
    assert table.verdicts(table.write("new.yml", session("fortune: -1"))) == []
    assert table.verdicts(table.write("new.yml", session("fortune: -2"))) == [
        "error invalid-change"
    ]


def test_a_character_is_not_shown_while_its_session_is_wrong(table):
    table.add("one.yml", session("loses: [Dagger]"))
    assert table.qmr("show", "Marl Tussock").exit_code == 1


@pytest.mark.parametrize(
    ("files", "code"),
    [
        ({"one.yml": session("gains: [Rope (Bonus)]")}, "quality-notation"),
        ({"one.yml": session("gains: [Good Rope (Bonus)]", date="05/01/2027")}, "invalid-date"),
        ({"one.yml": session("gains: [Good Rope (Bonus)")}, "yaml-syntax"),
        ({"one.yml": session("who: Marl Tusock, gains: [Good Rope (Bonus)]")}, "unknown-reference"),
        ({"one.yml": session("who: [Marl Tussock], gains: [Good Rope (Bonus)]")}, "invalid-value"),
        ({"marl.yml": f"{MARL}props: [Rope (Bonus)]"}, "quality-notation"),
    ],
)
def test_one_fault_causes_no_other(table, files, code):
    table.add("two.yml", session("loses: [Rope]", name="Two", date="2027-02-01"))
    for name, text in files.items():
        table.add(name, text)
    assert table.verdicts() == [f"error {code}"]
