"""A call's journal in plain words."""

import datetime as dt
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from dutyline.privacy.gate import Record, Step
from dutyline.store import look_ups
from dutyline.store.wording import Wording, names

_EVENTS = {
    "Connected": "connected",
    "HearingFailed": "the recogniser failed",
    "CallerLeft": "the caller hung up",
    "TelephonyFailed": "telephony failed: {reason}",
    "FellBack": "the dialplan has the caller",
    "Bridged": "the caller and a person can hear each other",
    "KeyPressed": "the caller pressed {key}",
    "LegRinging": "{person} is ringing",
    "LegAnswered": "{person} answered",
    "LegKeyPressed": "{person} pressed {key}",
    "LegEnded": "{person}: {cause}",
}
_COMMANDS = {
    "Hush": "the agent stops speaking",
    "Ring": "dialling {staff}",
    "Drop": "stopped ringing {person}",
    "BarAgendaWrites": "barred from agenda writes",
    "Consult": "asks the back end: {name}",
    "LeaveCallBack": "call-back for {role} ({reason}), due {due}",
    "SendText": "a {purpose} is queued, due {due}",
    "CallBack": "{person} rings the caller back",
    "FallBack": "given to the dialplan",
    "Refer": "referred to {to}",
    "HangUp": "the agent hung up",
    "ReportMissedDeadline": "DEADLINE of {seconds:g} s missed",
    "Finish": "outcome: {outcome}",
}


class Timeline:
    """For the steps of one call, in order."""

    def __init__(self) -> None:
        self._staff: dict[int | None, str] = {}

    def lines(self, step: Step) -> Iterator[str]:
        event = step.event
        if event["type"] == "Heard":
            yield from _heard(event, decided=bool(step.commands))
        if event["type"] == "Answered" and event["failed"]:
            yield "the back end failed"
        yield from self._worded(event, _EVENTS)
        for command in step.commands:
            if command["type"] == "Ring":
                self._staff[command["leg"]] = command["staff"]
            if command["type"] == "Say":
                listener = self._staff.get(command["leg"])
                yield f"agent{f' to {listener}' if listener else ''}: {command['text']}"
            yield from self._worded(command, _COMMANDS)

    def _worded(self, record: Record, wordings: dict[str, str]) -> Iterator[str]:
        if record["type"] in wordings:
            yield wordings[record["type"]].format(person=self._staff.get(record.get("leg")), **record)


def _heard(event: Record, *, decided: bool) -> Iterator[str]:
    understood = event["understood"]
    if event["span"] == "turn":
        meant = "".join(f" [{each}]" for each in (understood["intent"], event.get("reference")) if each)
        yield f"caller: {event['text'] or '(no words)'}{meant}"
    elif event["span"] == "keys" and not event["details"]["unfinished"]:
        yield "caller: (keys)"
    if understood["alarm"] and decided:
        reason = "a phrase rule" if understood["rule"] else f"the classifier, score {understood['score']:.2f}"
        yield f'ALARM {understood["alarm"]}, by {reason}: "{event["text"]}"'


@dataclass(frozen=True)
class Moment:
    at: float
    kind: Literal["caller", "agent", "fragment", "alarm", "look_up", "phone", "missed", "other"]
    wording: Wording
    notes: tuple[Wording, ...] = ()


def moments(steps: Sequence[Step]) -> list[Moment]:
    """All that `Timeline` tells, with every score, and each look-up's answer and age."""
    found: list[Moment] = []
    staff: dict[int | None, str] = {}
    asked: dict[int, tuple[float, Record]] = {}
    has_alarmed: set[str] = set()
    for step in steps:
        event = step.event
        if event["type"] == "Heard":
            alarm = event["understood"]["alarm"]
            found += _scored(step, is_new_alarm=bool(alarm) and alarm not in has_alarmed)
            has_alarmed.add(alarm)
        elif event["type"] == "Answered" and event["number"] in asked:
            found += _answered(step, *asked.pop(event["number"]), connected_at(steps))
        for record in (event, *step.commands):
            kind = record["type"]
            if kind == "Ring":
                staff[record["leg"]] = record["staff"]
            if kind in ("Consult", "LeaveCallBack", "SendText"):
                asked[record["number"]] = step.at, record
            found += _told(step.at, record, staff.get(record.get("leg")))
    return found


def connected_at(steps: Sequence[Step]) -> dt.datetime | None:
    """None if the journal lost the first step."""
    return next((dt.datetime.fromisoformat(each.event["at"]) for each in steps[:1] if "at" in each.event), None)


def _told(at: float, record: Record, person: str | None) -> Iterator[Moment]:
    kind = record["type"]
    if kind == "Say" and person:
        yield Moment(at, "other", Wording("agent to {person}: {text}", person=person, text=record["text"]))
    elif kind == "Say":
        yield Moment(at, "agent", Wording("{text}", text=record["text"]))
    elif kind == "Escalate":
        yield Moment(at, "phone", Wording("the {ladder} ladder starts", ladder=names([record["ladder"]])))
    elif kind != "Consult" and (english := (_EVENTS | _COMMANDS).get(kind)):
        named = ("role", "outcome", "purpose", "reason") if kind != "TelephonyFailed" else ()
        values = record | {name: names([record[name]]) for name in named if name in record}
        values |= {"due": record.get("due", "")[:16].replace("T", " "), "person": person}
        wording = Wording(english, **values)
        is_phone = "leg" in record or kind == "Bridged"
        yield Moment(at, "missed" if kind == "ReportMissedDeadline" else "phone" if is_phone else "other", wording)


def _scored(step: Step, *, is_new_alarm: bool) -> Iterator[Moment]:
    event, understood = step.event, step.event["understood"]
    notes = [Wording("alarm score {score:.2f}", score=understood["score"])] * (event["span"] != "keys")
    if understood["rule"]:
        notes.append(Wording("rule “{rule}”", rule=understood["rule"]))
    if intent := understood["intent"]:
        notes.append(Wording("{intent}, {sure:.0%} sure", intent=names([intent]), sure=understood["confidence"]))
    if understood["distressed"]:
        notes.append(Wording("sounds distressed"))
    if event.get("reference"):
        notes.append(Wording("{text}", text=event["reference"]))
    words = Wording("{text}", text=event["text"]) if event["text"] else Wording("(no words)")
    if is_new_alarm:
        alarm = Wording("Alarm ({alarm}): “{text}”", alarm=names([understood["alarm"]]), text=event["text"])
        yield Moment(step.at, "alarm", alarm, tuple(notes))
    elif event["span"] == "turn":
        yield Moment(step.at, "caller", words, tuple(notes))
    elif event["span"] == "keys" and not event["details"]["unfinished"]:
        yield Moment(step.at, "caller", Wording("(keys)"), tuple(notes))
    elif event["span"] == "window" and event["text"]:
        yield Moment(step.at, "fragment", words, tuple(notes))


def _answered(step: Step, asked_at: float, command: Record, began: dt.datetime | None) -> Iterator[Moment]:
    if command["type"] != "Consult":
        yield from [Moment(step.at, "missed", Wording("the back end failed"))] * step.event["failed"]
    elif began:
        name, now = command["name"], began + dt.timedelta(seconds=step.at)
        answer = (
            Wording("the back end failed") if step.event["failed"] else look_ups.answer(name, step.event["answer"], now)
        )
        wording = Wording("{question}: {answer}", question=look_ups.question(name), answer=answer)
        yield Moment(step.at, "look_up", wording, (Wording("took {seconds:.1f} s", seconds=step.at - asked_at),))
