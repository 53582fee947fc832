"""Which waiting call may ring which phone. A free phone gets the most urgent caller, and among equals the first."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from dutyline.call.events import PhonesTaken

K = TypeVar("K")


@dataclass(frozen=True)
class Claim:
    """The phones that a call is ringing, or will ring again after a busy tone."""

    rank: int
    phones: frozenset[str]


@dataclass(frozen=True)
class Place:
    claim: Claim
    since: float


class Queue(Generic[K]):
    def __init__(self) -> None:
        self._waiting: dict[K, Place] = {}  # in order of arrival
        self._told: dict[K, PhonesTaken] = {}

    def news(
        self, claims: Mapping[K, Claim | None], now: float = 0, elsewhere: Sequence[Place] = ()
    ) -> Iterator[tuple[K, PhonesTaken]]:
        """Takes the claim of every call in progress, and gives what each has yet to be told.

        `elsewhere` are the callers who wait with another process, on the same clock as `now`.
        """
        since = {call: place.since for call, place in self._waiting.items()}
        self._waiting = {
            call: Place(claim, since.get(call, now))
            for call in dict.fromkeys([*since, *claims])
            if (claim := claims.get(call))
        }
        in_line: list[tuple[K | None, Place]] = [*self._waiting.items(), *((None, place) for place in elsewhere)]
        # A call that is not waiting yet will join at the back, and must know that before its first ring.
        behind = [(call, None) for call in claims if call not in self._waiting]
        told, self._told = self._told, {}
        taken: dict[str, int] = {}
        for call, place in [*sorted(in_line, key=lambda each: _order(each[1])), *behind]:
            if call is not None:
                self._told[call] = PhonesTaken(dict(taken))
                if self._told[call] != told.get(call, PhonesTaken({})):
                    yield call, self._told[call]
            if place:
                taken = dict.fromkeys(sorted(place.claim.phones), place.claim.rank) | taken

    def front(self) -> list[Place]:
        """Those who are first in line for some phone, which is all that another process needs to know."""
        front: list[Place] = []
        for place in sorted(self._waiting.values(), key=_order):
            if place.claim.phones.difference(*(each.claim.phones for each in front)):
                front.append(place)
        return front


def _order(place: Place) -> tuple[int, float]:
    return -place.claim.rank, place.since
