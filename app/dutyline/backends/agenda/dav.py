"""One calendar on a CalDAV server: its files, their versions, and what changed (RFC 4791 and RFC 6578)."""

import hashlib
import re
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from urllib.parse import quote, unquote
from xml.etree import ElementTree
from xml.sax.saxutils import escape

import httpx

from dutyline.backends.agenda.driver import AgendaDownError, ChangedError
from dutyline.backends.remote import address
from dutyline.errors import DutylineError

ANSWER_SECONDS = 30.0
LARGEST_ANSWER = 64 * 2**20
FILES_PER_REQUEST = 200

_NAMES = {"d": "DAV:", "c": "urn:ietf:params:xml:ns:caldav"}
_XMLNS = " ".join(f'xmlns:{prefix}="{name}"' for prefix, name in _NAMES.items())
_TOKEN_REFUSED = (400, 403, 405, 409, 410, 412, 415, 501, 507)  # servers differ


@dataclass(frozen=True)
class Changes:
    etags: dict[str, str | None]
    """By file name, with None for a file that is gone."""
    token: str
    is_everything: bool


def safe_name(text: str) -> str:
    """Always the same for the same text, and one that every server takes in a path."""
    return (
        text if re.fullmatch(r"[A-Za-z0-9][\w-]{0,99}", text, re.ASCII) else hashlib.sha256(text.encode()).hexdigest()
    )


