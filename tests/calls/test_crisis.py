import asyncio

import pytest

from dutyline.audio import Audio, phone_band
from dutyline.sandbox.caller_voices import synthetic_caller
from dutyline.sandbox.phones import Habit
from dutyline.sandbox.recordings import recordings
from dutyline.store.database import connect
from dutyline.store.rota import REFRESH_SECONDS
from dutyline.telephony.party import LEASE_SECONDS
from tests.call.virtual import clinic, replayed
from tests.calls.watching import CRISIS, PATIENT, can_talk, until

pytestmark = pytest.mark.usefixtures("agent")


@pytest.fixture(autouse=True)
def _staff_wait_for_the_test(office):
    office.phones.habits |= dict.fromkeys(["clinician-1", "clinician-2", "reception"], Habit.NO_ANSWER)


async def test_two_phones_ring_one_accepts_and_the_two_talk(office):
    caller = await office.crisis_call()
    loser, winner = await office.ringing("clinician-1"), await office.ringing("clinician-2")
    await office.accept(winner)
    row = await office.journal.finished()
    await until(loser.ended.is_set)
    await asyncio.sleep(LEASE_SECONDS + 1)  # no lease may be left running on either of them
    assert await can_talk(caller, winner)
    assert (row.route, row.outcome, row.agenda_barred, row.caller) == ("clinician", "human", True, PATIENT)
    assert 0 < row.alarm_to_human < row.human_at
    steps = office.journal.steps()
    assert replayed(clinic(), steps) == [step.commands for step in steps]
    caller.hang_up()
    await until(winner.ended.is_set)


async def test_fault_22_voicemail_cannot_take_the_call(office):
    office.phones.habits["clinician-1"] = Habit.VOICEMAIL
    caller = await office.crisis_call()
    voicemail, person = await office.ringing("clinician-1"), await office.ringing("clinician-2")
    secret = synthetic_caller("Mijn naam en mijn adres.", "nl")
    await caller.say(secret)
    await office.accept(person)
    await until(voicemail.ended.is_set)
    assert not voicemail.has_heard(secret)
    assert await can_talk(caller, person)
    person.hang_up()
    await until(caller.ended.is_set)


async def test_fault_23_a_busy_and_an_invalid_target_move_on(office):
    office.phones.habits["clinician-1"] = Habit.BUSY
    with connect(office.site.database) as database:
        database.execute("UPDATE staff SET phone = 'PJSIP/nobody' WHERE id = 'clinician-2'")
        try:
            await asyncio.sleep(REFRESH_SECONDS + 1.5)
            caller = await office.crisis_call()
            reception = await office.ringing("reception")
        finally:
            database.execute("UPDATE staff SET phone = 'PJSIP/clinician-2' WHERE id = 'clinician-2'")
    await office.accept(reception)
    await office.journal.finished()
    assert await can_talk(caller, reception)
    assert {each["cause"] for each in office.journal.records("LegEnded")} == {"busy", "invalid target"}
    assert {"type": "TimerExpired", "timer": "next rung"} not in office.journal.records("TimerExpired")
    await asyncio.sleep(REFRESH_SECONDS)


async def test_fault_21_staff_ring_back_a_caller_who_hung_up(office):
    office.phones.habits[PATIENT] = Habit.NO_ANSWER
    (await office.crisis_call()).hang_up()
    clinician = await office.ringing("clinician-1")
    await office.journal.has("CallerLeft")
    await office.accept(clinician)
    (await office.ringing(PATIENT)).hang_up("busy")
    await office.journal.has("Say", sentence="crisis.no_reply")
    clinician.press("1")
    patient = await office.ringing(PATIENT)
    patient.answer()
    assert (await office.journal.finished()).outcome == "callback"
    await asyncio.sleep(LEASE_SECONDS + 1)
    assert await can_talk(clinician, patient)


async def test_fault_25_a_colleague_picks_up_the_ringing_phone(office):
    caller = await office.crisis_call()
    await until(lambda: len(office.journal.records("LegRinging")) == 2)
    colleague = office.dial("*8", "reception")
    await until(lambda: len(set(colleague.heard)) > 20)
    await asyncio.sleep(LEASE_SECONDS)
    colleague.press("1")
    assert (await office.journal.finished()).outcome == "human"
    assert await can_talk(caller, colleague)


async def test_an_alarm_overtakes_a_transfer_to_reception(office):
    caller = await office.call()
    caller.press("9")  # in mid-greeting: field fault 13
    await office.ringing("reception")
    await caller.say(synthetic_caller(CRISIS, "nl", 2))
    await office.accept(await office.ringing("clinician-1"))
    assert (await office.journal.finished()).route == "clinician"


async def test_an_alarm_fires_in_mid_monologue(office):
    caller = await office.call()
    text = f"Goeiemorgen, ik bel omdat {CRISIS[:-1]} " + "en verder ben ik gisteren naar de winkel geweest " * 4
    talking = asyncio.create_task(caller.say(synthetic_caller(text, "nl")))
    await office.journal.has("Ring")
    assert (
        next(step.event["span"] for step in office.journal.steps() if step.event.get("understood", {}).get("alarm"))
        == "window"
    )
    await office.accept(await office.ringing("clinician-1"))
    await talking


async def test_a_real_voice_is_heard_in_the_language_of_its_prefix(office):
    recording = next(each for each in recordings("fr") if each.name == "vm-nobodyavail")
    caller = await office.call("+3242000001")
    await caller.say(phone_band(Audio.read(recording.path)))
    turns = await office.journal.has("Heard", span="turn")
    assert "prendre votre appel" in turns[0]["text"]
    assert office.journal.row().language == "fr"


@pytest.mark.parametrize("state", ["connecting", "greeting", "ringing", "offered"])
async def test_fault_20_a_hang_up_in_any_state_leaves_nothing(office, state):
    caller = office.dial() if state == "connecting" else await office.call()
    await until(caller.answered.is_set)
    if state in ("ringing", "offered"):
        caller.press("9")
        reception = await office.ringing("reception")
    if state == "offered":
        reception.answer()
        await office.journal.has("LegAnswered")
    caller.hang_up()
    assert (await office.journal.finished()).outcome == ("unanswered" if office.phones.rung else "abandoned")
    await until(lambda: all(phone.ended.is_set() for phone in office.phones.rung))


async def test_spoken_and_keyed_digits_reach_no_file(office):
    def keyed():
        answers = [each["text"] for each in office.journal.records("Heard") if each["span"] == "keys"]
        return answers + [each["key"] for each in office.journal.records("KeyPressed")]

    caller = await office.call(None)
    await caller.say(synthetic_caller("Mijn nummer is zeven, vier, acht, vijf, drie, zes, zeven, vier, acht.", "nl"))
    await office.journal.has("Heard", span="turn")
    caller.press("748536748")
    await until(lambda: len(keyed()) == 9)
    caller.hang_up()
    assert (await office.journal.finished()).caller is None
    assert set(keyed()) <= {"?", "#"}
    stored = b"".join(path.read_bytes() for path in office.site.state.rglob("*") if path.is_file())
    assert not [piece for piece in (b"748536", b"7, 4, 8", b"zeven, vier", b"vijf, drie") if piece in stored]
