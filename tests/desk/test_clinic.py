import datetime as dt
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from dutyline.store.call_backs import CallBack, queue_call_back
from dutyline.store.intents import Intent, State, add_intent, intents
from tests.desk.conftest import PHONE
from tests.desk.scenes import PATIENT, SKIPPER, Scene

HOSTILE = "<img src=x onerror=alert(1)> {0}"
HOUR = dt.timedelta(hours=1)


@pytest.fixture
def noon(desk):
    """Yesterday's."""
    return dt.datetime.now(desk.lines["clinic"].timezone).replace(hour=12, minute=0) - 24 * HOUR


@pytest.fixture
def staged(desk, stage, database, noon):
    def add(patient, state, hours_on, *, crisis=False, appointment=None):
        call, start = Scene(stage, desk.lines["clinic"]), noon + hours_on * HOUR
        (call.crisis().taken_by("clinician-1") if crisis else call.hangs_up()).saved()
        key, slot = uuid4(), (start, start + HOUR)
        intent = Intent(key, call.id, PATIENT, "book", patient, "clinician-1", appointment or str(key), *slot)
        add_intent(database, intent)
        database.execute(
            "UPDATE agenda_intent SET state = %(state)s, created_at = %(at)s, released_at = %(at)s, "
            "applied_at = CASE WHEN %(state)s = 'applied' THEN %(at)s + interval '4 s' END, "
            "conflict_at = CASE WHEN %(state)s = 'conflict' THEN %(at)s END, "
            "conflict_reason = CASE WHEN %(state)s = 'conflict' THEN %(why)s END WHERE id = %(id)s",
            {"state": str(state), "at": noon, "id": key, "why": HOSTILE},
        )
        return intents(database, "id = %s", key)[0].number

    return add


def states(database):
    return [(each.patient_ref, each.kind, each.state) for each in intents(database, "true")]


def test_a_receptionists_morning(browse, database, staged):
    applied, conflict = staged("P-1", State.APPLIED, 100), staged("P-2", State.CONFLICT, 102)
    review, released = staged("P-3", State.REVIEW, 104), staged("P-4", State.RELEASED, 106)
    page = browse("reception", "/clinic")
    page.on("dialog", lambda dialog: dialog.accept())
    expect(page.locator(".tile strong")).to_have_text(["4", "1", "1", "4 s", "4 s"])
    expect(page.locator(f"#waiting-{conflict}")).to_contain_text(HOSTILE)
    for row, button, notice in (
        (f"#waiting-{conflict}", "Mark as resolved", f"{conflict} is withdrawn"),
        (f"#waiting-{review}", "Release", f"{review} is on its way"),
        (f"#change-{released}", "Withdraw", f"{released} is withdrawn"),
        (f"#change-{applied}", "Reverse", f"{applied} is being reversed"),
    ):
        page.locator(row).get_by_role("button", name=button).press("Enter")
        expect(page.locator(".notice.good")).to_contain_text(notice)
    assert states(database) == [
        *(("P-1", "book", "applied"), ("P-2", "book", "withdrawn"), ("P-3", "book", "released")),
        *(("P-4", "book", "withdrawn"), ("P-1", "cancel", "released")),
    ]
    expect(page.locator(f"#change-{applied}").get_by_role("button")).to_have_count(0)


def test_only_a_clinician_decides_after_a_crisis(browse, client, database, staged):
    first, second = (staged("P-1", State.CRISIS, hours, crisis=True) for hours in (100, 102))
    reception = client("reception")
    assert f"/clinic/changes/{first}/" not in reception.get("/clinic").text
    database.execute("INSERT INTO weekly_shifts VALUES (DEFAULT, 'reception', 'clinician', 0, '9:00', '10:00', 'UTC')")
    for decision in ("release", "withdraw"):
        reception.submit(f"/clinic/changes/{first}/{decision}")
        assert "only a clinician decides" in reception.get("/clinic").text
    database.execute("DELETE FROM weekly_shifts")
    assert {state for *_, state in states(database)} == {"crisis"}
    page = browse("clinician-1", "/clinic", language="fr")
    page.on("dialog", lambda dialog: dialog.accept())
    page.locator(f"#waiting-{first}").get_by_role("button", name="Valider").click()
    page.locator(f"#waiting-{second}").get_by_role("button", name="Écarter").click()
    expect(page.get_by_text("Rien n'attend de décision.")).to_be_visible()
    assert [state for *_, state in states(database)] == ["released", "withdrawn"]


def test_attendance_is_marked_on_a_phone_and_reaches_the_figures(browse, client, database, staged):
    came, stayed_away = staged("P-1", State.APPLIED, 0), staged("P-2", State.APPLIED, 1, crisis=True)
    moved, to_come = (staged("P-3", State.APPLIED, hours, appointment="same") for hours in (2, 100))
    page = browse("reception", "/clinic", language="nl", viewport=PHONE)
    expect(page.locator("#appointments article")).to_have_count(2)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    for number, answer in ((came, "Niet gekomen"), (came, "Gekomen"), (stayed_away, "Niet gekomen")):
        button = page.locator(f"#appointment-{number}").get_by_role("button", name=answer, exact=True)
        button.click()
        expect(button).to_have_attribute("aria-pressed", "true")
    reception = client("reception")
    for number in (moved, to_come):
        reception.submit(f"/clinic/changes/{number}/attendance", attended="no")
    lines = reception.get("/figures/export.csv").text.splitlines()
    assert [line.partition(",")[2] for line in lines if "No-shows" in line] == [
        "New booking,0,1,",
        "After a crisis,1,1,",
    ]


def test_call_backs_are_by_due_time_and_of_the_viewers_lines(browse, client, database, staged, noon):
    change = staged("P-1", State.REVIEW, 100)
    for line, phone, hours in (("clinic", "+3211000002", 50), ("clinic", PATIENT, 0), ("barge", SKIPPER, 1)):
        queue_call_back(database, CallBack(uuid4(), "closed", line, "reception", phone, HOSTILE, noon + hours * HOUR))
    [(first,)] = database.execute("SELECT min(id) FROM call_backs")
    planner = client("planner")
    listed = planner.get("/call-backs").text
    assert (f"tel:{SKIPPER}" in listed, "+32" in listed) == (True, False)
    assert planner.submit(f"/call-backs/{first}/done").status_code == 404
    assert planner.get("/clinic").status_code == planner.submit(f"/clinic/changes/{change}/release").status_code == 403
    page = browse("reception", "/clinic")
    links = page.locator("#call_backs a[href^='tel:']")
    assert [link.get_attribute("href") for link in links.all()] == [f"tel:{PATIENT}", "tel:+3211000002"]
    expect(page.locator("#call_backs article").first).to_contain_text(f"Overdue {HOSTILE}")
    page.get_by_role("button", name=f"Done {PATIENT}").click()
    expect(links).to_have_count(1)
    done = database.execute("SELECT phone, done_by FROM call_backs WHERE done_at IS NOT NULL")
    assert done.fetchall() == [(PATIENT, "reception")]


def test_a_long_list_goes_on_a_next_page(browse, database, noon):
    for number in range(51):
        due = noon + number * HOUR
        queue_call_back(database, CallBack(uuid4(), "closed", "clinic", "reception", PATIENT, f"note {number}", due))
    page = browse("reception", "/call-backs")
    page.get_by_role("link", name="More").click()
    expect(page.locator("#call_backs .words")).to_have_text(["note 50"])
