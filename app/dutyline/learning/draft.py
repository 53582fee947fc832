"""A recorded call as the draft of an example call: its replies, with a placeholder for each personal detail."""

import datetime as dt
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from dutyline.call import events
from dutyline.call.call import PERSON_KEY
from dutyline.call.flow import Kind
from dutyline.call.line import Line
from dutyline.errors import DutylineError
from dutyline.language.meaning import PERSON
from dutyline.privacy.digits import MASK
from dutyline.privacy.gate import Step

BORN, WRONG_BORN, REFERENCE, WRONG_REFERENCE, VESSEL = "{born}", "{wrong born}", "{ref}", "{wrong ref}", "{vessel}"
TEXT, KEYS, SILENCE, HANG_UP = "text", "keys", "silence", "hang_up"

_MASKED = re.compile(rf"(?:\b[A-Z](?:[ .]?[A-Z]){{0,3}}\W*)?{MASK}(?:\W*{MASK})*")  # with a reference's letters
_LOOK_UPS = {"Identify": (BORN, WRONG_BORN), "FindConsignment": (REFERENCE, WRONG_REFERENCE)}
_SYSTEMS = {"ConfirmLoad": "fleet", "Statuses": "cargo"}


@dataclass(frozen=True)
class Reply:
    question: str
    form: str
    said: str = ""


@dataclass(frozen=True)
class Draft:
    line: str
    name: str
    speaks: str
    at: str
    has_number: bool
    route: str | None
    replies: list[Reply]
    down: list[str] = field(default_factory=list)
    sentences: list[str] = field(default_factory=list)
    """Those that the agent said, by name, to find the demo caller whose call is most like this one."""


def draft_of(line: Line, steps: Sequence[Step]) -> Draft:
    connected = steps[0].recorded_event() if steps else None
    if not isinstance(connected, events.Connected):
        raise DutylineError("The start of this call is missing from the journal.")
    at = connected.at.astimezone(line.timezone)
    if connected.rings_when_closed and line.opening_hours:
        at = line.opening_hours.after(at, dt.timedelta(seconds=1))
    commands = [each for step in steps for each in step.commands]
    spoken = [each for each in commands if each["type"] == "Say" and each["leg"] is None]
    roles = [each["role"] for each in commands if each["type"] == "Escalate"]
    asked = {each["number"]: each["name"] for each in commands if each["type"] == "Consult"}
    silent = [asked.get(step.event["number"]) for step in steps if _is_an_empty_answer(step)]
    meant = (step.event["understood"] for step in steps if "understood" in step.event)
    subject = next(filter(None, (each["alarm"] or each["intent"] for each in meant)), "not understood")
    return Draft(
        line.name,
        f"{subject}, {at:%Y-%m-%d}",
        spoken[-1]["language"] if spoken else line.languages[0],
        f"{at:%Y-%m-%d %H}:{at.minute // 15 * 15:02}",
        connected.caller is not None,
        roles[-1] if roles else None,
        _replies(line, steps),
        sorted({_SYSTEMS[name] for name in silent if name in _SYSTEMS}),
        [each["sentence"] for each in spoken],
    )


def _is_an_empty_answer(step: Step) -> bool:
    return step.event["type"] == "Answered" and not step.event["answer"]


def _replies(line: Line, steps: Sequence[Step]) -> list[Reply]:
    replies: list[Reply] = []
    asked: str | None = None
    pending: Reply | None = None  # keys that more may follow
    for place, step in enumerate(steps):
        event, reply = step.recorded_event(), None
        match event:
            case events.Heard(span="turn") if event.text:
                text = _anonymous(event, steps, place)
                if asked:
                    reply = Reply(asked, TEXT, text)
                elif replies and replies[-1].form == TEXT and (event.understood.alarm or step.commands):
                    replies[-1] = replace(replies[-1], said=f"{replies[-1].said} {text}")
            case events.Heard(span="keys") if asked:
                pending = Reply(asked, KEYS, _keys(line, event, _placeholder(steps, place)))
                reply = None if event.details.unfinished else pending
            case events.KeyPressed(key=key) if asked and key == PERSON_KEY:
                reply = Reply(asked, KEYS, key)
            case events.TimerExpired(timer="reply") if asked:
                reply = pending or Reply(asked, SILENCE)
            case events.CallerLeft() if asked:
                reply = Reply(asked, HANG_UP)
        if reply:
            asked = pending = None
            is_a_piece = reply.question == Kind.REFERENCE and any(
                each.get("sentence") == "go_on" for each in step.commands
            )
            replies += [] if is_a_piece else [reply]
        questions = [each["asks"] for each in step.commands if each["type"] == "Say" and each["asks"]]
        asked = questions[-1] if questions else asked
    return replies


def _anonymous(heard: events.Heard, steps: Sequence[Step], place: int) -> str:
    details, text = heard.details, heard.text
    is_detail = details.born or details.references or details.digits
    placeholder = _placeholder(steps, place) or (BORN if details.born else REFERENCE) if is_detail else ""
    if runs := list(_MASKED.finditer(text)):
        longest = max(runs, key=lambda run: run[0].count(MASK))
        text = _MASKED.sub(lambda run: placeholder if run.span() == longest.span() else "", text)
    elif details.born:
        text = placeholder
    for name in _vessel_names(steps):
        text = re.sub(rf"(?i)\b{re.escape(name)}\b", VESSEL, text)
    return " ".join(text.split())


def _placeholder(steps: Sequence[Step], place: int) -> str:
    """For what was said in this step, by how its look-up turned out."""
    for look_up in (each for each in steps[place].commands if each.get("name") in _LOOK_UPS):
        right, wrong = _LOOK_UPS[look_up["name"]]
        answers = (step.event for step in steps[place:] if step.event["type"] == "Answered")
        return right if any(each["number"] == look_up["number"] and each["answer"] for each in answers) else wrong
    is_unconfirmed = steps[place].event["details"]["references"] and not steps[place].event.get("reference")
    return WRONG_REFERENCE if is_unconfirmed else ""


def _vessel_names(steps: Sequence[Step]) -> Iterator[str]:
    for answer in (step.event.get("answer") for step in steps):
        if isinstance(answer, dict) and answer.get("barge"):
            yield answer["barge"]["name"]


def _keys(line: Line, heard: events.Heard, placeholder: str) -> str:
    """The journal holds what keys meant, and never the keys."""
    details, intent = heard.details, heard.understood.intent
    if intent:
        return next((key for key, meant in line.keys.items() if meant == intent and intent != PERSON), PERSON_KEY)
    if details.born or details.digits:
        return (placeholder or BORN) if details.born else f"{placeholder or REFERENCE}#"
    if details.when.time or details.when.date:
        return f"{details.when.time:%H%M}" if details.when.time else f"{details.when.date:%d%m}"
    return "*" if details.again else str(details.choice or {True: 1, False: 2, None: 0}[details.yes])
