import datetime as dt
from itertools import pairwise
from zoneinfo import ZoneInfo

from hypothesis import given
from hypothesis import strategies as st

from dutyline.store.schedule import ALWAYS, FOR_EVER, Override, Schedule, Shift, WeeklyShift

BRUSSELS, QUARTER, DAY = ZoneInfo("Europe/Brussels"), dt.timedelta(minutes=15), dt.timedelta(days=1)
PHONES = {name: f"PJSIP/{name}" for name in "abc"}
# Clock changes in both directions: at night, at midnight, and by half an hour.
CHANGES = [
    *(("Europe/Brussels", "2027-03-28"), ("Europe/Brussels", "2027-10-31"), ("Europe/Brussels", "2027-12-31")),
    *(("America/Santiago", "2027-04-04"), ("America/Santiago", "2027-09-05"), ("Australia/Lord_Howe", "2027-10-03")),
]
times = st.builds(dt.time, st.sampled_from([0, 1, 2, 2, 3, 8, 17, 23]), st.sampled_from([0, 15, 30]))


def around(change):
    day = dt.datetime.fromisoformat(change[1]).replace(tzinfo=dt.UTC)
    return ZoneInfo(change[0]), day - 2 * DAY, day + 2 * DAY


def staff_at(schedule, moment):
    return [person.staff for person in schedule.on_duty(moment)]


@given(st.sampled_from(CHANGES), st.sampled_from([4, 5, 6, 0]), times, times)
def test_a_weekly_shift_follows_a_wall_clock_that_never_runs_back(change, weekday, starts, ends):
    zone, start, end = around(change)
    schedule = Schedule(PHONES, weekly=(WeeklyShift(1, "a", "captain", weekday, starts, ends, zone),))
    stretches, clock = schedule.stretches("captain", start, end), start.replace(tzinfo=None) - DAY
    for moment in (start + number * QUARTER for number in range(4 * 96)):
        clock = max(clock, moment.astimezone(zone).replace(tzinfo=None))
        days_in = (clock.weekday() - weekday) % 7
        if starts < ends:
            is_on = days_in == 0 and starts <= clock.time() < ends
        else:
            is_on = (days_in == 0 and clock.time() >= starts) or (days_in == 1 and clock.time() < ends)
        assert staff_at(schedule, moment) == ["a"] * is_on
        assert [each.staff for each in stretches if each.start <= moment < each.end] == [("a",) * is_on]


@given(st.sampled_from(CHANGES), st.lists(times, min_size=1, max_size=3, unique=True))
def test_shifts_that_meet_leave_no_gap_and_never_overlap(change, handovers):
    zone, start, end = around(change)
    turns = list(zip("abc", pairwise([*sorted(handovers), min(handovers)]), strict=False))
    weekly = tuple(WeeklyShift(1, name, "captain", day, *hours, zone) for day in range(7) for name, hours in turns)
    assert {len(each.staff) for each in Schedule(PHONES, weekly=weekly).stretches("captain", start, end)} == {1}


def test_a_night_is_an_hour_shorter_in_spring_and_longer_in_autumn():
    schedule = Schedule(PHONES, weekly=(WeeklyShift(1, "a", "captain", 5, dt.time(22), dt.time(6), BRUSSELS),))
    nights = [each for change in CHANGES[:2] for each in schedule.stretches("captain", *around(change)[1:])]
    assert [(each.end - each.start).seconds / 3600 for each in nights if each.staff] == [7, 9]


def test_cover_passes_on_when_the_cover_is_away_too():
    now = dt.datetime(2027, 1, 11, tzinfo=dt.UTC)

    def with_away(*pairs):
        overrides = tuple(Override(1, staff, cover, now, now + DAY) for staff, cover in pairs)
        return Schedule(PHONES, (Shift(1, "a", "captain", ALWAYS, FOR_EVER),), (), overrides)

    assert staff_at(with_away("ab"), now) == ["b"]
    assert staff_at(with_away("ab"), now + DAY) == ["a"]
    assert staff_at(with_away("ab", "bc"), now) == ["c"]
    assert staff_at(with_away("ab", "ac"), now) == ["c"]
    assert staff_at(with_away("ab", "ba"), now) == staff_at(with_away(("a", None)), now) == []
