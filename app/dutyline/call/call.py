"""One call, as a state machine with no I/O and no clock.

`Call.step` takes an event and its time and returns commands. `Call.next_timer` says when to come back with a
`TimerExpired`. A live call, a test and a replay differ only in who does that.

This file works out what each event asks for, and `Custody` gets the caller there.
"""

from dataclasses import dataclass, replace
from functools import partial
from typing import assert_never

from dutyline.call import events
from dutyline.call.commands import (
    Command,
    Finish,
    HandOff,
    Outcome,
)
from dutyline.call.custody import Custody, Place
from dutyline.call.dialogue import Dialogue, Ending
from dutyline.call.flow import Facts, Verdict
from dutyline.call.line import NOTICE, Line
from dutyline.call.queue import Claim
from dutyline.call.stage import Stage
from dutyline.language.meaning import PERSON, Details

PERSON_KEY = "9"
HUNG_UP = "hung_up"  # why a call-back is left for a caller who was promised none
LAST_WORDS_SECONDS = 60.0  # how long a call that is over waits for the recogniser to catch up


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
        self._dialogue = Dialogue(self._stage, self._dialogue_ended)
        self._custody = Custody(self._stage, self._dialogue, self._await_last_words)
        self._routed: list[str] = []  # the alarms and intents that were heard and are not the agent's
        self._needs_a_person = False
        self._hearing = True

    @property
    def finished(self) -> bool:
        return self.summary.outcome is not None

    @property
    def claim(self) -> Claim | None:
        return self._custody.escalation.claim if self._custody.escalation else None

    @property
    def open_alarm(self) -> str | None:
        return self._custody.open_alarm

    def next_timer(self) -> tuple[float, str] | None:
        """When the next timer is due, and its name."""
        return self._stage.next_timer()

    def step(self, at: float, event: events.Event) -> list[Command]:
        if self.finished:
            return []
        stage, custody = self._stage, self._custody
        stage.now, stage.commands = at, []
        self._handle(event)
        self._route()
        if any(isinstance(command, HandOff) for command in stage.commands):
            custody.move(Place.DIALPLAN)
        outcome = self._finish(custody.outcome) if custody.outcome and not self._hearing else None
        self.summary = replace(
            self.summary,
            route=custody.route,
            verdict=stage.facts.verdict,
            deadline_missed=custody.deadline_missed,
            alarm_at=custody.alarm_at,
            human_at=custody.human_at,
            outcome=outcome,
        )
        return stage.commands

    def _handle(self, event: events.Event) -> None:
        stage, custody = self._stage, self._custody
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
                if custody.company:
                    custody.company.interrupting()
            case events.KeyPressed(key=key):
                if key == PERSON_KEY:
                    self._wants_a_person()
            case events.HearingFailed():
                # What was said may be an alarm, so those ring who would if the agent were not there at all.
                stage.caller_speaking = False
                self._to_person(Ending.DISTRESSED if custody.place is Place.AGENT else Ending.UNCLEAR)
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
                if custody.escalation:
                    custody.escalation.phones_changed()
            case events.LegRinging() | events.LegAnswered() | events.LegKeyPressed() | events.LegEnded():
                if custody.escalation:
                    custody.escalation.handle(event)
            case events.TelephonyFailed():
                custody.fall_back()
            case events.FellBack():
                custody.fell_back()
            case events.TakenOver():
                custody.taken_over()
            case events.Bridged():
                custody.bridged()
            case events.CallerLeft():
                custody.caller_left()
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
        self._custody.questions = self._flow.while_ringing
        if event.takes_up:
            self._hearing = False
            self._custody.resume(event.takes_up)
        else:
            self._dialogue.start(self._flow, NOTICE if event.gives_notice else "greeting")
        stage.run(self._flow.connected())

    def _heard(self, event: events.Heard) -> None:
        if event.repeats or event.withdraws:  # these answered an older question
            no_request = replace(event.understood, intent=None, mentions=())
            event = replace(event, understood=no_request, details=Details(small_talk=True))
        stage, understood, dialogue, custody = self._stage, event.understood, self._dialogue, self._custody
        # A window is only a fragment, but the alarm's script cannot wait for the whole turn.
        if understood.language in self._line.languages and (event.span == "turn" or understood.alarm):
            stage.language, stage.language_is_known = understood.language, True
            self.summary = replace(self.summary, language=stage.language)
        stage.run(self._flow.heard(event, custody.company.asked if custody.company else None))
        is_request = dialogue.is_request(event)
        request = understood.intent if is_request and not understood.distressed else None
        for heard in filter(None, (understood.alarm, request)):
            if heard not in self._routed and self._line.ladder_for(heard, stage.facts.conditions):
                self._routed.append(heard)
        self._route()
        if event.span == "window":
            return
        if is_request and self._line.is_for_a_call_back(understood.intent):
            stage.owe_call_back(understood.intent or "", Verdict.CALL_BACK)
        if event.span == "keys":
            dialogue.keyed(event)
            return
        stage.caller_speaking = False
        if custody.company and event.text:
            custody.company.turn_ended()
        if understood.alarm:
            return
        if dialogue.is_distressed(event):
            self._needs_a_person = True
            stage.judge(Verdict.REVIEW)
            custody.escalate(self._line.ladder_when_distressed(understood))
        elif event.withdraws or dialogue.takes_back(event):
            self._to_person(Ending.ROUTINE)
        elif dialogue.is_open:
            dialogue.heard(event)
        elif is_request:
            self._late_request(event)
        elif custody.place is Place.GONE and dialogue.is_confirming(event):
            stage.owe_call_back("cut_off", Verdict.REVIEW)

    def _route(self) -> None:
        """After every event, since what the flow learns can move a call up."""
        for heard in self._routed:
            if ladder := self._line.ladder_for(heard, self._stage.facts.conditions):
                self._custody.escalate(ladder, is_routine=True)

    def _late_request(self, event: events.Heard) -> None:
        if event.understood.intent == PERSON:
            if not event.resumes:  # asking again would be an objection to the call-back
                self._wants_a_person()
        elif self._custody.place is Place.AGENT and self._custody.parting.is_goodbye:
            self._custody.parting.stop()
            self._dialogue.reopen(event)
        else:
            self._stage.judge(Verdict.REVIEW)  # it may take back what was confirmed

    def _wants_a_person(self) -> None:
        self._to_person(Ending.DISTRESSED if self._custody.parting.is_call_back else Ending.ROUTINE)

    def _dialogue_ended(self, ending: Ending, sentence: str | None) -> None:
        if ending is Ending.GOODBYE:
            self._custody.parting.goodbye()
        else:
            self._to_person(ending, sentence)

    def _to_person(self, why: Ending, preface: str | None = None) -> None:
        stage, line, custody = self._stage, self._line, self._custody
        stage.judge(Verdict.REVIEW)
        self._needs_a_person |= why is not Ending.UNCLEAR
        ladder = line.distress if why is Ending.DISTRESSED else line.person
        ring = partial(custody.escalate, ladder, preface, is_routine=why is Ending.ROUTINE)
        if why is Ending.ROUTINE and not custody.ladder and custody.can_call_back(line.person) and stage.is_closed():
            self._dialogue.stop()
            custody.parting.call_back("closed", preface, failed=ring)
        else:
            ring()

    def _await_last_words(self) -> None:
        if self._hearing:
            self._stage.after(LAST_WORDS_SECONDS, "last words", self._last_words_lost)

    def _last_words_lost(self) -> None:
        self._stage.judge(Verdict.REVIEW)
        self._needs_a_person = True
        self._hearing_ended()

    def _hearing_ended(self) -> None:
        self._hearing = False
        self._stage.cancel("last words")

    def _finish(self, outcome: Outcome) -> Outcome:
        stage, custody = self._stage, self._custody
        stage.judge(Verdict.CLEAN)
        needed_a_person = (
            self._routed or self._needs_a_person or (self._dialogue.subject and outcome is Outcome.UNANSWERED)
        )
        if needed_a_person and custody.human_at is None and custody.alarm_at is None:
            stage.owe_call_back(HUNG_UP, Verdict.REVIEW, unless_another=True)
        promised = stage.leave_owed_call_backs() - {HUNG_UP}
        if promised and outcome is not Outcome.HUMAN and custody.alarm_at is None:
            outcome = Outcome.CALLBACK
        stage.cancel_all()
        stage.do(Finish(outcome))
        return outcome