class Collection:
    def __init__(self, client: httpx.Client, url: str, owner: str) -> None:
        self._client = client
        self._owner = owner
        self._url = address(url.rstrip("/") + "/", f"The address of {owner}'s calendar")
        if self._url.query:
            raise DutylineError(f"The address of {owner}'s calendar cannot have a ? in it")

    def changes(self, token: str) -> Changes:
        """Since `token`. Where the server has forgotten it, or gives out none, every file is listed."""
        if token:
            status, body = self._ask(
                "REPORT",
                "d:sync-collection",
                f"<d:sync-token>{escape(token)}</d:sync-token><d:sync-level>1</d:sync-level>"
                "<d:prop><d:getetag/></d:prop>",
            )
            if status not in _TOKEN_REFUSED:
                answer = self._multistatus(status, body)
                if not _is_cut_short(answer) and (token := answer.findtext("d:sync-token", "", _NAMES)):
                    return Changes(self._etags(answer), token, is_everything=False)
        # The token comes first, so that a change during the listing is reported again.
        about = self._multistatus(
            *self._ask("PROPFIND", "d:propfind", "<d:prop><d:resourcetype/><d:sync-token/></d:prop>")
        )
        if about.find(".//d:resourcetype/c:calendar", _NAMES) is None:
            raise self.down("its address is not that of a calendar")
        listing = self._multistatus(*self._ask("PROPFIND", "d:propfind", "<d:prop><d:getetag/></d:prop>", depth=1))
        if _is_cut_short(listing):
            raise self.down("the server lists only part of it")
        return Changes(self._etags(listing), about.findtext(".//d:sync-token", "", _NAMES), is_everything=True)

    def fetch(self, names: Sequence[str]) -> Iterator[tuple[str, str | None, str]]:
        """Each file's name, ETag and text. A file that is gone has no ETag."""
        for first in range(0, len(names), FILES_PER_REQUEST):
            batch = names[first : first + FILES_PER_REQUEST]
            hrefs = "".join(f"<d:href>{escape(self._address(name).raw_path.decode())}</d:href>" for name in batch)
            wanted = f"<d:prop><d:getetag/><c:calendar-data/></d:prop>{hrefs}"
            files = dict(self._files(self._multistatus(*self._ask("REPORT", "c:calendar-multiget", wanted))))
            for name in batch:
                if name not in files:
                    raise self.down(f"the server left out {name}")
                yield name, self._etag(name, files[name]), files[name].findtext(".//c:calendar-data", "", _NAMES)

    def create(self, name: str, event: bytes) -> None:
        self._write("PUT", name, {"If-None-Match": "*"}, event)

    def replace(self, name: str, etag: str, event: bytes) -> None:
        self._write("PUT", name, {"If-Match": etag}, event)

    def delete(self, name: str, etag: str) -> None:
        self._write("DELETE", name, {"If-Match": etag}, b"")

    def down(self, cause: str) -> AgendaDownError:
        return AgendaDownError(f"The calendar of {self._owner} cannot be used: {cause}")

    def _write(self, method: str, name: str, condition: Mapping[str, str], event: bytes) -> None:
        headers = {"Content-Type": "text/calendar; charset=utf-8", **condition}
        status, body = self._send(method, self._address(name), headers, event)
        if status in (404, 412) or (status in (403, 409) and b"no-uid-conflict" in body):
            raise ChangedError(f"The calendar of {self._owner} is no longer as it was read")
        if status not in (200, 201, 204):
            raise self._refusal(status)

    def _ask(self, method: str, element: str, content: str, depth: int = 0) -> tuple[int, bytes]:
        headers = {"Content-Type": "application/xml; charset=utf-8", "Depth": str(depth)}
        return self._send(method, self._url, headers, f"<{element} {_XMLNS}>{content}</{element}>".encode())

    def _send(self, method: str, url: httpx.URL, headers: Mapping[str, str], content: bytes) -> tuple[int, bytes]:
        deadline = time.monotonic() + ANSWER_SECONDS
        body = bytearray()
        try:
            with self._client.stream(method, url, headers=headers, content=content) as response:
                for chunk in response.iter_bytes():
                    body += chunk
                    if len(body) > LARGEST_ANSWER or time.monotonic() > deadline:
                        raise self.down(f"an answer took over {ANSWER_SECONDS:g} s or {LARGEST_ANSWER >> 20} MB")
        except httpx.HTTPError as error:
            raise self.down(f"the server did not answer ({type(error).__name__})") from error
        return response.status_code, bytes(body)

    def _refusal(self, status: int) -> AgendaDownError:
        hint = {401: "; check the user and password", 403: "; check the user's rights"}.get(status, "")
        return self.down(f"the server answered HTTP {status}{hint}")

    def _multistatus(self, status: int, body: bytes) -> ElementTree.Element:
        if status != 207:
            raise self._refusal(status)
        try:
            answer = ElementTree.fromstring(body)
        except (ElementTree.ParseError, LookupError, ValueError):
            raise self.down("the server's answer is not XML") from None
        if answer.tag != "{DAV:}multistatus":
            raise self.down("the server's answer is not WebDAV")
        return answer

    def _address(self, name: str) -> httpx.URL:
        return httpx.URL(f"{self._url}{quote(name, safe='@')}")

    def _files(self, answer: ElementTree.Element) -> Iterator[tuple[str, ElementTree.Element]]:
        for response in answer.iterfind("d:response", _NAMES):
            href = response.findtext("d:href", "", _NAMES).strip()
            try:
                url = self._url.join(href)
            except (httpx.InvalidURL, ValueError):
                raise self.down("the server named a file wrongly") from None
            if href and url.host == self._url.host and url.path.rstrip("/") == self._url.path.rstrip("/"):
                continue
            folder, _, name = (unquote(part) for part in url.raw_path.decode().rpartition("/"))
            if url.host != self._url.host or f"{folder}/" != self._url.path or name in ("", ".", ".."):
                raise self.down("the server named a file outside it")
            yield name, response

    def _etags(self, answer: ElementTree.Element) -> dict[str, str | None]:
        return {name: self._etag(name, response) for name, response in self._files(answer)}

    def _etag(self, name: str, response: ElementTree.Element) -> str | None:
        if " 404" in response.findtext("d:status", "", _NAMES):
            return None
        etag = response.findtext(".//d:getetag", "", _NAMES).strip()
        if etag == "*" or not re.fullmatch(r"[!-~]+", etag):
            raise self.down(f"the server gave no version of {name}")
        return etag


def _is_cut_short(answer: ElementTree.Element) -> bool:
    return any(" 507" in (status.text or "") for status in answer.iterfind("d:response/d:status", _NAMES))
