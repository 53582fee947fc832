from datetime import date, timedelta

import pytest

from dutyline.hours import Hours
from tests.call.virtual import MONDAY


def test_working_time_skips_lunch_and_closed_days():
    hours = Hours(week={"Mon-Tue, thursday": "13u30 - 17u00, 9:00-12:00"}, closed=[date(2027, 1, 12)])
    assert [hours.is_open(MONDAY.replace(hour=hour)) for hour in (8, 9, 12, 17)] == [False, True, False, False]
    assert hours.after(MONDAY.replace(hour=11), timedelta(hours=5)) == MONDAY.replace(day=14, minute=30)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"week": {"maandag": "09:00-17:00"}}, "not a weekday"),
        ({"week": {"monday": "17:00-09:00"}}, "within one day"),
        ({"week": {"monday": "09:00-12:00, 11:00-13:00"}}, "overlap"),
        ({"week": {"mon-fri": "09:00-12:00", "wed": "09:00-10:00"}}, "wednesday is listed twice"),
        ({"week": {"monday": "09:00-12:00"}, "holidays": "XX"}, "country code"),
    ],
)
def test_a_mistake_is_named(settings, message):
    with pytest.raises(ValueError, match=message):
        Hours(**settings)
