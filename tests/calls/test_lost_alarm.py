"""scripts/bad_night.py runs every fault; this is the one that takes the most parts working together."""

from dutyline.sandbox.phones import Habit
from dutyline.store.database import connect
from tests.calls.watching import PATIENT, until


async def test_the_next_agent_has_a_caller_rung_back_who_hung_up_after_an_alarm(site, office):
    office.phones.habits |= dict.fromkeys(["clinician-1", "clinician-2", "reception"], Habit.NO_ANSWER)
    with connect(site.database) as connection:
        with site.agent() as agent:
            caller = await office.crisis_call()
            left_ringing = await office.ringing("clinician-1")
            caller.hang_up()
            await office.journal.has("CallerLeft")
            first = office.journal.row().id
            await until(lambda: connection.execute("SELECT FROM open_alarms WHERE call_id = %s", [first]).rowcount)
            agent.process.kill()
        with site.agent():
            await until(left_ringing.ended.is_set)
            await office.accept(await office.ringing("clinician-1"))
            await office.ringing(PATIENT)
            assert (await office.journal.finished()).outcome == "callback"
            taken = "SELECT FROM calls WHERE id = %s AND alarm_to_human > 0"
            await until(lambda: connection.execute(taken, [first]).rowcount)
            for phone in office.phones.rung:
                phone.hang_up()
