"""What the stand-ins share: an HTTP or SOAP endpoint with a password, a log of requests, and a switch to break it."""

import base64
import contextlib
import functools
import hmac
import secrets
import threading
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Any, Generic, Self, TypeVar
from xml.etree import ElementTree

from dutyline.backends.fleet.listener import Handler, listening
from dutyline.errors import DutylineError
from dutyline.processes import LOOPBACK

LARGEST_REQUEST = 1_000_000
MOST_LOGGED = 1000
SLOW_SECONDS = 60.0
DRIP_SECONDS = 0.02

Logged = TypeVar("Logged")


@dataclass(frozen=True)
class Request:
    operation: str
    element: ElementTree.Element


@dataclass(frozen=True)
class Reply:
    body: bytes
    status: int = 200
    content_type: str = "text/xml; charset=utf-8"
    headers: dict[str, str] = field(default_factory=dict)


def envelope(body: str) -> bytes:
    return (
        '<?xml version="1.0" encoding="utf-8"?>'
        f'<s:Envelope xmlns:s="http://schemas.xmlsoap.org/soap/envelope/"><s:Body>{body}</s:Body></s:Envelope>'
    ).encode()


def soap_fault(reason: str, detail: str = "") -> Reply:
    fault = f"<faultcode>s:Client</faultcode><faultstring>{reason}</faultstring><detail>{detail}</detail>"
    return Reply(envelope(f"<s:Fault>{fault}</s:Fault>"), 500)


class HttpStandIn(Generic[Logged]):
    """`requests` holds the latest requests that arrived, answered or not.

    `fault` is None or one of `faults`; a PUT to `fault_url` sets it too, where "none" clears it.
    slow: holds each request for a minute, or until the switch changes. down: hangs up with no answer.
    malformed: cuts the answer off halfway. drip: sends the answer a byte at a time.
    """

    path: str
    faults: tuple[str, ...] = ("slow", "down", "malformed", "drip")

    def __init__(self) -> None:
        self.user = "dutyline"
        self.password = secrets.token_urlsafe(16)
        self.requests: list[Logged] = []
        self._fault: str | None = None
        self._switch = threading.Condition()
        self._running = contextlib.ExitStack()

    def __enter__(self) -> Self:
        port = self._running.enter_context(listening(LOOPBACK, 0, functools.partial(_Handler, self)))
        self.url = f"http://{LOOPBACK}:{port}{self.path}"
        self.fault_url = f"http://{LOOPBACK}:{port}/fault"
        return self

    def __exit__(self, *_: object) -> None:
        self._running.close()
        self.fault = None

    @property
    def fault(self) -> str | None:
        return self._fault

    @fault.setter
    def fault(self, fault: str | None) -> None:
        if fault is not None and fault not in self.faults:
            raise DutylineError(f"The fault must be one of: none, {', '.join(self.faults)}")
        with self._switch:
            self._fault = fault
            self._switch.notify_all()

    def log(self, request: Logged) -> None:
        self.requests.append(request)
        del self.requests[:-MOST_LOGGED]

    def post(self, handler: Handler, body: bytes) -> Reply | None:
        """None if it has answered the client."""
        return Reply(b"", 405)

    def page(self, path: str) -> Reply:
        return Reply(b"", 404)

    def admits(self, handler: Handler) -> bool:
        """If not, it has answered the client."""
        expected = b"Basic " + base64.b64encode(f"{self.user}:{self.password}".encode())
        if hmac.compare_digest(handler.headers.get("Authorization", "").encode(), expected):
            return True
        handler.answer(401, headers={"WWW-Authenticate": 'Basic realm="stand-in"'})
        return False

    def hold(self, fault: str, seconds: float) -> None:
        with self._switch:
            self._switch.wait_for(lambda: self._fault != fault, seconds)


class StandIn(HttpStandIn[Request], ABC):
    """Speaks SOAP, and logs only its operations."""

    @abstractmethod
    def reply(self, request: Request) -> Reply: ...

    def post(self, handler: Handler, body: bytes) -> Reply | None:
        try:
            (element,) = ElementTree.fromstring(body).findall("{*}Body/*")
        except (ElementTree.ParseError, ValueError):
            handler.answer(400, b"This is not a SOAP request\n")
            return None
        request = Request(element.tag.rpartition("}")[2], element)
        self.log(request)
        if not self.admits(handler):
            return None
        return self.reply(request) if handler.path == self.path else Reply(b"", 404)


class _Handler(Handler):
    protocol_version = "HTTP/1.1"
    timeout = SLOW_SECONDS

    def __init__(self, stand_in: HttpStandIn[Any], *connection: Any) -> None:
        self._stand_in = stand_in
        super().__init__(*connection)

    def do_GET(self) -> None:
        if self._stand_in.admits(self):
            self._send(self._stand_in.page(self.path))

    def do_POST(self) -> None:
        if (body := self.read_body(LARGEST_REQUEST)) is not None and (reply := self._stand_in.post(self, body)):
            self._send(reply)

    def do_PUT(self) -> None:
        if (body := self.read_body(LARGEST_REQUEST)) is None or not self._stand_in.admits(self):
            return
        if self.path != "/fault":
            self.answer(404)
            return
        word = body.decode(errors="replace").strip().lower()
        try:
            self._stand_in.fault = None if word in ("", "none") else word
        except DutylineError as error:
            self.answer(400, f"{error}\n".encode())
        else:
            self.answer(200)

    def _send(self, reply: Reply) -> None:
        self._stand_in.hold("slow", SLOW_SECONDS)
        headers = {"Content-Type": reply.content_type, **reply.headers}
        match self._stand_in.fault:
            case "down":
                self.close_connection = True
            case "malformed":
                self.answer(reply.status, reply.body[: len(reply.body) // 2], headers)
            case "drip":
                self.answer(reply.status, b"", {**headers, "Content-Length": str(len(reply.body))})
                for byte in reply.body:
                    self.wfile.write(bytes([byte]))
                    self._stand_in.hold("drip", DRIP_SECONDS)
            case _:
                self.answer(reply.status, reply.body, headers)
