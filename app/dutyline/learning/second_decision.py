"""Putting one recorded call through today's line.

While today's agent does what the recorded one did, it gets every recorded event. Once it does something else, the
caller's answers belong to questions that it did not ask. From there it gets only what holds in any conversation:
alarms, requests that are for people, key 9 and the back ends' answers.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from dutyline.call import events
from dutyline.call.call import HUNG_UP
from dutyline.call.commands import Command, Consult, Escalate, LeaveCallBack, Say
from dutyline.call.flow import Kind
from dutyline.call.line import Line
from dutyline.language.meaning import PERSON, Understanding
from dutyline.learning.replay import core_for
from dutyline.learning.second_hearing import Outlook, SecondHearing
from dutyline.learning.second_manifest import Change, SecondManifest
from dutyline.privacy.gate import Record, Step, recorded

_NO_DECISION = (HUNG_UP, "cut_off")  # call-backs that depend on when the caller left


@dataclass(frozen=True)
class Destination:
    role: str | None = None
    """None is the agent."""
    is_alarm: bool = False
    is_call_back: bool = False


@dataclass(frozen=True)
class Reheard:
    text: str
    then: Understanding
    today: Understanding


@dataclass(frozen=True)
class Elsewhere:
    then: Destination
    today: Destination
    text: str
    words: Reheard | None
    cargo: tuple[Change, ...]
    names_a_gas: bool | None
    """What the edition has changed about that, if anything."""


class SecondDecision:
    """For one call."""

    def __init__(self, line: Line, hearing: SecondHearing, manifest: SecondManifest, steps: Sequence[Step]) -> None:
        self._line, self._hearing, self._manifest, self._steps = line, hearing, manifest, steps
        self._core = core_for(line, steps[0])
        self.new_classifier, self._new_phrases = hearing.changes(steps[0].event.get("understood_by", ()))
        self._new_edition = any(manifest.is_new_to(step.event.get("answer")) for step in steps)
        self._decided: list[Command] = []
        self._words: Reheard | None = None
        self._cargo: list[Change] = []
        self._names_a_gas: bool | None = None
        self._parted: Step | None = None
        self._requests: dict[int, str] = {}  # as recorded, by number
        self._answers: dict[str, events.Answered] = {}
        self._awaited: dict[int, Consult] = {}  # today's requests
        self._reheard: dict[int, Reheard] = {}

    def elsewhere(self, *, was_an_alarm: bool) -> Elsewhere | None:
        self._run()
        if not self._parted:
            return None
        then = _destination([each for step in self._steps for each in step.commands], was_an_alarm)
        ends = [each for each in self._decided if isinstance(each, Escalate | LeaveCallBack)]
        today = _destination(recorded(ends), self._core.summary.alarm_at is not None)
        if not today.role and self._takes_the_same_course(self._parted):
            return None
        if today == then and (today.role or not self._words):
            return None
        said = (step.event for step in self._steps[self._parted.number :: -1] if step.event["type"] == "Heard")
        text = self._words.text if self._words else next((each["text"] for each in said), "")
        return Elsewhere(then, today, text, self._words, tuple(dict.fromkeys(self._cargo)), self._names_a_gas)

    def _run(self) -> None:
        gravest = max(ladder.rank for ladder in self._line.ladders.values())
        inputs = [(step.recorded_event(), asked) for step, asked in zip(self._steps, _asked(self._steps), strict=True)]
        turns = (each for each, _ in inputs if isinstance(each, events.Heard) and each.span == "turn")
        outlook = self._hearing.outlook(turns) if self.new_classifier else None
        for step, (event, asked) in zip(self._steps, inputs, strict=True):
            today = self._today(step, event, asked, outlook)
            if isinstance(today, events.Answered) and today.number in self._requests:
                self._answers[self._requests[today.number]] = today
            self._requests |= {each["number"]: _request(each) for each in step.commands if each["type"] == "Consult"}
            decided = self._step_apart(step.at, today) if self._parted else self._step(step.at, today)
            if not self._parted and list(map(_shape, decided)) != list(map(_recorded_shape, step.commands)):
                self._parted = step
                decided += self._answer(step.at)
            rung = [self._line.ladders[each.ladder] for each in decided if isinstance(each, Escalate)]
            if isinstance(event, events.Heard) and (rung or self._parted in (None, step)):
                self._blame(step, is_decisive=self._parted is step)
            if any(ladder.rank == gravest for ladder in rung):
                return  # a call only moves up

    def _today(self, step: Step, event: events.Event, asked: Kind | None, outlook: Outlook | None) -> events.Event:
        if isinstance(event, events.Answered) and self._manifest.is_new_to(event.answer):
            return replace(event, answer=self._manifest.answer(event.answer, self._cargo))
        if not isinstance(event, events.Heard):
            return event
        if self._new_edition and (named := self._manifest.heard(event)) is not event:
            self._names_a_gas, event = len(named.details.names) > len(event.details.names), named
        if not (self.new_classifier or self._new_phrases):
            return event
        today = self._hearing.judged(event, asked, outlook, new_phrases=self._new_phrases)
        if _meaning(today) != _meaning(event.understood):
            self._reheard[step.number] = Reheard(event.text, event.understood, today)
        return replace(event, understood=today)

    def _blame(self, step: Step, *, is_decisive: bool) -> None:
        """The last words that changed, up to those that part the ways or ring someone. Only a cue acts from afar."""
        if step.number in self._reheard:
            self._words = self._reheard[step.number]
        elif is_decisive and self._words and set(self._words.then.mentions) == set(self._words.today.mentions):
            self._words = None

    def _step(self, at: float, event: events.Event) -> list[Command]:
        decided = list(self._core.step(at, event))
        self._decided += decided
        if isinstance(event, events.Answered):
            self._awaited.pop(event.number, None)
        self._awaited |= {each.number: each for each in decided if isinstance(each, Consult)}
        return decided

    def _step_apart(self, at: float, event: events.Event) -> list[Command]:
        if isinstance(event, events.Heard):
            understood = event.understood
            is_for_people = understood.intent == PERSON or self._line.needs_people(understood.intent or "")
            if not (understood.alarm or understood.distressed or is_for_people):
                event = replace(event, span="window", understood=replace(understood, intent=None))
        elif not isinstance(event, events.KeyPressed):
            return self._answer(at)
        return self._step(at, event) + self._answer(at)

    def _answer(self, at: float) -> list[Command]:
        """Gives today's requests what the same request was told in the recording, no sooner than it was."""
        for number, consult in self._awaited.items():
            if (request := _request(*recorded([consult]))) in self._answers:
                return self._step(at, replace(self._answers[request], number=number)) + self._answer(at)
        return []

    def _takes_the_same_course(self, parted: Step) -> bool:
        """Whether today's agent only takes up sooner, or in other steps, what the recorded one went on to serve."""
        ends = {step.number for step in self._steps if _destination(step.commands, is_alarm=False).role}
        if parted.number in ends or ends & self._reheard.keys():
            return False
        later = [step.event["understood"]["intent"] for step in self._steps[parted.number :] if "span" in step.event]
        return not self._words or self._words.today.intent in filter(None, later)


