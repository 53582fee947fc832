import base64
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
import spnego
from exchangelib.services import DeleteItem

from dutyline.backends.locks import exchange, protocol
from dutyline.backends.locks.exchange import Exchange
from dutyline.backends.locks.plan import LONGEST_NOTE, Booking, CalendarItem, LocksDownError, read_booking
from dutyline.errors import DutylineError
from dutyline.sandbox.stand_ins.base import Reply
from dutyline.sandbox.stand_ins.locks import LocksStandIn, ews_reply

ZONE = ZoneInfo("Europe/Amsterdam")
DAY = datetime(2027, 2, 9, tzinfo=ZONE)
WINDOW = DAY, DAY + timedelta(days=1)


def item(subject, hour, **rest):
    start = DAY + timedelta(hours=hour)
    return CalendarItem(subject, start, start + timedelta(minutes=30), **rest)


@pytest.fixture
def locks():
    items = [item("SLZ-KRK-16:30-ORN", 16.5, body="propaan\r\n <900 t>"), item("SLZ-VKR-14:00-ZMW", 14)]
    with LocksStandIn(items) as stand_in:
        yield stand_in
    assert {request.operation for request in stand_in.requests} <= {"FindItem", "GetItem"}


def client(locks, auth="basic", **options):
    return Exchange(locks.url, locks.user, locks.password, locks.mailbox, ZONE, auth, **options)


def vessels(calendar):
    return [booking.vessel for booking in calendar.plan(*WINDOW).bookings]


@pytest.mark.parametrize(
    "subject", ["SLZ-VKR-09:05-ZMW", "SLZ \u2013 VKR \u2013 09:05-ZMW", " slz - vkr -\u00a09 : 05-\tZmw "]
)
def test_case_and_spaces_are_forgiven(subject):
    assert read_booking(item(subject, 9), ZONE) == Booking("VKR", "ZMW", DAY.replace(hour=9, minute=5), "")


@pytest.mark.parametrize(
    "subject",
    ["", "SLZ-VKR-24:00-ZMW", "SLZ-VKR-14:60-ZMW", "SLZ-VKR-1400-ZMW", "SLZ--14:00-ZMW", "SLZ-VKR-14:00-ZMW vervalt"],
)
def test_anything_else_is_malformed(subject):
    assert read_booking(item(subject, 14), ZONE) is None


@pytest.mark.parametrize(
    ("start", "hours", "clock", "at"),
    [
        ("2027-02-09T23:30Z", 0.5, "00:30", "2027-02-10T00:30+01:00"),
        ("2027-02-09T23:50+01:00", 0, "00:10", "2027-02-10T00:10+01:00"),
        ("2027-02-10T00:05+01:00", 0.5, "23:55", "2027-02-09T23:55+01:00"),
        ("2027-02-09T08:00+01:00", 0.5, "22:00", "2027-02-09T22:00+01:00"),
        ("2027-02-09T22:00+01:00", 8, "05:00", "2027-02-10T05:00+01:00"),
        ("2027-02-09T00:00+01:00", 24, "23:30", "2027-02-09T23:30+01:00"),
        ("2027-02-09T00:00+01:00", 24, "00:00", "2027-02-09T00:00+01:00"),
        ("2027-10-31T02:30+02:00", 0.5, "02:30", "2027-10-31T02:30+02:00"),
        ("2027-10-31T02:30+01:00", 0.5, "02:30", "2027-10-31T02:30+01:00"),
    ],
)
def test_the_day_comes_from_the_item(start, hours, clock, at):
    start = datetime.fromisoformat(start).astimezone(UTC)
    booking = read_booking(CalendarItem(f"SLZ-VKR-{clock}-ZMW", start, start + timedelta(hours=hours)), ZONE)
    assert booking.at.isoformat(timespec="minutes") == at


def test_a_plan_lists_malformed_subjects_and_leaves_out_what_is_cancelled(locks, monkeypatch):
    monkeypatch.setenv("http_proxy", locks.fault_url)
    monkeypatch.setenv("no_proxy", "")
    locks.items += [
        item("SLZ-VKR-14u-ALB", 1),
        item("", 2),
        item("SLZ-VKR-03:00-ALB", 3, cancelled=True),
        item("Geannuleerd: SLZ-VKR-04:00-ALB", 4, cancelled=True),
        item("SLZ-KRK-20:00-ALB", 20, body="x" * 10_000),
        item("SLZ-VKR-06:00-ALB", 30),
    ]
    plan = client(locks).plan(*WINDOW)
    assert plan.bookings == (
        Booking("VKR", "ZMW", DAY.replace(hour=14), ""),
        Booking("KRK", "ORN", DAY.replace(hour=16, minute=30), "propaan <900 t>"),
        Booking("KRK", "ALB", DAY.replace(hour=20), "x" * LONGEST_NOTE),
    )
    assert plan.rejected == ("SLZ-VKR-14u-ALB", "")


def test_an_empty_calendar_is_an_empty_plan(locks):
    locks.items.clear()
    assert vessels(client(locks)) == []


def test_threads_can_share_a_client(locks):
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(vessels, [client(locks)] * 8)) == [["ZMW", "ORN"]] * 8


def test_no_writing_operation_is_sent_even_by_code_that_tries(locks):
    calendar = client(locks)
    calendar.plan(*WINDOW)
    with pytest.raises(LocksDownError, match="DeleteItem was not sent"):
        list(
            DeleteItem(account=calendar._account).call([("a", "1")], "HardDelete", "SendToNone", "AllOccurrences", True)
        )
    assert [request.operation for request in locks.requests] == ["FindItem", "GetItem"]


