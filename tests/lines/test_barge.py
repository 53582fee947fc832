"""The barge line's routing, ladders and what they leave behind, with the real clients on their stand-ins."""

import json
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from functools import cache
from uuid import uuid4

import pytest

from dutyline.agent.consulting import consult, hints
from dutyline.agent.line_folder import load_line
from dutyline.backends.adn.edition import choose_edition, starter
from dutyline.backends.adn.edition_file import read_edition
from dutyline.backends.context import Context
from dutyline.backends.dispatch import ConfirmLoad
from dutyline.backends.fleet.manifest import Cargo
from dutyline.backends.fleet.vessel_file import read_vessels
from dutyline.backends.locks.locks import Locks
from dutyline.backends.locks.plan import Booking, LockPlan
from dutyline.backends.texts import TextGateway, send_due_texts
from dutyline.call import events
from dutyline.call.commands import CallBack, HandOff, Ring, SendText
from dutyline.errors import DutylineError
from dutyline.sandbox.stand_ins.texts import text_gateway
from dutyline.store.board import board_lines
from dutyline.store.incidents import close_incident, open_incidents
from tests.call.talk import Talk
from tests.call.virtual import MONDAY, replayed

ZEEMEEUW, ORION = "+31610000001", "+31610000002"
GAS, LEAK = "Er zit gas in de stuurhut.", "De ladingpomp lekt een beetje, het wordt opgevangen in de bak."
barge = cache(lambda: load_line("barge"))


@pytest.fixture(autouse=True)
def fleet(talking, stage):
    stage.reset(MONDAY, "barge")
    return stage.fleet


def call(*turns, caller=ZEEMEEUW, at=MONDAY, **options):
    talk = Talk(loaded=barge(), caller=caller, at=at, **options)
    talk.interpreter.hints = hints(Context(Talk.stage.backends, talk.id, caller, at), barge().line.flow)
    return talk.reply(*turns)


def ignoring(talk, seconds):
    for _ in range(seconds):
        talk.wait(1)
        for at, ring in [(at, each) for at, each in talk.log if isinstance(each, Ring)]:
            if at + ring.seconds == talk.now:
                talk.send(events.LegEnded(ring.leg, "no answer"))
    return talk


@pytest.mark.parametrize(
    ("cargoes", "route"),
    [
        ([Cargo("1202", "3", 1200, None)], "planner"),
        ([Cargo("1202", None, None, None)], "planner"),
        ([Cargo("1202", "3", 600, None), Cargo("1978", "2", 400, None)], "captain"),
        ([Cargo("1978", "3", 900, None)], "captain"),
        ([Cargo(None, "3", 900, "propaan")], "captain"),
        (["iets vloeibaars"], "captain"),
        ([], "captain"),
    ],
)
def test_a_leak_goes_to_the_planner_only_with_a_confirmed_cargo_of_another_class(fleet, cargoes, route):
    fleet.cargoes["ZMW"] = cargoes
    assert call(LEAK).core.summary.route == route


@pytest.mark.parametrize("more", ["We hebben trouwens butaan geladen.", "Het is bij de buurman.", "Het is de Orion."])
def test_what_is_said_next_moves_a_leak_up(more):
    talk = call(LEAK)
    talk.cut_in(more)
    assert talk.core.summary.route == "captain"


@pytest.mark.parametrize("words", [GAS, LEAK])
def test_hung_back_ends_delay_nothing_and_their_answer_lowers_nothing(words):
    talk = call(answers=False)
    talk.cut_in(words)
    assert talk.first_rung() == {"captain-1": 0, "captain-2": 0}
    talk.answers = True
    talk.answer()
    assert (talk.core.summary.route, "planner" in talk.first_rung()) == ("captain", False)


def test_the_captains_ladder(database, tmp_path):
    talk = ignoring(call(GAS), 185)
    assert {0, 90} <= {at for at, each in talk.log if isinstance(each, Ring) and each.staff == "captain-2"}
    assert talk.first_rung()["director"] == 180
    database.execute("UPDATE staff SET mobile = '+3161000010' || right(id, 1) WHERE id LIKE 'captain%'")
    database.execute("UPDATE texts SET due_at = now() + (purpose <> 'text')::int * interval '1 hour'")
    send_due_texts(database, TextGateway(url="http://127.0.0.1:1/"))
    assert database.execute("SELECT FROM texts WHERE failure = 'ConnectError' AND sent_at IS NULL").rowcount == 2
    database.execute("UPDATE texts SET due_at = now() WHERE tries > 0")
    with text_gateway(tmp_path / "texts") as gateway:
        send_due_texts(database, gateway)
        send_due_texts(database, gateway)
    texts = [json.loads(each) for each in (tmp_path / "texts").read_text().splitlines()]
    assert sorted(each["to"] for each in texts) == ["+31610000101", "+31610000102"]
    assert all(word in texts[0]["text"] for word in ("Zeemeeuw", ZEEMEEUW))


