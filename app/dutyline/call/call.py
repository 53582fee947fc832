"""One call, as a state machine with no I/O and no clock.

`Call.step` takes an event and its time and returns commands. `Call.next_timer` says when to come back with a
`TimerExpired`. A live call, a test and a replay differ only in who does that.

The caller is in one `Place` at a time, and never comes back to the agent. While they are with the agent, either the
`Dialogue` runs the line's flow, or an `Escalation` rings people while `Company` talks. An alarm is acted on in every
place: words are recognised a moment after they are spoken, and by then the caller may have hung up.
"""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import assert_never

from dutyline.call import events
from dutyline.call.commands import (
    BarAgendaWrites,
    Command,
    Escalate,
    FallBack,
    Finish,
    HandOff,
    HangUp,
    Outcome,
    ReportMissedDeadline,
)
from dutyline.call.company import Company
from dutyline.call.dialogue import Dialogue
from dutyline.call.escalation import Escalation
from dutyline.call.flow import Goodbye, ToPerson
from dutyline.call.line import Line
from dutyline.call.stage import Stage
from dutyline.language.meaning import PERSON

PERSON_KEY = "9"
IN_TRANSIT_SECONDS = 0.4  # a hang-up overtakes the audio that is still in the caller's jitter buffer
LAST_WORDS_SECONDS = 60.0  # how long a call that is over waits for the recogniser to catch up


class Place(Enum):
    AGENT = auto()
    DIALPLAN = auto()  # being handed off, hung up, or rung through to people
    PERSON = auto()
    GONE = auto()


@dataclass(frozen=True)
class Summary:
    """Times are seconds since the call connected."""

    line: str
    caller: str | None = None
    language: str = ""
    route: str | None = None
    agenda_barred: bool = False
    deadline_missed: bool = False
    alarm_at: float | None = None
    human_at: float | None = None
    outcome: Outcome | None = None


