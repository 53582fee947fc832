"""A synthetic caller on a real SIP call, who learns from the journal what kind of question they were asked."""

import asyncio
import datetime as dt
from collections.abc import Mapping
from uuid import UUID

from dutyline.sandbox.caller_voices import synthetic_caller
from dutyline.sandbox.phones import Phones
from dutyline.sandbox.site import Site
from dutyline.store.database import Connection
from dutyline.store.journal import read_steps


class ScriptedCaller:
    def __init__(self, site: Site, phones: Phones, journal: Connection, line: str, number: str) -> None:
        self.number, self._journal, self._since = number, journal, dt.datetime.now(dt.UTC)
        self.phone = phones.call(site.world.lines[line].number, number)
        self.call: UUID | None = None
        self.outcome: str | None = None

    async def converse(self, replies: Mapping[str, str]) -> None:
        """Until the journal shows the end of the call. `replies` are in Dutch, by the kind of question."""
        steps, asking = 0, None
        first = "SELECT (SELECT id FROM calls WHERE caller = %s AND connected_at > %s ORDER BY connected_at LIMIT 1)"
        while not self.outcome:
            await asyncio.sleep(0.2)
            [(self.call,)] = self._journal.execute(first, [self.number, self._since])
            asked = None
            for step in read_steps(self._journal, self.call, steps) if self.call else []:
                steps += 1
                for record in (step.event, *step.commands):
                    if record["type"] in ("Say", "Spoken") and record["leg"] is None:
                        asking, asked = (record["asks"], None) if record["type"] == "Say" else (None, asking)
                    elif record["type"] == "Finish":
                        self.outcome = record["outcome"]
            if asked and asked in replies:
                await self.phone.say(await asyncio.to_thread(synthetic_caller, replies[asked], "nl"))
