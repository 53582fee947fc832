"""Callers and staff phones as one SIP user agent on loopback, for `running_site(state, staff_phones=HOST:PORT)`.

    async with Exchange(port, site.pbx.sip_port).running() as exchange:
        leg = exchange.dial("+3211000100", "+3211000001")
        await until(lambda: leg.media.sounds, 5)

It is for measuring only: it has no retransmission, no authentication and no codec but A-law.
"""

import asyncio
import contextlib
import re
import secrets
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass, field
from typing import Self

from dutyline.processes import LOOPBACK
from dutyline.telephony.rtp import ALAW, FRAME_SECONDS
from speed_bench.media import KEYS, Media, stamped_socket, waiting

_TICKS_A_READ = 4


async def until(condition: Callable[[], object], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not condition() and time.monotonic() < deadline:  # noqa: ASYNC110
        await asyncio.sleep(0.06)
    return bool(condition())


@dataclass(frozen=True)
class Message:
    start: list[str]
    headers: dict[str, str]
    body: str

    @classmethod
    def parse(cls, datagram: bytes) -> Self:
        head, _, body = datagram.decode().partition("\r\n\r\n")
        start, *lines = head.split("\r\n")
        return cls(start.split(), {name: value for name, _, value in (line.partition(": ") for line in lines)}, body)

    @property
    def media(self) -> tuple[str, int] | None:
        port = re.search(r"m=audio (\d+)", self.body)
        return (LOOPBACK, int(port[1])) if port else None


@dataclass(eq=False)
class Leg:
    """`began` is the time of its INVITE."""

    id: str
    caller: str
    called: str
    began: float
    local: str
    remote: str
    target: str
    invite: Message | None = None  # if Asterisk made the call
    media: Media = field(default_factory=Media)
    is_ringing: bool = False
    is_answered: bool = False
    is_hung_up: bool = False  # by this end
    has_ended: bool = False


class Exchange:
    def __init__(self, port: int, asterisk_port: int) -> None:
        self.rung: list[Leg] = []
        self.when_rung: Callable[[Leg], Awaitable[None]] = self.take
        self.legs: dict[str, Leg] = {}
        self.ticks = self.late_ticks = 0
        self._port, self._asterisk = port, (LOOPBACK, asterisk_port)
        self._tasks: set[asyncio.Future[None]] = set()

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[Self]:
        loop = asyncio.get_running_loop()
        with stamped_socket(self._port) as self._socket:
            loop.add_reader(self._socket, self._read)
            self.beside(self._pace())
            try:
                yield self
            finally:
                for leg in list(self.legs.values()):
                    self.hang_up(leg)
                await until(lambda: not self.legs, 1)
                loop.remove_reader(self._socket)
                for task in self._tasks:
                    task.cancel()

    def beside(self, work: Awaitable[None]) -> None:
        self._tasks.add(task := asyncio.ensure_future(work))
        task.add_done_callback(self._tasks.discard)

    def dial(self, number: str, caller: str) -> Leg:
        key, target = secrets.token_hex(8), f"sip:{number}@{LOOPBACK}:{self._asterisk[1]}"
        local = f"<sip:{caller}@{LOOPBACK}>;tag={key}"
        leg = self.legs[key] = Leg(key, caller, number, time.time(), local, f"<{target}>", target)
        self._request(leg, "INVITE", body=_offer(leg.media.port))
        return leg

    def answer(self, leg: Leg, media_port: int | None = None) -> None:
        """With `media_port`, the call's audio is for whatever listens there."""
        if leg.invite and not leg.has_ended:
            self._respond(leg.invite, "200 OK", leg, _offer(media_port or leg.media.port))
            leg.is_answered, leg.media.peer = True, None if media_port else leg.invite.media

    async def take(self, leg: Leg) -> None:
        """What staff do unless told otherwise: answer, press 1, skip the briefing, and talk for a few seconds."""
        await asyncio.sleep(0.2)
        self.answer(leg)
        for _ in range(2):
            await asyncio.sleep(0.4)
            leg.media.press("1")
        await until(lambda: leg.has_ended, 0 if leg.called.startswith("+") else 4)  # a caller who is rung back
        self.hang_up(leg)

    def hang_up(self, leg: Leg) -> None:
        if leg.has_ended or leg.is_hung_up:
            return
        leg.is_hung_up = True
        if leg.is_answered:
            self._request(leg, "BYE", 2, "bye")
        elif leg.invite:
            self._respond(leg.invite, "486 Busy Here", leg)
        else:
            self._request(leg, "CANCEL")
            return  # its INVITE has yet to be refused, or answered
        self._end(leg)

    async def _pace(self) -> None:
        due = time.monotonic()
        while True:
            now = time.monotonic()
            if not self.legs:
                due = now  # so that each lone call meets the agent's clock at another phase
            self.ticks, self.late_ticks = self.ticks + 1, self.late_ticks + (now - due > FRAME_SECONDS)
            for leg in self.legs.values():
                leg.media.send()
            for leg in self.legs.values() if self.ticks % _TICKS_A_READ == 0 else ():
                leg.media.receive()
            due += FRAME_SECONDS
            await asyncio.sleep(due - time.monotonic())

    def _read(self) -> None:
        for datagram, at, _ in waiting(self._socket):
            message = Message.parse(datagram)
            leg = self.legs.get(message.headers["Call-ID"])
            if message.start[0] != "SIP/2.0":
                self._requested(message, leg, at)
            elif leg and message.headers["CSeq"].endswith("INVITE"):
                self._progress(message, leg)

    def _progress(self, response: Message, leg: Leg) -> None:
        status = int(response.start[1])
        leg.is_ringing |= status in (180, 183)
        if status < 200:
            return
        leg.remote = response.headers["To"]
        if status >= 300:
            self._request(leg, "ACK")
            self._end(leg)
            return
        leg.target, leg.media.peer, leg.is_answered = _uri(response.headers["Contact"]), response.media, True
        self._request(leg, "ACK", branch="ack")
        if leg.is_hung_up:
            self._request(leg, "BYE", 2, "bye")
            self._end(leg)

    def _requested(self, request: Message, leg: Leg | None, at: float) -> None:
        method, headers = request.start[0], request.headers
        if method == "INVITE" and not leg and "tag=" not in headers["To"]:
            key, local, remote = headers["Call-ID"], f"{headers['To']};tag={secrets.token_hex(8)}", headers["From"]
            leg = Leg(key, _user(remote), _user(local), at, local, remote, _uri(headers["Contact"]), request)
            self.legs[key] = leg
            self.rung.append(leg)
            self._respond(request, "180 Ringing", leg)
            self.beside(self.when_rung(leg))
        elif method == "ACK":
            pass
        elif not leg:
            self._respond(request, "481 Call Does Not Exist")
        elif method == "INVITE":
            if leg.is_answered:
                self._respond(request, "200 OK", leg, _offer(leg.media.port))
        else:
            self._respond(request, "200 OK", leg)
            if method == "CANCEL" and leg.invite and not leg.is_answered:
                self._respond(leg.invite, "487 Request Terminated", leg)
                self._end(leg)
            elif method == "BYE":
                self._end(leg)

    def _end(self, leg: Leg) -> None:
        leg.has_ended = True
        leg.media.close()
        del self.legs[leg.id]

    def _request(self, leg: Leg, method: str, number: int = 1, branch: str = "invite", body: str = "") -> None:
        headers = {
            "Via": f"SIP/2.0/UDP {LOOPBACK}:{self._port};branch=z9hG4bK{branch}{leg.media.port}{leg.began}",
            "From": leg.local,
            "To": leg.remote,
            "Call-ID": leg.id,
            "CSeq": f"{number} {method}",
            "Max-Forwards": "70",
        }
        self._send(f"{method} {leg.target} SIP/2.0", headers, body)

    def _respond(self, request: Message, status: str, leg: Leg | None = None, body: str = "") -> None:
        headers = {name: request.headers[name] for name in ("Via", "From", "To", "Call-ID", "CSeq")}
        self._send(f"SIP/2.0 {status}", headers | ({"To": leg.local} if leg else {}), body)

    def _send(self, start: str, headers: dict[str, str], body: str) -> None:
        headers |= {"Contact": f"<sip:{LOOPBACK}:{self._port}>", "Content-Length": str(len(body))}
        headers |= {"Content-Type": "application/sdp"} if body else {}
        lines = [start, *(f"{name}: {value}" for name, value in headers.items()), "", body]
        self._socket.sendto("\r\n".join(lines).encode(), self._asterisk)


def _offer(port: int) -> str:
    return (
        f"v=0\r\no=- 1 1 IN IP4 {LOOPBACK}\r\ns=-\r\nc=IN IP4 {LOOPBACK}\r\nt=0 0\r\n"
        f"m=audio {port} RTP/AVP {ALAW} {KEYS}\r\na=rtpmap:{ALAW} PCMA/8000\r\n"
        f"a=rtpmap:{KEYS} telephone-event/8000\r\na=fmtp:{KEYS} 0-16\r\na=ptime:20\r\na=sendrecv\r\n"
    )


def _uri(header: str) -> str:
    return header.partition("<")[2].partition(">")[0] or header


def _user(header: str) -> str:
    return _uri(header).removeprefix("sip:").partition("@")[0]
