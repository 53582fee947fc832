import contextlib
import socket
import threading
from dataclasses import replace
from datetime import datetime, timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer
from uuid import uuid4
from zoneinfo import ZoneInfo

import httpx
import pytest

from dutyline.backends.agenda import caldav, dav
from dutyline.backends.agenda.caldav import PATIENT_PATTERN, CalDav
from dutyline.backends.agenda.driver import AgendaDownError, ChangedError, Entry
from dutyline.backends.agenda.ical import EventReader, UnreadableError
from dutyline.errors import DutylineError
from dutyline.processes import LOOPBACK
from dutyline.sandbox.radicale import running_radicale

BRUSSELS = ZoneInfo("Europe/Brussels")
HOUR = timedelta(hours=1)


def at(text):
    return datetime.fromisoformat(f"2027-{text}").replace(tzinfo=BRUSSELS)


SPAN = at("03-01"), at("05-01")
BOOKING = Entry("booking", "a", at("03-02 10:00"), at("03-02 11:00"), "P-001")
TEN = "DTSTART;TZID=Europe/Brussels:20270322T100000|DTEND;TZID=Europe/Brussels:20270322T110000"
FLOATING = "DTSTART:20270322T100000|DURATION:PT1H"


def ics(*events, uid="by-hand"):
    body = "".join(f"BEGIN:VEVENT|UID:{uid}|DTSTAMP:20270101T000000Z|{event}|END:VEVENT|" for event in events)
    return f"BEGIN:VCALENDAR|VERSION:2.0|PRODID:test|{body}END:VCALENDAR|".replace("|", "\r\n")


def entries_of(*events, pattern=PATIENT_PATTERN):
    return EventReader(BRUSSELS, pattern).read(ics(*events), "a", "", *SPAN).entries


@pytest.fixture(scope="module")
def radicale(tmp_path_factory):
    with running_radicale(tmp_path_factory.mktemp("radicale"), ["first"]) as running:
        yield running


@pytest.fixture
def staff(radicale):
    url = radicale.calendars["first"].replace("first", uuid4().hex)
    with httpx.Client(base_url=url, auth=(radicale.user, radicale.password), trust_env=False) as client:
        client.request("MKCALENDAR", "").raise_for_status()
        yield client


@pytest.fixture
def agenda(radicale, staff):
    with contextlib.closing(CalDav({"a": str(staff.base_url)}, radicale.user, radicale.password, BRUSSELS)) as agenda:
        yield agenda


@pytest.mark.parametrize(
    ("events", "taken"),
    [
        ([TEN], ["03-22 10:00/03-22 11:00"]),
        ([FLOATING], ["03-22 10:00/03-22 11:00"]),
        (["DTSTART:20270322T090000Z"], ["03-22 10:00/03-22 10:01"]),
        (["DTSTART;TZID=Romance Standard Time:20270322T100000|DURATION:P2D"], ["03-22 10:00/03-24 10:00"]),
        (["DTSTART;VALUE=DATE:20270328|TRANSP:TRANSPARENT"], ["03-28/03-29"]),
        (["DTSTART;VALUE=DATE:20270322|DTEND;VALUE=DATE:20270322"], ["03-22/03-23"]),
        (["DTSTART;VALUE=DATE:20270322|DTEND;VALUE=DATE:20270330"], ["03-22/03-30"]),
        (["DTSTART;VALUE=DATE:20200322|RRULE:FREQ=YEARLY"], ["03-22/03-23"]),
        ([f"{TEN}|STATUS:CANCELLED"], []),
        ([f"{TEN}|TRANSP:TRANSPARENT"], []),
        ([f"{TEN}|STATUS:TENTATIVE|CREATED:never"], ["03-22 10:00/03-22 11:00"]),
        *(
            ([f"{first}|RRULE:FREQ=WEEKLY;{last}"], ["03-22 10:00/03-22 11:00", "03-29 10:00/03-29 11:00"])
            for first in (TEN, FLOATING)
            for last in ("COUNT=2", "UNTIL=20270329", "UNTIL=20270329T080000Z", "UNTIL=20270329T100000")
        ),
        *(
            ([f"{first}|RRULE:FREQ=WEEKLY;COUNT=2|EXDATE:{skipped}"], ["03-29 10:00/03-29 11:00"])
            for first in (TEN, FLOATING)
            for skipped in ("20270322T090000Z", "20270322T100000")
        ),
        (
            [
                f"{TEN}|RRULE:FREQ=WEEKLY;COUNT=3",
                "RECURRENCE-ID:20270329T080000Z|DTSTART:20270330T140000|DURATION:PT2H",
                "RECURRENCE-ID:20270405T080000Z|DTSTART:20270405T080000Z|DURATION:PT1H|STATUS:CANCELLED",
            ],
            ["03-22 10:00/03-22 11:00", "03-30 14:00/03-30 16:00"],
        ),
        (
            [f"{FLOATING}|RRULE:FREQ=WEEKLY;COUNT=1", "RECURRENCE-ID:20270322T100000|DTSTART:20270323T100000"],
            ["03-23 10:00/03-23 10:01"],
        ),
    ],
)
def test_the_time_that_an_event_takes(events, taken):
    spans = sorted((entry.start, entry.end) for entry in entries_of(*events))
    assert spans == [tuple(map(at, span.split("/"))) for span in taken]


