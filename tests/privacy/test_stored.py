"""Retention, a caller's rights and the audit, on a real database."""

import datetime as dt
import gzip
import json
from uuid import uuid4

import pytest
import typer
from psycopg.types.json import Jsonb
from typer.testing import CliRunner

from dutyline.call import events
from dutyline.call.call import Summary
from dutyline.cli.privacy import audit, caller
from dutyline.errors import DutylineError
from dutyline.privacy.gate import Entry, Gate
from dutyline.store import journal
from dutyline.store.audit import find_ids
from dutyline.store.retention import expire
from tests.call.talk import BOOKED, Talk

ONE, OTHER = "+32470000901", "+32470000902"
CLEAN_LOG = """\
2027-01-02 07:15:13.998 UTC [5310] LOG:  starting PostgreSQL 18.6, compiled by gcc (GCC) 14.2.1 20250110 (Red Hat)
2027-01-02 07:15:19.676 UTC [4194303] LOG:  wrote 88 buffers (0.5%); write=0.002 s, sync=0.006 s; lsn=0/12345678
[Jan  2 07:15:14] Asterisk 22.10.1+dfsg+~cs6.17.60671434-1 built by nobody on 2026-07-20 21:35:32 UTC
[Jan 12 07:15:14] WARNING[1234567][C-00000012] app_dial.c: PJSIP/trunk-00000011 (1798879878.12) from 10.20.30.140:5060
2027-01-02 07:15:14,123 INFO Call 12345678-1234-1234-1234-123456789012: +32470000901 asked for NL87654321
"""


@pytest.fixture
def database(database):
    """With a table that the code has never heard of."""
    database.execute("CREATE TABLE later (call_id uuid, note text, more jsonb, sound bytea, created_at timestamptz)")
    yield database
    database.execute("DROP TABLE later")


@pytest.fixture
def run(stage, tmp_path):
    config = tmp_path / "dutyline.toml"
    config.write_text(f'database = "{stage.backends.pool.conninfo}"')
    app = typer.Typer()
    app.command()(audit)
    app.add_typer(caller, name="caller")
    return lambda *words: CliRunner().invoke(app, [*words, "--config", str(config)], catch_exceptions=False)


def call(connection, days_ago=0, line="clinic", phone=ONE):
    key, at = uuid4(), dt.datetime.now(dt.UTC) - dt.timedelta(days_ago)
    journal.save(connection, [Entry(key, at, Summary(line, phone), Gate().step(0, events.Heard("hallo", "turn"), []))])
    connection.execute("INSERT INTO later VALUES (%s, 'a note', NULL, 'abc', %s)", [key, at])
    return key


def call_back(connection, key, phone=ONE):
    connection.execute(
        "INSERT INTO call_backs (call_id, reason, line, role, phone, note, due_at) "
        "VALUES (%s, '', '', '', %s, '', now())",
        [key, phone],
    )


def remaining(connection):
    queries = ("SELECT id FROM calls", "SELECT call FROM journal", "SELECT call_id FROM later")
    return [{key for (key,) in connection.execute(query)} for query in queries]


def test_calls_expire_by_line_unless_work_is_unfinished(database):
    _, lost, waiting, undecided = (call(database, 31) for _ in range(4))
    kept = {call(database, 29), call(database, 8, "barge"), call(database, 999, "port")}
    call(database, 11, "barge")
    database.execute("DELETE FROM calls WHERE id = %s", [lost])
    call_back(database, waiting)
    database.execute(
        "INSERT INTO agenda_intent (id, call_id, kind, patient_ref, clinician_id, appointment, slot_start, slot_end, "
        "state) VALUES (%s, %s, 'book', '', '', '', now(), now(), 'conflict')",
        [uuid4(), undecided],
    )
    assert expire(database, {"clinic": 30, "barge": 10}) == 2
    assert remaining(database) == [kept | {waiting, undecided}] * 3
    database.execute("UPDATE call_backs SET done_at = now(); UPDATE agenda_intent SET state = 'withdrawn'")
    assert expire(database, {"clinic": 30}) == 2
    assert not database.execute("SELECT call_id FROM call_backs UNION SELECT call_id FROM agenda_intent").rowcount
    with pytest.raises(DutylineError, match="clinic for 1 to"):
        expire(database, {"clinic": 0})


