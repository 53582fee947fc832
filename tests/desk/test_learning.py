import pytest
import yaml
from playwright.sync_api import expect
from typer.testing import CliRunner

from dutyline.agent.line_folder import load_line
from dutyline.cli.main import app
from dutyline.desk.jobs import jobs
from dutyline.store.lessons import lessons
from tests.learning.recorded import PHRASES, forget_teaching, install_tiny_barge, journal, rehearse

FREE = "Met Jansen van de Zeemeeuw, we zijn leeg en beschikbaar."
HOSTILE = "</textarea><img src=x onerror=alert()> {{ rook }}"
DAY = "/review?day=2027-01-11"
JOB = 120_000  # ms, for a process that gives way to all others


@pytest.fixture
def tiny(tmp_path, monkeypatch, database):
    monkeypatch.setattr(jobs, "_latest", {})
    yield install_tiny_barge(tmp_path, monkeypatch)
    forget_teaching(database)


@pytest.fixture
def calls(tiny, stage, database):
    return journal(database, rehearse(stage, load_line("barge"), FREE, HOSTILE))


def test_a_planner_marks_a_call_makes_an_example_teaches_and_retrains(calls, browse, database, desk, tmp_path):
    page = browse("planner", DAY)
    expect(page.locator(".entry .words")).to_have_text([HOSTILE, FREE])
    page.get_by_role("button", name="Wrong").first.click()
    expect(page.get_by_role("button", name="Wrong", pressed=True)).to_have_count(1)
    assert database.execute("SELECT call_id, is_right FROM reviews").fetchall() == [(calls[1], False)]

    page.get_by_role("link", name="Teach").last.click()
    opening = page.get_by_label("What the caller asks")
    expect(opening).to_have_value(FREE.replace("Zeemeeuw", "{vessel}"))
    opening.fill("Met de {vessel}, we zijn leeg en beschikbaar.")
    page.get_by_role("button", name="Save as an example call").click()
    expect(page.get_by_text("passes, and is saved")).to_be_visible(timeout=JOB)

    page.get_by_label("Sentence").first.fill("De kanarie ligt stil in zijn kooi.")
    page.get_by_label("Means").first.select_option("gas")
    page.get_by_role("button", name="Add as training text").first.click()
    page.get_by_role("link", name="Training").click()
    expect(page.get_by_text("Waits for retraining")).to_be_visible()
    page.get_by_role("button", name="Retrain").click()
    expect(page.get_by_text("All 2 example calls passed")).to_be_visible(timeout=JOB)
    expect(page.get_by_text("In use")).to_be_visible()

    [example] = yaml.safe_load(page.request.get("/review/examples.yaml").text())
    assert example["says"] == ["Met de Zeemeeuw, we zijn leeg en beschikbaar."]
    (tmp_path / "site.toml").write_text(f'database = "{desk.config.database}"')
    assert "1 passed, 0 failed" in CliRunner().invoke(app, ["test", "--config", str(tmp_path / "site.toml")]).output

    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Remove").last.click()
    expect(page.get_by_text("None yet.")).to_be_visible()
    page.get_by_role("button", name="Remove").click()
    expect(page.get_by_text("Goes at the next retraining")).to_be_visible()


def test_an_example_that_fails_is_shown_and_not_saved(calls, browse, database):
    page = browse("planner", f"/review/calls/{calls[1]}")
    expect(page.get_by_label("What the caller asks").first).to_have_value(HOSTILE)
    page.get_by_label("Must go to").select_option("captain")
    page.get_by_role("button", name="Save as an example call").click()
    expect(page.get_by_text("route: expected captain, got planner")).to_be_visible(timeout=JOB)
    expect(page.get_by_label("Must go to")).to_have_value("captain")
    assert not page.locator("main img").count()
    assert not database.execute("SELECT FROM site_examples").rowcount


def test_a_backtest_lists_the_calls_that_would_go_elsewhere(calls, tiny, browse):
    (tiny / "nl/phrases.yaml").write_text(PHRASES.replace("brand", "rook"))
    page = browse("planner", "/backtest", language="nl")
    page.get_by_label("Oproepen sinds").fill("2027-01-01")
    page.get_by_role("button", name="Backtest starten").click()
    finding = page.locator(".finding")
    expect(finding).to_contain_text("De uitdrukking “rook” geeft alarm.", timeout=JOB)
    expect(finding).to_contain_text(HOSTILE)
    expect(finding.get_by_role("link")).to_have_attribute("href", f"/calls/{calls[1]}")


def test_nobody_sees_or_teaches_another_line(calls, client, database):
    planner, reception = client("planner"), client("reception")
    reception.submit("/review/sentences", line="clinic", language="nl", label="book", sentence="Geheime zin")
    [lesson] = lessons(database, "clinic")
    database.execute("UPDATE calls SET line = 'clinic' WHERE id = %s", [calls[0]])
    assert "Jansen" in reception.get(DAY).text
    assert "Jansen" not in planner.get(DAY).text
    assert "Geheime" not in planner.get("/review/training").text
    for path in ("/review", "/review/training", "/review/examples.yaml", "/backtest"):
        assert planner.get(path, params={"line": "clinic"}).status_code == 403
    removal = f"/review/sentences/{lesson.number}/remove"
    for path in ("/review/sentences", "/review/retrain", "/backtest", removal, "/review/examples/1/remove"):
        assert planner.submit(path, line="clinic").status_code == 403
    planner.submit(removal, line="barge")
    assert lessons(database, "clinic") == [lesson]
    own = f"/review/calls/{calls[0]}"
    answers = [planner.get(own), planner.submit(f"{own}/mark"), planner.submit(f"{own}/example")]
    assert [each.status_code for each in answers] == [404] * 3
    assert planner.get("/review?day=0001-01-01").status_code == 422
