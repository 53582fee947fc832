"""Reading a line from its folder, and refusing one that could strand a caller."""

import inspect
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.metadata import entry_points
from pathlib import Path

from jinja2 import TemplateSyntaxError, meta
from pydantic import BaseModel, ConfigDict, Field

from dutyline.call.flow import Flow
from dutyline.call.ladder import Ladder
from dutyline.call.line import ALARM_SENTENCES, LADDER_SENTENCES, TEMPLATES, Line
from dutyline.errors import DutylineError
from dutyline.language.alarm import AlarmDetector
from dutyline.yaml_file import YamlFile


class _LineFile(BaseModel):
    model_config = ConfigDict(extra="forbid")

    languages: tuple[str, ...] = Field(min_length=1)
    ladders: dict[str, Ladder]
    person: str


@dataclass(frozen=True)
class LoadedLine:
    line: Line
    detector: AlarmDetector


def load_line(name: str) -> LoadedLine:
    """The installed line of this name. Its folder is the one that its flow is in."""
    installed = entry_points(group="dutyline.lines")
    if name not in installed.names:
        raise DutylineError(f"There is no line {name!r}. Choose from {', '.join(sorted(installed.names))}.")
    flow = installed[name].load()
    folder = Path(inspect.getfile(flow)).parent
    line, detector = read_line(name, folder, flow), AlarmDetector.load(folder)
    for alarm in sorted(detector.names):
        if alarm not in line.ladders or not line.ladders[alarm].is_alarm:
            raise DutylineError(f"{folder / 'line.yaml'}: the alarm {alarm!r} needs a ladder with an urgency above 0")
    return LoadedLine(line, detector)


def read_line(name: str, folder: Path, flow: Flow) -> Line:
    file = YamlFile(folder / "line.yaml")
    settings = file.read(_LineFile)
    if settings.person not in settings.ladders:
        raise file.mistake(
            ("person",), f"there is no ladder {settings.person!r}; choose from {', '.join(settings.ladders)}"
        )
    files = {language: YamlFile(folder / language / "sentences.yaml") for language in settings.languages}
    sentences = {language: file.read(dict[str, str]) for language, file in files.items()}
    given: dict[str, set[str]] = {name: set() for each in sentences.values() for name in each}
    given |= dict(_ladder_sentences(settings.ladders))
    for language, file in files.items():
        for sentence, values in given.items():
            _check(file, sentence, sentences[language].get(sentence, ""), values)
    return Line(name, settings.languages, settings.ladders, settings.person, sentences, flow)


def fixed_sentences(line: Line, language: str) -> list[str]:
    """The sentences that are the same on every call."""
    return [line.render(language, name) for name, source in line.sentences[language].items() if not _values(source)]


def _ladder_sentences(ladders: dict[str, Ladder]) -> Iterator[tuple[str, set[str]]]:
    for name, ladder in ladders.items():
        for sentence, values in (LADDER_SENTENCES | (ALARM_SENTENCES if ladder.is_alarm else {})).items():
            yield f"{name}.{sentence}", values


def _check(file: YamlFile, sentence: str, source: str, given: set[str]) -> None:
    if not source.strip():
        raise file.mistake((sentence,), "this sentence is missing")
    try:
        unknown = _values(source) - given
    except TemplateSyntaxError as error:
        raise file.mistake((sentence,), str(error.message)) from error
    if unknown:
        raise file.mistake((sentence,), f"there is no value {min(unknown)!r} to fill in here")


def _values(source: str) -> set[str]:
    return meta.find_undeclared_variables(TEMPLATES.parse(source))