def test_a_caller_gets_and_loses_their_own_rows_only(database, run):
    own, other = call(database), call(database, phone=OTHER)
    call_back(database, uuid4())
    database.execute("INSERT INTO callers VALUES (%s, 'fr')", [ONE])
    exported = json.loads(run("caller", "export", "0470/00.09.01", "--region", "be").output)
    assert exported.keys() == {"calls", "journal", "later", "call_backs", "callers"}
    assert [(row["call_id"], "sound" in row) for row in exported["later"]] == [(str(own), False)]
    assert "1 from journal" in run("caller", "erase", "0032 470 00 09 01").output
    assert remaining(database) == [{other}] * 3
    assert run("caller", "export", ONE).output == "{}\n"
    for words in (["0470000901"], ["'; --", "--region", "BE"], [ONE, "--region", "Belgium"]):
        with pytest.raises(DutylineError, match="region"):
            run("caller", "erase", *words)


@pytest.mark.usefixtures("talking")
def test_a_clean_system_has_no_finds(database, run, tmp_path):
    talk = Talk(*BOOKED, "Mijn BSN is 111 222 333.", "Het kost 78,50 euro.").hang_up()
    journal.save(database, [Entry(talk.id, talk.at, talk.core.summary, step) for step in talk.steps])
    database.execute("INSERT INTO patients VALUES ('20240117', '1985-03-03')")
    known = {"reference": "NL87654321", "said": "N, L, acht, zeven, zes, vijf, vier, drie, twee, een, voor 20240117"}
    database.execute("INSERT INTO later (more) VALUES (%s)", [Jsonb(known)])
    (tmp_path / "all.log").write_text(CLEAN_LOG)
    result = run("audit")
    assert (result.output, result.exit_code) == ("No ID number was found.\n", 0)


@pytest.mark.parametrize(
    "planted",
    [
        "111222333",
        "bsn11122234",
        "85.03.03-123.45",
        "111 222 333 euro",
        "123 ton 456 ton 789 ton",
        "123, wacht even, 456, en verder 789",
        "een twee drie vier vijf zes zeven acht",
        "cent vingt-trois, quatre cent cinquante-six, septante-huit",
        "zwölf, vierunddreißig, sechsundfünfzig, achtundsiebzig",
        "one two three, um, four five six, seven eight",
    ],
)
def test_a_planted_number_is_found_in_any_column(database, planted):
    key = uuid4()
    database.execute("INSERT INTO later VALUES (%s, %s, %s)", [key, planted, Jsonb({"a": [{"b": planted}]})])
    assert find_ids(database, []) == [f"later.note, call {key}", f"later.more, call {key}"]


def test_a_number_is_found_across_turns_and_in_old_logs_and_never_shown(database, run, tmp_path):
    key = call(database)
    for step, text in enumerate(["het is 123", "hebt u dat?", "vier vijf zes", "789"], 1):
        event = Jsonb({"type": "Heard", "span": "turn", "text": text})
        database.execute("INSERT INTO journal VALUES (%s, %s, 0, %s, '[]')", [key, step, event])
    (tmp_path / "old").mkdir()
    (tmp_path / "old/agent.log.2.gz").write_bytes(gzip.compress(b"fine\nheard 123 456 789\n"))
    (tmp_path / "messages.log-20270101").write_bytes(b"\xff DTMF 123456789")
    result = run("audit")
    assert result.exit_code == 1
    assert [line.partition(": ")[2] for line in result.output.splitlines()] == [
        f"journal.event, call {key}, step 4",
        f"{tmp_path}/messages.log-20270101, line 1",
        f"{tmp_path}/old/agent.log.2.gz, line 2",
    ]
    (tmp_path / "cut.log.gz").write_bytes(gzip.compress(b"fine\n" * 99)[:-9])
    for path, cause in (("cut.log.gz", "not complete"), ("missing", "There is no")):
        with pytest.raises(DutylineError, match=cause):
            run("audit", str(tmp_path / path))
