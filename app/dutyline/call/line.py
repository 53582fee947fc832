"""A line as the core sees it: its ladders, its sentences and its flow."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo

from jinja2 import StrictUndefined, Template, pass_context
from jinja2.runtime import Context
from jinja2.sandbox import SandboxedEnvironment
from pydantic import BaseModel, ConfigDict, Field

from dutyline.call.events import Connected
from dutyline.call.flow import Flow
from dutyline.call.ladder import Ladder
from dutyline.hours import Hours
from dutyline.language.meaning import DISTRESS, Understanding
from dutyline.language.spoken import saying

AGENT, OTHERWISE = "agent", "otherwise"
NOTICE = "greeting.recorded"
_CLEAR = 0.8
TEMPLATES = SandboxedEnvironment(undefined=StrictUndefined)


def required_sentences(ladders: Mapping[str, Ladder], may_record: bool) -> dict[str, set[str]]:
    """What the engine says on any line with these ladders, and the values that each sentence is given."""
    plain, given = ["greeting", "more", "what_else", "goodbye", "connecting"], {"briefing": {"notes"}}
    plain += [NOTICE] * may_record
    for name, ladder in ladders.items():
        own = ["offer_call_back", "offer_withheld", "acknowledged"] if ladder.is_alarm else ["queued"]
        plain += [f"{name}.{each}" for each in ("ringing", "waiting", "unanswered", "offer", *own)]
        if ladder.is_alarm:
            given[f"{name}.no_reply"] = {"number"}
        if any(rung.text for rung in ladder.rungs):
            given[f"{name}.text"] = {"notes", "number", "minutes"}
        if ladder.remind:
            given[f"{name}.reminder"] = {"notes", "number", "minutes"}
        if ladder.call_back:
            given |= {"call_back.closed": {"hours"}, "call_back.unanswered": {"hours"}}
    return {name: set() for name in plain} | given


class CallBacks(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    working_hours: int = Field(default=4, ge=1, le=200)
    intents: dict[str, str] = {}  # each bars the call from the agenda, and is rung back by this role


@dataclass(frozen=True)
class Line:
    name: str
    languages: tuple[str, ...]  # the first is the default, and the one that staff hear
    ladders: Mapping[str, Ladder]
    routes: Mapping[str, str | Mapping[str, str]]  # from an alarm or intent to a ladder, perhaps by condition
    person: str  # the ladder for a caller who needs a person but raised no alarm
    distress: str  # and for one who also sounds distressed
    doubt: str  # and for one whose request is clear, but comes close to an alarm
    sentences: Mapping[str, Mapping[str, str]]  # language, then name, then template
    flow: type[Flow]
    timezone: ZoneInfo
    keys: Mapping[str, str]  # the intent of each key, at an open question
    language_from_hour: Mapping[int, str]
    opening_hours: Hours | None
    rings_when_closed: bool
    call_backs: CallBacks
    round_the_clock: bool
    references_mean: str | None
    keep_days: int
    may_record: bool

    @property
    def roles(self) -> set[str]:
        """Those that it rings, texts or leaves a call-back for."""
        return set(self.call_backs.intents.values()).union(*(each.roles for each in self.ladders.values()))

    def ladder_for(self, heard: str, conditions: Collection[str]) -> str | None:
        """None if the agent serves it. What is not in the table rings the ladder that has its name, if there is one."""
        route = self.routes.get(heard, heard if heard in self.ladders else AGENT)
        if not isinstance(route, str):
            route = next((to for condition, to in route.items() if condition in conditions), route[OTHERWISE])
        return None if route == AGENT else route

    def ladder_when_distressed(self, understood: Understanding) -> str:
        is_clear = understood.intent and understood.confidence >= _CLEAR and DISTRESS not in understood.mentions
        return self.doubt if is_clear else self.distress

    def ladders_for(self, heard: str) -> set[str | None]:
        """Under any condition."""
        return {self.ladder_for(heard, [each]) for each in (OTHERWISE, *self.flow.conditions)}

    def needs_people(self, intent: str) -> bool:
        return (intent in self.routes and None not in self.ladders_for(intent)) or self.is_for_a_call_back(intent)

    def is_for_a_call_back(self, intent: str | None) -> bool:
        return intent in self.call_backs.intents

    def call_back_due(self, now: datetime) -> datetime:
        working = timedelta(hours=self.call_backs.working_hours)
        return self.opening_hours.after(now, working) if self.opening_hours else now + working

    def opening_language(self, call: Connected) -> str:
        hours, now = sorted(self.language_from_hour), call.at.astimezone(self.timezone)
        latest = [hour for hour in hours if hour <= now.hour] or hours  # the evening's runs on past midnight
        by_hour = self.language_from_hour[latest[-1]] if latest else None
        choices = (call.record_language, call.prefix_language, by_hour)
        return next((each for each in choices if each and each in self.languages), self.languages[0])

    def render(self, language: str, sentence: str, values: Mapping[str, object]) -> str:
        return " ".join(_compiled(self.sentences[language][sentence]).render(values, _language=language).split())


def _in_its_language(say: Callable[[Any, str], str]) -> Callable[[Context, object], str]:
    return pass_context(lambda context, value: say(value, context["_language"]))


TEMPLATES.filters |= {
    say.__name__: _in_its_language(say)
    for say in (saying.day, saying.clock, saying.moment, saying.birth_date, saying.digit_by_digit, saying.spelled)
}


@cache
def _compiled(source: str) -> Template:
    return TEMPLATES.from_string(source)
