"""The agent's end of an external-media channel, and the clock that paces all of them.

Asterisk neither paces what it is sent nor fills gaps, so every stream sends one frame each 20 ms, silent or not.
"""

import asyncio
import contextlib
import secrets
import socket
from collections.abc import Callable

from dutyline.telephony.jitter import JitterBuffer
from dutyline.telephony.rtp import ALAW, FRAME_BYTES, FRAME_SECONDS, SILENCE, Packet

MOST_PACKETS_A_TICK = 200
LONGEST_CATCH_UP_SECONDS = 0.2  # a longer burst would overflow the far end's jitter buffer


class Playout:
    """What one party is to hear next."""

    def __init__(self) -> None:
        self._audio = memoryview(b"")
        self._done: Callable[[], None] | None = None
        self.sent: Callable[[bytes], None] = lambda frame: None

    def play(self, alaw: bytes, done: Callable[[], None] | None = None) -> None:
        """Replaces what is playing. `done` is called when the last frame has been sent and has had its 20 ms."""
        self._audio, self._done = memoryview(alaw), done

    def next_frame(self) -> bytes:
        if not self._audio and self._done:
            done, self._done = self._done, None
            done()
        frame, self._audio = self._audio[:FRAME_BYTES], self._audio[FRAME_BYTES:]
        return bytes(frame).ljust(FRAME_BYTES, SILENCE)


class Stream:
    def __init__(
        self, host: str, playout: Playout, heard: Callable[[bytes], None], broken: Callable[[str], None]
    ) -> None:
        self._socket = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        self._socket.setblocking(False)
        self._socket.bind((host, 0))
        self.address = "{}:{}".format(*self._socket.getsockname())
        self._playout = playout
        self._heard = heard
        self._broken = broken
        self._peer: tuple[str, int] | None = None
        self._jitter: JitterBuffer | None = None
        self._format_checked = False
        self._source = secrets.randbits(32)
        self._frames = secrets.randbits(16)

    def connect(self, peer: tuple[str, int]) -> None:
        """From here on the kernel drops whatever other senders send."""
        self._socket.connect(peer)
        self._peer = self._socket.getpeername()

    def send(self) -> None:
        frame = self._playout.next_frame()
        self._playout.sent(frame)
        self._frames += 1
        with contextlib.suppress(OSError):  # Asterisk closes its port a moment before it reports a hang-up
            self._socket.send(bytes(Packet(ALAW, self._frames, self._frames * FRAME_BYTES, self._source, frame)))

    def listen(self, now: float) -> None:
        self._jitter = self._jitter or JitterBuffer(now)
        self._receive(self._jitter, now)
        if audio := self._jitter.pull(now):
            self._heard(audio)

    def close(self, now: float) -> None:
        if self._jitter:
            self._receive(self._jitter, now)
            if audio := self._jitter.flush():
                self._heard(audio)
        self._socket.close()

    def _receive(self, jitter: JitterBuffer, now: float) -> None:
        for _ in range(MOST_PACKETS_A_TICK):
            try:
                datagram, sender = self._socket.recvfrom(2048)
            except OSError:
                return
            packet = Packet.parse(datagram) if sender == self._peer else None  # some may predate `connect`
            if packet is None:
                continue
            if packet.payload_type == ALAW:
                jitter.push(packet, now)
            elif not self._format_checked:
                self._broken(f"Asterisk sends RTP payload type {packet.payload_type} where A-law was asked for")
            self._format_checked = True


class Pacer:
    """Ticks on a fixed schedule, so that a late tick does not delay the ones after it."""

    def __init__(self) -> None:
        self.streams: set[Stream] = set()

    async def run(self) -> None:
        loop = asyncio.get_running_loop()
        due = loop.time()
        while True:
            now = loop.time()
            for stream in list(self.streams):  # all first, since only sending has to be on time
                stream.send()
            for stream in list(self.streams):
                stream.listen(now)
            due = max(due + FRAME_SECONDS, now - LONGEST_CATCH_UP_SECONDS)
            await asyncio.sleep(due - loop.time())
