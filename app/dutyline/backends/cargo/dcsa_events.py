"""From the set of DCSA events about a box to the status of one consignment in it.

Doubt is settled one way. A release must be shown to be actual, this consignment's and at our port. A hold counts
unless it is shown to be lifted, or another voyage's. docs/cargo-feed.md lists each reading.
"""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from dutyline.backends.cargo.settings import DcsaSettings
from dutyline.backends.cargo.status import CLOCK_SKEW, Commercial, Customs, FeedDownError, Status, Terminal

DOCUMENTS_SEARCHED = 6

_VOYAGE_PAPERS = ("BKG", "TRD")
_RELEASE_PAPERS = ("TRD", "DEO")
_CUSTOMS_PAPERS = ("CUC", "HCE", "PCE", "VCE", "FCE", "ICE")
_TERMINAL_PAPERS = ("CRO",)
_SELECTED = ("CUSS", "CUSI")
_WITHDRAWN = ("VOID", "CANC", "REJE")
_NO_BEARING = {
    *("LOAD", "GTIN", "STUF", "STRP", "AVDO", "DROP", "INSP", "RSEA", "RMVD", "CROS", "DEPA"),
    *("RECE", "DRFT", "PENA", "PENU", "PENC", "CONF", "APPR", "ISSU", "SURR", "SUBM", "REQS", "CMPL"),
}
_KNOWN = {"HOLD", "RELS", "CUSR", "AVPU", "DISC", "PICK", "GTOT", "ARRI", *_SELECTED, *_WITHDRAWN, *_NO_BEARING}
_EARLIEST, _LATEST = datetime.min.replace(tzinfo=UTC), datetime.max.replace(tzinfo=UTC)


class Document(NamedTuple):
    kind: str
    reference: str


@dataclass(frozen=True)
class Event:
    id: str
    kind: str
    code: str
    classifier: str
    at: datetime
    created: datetime
    subject: Document | None
    """What a shipment event is about. It is in `documents` too."""
    documents: frozenset[Document]
    references: frozenset[str]
    boxes: frozenset[str]
    port: str | None
    place: str
    call: str
    is_by_water: bool
    is_cargo_move: bool
    """The box is laden, and not just passing between ships or terminals."""

    @property
    def voyage(self) -> set[Document]:
        return {each for each in self.documents if each.kind in _VOYAGE_PAPERS}

    @property
    def names_one_voyage(self) -> bool:
        """A vessel's arrival or an invoice can list the papers of many."""
        return len({each.kind for each in self.voyage}) == len(self.voyage)

    @property
    def earliest(self) -> datetime:
        return min(self.at, self.created)

    @property
    def is_actual(self) -> bool:
        return self.classifier == "ACT"


class Voyage:
    """Sorts a box's events into this consignment's own and the rest."""

    def __init__(self, events: Collection[Event], box: str, cmr: str) -> None:
        self.box = box
        self.events = [each for each in events if not each.boxes or box in each.boxes]
        named = [each for each in self.events if cmr in each.references]
        papers = {paper for each in named if each.names_one_voyage for paper in each.voyage}
        self.own = {*named, *(each for each in self.events if each.voyage & papers)}
        linking = [each for each in self.own if each.names_one_voyage or each.kind == "EQUIPMENT"]
        self.documents = {paper for each in linking for paper in each.documents}
        self.own |= {each for each in self.events if each.subject in self.documents and not each.voyage}

    def documents_to_ask(self) -> set[str]:
        """A server may leave shipment events out of its answer about a box, and the CMR number may be only in those."""
        if self.own:
            papers = {paper for each in self.bearing() if each.kind != "TRANSPORT" for paper in each.documents}
            return {paper.reference for paper in papers | self.documents}
        latest = sorted(self.events, key=lambda each: (each.at, each.id), reverse=True)
        references = dict.fromkeys(paper.reference for each in latest for paper in sorted(each.voyage))
        return set(list(references)[:DOCUMENTS_SEARCHED])

    def bearing(self) -> Iterator[Event]:
        """Its own events, and others that may have befallen the box while it held this consignment."""
        moves = [each for each in self.events if each.kind == "EQUIPMENT" and each.is_actual]
        start = min((each.at for each in moves if each in self.own), default=_LATEST)
        before = [each for each in moves if each.at < start and (each.voyage or each.code == "GTOT")]
        last_voyage_end = max((each.at for each in before), default=_EARLIEST)
        old_papers = {paper for each in before for paper in each.voyage}
        for each in self.events:
            is_ours = each in self.own or each.subject in self.documents
            is_old_paperwork = each.kind == "SHIPMENT" and each.voyage and each.voyage <= old_papers
            is_meanwhile = each.at >= start or (not each.voyage and each.at > last_voyage_end)
            if is_ours or (is_meanwhile and not is_old_paperwork):
                yield each


