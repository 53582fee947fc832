import datetime as dt
import io
import time
from dataclasses import replace

import openpyxl
import pytest
from playwright.sync_api import expect

from dutyline.config import DeskSettings
from dutyline.desk.app import desk_server
from dutyline.desk.board_export import KeptBoard
from dutyline.store.board import Report, post
from dutyline.store.incidents import open_incident
from dutyline.store.retention import erase_caller
from dutyline.store.vessels import replace_vessels
from tests.desk.scenes import SKIPPER, Scene

HOSTILE = '=HYPERLINK("x");@SUM(A) <script>alert(document)</script>'


@pytest.fixture
def report(desk, stage, database):
    replace_vessels(database, stage.world.barge.records)

    def add(kind, said=HOSTILE):
        call = Scene(stage, desk.lines["barge"], SKIPPER).says(said).hangs_up().saved()
        post(database, call.id, call.at, "ZMW", Report(kind, "Volkerak", call.at))

    return add


def test_a_planner_ticks_off_a_request_and_closes_an_incident(desk, stage, browse, database, report):
    Scene(stage, desk.lines["barge"], SKIPPER, ago=3700).says("Ik ruik gas.", alarm="gas").saved()
    page = browse("planner", "/board")
    page.on("dialog", lambda dialog: dialog.accept())
    expect(page.locator(".incident")).to_contain_text("Zeemeeuw Not reported yet Ik ruik gas.")
    expect(page.locator(".elapsed")).to_contain_text("1:01:")
    report("rebook")
    expect(page.locator("#requests")).to_contain_text(HOSTILE)
    assert min(button.bounding_box()["height"] for button in page.locator("#board button").all()) >= 56
    page.get_by_role("button", name="Done Zeemeeuw").click()
    expect(page.locator("#reports")).to_contain_text("Done by planner")
    page.get_by_role("button", name="Close the incident").click()
    expect(page.locator(".incident")).to_have_count(0)
    assert database.execute("SELECT reported_by FROM incidents").fetchall() == [("planner",)]
    assert not database.execute("SELECT FROM texts WHERE purpose = 'reminder'").rowcount


def test_what_a_caller_said_stays_text_in_both_exports(browse, report):
    report("eta")
    page, files = browse("planner", "/board", language="nl"), {}
    for kind in ("Excel", "CSV"):
        with page.expect_download() as download:
            page.get_by_role("button", name=kind).click()
        files[kind] = download.value.path().read_bytes()
    _, row = openpyxl.load_workbook(io.BytesIO(files["Excel"])).active
    assert [cell.value for cell in row[2:5]] == ["Zeemeeuw", "Verwacht", "Volkerak"]
    assert (row[-1].value, row[-1].data_type) == (HOSTILE, "s")
    assert b""";"'=HYPERLINK(""x"");'@SUM""" in files["CSV"]


def test_a_planner_gets_no_incident_of_the_clinic(desk, stage, client, database, tmp_path):
    call = Scene(stage, desk.lines["clinic"]).crisis().saved()
    open_incident(database, call.id, call.at, call.at + dt.timedelta(hours=1))
    [(number,)] = database.execute("SELECT number FROM incidents")
    planner = client("planner")
    KeptBoard(desk, str(tmp_path / "board.csv")).refresh()
    assert "wil dood" in client("director").get("/board").text
    for text in (
        planner.get("/board").text,
        planner.get("/board/export.csv").text,
        (tmp_path / "board.csv").read_text(),
    ):
        assert not any(secret in text for secret in ("wil dood", str(call.id), "+32"))
    assert planner.submit(f"/board/incidents/{number}/close").status_code == 404
    assert client("reception").get("/board/export.xlsx").status_code == 403


def test_the_kept_file_is_replaced_whole_and_follows_erasure(desk, client, database, report, tmp_path):
    file = tmp_path / "share" / "board.csv"
    kept = KeptBoard(replace(desk, config_file=tmp_path / "dutyline.toml"), "share/board.csv")
    kept.refresh()
    assert "cannot be written" in client("planner").get("/board").text
    file.parent.mkdir()
    kept.refresh()
    assert not desk.faults
    file.chmod(0o644)
    with file.open() as reader:
        report("cargo", "De lading klopt.")
        kept.refresh()
        assert len(reader.readlines()) == 1
    written = file.stat()
    assert ("De lading klopt." in file.read_text(), written.st_mode & 0o777) == (True, 0o644)
    kept.refresh()
    assert file.stat().st_mtime_ns == written.st_mtime_ns
    erase_caller(database, SKIPPER)
    kept.refresh()
    assert "Zeemeeuw" not in file.read_text()
    assert list(file.parent.iterdir()) == [file]


def test_the_desk_keeps_the_file_that_its_settings_name(desk, report, tmp_path):
    report("eta")
    config = desk.config.model_copy(update={"desk": DeskSettings(board_file="board.xlsx", board_language="fr")})
    with desk_server(config, tmp_path / "dutyline.toml"):
        for _ in range(600):
            if (tmp_path / "board.xlsx").exists():
                break
            time.sleep(0.05)
    rows = openpyxl.load_workbook(tmp_path / "board.xlsx").active.values
    assert [row[2] for row in rows] == ["Bateau", "Zeemeeuw"]
