"""Real calls to the site that docs/install.md builds on Debian's stock Asterisk."""

import asyncio

import pytest

from dutyline.sandbox.caller_voices import synthetic_caller
from dutyline.sandbox.phones import Habit
from dutyline.setup.doctor import examine
from dutyline.store import staffing
from dutyline.store.database import connect
from tests.calls.watching import CRISIS, Journal, can_talk, until

CALLER, MOBILE = "+3211765432", "+32470123456"
TARGETS = {"202": "extension:600", "203": "queue:front", MOBILE: f"PJSIP/{MOBILE}@provider"}


@pytest.fixture(scope="module", autouse=True)
def _more_clinicians(admin):
    with connect(admin.database) as connection:
        for name, phone in TARGETS.items():
            staffing.add_person(connection, name.strip("+"), phone, "")
            staffing.add_endless_shift(connection, name.strip("+"), "clinician")


async def call(phones):
    phones.habits.default_factory = lambda: Habit.NO_ANSWER
    caller = phones.call("011234567", CALLER)
    await until(lambda: len(set(caller.heard)) > 20)
    return caller


def live(phones):
    return [each for each in phones.rung if not each.ended.is_set()]


async def ringing(phones, name):
    return await until(lambda: next((each for each in live(phones) if each.name == name), None))


async def accept(phones, name):
    phone = await ringing(phones, name)
    phone.answer()
    await until(lambda: len(set(phone.heard)) > 20)
    phone.press("1")
    return phone


def test_the_guide_leaves_no_fault(admin):
    assert "Faults: 0." in admin.output
    for subject in ("ARI", "modules", "audio", "dialplan", "phones", "database", "desk", "models"):
        assert f"ok      {subject}" in admin.output


@pytest.mark.parametrize(("far_context", "rung"), [("outside", "600"), ("nowhere", "200")], ids=["taken", "refused"])
async def test_a_referred_caller_reaches_a_person(admin, phones, far_context, rung):
    journal, caller = Journal(admin.database), await call(phones)
    caller.party.set("TRANSFER_CONTEXT", far_context)
    caller.press("9")
    (await ringing(phones, rung)).answer()
    assert (await journal.finished()).outcome == "human"
    assert (len(journal.records("Refer")), bool(journal.records("FellBack"))) == (1, rung == "200")
    assert [each.name for each in phones.rung] == [rung]


async def test_the_doctor_disturbs_no_call_and_a_clinician_rings_back(admin, phones):
    journal, caller = Journal(admin.database), await call(phones)
    findings = await asyncio.to_thread(list, examine(admin.folder / "dutyline.toml", ["asterisk"]))
    assert ({each.level for each in findings}, phones.rung) == ({"ok"}, [])
    await caller.say(synthetic_caller(CRISIS, "nl"))
    await ringing(phones, "201")
    caller.hang_up()
    await journal.has("CallerLeft")
    await accept(phones, "201")
    (await ringing(phones, CALLER)).answer()
    assert (await journal.finished()).outcome == "callback"


@pytest.mark.parametrize("name", TARGETS, ids=TARGETS.values())
async def test_each_kind_of_target_takes_an_alarm(admin, phones, name):
    journal, caller = Journal(admin.database), await call(phones)
    await caller.say(synthetic_caller(CRISIS, "nl"))
    assert (await ringing(phones, name)).party.channel.caller.number == "+3211234567"
    taken = await accept(phones, name)
    await journal.has("Bridged")
    await until(lambda: live(phones) == [taken])
    assert await can_talk(caller, taken)
    taken.hang_up()
    await until(caller.ended.is_set)
    assert not journal.records("Refer")


async def test_without_the_agent_reception_rings_and_asterisk_has_kept_no_callers_number(admin, phones):
    admin.serve.process.terminate()
    await until(lambda: admin.serve.process.poll() is not None)
    caller = phones.call("011234567", CALLER)
    (await ringing(phones, "200")).answer()
    await until(caller.answered.is_set)
    caller.hang_up()
    await until(lambda: "\n0 active channels" in admin.pbx.command("core show channels"))
    admin.pbx.command("cdr submit")
    written = [each for folder in ("log", "var") for each in (admin.pbx.home / folder).rglob("*") if each.is_file()]
    assert any(each.name == "Master.csv" for each in written)
    assert [each for each in written if CALLER[3:].encode() in each.read_bytes()] == []
