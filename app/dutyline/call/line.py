"""A line as the core sees it: its ladders, its sentences and its flow."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo

from jinja2 import StrictUndefined, Template, pass_context
from jinja2.runtime import Context
from jinja2.sandbox import SandboxedEnvironment

from dutyline.call.events import Connected
from dutyline.call.flow import Flow
from dutyline.call.ladder import Ladder
from dutyline.language.spoken import saying

TEMPLATES = SandboxedEnvironment(undefined=StrictUndefined)

# What every ladder must be able to say, as `<ladder>.<name>`, with the values that each sentence is given.
LADDER_SENTENCES: dict[str, set[str]] = {"ringing": set(), "waiting": set(), "unanswered": set(), "offer": set()}
ALARM_SENTENCES: dict[str, set[str]] = {
    "offer_call_back": set(),
    "offer_withheld": set(),
    "acknowledged": set(),
    "no_reply": {"number"},
}


@dataclass(frozen=True)
class Line:
    name: str
    languages: tuple[str, ...]  # the first is the default, and the one that staff hear
    ladders: Mapping[str, Ladder]  # an alarm rings the ladder that has its name
    person: str  # the ladder for a caller who needs a person but raised no alarm
    sentences: Mapping[str, Mapping[str, str]]  # language, then name, then template
    flow: Flow
    timezone: ZoneInfo
    keys: Mapping[str, str]  # the intent of each key, at an open question
    language_from_hour: Mapping[int, str]

    def opening_language(self, call: Connected) -> str:
        hours = sorted(self.language_from_hour)
        latest = [hour for hour in hours if hour <= call.hour] or hours  # the evening's runs on past midnight
        by_hour = self.language_from_hour[latest[-1]] if latest else None
        choices = (call.record_language, call.prefix_language, by_hour)
        return next((each for each in choices if each and each in self.languages), self.languages[0])

    def render(self, language: str, sentence: str, values: Mapping[str, object]) -> str:
        return " ".join(_compiled(self.sentences[language][sentence]).render(values, _language=language).split())


def _in_its_language(say: Callable[[Any, str], str]) -> Callable[[Context, object], str]:
    return pass_context(lambda context, value: say(value, context["_language"]))


TEMPLATES.filters |= {
    say.__name__: _in_its_language(say) for say in (saying.day, saying.clock, saying.birth_date, saying.digit_by_digit)
}


@cache
def _compiled(source: str) -> Template:
    return TEMPLATES.from_string(source)
