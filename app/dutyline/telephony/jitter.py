"""Turns packets that come late, twice, out of order or not at all into one unbroken stream.

Packets are ordered by timestamp, because Asterisk renumbers the ones that it passes on. Nothing is played out, so a
packet that is in order is never held back.
"""

from dutyline.audio import PHONE_RATE
from dutyline.telephony.rtp import FRAME_BYTES, SILENCE, Packet

REORDER_SECONDS = 0.06  # how long a missing packet is waited for
QUIET_SECONDS = 0.12  # with no packets for this long, the line is taken to be silent
LONGEST_REPEAT = 3 * FRAME_BYTES  # a hole up to this size is filled with the sound before it
LONGEST_JUMP = PHONE_RATE  # past this, the sender has restarted its clock
LATE_IN_A_ROW = 5  # so many can only mean that the sender's clock stepped back
MOST_HELD = 50


class JitterBuffer:
    def __init__(self, now: float) -> None:
        self._source: int | None = None
        self._next = 0  # the timestamp that is due
        self._held: dict[int, tuple[float, bytes]] = {}
        self._late: list[Packet] = []
        self._ready = bytearray()
        self._last_payload = b""
        self._last_arrival = now
        self._invented = 0  # samples of silence given out since the last packet

    def push(self, packet: Packet, now: float) -> None:
        if not packet.payload:
            return
        self._last_arrival = now
        ahead = self._ahead(packet.timestamp)
        if packet.source != self._source or abs(ahead) > LONGEST_JUMP:
            self._restart([packet], now)
        elif ahead < 0:
            self._late.append(packet)
            if len(self._late) == LATE_IN_A_ROW:
                self._restart(self._late, now)
        else:
            self._late = []
            self._held.setdefault(packet.timestamp, (now, packet.payload))
        self._release(now - REORDER_SECONDS)

    def pull(self, now: float) -> bytes:
        """The A-law audio that has become certain since the last pull."""
        self._release(now - REORDER_SECONDS)
        quiet = now - self._last_arrival
        if quiet > QUIET_SECONDS:
            owed = max(0, round(quiet * PHONE_RATE) - self._invented)
            self._invented += owed
            self._ready += SILENCE * owed
        audio, self._ready = bytes(self._ready), bytearray()
        return audio

    def flush(self) -> bytes:
        """What is left when the call ends."""
        self._release(float("inf"))
        return self.pull(self._last_arrival)

    def _ahead(self, timestamp: int) -> int:
        return (timestamp - self._next + 2**31) % 2**32 - 2**31

    def _restart(self, packets: list[Packet], now: float) -> None:
        self._release(float("inf"))
        self._source, self._next, self._late = packets[0].source, packets[0].timestamp, []
        self._held = {packet.timestamp: (now, packet.payload) for packet in packets}

    def _release(self, waited_since: float) -> None:
        while self._held:
            timestamp = min(self._held, key=self._ahead)
            hole = self._ahead(timestamp) - self._invented
            if hole > 0:
                oldest = min(arrival for arrival, _ in self._held.values())
                if oldest > waited_since and len(self._held) < MOST_HELD:
                    return
                filler = self._last_payload if hole <= LONGEST_REPEAT and not self._invented else b""
                self._ready += ((filler or SILENCE) * hole)[:hole]
            _, self._last_payload = self._held.pop(timestamp)
            self._ready += self._last_payload
            self._next = (timestamp + len(self._last_payload)) % 2**32
            self._invented = 0
