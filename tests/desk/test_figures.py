import datetime as dt
from collections import Counter
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from dutyline.store import figures
from dutyline.store.retention import erase_caller, expire
from tests.desk.scenes import PATIENT, SKIPPER, Scene


@pytest.fixture
def calls(desk, stage):
    clinic, barge = desk.lines["clinic"], desk.lines["barge"]
    Scene(stage, clinic).crisis().waits(7.5).taken_by("clinician-1").saved()
    late = Scene(stage, clinic).crisis().waits(50).taken_by("reception").saved()
    Scene(stage, clinic, "+3242000001").says(
        "Je veux payer.", intent="payment", confidence=1, language="fr"
    ).hangs_up().saved()
    delay = Scene(stage, barge, SKIPPER).says("We lopen uit.", intent="delay", confidence=1, language="nl")
    delay.saved().waits(12).taken_by("planner").saved()
    return late


def counts(database):
    return database.execute("SELECT * FROM daily_counts ORDER BY 1, 2, 3, 4").fetchall()


def test_the_page_shows_each_figure_as_a_chart_and_a_table(browse, calls):
    page = browse("director", "/figures")
    tiles = ["4", "0 %", "50 %", "1", "8 s", "50 s", "12 s", "12 s"]
    assert [text.replace("\u202f", " ") for text in page.locator(".tile strong").all_inner_texts()] == tiles
    expect(page.locator("#hours svg rect")).to_have_count(24)
    page.locator("#questions summary").press("Enter")
    rows = page.locator("#questions tbody tr").all_inner_texts()
    assert [row.split()[:2] for row in rows] == [["crisis", "2"], ["delay", "1"], ["payment", "1"]]
    expect(page.locator("#missed tbody tr")).to_contain_text(["crisis 45 s 50 s"])
    page.get_by_label("Line").select_option("clinic")
    page.get_by_role("button", name="Show").click()
    expect(page.locator(".tile strong").first).to_have_text("3")
    with page.expect_download() as download:
        page.get_by_role("link", name="Export as CSV").click()
    exported = download.value.path().read_text(encoding="utf-8-sig").splitlines()
    assert {"Calls by language,French,1,3,", "Calls by outcome,Put through to a person,2,3,"} <= set(exported)
    assert exported[-1].endswith(f"clinic {calls.id},50,45,s")
    page.goto("/figures?from=2001-01-01&to=2001-12-31")
    expect(page.get_by_text("Nothing in this period.")).to_have_count(8)


def test_a_planner_gets_no_figure_of_the_clinic(client, calls):
    planner = client("planner")
    assert "Summary,Calls,1," in planner.get("/figures/export.csv").text
    for path in ("/figures", "/figures/export.csv"):
        assert not any(word in planner.get(path).text for word in ("crisis", "payment", "No-shows", str(calls.id)))
        assert planner.get(path, params={"line": "clinic"}).status_code == 403


def test_erased_and_expired_calls_leave_no_count_behind(desk, stage, database):
    Scene(stage, desk.lines["barge"], SKIPPER).hangs_up().saved()
    before = counts(database)
    Scene(stage, desk.lines["clinic"]).crisis().taken_by("clinician-1").saved()
    Scene(stage, desk.lines["barge"], PATIENT).hangs_up().saved()
    Scene(stage, desk.lines["port"], "+31100000001", ago=3 * 86_400).hangs_up().saved()
    assert len(counts(database)) > len(before) > 0
    erase_caller(database, PATIENT)
    assert expire(database, {"port": 2}) == 1
    assert counts(database) == before


def test_days_and_hours_are_the_lines_own_also_after_it_moves(desk, stage, database):
    port = desk.lines["port"]
    call = Scene(stage, port).hangs_up()
    call.at = dt.datetime(2020, 7, 1, 22, 30, tzinfo=dt.UTC)
    call.saved()
    for zone, day, hour in ((port.timezone, 2, "0"), (ZoneInfo("Europe/London"), 1, "23"), (port.timezone, 2, "0")):
        figures.count_lines(database, {"port": zone})
        period = figures.Period(dt.date(2020, 7, day), dt.date(2020, 7, day), zone)
        assert figures.facets(database, ["port"], period)["hour"] == {hour: 1}


def test_percentiles_are_by_nearest_rank():
    times = Counter({"5": 10, "9": 9, "100": 1})
    assert [figures.percentile(times, share) for share in (0.5, 0.95, 0.96)] == [5, 9, 100]
    assert figures.percentile({}, 0.5) is None
