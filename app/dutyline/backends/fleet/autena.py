"""Autena's SOAP 1.1 service. zeep reads the WSDL and writes the request; `answer.py` reads the reply."""

import contextlib
import ssl
import time
from datetime import UTC, datetime

import httpx
from zeep import Client, Transport
from zeep.wsdl import Document
from zeep.wsdl.bindings import Soap11Binding

from dutyline.backends.fleet.answer import SETTINGS, read_answer
from dutyline.backends.fleet.manifest import FleetDownError, Manifest
from dutyline.backends.remote import address, within

ATTEMPT_SECONDS = 3.0
LARGEST_ANSWER = 8_000_000  # bytes, with room for a scanned load note as an attachment
OPERATION = "GetLoadManifest"


class Autena:
    """`url` is the service's address, with its WSDL at `?wsdl`. Nothing is sent until a manifest is asked for."""

    def __init__(self, url: str, user: str, password: str, *, seconds: float = ATTEMPT_SECONDS) -> None:
        self._url = address(url, "The fleet system's address")
        if self._url.query.lower() == b"wsdl":
            self._url = self._url.copy_with(query=None)
        self._auth = httpx.BasicAuth(user, password)
        self._tls = ssl.create_default_context()
        self._seconds = seconds
        self._description: tuple[Document, str] | None = None

    def manifest(self, vessel: str) -> Manifest:
        """Blocks for two attempts at most. It cannot run on an event loop's thread."""
        with contextlib.suppress(FleetDownError):
            return self._attempt(vessel)
        try:
            return self._attempt(vessel)
        except FleetDownError as error:
            raise FleetDownError(f"The fleet system gave no manifest for {vessel}: {error}") from None

    def _attempt(self, vessel: str) -> Manifest:
        asked_at = datetime.now(UTC)
        transport = _Attempt(self._url, self._auth, self._tls, self._seconds)
        try:
            wsdl, binding = self._description or self._describe(transport)
            client = Client(wsdl, transport=transport, settings=SETTINGS)  # type: ignore[no-untyped-call]
            service = client.create_service(binding, str(self._url))  # type: ignore[no-untyped-call]
            answer: httpx.Response = service[OPERATION](bargeCode=vessel)
        except FleetDownError:
            raise
        except Exception as error:  # on a WSDL that it does not expect, zeep raises built-in errors of many kinds
            raise FleetDownError(
                f"its WSDL does not describe {OPERATION}(bargeCode) ({type(error).__name__})"
            ) from None
        self._description = wsdl, binding
        cargoes = read_answer(answer.headers["Content-Type"], answer.content, vessel)
        if answer.is_error:
            raise FleetDownError(f"it answered HTTP {answer.status_code}")
        return Manifest(vessel, cargoes, asked_at)

    def _describe(self, transport: Transport) -> tuple[Document, str]:
        wsdl = Document(str(self._url.copy_with(query=b"wsdl")), transport, settings=SETTINGS)  # type: ignore[arg-type]
        for name, binding in wsdl.bindings.items():
            if isinstance(binding, Soap11Binding) and OPERATION in binding.all():  # type: ignore[no-untyped-call]
                return wsdl, name
        raise FleetDownError(f"its WSDL has no {OPERATION} over SOAP 1.1")


class _Attempt(Transport):
    """The requests of one attempt, under one deadline."""

    def __init__(self, url: httpx.URL, auth: httpx.Auth, tls: ssl.SSLContext, seconds: float) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._url, self._auth, self._tls, self._seconds = url, auth, tls, seconds
        self._deadline = time.monotonic() + seconds

    def load(self, url: str) -> bytes:
        # Whatever host or file a WSDL imports from, only the configured server is asked and given the password.
        answer = self._send("GET", self._url.copy_with(raw_path=httpx.URL(url).raw_path), None, {})
        if answer.is_error:
            raise FleetDownError(f"it answered HTTP {answer.status_code} when asked for its WSDL")
        return answer.content

    def post(self, address: str, message: bytes, headers: dict[str, str]) -> httpx.Response:
        return self._send("POST", self._url, message, headers)

    def _send(self, method: str, url: httpx.URL, body: bytes | None, headers: dict[str, str]) -> httpx.Response:
        request = httpx.Request(method, url, content=body, headers=headers)
        try:
            return within(self._deadline - time.monotonic(), self._exchange(request))
        except TimeoutError:
            raise FleetDownError(f"it did not answer within {self._seconds:g} s") from None
        except httpx.HTTPError as error:
            cause = error if isinstance(error, httpx.ConnectError) else type(error).__name__
            raise FleetDownError(f"the connection failed ({cause})") from None

    async def _exchange(self, request: httpx.Request) -> httpx.Response:
        async with httpx.AsyncClient(auth=self._auth, verify=self._tls, trust_env=False, timeout=None) as client:
            answer = await client.send(request, stream=True)
            if answer.status_code in (401, 403):
                raise FleetDownError("it refused the user name or password")
            if answer.status_code not in (200, 500):  # a SOAP fault comes with 500
                raise FleetDownError(f"it answered HTTP {answer.status_code}")
            content = bytearray()
            async for chunk in answer.aiter_raw():
                content += chunk
                if len(content) > LARGEST_ANSWER:
                    raise FleetDownError(f"its answer is over {LARGEST_ANSWER // 1_000_000} MB")
        kind = answer.headers.get("Content-Type", "text/xml")
        return httpx.Response(answer.status_code, headers={"Content-Type": kind.encode()}, content=bytes(content))
