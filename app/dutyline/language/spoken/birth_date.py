"""A date of birth, spoken or keyed."""

import re
from datetime import date
from functools import cache
from itertools import product

from rapidfuzz import fuzz, process

from dutyline.language.spoken.respelling import with_nearest_month
from dutyline.language.spoken.terms import terms
from dutyline.language.spoken.vocabulary import vocabulary
from dutyline.language.words import plain

_OLDEST = 115
_LEAST_LIKENESS, _CLOSE_LIKENESS = 50, 80
_YEAR = r"(?:\| )*(?P<year>n(?:19|20) (?:\| )?(?:n0 )?[nz]\d\d?|n\d{4}|n0 n\d|[nzo]\d\d?) "
_CENTURY = re.compile(r"(?i)\b(?:19 ?(?:h|h?onderd?) ?|negentienh[^\W\d]+)(\d\d)\b")  # "19h87" is no time of day here
_MARK = r"(?:[/.|] )?"
_RULES = [
    re.compile(rf"\b{pattern}")
    for pattern in (
        rf"[nzo](?P<day>\d\d?) (?:\| )?m(?P<month>\d+) {_YEAR}",
        rf"m(?P<month>\d+) [nzo](?P<day>\d\d?) {_YEAR}",
        rf"(?:n0 )?[nzo](?P<day>\d\d?) {_MARK}(?:n0 )?[nzo](?P<month>\d\d?) {_MARK}{_YEAR}(?P<figures>)",
    )
]


def birth_date(text: str, language: str, today: date) -> date | None:
    """The last one said, so a correction counts. Keyed digits are DDMMYYYY or DDMMYY."""
    text = _CENTURY.sub(r"19\1", text).replace("septembre-", "septante-")
    for repair in (with_nearest_month, _with_nearest_day, _with_nearest_year):
        if not any(rule.search(terms(text, language)) for rule in _RULES):
            text = repair(text, language)
    return _read(text, language, today)


@cache
def date_words(language: str) -> tuple[str, ...]:
    """The months, and the numbers that are long enough to be known by their spelling."""
    sections = vocabulary(language).sections
    months = (sections["calendar"][f"m{month}"][0] for month in range(1, 13))
    return (*months, *(word for each in sections["cardinal"].values() for word in each if len(word) > 5))


def _with_nearest_year(text: str, language: str) -> str:
    """What follows the month must be the year. A wrong guess is safe, since the date is checked against a record."""
    parts = re.fullmatch(rf"(.*?\b(?:{_months(language)}))\b(\D{{4,45}}\d?)\W*", plain(text))
    if not parts or re.search(r"\b(?:fix|not) ", terms(parts[2], language)):
        return text
    names = vocabulary(language).sections["cardinal"]
    heard = re.sub(r"\W", "", re.sub(r"\d", lambda digit: names[str(int(digit[0]))][0], parts[2]))
    century = plain(names["19"][0] + names["100"][0]) if "19" in names else ""
    if century and fuzz.ratio(heard[: len(century)], century) >= _CLOSE_LIKENESS:
        heard = heard[len(century) :]  # or its letters would decide which year is nearest
    year = _nearest(heard, _numbers(language), _LEAST_LIKENESS)
    return f"{parts[1]} {year}" if year else text


def _with_nearest_day(text: str, language: str) -> str:
    """A long word before the month that is nearly one from 21 to 31."""
    word = re.match(rf"(.*?)\b([a-z]{{10,20}})(?= (?:{_months(language)})\b)", plain(text))
    if not word or terms(word[2], language) != "_ ":
        return text
    days = {day: name for day, name in _numbers(language).items() if 20 < day <= 31}
    day = _nearest(word[2], days, _CLOSE_LIKENESS)
    return f"{word[1]}{day}{plain(text)[word.end() :]}" if day else text


def _nearest(heard: str, names: dict[int, str], least: int) -> int | None:
    best, second = process.extract(heard, names, scorer=fuzz.ratio, limit=2)
    return best[2] if best[1] >= least and best[1] > second[1] else None


def _months(language: str) -> str:
    return "|".join(map(plain, date_words(language)[:12]))


@cache
def _numbers(language: str) -> dict[int, str]:
    """From 20 to 99, in plain letters."""
    known = vocabulary(language)
    names = {int(number): plain(spellings[0]) for number, spellings in known.sections["cardinal"].items()}
    link = known.sections["dictation"]["link"][0]
    years = {tens: names[tens] for tens in range(20, 100, 10) if tens in names}
    for tens, unit in product(list(years), range(1, 10)):
        words = (names[unit], link, years[tens]) if "units_first" in known.habits else (years[tens], names[unit])
        years[tens + unit] = "".join(words)
    return years


def _read(text: str, language: str, today: date) -> date | None:
    keyed = re.fullmatch(r"\W*(\d\d)(\d\d)(\d\d|\d{4})\W*", text)
    said = terms(" ".join(keyed.groups()) if keyed else text, language)
    matches = [match for rule in _RULES for match in rule.finditer(said)]
    match = max(matches, key=lambda match: (match.end(), -match.start()), default=None)
    if not match or re.match(
        r"(?:.*\b(?:fix|not) (?:\S+ )?)?(?:\| )?[nzom]\d", said[match.end() :]
    ):  # such as a correction of one part
        return None
    if "figures" in match.groupdict() and re.search(r"\b[nzo]\d+ (?:[/.|] |_ )*$", said[: match.start()]):
        return None  # the end of a longer number, which may be an ID and must not be stored as a date
    day, month, parts = (
        int(match["day"]),
        int(match["month"]),
        [int(each) for each in re.findall(r"\d+", match["year"])],
    )
    if "figures" in match.groupdict() and "month_first" in vocabulary(language).habits and not keyed and day != month:
        if max(day, month) <= 12:
            return None  # British or American
        day, month = max(day, month), min(day, month)
    year = parts[-1] + 100 * parts[0] * (len(parts) > 1)
    if year < 100:
        year += 2000 if 2000 + year <= today.year else 1900
    try:
        born = date(year, month, day)
    except ValueError:
        return None
    return born if born <= today and today.year - year <= _OLDEST else None