class Call:
    def __init__(self, line: Line) -> None:
        self.summary = Summary(line.name)
        self._line = line
        self._stage = Stage(line)
        self._place = Place.AGENT
        self._dialogue = Dialogue(self._stage, self._flow_ended)
        self._ladder: str | None = None
        self._escalation: Escalation | None = None
        self._company: Company | None = None
        self._hearing = True
        self._outcome: Outcome | None = None  # known, but final only once the last words are in

    @property
    def finished(self) -> bool:
        return self.summary.outcome is not None

    def next_timer(self) -> tuple[float, str] | None:
        """When the next timer is due, and its name."""
        return self._stage.next_timer()

    def step(self, at: float, event: events.Event) -> list[Command]:
        if self.finished:
            return []
        self._stage.now = at
        self._stage.commands = []
        self._handle(event)
        if any(isinstance(command, HandOff) for command in self._stage.commands):
            self._move(Place.DIALPLAN)
        if self._outcome and not self._hearing:
            self._stage.cancel_all()
            self.summary = replace(self.summary, outcome=self._outcome)
            self._stage.do(Finish(self._outcome))
        return self._stage.commands

    def _handle(self, event: events.Event) -> None:
        stage = self._stage
        match event:
            case events.Connected():
                self._connected(event)
            case events.Heard():
                self._heard(event)
            case events.CallerSpeaking():
                stage.caller_speaking = True
                self._dialogue.caller_speaking()
            case events.CallerInterrupting():
                stage.caller_speaking = True
                self._dialogue.interrupting()
                if self._company:
                    self._company.interrupting()
            case events.KeyPressed(key=key):
                if key == PERSON_KEY:
                    self._escalate(self._line.person)
            case events.HearingFailed():
                stage.caller_speaking = False
                self._escalate(self._line.person)
            case events.HearingEnded():
                self._hearing_ended()
            case events.Spoken():
                stage.spoken(event)
            case events.TimerExpired(timer=timer):
                stage.expire(timer)
            case events.RotaChanged():
                stage.on_duty = event.on_duty
                if self._escalation:
                    self._escalation.rota_changed()
            case events.LegRinging() | events.LegAnswered() | events.LegKeyPressed() | events.LegEnded():
                if self._escalation:
                    self._escalation.handle(event)
            case events.TelephonyFailed():
                self._fall_back()
            case events.FellBack():
                if self._place in (Place.AGENT, Place.DIALPLAN):
                    self._stop_escalation()
                    self._move(Place.DIALPLAN)
            case events.Bridged():
                self._bridged()
            case events.CallerLeft():
                self._caller_left()
            case _:
                assert_never(event)

    def _connected(self, event: events.Connected) -> None:
        stage = self._stage
        stage.language = self._line.opening_language(event)
        stage.language_is_known = stage.language == event.record_language
        stage.caller, stage.on_duty = event.caller, event.on_duty
        self.summary = replace(self.summary, caller=stage.caller, language=stage.language)
        self._dialogue.start()

    def _heard(self, event: events.Heard) -> None:
        stage, understood = self._stage, event.understood
        # A window is only a fragment, but the alarm's script cannot wait for the whole turn.
        if understood.language in self._line.languages and (event.span == "turn" or understood.alarm):
            stage.language, stage.language_is_known = understood.language, True
            self.summary = replace(self.summary, language=stage.language)
        if understood.alarm:
            self._escalate(understood.alarm)
        if event.span == "turn":
            stage.caller_speaking = False
            if self._dialogue.is_open:
                self._dialogue.heard(event)
            elif understood.distressed or understood.intent == PERSON:
                self._escalate(self._line.person)  # over a goodbye
        elif event.span == "keys":
            self._dialogue.keyed(event)

    def _flow_ended(self, ending: ToPerson | Goodbye) -> None:
        if isinstance(ending, ToPerson):
            self._stage.handover = ending
            self._escalate(self._line.person)
        else:
            stage = self._stage
            stage.say(ending.sentence, lambda: stage.after(IN_TRANSIT_SECONDS, "hang up", self._hang_up))

    def _hang_up(self) -> None:
        if self._stage.caller_speaking:  # these may be the words that matter
            self._stage.after(1.0, "hang up", self._hang_up)
            return
        self._stage.do(HangUp())
        self._move(Place.GONE)
        self._outcome = Outcome.HANDLED

    def _escalate(self, name: str) -> None:
        stage, ladder = self._stage, self._line.ladders[name]
        if self._ladder and self._line.ladders[self._ladder].urgency >= ladder.urgency:
            return
        if self._place is not Place.AGENT and not ladder.is_alarm:
            return
        self._ladder = name
        self._dialogue.stop()
        stage.cancel("hang up")
        if self._place in (Place.AGENT, Place.GONE):
            self._outcome = None
            self._stop_escalation()
            self._start_escalation(name)
        stage.do(Escalate(name, ladder.first_role))
        self.summary = replace(self.summary, route=ladder.first_role)
        if ladder.is_alarm and not self.summary.agenda_barred:
            stage.do(BarAgendaWrites())
            self.summary = replace(self.summary, agenda_barred=True, alarm_at=stage.now)
        if self._place is not Place.PERSON:
            stage.after(ladder.deadline, "deadline", lambda: self._deadline_missed(name))
        if self._place is Place.AGENT:
            if self._escalation and self._escalation.is_ringing:
                self._company = Company(stage, name)
            else:
                self._fall_back()  # a gap in the rota; the dialplan knows phones of its own

    def _start_escalation(self, name: str) -> None:
        self._escalation = Escalation(self._stage, name, self._nobody_answered, self._conclude)
        self._escalation.start()
        if self._place is Place.GONE:
            self._escalation.caller_left()

    def _stop_escalation(self, *, keep_winner: bool = False) -> None:
        if self._escalation:
            self._escalation.stop(keep_winner=keep_winner)
            self._escalation = None

    def _nobody_answered(self) -> None:
        if self._company:
            self._company.nobody_answered()

    def _deadline_missed(self, name: str) -> None:
        self._stage.do(ReportMissedDeadline(name, self._line.ladders[name].deadline))
        self.summary = replace(self.summary, deadline_missed=True)
        self._nobody_answered()

    def _fall_back(self) -> None:
        if self._place is Place.AGENT:
            self._stop_escalation()
            self._stage.do(FallBack())
            self._move(Place.DIALPLAN)

    def _bridged(self) -> None:
        if self._place is Place.PERSON:
            return
        self.summary = replace(self.summary, human_at=self._stage.now)
        outcome = Outcome.CALLBACK if self._place is Place.GONE else Outcome.HUMAN
        self._stop_escalation(keep_winner=True)
        self._move(Place.PERSON)
        self._conclude(outcome)

    def _caller_left(self) -> None:
        if self._place in (Place.PERSON, Place.GONE):
            return
        people_were_rung = self._ladder is not None or self._place is Place.DIALPLAN
        self._move(Place.GONE)
        if self._ladder is None or not self._line.ladders[self._ladder].is_alarm:
            self._conclude(Outcome.UNANSWERED if people_were_rung else Outcome.ABANDONED)
        elif self._escalation and self._escalation.name == self._ladder:
            self._escalation.caller_left()
        else:
            self._stop_escalation()
            self._start_escalation(self._ladder)

    def _move(self, place: Place) -> None:
        if self._place is Place.AGENT:
            self._dialogue.stop()
            if self._company:
                self._company.stop()
                self._company = None
            self._stage.forget_speech()
            self._stage.cancel("hang up")
            if self._hearing:
                self._stage.after(LAST_WORDS_SECONDS, "last words", self._hearing_ended)
        self._place = place

    def _hearing_ended(self) -> None:
        self._hearing = False
        self._stage.cancel("last words")

    def _conclude(self, outcome: Outcome) -> None:
        self._stop_escalation()
        self._stage.cancel("deadline")
        self._outcome = outcome
