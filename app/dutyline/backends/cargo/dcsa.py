"""DCSA Track & Trace 3.0.0-Beta-1: `GET /v3/events`, asked anew for every status."""

import asyncio
import ssl
from collections.abc import Iterable
from datetime import datetime
from typing import Annotated, Literal
from zoneinfo import ZoneInfo

import httpx
from pydantic import AliasPath, AwareDatetime, BaseModel, ConfigDict, Field, TypeAdapter, ValidationError
from pydantic.alias_generators import to_camel

from dutyline.backends.cargo.dcsa_events import Document, Event, Reading, Voyage
from dutyline.backends.cargo.settings import DcsaSettings
from dutyline.backends.cargo.status import WAIT_SECONDS, FeedDownError, Status, plain
from dutyline.backends.remote import within

PATH = "/v3/events"
EVENTS_PER_PAGE = 100
MOST_REQUESTS = 60
MOST_BYTES = 4_000_000
OLDEST_CACHED_SECONDS = 60


class _Part(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, strict=True)


class _Reference(_Part):
    type: str = ""
    value: str = ""


class _Location(_Part):
    port: str | None = Field(default=None, alias="UNLocationCode")
    location_name: str | None = None


class _Call(_Part):
    transport_call_reference: str = ""
    mode_of_transport: str | None = None
    location: _Location | None = None


class _Payload(_Part):
    event_classifier_code: Literal["ACT", "PLN", "EST"]
    event_date_time: AwareDatetime
    shipment_event_type_code: str | None = None
    equipment_event_type_code: str | None = None
    transport_event_type_code: str | None = None
    document_type_code: str | None = None
    document_reference: str | None = None
    equipment_reference: str | None = None
    empty_indicator_code: Literal["EMPTY", "LADEN"] | None = None
    is_transshipment_move: bool | None = None
    related_document_references: list[_Reference] | None = None
    references: list[_Reference] | None = None
    event_location: _Location | None = None
    transport_call: _Call | None = None


class _Message(_Part):
    id: Annotated[str, Field(validation_alias=AliasPath("metadata", "eventID"))]
    kind: Annotated[str, Field(validation_alias=AliasPath("metadata", "eventType"))]
    created: Annotated[AwareDatetime, Field(validation_alias=AliasPath("metadata", "eventCreatedDateTime"))]
    retracts: Annotated[str | None, Field(validation_alias=AliasPath("metadata", "retractedEventID"))] = None
    payload: _Payload | None = None

    def event(self) -> Event:
        if (payload := self.payload) is None:
            raise FeedDownError("an event has no payload")
        code, *required = {
            "SHIPMENT": (payload.shipment_event_type_code, payload.document_type_code, payload.document_reference),
            "EQUIPMENT": (payload.equipment_event_type_code, payload.empty_indicator_code),
            "TRANSPORT": (payload.transport_event_type_code,),
        }.get(self.kind, (None,))
        if not code or not all(required):
            raise FeedDownError("an event is of an unknown type, or lacks a field that its type requires")
        subject = Document(*map(str, required)) if self.kind == "SHIPMENT" else None
        related = [Document(each.type, each.value) for each in payload.related_document_references or () if each.value]
        documents = frozenset([*related, subject] if subject else related)
        references = payload.references or []
        boxes = [payload.equipment_reference] if payload.equipment_reference else []
        call = payload.transport_call or _Call()
        location = call.location or payload.event_location or _Location()
        return Event(
            id=self.id,
            kind=self.kind,
            code=code,
            classifier=payload.event_classifier_code,
            at=payload.event_date_time,
            created=self.created,
            subject=subject,
            documents=documents,
            references=_plain(each.value for each in references if each.type != "EQ"),
            boxes=_plain(boxes or (each.value for each in references if each.type == "EQ")),
            port=location.port,
            place=location.location_name or "",
            call=call.transport_call_reference,
            is_by_water=call.mode_of_transport in ("VESSEL", "BARGE"),
            is_cargo_move=payload.empty_indicator_code == "LADEN" and not payload.is_transshipment_move,
        )


_PAGE = TypeAdapter(list[_Message])


def _plain(references: Iterable[str]) -> frozenset[str]:
    return frozenset(filter(None, map(plain, references)))


