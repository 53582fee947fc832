import asyncio
import contextlib
from datetime import UTC, datetime

import httpx
from psycopg.rows import namedtuple_row

from dutyline.sandbox.caller_voices import synthetic_caller
from dutyline.store.database import connect
from dutyline.store.journal import read_steps

CLINIC, PATIENT = "+3211000100", "+3211000001"
CRISIS = "Ik wil mezelf iets aandoen."


async def until(condition, seconds=30):
    """Waits for a truthy value. The limit only stops a broken test; it measures nothing."""
    async with asyncio.timeout(seconds):
        while not (value := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    return value


def listed(pbx, what):
    return httpx.get(
        f"{pbx.ari.url}/ari/{what}", auth=(pbx.ari.user, pbx.password), trust_env=False, verify=False
    ).json()


def is_clear(pbx, bridges=True):
    return not listed(pbx, "channels") and not (bridges and listed(pbx, "bridges"))


async def can_talk(one, other):
    sound = synthetic_caller("Hoort u mij goed?", "nl")
    for phone in (one, other):
        phone.heard.clear()
    await asyncio.gather(one.say(sound), other.say(sound))
    with contextlib.suppress(TimeoutError):
        return await until(lambda: one.has_heard(sound) and other.has_heard(sound), seconds=3)


class Journal:
    """What was journalled since this was made."""

    def __init__(self, database):
        self._database, self._since = database, datetime.now(UTC)

    def row(self):
        with connect(self._database) as connection, connection.cursor(row_factory=namedtuple_row) as cursor:
            query = "SELECT * FROM calls WHERE connected_at > %s ORDER BY connected_at DESC"
            return cursor.execute(query, [self._since]).fetchone()

    def steps(self):
        row = self.row()
        with connect(self._database) as connection:
            return read_steps(connection, row.id) if row else []

    def records(self, kind):
        return [each for step in self.steps() for each in (step.event, *step.commands) if each["type"] == kind]

    async def has(self, kind, **fields):
        return await until(lambda: [each for each in self.records(kind) if fields.items() <= each.items()])

    async def finished(self):
        await self.has("Finish")
        return self.row()


class Office:
    def __init__(self, site, phones):
        self.site, self.phones, self.journal = site, phones, Journal(site.database)
        self.expects_no_bridges = True
        self._callers = []

    def dial(self, number=CLINIC, caller=PATIENT):
        self._callers.append(self.phones.call(number, caller))
        return self._callers[-1]

    async def call(self, caller=PATIENT):
        """Returns once the greeting is coming through."""
        phone = self.dial(caller=caller)
        await until(lambda: len(set(phone.heard)) > 20)
        return phone

    async def crisis_call(self, caller=PATIENT):
        phone = await self.call(caller)
        await phone.say(synthetic_caller(CRISIS, "nl"))
        return phone

    async def ringing(self, name):
        live = await until(lambda: [each for each in self.phones.rung if each.name == name and not each.ended.is_set()])
        return live[-1]

    async def accept(self, phone):
        phone.answer()
        await until(lambda: len(set(phone.heard)) > 20)
        phone.press("1")

    async def hang_up_all(self):
        for phone in self._callers:
            phone.hang_up()
        row = self.journal.row()
        if row and row.alarm_at is not None and row.human_at is None and self.expects_no_bridges:
            await self._take_the_call_back()
        for phone in self.phones.rung:
            phone.hang_up()

    async def _take_the_call_back(self):
        """Staff would otherwise be rung for an hour."""
        self.phones.habits.clear()
        for phone in self.phones.rung:
            if phone.name.startswith("clinician") and not phone.answered.is_set() and not phone.ended.is_set():
                await self.accept(phone)
                break
        await self.journal.finished()
