"""One call, as a state machine with no I/O and no clock.

`Call.step` takes an event and its time and returns commands. `Call.next_timer` says when to come back with a
`TimerExpired`. A live call, a test and a replay differ only in who does that.

The caller is in one `Place` at a time, and never comes back to the agent. While they are with the agent, either the
`Dialogue` runs the line's flow, or an `Escalation` rings people while `Company` talks, or a `Parting` ends the call.
An alarm is acted on in every place: words are recognised a moment after they are spoken, and by then the caller may
have hung up.
"""

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial
from typing import assert_never

from dutyline.call import events
from dutyline.call.commands import (
    Command,
    Escalate,
    FallBack,
    Finish,
    HandOff,
    HangUp,
    Outcome,
    Refer,
    ReportMissedDeadline,
)
from dutyline.call.company import Company
from dutyline.call.dialogue import Dialogue, Ending
from dutyline.call.escalation import Escalation
from dutyline.call.flow import Facts, Verdict
from dutyline.call.line import NOTICE, Line
from dutyline.call.parting import Parting
from dutyline.call.queue import Claim
from dutyline.call.stage import Stage
from dutyline.language.meaning import PERSON

PERSON_KEY = "9"
HUNG_UP = "hung_up"  # why a call-back is left for a caller who was promised none
REFER_SECONDS = 1.0  # of quiet, before the agent stops listening for good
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
    verdict: Verdict | None = None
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
        self._dialogue = Dialogue(self._stage, self._dialogue_ended)
        self._parting = Parting(self._stage, self._hang_up)
        self._ladder: str | None = None
        self._escalation: Escalation | None = None
        self._company: Company | None = None
        self._routed: list[str] = []  # the alarms and intents that were heard and are not the agent's
        self._needs_a_person = False
        self._hearing = True
        self._outcome: Outcome | None = None  # known, but final only once the last words are in

    @property
    def finished(self) -> bool:
        return self.summary.outcome is not None

    @property
    def claim(self) -> Claim | None:
        return self._escalation.claim if self._escalation else None

    def next_timer(self) -> tuple[float, str] | None:
        """When the next timer is due, and its name."""
        return self._stage.next_timer()

    def step(self, at: float, event: events.Event) -> list[Command]:
        if self.finished:
            return []
        stage = self._stage
        stage.now, stage.commands = at, []
        self._handle(event)
        self._route()
        if any(isinstance(command, HandOff) for command in stage.commands):
            self._move(Place.DIALPLAN)
        if self._outcome and not self._hearing:
            self._finish(self._outcome)
        self.summary = replace(self.summary, verdict=stage.facts.verdict)
        return stage.commands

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
                    self._wants_a_person()
            case events.HearingFailed():
                stage.caller_speaking = False
                self._to_person(Ending.UNCLEAR)
            case events.HearingEnded():
                self._hearing_ended()
            case events.Spoken():
                stage.spoken(event)
            case events.Answered():
                stage.answered(event)
            case events.TimerExpired(timer=timer):
                stage.expire(timer)
            case events.RotaChanged() | events.PhonesTaken():
                stage.phones_changed(event)
                if self._escalation:
                    self._escalation.phones_changed()
            case events.LegRinging() | events.LegAnswered() | events.LegKeyPressed() | events.LegEnded():
                if self._escalation:
                    self._escalation.handle(event)
            case events.TelephonyFailed():
                self._fall_back()
            case events.FellBack():
                if self._place in (Place.AGENT, Place.DIALPLAN):
                    stage.judge(Verdict.REVIEW)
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
        stage.facts = Facts(event.caller, event.at.astimezone(self._line.timezone), self._line.call_backs.working_hours)
        stage.on_duty = event.on_duty
        self.summary = replace(self.summary, caller=event.caller, language=stage.language)
        stage.facts.conditions.update(event.conditions)
        self._flow = self._line.flow(stage.facts)
        self._dialogue.start(self._flow, NOTICE if event.gives_notice else "greeting")
        stage.run(self._flow.connected())

    def _heard(self, event: events.Heard) -> None:
        stage, understood, dialogue = self._stage, event.understood, self._dialogue
        # A window is only a fragment, but the alarm's script cannot wait for the whole turn.
        if understood.language in self._line.languages and (event.span == "turn" or understood.alarm):
            stage.language, stage.language_is_known = understood.language, True
            self.summary = replace(self.summary, language=stage.language)
        stage.run(self._flow.heard(event, self._company.asked if self._company else None))
        request = understood.intent if dialogue.is_request(event) and not understood.distressed else None
        for heard in filter(None, (understood.alarm, request)):
            if heard not in self._routed and self._line.ladder_for(heard, stage.facts.conditions):
                self._routed.append(heard)
        self._route()
        if event.span == "window":
            return
        if dialogue.is_request(event) and self._line.is_for_a_call_back(understood.intent):
            stage.owe_call_back(understood.intent or "", Verdict.CALL_BACK)
        if event.span == "keys":
            dialogue.keyed(event)
            return
        stage.caller_speaking = False
        if self._company and event.text:
            self._company.turn_ended()
        if understood.alarm:
            return
        if dialogue.is_distressed(event):
            self._needs_a_person = True
            stage.judge(Verdict.REVIEW)
            self._escalate(self._line.ladder_when_distressed(understood))
        elif dialogue.takes_back(event):
            self._to_person(Ending.ROUTINE)
        elif dialogue.is_open:
            dialogue.heard(event)
        elif dialogue.is_request(event):
            self._late_request(event)
        elif self._place is Place.GONE and dialogue.is_confirming(event):
            stage.owe_call_back("cut_off", Verdict.REVIEW)

    def _route(self) -> None:
        """After every event, since what the flow learns can move a call up."""
        for heard in self._routed:
            if ladder := self._line.ladder_for(heard, self._stage.facts.conditions):
                self._escalate(ladder, is_routine=True)

    def _late_request(self, event: events.Heard) -> None:
        if event.understood.intent == PERSON:
            self._wants_a_person()
        elif self._place is Place.AGENT and self._parting.is_goodbye:
            self._parting.stop()
            self._dialogue.reopen(event)
        else:
            self._stage.judge(Verdict.REVIEW)  # it may take back what was confirmed

    def _wants_a_person(self) -> None:
        self._to_person(Ending.DISTRESSED if self._parting.is_call_back else Ending.ROUTINE)

    def _dialogue_ended(self, ending: Ending, sentence: str | None) -> None:
        if ending is Ending.GOODBYE:
            self._parting.goodbye()
        else:
            self._to_person(ending, sentence)

    def _to_person(self, why: Ending, preface: str | None = None) -> None:
        stage, line = self._stage, self._line
        stage.judge(Verdict.REVIEW)
        self._needs_a_person |= why is not Ending.UNCLEAR
        ladder = line.distress if why is Ending.DISTRESSED else line.person
        ring = partial(self._escalate, ladder, preface, is_routine=why is Ending.ROUTINE)
        if why is Ending.ROUTINE and not self._ladder and self._can_call_back(line.person) and stage.is_closed():
            self._dialogue.stop()
            self._parting.call_back("closed", preface, failed=ring)
        else:
            ring()

    def _can_call_back(self, ladder: str) -> bool:
        return self._line.ladders[ladder].call_back and self._place is Place.AGENT and bool(self._stage.facts.caller)

    def _hang_up(self) -> None:
        self._stage.do(HangUp())
        self._move(Place.GONE)
        self._conclude(Outcome.HANDLED)

    def _escalate(self, name: str, preface: str | None = None, *, is_routine: bool = False) -> None:
        stage, ladder = self._stage, self._line.ladders[name]
        if self._ladder and self._line.ladders[self._ladder].rank >= ladder.rank:
            return
        if not ladder.is_alarm and (self._place is not Place.AGENT or (self._escalation and self._escalation.is_heard)):
            return
        self._ladder = name
        self._dialogue.stop()
        self._parting.stop()
        refer_to = ladder.refer if is_routine else None
        if self._place in (Place.AGENT, Place.GONE):
            self._outcome = None
            self._stop_escalation()
            if not refer_to:
                self._start_escalation(name)
        stage.do(Escalate(name, ladder.first_role))
        stage.judge(Verdict.ALARM if ladder.is_alarm else Verdict.REVIEW)
        self.summary = replace(self.summary, route=ladder.first_role)
        if ladder.is_alarm and self.summary.alarm_at is None:
            self.summary = replace(self.summary, alarm_at=stage.now)
        if ladder.remind:
            stage.text(f"{name}.reminder", ladder.remind.roles, ladder.remind.after_minutes)
        if self._place is not Place.PERSON:
            stage.after(ladder.deadline, "deadline", partial(self._deadline, name))
        if refer_to and preface:
            stage.say(preface, partial(self._refer, name, refer_to))
        elif refer_to:
            stage.hush()
            stage.after(REFER_SECONDS, "refer", partial(self._refer, name, refer_to))
        elif self._place is Place.AGENT:
            if self._escalation and self._escalation.claim:
                questions = self._flow.while_ringing() if ladder.is_alarm else iter(())
                self._company = Company(stage, self._escalation, preface, questions)
            else:
                self._fall_back()  # a gap in the rota; the dialplan knows phones of its own

    def _refer(self, name: str, to: str) -> None:
        if self._ladder != name or self._place is not Place.AGENT:
            return
        if self._stage.caller_speaking:  # these words may be an alarm, so the agent rings, and listens on
            self._ladder = None
            self._escalate(name)
        else:
            self._stage.do(Refer(to))
            self._move(Place.DIALPLAN)

    def _start_escalation(self, name: str) -> None:
        self._escalation = Escalation(self._stage, name, partial(self._exhausted, name), self._conclude)
        self._escalation.start()
        if self._place is Place.GONE:
            self._escalation.caller_left()

    def _stop_escalation(self, *, keep_winner: bool = False) -> None:
        if self._escalation:
            self._escalation.stop(keep_winner=keep_winner)
            self._escalation = None
        if self._company:
            self._company.stop()
            self._company = None

    def _exhausted(self, name: str) -> None:
        if self._company and not self._can_call_back(name):
            self._company.nobody_answered()

    def _deadline(self, name: str) -> None:
        escalation, calls_back = self._escalation, self._can_call_back(name)
        is_in_briefing = escalation and escalation.is_accepted and self._place is Place.AGENT
        if is_in_briefing or (calls_back and escalation and escalation.is_heard):
            self._stage.after(1.0, "deadline", partial(self._deadline, name))
        elif not calls_back:
            self._deadline_missed(name)
        else:
            self._parting.call_back("unanswered", None, partial(self._deadline_missed, name), self._stop_escalation)

    def _deadline_missed(self, name: str) -> None:
        self._stage.do(ReportMissedDeadline(name, self._line.ladders[name].deadline))
        self.summary = replace(self.summary, deadline_missed=True)
        if self._company:
            self._company.nobody_answered()

    def _fall_back(self) -> None:
        if self._place is Place.AGENT:
            self._stage.judge(Verdict.REVIEW)
            self._stop_escalation()
            self._stage.do(FallBack())
            self._move(Place.DIALPLAN)

    def _bridged(self) -> None:
        if self._place is Place.PERSON:
            return
        self._stage.judge(Verdict.REVIEW)
        self.summary = replace(self.summary, human_at=self._stage.now)
        outcome = Outcome.CALLBACK if self._place is Place.GONE else Outcome.HUMAN
        self._stop_escalation(keep_winner=True)
        self._move(Place.PERSON)
        self._conclude(outcome)

    def _caller_left(self) -> None:
        if self._place in (Place.PERSON, Place.GONE):
            return
        people_were_rung = self._ladder is not None or self._place is Place.DIALPLAN
        if self._dialogue.is_open and self._dialogue.is_confirming():
            self._stage.owe_call_back("cut_off", Verdict.REVIEW)
        self._move(Place.GONE)
        if self._ladder is None or not self._line.ladders[self._ladder].is_alarm:
            served = Outcome.HANDLED if self._dialogue.has_served else Outcome.ABANDONED
            self._conclude(Outcome.UNANSWERED if people_were_rung else served)
        elif self._escalation and self._escalation.name == self._ladder:
            self._escalation.caller_left()
        else:
            self._stop_escalation()
            self._start_escalation(self._ladder)

    def _move(self, place: Place) -> None:
        if self._place is Place.AGENT:
            self._dialogue.stop()
            self._parting.stop()
            if self._company:
                self._company.stop()
                self._company = None
            self._stage.forget_speech()
            if self._hearing:
                self._stage.after(LAST_WORDS_SECONDS, "last words", self._last_words_lost)
        self._place = place

    def _last_words_lost(self) -> None:
        self._stage.judge(Verdict.REVIEW)
        self._hearing_ended()

    def _hearing_ended(self) -> None:
        self._hearing = False
        self._stage.cancel("last words")

    def _conclude(self, outcome: Outcome) -> None:
        self._stop_escalation()
        self._stage.cancel("deadline")
        self._outcome = outcome

    def _finish(self, outcome: Outcome) -> None:
        stage = self._stage
        stage.judge(Verdict.CLEAN)
        needed_a_person = (
            self._routed or self._needs_a_person or (self._dialogue.subject and outcome is Outcome.UNANSWERED)
        )
        if needed_a_person and self.summary.human_at is None and self.summary.alarm_at is None:
            stage.owe_call_back(HUNG_UP, Verdict.REVIEW, unless_another=True)
        promised = stage.leave_owed_call_backs() - {HUNG_UP}
        if promised and outcome is not Outcome.HUMAN and self.summary.alarm_at is None:
            outcome = Outcome.CALLBACK
        stage.cancel_all()
        self.summary = replace(self.summary, outcome=outcome)
        stage.do(Finish(outcome))
