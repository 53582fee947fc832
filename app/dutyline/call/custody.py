"""Who has the caller, and who is being rung for them.

The caller is in one `Place` at a time, and never comes back to the agent. While they are with the agent, either the
`Dialogue` runs the line's flow, or an `Escalation` rings people while `Company` talks, or a `Parting` ends the call.
An alarm is acted on in every place: words are recognised a moment after they are spoken, and by then the caller may
have hung up.
"""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from functools import partial

from dutyline.call.commands import Escalate, FallBack, HangUp, Outcome, Refer, ReportMissedDeadline
from dutyline.call.company import Company
from dutyline.call.dialogue import Dialogue
from dutyline.call.escalation import Escalation
from dutyline.call.flow import Ask, Verdict
from dutyline.call.parting import Parting
from dutyline.call.stage import Action, Stage

REFER_SECONDS = 1.0  # of quiet, before the agent stops listening for good


class Place(Enum):
    AGENT = auto()
    DIALPLAN = auto()  # being handed off, hung up, or rung through to people
    PERSON = auto()
    GONE = auto()


class Custody:
    def __init__(self, stage: Stage, dialogue: Dialogue, left_agent: Action) -> None:
        self._stage, self._line, self._dialogue, self._left_agent = stage, stage.line, dialogue, left_agent
        self.place = Place.AGENT
        self.parting = Parting(stage, self._hang_up)
        self.ladder: str | None = None
        self.escalation: Escalation | None = None
        self.company: Company | None = None
        self.questions: Callable[[], Iterator[Ask]] = lambda: iter(())  # for while an alarm rings
        self.deadline_missed = False
        self.alarm_at: float | None = None
        self.human_at: float | None = None
        self.outcome: Outcome | None = None  # known, but final only once the last words are in
        self._taken_over: str | None = None  # the ladder that another agent now rings

    @property
    def route(self) -> str | None:
        return self._line.ladders[self.ladder].first_role if self.ladder else None

    @property
    def open_alarm(self) -> str | None:
        """The ladder of an alarm that still needs a person."""
        return self.ladder if self.ladder and self._line.ladders[self.ladder].is_alarm and not self.outcome else None

    def can_call_back(self, ladder: str) -> bool:
        return self._line.ladders[ladder].call_back and self.place is Place.AGENT and bool(self._stage.facts.caller)

    def _hang_up(self) -> None:
        self._stage.do(HangUp())
        self.move(Place.GONE)
        self._conclude(Outcome.HANDLED)

    def escalate(self, name: str, preface: str | None = None, *, is_routine: bool = False) -> None:
        stage, ladder = self._stage, self._line.ladders[name]
        if self.ladder and self._line.ladders[self.ladder].rank >= ladder.rank:
            return
        if not ladder.is_alarm and (self.place is not Place.AGENT or (self.escalation and self.escalation.is_heard)):
            return
        self.ladder = name
        self._dialogue.stop()
        self.parting.stop()
        refer_to = ladder.refer if is_routine else None
        if self.place in (Place.AGENT, Place.GONE):
            self.outcome = None
            self._stop_escalation()
            if not refer_to:
                self._start_escalation(name)
        stage.do(Escalate(name, ladder.first_role))
        stage.judge(Verdict.ALARM if ladder.is_alarm else Verdict.REVIEW)
        if ladder.is_alarm and self.alarm_at is None:
            self.alarm_at = stage.now
        if ladder.remind:
            stage.text(f"{name}.reminder", ladder.remind.roles, ladder.remind.after_minutes)
        if self.place is not Place.PERSON:
            stage.after(ladder.deadline, "deadline", partial(self._deadline, name))
        if refer_to and preface:
            stage.say(preface, partial(self._refer, name, refer_to))
        elif refer_to:
            stage.hush()
            stage.after(REFER_SECONDS, "refer", partial(self._refer, name, refer_to))
        elif self.place is Place.AGENT:
            if self.escalation and self.escalation.claim:
                questions = self.questions() if ladder.is_alarm else iter(())
                self.company = Company(stage, self.escalation, preface, questions)
            else:
                self.fall_back()  # a gap in the rota; the dialplan knows phones of its own

    def resume(self, name: str) -> None:
        """For an alarm whose agent was lost. Nobody is rung until the caller turns out to have gone.

        The first call keeps the alarm's time, its deadline and its reminder.
        """
        ladders = self._line.ladders
        self.ladder = name if name in ladders else max(ladders, key=lambda each: ladders[each].rank)
        self._stage.do(Escalate(self.ladder, ladders[self.ladder].first_role))
        self._stage.judge(Verdict.ALARM)
        self.move(Place.DIALPLAN)

    def taken_over(self) -> None:
        """A caller who is still here keeps their ladder, and so does a person who is ringing them back."""
        self._taken_over = self.ladder
        if self.place is Place.GONE and self.escalation and not self.escalation.is_accepted:
            self._conclude(Outcome.UNANSWERED)

    def _refer(self, name: str, to: str) -> None:
        if self.ladder != name or self.place is not Place.AGENT:
            return
        if self._stage.caller_speaking:  # these words may be an alarm, so the agent rings, and listens on
            self.ladder = None
            self.escalate(name)
        else:
            self._stage.do(Refer(to))
            self.move(Place.DIALPLAN)

    def _start_escalation(self, name: str) -> None:
        self.escalation = Escalation(self._stage, name, partial(self._exhausted, name), self._conclude)
        self.escalation.start()
        if self.place is Place.GONE:
            self.escalation.caller_left()

    def _stop_escalation(self, *, keep_winner: bool = False) -> None:
        if self.escalation:
            self.escalation.stop(keep_winner=keep_winner)
            self.escalation = None
        if self.company:
            self.company.stop()
            self.company = None

    def _exhausted(self, name: str) -> None:
        if self.company and not self.can_call_back(name):
            self.company.nobody_answered()

    def _deadline(self, name: str) -> None:
        escalation, calls_back = self.escalation, self.can_call_back(name)
        is_in_briefing = escalation and escalation.is_accepted and self.place is Place.AGENT
        if is_in_briefing or (calls_back and escalation and escalation.is_heard):
            self._stage.after(1.0, "deadline", partial(self._deadline, name))
        elif not calls_back:
            self._deadline_missed(name)
        else:
            self.parting.call_back("unanswered", None, partial(self._deadline_missed, name), self._stop_escalation)

    def _deadline_missed(self, name: str) -> None:
        self._stage.do(ReportMissedDeadline(name, self._line.ladders[name].deadline))
        self.deadline_missed = True
        if self.company:
            self.company.nobody_answered()

    def fell_back(self) -> None:
        if self.place in (Place.AGENT, Place.DIALPLAN):
            self._stage.judge(Verdict.REVIEW)
            self._stop_escalation()
            self.move(Place.DIALPLAN)

    def fall_back(self) -> None:
        if self.place is Place.AGENT:
            self._stage.judge(Verdict.REVIEW)
            self._stop_escalation()
            self._stage.do(FallBack())
            self.move(Place.DIALPLAN)

    def bridged(self) -> None:
        if self.place is Place.PERSON:
            return
        self._stage.judge(Verdict.REVIEW)
        self.human_at = self._stage.now
        outcome = Outcome.CALLBACK if self.place is Place.GONE else Outcome.HUMAN
        self._stop_escalation(keep_winner=True)
        self.move(Place.PERSON)
        self._conclude(outcome)

    def caller_left(self) -> None:
        if self.place in (Place.PERSON, Place.GONE):
            return
        people_were_rung = self.ladder is not None or self.place is Place.DIALPLAN
        if self._dialogue.is_open and self._dialogue.is_confirming():
            self._stage.owe_call_back("cut_off", Verdict.REVIEW)
        self.move(Place.GONE)
        if self.ladder is None or not self._line.ladders[self.ladder].is_alarm:
            served = Outcome.HANDLED if self._dialogue.has_served else Outcome.ABANDONED
            self._conclude(Outcome.UNANSWERED if people_were_rung else served)
        elif self.ladder == self._taken_over:
            self._conclude(Outcome.UNANSWERED)
        elif self.escalation and self.escalation.name == self.ladder:
            self.escalation.caller_left()
        else:
            self._stop_escalation()
            self._start_escalation(self.ladder)

    def move(self, place: Place) -> None:
        if self.place is Place.AGENT:
            self._dialogue.stop()
            self.parting.stop()
            if self.company:
                self.company.stop()
                self.company = None
            self._stage.forget_speech()
            self._left_agent()
        self.place = place

    def _conclude(self, outcome: Outcome) -> None:
        self._stop_escalation()
        self._stage.cancel("deadline")
        self.outcome = outcome