class Reading:
    def __init__(self, voyage: Voyage, settings: DcsaSettings, timezone: ZoneInfo, now: datetime) -> None:
        if not voyage.own:
            raise FeedDownError("it does not know the consignment")
        if now - max(each.created for each in voyage.own) > timedelta(days=settings.stale_days):
            raise FeedDownError(f"it has had no news of the consignment for {settings.stale_days} days")
        self._voyage, self._settings, self._timezone, self._now = voyage, settings, timezone, now
        bearing = list(voyage.bearing())
        self._left = min((each.at for each in bearing if self._is_exit(each)), default=_LATEST)
        self._events = [each for each in bearing if each in voyage.own or each.at <= self._left]
        if any(each.code not in _KNOWN for each in self._events):
            raise FeedDownError("an event has a code that DCSA does not define, which could be a hold")
        self._done = [each for each in self._events if each.is_actual and each.at <= now + CLOCK_SKEW]
        self._here = [each for each in voyage.own if each.port in settings.ports]

    def status(self) -> Status:
        held = set(self._holding_parties())
        papers = [each for each in self._done if each in self._voyage.own and each.code == "RELS"]
        releases = [each for each in papers if _paper(each) in _RELEASE_PAPERS]
        is_cleared = self._stands(self._moves("CUSR"), "CUC")
        is_released = self._stands(releases, "BKG", *_RELEASE_PAPERS)
        is_available = self._stands(self._moves("AVPU"), *_TERMINAL_PAPERS)
        customs = Customs.CLEARED if is_cleared else Customs.PENDING
        commercial = Commercial.RELEASED if is_released else Commercial.PENDING
        terminal = Terminal.RELEASED if is_available else Terminal.PENDING
        pick_up = self._planned("PICK")
        return Status(
            customs=Customs.HELD if Customs in held else customs,
            commercial=Commercial.HELD if Commercial in held else commercial,
            terminal=Terminal.HELD if Terminal in held else terminal,
            gated_out=self._left < _LATEST,
            discharged=bool(self._moves("DISC")),
            eta=self._eta(),
            lane=_found(self._settings.lane_pattern, pick_up),
            gate=_found(self._settings.gate_pattern, pick_up),
            slot=self._slot(pick_up, self._planned("GTOT")),
            as_of=self._now,
        )

    def _is_exit(self, event: Event) -> bool:
        may_be_here = event.port is None or event.port in self._settings.ports
        return event.code == "GTOT" and event.is_actual and event.is_cargo_move and may_be_here

    def _moves(self, code: str) -> list[Event]:
        done = {each for each in self._done if each.code == code and each.is_cargo_move}
        return [each for each in self._here if each in done and self._voyage.box in each.boxes]

    def _stands(self, releases: list[Event], *papers: str) -> bool:
        withdrawals = [each.at for each in self._events if each.code in _WITHDRAWN and _paper(each) in papers]
        withdrawn = max(withdrawals, default=_EARLIEST)
        return any(each.earliest > withdrawn for each in releases)

    def _holding_parties(self) -> Iterator[type]:
        lifted: dict[Document | str | None, datetime] = {}
        for each in sorted(self._done, key=lambda each: each.earliest):
            if each.code == "RELS":
                lifted[each.subject] = each.earliest
            elif each.code == "CUSR" and each.port and each in self._voyage.own:
                lifted[each.port] = each.earliest
        cleared = max((each.earliest for each in self._moves("CUSR")), default=_EARLIEST)
        for each in self._events:
            since = each.at if each.is_actual else each.created
            if each.code in _SELECTED and since >= max(cleared, lifted.get(each.port, _EARLIEST)):
                yield Customs
            elif each.code == "HOLD" and since >= lifted.get(each.subject, _EARLIEST):
                paper = _paper(each)
                yield Customs if paper in _CUSTOMS_PAPERS else Terminal if paper in _TERMINAL_PAPERS else Commercial

    def _eta(self) -> datetime | None:
        arrivals = [each for each in self._here if each.code == "ARRI" and each.is_by_water]
        arrivals.sort(key=lambda each: (("PLN", "EST", "ACT").index(each.classifier), each.created, each.at))
        return arrivals[-1].at.astimezone(self._timezone) if arrivals else None

    def _planned(self, code: str) -> Event | None:
        plans = [each for each in self._here if each.code == code and each.classifier == "PLN" and each.is_cargo_move]
        return max(plans, key=lambda each: (each.created, each.at, each.place, each.call), default=None)

    def _slot(self, start: Event | None, end: Event | None) -> tuple[datetime, datetime] | None:
        if start and end and start.call == end.call and start.at < end.at:
            return start.at.astimezone(self._timezone), end.at.astimezone(self._timezone)
        return None


def _paper(event: Event) -> str | None:
    return event.subject.kind if event.subject else None


def _found(pattern: re.Pattern[str], event: Event | None) -> str | None:
    match = pattern.search(event.place) if event else None
    return (match[1] or "").strip() or None if match else None