@pytest.mark.parametrize("words", [LEAK, "We lopen drie uur vertraging op door het lage water."])
def test_the_planner_has_four_minutes(words):
    assert ignoring(call(words), 245).first_rung() == {"planner": 0, "captain-1": 240, "captain-2": 240}


def test_an_incident_has_a_reminder_until_it_is_closed(database):
    call(GAS).intents()
    [incident] = open_incidents(database)
    assert (incident.vessel, incident.remind_at - incident.began_at) == ("Zeemeeuw", timedelta(minutes=30))
    assert database.execute("SELECT FROM texts WHERE due_at = %s", [incident.remind_at]).rowcount == 2
    close_incident(database, incident.number, "captain-1")
    assert not database.execute("SELECT FROM texts").rowcount


def test_a_stranger_is_asked_for_vessel_and_position_and_the_briefing_has_it_all(stage):
    stage.reset(MONDAY, "barge", down=["fleet"])
    talk = call(GAS, "De Orion.", "Vlak voor Dordrecht.", caller="+31699999999")
    assert [text[:14] for text in talk.said()[1:4]] == ["Ik bel nu de k", "Hoe heet uw sc", "Waar bent u nu"]
    talk.accept("captain-1")
    assert talk.said(1)[-1] == (
        "Orion meldt: Er zit gas in de stuurhut. Positie: Vlak voor Dordrecht. Niet bevestigd, 24 uur oude lading, "
        "van zondag 10 januari: 900 ton propaan, klasse 2. Gepland: Kreekrak, maandag 11 januari om 16 uur 30."
    )
    assert HandOff(1) in talk.send(events.LegKeyPressed(1, "1"))
    assert replayed(barge().line, talk.steps) == [step.commands for step in talk.steps]


def test_whoever_rings_back_is_briefed_first():
    talk = call(GAS).hang_up()
    talk.accept("captain-1")
    assert ("Zeemeeuw meldt" in talk.said(1)[-1], talk.of(CallBack)) == (True, [])
    assert CallBack(1) in talk.send(events.Spoken("briefing", 1))


def test_a_report_for_the_planner_outlives_a_hang_up():
    [call_back] = call("Onze radar is kapot, we liggen veilig aan de kade.").hang_up().call_backs()
    assert (call_back.role, "radar" in call_back.note) == ("planner", True)


def test_a_note_and_a_briefing_keep_no_digits_that_the_turn_withheld():
    talk = call("Onze radar is kapot, we liggen veilig aan de kade, het is 11122.")
    talk.cut_in("En dan nog 2333.")
    talk.accept("planner")
    assert "2333" in talk.said(1)[-1]
    [call_back] = talk.hang_up().call_backs()
    assert ("meldt: En dan nog #" in call_back.note, "nog 2333" in repr(talk.steps)) == (True, False)


def test_a_text_keeps_phone_numbers_and_no_other_long_number(stage, database):
    body = f"Alarm van {ORION} met 111222333. Bel +31101234567."
    consult(Context(stage.backends, uuid4(), ORION, MONDAY), "barge", SendText(1, "text", ("planner",), body, MONDAY))
    assert database.execute("SELECT body FROM texts").fetchall() == [(body.replace("111222333", "#"),)]


@pytest.mark.parametrize(("hour", "route"), [("drie", None), ("acht", "planner")])
def test_an_arrival_far_past_its_slot_is_a_delay(database, hour, route):
    talk = call(f"We zijn vandaag om {hour} uur 's middags bij de Volkerak.", "Ja.")
    assert (talk.core.summary.route, [each.is_open for each in board_lines(database, MONDAY)]) == (route, [True])
    if route:
        talk.accept("planner")
        assert talk.said(1)[-1].startswith("Zeemeeuw. Komt pas maandag 11 januari om 20 uur bij Volkerak.")


