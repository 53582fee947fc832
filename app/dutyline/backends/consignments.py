"""What the port line's flow asks of the dossiers and the cargo feed. Each is bound to the number on the channel."""

import datetime as dt
import logging
from dataclasses import dataclass, field, replace
from typing import ClassVar

from dutyline.backends.cargo.status import ANSWER_SECONDS, FeedDownError, Status
from dutyline.backends.context import Context
from dutyline.backends.dossiers import find
from dutyline.call.flow import Request
from dutyline.store.dossiers import customer_of

MOST_BOXES = 3  # under one reference; the desk takes more

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class IsCustomer(Request[str | None]):
    def answer(self, context: Context) -> str | None:
        with context.database() as connection:
            return customer_of(connection, context.caller)


@dataclass(frozen=True)
class Match:
    reference: str


@dataclass(frozen=True)
class FindConsignment(Request[Match | None]):
    heard: str = field(repr=False)  # it may be an ID number

    def answer(self, context: Context) -> Match | None:
        with context.database() as connection:
            found = find(connection, context.caller, self.heard)
        return Match(found.reference) if found else None


@dataclass(frozen=True)
class Statuses(Request[list[Status]]):
    """One for each different state that the reference's boxes are in, and none if any is not known now."""

    reference: str
    seconds: ClassVar[float] = MOST_BOXES * ANSWER_SECONDS + 1

    def answer(self, context: Context) -> list[Status]:
        with context.database() as connection:
            found = find(connection, context.caller, self.reference)
        feed, now = context.backends.cargo, context.now
        if not feed or not found or found.reference != self.reference or len(found.consignments) > MOST_BOXES:
            return []
        try:
            statuses = [_local(feed.status(each.container or "", each.cmr, now), now) for each in found.consignments]
        except FeedDownError as error:
            log.warning("Call %s: %s", context.call, error)
            return []
        return list({replace(each, as_of=now): each for each in statuses}.values())


def _local(status: Status, now: dt.datetime) -> Status:
    """An arrival or a slot that has passed is no longer news."""
    zone, eta, slot = now.tzinfo, status.eta, status.slot
    return replace(
        status,
        eta=eta.astimezone(zone) if eta and eta > now else None,
        slot=(slot[0].astimezone(zone), slot[1].astimezone(zone)) if slot and slot[1] > now else None,
    )
