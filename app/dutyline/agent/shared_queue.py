"""One waiting queue for all agent processes, so that two callers do not take turns at ringing one phone.

Each process says who waits with it, whenever that changes and every second. One that falls silent is forgotten as
soon as its callers' leases have run out. Without the database each keeps its own queue, and callers meet busy tones.
"""

import asyncio
import json
import time
from collections.abc import Callable, Mapping
from typing import Generic

from pydantic import TypeAdapter

from dutyline.call.events import PhonesTaken
from dutyline.call.queue import Claim, K, Place, Queue
from dutyline.store.intercom import LARGEST_BYTES, Intercom

SILENT_SECONDS = 2.5
_TOPIC = "waiting"
_PLACES = TypeAdapter(list[Place])


class SharedQueue(Generic[K]):
    def __init__(self, intercom: Intercom | None, moved: Callable[[], None]) -> None:
        """`moved` is called on the event loop when another process has news."""
        self._intercom, self._moved = intercom, moved
        self._queue: Queue[K] = Queue()
        self._elsewhere: dict[str, tuple[float, list[Place]]] = {}
        self._told: list[Place] = []
        loop = asyncio.get_running_loop()
        if intercom:
            intercom.listen(_TOPIC, lambda by, said: loop.call_soon_threadsafe(self._heard, by, said))

    def news(self, claims: Mapping[K, Claim | None]) -> list[tuple[K, PhonesTaken]]:
        news = list(self._queue.news(claims, time.time(), self._places_elsewhere()))
        if self._queue.front() != self._told:
            self._tell()
        return news

    def is_wanted_elsewhere(self, phone: str) -> bool:
        return any(phone in place.claim.phones for place in self._places_elsewhere())

    def tick(self) -> None:
        """Every second."""
        if self._told:
            self._tell()
        if silent := [name for name, (at, _) in self._elsewhere.items() if time.monotonic() - at > SILENT_SECONDS]:
            self._elsewhere = {name: each for name, each in self._elsewhere.items() if name not in silent}
            self._moved()

    def _places_elsewhere(self) -> list[Place]:
        return [place for _, places in self._elsewhere.values() for place in places]

    def _tell(self) -> None:
        self._told = self._queue.front()
        places = _PLACES.dump_python(self._told, mode="json")
        while len(json.dumps(places)) > LARGEST_BYTES:  # hundreds of phones; the most urgent are kept
            places.pop()
        if self._intercom:
            self._intercom.tell(_TOPIC, places)

    def _heard(self, by: str, said: object) -> None:
        self._elsewhere[by] = time.monotonic(), _PLACES.validate_python(said)
        self._moved()