@pytest.mark.parametrize(
    "event",
    [
        "DTSTART:secret",
        "LOCATION:no start",
        "DTSTART:20270322T100000|DTEND:secret",
        "DTSTART:20270322T100000|DTEND 20270322T180000",
        "DTSTART;TZID=Secret/Place:20270322T100000",
        f"{TEN}|{TEN}",
        f"{TEN}|RRULE:secret",
        f"{TEN}|RRULE:FREQ=WEEKLY;BYDAY=SECRET",
        f"{TEN}|RRULE:FREQ=DAILY;INTERVAL=0",
        f"{TEN}|RRULE:FREQ=SECONDLY",
        f"{TEN}|RDATE:secret",
    ],
)
def test_an_unreadable_event_is_not_free_time(event):
    with pytest.raises(UnreadableError) as error:
        entries_of(event)
    assert "secret" not in str(error.value).lower()


@pytest.mark.parametrize(
    ("title", "pattern", "patient"),
    [
        ("Intake [ 2024/17 ] online", PATIENT_PATTERN, "2024/17"),
        ("P-001 intake [online]", PATIENT_PATTERN, "P-001"),
        ("Team meeting on P-001", PATIENT_PATTERN, None),
        ("Intake #17", r"dossier (\d+)|#(\d+)", "17"),
        ("[P-001]", r"(\d+)", "P-001"),
    ],
)
def test_the_patient_is_in_the_title(title, pattern, patient):
    assert entries_of(f"{TEN}|SUMMARY:{title}", pattern=pattern)[0].patient == patient


def test_an_all_day_note_is_no_appointment():
    assert entries_of("DTSTART;VALUE=DATE:20270322|SUMMARY:[P-001]")[0].patient is None


@pytest.mark.parametrize(
    ("url", "pattern", "cause"),
    [
        ("calendar", "(a)", "must be an http"),
        (f"http://user:secret@{LOOPBACK}/", "(a)", "no password"),
        (f"http://{LOOPBACK}/", "(", "not a regular expression"),
        (f"http://{LOOPBACK}/", "a", "needs a group"),
    ],
)
def test_wrong_settings_are_named(url, pattern, cause):
    with pytest.raises(DutylineError, match=cause):
        CalDav({"a": url}, "", "", BRUSSELS, pattern)


@pytest.mark.parametrize("booking", [BOOKING, replace(BOOKING, id="../a b/é?", patient="P;1,\nSTATUS:CANCELLED")])
def test_book_move_and_cancel(agenda, booking):
    assert agenda.read("a", *SPAN) == []
    agenda.add(booking)
    with pytest.raises(ChangedError):
        agenda.add(booking)
    (entry,) = agenda.read("a", *SPAN)
    assert replace(entry, handle="", source="") == booking
    agenda.move(entry, at("04-01 09:00"))
    (entry,) = agenda.read("a", *SPAN)
    assert (entry.id, entry.start, entry.end) == (booking.id, at("04-01 09:00"), at("04-01 10:00"))
    assert agenda.read("a", at("04-01 10:00"), at("04-02")) == []
    agenda.remove(entry)
    assert agenda.read("a", *SPAN) == []


