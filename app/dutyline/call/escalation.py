"""Climbs one ladder: rings its people until one of them presses 1."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from dutyline.call.commands import CallBack, Drop, HandOff, Outcome, Ring
from dutyline.call.events import LegAnswered, LegEnded, LegEvent, LegKeyPressed, OnDuty
from dutyline.call.queue import Claim
from dutyline.call.stage import Action, Stage

ACCEPT_KEY = "1"
OFFER_SECONDS = 15.0  # an answered phone that presses nothing for this long is taken for voicemail
NUMBER_SECONDS = 60.0  # long enough to hear a number twice and write it down
REST_SECONDS = 3.0  # between two attempts at one phone while the caller waits
CALL_BACK_REST_SECONDS = 20.0
CUT_OFF_REST_SECONDS = 1.0
CALL_BACK_SECONDS = 3600.0  # how long staff are rung for a caller who has gone
LAST_WORDS_SECONDS, _GLANCE_SECONDS = 2.0, 0.25
OVERDUE_SECONDS = 5.0  # Asterisk ends a ringing leg itself; this covers a report that never comes
_CUT_OFF = ("gone", "not dialled")  # the causes for a leg that Asterisk lost, which say nothing about the person
_PERHAPS_CUT_OFF = ("cause 0", "invalid target")  # an Asterisk that is stopping gives these too


@dataclass
class _Leg:
    phone: str
    answered: bool = False
    accepted: bool = False
    in_briefing: bool = False


class Escalation:
    def __init__(self, stage: Stage, name: str, exhausted: Action, ended: Callable[[Outcome], None]) -> None:
        """`exhausted`: every rung was tried and no phone is ringing. `ended`: a call-back needs nothing more."""
        self._stage = stage
        self.name = name
        self._ladder = stage.line.ladders[name]
        self._rungs = self._ladder.rungs
        self._exhausted = exhausted
        self._ended = ended
        self._started = stage.now
        self._rungs_reached = 0
        self._legs: dict[int, _Leg] = {}
        self._resting: set[str] = set()
        self._winner: int | None = None
        self._caller_gone = False
        self._called_back = False

    @property
    def claim(self) -> Claim | None:
        phones = frozenset(person.phone for person in self._reached())
        return Claim(self._ladder.rank, phones) if phones and self._winner is None else None

    @property
    def is_queued(self) -> bool:
        return (
            not self._ladder.is_alarm
            and not self._legs
            and any(self._must_yield(person.phone) for person in self._reached())
        )

    @property
    def is_accepted(self) -> bool:
        return self._winner is not None

    @property
    def is_heard(self) -> bool:
        """Whether somebody, or their voicemail, has picked up."""
        return any(leg.answered for leg in self._legs.values())

    def start(self) -> None:
        self._widen()

    def stop(self, *, keep_winner: bool = False) -> None:
        self._stop_ringing(keep=self._winner if keep_winner else None)
        for leg in list(self._legs):
            self._forget(leg)
        self._stage.cancel("give up")

    def caller_left(self) -> None:
        """From here on, whoever presses 1 rings the caller back."""
        self._caller_gone = True
        self._winner = None
        self._stage.after(CALL_BACK_SECONDS, "give up", lambda: self._ended(Outcome.UNANSWERED))
        for number, leg in self._legs.items():
            leg.accepted = leg.in_briefing = False
            if leg.answered:
                self._await_key(number)
        self._carry_on()

    def phones_changed(self) -> None:
        for number in [each for each, leg in self._legs.items() if not leg.answered and self._must_yield(leg.phone)]:
            self._stage.do(Drop(number))
            self._forget(number)
        if self._winner is None:
            self._ring_everyone_reached()

    def handle(self, event: LegEvent) -> None:
        leg = self._legs.get(event.leg)
        if leg is None:
            return
        match event:
            case LegAnswered():
                leg.answered = True
                self._await_key(event.leg)
            case LegKeyPressed(key=key) if key == ACCEPT_KEY and leg.answered:
                self._accept(event.leg)
            case LegEnded(cause=cause):
                self._lost(event.leg, cause)

    def _widen(self) -> None:
        while self._rungs_reached < len(self._rungs):
            rung, self._rungs_reached = self._rungs[self._rungs_reached], self._rungs_reached + 1
            called_anew = {person.phone for person in self._stage.on_duty if person.role in rung.roles} & self._resting
            self._stage.cancel(*map(_rest_timer, called_anew))
            self._resting -= called_anew
            self._ring_everyone_reached()
            if rung.text:
                self._stage.text(f"{self.name}.text", rung.text)
            if self._holds():
                break
        self._await_next_rung()

    def _holds(self) -> bool:
        """Whether the next rung should wait for its time."""
        return bool(self._legs or (self._ladder.keeps_time and self._reached()))

    def _await_next_rung(self) -> None:
        self._stage.cancel("next rung")
        if self._rungs_reached < len(self._rungs):
            due = self._started + self._rungs[self._rungs_reached].after
            self._stage.after(max(0.0, due - self._stage.now), "next rung", self._widen)

    def _carry_on(self) -> None:
        self._ring_everyone_reached()
        if self._holds():
            self._await_next_rung()
        else:
            self._widen()

    def _ring_everyone_reached(self) -> None:
        taken = self._resting | {leg.phone for leg in self._legs.values()}
        for person in self._reached():
            if person.phone not in taken and not self._must_yield(person.phone):
                taken.add(person.phone)
                self._stage.legs_rung += 1
                number = self._stage.legs_rung
                self._legs[number] = _Leg(person.phone)
                self._stage.do(Ring(number, person.staff, person.role, person.phone, self._ladder.ring_seconds))
                self._drop_after(self._ladder.ring_seconds + OVERDUE_SECONDS, number)

    def _reached(self) -> list[OnDuty]:
        roles = (role for rung in self._rungs[: self._rungs_reached] for role in rung.roles)
        return [person for role in roles for person in self._stage.on_duty if person.role == role]

    def _must_yield(self, phone: str) -> bool:
        """An alarm gives way only to a graver one, and never queues behind its equal."""
        return self._stage.taken.get(phone, -1) >= self._ladder.rank + self._ladder.is_alarm

    def _await_key(self, number: int) -> None:
        self._drop_after(NUMBER_SECONDS if self._called_back else OFFER_SECONDS, number)
        self._offer(number)

    def _offer(self, number: int) -> None:
        """Until a leg has accepted it may be a voicemail box, so it hears nothing about the caller."""
        stage, again = self._stage, partial(self._offer, number)
        if self._called_back:
            stage.say(f"{self.name}.no_reply", again, number, values={"number": ", ".join(stage.facts.caller or "")})
        elif self._caller_gone:
            stage.say(f"{self.name}.{'offer_call_back' if stage.facts.caller else 'offer_withheld'}", again, number)
        else:
            stage.say(f"{self.name}.offer", again, number)

    def _accept(self, number: int) -> None:
        leg = self._legs[number]
        if leg.in_briefing:
            self._connect(number)
            return
        if leg.accepted and not self._called_back:
            return
        leg.accepted = True
        self._winner = number
        self._stage.forget_speech(number)
        self._stage.cancel(_leg_timer(number))
        values = self._stage.briefing()
        if values and self._ladder.briefing and not self._called_back:
            leg.in_briefing = True
            self._stage.say("briefing", partial(self._connect, number), number, values=values)
        else:
            self._connect(number)
        self._stop_ringing(keep=number)

    def _connect(self, number: int, patience: float = LAST_WORDS_SECONDS) -> None:
        stage, leg = self._stage, self._legs[number]
        stage.forget_speech(number)
        could_move_up = any(each.urgency > self._ladder.urgency for each in stage.line.ladders.values())
        # The agent stops listening at the hand-off, and what is being said may be an alarm for somebody else.
        leg.in_briefing = stage.caller_speaking and could_move_up and not self._caller_gone and patience > 0
        if leg.in_briefing:
            stage.after(_GLANCE_SECONDS, _leg_timer(number), partial(self._connect, number, patience - _GLANCE_SECONDS))
            return
        stage.cancel(_leg_timer(number))
        if not self._caller_gone:
            stage.do(HandOff(number))
        elif stage.facts.caller:
            stage.do(CallBack(number))
            self._called_back = True
            leg.answered = False  # it answers again if the caller does not
            stage.after(CALL_BACK_SECONDS, "give up", lambda: self._ended(Outcome.CALLBACK))
        else:
            stage.say(f"{self.name}.acknowledged", lambda: self._ended(Outcome.ABANDONED), number)

    def _lost(self, number: int, cause: str = "") -> None:
        leg = self._forget(number)
        phone, is_cut_off = leg.phone, cause in _CUT_OFF
        if number == self._winner and is_cut_off and self._caller_gone:
            self._called_back = False
            self.caller_left()
            return
        if leg.in_briefing:
            self._winner = None
        elif number == self._winner:
            # If the caller is still there, the dialplan notices the failed hand-off and rings people itself.
            if self._caller_gone:
                self._ended(Outcome.CALLBACK if self._called_back else Outcome.ABANDONED)
            return
        self._resting.add(phone)
        can_wait = self._caller_gone and cause not in _PERHAPS_CUT_OFF
        rest = CUT_OFF_REST_SECONDS if is_cut_off else CALL_BACK_REST_SECONDS if can_wait else REST_SECONDS
        self._stage.after(rest, _rest_timer(phone), partial(self._retry, phone))
        self._carry_on()
        if not self._legs:
            self._exhausted()

    def _retry(self, phone: str) -> None:
        self._resting.discard(phone)
        self._ring_everyone_reached()

    def _drop_after(self, seconds: float, number: int) -> None:
        def drop() -> None:
            self._stage.do(Drop(number))
            self._lost(number)

        self._stage.after(seconds, _leg_timer(number), drop)

    def _stop_ringing(self, keep: int | None) -> None:
        self._stage.cancel("next rung", *map(_rest_timer, self._resting))
        self._resting.clear()
        for number in [number for number in self._legs if number != keep]:
            self._stage.do(Drop(number))
            self._forget(number)

    def _forget(self, number: int) -> _Leg:
        self._stage.cancel(_leg_timer(number))
        self._stage.forget_speech(number)
        return self._legs.pop(number)


def _leg_timer(number: int) -> str:
    return f"leg {number}"


def _rest_timer(phone: str) -> str:
    return f"retry {phone}"