def test_a_call_is_one_line_on_the_board_and_a_rebooking_is_a_request(database):
    night = MONDAY.replace(hour=1)
    talk = call(
        "We zijn om drie uur bij de Volkerak.", "Ja.", "Kun je de sluis omboeken naar half vier?", "Ja.", at=night
    )
    [line] = board_lines(database, night)
    reports = [(each.kind, each.lock, f"{each.at:%H:%M}") for each in line.reports]
    assert (reports, line.is_open) == ([("eta", "Volkerak", "03:00"), ("rebook", "Volkerak", "03:30")], True)
    assert "verzoek" in talk.last.text


def test_fifty_look_ups_of_one_barge_make_one_request(stage, fleet):
    fleet.requests.clear()
    with ThreadPoolExecutor(50) as threads:
        context = Context(stage.backends, uuid4(), ORION, MONDAY)
        loads = list(threads.map(lambda _: ConfirmLoad("ORN").answer(context), range(50)))
    assert ({each.cargoes[0].name for each in loads}, len(fleet.requests)) == ({"propaan"}, 1)


def test_an_imported_edition_decides_and_is_recorded(database, tmp_path):
    (tmp_path / "adn.csv").write_text("Tabel A\nUN-nummer;Benaming;Klasse\n1202;GASOLIE;3\n1202;GASOLIE, warm;2\n")
    choose_edition(database, read_edition(tmp_path / "adn.csv", "ADN 2099"))
    talk = call(LEAK)
    assert (talk.core.summary.route, "ADN 2099" in repr(talk.steps)) == ("captain", True)
    (tmp_path / "adn.csv").write_text("UN;Class\n1978;2\n")
    with pytest.raises(DutylineError, match="other contents"):
        choose_edition(database, read_edition(tmp_path / "adn.csv", "ADN 2099"))


def test_a_lock_note_gives_a_cargo_or_nothing():
    notes = ["900t propaan", "UN 1202", "propaan of butaan?", "geen benzeen", "dieseltje, check nog", ""]
    plan = LockPlan(tuple(Booking("VKR", "ZMW", MONDAY, note) for note in notes), (), datetime.now(UTC))
    locks = Locks(lambda *_: plan, {}, lambda note, names: "1202" if "dieseltje" in note else None)
    for expected in (None, "1202"):
        locks.poll(MONDAY, starter())
        found = [each.cargo and each.cargo.un for each in locks.passages("ZMW", MONDAY)]
        assert found == ["1978", "1202", None, None, expected, None]
    assert locks.passages("ZMW", MONDAY + timedelta(minutes=6)) is None


def test_two_vessels_cannot_share_a_number(tmp_path):
    (tmp_path / "fleet.csv").write_text("Code;Schip;Mobiel\nzmw;Zeemeeuw;06-10000001\nORN;Orion;+31 6 1000 0001\n")
    with pytest.raises(DutylineError, match=r"row 3.*another vessel"):
        read_vessels(tmp_path / "fleet.csv", "NL")


@pytest.mark.parametrize(
    ("turns", "route"),
    [
        (["We zijn om drie uur bij de Volkerak.", "Ja. Help!"], "captain"),
        (["We zijn om drie uur bij de Volkerak, en de boegschroef doet het niet."], "planner"),
        (["Ik bevestig de lading, negenhonderd ton benzine."], "planner"),
    ],
)
def test_a_routine_call_hides_nothing(turns, route):
    assert call(*turns).core.summary.route == route


@pytest.mark.parametrize(
    ("words", "read_back"),
    [
        ("Kun je de Krammersluis omboeken naar vier uur?", "U vraagt om te schutten bij Krammer om 16 uur."),
        ("We komen om vier uur in Antwerpen aan.", "Aankomst om 16 uur."),
        ("We zijn over een half uur bij de sluis.", "Aankomst bij Volkerak om 9 uur 30."),
    ],
)
def test_the_read_back_has_the_right_lock_and_time(words, read_back):
    assert call(words).last.text.startswith(read_back)


def test_a_hand_off_to_the_planner_waits_for_the_end_of_a_sentence():
    talk = call("Mag ik de planner spreken?")
    talk.accept("planner")
    talk.send(events.CallerSpeaking(), events.Spoken("briefing", 1))
    talk.wait(1)
    talk.cut_in(GAS)
    assert (talk.of(HandOff), "captain-1" in talk.first_rung()) == ([], True)


def test_an_id_number_keyed_at_a_time_is_not_stored_as_a_day_and_an_hour():
    talk = call("Ik wil mijn aankomsttijd doorgeven.")
    talk.press("120314251")
    assert ("14:25" in repr(talk.steps), talk.last.sentence) == (False, "time")
