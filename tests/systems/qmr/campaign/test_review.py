"""What the review of a pull request says of sessions."""

from tests.helpers import branch, review
from tests.systems.qmr.campaign.campaign import PARTY, level_up, session


def top(table):
    return review(table)["review"]["loopholes"]


def test_it_says_what_a_new_session_grants(table):
    branch(table)
    table.add(
        "one.yml",
        session(
            f"{level_up(2, 'Agile', 'Flight')}, fortune: +2, favour: {{Slobop: -1}}",
            "who: The Lot, gains: [Good Gold (Slow Burn)]",
        ),
    )
    assert top(table) == [
        "Marl Tussock: level 1 → 2; Fortune 1 → 3; Favour with Slobop +0 → -1; level 2 recorded; "
        "Agile Expert → Master; gained Good Flight",
        "One is new: Marl Tussock reaches level 2 alone, for a rank in Agile and Flight, gains 2 "
        "Fortune, loses 1 Favour with Slobop; The Lot gains Good Gold (Slow Burn)",
        "The Lot: gained Good Gold, slow burn",
        "For the GM to allow One: Flight is a Quality for creatures",
    ]


def test_it_says_what_an_edit_or_a_removal_changes(table):
    path = table.add("one.yml", session("fortune: +2, status: dead"))
    branch(table)
    table.add("one.yml", session("fortune: +5, status: dead", date="2027-01-06"))
    assert top(table) == [
        "Marl Tussock: Fortune 3 → 6",
        "One: no longer: Marl Tussock gains 2 Fortune; now: Marl Tussock gains 5 Fortune; "
        "date 5 January 2027 → 6 January 2027",
    ]
    path.unlink()
    assert top(table) == [
        "Marl Tussock: Fortune 3 → 1; status dead → active",
        "The session One is gone; no longer: Marl Tussock gains 2 Fortune, dies",
    ]


def test_new_notes_of_an_old_evening_need_no_gm(table):
    table.add("one.yml", session("fortune: +2"))
    branch(table)
    table.add("one.yml", session("fortune: +2", description="It rained."))
    assert top(table) == []


def test_props_written_into_a_party_need_the_gm(table):
    branch(table)
    table.add("party.yml", f"{PARTY}props: [Master Gold (Slow Burn)]")
    assert top(table) == ["The Lot: gained Master Gold, slow burn"]


def test_a_secret_session_is_not_told(table):
    branch(table)
    table.add("one.yml", session("gains: [Good Eel Crown (Bonus)]", secret="true"))
    assert "Eel Crown" not in table.qmr("check", "--since", "main").stdout
    assert "Eel Crown" in table.qmr("check", "--since", "main", "--gm").stdout
