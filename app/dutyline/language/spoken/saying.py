"""Dates, times and digits as a voice should read them out."""

import datetime as dt
import re

from dutyline.language.spoken.vocabulary import vocabulary


def day(date: dt.date, language: str) -> str:
    return _date("day", date, language)


def birth_date(date: dt.date, language: str) -> str:
    return _date("birth_date", date, language)


def moment(at: dt.datetime, language: str) -> str:
    return f"{day(at, language)} {vocabulary(language).sections['calendar']['at'][0]} {clock(at, language)}"


def clock(time: dt.time | dt.datetime, language: str) -> str:
    [form] = vocabulary(language).sections["saying"]["minutes" if time.minute else "hour"]
    return form.format(hour=time.hour, minute=time.minute, twelve=time.hour % 12 or 12, half="AP"[time.hour >= 12])


def digit_by_digit(digits: str, language: str) -> str:
    """In words, since a voice reads 007 as seven."""
    names = vocabulary(language).sections["cardinal"]
    return ", ".join(names[each][0] if each in names else each for each in digits)


def spelled(reference: str, language: str) -> str:
    """Letter by letter and figure by figure, with a pause after every four."""
    return ", ".join(" ".join(group) for group in re.findall(r"[A-Z]+|[^A-Z]{1,4}", reference))


def _date(form: str, date: dt.date, language: str) -> str:
    words = vocabulary(language).sections
    number = str(date.day)
    [written] = words["saying"][form]
    return written.format(
        weekday=words["calendar"][f"w{date.weekday()}"][0],
        day=words["saying"]["first"][0] if date.day == 1 else number,
        month=words["calendar"][f"m{date.month}"][0],
        year=date.year,
    )
