"""What exchangelib may send to Exchange, and which answers it may believe."""

import io
import ssl
import time
from typing import Any
from xml.etree import ElementTree

import requests
import urllib3
from exchangelib.protocol import BaseProtocol, FailFast
from exchangelib.transport import DEFAULT_HEADERS

from dutyline.backends.locks.plan import LocksDownError

READING = frozenset({"FindItem", "GetItem"})
LARGEST_ANSWER = 16_000_000
USUAL_BACK_OFF = 60.0  # seconds, when Exchange is busy and names no time
LONGEST_BACK_OFF = 3600.0


class ThrottledError(Exception):
    def __init__(self, seconds: float) -> None:
        self.seconds = min(seconds, LONGEST_BACK_OFF)


class TruncatedError(Exception):
    """The window holds more items than one view gives."""


class ReadOnlyProtocol(BaseProtocol):  # type: ignore[misc]
    """The connection for one reading. exchangelib's own is shared by the whole process, as is its timeout."""

    def __init__(self, config: Any, seconds: float, deadline: float) -> None:
        super().__init__(config)
        self.version = config.version
        self.TIMEOUT = seconds
        self._deadline = deadline

    def raw_session(self, prefix: str) -> requests.Session:
        return _ReadOnlySession(self._deadline)


class _ReadOnlySession(requests.Session):
    def __init__(self, deadline: float) -> None:
        super().__init__()
        self._deadline = deadline
        self.headers.update(DEFAULT_HEADERS)
        self.trust_env = False
        self.verify = ssl.get_default_verify_paths().cafile or True  # the system's store can hold a company's own CA

    def send(self, request: requests.PreparedRequest, **options: Any) -> requests.Response:
        assert isinstance(request.body, bytes)
        operations = {each.tag.rpartition("}")[2] for each in _parse(request.body).iterfind("{*}Body/*")}
        if not operations <= READING:
            raise LocksDownError(f"{', '.join(operations - READING)} was not sent, because the calendar is only read")
        self._mind_deadline()
        response = super().send(request, **{**options, "stream": True})
        content = bytearray()
        with response:
            try:
                while len(content) <= LARGEST_ANSWER and (chunk := response.raw.read1(65536, decode_content=True)):
                    content += chunk
                    self._mind_deadline()
            except urllib3.exceptions.HTTPError as error:
                raise requests.ConnectionError from error
        response.raw = io.BytesIO(content)
        return response

    def _mind_deadline(self) -> None:
        if time.monotonic() > self._deadline:
            raise requests.Timeout


class WholeAnswersOnly(FailFast):  # type: ignore[misc]
    """Sees each answer first. exchangelib would repair XML that was cut off, and repeat a truncated view for ever."""

    def raise_response_errors(self, response: requests.Response) -> None:
        status = response.status_code
        if status in (401, 403):
            raise LocksDownError("it refused the user name, the password or the kind of authentication")
        if status == 429 or (status == 503 and "Retry-After" in response.headers):
            raise ThrottledError(_back_off(response.headers.get("Retry-After"), 1))
        if status not in (200, 500):  # a SOAP fault comes with 500
            raise LocksDownError(f"it answered HTTP {status}")
        if len(response.content) > LARGEST_ANSWER:
            raise LocksDownError(f"its answer is over {LARGEST_ANSWER // 1_000_000} MB")
        answer = _parse(response.content)
        if any(code.text == "ErrorServerBusy" for code in answer.iterfind(".//{*}ResponseCode")):
            raise ThrottledError(_back_off(answer.findtext(".//{*}Value[@Name='BackOffMilliseconds']"), 1000))
        for view in answer.iterfind(".//{*}RootFolder"):
            if view.get("IncludesLastItemInRange") != "true":
                raise TruncatedError


def _back_off(text: str | None, per_second: int) -> float:
    return float(text) / per_second if text and text.strip().isdecimal() else USUAL_BACK_OFF


class _NoDoctype(ElementTree.TreeBuilder):
    def doctype(self, *_: object) -> None:
        raise ElementTree.ParseError


def _parse(xml: bytes) -> ElementTree.Element:
    try:
        return ElementTree.fromstring(xml, ElementTree.XMLParser(target=_NoDoctype()))
    except ElementTree.ParseError:
        raise LocksDownError("its answer is not well-formed XML, or has a document type") from None