def test_a_move_and_a_restore_lose_nothing(agenda, staff):
    kept = ["SUMMARY:P-001 thérapie", "X-ROOM:2", "BEGIN:VALARM", "ACTION:DISPLAY", "TRIGGER:-PT15M", "END:VALARM"]
    staff.put("by%20hand@é.ics", content=ics("|".join([FLOATING, *kept]))).raise_for_status()
    agenda.move(agenda.read("a", *SPAN)[0], at("04-01 09:00"))
    (moved,) = agenda.read("a", *SPAN)
    assert moved.end == at("04-01 10:00")
    assert {*kept, "SEQUENCE:1"} <= set(moved.source.splitlines())
    with pytest.raises(ChangedError):
        agenda.add(moved)
    agenda.remove(moved)
    agenda.add(moved)
    assert [entry.source for entry in agenda.read("a", *SPAN)] == [moved.source]


@pytest.mark.parametrize("method", ["PUT", "DELETE"])
def test_a_change_by_hand_is_never_overwritten(agenda, staff, method):
    staff.put("x.ics", content=ics(TEN))
    (entry,) = agenda.read("a", *SPAN)
    staff.request(method, "x.ics", content=ics(f"{TEN}|SUMMARY:[P-002]") if method == "PUT" else b"")
    with pytest.raises(ChangedError):
        agenda.move(entry, at("04-01 09:00"))
    with pytest.raises(ChangedError):
        agenda.remove(entry)
    assert [entry.patient for entry in agenda.read("a", *SPAN)] == (["P-002"] if method == "PUT" else [])


def test_a_series_follows_the_span_and_is_left_to_staff(agenda, staff):
    staff.put("x.ics", content=ics(f"{TEN}|RRULE:FREQ=WEEKLY|SUMMARY:[P-001]")).raise_for_status()
    first = agenda.read("a", *SPAN)[0]
    assert first.is_series
    with pytest.raises(ChangedError):
        agenda.remove(first)
    with pytest.raises(ChangedError):
        agenda.move(first, first.start + HOUR)
    assert [entry.start for entry in agenda.read("a", at("11-01"), at("11-08"))] == [at("11-01 10:00")]


def test_an_unreadable_event_stops_reads_until_it_is_mended(agenda, staff):
    staff.put("x.ics", content=ics(f"{TEN}|RRULE:FREQ=MINUTELY;COUNT=2")).raise_for_status()
    for _ in range(2):
        with pytest.raises(AgendaDownError, match=r"x\.ics"):
            agenda.read("a", *SPAN)
    staff.put("x.ics", content=ics(TEN))
    assert len(agenda.read("a", *SPAN)) == 1


def test_only_what_changed_is_fetched(agenda, staff):
    for name in "xyz":
        staff.put(f"{name}.ics", content=ics(TEN, uid=name))
    x, _, _ = agenda.read("a", *SPAN)
    sent = []
    agenda._client.event_hooks["request"].append(sent.append)
    assert agenda.read("a", *SPAN)[0] is x
    assert len(sent) == 1
    staff.put("y.ics", content=ics(f"{TEN}|SUMMARY:[P-002]", uid="y"))
    assert [entry.patient for entry in agenda.read("a", *SPAN)] == [None, "P-002", None]
    assert [request.content.count(b"<d:href>") for request in sent] == [0, 0, 1]


def test_a_forgotten_token_misses_no_change(agenda, staff):
    staff.put("x.ics", content=ics(TEN, uid="x"))
    agenda.read("a", *SPAN)
    staff.delete("x.ics")
    staff.put("y.ics", content=ics(TEN, uid="y"))
    agenda._calendars["a"].token = "forgotten"
    assert [entry.id for entry in agenda.read("a", *SPAN)] == ["y"]