class History:
    """What the pages said, in whatever order and however often."""

    def __init__(self) -> None:
        self._events: set[Event] = set()
        self._retractions: set[tuple[str, str]] = set()

    def add(self, page: bytes) -> None:
        try:
            messages = _PAGE.validate_json(page)
        except ValidationError as invalid:
            place = ".".join(map(str, invalid.errors()[0]["loc"][1:]))
            raise FeedDownError(f"its answer is not a list of DCSA events ({place or 'as a whole'})") from None
        self._retractions.update((each.id, each.retracts) for each in messages if each.retracts)
        self._events.update(each.event() for each in messages if each.payload or not each.retracts)

    def voyage(self, container: str, cmr: str) -> Voyage:
        retracted = {target for _, target in self._retractions}
        if any(retraction in retracted for retraction, _ in self._retractions):
            raise FeedDownError("it retracted a retraction, to which DCSA gives no meaning")
        return Voyage([each for each in self._events if each.id not in retracted], plain(container), plain(cmr))


class DcsaFeed:
    def __init__(self, settings: DcsaSettings, timezone: ZoneInfo) -> None:
        self._settings, self._timezone = settings, timezone
        url = httpx.URL(str(settings.url))
        self._url = url.copy_with(path=url.path.rstrip("/").removesuffix(PATH) + PATH)
        self._tls = ssl.create_default_context()

    def status(self, container: str, cmr: str, now: datetime) -> Status:
        try:
            voyage = within(WAIT_SECONDS, self._voyage(container, cmr))
            return Reading(voyage, self._settings, self._timezone, now).status()
        except FeedDownError as error:
            cause = str(error)
        except TimeoutError:
            cause = f"it did not answer within {WAIT_SECONDS:g} s"
        except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
            cause = f"the request failed ({type(error).__name__})"
        except OverflowError:
            cause = "an event has an impossible time"
        raise FeedDownError(f"The DCSA feed gave no status: {cause}")

    async def _voyage(self, container: str, cmr: str) -> Voyage:
        if not plain(container):
            raise FeedDownError("the consignment has no container number")
        headers = {**self._settings.headers, "API-Version": "3"}
        async with httpx.AsyncClient(headers=headers, verify=self._tls, trust_env=False, timeout=None) as client:
            search = _Search(client, self._url)
            await search.ask(equipmentReference=plain(container))
            asked: set[str] = set()
            while wanted := (voyage := search.history.voyage(container, cmr)).documents_to_ask() - asked:
                asked |= wanted
                queries = (search.ask(eventTypes="SHIPMENT", documentReference=each) for each in sorted(wanted))
                for failure in filter(None, await asyncio.gather(*queries, return_exceptions=True)):
                    raise failure
            return voyage


class _Search:
    """The requests for one status, which share its limits."""

    def __init__(self, client: httpx.AsyncClient, url: httpx.URL) -> None:
        self.history = History()
        self._client, self._url = client, url
        self._requests = self._bytes = 0

    async def ask(self, **filters: str) -> None:
        url = self._url.copy_merge_params({**filters, "limit": EVENTS_PER_PAGE})
        while following := await self._page(url):
            url = url.join(following)
            if (url.scheme, url.netloc, url.userinfo) != (self._url.scheme, self._url.netloc, b""):
                raise FeedDownError("its next page is on another server")

    async def _page(self, url: httpx.URL) -> str:
        self._requests += 1
        if self._requests > MOST_REQUESTS:
            raise FeedDownError(f"its answer takes over {MOST_REQUESTS} pages")
        async with self._client.stream("GET", url) as answer:
            if answer.status_code != 200:
                raise FeedDownError(f"it answered HTTP {answer.status_code}")
            if (age := answer.headers.get("Age", "")).isdecimal() and float(age) > OLDEST_CACHED_SECONDS:
                raise FeedDownError("its answer is stale: it came from a cache")
            page = bytearray()
            async for chunk in answer.aiter_bytes():
                page += chunk
                self._bytes += len(chunk)
                if self._bytes > MOST_BYTES:
                    raise FeedDownError(f"its answer is over {MOST_BYTES // 1_000_000} MB")
        self.history.add(bytes(page))
        return str(answer.headers.get("Next-Page", ""))
