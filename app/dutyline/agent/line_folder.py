"""Reading a line from its folder, and refusing one that could strand a caller."""

import inspect
import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from importlib.metadata import entry_points
from pathlib import Path
from typing import Annotated
from zoneinfo import ZoneInfo

from jinja2 import TemplateSyntaxError, meta
from pydantic import BaseModel, ConfigDict, Field

from dutyline.agent.openings import fixed_pieces
from dutyline.call.events import Connected
from dutyline.call.flow import Flow
from dutyline.call.ladder import Ladder
from dutyline.call.line import AGENT, OTHERWISE, TEMPLATES, CallBacks, Line, required_sentences
from dutyline.errors import DutylineError
from dutyline.hours import Hours
from dutyline.language.meaning import PERSON
from dutyline.language.spoken.vocabulary import LANGUAGES
from dutyline.language.training_text import Example
from dutyline.language.understanding import Understander
from dutyline.paths import site_folder
from dutyline.yaml_file import YamlFile, unknown


class _LineFile(BaseModel):
    model_config = ConfigDict(extra="forbid")

    languages: tuple[str, ...] = Field(min_length=1)
    ladders: dict[str, Ladder]
    routes: dict[str, str | dict[str, str]] = {}
    round_the_clock: bool = False
    references_mean: str | None = None
    keep_days: int = Field(default=365, ge=1, le=36_500)
    may_record: bool = False
    person: str
    distress: str | None = None
    doubt: str | None = None
    opening_hours: Hours | None = None
    rings_when_closed: bool = False
    call_backs: CallBacks = CallBacks()
    timezone: ZoneInfo
    keys: dict[Annotated[str, Field(pattern="^[0-8]$")], str] = {}
    language_from_hour: dict[Annotated[int, Field(ge=0, le=23)], str] = {}


@dataclass(frozen=True)
class LoadedLine:
    line: Line
    understander: Understander

    def stamped(self, call: Connected) -> Connected:
        return replace(call, understood_by=self.understander.edition, rings_when_closed=self.line.rings_when_closed)


def installed_line(name: str) -> tuple[Path, type[Flow]]:
    """Its folder is the one that its flow is in."""
    installed = entry_points(group="dutyline.lines")
    if name not in installed.names:
        raise DutylineError(f"There is no line {name!r}. Choose from {', '.join(sorted(installed.names))}.")
    flow = installed[name].load()
    return Path(inspect.getfile(flow)).parent, flow


def own_folder(name: str) -> Path | None:
    """The site's own text for a line, if it has any: `lines/<name>/` beside dutyline.toml."""
    site = site_folder()
    return site / "lines" / name if site and os.path.lexists(site / "lines" / name) else None


def site_line(name: str) -> tuple[Path, type[Flow]]:
    """The flow is always the installed one."""
    installed, flow = installed_line(name)
    return own_folder(name) or installed, flow


def load_line(name: str, taught: Sequence[Example] = (), folder: Path | None = None) -> LoadedLine:
    """`taught` is the site's own training text. `folder` is in place of the one that the site would read."""
    usual, flow = site_line(name)
    folder = folder or usual
    line, understander = read_line(name, folder, flow), Understander(folder, taught)
    for key, intents in (
        ("keys", list(line.keys.values())),
        ("call_backs", list(line.call_backs.intents)),
        ("references_mean", [line.references_mean] if line.references_mean else []),
    ):
        for intent in (intent for intent in intents if intent not in understander.intents):
            raise YamlFile(folder / "line.yaml").mistake((key,), unknown(intent, understander.intents))
    for language, cries in understander.book.cries.items():
        for cry in (cry for cry in cries if not understander.turn(cry).alarm):
            raise DutylineError(
                f"{folder / language / 'phrases.yaml'}: the cry {cry!r} raises no alarm; add a phrase for it"
            )
    for alarm in sorted(understander.book.alarms):
        if not all(name and line.ladders[name].is_alarm for name in line.ladders_for(alarm)):
            raise DutylineError(f"{folder / 'line.yaml'}: the alarm {alarm!r} needs a ladder with an urgency above 0")
    known = [*understander.book.alarms, *understander.intents]
    for heard in (heard for heard in line.routes if heard not in known):
        raise YamlFile(folder / "line.yaml").mistake(("routes", heard), unknown(heard, known))
    for heard in understander.intents:
        if heard != PERSON and heard not in flow.serves and None in line.ladders_for(heard):
            raise YamlFile(folder / "line.yaml").mistake(
                ("routes", heard), "the agent cannot serve this; name a ladder"
            )
    return LoadedLine(line, understander)


def read_line(name: str, folder: Path, flow: type[Flow]) -> Line:
    file = YamlFile(folder / "line.yaml")
    settings = file.read(_LineFile)
    settings.distress = settings.distress or settings.person
    settings.doubt = settings.doubt or settings.distress
    for key, ladder in (("person", settings.person), ("distress", settings.distress), ("doubt", settings.doubt)):
        if ladder not in settings.ladders:
            raise file.mistake((key,), f"there is no ladder {ladder!r}; choose from {', '.join(settings.ladders)}")
    for heard, route in settings.routes.items():
        by_condition = {OTHERWISE: route} if isinstance(route, str) else route
        if OTHERWISE not in by_condition:
            raise file.mistake(("routes", heard), f"this needs a last line, {OTHERWISE!r}")
        for word, valid_words in (
            *((condition, (*flow.conditions, OTHERWISE)) for condition in by_condition),
            *((ladder, (*settings.ladders, AGENT)) for ladder in by_condition.values()),
        ):
            if word not in valid_words:
                raise file.mistake(("routes", heard), unknown(word, valid_words))
    for key, named, valid in (
        ("languages", settings.languages, LANGUAGES),
        ("language_from_hour", tuple(settings.language_from_hour.values()), settings.languages),
    ):
        for language in (language for language in named if language not in valid):
            raise file.mistake((key,), unknown(language, valid))
    files = {language: YamlFile(folder / language / "sentences.yaml") for language in settings.languages}
    sentences = {language: file.read(dict[str, str]) for language, file in files.items()}
    # A flow's sentence may use the values that it uses in the first language.
    first, names = settings.languages[0], [name for each in sentences.values() for name in each]
    given = {name: _values(files[first], name, sentences[first].get(name, "")) for name in names}
    given |= required_sentences(settings.ladders, settings.may_record)
    for language, file in files.items():
        for sentence, values in given.items():
            if extra := _values(file, sentence, sentences[language].get(sentence, "")) - values:
                raise file.mistake((sentence,), f"there is no value {min(extra)!r} to fill in here")
    return Line(name, sentences=sentences, flow=flow, **vars(settings))


def fixed_sentences(line: Line, language: str) -> list[str]:
    """The sentences that are the same on every call, and such pieces of the others."""
    sources = line.sentences[language]
    whole = [line.render(language, name, {}) for name, source in sources.items() if "{" not in source]
    return whole + [piece for source in sources.values() if "{" in source for piece in fixed_pieces(source)]


def _values(file: YamlFile, sentence: str, source: str) -> set[str]:
    if not source.strip():
        raise file.mistake((sentence,), "this sentence is missing")
    try:
        return meta.find_undeclared_variables(TEMPLATES.parse(source)) if "{" in source else set()
    except TemplateSyntaxError as error:
        raise file.mistake((sentence,), str(error.message)) from error
