"""A phone's RTP, cheap enough for a hundred calls beside the agent.

Times are `time.time()`. A packet's is the kernel's, so it does not matter how late this process reads it.
"""

import contextlib
import random
import socket
import struct
import time
from array import array
from collections import deque
from collections.abc import Iterator

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from dutyline.audio import PHONE_RATE, Audio
from dutyline.processes import LOOPBACK
from dutyline.telephony.rtp import ALAW, FRAME_BYTES, FRAME_SECONDS

KEYS = 101  # the payload type of RFC 4733 events
AUDIBLE = 0.01  # of full scale, which is 20 dB under the agent's voice
HISS = 0.001  # no real line is digitally silent

_SO_TIMESTAMPNS = 35
_HEADER, _EVENT, _TIMESPEC = struct.Struct("!BBHII"), struct.Struct("!BBH"), struct.Struct("ll")
_MARKER, _KEY_ENDS, _KEY_FRAMES = 0x80, 0x80, 4
_IS_AUDIBLE = (np.abs(Audio.from_alaw(bytes(range(256))).samples) > AUDIBLE).tobytes()
_ONE_SOUND_SECONDS = 0.1
_SCHEDULE_PACKETS = 50


def on_the_line(audio: Audio) -> list[bytes]:
    """Frames of A-law with the line's hiss. The last sample of `audio` is the last of the last frame."""
    samples = audio.at(PHONE_RATE).samples
    samples = np.pad(samples, (-len(samples) % FRAME_BYTES, 0))
    hiss = np.random.default_rng(0).normal(0, HISS, len(samples)).astype(np.float32)
    alaw = Audio(samples + hiss, PHONE_RATE).to_alaw()
    return [alaw[at : at + FRAME_BYTES] for at in range(0, len(alaw), FRAME_BYTES)]


_QUIET = on_the_line(Audio(np.zeros(3 * PHONE_RATE, np.float32), PHONE_RATE))


def stamped_socket(port: int = 0) -> socket.socket:
    udp = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    udp.setsockopt(socket.SOL_SOCKET, _SO_TIMESTAMPNS, 1)
    udp.setblocking(False)
    udp.bind((LOOPBACK, port))
    return udp


def waiting(udp: socket.socket) -> Iterator[tuple[bytes, float, tuple[str, int]]]:
    """Each datagram that has arrived, with when and from where."""
    while True:
        try:
            datagram, [(_, _, stamp)], _, sender = udp.recvmsg(4096, 64)
        except (BlockingIOError, ConnectionRefusedError):
            return
        seconds, nanoseconds = _TIMESPEC.unpack(stamp)
        yield datagram, seconds + nanoseconds / 1e9, sender


class Media:
    def __init__(self) -> None:
        self._socket = stamped_socket()
        self.port: int = self._socket.getsockname()[1]
        self.peer: tuple[str, int] | None = None
        self.arrivals = array("d")
        self.sounds: list[list[float]] = []  # the start and end of everything heard
        self.sent: list[float] = []  # when each frame of the latest speech left, which is when it had been spoken
        self._speech: deque[bytes] = deque()
        self._keys: deque[tuple[int, bytes] | None] = deque()  # frames since the key went down, and the event
        self._frames, self._source = random.getrandbits(15), random.getrandbits(32)

    @property
    def is_speaking(self) -> bool:
        return bool(self._speech or self._keys)

    def say(self, frames: list[bytes]) -> None:
        """Replaces what is being said."""
        self._speech, self.sent = deque(frames), []

    def press(self, keys: str) -> None:
        for key in keys:
            for frame in range(_KEY_FRAMES + 3):  # the end is sent three times
                flags = 10 | _KEY_ENDS * (frame >= _KEY_FRAMES)
                length = FRAME_BYTES * min(frame + 1, _KEY_FRAMES + 1)
                self._keys.append((frame, _EVENT.pack("0123456789*#".index(key), flags, length)))
            self._keys += [None] * 3

    def send(self) -> None:
        if not self.peer:
            return
        self._frames += 1
        kind, age = ALAW, 0
        if self._keys and (key := self._keys.popleft()):
            age, payload = key
            kind = KEYS | _MARKER * (age == 0)
        elif self._speech:
            payload = self._speech.popleft()
            self.sent.append(time.time())
        else:
            payload = _QUIET[self._frames % len(_QUIET)]
        header = _HEADER.pack(0x80, kind, self._frames % 2**16, (self._frames - age) * FRAME_BYTES, self._source)
        with contextlib.suppress(OSError):  # Asterisk closes its port a moment before it says BYE
            self._socket.sendto(header + payload, self.peer)

    def receive(self) -> None:
        for datagram, at, _ in waiting(self._socket):
            if datagram[1] & 0x7F != ALAW:
                continue
            self.arrivals.append(at)
            audible = datagram[_HEADER.size :].translate(_IS_AUDIBLE)
            if (first := audible.find(1)) < 0:
                continue
            start, end = at + first / PHONE_RATE, at + audible.rfind(1) / PHONE_RATE
            if self.sounds and start - self.sounds[-1][1] < _ONE_SOUND_SECONDS:
                self.sounds[-1][1] = end
            else:
                self.sounds.append([start, end])

    def close(self) -> None:
        self.receive()
        self._socket.close()

    def first_sound(self, since: float) -> float | None:
        return next((max(start, since) for start, end in self.sounds if end > since), None)

    def quiet_for(self) -> float:
        return time.time() - self.sounds[-1][1] if self.sounds else 0


def late_packets(arrivals: "array[float]") -> tuple[int, float]:
    """How many came over 20 ms late, and the longest wait for one.

    The schedule is that of the promptest packet in the next second. A stream that slips and never catches up has one
    late packet.
    """
    if len(arrivals) < 2:
        return 0, 0.0
    times = np.array(arrivals) - arrivals[0]
    offsets, waits = times - FRAME_SECONDS * np.arange(len(times)), np.diff(times, prepend=0)
    schedule = sliding_window_view(np.pad(offsets, (0, _SCHEDULE_PACKETS - 1), "edge"), _SCHEDULE_PACKETS).min(axis=1)
    return int(((offsets - schedule > FRAME_SECONDS) | (waits > 2 * FRAME_SECONDS)).sum()), float(waits.max())
