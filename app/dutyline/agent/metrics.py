"""What an agent process tells Prometheus. A label is a name from a line's files or the code, never a caller's."""

from collections.abc import Iterable

from prometheus_client import Counter, Gauge, Histogram, disable_created_metrics

from dutyline.call.commands import Outcome
from dutyline.call.line import Line
from dutyline.privacy.gate import Entry

disable_created_metrics()  # type: ignore[no-untyped-call]

PASSED_ON_BECAUSE = ("full", "stopping", "unwell", "unknown_line")
_FAULTS = {"HearingFailed": "hearing", "TelephonyFailed": "telephony", "FellBack": "fell_back"}
_SECONDS = (0.1, 0.2, 0.3, 0.5, 0.75, 1, 1.5, 2.5, 5, 10)
_ladders: set[tuple[str, str, str]] = set()

READY = Gauge("dutyline_ready", "1 while the agent takes calls")
CALLS = Gauge("dutyline_calls_in_progress", "Calls that the agent has now")
MOST_CALLS = Gauge("dutyline_calls_limit", "Calls that the agent takes at once")
TAKEN = Counter("dutyline_calls_taken", "Calls that the agent took", ["line"])
PASSED_ON = Counter("dutyline_calls_passed_on", "Calls left to the next agent or to people", ["reason"])
ENDED = Counter("dutyline_calls_ended", "Calls by how they ended", ["line", "outcome"])
FAULTS = Counter("dutyline_call_faults", "Failures in a call, and calls that the dialplan took over", ["kind"])
ESCALATIONS = Counter("dutyline_escalations", "Ladders that were started", ["line", "ladder", "alarm"])
MISSED = Counter("dutyline_deadlines_missed", "Calls that nobody took in time", ["line", "ladder", "alarm"])
TO_PERSON = Histogram(
    "dutyline_alarm_to_person_seconds", "From an alarm to a person", ["line"], buckets=(5, 10, 15, 20, 30, 45, 60, 120)
)
HEARING = Histogram("dutyline_hearing_seconds", "From a last word to its meaning", ["span"], buckets=_SECONDS)
LOOP_LAG = Histogram(
    "dutyline_loop_lag_seconds", "How late the loop that paces audio woke", buckets=(0.005, 0.01, 0.02, 0.05, 0.2, 1)
)
BACKEND = Histogram("dutyline_backend_seconds", "Requests to a back end", ["backend", "result"], buckets=_SECONDS)
DATABASE_UP = Gauge("dutyline_database_up", "1 if the last write to PostgreSQL worked")
JOURNAL_WAITING = Gauge("dutyline_journal_steps_waiting", "Steps in memory that the database has not got yet")
JOURNAL_LOST = Gauge("dutyline_journal_steps_lost", "Steps that were given up on, since the agent started")
UNSTAFFED = Gauge("dutyline_ladder_unstaffed", "1 while a ladder has nobody on duty", ["line", "ladder", "alarm"])
EDIT_REFUSED = Gauge("dutyline_edit_refused", "1 while a line runs on older text than its files hold", ["line"])
UNSENT_TEXTS = Gauge("dutyline_texts_unsent", "Texts that failed or are overdue")
OVERDUE_CALL_BACKS = Gauge("dutyline_call_backs_overdue", "Call-backs that are past their time")
AGENDA_AGE = Gauge("dutyline_agenda_age_seconds", "Since the agenda was last read; 0 if it never was")
WEBHOOK = Gauge("dutyline_webhook_listening", "1 for the agent that has the port", ["backend"])
JOB_FAILING = Gauge("dutyline_job_failing", "1 if the job's last run failed", ["name"])


def labels_of(line: Line, ladder: str) -> tuple[str, str, str]:
    return line.name, ladder, "yes" if line.ladders[ladder].is_alarm else "no"


def start_at_zero(line: Line) -> None:
    """Prometheus sees no increase in a counter that first appears at 1, so the first missed alarm would not alert."""
    TAKEN.labels(line.name)
    for outcome in Outcome:
        ENDED.labels(line.name, outcome)
    for ladder in line.ladders:
        ESCALATIONS.labels(*labels_of(line, ladder))
        MISSED.labels(*labels_of(line, ladder))
    for reason in PASSED_ON_BECAUSE:
        PASSED_ON.labels(reason)
    for kind in _FAULTS.values():
        FAULTS.labels(kind)


def note_gaps(lines: Iterable[Line], staffed: set[str]) -> None:
    gaps = {
        labels_of(line, name): all(staffed.isdisjoint(rung.roles) for rung in ladder.rungs)
        for line in lines
        for name, ladder in line.ladders.items()
    }
    for labels in _ladders - gaps.keys():  # edited away
        UNSTAFFED.remove(*labels)
    _ladders.clear()
    _ladders.update(gaps)
    for labels, is_gap in gaps.items():
        UNSTAFFED.labels(*labels).set(is_gap)


def count(line: Line, entry: Entry) -> None:
    """One step of a call, as the journal gets it."""
    event, summary = entry.step.event, entry.summary
    if event["type"] in _FAULTS:
        FAULTS.labels(_FAULTS[event["type"]]).inc()
    elif event["type"] == "Heard" and event["span"] != "keys":
        HEARING.labels(event["span"]).observe(event["ago"])
    for command in entry.step.commands:
        match command["type"]:
            case "Escalate":
                ESCALATIONS.labels(*labels_of(line, command["ladder"])).inc()
            case "ReportMissedDeadline":
                MISSED.labels(*labels_of(line, command["ladder"])).inc()
            case "Finish":
                ENDED.labels(line.name, summary.outcome).inc()
                if summary.alarm_at is not None and summary.human_at is not None:
                    TO_PERSON.labels(line.name).observe(summary.human_at - summary.alarm_at)
