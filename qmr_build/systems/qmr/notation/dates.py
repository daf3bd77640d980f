"""Reads a date as people write one, with any weekday and time of day."""

import re
from contextlib import suppress
from datetime import date, time

MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")

# The patterns are left as text, so that a project with no sessions never compiles them.
_WEEKDAY = r"\(?\b(mon|tue|wed|thu|fri|sat|sun)(?:|s|rs?|(?:s|nes|rs|ur)?day)\b\.?\)?"
_TIME = (
    r"(?:\bat |(?<=\d)t|(?<![^ ]))(?P<hour>\d\d?)(?=:|(?:\.\d\d)? ?[ap]\.?m\b|\.\d\d$)"
    r"(?:[:.](?P<minute>\d\d)(?::(?P<second>\d\d)(?:\.\d+)?)?)?"
    r"(?: ?(?P<half>[ap])\.?m\b\.?|z|[-+]\d\d:\d\d)?(?![^ ])"
)
_DAY, _YEAR = r"(?:the )?(?P<day>\d\d?)(?:st|nd|rd|th)?", r"(?P<year>\d{4}|\d\d)"
_NAMED, _NUMBERED, _GAP = r"(?P<month>[a-z]{3,9})", r"(?P<month>\d\d?)", r"(?:[-/.] ?| )"
_DATES = (
    rf"(?P<year>\d{{4}}){_GAP}(?P<month>\d\d?|[a-z]{{3,9}}){_GAP}{_DAY}",
    rf"{_DAY}{_GAP}(?:of )?{_NAMED}{_GAP}{_YEAR}",
    rf"{_NAMED}{_GAP}{_DAY}{_GAP}{_YEAR}",
    rf"{_DAY}{_GAP}{_NUMBERED}{_GAP}{_YEAR}",
    rf"{_NUMBERED}{_GAP}{_DAY}{_GAP}{_YEAR}",
)
_CENTURY = 2000


class DateError(Exception):
    """The text is no date, or could be more than one."""

    def __init__(self, message: str, hint: str) -> None:
        super().__init__(message)
        self.hint = hint


def read_date(text: str) -> tuple[date, time | None]:
    """Returns the day and the time on the clock, if one is given. A time zone is ignored."""
    words = " ".join(text.lower().replace(",", " ").split())
    weekday, words = _take(_WEEKDAY, words)
    clock, words = _take(_TIME, words)
    readings = [found for form in _DATES if (found := re.fullmatch(form, words, re.ASCII))]
    days = sorted(set(filter(None, map(_day, readings))))
    if not days:
        hint = "write it as `2027-01-05` or `5 January 2027`"
        raise DateError(f"{text} is no day of the calendar", hint)
    if len(readings[0]["year"]) == 2:
        raise DateError(f"{text} needs all four figures of its year", _choices(days))
    if weekday:
        days = _falling_on(weekday[1], days)
    if len(days) > 1:
        message = f"{text} is ambiguous: some put the day first, and some the month"
        raise DateError(message, _choices(days))
    return days[0], _time(clock) if clock else None


def in_words(day: date) -> str:
    return f"{day.day} {MONTHS[day.month - 1]} {day.year}"


def _take(pattern: str, words: str) -> tuple[re.Match[str] | None, str]:
    """Returns the pattern's first match, and the words that are left without it."""
    found = re.search(pattern, words, re.ASCII)
    left = f"{words[: found.start()]} {words[found.end() :]}" if found else words
    return found, " ".join(left.split()).strip(" -–—")


def _day(found: re.Match[str]) -> date | None:
    word = found["month"]
    named = (number for number, month in enumerate(MONTHS, 1) if month.lower().startswith(word))
    month = int(word) if word.isdigit() else next(named, 0)
    year = int(found["year"]) + (_CENTURY if len(found["year"]) == 2 else 0)
    with suppress(ValueError):
        return date(year, month, int(found["day"]))
    return None


def _falling_on(short_name: str, days: list[date]) -> list[date]:
    """Keeps the days that fall on the weekday, which may settle whether 05/01 is in January."""
    weekday = next(it for it in _WEEKDAYS if it.lower().startswith(short_name))
    if kept := [day for day in days if _WEEKDAYS[day.weekday()] == weekday]:
        return kept
    truths = " and ".join(f"{in_words(day)} is a {_WEEKDAYS[day.weekday()]}" for day in days)
    raise DateError(f"{truths}, not a {weekday}", "correct the weekday or the date")


def _time(clock: re.Match[str]) -> time:
    hour, minute, second = (int(clock[part] or 0) for part in ("hour", "minute", "second"))
    if clock["half"] and hour <= 12:
        hour = hour % 12 + (12 if clock["half"] == "p" else 0)
    with suppress(ValueError):
        return time(hour, minute, second)
    written = clock.string[clock.start("hour") : clock.end()]
    raise DateError(f"{written} is no time of day", "write it as `19:30` or `7:30 pm`")


def _choices(days: list[date]) -> str:
    return "write " + " or ".join(f"`{in_words(day)}`" for day in days)