def _asked(steps: Sequence[Step]) -> Iterator[Kind | None]:
    asked = None
    for step in steps:
        yield asked
        for say in (each for each in step.commands if each["type"] == "Say" and each["leg"] is None):
            asked = Kind(say["asks"]) if say["asks"] else None


def _meaning(understood: Understanding) -> tuple[object, ...]:
    return understood.alarm, understood.intent, understood.distressed, set(understood.mentions)


def _request(consult: Record) -> str:
    return repr((consult["name"], sorted(consult["request"].items())))


def _shape(command: Command) -> tuple[object, ...]:
    """All of a command that bears on the course of a call. Wordings do not."""
    match command:
        case Say():
            return "Say", command.sentence
        case Consult():
            return "Consult", command.name
        case Escalate() | LeaveCallBack():
            return type(command).__name__, command.role
        case _:
            return type(command).__name__, None


def _recorded_shape(command: Record) -> tuple[object, ...]:
    key = {"Say": "sentence", "Consult": "name", "Escalate": "role", "LeaveCallBack": "role"}.get(command["type"])
    return command["type"], key and command[key]


def _destination(commands: Sequence[Record], is_alarm: bool) -> Destination:
    if rung := [each["role"] for each in commands if each["type"] == "Escalate"]:
        return Destination(rung[-1], is_alarm)
    left = [each["role"] for each in commands if each["type"] == "LeaveCallBack" and each["reason"] not in _NO_DECISION]
    return Destination(left[-1], is_call_back=True) if left else Destination()
