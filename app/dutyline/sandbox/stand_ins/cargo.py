"""Plays a DCSA Track & Trace server. scripts/check_dcsa.py compares it with the OpenAPI document."""

import hashlib
import hmac
import json
import uuid
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

from dutyline.backends.cargo.dcsa import PATH
from dutyline.backends.cargo.settings import CargoSettings
from dutyline.backends.cargo.status import Commercial, Customs, Status, Terminal, plain
from dutyline.backends.fleet.listener import Handler
from dutyline.sandbox.stand_ins.base import HttpStandIn, Reply

PORT = "NLRTM"

Json = dict[str, Any]


@dataclass(frozen=True)
class Shipment:
    """Writes the events of one voyage of a box."""

    container: str
    cmr: str

    def document(self, code: str, paper: str, at: datetime) -> Json:
        """It names no container, so only a search by document finds it."""
        about = {"documentTypeCode": paper, "documentReference": f"{paper}-{self.container}-{self.cmr}"}
        return self._event("SHIPMENT", at, "ACT", {"shipmentEventTypeCode": code, **about})

    def move(self, code: str, at: datetime, classifier: str = "ACT", port: str = PORT, place: str = "Terminal") -> Json:
        box = {"equipmentReference": self.container, "emptyIndicatorCode": "LADEN"}
        location = {"locationType": "UNLO", "UNLocationCode": port, "locationName": place}
        return self._event(
            "EQUIPMENT", at, classifier, {"equipmentEventTypeCode": code, **box, "eventLocation": location}
        )

    def arrival(self, at: datetime, classifier: str = "EST", port: str = PORT) -> Json:
        location = {"locationType": "UNLO", "UNLocationCode": port}
        call = {"transportCallReference": "call-1", "modeOfTransport": "VESSEL", "location": location}
        event = self._event("TRANSPORT", at, classifier, {"transportEventTypeCode": "ARRI", "transportCall": call})
        event["payload"]["references"].append({"type": "EQ", "value": self.container})
        return event

    def _event(self, kind: str, at: datetime, classifier: str, fields: Json) -> Json:
        payload = {
            "eventClassifierCode": classifier,
            "eventDateTime": at.isoformat(),
            "relatedDocumentReferences": [{"type": "TRD", "value": f"TRD-{self.container}-{self.cmr}"}],
            "references": [{"type": "FF", "value": self.cmr}],
        }
        metadata = {
            "eventID": str(uuid.uuid4()),
            "eventCreatedDateTime": at.isoformat(),
            "eventType": kind,
            "publisher": {"carrierCode": "DUT", "carrierCodeListProvider": "SMDG"},
            "publisherRole": "VSP",
        }
        return {"metadata": metadata, "payload": payload | fields}


def published(event: Json, at: datetime) -> Json:
    return event | {"metadata": event["metadata"] | {"eventCreatedDateTime": at.isoformat()}}


def retraction(event: Json) -> Json:
    ids = {"eventID": str(uuid.uuid4()), "retractedEventID": event["metadata"]["eventID"]}
    return {"metadata": event["metadata"] | ids}


def story(container: str, cmr: str, status: Status) -> Iterator[Json]:
    """Events that give `status`, among others that a careless reader would take for a release."""
    shipment, earlier = Shipment(container, cmr), Shipment(container, "EARLIER")
    as_of = status.as_of.astimezone(UTC)
    loaded, released, held, last = (as_of - timedelta(hours=hours) for hours in (480, 50, 49, 48))
    for code in ("DISC", "CUSR", "AVPU", "GTOT"):
        yield earlier.move(code, loaded - timedelta(days=30))
    yield from (shipment.move(code, loaded, port="SGSIN") for code in ("CUSR", "LOAD"))
    yield shipment.move("AVPU", released, "EST")
    yield (mistake := shipment.move("CUSR", last))
    yield retraction(mistake)
    for state, release, hold in (
        (status.customs, shipment.move("CUSR", released), shipment.move("CUSI", held)),
        (status.commercial, shipment.document("RELS", "TRD", released), shipment.document("HOLD", "TRD", held)),
        (status.terminal, shipment.move("AVPU", released), shipment.document("HOLD", "CRO", held)),
    ):
        if state in (Customs.HELD, Commercial.HELD, Terminal.HELD):
            yield hold
        if state not in (Customs.PENDING, Commercial.PENDING, Terminal.PENDING):
            yield from (published(release, last),) * 2
    if status.discharged:
        yield shipment.move("DISC", released)
    if status.gated_out:
        yield shipment.move("GTOT", last)
    if status.eta:
        yield published(shipment.arrival(status.eta), last)
        yield published(shipment.arrival(status.eta - timedelta(days=1)), loaded)
    names = [f"{word} {name}" for word, name in (("gate", status.gate), ("lane", status.lane)) if name]
    if status.slot or names:
        start = status.slot[0] if status.slot else as_of
        yield published(shipment.move("PICK", start, "PLN", place=", ".join(["Terminal", *names])), last)
    if status.slot:
        yield published(shipment.move("GTOT", status.slot[1], "PLN"), last)