def test_an_item_deleted_during_the_reading_is_left_out(locks):
    reply = locks.reply

    def delete_after_the_view(request):
        answer = reply(request)
        del locks.items[1:]
        return answer

    locks.reply = delete_after_the_view
    assert vessels(client(locks)) == ["ORN"]


@pytest.mark.parametrize(("count", "cap"), [(24, 5), (300, 1000)])
def test_a_truncated_view_is_narrowed_until_every_item_is_read_once(locks, count, cap):
    locks.items = [item(f"SLZ-VKR-12:00-B{number}", number * 24 / count) for number in range(count)]
    locks.items_per_view = cap
    assert sorted(vessels(client(locks))) == sorted(f"B{number}" for number in range(count))
    assert [request.operation for request in locks.requests].count("FindItem") > 1


def test_narrowing_ends_in_an_error_when_it_cannot_help(locks, monkeypatch):
    locks.items = [item("SLZ-VKR-14:00-ZMW", 14)] * 3
    locks.items_per_view = 2
    with pytest.raises(LocksDownError, match="overlap in one minute"):
        vessels(client(locks))
    monkeypatch.setattr(exchange, "MOST_VIEWS", 3)
    with pytest.raises(LocksDownError, match="than 3 views"):
        vessels(client(locks))


@pytest.mark.parametrize("manner", ["fault", "message", "header"])
def test_nothing_is_sent_until_the_back_off_has_passed(locks, manner):
    now = 0
    calendar = client(locks, clock=lambda: now)
    value = '<m:MessageXml><t:Value Name="BackOffMilliseconds">30000</t:Value></m:MessageXml>'
    with pytest.MonkeyPatch.context() as busy:
        if manner == "fault":
            busy.setattr(locks, "fault", "throttled")
        elif manner == "message":
            busy.setattr(locks, "reply", lambda _: ews_reply("FindItem", [("ErrorServerBusy", value)]))
        else:
            busy.setattr(locks, "admits", lambda handler: handler.answer(503, headers={"Retry-After": "30"}))
        with pytest.raises(LocksDownError, match="for 30 s"):
            vessels(calendar)
    now = 29
    with pytest.raises(LocksDownError, match="another 1 s"):
        vessels(calendar)
    assert len(locks.requests) == 1
    now = 30
    assert vessels(calendar) == ["ZMW", "ORN"]


@pytest.mark.parametrize(
    ("fault", "cause"), [("slow", "in time"), ("drip", "in time"), ("down", "reached"), ("malformed", "well-formed")]
)
def test_a_broken_server_gives_no_plan_until_it_is_back(locks, fault, cause):
    calendar = client(locks, seconds=0.5 if fault in ("slow", "drip") else 5)
    locks.fault = fault
    with pytest.raises(LocksDownError, match=cause):
        vessels(calendar)
    locks.fault = None
    assert vessels(calendar) == ["ZMW", "ORN"]


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (Reply(b"<html>propaan</html>"), "MalformedResponseError"),
        (Reply(b'<!DOCTYPE a [<!ENTITY b "propaan">]><a>&b;</a>'), "document type"),
        (Reply(b"propaan", 502), "HTTP 502"),
        (Reply(b" " * (protocol.LARGEST_ANSWER + 1)), "over 16 MB"),
        (ews_reply("FindItem", []), "MalformedResponseError"),
        (ews_reply("FindItem", [("ErrorCorruptData", "")]), "ErrorCorruptData"),
        (ews_reply("FindItem", [("ErrorAccessDenied", "<m:MessageText>propaan</m:MessageText>")]), "ErrorAccessDenied"),
    ],
)
def test_an_unreadable_answer_is_an_error_that_quotes_none_of_it(locks, reply, cause, caplog):
    locks.reply = lambda _: reply
    with pytest.raises(LocksDownError, match=cause) as caught:
        vessels(client(locks))
    assert "propaan" not in f"{caught.value} {caught.value.__context__} {caplog.text}"


def test_ntlm_shakes_hands_once_for_a_reading(locks, tmp_path, monkeypatch):
    (tmp_path / "users").write_text(f"OFFICE:{locks.user}:{locks.password}\n")
    monkeypatch.setenv("NTLM_USER_FILE", str(tmp_path / "users"))
    locks.user = f"OFFICE\\{locks.user}"
    handshakes = {}

    def admits(handler):
        if handler not in handshakes:
            handshakes[handler] = spnego.server(protocol="ntlm", options=spnego.NegotiateOptions.use_ntlm)
        token = base64.b64decode(handler.headers.get("Authorization", "").removeprefix("NTLM "))
        challenge = token and handshakes[handler].step(token)
        if not handshakes[handler].complete:
            handler.answer(401, headers={"WWW-Authenticate": f"NTLM {base64.b64encode(challenge).decode()}".strip()})
        return handshakes[handler].complete

    locks.admits = admits
    assert vessels(client(locks, "ntlm")) == ["ZMW", "ORN"]
    assert len(handshakes) == 1


def test_mistakes_in_the_settings_are_named(locks):
    with pytest.raises(LocksDownError, match="password"):
        vessels(Exchange(locks.url, locks.user, "wrong", locks.mailbox, ZONE, "basic"))
    with pytest.raises(LocksDownError, match="kind of authentication"):
        vessels(client(locks, "ntlm"))
    with pytest.raises(LocksDownError, match="ErrorNonExistentMailbox"):
        vessels(Exchange(locks.url, locks.user, locks.password, "other@example.org", ZONE, "basic"))
    with pytest.raises(LocksDownError, match="TLS"):
        vessels(Exchange(locks.url.replace("http", "https"), locks.user, locks.password, locks.mailbox, ZONE))
    with pytest.raises(DutylineError, match="email address"):
        Exchange(locks.url, "", "", "locks", ZONE)
    with pytest.raises(DutylineError, match="ntlm or basic"):
        client(locks, "kerberos")
