"""What goes wrong between two programs: a TCP relay that can fail, and RTP that is lost or late."""

import asyncio
import contextlib
import random
import socket
from collections.abc import AsyncIterator
from typing import Any, Literal

from dutyline.processes import LOOPBACK, free_port

LOSS, JITTER_SECONDS = 0.1, 0.06
_NONSENSE = b"HTTP/1.1 207 Multi-Status\r\nContent-Length: 12\r\nConnection: close\r\n\r\n<html>\xff\x00oops"

Trouble = Literal["slow", "down", "nonsense"]


class Relay:
    def __init__(self, to: int) -> None:
        self.port = free_port()
        self._to = to
        self._trouble: Trouble | None = None
        self._flowing = asyncio.Event()
        self._flowing.set()
        self._open: set[asyncio.StreamWriter] = set()

    @contextlib.asynccontextmanager
    async def listening(self) -> AsyncIterator[None]:
        with contextlib.closing(await asyncio.start_server(self._join, LOOPBACK, self.port)):
            yield

    def set(self, trouble: Trouble | None) -> None:
        """A slow one holds every byte until it is well again, and then delivers them all."""
        self._trouble = trouble
        if trouble == "slow":
            self._flowing.clear()
            return
        self._flowing.set()
        for writer in self._open if trouble else ():
            writer.transport.abort()

    async def _join(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with contextlib.closing(writer), contextlib.suppress(OSError, asyncio.CancelledError):
            if self._trouble == "nonsense":
                await reader.read(65536)
                writer.write(_NONSENSE)
            elif self._trouble != "down":
                far_reader, far_writer = await asyncio.open_connection(LOOPBACK, self._to)
                await asyncio.gather(self._carry(reader, far_writer), self._carry(far_reader, writer))

    async def _carry(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._open.add(writer)
        with contextlib.closing(writer), contextlib.suppress(OSError):
            while True:
                data = await reader.read(65536)
                await self._flowing.wait()
                if not data or writer.is_closing():
                    break
                writer.write(data)
        self._open.discard(writer)


class LossySocket:
    """Takes the place of a phone's RTP socket. The delays are longer than a packet, so they also change the order."""

    def __init__(self, real: socket.socket, chance: random.Random) -> None:
        self._real, self._chance = real, chance

    def __getattr__(self, name: str) -> Any:
        return getattr(self._real, name)

    def send(self, packet: bytes) -> None:
        if self._chance.random() >= LOSS:
            asyncio.get_running_loop().call_later(self._chance.uniform(0, JITTER_SECONDS), self._deliver, packet)

    def _deliver(self, packet: bytes) -> None:
        with contextlib.suppress(OSError):
            self._real.send(packet)
