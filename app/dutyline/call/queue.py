"""Which waiting call may ring which phone. A free phone gets the most urgent caller, and among equals the first."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from dutyline.call.events import PhonesTaken

K = TypeVar("K")


@dataclass(frozen=True)
class Claim:
    """The phones that a call is ringing, or will ring again after a busy tone."""

    rank: int
    phones: frozenset[str]


class Queue(Generic[K]):
    def __init__(self) -> None:
        self._waiting: list[K] = []  # in order of arrival
        self._told: dict[K, PhonesTaken] = {}

    def news(self, claims: Mapping[K, Claim | None]) -> Iterator[tuple[K, PhonesTaken]]:
        """Takes the claim of every call in progress, and gives what each has yet to be told."""
        claiming = {call: claim for call, claim in claims.items() if claim}
        self._waiting = [call for call in dict.fromkeys([*self._waiting, *claiming]) if call in claiming]
        told, self._told = self._told, {}
        taken: dict[str, int] = {}
        # A call that is not waiting yet will join at the back, and must know that before its first ring.
        for call in dict.fromkeys([*sorted(self._waiting, key=lambda call: -claiming[call].rank), *claims]):
            self._told[call] = PhonesTaken(dict(taken))
            if self._told[call] != told.get(call, PhonesTaken({})):
                yield call, self._told[call]
            if call in claiming:
                taken = dict.fromkeys(sorted(claiming[call].phones), claiming[call].rank) | taken
