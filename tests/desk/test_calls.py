import datetime as dt
import re

import pytest
from playwright.sync_api import expect

from dutyline.call import events
from dutyline.desk.pages import calls
from dutyline.privacy.tape import Silenced
from dutyline.store.explanation import explain
from dutyline.store.recordings import keep_recording
from dutyline.store.retention import erase_caller
from dutyline.store.timeline import moments
from tests.desk.scenes import PATIENT, SKIPPER


def why(call):
    return " ".join(map(str, explain(call.steps, call.core._line)))


def test_a_search_leads_to_the_call_its_reason_and_its_recording(browse, scene, desk, database):
    scene("clinic", "+3242000001").hangs_up().saved()
    call = scene(ago=600).crisis().waits(15).taken_by("reception").saved()
    keep_recording(database, desk.config.recording.key, call.id, Silenced(b"\xd5" * 16_000))
    page = browse("clinician-1", "/calls")
    page.get_by_label("Phone number").fill("011 00 00 01")
    page.keyboard.press("Enter")
    expect(page.locator("tbody tr")).to_have_count(1)
    page.locator("tbody a").click()
    expect(page.locator(".why li")).to_have_text(
        [
            "After 4 s the caller said: “Ik wil dood.”",
            "That is on the list of phrases that always raise an alarm (crisis).",
            "That rings whoever is on duty as clinician: clinician-1, clinician-2.",
            "After 16 s nobody had taken it, so it also rang reception (reception).",
            "reception had the caller 19 s into the call.",
            "That took 15 s, within the deadline of 45 s.",
        ]
    )
    expect(page.locator(".lanes")).to_contain_text("deadline 0:49")
    expect(page.locator(".is-alarm")).to_contain_text(re.compile("alarm score 0.97.*rule “wil dood”"))
    assert page.locator("audio").evaluate("async (audio) => { await audio.play(); return audio.duration; }") == 2
    page.get_by_role("button", name="Français").click()
    expect(page.locator(".why")).to_contain_text("Après 4 s, l'appelant a dit")
    recorded = database.execute("SELECT DISTINCT staff, action FROM access_record WHERE call_id = %s", [call.id])
    assert set(recorded) == {("clinician-1", "Opened a call"), ("clinician-1", "Played a recording")}
    assert "access_record" in erase_caller(database, PATIENT)


def test_searching_by_line_day_and_outcome_and_turning_pages(client, scene, monkeypatch):
    old = scene(ago=3 * 86_400).hangs_up().saved()
    alarm = scene(ago=20).crisis().taken_by("clinician-1").saved()
    port = scene("port", "+31100000001").hangs_up().saved()
    director = client("director")

    def found(query):
        return re.findall(r'href="/calls/([\w-]+)"', director.get(f"/calls?{query}").text)

    for query, expected in {
        "": [port, alarm, old],
        "line=port": [port],
        f"day={old.at:%Y-%m-%d}": [old],
        "outcome=abandoned&line=clinic": [old],
        "alarms=on": [alarm],
        "number=0001": [port, alarm, old],
        "number=%2B31 (0)10 000 0001": [port],
        "number=%25": [],
        "day=tomorrow": [],
        "day=9999-12-31&before=x": [],
    }.items():
        assert found(query) == [str(each.id) for each in expected], query
    monkeypatch.setattr(calls, "PAGE", 2)
    assert found(re.search(r'href="/calls\?(before=[\w-]+)"', director.get("/calls").text)[1]) == [str(old.id)]


@pytest.mark.parametrize(
    ("down", "reason", "rung"),
    [
        ((), "It went to the spill ladder because this held: confirmed cargo of another class.", "planner"),
        (["fleet"], "The last look-up was the cargo, in the fleet system: no answer.", "captain"),
    ],
)
def test_a_leak_is_explained_by_the_manifest(client, scene, stage, down, reason, rung):
    stage.reset(dt.datetime.now(dt.UTC).astimezone(), "barge", down)
    call = scene("barge", SKIPPER).says("Er lekt iets aan dek.", alarm="leak", score=0.81).saved()
    assert "No fixed phrase matched, but it scored 0.81 as an alarm (leak)" in why(call)
    assert reason in why(call)
    assert f"on duty as {rung}" in why(call)
    looked_up = next(str(each.wording) for each in moments(call.steps) if each.kind == "look_up")
    assert "Zeemeeuw, last known cargo: UN 1202 (class 3), 24 h old" in looked_up
    page = client("planner").get(f"/calls/{call.id}", headers={"Accept-Language": "nl"}).text
    assert "laatst bekende lading: UN 1202 (klasse 3), 24 uur oud" in page


def test_other_reasons_and_endings(scene):
    assert why(scene().hangs_up()) == "Nobody was rung for this call."
    port = scene("port", "+31100000001").says("Een vraag over een factuur.", intent="invoice", confidence=0.9)
    assert "always gives that subject (invoice) to a person" in why(port)
    assert "pressed the key for a person" in why(scene("port").send(events.KeyPressed("9")))
    assert "still had no answer" in why(scene("port").waits(60))
    assert "too distressed" in why(scene().says("Ik kan echt niet meer verder zo.", distressed=True))
    assert "Nobody was on the rota for this." in why(scene(on_duty=()).crisis())
    assert why(scene().crisis().hangs_up().waits(3700)).endswith(
        "so that someone calls back. Nobody took the call. The deadline of 45 s was missed."
    )
