import datetime as dt
import re

import pytest
from playwright.sync_api import expect

from dutyline.agent.health import Health
from dutyline.backends.locks.locks import LockSettings
from dutyline.store.audit import find_ids
from tests.desk.conftest import PHONE
from tests.desk.scenes import PATIENT, SKIPPER

HOSTILE = "<img src=x onerror=alert(1)></li><script>alert(2)</script> {{ 7*7 }} {when.__class__} =cmd|x"
COUNT_TONES = """() => {
    const start = OscillatorNode.prototype.start;
    let tones = 0;
    OscillatorNode.prototype.start = function () {
        document.body.dataset.tones = Math.min(++tones, 2);
        start.call(this);
    };
}"""


def test_calls_appear_most_urgent_first_and_leave_when_they_end(browse, scene):
    page = browse("director")
    expect(page.get_by_text("No call is in progress.")).to_be_visible()
    scene("clinic", "+3211000002", ago=9).says("Goedemorgen.").saved()
    scene("port", "+3242000001", ago=6).says("Een medewerker graag.", intent="human", confidence=1).saved()
    urgent = scene(ago=4).crisis().saved()
    expect(page.locator("article h2")).to_have_text([PATIENT, "+3242000001", "+3211000002"])
    card = page.locator("article").first
    expect(card.locator(".leg")).to_have_text(["clinician-1 is being rung", "clinician-2 is being rung"])
    expect(card.locator(".alarm-said")).to_contain_text("Ik wil dood.")
    expect(card.locator(".countdown")).to_have_text(re.compile(r"0:[34]\d\s*to the deadline"))
    card.get_by_role("link").focus()
    urgent.says("Ik ben thuis.").saved()
    expect(card).to_contain_text("Ik ben thuis.")
    expect(card.get_by_role("link")).to_be_focused()
    urgent.taken_by("clinician-2").saved()
    expect(page.locator("article")).to_have_count(2)


def test_an_alarm_that_nobody_took_sounds_on_every_page_until_it_is_acknowledged_by_keyboard(browse, scene, client):
    page = browse("reception", "/calls")
    page.evaluate(COUNT_TONES)
    call = scene(ago=60).crisis().waits(50).saved()
    expect(page.locator(".alarm")).to_contain_text("Nobody has taken this alarm")
    for key in ("Tab", "Enter"):  # skips the menu, and lets the browser make sound
        page.keyboard.press(key)
    expect(page.locator("body")).to_have_attribute("data-tones", "2")
    call.hangs_up().waits(3700).saved()
    assert "Nobody has taken this alarm" in client("clinician-1").get("/").text
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".why")).to_contain_text("reception acknowledged the alarm")
    expect(page.locator(".alarm")).to_have_count(0)
    colleague = client("clinician-1")
    colleague.submit(f"/alarms/{call.id}/acknowledge")
    assert "already taken or acknowledged" in colleague.get("/").text


@pytest.mark.parametrize(("quiet", "heartbeat", "is_lost"), [(20, 1, False), (20, 20, True), (100, 1, True)])
def test_an_alarm_whose_agent_died_stays_on_top(client, scene, database, quiet, heartbeat, is_lost):
    scene().crisis().saved()
    database.execute("UPDATE calls SET written_at = now() - %s", [dt.timedelta(seconds=quiet)])
    database.execute("INSERT INTO health VALUES ('agent', now() - %s)", [dt.timedelta(seconds=heartbeat)])
    text = client("reception").get("/").text
    assert ("The agent stopped during an alarm" in text, "<article" not in text) == (is_lost, is_lost)


def test_an_alarm_that_is_taken_late_needs_no_acknowledging(client, scene):
    scene().crisis().waits(50).taken_by("reception").saved()
    assert "data-sounds" not in client("reception").get("/alarms").text


def test_a_hostile_transcript_stays_text(browse, scene):
    page = browse("reception", viewport=PHONE)
    page.on("dialog", lambda dialog: pytest.fail(dialog.message))
    call = scene().crisis(HOSTILE + " " + "w" * 200).saved()
    stored = call.steps[-1].event["text"]
    assert "<script>" in stored
    for place in (".alarm-said", ".why"):
        expect(page.locator(place)).to_contain_text(stored)
        assert page.locator("main img, main script").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
        page.goto(f"/calls/{call.id}")


def test_a_planner_sees_nothing_of_a_clinic_call(client, scene, database):
    call = scene().crisis().waits(50).saved()
    scene("barge", SKIPPER).saved()
    client("reception").get(f"/calls/{call.id}")
    database.execute("UPDATE accounts SET is_admin = true WHERE staff = 'planner'")
    planner = client("planner")
    assert SKIPPER in planner.get("/").text
    for path in (
        "/",
        "/alarms",
        "/calls",
        "/calls?line=clinic",
        "/calls?number=11000001",
        "/calls?alarms=on",
        "/access",
    ):
        answer = planner.get(path)
        assert answer.status_code == 200
        assert not [secret for secret in (PATIENT, str(call.id), "wil dood") if secret in answer.text], path
    for path in (f"/calls/{call.id}", f"/calls/{call.id}/recording.wav"):
        assert planner.get(path).status_code == 404
    assert planner.submit(f"/alarms/{call.id}/acknowledge").status_code == 404
    assert find_ids(database, []) == []


def test_health_shows_what_the_agent_noted(client, desk, stage, scene, database, monkeypatch):
    locks = LockSettings(url="http://localhost", user="", password="", mailbox="", timezone="Europe/Amsterdam")
    monkeypatch.setitem(vars(desk), "config", desk.config.model_copy(update={"locks": locks}))
    planner, health = client("planner"), Health(stage.backends.pool, ["barge"])
    assert "not running" in planner.get("/").text
    ask = health.watching("locks", int)
    assert ask("7") == 7
    health.write()
    text = planner.get("/").text
    assert ("not running" in text, "<span>answered " in text) == (False, True)
    with pytest.raises(ValueError, match="invalid literal"):
        ask("down")
    health.write()
    scene("barge", SKIPPER).says("Gas!", alarm="gas", score=1).saved()
    assert "not sent" not in planner.get("/").text
    database.execute("UPDATE texts SET failure = 'HTTP 500'")
    text = planner.get("/").text
    assert ("failing; last answered" in text, "2 not sent" in text) == (True, True)


def test_a_page_says_so_when_it_can_no_longer_show_alarms(browse, database):
    page = browse("reception")
    page.route("**/*", lambda route: route.abort())
    expect(page.get_by_text("This page is not up to date")).to_be_visible()
    database.execute("DELETE FROM sessions")
    page.unroute("**/*")
    expect(page.get_by_text("You are signed out")).to_be_visible()
