"""Plays Exchange, as far as reading one calendar goes."""

import hashlib
from collections import Counter
from collections.abc import Iterable
from datetime import UTC, datetime
from xml.etree.ElementTree import Element
from xml.sax.saxutils import escape

from dutyline.backends.locks.plan import CalendarItem
from dutyline.sandbox.stand_ins.base import Reply, Request, StandIn, envelope, soap_fault

_EWS = "http://schemas.microsoft.com/exchange/services/2006"


class LocksStandIn(StandIn):
    """`items` can be changed while it runs. It takes Basic Auth only, and has one more fault: throttled."""

    path = "/EWS/Exchange.asmx"
    faults = (*StandIn.faults, "throttled")

    def __init__(self, items: Iterable[CalendarItem]) -> None:
        super().__init__()
        self.items = list(items)
        self.mailbox = "locks@example.org"
        self.items_per_view = 1000
        self.back_off_ms = 30_000

    def reply(self, request: Request) -> Reply:
        if self.fault == "throttled":
            return soap_fault(
                "The server is busy",
                f'<ResponseCode xmlns="{_EWS}/errors">ErrorServerBusy</ResponseCode><MessageXml xmlns="{_EWS}/types">'
                f'<Value Name="BackOffMilliseconds">{self.back_off_ms}</Value></MessageXml>',
            )
        match request.operation:
            case "FindItem":
                return ews_reply("FindItem", [self._find(request.element)])
            case "GetItem":
                return ews_reply("GetItem", self._get(request.element))
            case _:
                return soap_fault("This stand-in only reads")

    def _find(self, request: Element) -> tuple[str, str]:
        view = request.find("{*}CalendarView")
        if view is None:
            return "ErrorInvalidOperation", ""
        if request.findtext(".//{*}DistinguishedFolderId[@Id='calendar']//{*}EmailAddress") != self.mailbox:
            return "ErrorNonExistentMailbox", ""
        start, end = (datetime.fromisoformat(view.attrib[name]) for name in ("StartDate", "EndDate"))
        found = [(key, item) for key, item in self._by_id().items() if item.end >= start and item.start < end]
        found.sort(key=lambda pair: pair[1].start)
        shown = found[: min(self.items_per_view, int(view.get("MaxEntriesReturned", self.items_per_view)))]
        return "NoError", (
            f'<m:RootFolder TotalItemsInView="{len(found)}" IncludesLastItemInRange="{str(shown == found).lower()}">'
            f"<t:Items>{''.join(_item(key, _summary(item)) for key, item in shown)}</t:Items></m:RootFolder>"
        )

    def _get(self, request: Element) -> Iterable[tuple[str, str]]:
        items = self._by_id()
        for key in (each.attrib["Id"] for each in request.iterfind(".//{*}ItemId")):
            if key in items:
                body = f'<t:TextBody BodyType="Text">{escape(items[key].body)}</t:TextBody>'
                yield "NoError", f"<m:Items>{_item(key, body)}</m:Items>"
            else:
                yield "ErrorItemNotFound", ""

    def _by_id(self) -> dict[str, CalendarItem]:
        """An id does not depend on an item's place in the list, so it survives the removal of another."""
        return {
            hashlib.sha256(repr((item, copy)).encode()).hexdigest(): item
            for item, copies in Counter(self.items).items()
            for copy in range(copies)
        }


def ews_reply(operation: str, messages: Iterable[tuple[str, str]]) -> Reply:
    """Each message is a response code and the XML that follows it."""
    content = "".join(
        f'<m:{operation}ResponseMessage ResponseClass="{"Success" if code == "NoError" else "Error"}">'
        f"<m:ResponseCode>{code}</m:ResponseCode>{xml}</m:{operation}ResponseMessage>"
        for code, xml in messages
    )
    return Reply(
        envelope(
            f'<m:{operation}Response xmlns:m="{_EWS}/messages" xmlns:t="{_EWS}/types">'
            f"<m:ResponseMessages>{content}</m:ResponseMessages></m:{operation}Response>"
        )
    )


def _item(key: str, fields: str) -> str:
    return f'<t:CalendarItem><t:ItemId Id="{key}" ChangeKey="1"/>{fields}</t:CalendarItem>'


def _summary(item: CalendarItem) -> str:
    start, end = (f"{moment.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}" for moment in (item.start, item.end))
    return (
        f"<t:Subject>{escape(item.subject)}</t:Subject><t:Start>{start}</t:Start><t:End>{end}</t:End>"
        f"<t:IsCancelled>{str(item.cancelled).lower()}</t:IsCancelled>"
    )
