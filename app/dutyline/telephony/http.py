"""HTTP/1.1 to one server, over connections that are kept open.

Each call renews its lease about once a second, on the event loop that paces everybody's audio. Through httpx such a
request costs several times the CPU that it does here (docs/faults.md).
"""

import asyncio
import ssl
from dataclasses import dataclass, field
from urllib.parse import urlsplit

import h11

IDLE_SECONDS = 5.0  # Asterisk closes an idle connection after 15 s, and a request must not meet that on its way


@dataclass
class _Connection:
    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter
    protocol: h11.Connection = field(default_factory=lambda: h11.Connection(h11.CLIENT))
    used_at: float = 0.0

    async def exchange(self, request: h11.Request, body: bytes) -> tuple[int, bytes]:
        sent = (request, h11.Data(body), h11.EndOfMessage())
        self.writer.write(b"".join(self.protocol.send(each) or b"" for each in sent))
        status, content = 0, b""
        while True:
            match event := self.protocol.next_event():
                case h11.NEED_DATA:
                    self.protocol.receive_data(await self.reader.read(65536))
                case h11.Response():
                    status = event.status_code
                case h11.Data():
                    content += event.data
                case h11.EndOfMessage():
                    return status, content


class Http:
    def __init__(self, url: str, authorization: str) -> None:
        parts = urlsplit(url)
        self._tls = ssl.create_default_context() if parts.scheme == "https" else None
        self._address = parts.hostname, parts.port or (443 if self._tls else 80)
        self._root = parts.path.rstrip("/")
        self._headers = [("Host", parts.netloc), ("Authorization", authorization)]
        self._idle: list[_Connection] = []  # the last one was used last

    def close(self) -> None:
        while self._idle:
            self._idle.pop().writer.close()

    async def request(self, method: str, target: str, json: bytes = b"") -> tuple[int, bytes]:
        """Gives the status and the body, or raises OSError. It has no time limit of its own."""
        headers = [*self._headers, ("Content-Length", str(len(json)))]
        headers += [("Content-Type", "application/json")] * bool(json)
        request = h11.Request(method=method, target=f"{self._root}/{target}", headers=headers)
        connection = self._reuse() or _Connection(*await asyncio.open_connection(*self._address, ssl=self._tls))
        try:
            return await connection.exchange(request, json)
        except h11.RemoteProtocolError:
            raise ConnectionError("The answer was cut short, or is not HTTP") from None
        finally:
            if connection.protocol.our_state is connection.protocol.their_state is h11.DONE:
                connection.protocol.start_next_cycle()
                connection.used_at = asyncio.get_running_loop().time()
                self._idle.append(connection)
            else:
                connection.writer.transport.abort()

    def _reuse(self) -> _Connection | None:
        stale = asyncio.get_running_loop().time() - IDLE_SECONDS
        idle, self._idle = self._idle, []
        for each in idle:
            if each.used_at < stale or each.reader.at_eof() or each.writer.is_closing():
                each.writer.close()
            else:
                self._idle.append(each)
        return self._idle.pop() if self._idle else None
