"""Rings a phone because somebody at the desk wants to know that it works. Whoever answers hears three beeps."""

import asyncio
import contextlib
from collections.abc import Callable
from functools import cache

import numpy as np
import psycopg
from psycopg_pool import ConnectionPool

from dutyline.audio import PHONE_RATE, Audio
from dutyline.store.database import Connection
from dutyline.store.ring_tests import RING_SECONDS, Ring, note_ring, take_up_rings
from dutyline.telephony.party import Signal
from dutyline.telephony.switchboard import Switchboard

CALLER_ID = '"Dutyline test" <>'
POLL_SECONDS = 1.0
GIVE_WAY_SECONDS = 0.05
_ENDINGS = {"busy": Ring.BUSY, "declined": Ring.BUSY, "not dialled": Ring.NO_ASTERISK}


class RingTester:
    def __init__(
        self, switchboard: Switchboard, pool: ConnectionPool[Connection], is_needed: Callable[[str], bool]
    ) -> None:
        """`is_needed` says whether a caller is waiting for a phone."""
        self._switchboard, self._pool, self._is_needed = switchboard, pool, is_needed

    async def run(self) -> None:
        async with asyncio.TaskGroup() as rings:
            while True:
                await asyncio.sleep(POLL_SECONDS)
                for staff, phone in await asyncio.to_thread(self._take_up):
                    rings.create_task(self._test(staff, phone))

    async def _test(self, staff: str, phone: str) -> None:
        if not self._switchboard.link_up.is_set():
            result = Ring.NO_ASTERISK
        else:
            result = Ring.GAVE_WAY if self._is_needed(phone) else await self._ring(staff, phone)
        await asyncio.to_thread(self._note, staff, result)

    async def _ring(self, staff: str, phone: str) -> Ring:
        leg, loop = self._switchboard.new_leg(), asyncio.get_running_loop()
        signals: dict[Signal, str] = {}
        played, noting = asyncio.Event(), None

        def notify(signal: Signal, detail: str) -> None:
            signals[signal] = detail
            if signal is Signal.ANSWERED:
                leg.playout.play(_beeps(), played.set)

        leg.notify = notify
        leg.dial(phone, CALLER_ID, RING_SECONDS, lambda: None)
        limit = loop.time() + RING_SECONDS + 5
        try:
            while not (Signal.ENDED in signals or played.is_set() or self._is_needed(phone) or loop.time() > limit):
                if Signal.RINGING in signals and not noting:
                    noting = loop.run_in_executor(None, self._note, staff, Ring.RINGING)
                await asyncio.sleep(GIVE_WAY_SECONDS)
        finally:
            leg.hang_up()
        gave_way = self._is_needed(phone)
        if noting:
            await noting
        if Signal.ANSWERED in signals:
            return Ring.ANSWERED
        otherwise = Ring.GAVE_WAY if gave_way else Ring.NO_ANSWER if Signal.RINGING in signals else Ring.UNREACHABLE
        return _ENDINGS.get(signals.get(Signal.ENDED, ""), otherwise)

    def _take_up(self) -> list[tuple[str, str]]:
        with contextlib.suppress(psycopg.Error), self._pool.connection(POLL_SECONDS) as connection:
            return take_up_rings(connection)
        return []

    def _note(self, staff: str, state: Ring) -> None:
        with contextlib.suppress(psycopg.Error), self._pool.connection(POLL_SECONDS) as connection:
            note_ring(connection, staff, state)


@cache
def _beeps() -> bytes:
    seconds = np.arange(2 * PHONE_RATE) / PHONE_RATE
    tone = 0.2 * np.sin(2 * np.pi * 660 * seconds) * (seconds > 0.5) * (seconds % 0.5 < 0.25)
    return Audio(tone.astype(np.float32), PHONE_RATE).to_alaw()
