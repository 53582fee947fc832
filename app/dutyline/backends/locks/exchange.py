"""The lock calendar in an Exchange mailbox (2013 or later), read over EWS."""

import contextlib
import math
import threading
import time
from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta
from typing import Any, Literal
from zoneinfo import ZoneInfo

import exchangelib
from exchangelib.errors import ErrorItemNotFound, ErrorTimeoutExpired, TransportError
from exchangelib.fields import FieldPath
from exchangelib.properties import CalendarView, DistinguishedFolderId
from exchangelib.services import FindItem, GetItem
from exchangelib.version import EXCHANGE_2013

from dutyline.backends.locks.plan import CalendarItem, LockPlan, LocksDownError, read_plan
from dutyline.backends.locks.protocol import ReadOnlyProtocol, ThrottledError, TruncatedError, WholeAnswersOnly
from dutyline.backends.remote import address
from dutyline.errors import DutylineError

SILENCE_SECONDS = 5.0
SILENCES_PER_READING = 6  # a whole reading may take this many times as long as one silence
ITEMS_PER_VIEW = 250
MOST_VIEWS = 100
NARROWEST_VIEW = timedelta(minutes=1)

_AUTH = {"ntlm": exchangelib.NTLM, "basic": exchangelib.BASIC}


class Exchange:
    """`url` ends in `/EWS/Exchange.asmx`. `user` needs only Reviewer rights on the calendar of `mailbox`."""

    def __init__(
        self,
        url: str,
        user: str,
        password: str,
        mailbox: str,
        timezone: ZoneInfo,
        auth: Literal["ntlm", "basic"] = "ntlm",
        *,
        seconds: float = SILENCE_SECONDS,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        address(url, "Exchange's address")
        if "@" not in mailbox:
            raise DutylineError("The lock calendar's mailbox must be an email address")
        if auth not in _AUTH:
            raise DutylineError(f"Exchange's authentication must be ntlm or basic, not {auth!r}")
        self._config = exchangelib.Configuration(
            service_endpoint=url,
            credentials=exchangelib.Credentials(user, password),
            auth_type=_AUTH[auth],
            version=exchangelib.Version(EXCHANGE_2013),
            retry_policy=WholeAnswersOnly(),
        )
        self._account = exchangelib.Account(
            mailbox, access_type=exchangelib.DELEGATE, config=self._config, default_timezone=exchangelib.UTC
        )
        self._timezone = timezone
        self._seconds = seconds
        self._clock = clock
        self._quiet_until = -math.inf
        self._reading = threading.Lock()

    def plan(self, start: datetime, end: datetime) -> LockPlan:
        """From every calendar item that overlaps the window; never from only some of them."""
        if start.tzinfo is None or end.tzinfo is None or end <= start:
            raise ValueError("The window needs a time zone, and an end after its start")
        with self._reading:
            asked_at = datetime.now(UTC)
            try:
                return read_plan(self._read(start.astimezone(UTC), end.astimezone(UTC)), self._timezone, asked_at)
            except ThrottledError as error:
                self._quiet_until = self._clock() + error.seconds
                cause = f"it is busy, and asked to be left alone for {math.ceil(error.seconds)} s"
            except LocksDownError as error:
                cause = str(error)
            except ErrorTimeoutExpired:
                cause = "it cannot be reached, or did not answer in time"
            except Exception as error:  # by type only: exchangelib's messages quote the calendar
                is_tls = type(error) is TransportError and "SSL" in str(error)
                cause = "its TLS certificate or version is not accepted" if is_tls else type(error).__name__
        raise LocksDownError(f"Exchange gave no lock plan: {cause}")

    def _read(self, start: datetime, end: datetime) -> list[CalendarItem]:
        if (wait := self._quiet_until - self._clock()) > 0:
            raise LocksDownError(f"it is busy, and is left alone for another {math.ceil(wait)} s")
        deadline = time.monotonic() + self._seconds * SILENCES_PER_READING
        self._account.protocol = ReadOnlyProtocol(self._config, self._seconds, deadline)
        with contextlib.closing(self._account.protocol):
            return list(self._with_bodies(self._find_all(start, end)))

    def _find_all(self, start: datetime, end: datetime) -> list[Any]:
        """A calendar view has no next page, so a window that holds too much is halved."""
        found: dict[str, Any] = {}
        windows = [(start, end)]
        for _ in range(MOST_VIEWS):
            first, last = windows.pop()
            try:
                found |= {item.id: item for item in self._view(first, last)}
            except TruncatedError:
                if last - first <= NARROWEST_VIEW:
                    raise LocksDownError("more items overlap in one minute than it gives in one view") from None
                middle = (first + (last - first) / 2).replace(microsecond=0)
                windows += [(middle, last), (first, middle)]
            if not windows:
                return list(found.values())
        raise LocksDownError(f"the window holds more items than {MOST_VIEWS} views give")

    def _view(self, start: datetime, end: datetime) -> Iterator[Any]:
        # By its well-known name: `account.calendar` would first ask for the mailbox's root, which needs more rights.
        mailbox = exchangelib.Mailbox(email_address=self._account.primary_smtp_address)
        for item in FindItem(account=self._account).call(
            folders=[DistinguishedFolderId(id="calendar", mailbox=mailbox)],
            additional_fields=_fields("subject", "start", "end", "is_cancelled"),
            restriction=None,
            order_fields=None,
            shape="IdOnly",
            query_string=None,
            depth="Shallow",
            calendar_view=CalendarView(start=start, end=end, max_items=ITEMS_PER_VIEW),
            max_items=None,
            offset=0,
        ):
            if isinstance(item, Exception):
                raise item
            yield item

    def _with_bodies(self, items: list[Any]) -> Iterator[CalendarItem]:
        details = GetItem(account=self._account).call(
            items=[(item.id, None) for item in items], additional_fields=_fields("text_body"), shape="IdOnly"
        )
        for item, detail in zip(items, details, strict=True):
            if isinstance(detail, ErrorItemNotFound):  # deleted since the view
                continue
            body = "" if isinstance(detail, Exception) else detail.text_body or ""
            yield CalendarItem(item.subject or "", _plain(item.start), _plain(item.end), body, bool(item.is_cancelled))


def _fields(*names: str) -> list[Any]:
    return [FieldPath(field=exchangelib.CalendarItem.get_field_by_fieldname(name)) for name in names]


def _plain(moment: datetime) -> datetime:
    """exchangelib's subclass of datetime accepts only its own kind of time zone."""
    return datetime.fromtimestamp(moment.timestamp(), UTC)
