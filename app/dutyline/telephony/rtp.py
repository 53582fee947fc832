"""RTP packets (RFC 3550), as far as A-law audio needs them."""

import struct
from dataclasses import dataclass
from typing import Self

ALAW = 8  # the payload type
FRAME_SECONDS = 0.02
FRAME_BYTES = 160  # one byte a sample, so also the timestamp's step
SILENCE = b"\xd5"

_HEADER = struct.Struct("!BBHII")
_VERSION, _PADDING, _EXTENSION = 0x80, 0x20, 0x10


@dataclass(frozen=True)
class Packet:
    payload_type: int
    sequence: int
    timestamp: int
    source: int
    payload: bytes

    @classmethod
    def parse(cls, data: bytes) -> Self | None:
        """None for a datagram that is not RTP."""
        if len(data) < _HEADER.size or data[0] & 0xC0 != _VERSION:
            return None
        flags, kind, sequence, timestamp, source = _HEADER.unpack_from(data)
        start = _HEADER.size + 4 * (flags & 0x0F)
        if flags & _EXTENSION:
            start += 4 + 4 * int.from_bytes(data[start + 2 : start + 4])
        end = len(data) - (data[-1] if flags & _PADDING else 0)
        return cls(kind & 0x7F, sequence, timestamp, source, data[start:end]) if start <= end else None

    def __bytes__(self) -> bytes:
        header = (_VERSION, self.payload_type, self.sequence % 2**16, self.timestamp % 2**32, self.source)
        return _HEADER.pack(*header) + self.payload
