"""How a session's date may be written, and the order that follows."""

import random
from datetime import date, datetime, time, timedelta

import pytest

from qmr_build.systems.qmr.notation.dates import DateError, read_date
from tests.helpers import branch, review
from tests.systems.qmr.campaign.campaign import session

DAYS = [
    *("%Y-%m-%d", "%Y/%m/%d", "{day} %B %Y", "%A {day} %B %Y", "%a, {day}th of %B, %Y"),
    *("{day}-%b-%Y", "%B {day}, %Y", "%b. {day} %Y (%A)", "%A the {day}th of %B %Y", "%Y-%b-%d"),
]
TIMES = [" %H:%M", "T%H:%M:00", ", %I:%M %p", " at %I.%M%p", " - %H:%M", " %H.%M", "T%H:%M:00Z"]


def test_every_form_gives_back_its_day_and_time():
    dice = random.Random(1)
    for _ in range(2000):
        when = datetime(2020, 1, 1) + timedelta(minutes=dice.randrange(6_000_000))
        form = dice.choice(DAYS).format(day=when.day)
        assert read_date(when.strftime(form)) == (when.date(), None), form
        clock = dice.choice([it for it in TIMES if it[0] != "T" or form.endswith("%d")])
        assert read_date(when.strftime(form + clock)) == (when.date(), when.time()), form + clock


@pytest.mark.parametrize(
    ("text", "day", "clock"),
    [
        *((it, 25, None) for it in ("25/01/2027", "1/25/2027", "25.01.2027", "2027.01.25")),
        ("01/01/2027", 1, None),
        ("Tues 05/01/2027", 5, None),
        ("7pm, Tuesday 5 January 2027", 5, time(19)),
    ],
)
def test_figures_that_can_mean_only_one_day(text, day, clock):
    assert read_date(text) == (date(2027, 1, day), clock)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("05/01/2027", "some put the day first"),
        ("Monday 5 January 2027", "5 January 2027 is a Tuesday, not a Monday"),
        ("25/01/27", "four figures of its year"),
        ("2027-01-05 25:00", "25:00 is no time of day"),
        *((it, "no day of the calendar") for it in ("31/02/2027", "Tuesday", "5 January", "")),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(DateError, match=cause):
        read_date(text)


def test_nine_comes_before_ten(table):
    table.add("nine.yml", session("fortune: -1", name="Session 9"))
    table.add("ten.yml", session("fortune: +10", name="Session 10"))
    assert table.show("Marl Tussock")["fortune"] == 10


def test_a_time_comes_before_an_id_and_the_review_sees_it_move(table):
    table.add("a.yml", session("fortune: +10", name="A", date="2027-01-05 19:00"))
    table.add("b.yml", session("fortune: -1", name="B", date="5 Jan 2027, 2 pm"))
    assert table.show("Marl Tussock")["fortune"] == 10
    assert [table.show("B")[it] for it in ("date", "time")] == ["2027-01-05", "14:00"]
    branch(table)
    table.add("b.yml", session("fortune: -1", name="B", date="5 Jan 2027, 8 pm"))
    reviewed = review(table)["review"]
    assert reviewed["loopholes"] == ["Marl Tussock: Fortune 10 → 9"]
    assert "14:00 → 5 January 2027, 20:00" in str(reviewed)
