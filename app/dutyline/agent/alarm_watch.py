"""Makes an alarm outlive its agent.

Each agent notes its open alarms in the database every second, beside the ringing and never before it. It takes up
those that nobody has noted for a while. The new call only watches a caller whom the dialplan still has, and rings the
ladder for a call-back once they have gone without reaching a person.
"""

import asyncio
import contextlib
import logging
import time
import uuid
from collections.abc import Callable, Collection
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Protocol

import psycopg
from psycopg_pool import ConnectionPool

from dutyline.call import events
from dutyline.call.call import Call
from dutyline.store.database import Connection
from dutyline.store.open_alarms import HELD_FOR, OpenAlarm, close, hold, take_up_lost
from dutyline.telephony.party import Party
from dutyline.telephony.switchboard import Switchboard

ROUND_SECONDS = 1.0
LONGEST_GAP_SECONDS = 3.0  # between two rounds of an agent that is well

log = logging.getLogger(__name__)


class Followed(Protocol):
    id: uuid.UUID

    @property
    def core(self) -> Call: ...

    def step(self, event: events.Event) -> None: ...


@dataclass
class _Watched:
    first_call: uuid.UUID
    channel: str
    dialled: str
    is_noted: bool = False  # as open, or perhaps so
    ended_at: datetime | None = None


class AlarmWatch:
    def __init__(
        self,
        switchboard: Switchboard,
        pool: ConnectionPool[Connection],
        lines: Callable[[], Collection[str]],
        resume: Callable[[Party, OpenAlarm], Followed],
    ) -> None:
        """`lines` gives those whose alarms this agent can take up now. `resume` starts the call for one."""
        self._switchboard, self._pool, self._lines, self._resume = switchboard, pool, lines, resume
        self._agent = uuid.uuid4()
        self._watched: dict[Followed, _Watched] = {}
        self._is_due = asyncio.Event()

    def follow(self, call: Followed, caller: Party, dialled: str) -> None:
        self._watched.setdefault(call, _Watched(call.id, caller.channel.id, dialled))

    def changed(self) -> None:
        """Notes at once an alarm that has just opened or closed."""
        if any(bool(call.core.open_alarm) != each.is_noted for call, each in self._watched.items()):
            self._is_due.set()

    def ended(self, call: Followed) -> None:
        """An alarm that is still open is then no longer held, so that some agent takes it up."""
        if (watched := self._watched.get(call)) and (watched.is_noted or call.core.open_alarm):
            watched.ended_at = datetime.now(UTC)
        else:
            self._watched.pop(call, None)

    async def run(self) -> None:
        well_since = well_at = -LONGEST_GAP_SECONDS
        while True:
            began = time.monotonic()
            if began - well_at > LONGEST_GAP_SECONDS:
                well_since = began
            # After an outage of the database or of Asterisk, each agent first gets the time to note its own.
            may_take_up = began - well_since > HELD_FOR.total_seconds()
            try:
                if await self._round(began + LONGEST_GAP_SECONDS if may_take_up else 0):
                    well_at = began
            except psycopg.Error:
                pass  # the journal reports an outage
            except Exception as error:
                log.error("Watching alarms failed with %s", type(error).__name__)
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._is_due.wait(), ROUND_SECONDS)
            self._is_due.clear()

    async def _round(self, take_up_before: float) -> bool:
        """False without a link to Asterisk. An agent then cannot ring, so it leaves its alarms to one that can."""
        can_ring = self._switchboard.link_up.is_set()
        lines = self._lines() if can_ring else ()
        ended = [call for call, each in self._watched.items() if each.ended_at]
        held: dict[Followed, OpenAlarm] = {}
        closed: list[tuple[_Watched, datetime | None]] = []
        for call, each in self._watched.items():
            ladder, summary = call.core.open_alarm, call.core.summary
            if ladder and (can_ring or not each.is_noted):
                each.is_noted, where = True, (each.dialled, each.channel.encode())
                held[call] = OpenAlarm(each.first_call, summary.line, ladder, summary.caller, *where)
            elif not ladder and each.is_noted:
                is_for_another = call.id != each.first_call and summary.human_at is not None
                closed.append((each, each.ended_at if is_for_another else None))

        def write() -> tuple[list[Followed], list[OpenAlarm]]:
            with self._pool.connection(ROUND_SECONDS) as connection:
                for each, taken_at in closed:
                    close(connection, each.first_call, taken_at)
                taken_over = [call for call, alarm in held.items() if not hold(connection, self._agent, alarm)]
                is_in_time = lines and time.monotonic() < take_up_before  # a frozen database can wake this much later
                return taken_over, take_up_lost(connection, self._agent, lines) if is_in_time else []

        taken_over, lost = await asyncio.to_thread(write)
        for each, _ in closed:
            each.is_noted = False
        for call in (*ended, *taken_over):
            self._watched.pop(call, None)
        for call in taken_over:
            log.warning("Call %s: another agent has taken up its alarm", call.id)
            call.step(events.TakenOver())
        for alarm in lost:
            self._take_up(alarm)
        return can_ring

    def _take_up(self, alarm: OpenAlarm) -> None:
        channel = alarm.channel.decode()
        call = self._resume(self._switchboard.lost_caller(channel, alarm.caller), alarm)
        self._watched[call] = _Watched(alarm.call_id, channel, alarm.phone, is_noted=True)
        log.warning("Call %s: takes up the alarm of call %s, whose agent was lost", call.id, alarm.call_id)
