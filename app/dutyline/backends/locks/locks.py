"""The lock plan as it was last read. Exchange is slow and throttles, so calls never wait for it."""

import datetime as dt
import logging
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal
from zoneinfo import ZoneInfo

from pydantic import BaseModel, ConfigDict, Field

from dutyline.backends.adn.edition import Edition
from dutyline.backends.fleet.manifest import Cargo
from dutyline.backends.locks.plan import LockPlan, LocksDownError

BEHIND, AHEAD = dt.timedelta(hours=3), dt.timedelta(days=7)
STALE = dt.timedelta(minutes=5)
MOST_GUESSES = 10  # a poll, so that a slow language model cannot make the plan stale

log = logging.getLogger(__name__)

ReadPlan = Callable[[dt.datetime, dt.datetime], LockPlan]
Guess = Callable[[str, Mapping[str, str]], str | None]
"""Given a note, and each UN number with its name: the number that the note means, if any."""


class LockSettings(BaseModel):
    """The `[locks]` table of dutyline.toml."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    url: str = Field(pattern="^https?://")
    user: str
    password: str = Field(repr=False)
    mailbox: str
    auth: Literal["ntlm", "basic"] = "ntlm"
    timezone: ZoneInfo
    names: dict[str, str] = {}

    def client(self) -> ReadPlan:
        from dutyline.backends.locks.exchange import Exchange  # exchangelib is slow to import

        return Exchange(self.url, self.user, self.password, self.mailbox, self.timezone, self.auth).plan


@dataclass(frozen=True)
class Passage:
    lock: str
    """By name, where the settings give one."""
    at: dt.datetime
    cargo: Cargo | None


class Locks:
    def __init__(self, read: ReadPlan, names: Mapping[str, str], guess: Guess | None = None) -> None:
        self.names = {code.upper(): name for code, name in names.items()}
        self._read, self._guess = read, guess
        self._plan: tuple[dt.datetime, dict[str, list[Passage]]] | None = None
        self._guessed: dict[str, str | None] = {}
        self._rejected: tuple[str, ...] = ()
        self._is_down = False

    def passages(self, vessel: str, now: dt.datetime) -> list[Passage] | None:
        """Earliest first. None if the plan is not known now."""
        return self._plan[1].get(vessel, []) if self._plan and now - self._plan[0] <= STALE else None

    def poll(self, now: dt.datetime, edition: Edition) -> None:
        try:
            plan = self._read(now - BEHIND, now + AHEAD)
        except LocksDownError as error:
            if not self._is_down:
                log.warning("The lock plan cannot be read: %s", error)
            self._is_down = True
            return
        for subject in set(plan.rejected) - set(self._rejected):
            log.warning("A lock booking was left out, since it is not SLZ-<lock>-<HH:mm>-<barge>: %r", subject)
        self._rejected, self._is_down = plan.rejected, False
        cargoes = {each.note: edition.cargo_in(each.note) for each in plan.bookings}
        self._guessed = {note: un for note, un in self._guessed.items() if note in cargoes}
        passages: dict[str, list[Passage]] = {}
        for each in plan.bookings:
            guessed = self._guessed.get(each.note)
            cargo = cargoes[each.note] or (edition.completed(Cargo(guessed, None, None, None)) if guessed else None)
            passages.setdefault(each.vessel, []).append(Passage(self.names.get(each.lock, each.lock), each.at, cargo))
        self._plan = now, passages
        unread = [note for note, cargo in cargoes.items() if note and not cargo and note not in self._guessed]
        for note in unread[:MOST_GUESSES] if self._guess else ():
            assert self._guess
            self._guessed[note] = self._guess(note, edition.likeliest(note))
