import datetime as dt

import pytest
from playwright.sync_api import expect

from dutyline.agent.agent import check_routes
from dutyline.call.commands import FallBack
from dutyline.store.ring_tests import Ring, note_ring, take_up_rings
from dutyline.store.rota import Rota, put_on_duty
from dutyline.store.staffing import Person, people
from tests.call.virtual import VirtualCall
from tests.desk.conftest import PHONE


@pytest.fixture(autouse=True)
def demo_rota(stage, database):
    yield
    database.execute("DELETE FROM staff")
    put_on_duty(database, stage.world.on_duty)


def on_duty(rota, role, moment):
    return [(each.staff, each.phone) for each in rota.on_duty(moment) if each.role == role]


def fill_in(page, summary, **fields):
    page.get_by_text(summary, exact=True).click()
    form = page.locator("details[open] form")
    for name, value in fields.items():
        field = form.locator(f"[name={name}]")
        if name == "weekday":
            for day in value:
                form.get_by_label(day).check()
        elif field.evaluate("field => field.tagName") == "SELECT":
            field.select_option(value)
        else:
            field.fill(value)
    with page.expect_navigation():
        form.get_by_role("button", name="Add").click()
    expect(page.get_by_text("The rota is saved.")).to_be_visible()


def test_an_admin_builds_a_rota_that_the_agent_follows_by_itself(desk, browse):
    page, port = browse("director", "/rota"), desk.lines["port"]
    page.on("dialog", lambda dialog: dialog.accept())
    expect(page.locator("#gaps")).to_contain_text("Every role has somebody")
    page.locator("#overrides").get_by_role("button", name="Remove desk").click()
    expect(page.locator("#gaps-desk")).to_contain_text("No shift at all")
    fill_in(page, "Add a person", staff="Nacht één", phone="PJSIP/+31610000009@trunk", mobile="+31 6 1000 0009")
    night = {"role": "desk", "weekday": ["Fri", "Sat"], "starts": "22:00", "ends": "06:00"}
    fill_in(page, "Add a weekly shift", staff="Nacht één", **night)
    fill_in(page, "Somebody is away", staff="Nacht één", cover="desk", start="2090-01-07T00:00", end="2090-01-07T03:00")
    fill_in(page, "Add a single shift", staff="planner", role="desk", start="2090-01-09T08:00", end="2090-01-09T09:00")
    expect(page.locator("#gaps-desk")).to_contain_text("Nobody")
    page.goto("/rota?from=2090-01-06")
    expect(page.locator("#week-desk td").nth(1)).to_have_text(
        "00:00\u201303:00 desk 03:00\u201306:00 Nacht één 06:00\u201322:00 Nobody 22:00\u201324:00 Nacht één"
    )
    rota, friday = Rota(desk.config.database), dt.datetime(2090, 1, 6, 23, tzinfo=port.timezone)
    nights = [("Nacht één", "PJSIP/+31610000009@trunk")]
    found = [on_duty(rota, "desk", friday + dt.timedelta(hours=hours)) for hours in (0, 2, 5, 7, 57, 26 * 7 * 24)]
    assert found == [nights, [("desk", "PJSIP/desk")], nights, [], [("planner", "PJSIP/planner")], nights]


def test_a_role_with_only_weekly_shifts_starts_and_falls_back_in_its_gaps(desk, database):
    database.execute("DELETE FROM shifts WHERE role = 'desk'")
    for zone in ("Europe/Amsterdam", "Europe/Nowhere"):
        database.execute("INSERT INTO weekly_shifts VALUES (DEFAULT, 'desk', 'desk', 0, '9:00', '17:00', %s)", [zone])
    rota, port = Rota(desk.config.database), desk.lines["port"]
    check_routes(port, rota.roles())
    for hour, rung in ((16, ["desk"]), (17, [])):
        at = dt.datetime(2027, 1, 11, hour, tzinfo=port.timezone)
        call = VirtualCall(line=port, on_duty=rota.on_duty(at), at=at)
        call.wait(120)
        assert (list(call.first_rung()), bool(call.of(FallBack))) == (rung, not rung)


def test_a_shift_entered_in_sql_is_on_top_of_the_weekly_ones(desk, client, database):
    database.execute("INSERT INTO weekly_shifts VALUES (DEFAULT, 'planner', 'desk', 0, '0:00', '0:00', 'UTC')")
    database.execute("UPDATE shifts SET during = '[0001-01-01, 9999-12-31 23:59:59+00)' WHERE staff = 'desk'")
    monday = dt.datetime(2090, 1, 9, tzinfo=dt.UTC)
    assert [staff for staff, _ in on_duty(Rota(desk.config.database), "desk", monday)] == ["desk", "planner"]
    assert "At all hours" in client("desk").get("/rota").text


def test_no_dial_string_reaches_asterisk_that_is_more_than_one_phone(client, database):
    director, before = client("director"), people(database)
    for phone in (
        *("PJSIP/a&PJSIP/b", "PJSIP/a,30,U(x)", "PJSIP/${SHELL(id)}", "PJSIP/a\nb", "Local/s@dutyline-hand-off"),
        *("PJSIP/trunk/sip:a@b", "PJSIP/sip:a@trunk", "PJSIP/a;b", "PJSIP/\u0661@trunk", "PJSIP/", ""),
    ):
        director.submit("/rota/people/add", staff="locum", phone=phone)
        director.submit("/rota/people/change", staff="desk", phone=phone)
    assert "Write the phone as" in director.get("/rota").text
    assert people(database) == before


def test_a_person_is_changed_and_removed(browse, database):
    database.execute("INSERT INTO staff VALUES ('locum', 'Local/12@internal')")
    page = browse("director", "/rota", viewport=PHONE)
    page.on("dialog", lambda dialog: dialog.accept())
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    def edit(staff, button, mobile=""):
        row = page.get_by_role("article", name=staff, exact=True)
        row.get_by_text("Edit").click()
        row.get_by_label("Mobile").fill(mobile)
        with page.expect_navigation():
            row.get_by_role("button", name=button).click()

    edit("locum", "Save", "+32470000009")
    assert Person("locum", "Local/12@internal", "+32470000009") in people(database)
    edit("locum", "Remove")
    edit("planner", "Remove")
    expect(page.get_by_text("This person has an account.")).to_be_visible()
    assert {"locum", "planner"} & {person.id for person in people(database)} == {"planner"}


def test_a_planner_sees_and_rings_only_their_own_line_and_changes_nothing(browse, client, database):
    planner = client("planner")
    assert "clinician" not in planner.get("/rota").text
    assert planner.submit("/rota/ring", staff="clinician-1").status_code == 404
    assert planner.submit("/rota/people/change", staff="planner", phone="PJSIP/x").status_code == 403
    page = browse("planner", "/rota")
    page.get_by_role("button", name="Test ring captain-1").click()
    result = page.get_by_role("article", name="captain-1").get_by_role("status")
    expect(result).to_contain_text("Dialling")
    assert take_up_rings(database) == [("captain-1", "PJSIP/captain-1")]
    note_ring(database, "captain-1", Ring.ANSWERED)
    expect(result).to_contain_text("It rang and was answered")


@pytest.mark.parametrize("path", ["/rota?from=x", "/clinic?day=0001-01-01", "/figures?from=2030-01-02&to=2030-01-01"])
def test_a_date_that_cannot_be_used_is_refused(client, path):
    assert client("director").get(path).status_code == 422