def test_a_wrong_address_or_password_is_no_empty_calendar(radicale):
    url = radicale.calendars["first"]
    urls = {"a": url, "home": url.removesuffix("first/"), "gone": url.replace("first", "gone")}
    agenda = CalDav(urls, radicale.user, radicale.password, BRUSSELS)
    for clinician, cause in [("home", "not that of a calendar"), ("gone", "404"), ("other", "No calendar")]:
        with pytest.raises(AgendaDownError, match=cause):
            agenda.read(clinician, *SPAN)
    with pytest.raises(AgendaDownError, match="password"):
        CalDav(urls, radicale.user, "wrong", BRUSSELS).read("a", *SPAN)


def test_a_restart_keeps_the_address_and_the_events(tmp_path):
    with running_radicale(tmp_path, ["a", "salle é/2"]) as first:
        agenda = CalDav(first.calendars, first.user, first.password, BRUSSELS)
        agenda.add(BOOKING)
        with pytest.raises(AgendaDownError, match="400"):
            agenda.add(replace(BOOKING, id="other", source=ics("SUMMARY:P-001|P-001 broken line")))
    with pytest.raises(AgendaDownError):
        agenda.read("a", *SPAN)
    with running_radicale(tmp_path, ["a"]):
        assert [entry.id for entry in agenda.read("a", *SPAN)] == ["booking"]
        assert agenda.read("salle é/2", *SPAN) == []
    assert "P-001" not in first.server.output()


@contextlib.contextmanager
def answering(status, body):
    """An agenda whose server gives this answer to everything, and has no sync tokens."""

    class Handler(BaseHTTPRequestHandler):
        def answer(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            self.send_response(status)
            self.send_header("Location", "/elsewhere/")
            self.end_headers()
            self.wfile.write(body.encode())

        do_PROPFIND = do_REPORT = do_PUT = answer

    with HTTPServer((LOOPBACK, 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield CalDav({"a": f"http://{LOOPBACK}:{server.server_port}/a"}, "", "", BRUSSELS)
        finally:
            server.shutdown()


def listing(href="/a/x.ics", etag='"1"', data=None, more=""):
    return f"""<multistatus xmlns="DAV:" xmlns:c="urn:ietf:params:xml:ns:caldav">
    <response><href>/a/</href><propstat><prop><resourcetype><c:calendar/></resourcetype></prop></propstat></response>
    <response><href>{href}</href><propstat><prop><getetag>{etag}</getetag>
    <c:calendar-data>{ics(TEN) if data is None else data}</c:calendar-data></prop></propstat></response>
    {more}</multistatus>"""


def test_a_server_without_sync_tokens_is_listed():
    with answering(207, listing()) as agenda:
        assert [len(agenda.read("a", *SPAN)) for _ in range(2)] == [1, 1]


@pytest.mark.parametrize(
    ("status", "body", "cause"),
    [
        (503, "", "503"),
        (302, "", "302"),
        (207, "Sign in", "not XML"),
        (207, "<html/>", "not WebDAV"),
        (207, listing(href="http://localhost/a/x.ics"), "outside it"),
        (207, listing(href="/b/x.ics"), "outside it"),
        (207, listing(etag=""), "no version"),
        (207, listing(data=""), "withheld"),
        (207, listing(data="BEGIN:VCALENDAR"), "mend or delete"),
        (207, listing(more="<response><href>/a/</href><status>HTTP/1.1 507 Full</status></response>"), "only part"),
        (207, listing(more=" " * 5000), "an answer took over"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_strange_answer_means_down(status, body, cause, monkeypatch):
    monkeypatch.setattr(dav, "LARGEST_ANSWER", 5000)
    with answering(status, body) as agenda:
        with pytest.raises(AgendaDownError, match=cause):
            agenda.read("a", *SPAN)
        with pytest.raises(AgendaDownError):
            agenda.add(BOOKING)


def test_a_silent_server_means_down(monkeypatch):
    monkeypatch.setattr(caldav, "TIMEOUT", httpx.Timeout(0.05))
    with socket.create_server((LOOPBACK, 0)) as silent, pytest.raises(AgendaDownError, match="Timeout"):
        CalDav({"a": f"http://{LOOPBACK}:{silent.getsockname()[1]}/"}, "", "", BRUSSELS).add(BOOKING)