class CargoStandIn(HttpStandIn[dict[str, str]]):
    """`requests` holds each request's query parameters. `events` can be changed while it runs.

    It takes `password` as an API key or a bearer token. One more fault, stale, answers as if from an old cache.
    """

    path = PATH
    faults = (*HttpStandIn.faults, "stale")

    def __init__(self) -> None:
        super().__init__()
        self.events: dict[tuple[str, str], list[Json]] = {}
        self.events_per_page = 8

    def settings(self) -> CargoSettings:
        account = {"url": self.url.removesuffix(PATH), "api_key": self.password, "ports": [PORT]}
        return CargoSettings.model_validate({"dcsa": account})

    def put(self, container: str, cmr: str, status: Status) -> None:
        """The events date from two days before `status.as_of`, so ask with a `now` near it."""
        key = plain(container), plain(cmr)
        self.events[key] = list(story(*key, status))

    def admits(self, handler: Handler) -> bool:
        if handler.command != "GET":
            return super().admits(handler)
        self.log(dict(parse_qsl(urlsplit(handler.path).query)))
        given = handler.headers.get("API-Key") or handler.headers.get("Authorization", "").removeprefix("Bearer ")
        if not (is_right := hmac.compare_digest(given.encode(), self.password.encode())):
            handler.answer(401)
        return is_right

    def page(self, path: str) -> Reply:
        address = urlsplit(path)
        if address.path != self.path:
            return super().page(path)
        query = dict(parse_qsl(address.query))
        found = self._find(query)
        # A cursor expires when the events change, or two pages could tell different stories.
        edition = hashlib.sha256(json.dumps(found).encode()).hexdigest()[:8]
        cursor, _, offset = query.get("cursor", f"{edition}-0").partition("-")
        limit = query.get("limit", "100")
        if cursor != edition or not (offset.isdecimal() and limit.isdecimal() and int(limit)):
            return Reply(b"", 400)
        end = int(offset) + min(int(limit), self.events_per_page)
        headers = {"API-Version": "3.0.0-Beta-1"}
        if end < len(found):
            headers["Next-Page"] = f"{self.url}?{urlencode(query | {'cursor': f'{edition}-{end}'})}"
        if self.fault == "stale":
            headers["Age"] = "3600"
        return Reply(json.dumps(found[int(offset) : end]).encode(), 200, "application/json", headers)

    def _find(self, query: dict[str, str]) -> list[Json]:
        events = [each for told in list(self.events.values()) for each in told]
        ids = {each["metadata"]["eventID"] for each in events if "payload" in each and _matches(each, query)}
        found = [
            each for each in events if each["metadata"].get("retractedEventID", each["metadata"]["eventID"]) in ids
        ]
        return sorted(found, key=lambda each: datetime.fromisoformat(each["metadata"]["eventCreatedDateTime"]))


def _matches(event: Json, query: dict[str, str]) -> bool:
    payload, kind = event["payload"], event["metadata"]["eventType"]
    boxes = [each["value"] for each in payload.get("references", ()) if each["type"] == "EQ"]
    papers = [each["value"] for each in payload.get("relatedDocumentReferences", ())]
    named = {
        "equipmentReference": [payload.get("equipmentReference"), *boxes],
        "documentReference": [payload.get("documentReference"), *papers] if kind == "SHIPMENT" else [],
    }
    is_wanted = kind in query.get("eventTypes", kind).split(",")
    return is_wanted and all(query[name] in values for name, values in named.items() if name in query)
