"""A date of birth, spoken or keyed."""

import re
from datetime import date

from dutyline.language.spoken.terms import terms
from dutyline.language.spoken.vocabulary import vocabulary

_OLDEST = 115
_YEAR = r"(?:\| )*(?P<year>n(?:19|20) (?:\| )?(?:n0 )?[nz]\d\d?|n\d{4}|n0 n\d|[nzo]\d\d?) "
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
