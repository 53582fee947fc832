"""The moment that a caller wants, and the one that they give up, from a sentence that may name several."""

import datetime as dt
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from dutyline.language.spoken.clock import Clock, read_clock
from dutyline.language.spoken.dates import Day, read_day
from dutyline.language.spoken.terms import terms

_PARTS = {"am": "morning", "pm": "afternoon", "eve": "evening", "night": "night"}
_IN_HOURS = re.compile(r"(?:in|past) (?=n|half|quarter)(?:n(\d{1,2}) )?(half hour|quarter(?: hour)?|hour|minute) ")
_MINUTES = {"hour": 60, "half hour": 30, "quarter": 15, "quarter hour": 15, "minute": 1}
_SHIFT = re.compile(
    r"(?:n(?P<count>\d\d?) )?(?P<half>half )?(?P<unit>hour|minute|day|week) (?P<way>later|earlier) (?![wr]\d)"
)
_PARTING = re.compile(r"\b(?:fix|old|into|to|or|but|not) ")
_CLAUSE_END = re.compile(r"\| |\b(?:but|fix) ")


@dataclass(frozen=True)
class When:
    """In local time. Each part is None if it was not said, or is unsure."""

    date: dt.date | None = None
    time: dt.time | None = None
    part_of_day: str | None = None
    week: dt.date | None = None
    """The Monday, if only a week was named."""
    # These name no one moment, but tell what to offer.
    near: dt.date | None = None
    """The first day that may have been meant."""
    not_before: dt.time | None = None
    not_after: dt.time | None = None
    shift: dt.timedelta | None = None
    """As in "a week later", from a moment that the caller has in mind."""
    any_time: bool = False

    def __bool__(self) -> bool:
        return any(vars(self).values())

    def amended(self, later: "When") -> "When":
        """With what `later` says in place of what this says."""
        day = later if later.date or later.week or later.near else self
        hour = later if later.time or later.part_of_day or later.not_before or later.not_after else self
        date, time = day.date, hour.time
        if self.week and date and date < self.week:  # "volgende week", and then "dinsdag"
            date = self.week + dt.timedelta(date.weekday())
        if self.part_of_day == "evening" and not hour.part_of_day and time and time.hour < 12:
            time = time.replace(hour=time.hour + 12)
        loose = (day.near, hour.not_before, hour.not_after, later.shift if later else self.shift, later.any_time)
        return When(date, time, hour.part_of_day, day.week, *loose)


@dataclass(frozen=True)
class Moments:
    wanted: When = When()
    given_up: When = When()
    is_vague: bool = False
    """A day or an hour was named, but is unsure."""
    roughly: When = When()
    """`wanted`, with what can be made of the unsure parts."""


@dataclass
class _Mention:
    start: int
    end: int
    day: Day | None = None
    clock: Clock | None = None
    part: str | None = None


def moments(text: str, language: str, now: dt.datetime, round_the_clock: bool = False) -> Moments:
    """`now` is in the caller's time zone."""
    said = terms(text, language)
    mentions = _mentions(said, language, now)
    for each in mentions if round_the_clock else ():
        is_today = not each.day or each.day.date == now.date()
        if each.clock and (time := each.clock.next_time(each.part, now.time() if is_today else None)):
            each.clock, each.part = replace(each.clock, hour=time.hour, minutes=time.minute, exact=True), None
    sure = _sure(said, mentions, now)
    return replace(sure, roughly=_roughly(said, mentions, sure, now))


def _roughly(said: str, mentions: list[_Mention], sure: Moments, now: dt.datetime) -> When:
    when = replace(sure.wanted, any_time="any " in said)
    if shift := _SHIFT.search(said):
        span = dt.timedelta(**{f"{shift['unit']}s": int(shift["count"] or 1) / (2 if shift["half"] else 1)})
        when = replace(when, shift=span if shift["way"] == "later" else -span)
    if not sure.wanted and sure.given_up == When(part_of_day="morning"):
        when = replace(when, part_of_day="afternoon")
    if not sure.wanted and sure.given_up == When(part_of_day="afternoon"):
        when = replace(when, part_of_day="morning")
    if not sure.is_vague or "gone " in said:
        return when
    for each in reversed(mentions):  # so that the first of several has the last word
        named, before = _when(each, now), said[: each.start]
        if (named and named == sure.given_up) or (not each.clock and re.search(r"\b(?:not|old) $", before)):
            continue
        when = replace(when, part_of_day=when.part_of_day or named.part_of_day)
        if each.day and not sure.wanted.date and not sure.wanted.week:
            weekday = re.search(r"w(\d) ", said[each.start : each.end])
            coming = weekday and now.date() + dt.timedelta((int(weekday[1]) - now.weekday() - 1) % 7 + 1)
            when = replace(when, near=named.date or named.week or coming or when.near)
        if each.clock and not sure.wanted.time and (time := replace(each.clock, bound=False).time(each.part)):
            is_latest = re.search(r"before ", before[-10:] + said[each.start : each.end]) and each.clock.bound
            is_latest = bool(is_latest) != bool(re.search(r"not (?:before|from) ", said[: each.end]))
            when = replace(when, not_before=None if is_latest else time, not_after=time if is_latest else None)
    return when


