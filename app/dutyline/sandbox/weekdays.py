import datetime as dt

from dutyline.hours import WEEKDAYS


def coming(written: str, now: dt.datetime) -> dt.datetime:
    """Such as "Wednesday 14:00": the first after today."""
    weekday, time = written.casefold().split()
    day = now.date() + dt.timedelta((WEEKDAYS.index(weekday) - now.weekday() - 1) % 7 + 1)
    return dt.datetime.combine(day, dt.time.fromisoformat(time), now.tzinfo)
