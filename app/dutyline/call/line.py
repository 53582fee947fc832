"""A line as the core sees it: its ladders, its sentences and its flow."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from jinja2 import StrictUndefined, Template
from jinja2.sandbox import SandboxedEnvironment

from dutyline.call.flow import Flow
from dutyline.call.ladder import Ladder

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

    def render(self, language: str, sentence: str, **values: str) -> str:
        return _compiled(self.sentences[language][sentence]).render(values)


@cache
def _compiled(source: str) -> Template:
    return TEMPLATES.from_string(source)
