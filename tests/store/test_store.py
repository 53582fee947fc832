import shutil
import stat
import time
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from uuid import uuid4

import psycopg
import pytest

from dutyline.call import events
from dutyline.call.call import Summary
from dutyline.call.commands import Finish, LeaveCallBack, Outcome, SendText
from dutyline.errors import DutylineError
from dutyline.privacy.gate import Entry, Gate
from dutyline.processes import free_port
from dutyline.store.call_backs import waiting_call_backs
from dutyline.store.database import MIGRATIONS, connect, migrate
from dutyline.store.embedded import embedded_postgres
from dutyline.store.incidents import open_incidents
from dutyline.store.journal import Journal, read_steps
from dutyline.store.rota import Rota, put_on_duty


@pytest.fixture
def url(tmp_path):
    with embedded_postgres(tmp_path / "postgres") as url:
        with connect(url) as connection:
            migrate(connection)
        yield url


def test_private_folders_stay_private_and_the_password_is_needed(tmp_path, url):
    assert {stat.S_IMODE(folder.stat().st_mode) for folder in (tmp_path, tmp_path.parent, tmp_path / "postgres")} == {
        0o700
    }
    with pytest.raises(psycopg.OperationalError, match="password"):
        psycopg.connect(url, password="wrong")


def test_migrations_apply_once_wholly_and_never_backwards(tmp_path, url):
    later = shutil.copytree(MIGRATIONS, tmp_path / "migrations")
    with connect(url) as connection:
        (later / "9999_new.sql").write_text("CREATE TABLE new (); nonsense")
        with pytest.raises(psycopg.errors.SyntaxError):
            migrate(connection, later)
        (later / "9999_new.sql").write_text("CREATE TABLE new ()")
        migrate(connection, later)
        migrate(connection, later)
        with pytest.raises(DutylineError, match="newer Dutyline"):
            migrate(connection)


def test_the_rota_follows_shifts(url):
    now = datetime.now(UTC)
    with connect(url) as connection:
        put_on_duty(connection, [events.OnDuty(name, "clinician", f"PJSIP/{name}") for name in ("day", "night")])
        connection.execute("UPDATE shifts SET during = tstzrange(now() + '1 hour', 'infinity') WHERE staff = 'night'")
    rota = Rota(url)
    assert [person.staff for person in rota.on_duty(now)] == ["day"]
    assert [person.staff for person in rota.on_duty(now + timedelta(hours=2))] == ["day", "night"]


def test_an_outage_loses_neither_steps_nor_the_rota(tmp_path):
    port, call, gate = free_port(), uuid4(), Gate()
    person = events.OnDuty("one", "clinician", "PJSIP/one")
    with embedded_postgres(tmp_path, port) as url, connect(url) as connection:
        migrate(connection)
        put_on_duty(connection, [person])
        rota = Rota(url)
    steps = [gate.step(at, events.Heard("'; --\x00", "turn"), []) for at in range(1200)]
    with rota, Journal(url) as journal:
        for step in steps:
            journal.add(Entry(call, datetime.now(UTC), Summary("clinic"), step))
        time.sleep(2.2)
        assert rota.on_duty(datetime.now(UTC)) == (person,)
        with embedded_postgres(tmp_path, port), connect(url) as connection:
            for _ in range(300):
                if len(stored := read_steps(connection, call)) == len(steps):
                    break
                time.sleep(0.1)
    assert stored == steps


def test_what_a_call_could_not_store_is_made_good_once_and_a_bad_step_blocks_nothing(url):
    call, gate, now = uuid4(), Gate(), datetime.now(UTC)
    summary = Summary("barge", "+31610000001", alarm_at=1.0)
    reminder = SendText(1, "reminder", ("captain-1",), "Gemeld?", now, now)
    last = [LeaveCallBack(2, "hung_up", "planner", "Zeemeeuw", now), Finish(Outcome.UNANSWERED)]
    entries = [
        Entry(uuid4(), now, Summary("barge", "\0"), Gate().step(0, events.CallerLeft(), [])),
        Entry(call, now, summary, gate.step(1, events.CallerLeft(), [reminder])),
        Entry(call, now, replace(summary, outcome=Outcome.UNANSWERED), gate.step(2, events.HearingEnded(), last)),
    ]
    with Journal(url) as journal:
        for entry in (*entries, entries[-1]):
            journal.add(entry)
    with connect(url) as connection:
        assert [(each.phone, each.note) for each in waiting_call_backs(connection)] == [("+31610000001", "Zeemeeuw")]
        assert [each.call_id for each in open_incidents(connection)] == [call]
        assert connection.execute("SELECT staff, body FROM texts").fetchall() == [("captain-1", "Gemeld?")]


def test_a_full_journal_stays_bounded_and_still_takes_a_calls_end(monkeypatch):
    monkeypatch.setattr("dutyline.store.journal.MOST_WAITING", 3)
    monkeypatch.setattr("dutyline.store.journal.MORE_IF_TELLING", 1)
    journal, step = Journal(""), Gate().step(0, events.CallerLeft(), [])
    for outcome in [None] * 5 + [Outcome.HANDLED] * 2:
        journal.add(Entry(uuid4(), datetime.now(UTC), Summary("clinic", outcome=outcome), step))
    assert (journal.waiting, journal.lost) == (4, 3)
