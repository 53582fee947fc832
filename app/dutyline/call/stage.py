"""What the parts of one call share: the time, the timers, the voice, the back ends and the commands decided so far."""

import contextlib
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any

from dutyline.call.commands import BarAgendaWrites, Command, Consult, Hush, LeaveCallBack, Say, SendText
from dutyline.call.events import Answered, OnDuty, PhonesTaken, RotaChanged, Spoken
from dutyline.call.flow import ANSWER_SECONDS, Facts, Kind, Part, Request, Verdict
from dutyline.call.line import Line

# A sentence counts as spoken after this long even if nothing reports it, so that no wait lacks a timer.
SYNTHESIS_SECONDS = 3.0
SLOWEST_CHARACTERS_PER_SECOND = 7
RETRY_SECONDS = 5.0

Action = Callable[[], None]


@dataclass
class Stage:
    line: Line
    language: str = ""
    language_is_known: bool = False
    facts: Facts = field(default_factory=lambda: Facts(None, datetime.min.replace(tzinfo=UTC)))
    on_duty: tuple[OnDuty, ...] = ()
    taken: Mapping[str, int] = field(default_factory=dict)
    now: float = 0.0
    caller_speaking: bool = False
    legs_rung: int = 0
    commands: list[Command] = field(default_factory=list)
    _timers: dict[str, tuple[float, Action]] = field(default_factory=dict)
    _speaking: dict[int | None, str] = field(default_factory=dict)
    _consulted: int = 0
    _awaited: dict[int, Callable[[Answered], None]] = field(default_factory=dict)
    _owed: dict[str, str | None] = field(default_factory=dict)  # each call-back's reason, and its note as stored

    def do(self, command: Command) -> None:
        self.commands.append(command)

    def after(self, seconds: float, timer: str, action: Action) -> None:
        """Sets a timer, in place of any with that name."""
        self._timers[timer] = (self.now + seconds, action)

    def cancel(self, *timers: str) -> None:
        for timer in timers:
            self._timers.pop(timer, None)

    def cancel_all(self) -> None:
        self._timers.clear()

    def expire(self, timer: str) -> None:
        if timer in self._timers:
            self._timers.pop(timer)[1]()

    def next_timer(self) -> tuple[float, str] | None:
        return min(((due, timer) for timer, (due, _) in self._timers.items()), default=None)

    def say(
        self,
        sentence: str,
        then: Action,
        leg: int | None = None,
        *,
        values: Mapping[str, object] | None = None,
        asks: Kind | None = None,
        language: str | None = None,
    ) -> None:
        """Speaks to the caller or to a leg. `then` follows unless another sentence has taken this one's place."""
        language = language or (self.language if leg is None else self.line.languages[0])
        text = self.line.render(language, sentence, values or {})
        self.do(Say(sentence, text, language, leg, asks))
        self._speaking[leg] = sentence

        def finished() -> None:
            del self._speaking[leg]
            then()

        self.after(SYNTHESIS_SECONDS + len(text) / SLOWEST_CHARACTERS_PER_SECOND, _speech_timer(leg), finished)

    def hush(self) -> None:
        if self.is_speaking():
            self.do(Hush())
            self.forget_speech()

    def spoken(self, event: Spoken) -> None:
        if self._speaking.get(event.leg) == event.sentence:
            self.expire(_speech_timer(event.leg))

    def is_speaking(self) -> bool:
        return None in self._speaking

    def forget_speech(self, leg: int | None = None) -> None:
        self._speaking.pop(leg, None)
        self.cancel(_speech_timer(leg))

    def phones_changed(self, event: RotaChanged | PhonesTaken) -> None:
        if isinstance(event, RotaChanged):
            self.on_duty = event.on_duty
        else:
            self.taken = event.by_rank

    def is_closed(self) -> bool:
        hours = self.line.opening_hours
        return bool(hours and not self.line.rings_when_closed and not hours.is_open(self._local_time()))

    def judge(self, verdict: Verdict) -> None:
        before, self.facts.verdict = self.facts.verdict, verdict.worse(self.facts.verdict)
        if verdict is not before and verdict is self.facts.verdict and verdict in (Verdict.CALL_BACK, Verdict.ALARM):
            self.do(BarAgendaWrites())

    def briefing(self) -> dict[str, object] | None:
        """The values for that sentence, if there is anything to tell."""
        return {"notes": self._notes()} if self.facts.notes else None

    def consult(self, request: Request[Any], then: Callable[[Any], None], failed: Action) -> None:
        number = self._await(
            lambda event: failed() if event.failed else then(request.read(event.answer)), request.seconds
        )
        self.do(Consult(number, type(request).__name__, request))

    def run(self, errand: Part[None], answer: object = None) -> None:
        with contextlib.suppress(StopIteration):
            request = errand.send(answer)
            assert isinstance(request, Request)
            self.consult(request, partial(self.run, errand), errand.close)

    def text(self, sentence: str, roles: tuple[str, ...], remind_after: int | None = None) -> None:
        """Asked again until it is stored, for as long as the call lasts."""
        values = {"notes": self._notes(), "number": self.facts.caller, "minutes": remind_after}
        text, now = self.line.render(self.line.languages[0], sentence, values), self._local_time()
        staff = tuple(dict.fromkeys(person.staff for person in self.on_duty if person.role in roles))
        due, began = now + timedelta(minutes=remind_after or 0), now if remind_after else None

        def send() -> None:
            number = self._await(lambda event: self.after(RETRY_SECONDS, sentence, send) if event.failed else None)
            self.do(SendText(number, sentence.rpartition(".")[2], staff, text, due, began))

        send()

    def answered(self, event: Answered) -> None:
        self.cancel(f"answer {event.number}")
        if then := self._awaited.pop(event.number, None):
            then(event)

    def owe_call_back(self, reason: str, verdict: Verdict, *, unless_another: bool = False) -> None:
        """It is left when the call ends, unless it has been by then."""
        self.judge(verdict)
        if self.facts.caller and not (unless_another and self._owed):
            self._owed.setdefault(reason, None)

    def leave_call_back(self, reason: str, stored: Action, failed: Action) -> None:
        self._leave_call_back(reason, self._note(), stored, failed)

    def leave_owed_call_backs(self) -> set[str]:
        """Gives the reasons of all that the call has."""
        note = self._note() if self._owed else ""
        for reason in [reason for reason, left in self._owed.items() if left != note]:
            self._leave_call_back(reason, note, lambda: None, lambda: None)
        return set(self._owed)

    def _leave_call_back(self, reason: str, note: str, stored: Action, failed: Action) -> None:
        line = self.line

        def answered(event: Answered) -> None:
            if event.failed:
                failed()
            else:
                self._owed[reason] = note
                stored()

        role = line.call_backs.intents.get(reason, line.ladders[line.person].first_role)
        self.do(LeaveCallBack(self._await(answered), reason, role, note, line.call_back_due(self._local_time())))

    def _notes(self) -> Mapping[str, object]:
        return defaultdict(lambda: None, self.facts.notes)

    def _note(self) -> str:
        values = self.briefing()
        return self.line.render(self.line.languages[0], "briefing", values) if values else ""

    def _await(self, then: Callable[[Answered], None], seconds: float = ANSWER_SECONDS) -> int:
        number = self._consulted = self._consulted + 1
        self._awaited[number] = then
        self.after(seconds, f"answer {number}", lambda: self.answered(Answered(number, failed=True)))
        return number

    def _local_time(self) -> datetime:
        return self.facts.began + timedelta(seconds=self.now)


def _speech_timer(leg: int | None) -> str:
    return "speech" if leg is None else f"speech to leg {leg}"