def _sure(said: str, mentions: list[_Mention], now: dt.datetime) -> Moments:
    edges = [0, *(edge for each in mentions for edge in (each.start, each.end)), len(said)]
    gaps = [said[start:end] for start, end in list(pairwise(edges))[::2]]
    wanted: list[When] = []
    given_up: list[When] = []
    read = [(each, _when(each, now)) for each in mentions]
    for index, (mention, when) in enumerate(read):
        before, after = gaps[index], gaps[index + 1]
        is_last = index == len(mentions) - 1
        if index and re.search(r"\bor ", before):
            return Moments(is_vague=True)
        if wanted and "fix " in before and "not " not in before:
            earlier = wanted.pop()
            when = when if mention.day and not when.date else earlier.amended(when)
        elif wanted and _is_moved_to(gaps[0], before, said[mention.start :]):
            given_up.append(wanted.pop())
        if given_up and not mention.day:
            when = replace(when, date=given_up[-1].date)
        lead, tail = _CLAUSE_END.split(before)[-1], _CLAUSE_END.split(after)[0]
        is_own_lead = not index or lead != before
        refused = ("not " in lead and is_own_lead) or ("not " in tail and (is_last or after != "not "))
        is_target = re.search(r"\b(?:into|to) $", before) or (index and not wanted)
        is_moved = not is_target and ("move " in after or before.endswith("move "))  # "woensdag verzetten"
        (given_up if refused or is_moved or lead.endswith("old ") else wanted).append(when)
    wanted, given_up = (list(dict.fromkeys(filter(None, each))) for each in (wanted, given_up))
    is_vague = any((each.day and not (when.date or when.week)) or (each.clock and not when.time) for each, when in read)
    return Moments(_only(wanted), _only(given_up), is_vague)


def _only(named: list[When]) -> When:
    if len(named) == 2 and named[0] == When(named[0].date) and not (named[1].date or named[1].week):
        return named[0].amended(named[1])  # "woensdag, maar dan om drie uur"
    return named[0] if len(named) == 1 else When()


def _is_moved_to(opening: str, before: str, rest: str) -> bool:
    # French has one word for "at" and "to": "déplacer mercredi à vendredi".
    after_a_move = "move " in opening and (before.endswith("at ") or rest.startswith("at "))
    return after_a_move or bool(re.search(r"\b(?:into|to|move) ", before))


def _mentions(said: str, language: str, now: dt.datetime) -> list[_Mention]:
    mentions: list[_Mention] = []
    for fact in _facts(said, language, now):
        last = mentions[-1] if mentions else None
        if (
            last
            and last.day
            and fact.day
            and last.day.week
            and fact.day.date
            and not _PARTING.search(said, last.end, fact.start)
        ):
            # "Volgende week graag, op dinsdag"
            last.day, last.end = replace(fact.day, date=last.day.week + dt.timedelta(fact.day.date.weekday())), fact.end
        elif (
            not last
            or _PARTING.search(said, last.end, fact.start)
            or (said.endswith("not ", 0, last.start) and "| " in said[last.end : fact.start])
            or any(getattr(last, name) and getattr(fact, name) for name in ("day", "clock", "part"))
        ):
            mentions.append(fact)
        else:
            last.day, last.clock, last.part = last.day or fact.day, last.clock or fact.clock, last.part or fact.part
            last.end = fact.end
    return mentions


def _facts(said: str, language: str, now: dt.datetime) -> Iterator[_Mention]:
    at = 0
    while at < len(said):
        end = said.index(" ", at) + 1
        if match := _IN_HOURS.match(said, at):
            # In UTC, so that the night when the clocks change still has hours of sixty minutes.
            span = dt.timedelta(minutes=int(match[1] or 1) * _MINUTES[match[2]])
            then, end = (now.astimezone(dt.UTC) + span).astimezone(now.tzinfo), match.end()
            yield _Mention(at, end, Day(then.date(), end), Clock(then.hour, then.minute, True, False, end))
        elif day := read_day(said, at, now.date(), language):
            end = day.end
            is_bound = re.search(r"\b(?:gone|from|past) $", said[max(at - 6, 0) : at]) and "to " not in said[end:]
            part = next((part for part in _PARTS if f" {part} " in said[at:end]), None)
            yield _Mention(at, end, Day(None, end) if is_bound else day, part=part)
        elif clock := read_clock(said, at, language):
            end = clock.end
            yield _Mention(at, end, clock=clock)
        elif said[at : end - 1] in _PARTS:
            yield _Mention(at, end, part=said[at : end - 1])
        at = end


def _when(mention: _Mention, now: dt.datetime) -> When:
    day, time = mention.day or Day(None, 0), mention.clock.time(mention.part) if mention.clock else None
    if day.date and time:
        local = dt.datetime.combine(day.date, time, now.tzinfo)
        if local < now or local.utcoffset() != local.replace(fold=1).utcoffset():  # or hit by a clock change
            time = None
    return When(day.date, time, _PARTS.get(mention.part or ""), day.week)
