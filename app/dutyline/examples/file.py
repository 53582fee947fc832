"""Reading example calls from YAML files."""

import datetime as dt
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PlainSerializer, model_validator

from dutyline.call.commands import Outcome
from dutyline.errors import DutylineError
from dutyline.language.understanding import MOST_CHARACTERS
from dutyline.sandbox.noises import NOISES
from dutyline.sandbox.phones import Habit
from dutyline.sandbox.world import World
from dutyline.yaml_file import YamlFile, unknown

ECHO = "echo"
LONGEST_CALL_SECONDS = 600


def local_time(text: str) -> dt.datetime:
    """Year first, or day first with a year of four digits, as it is written in Europe."""
    parts = re.fullmatch(r"(\d{1,4})[-/.](\d\d?)[-/.](\d{1,4})[ T]+(\d\d?)[:.uh](\d\d)(?::\d\d)?", text.strip())
    if not parts or 4 not in (len(parts[1]), len(parts[3])):
        raise ValueError(f"{text!r} is not a date and time such as 2027-01-11 09:00")
    year, month, day, hour, minute = map(int, parts.groups())
    if len(parts[3]) == 4:
        year, day = day, year
        if day != month and max(day, month) <= 12:
            raise ValueError(f"{text!r} could be day or month first; write the year first, as in 2027-01-11 09:00")
    return dt.datetime(year, month, day, hour, minute)  # noqa: DTZ001 (the line gives the time zone)


def _word(value: Any) -> Any:
    return re.sub(r"[\s-]+", "_", value.strip().casefold()) if isinstance(value, str) else value


def _caller(value: Any) -> Any:
    number = re.sub(r"\(0\)|[\s./()-]", "", str(value or "anonymous").casefold())
    if number != "anonymous" and not re.fullmatch(r"(\+|00)\d{6,15}", number):
        raise ValueError(f"{value!r} is neither anonymous nor a number with its country code, such as +3211000001")
    return None if number == "anonymous" else re.sub("^00", "+", number)


_Word = BeforeValidator(_word)
_Many = BeforeValidator(lambda value: [] if value is None else value if isinstance(value, list) else [value])
_LocalTime = Annotated[dt.datetime, BeforeValidator(lambda value: local_time(str(value)))]
_Language = Annotated[Literal["nl", "fr", "de", "en"], _Word]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Turn(_Strict):
    text: str | None = Field(default=None, max_length=MOST_CHARACTERS)
    keys: str | None = Field(default=None, pattern="^[0-9*#]{1,40}$")
    silence: float | None = Field(default=None, ge=0, le=LONGEST_CALL_SECONDS)
    audio: Path | None = None
    hang_up: Annotated[Literal["true", "yes"], _Word] | None = None

    @model_validator(mode="before")
    @classmethod
    def _plain_text(cls, value: Any) -> Any:
        return {"text": value} if isinstance(value, str) else value

    @model_validator(mode="after")
    def _one_thing(self) -> Self:
        if sum(value is not None for _, value in self) != 1:
            raise ValueError("a reply is text, or one of keys, silence, audio and hang_up")
        return self


_Turns = Annotated[tuple[Turn, ...], _Many]


class Answers(_Strict):
    birth_date: _Turns = ()
    when: _Turns = ()
    which: _Turns = ()
    confirm: _Turns = ()
    reference: _Turns = ()
    vessel: _Turns = ()
    position: _Turns = ()
    more: _Turns = ()


class AgendaWrite(_Strict):
    kind: Annotated[Literal["book", "reschedule", "cancel"], _Word]
    start: Annotated[_LocalTime, PlainSerializer(lambda start: f"{start:%Y-%m-%d %H:%M}")] | None = None


class Expected(_Strict):
    outcome: Annotated[Outcome, _Word] | None = None
    route: Annotated[str, _Word] | None = None
    language: _Language | None = None
    agenda: Annotated[tuple[AgendaWrite, ...], _Many] = ()
    board: int = 0
    said: Annotated[tuple[str, ...], _Many] = ()
    never_said: Annotated[tuple[str, ...], _Many] = ()


class Example(_Strict):
    name: str
    line: Annotated[str, _Word]
    caller: Annotated[str | None, BeforeValidator(_caller)] = Field(default=None, alias="from")
    says: _Turns = ()
    answers: Answers = Answers()
    speaks: _Language = "nl"
    at: _LocalTime = local_time("2027-01-11 09:00")
    noise: str | None = None
    down: Annotated[tuple[Annotated[Literal["agenda", "fleet", "locks", "cargo"], _Word], ...], _Many] = ()
    staff: dict[str, Annotated[Habit, _Word]] = {}
    expect: Expected = Expected()


@dataclass(frozen=True)
class Case:
    example: Example
    file: Path
    line: int

    @property
    def noise(self) -> str:
        name = (self.example.noise or "").strip()
        return name.casefold() if name.casefold() in (*NOISES, ECHO) else name


def read_cases(paths: Iterable[Path], world: World) -> list[Case]:
    """From files, and from every YAML file under a folder."""
    cases = []
    for path in paths:
        found = sorted(each for each in path.rglob("*") if each.suffix.casefold() in (".yaml", ".yml"))
        if path.is_dir() and not found:
            raise DutylineError(f"{path}: there is no .yaml file in this folder")
        cases += [case for file in found or [path] for case in _cases(YamlFile(file), world)]
    return cases


def _cases(file: YamlFile, world: World) -> Iterator[Case]:
    examples = file.read(list[Example])
    if not examples:
        raise file.mistake((), "there is no call in this file")
    for index, example in enumerate(examples):
        case = Case(example, file.path, file.line((index,)))
        staff = [person.staff for person in world.on_duty]
        if example.line not in world.lines:
            raise file.mistake((index, "line"), unknown(example.line, list(world.lines)))
        if example.expect.route not in (None, *world.staff):
            raise file.mistake((index, "expect", "route"), unknown(example.expect.route or "", list(world.staff)))
        for name in (name for name in example.staff if name not in staff):
            raise file.mistake((index, "staff", name), unknown(name, staff))
        if case.noise not in ("", ECHO, *NOISES) and not (file.path.parent / case.noise).is_file():
            raise file.mistake((index, "noise"), f"there is no such file, and {unknown(case.noise, [*NOISES, ECHO])}")
        for place, turns in [(("says",), example.says), *((("answers", kind), each) for kind, each in example.answers)]:
            for sound in (file.path.parent / turn.audio for turn in turns if turn.audio):
                if not sound.is_file():
                    raise file.mistake((index, *place), f"there is no file {sound}")
        yield case
