"""The file that says which keys work one desktop agenda, and how to understand what it shows."""

import re
from collections.abc import Callable, Mapping
from datetime import date, datetime, time
from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, PlainValidator, model_validator

from dutyline.backends.agenda.typist.window import KEY_NAMES, MODIFIERS, Key
from dutyline.errors import DutylineError
from dutyline.yaml_file import Place, YamlFile, unknown

HOME = "home"
LONGEST_VALUE = 200
TIMES = ("date", "start", "end_date", "end")

_PLACEHOLDER = re.compile(r"\{([A-Za-z_]\w*)\}")

Values = Mapping[str, str]


def fill(template: str, values: Values, quote: Callable[[str], str] = str) -> str:
    return _PLACEHOLDER.sub(lambda name: quote(values[name[1]]), template)


def match(pattern: str, values: Values, text: str) -> re.Match[str] | None:
    return re.fullmatch(fill(pattern, values, re.escape), text)


def typable(text: str, what: str) -> str:
    # French typography puts no-break spaces in ordinary notes.
    if not re.sub("[\u00a0\u202f]", " ", text).isprintable():
        raise DutylineError(f"{what} holds a tab, a line break or another character that cannot be typed as text")
    if len(text) > LONGEST_VALUE:
        raise DutylineError(f"{what} is longer than the {LONGEST_VALUE} characters that the typist types")
    return text


def _key(spelling: object) -> Key:
    *modifiers, name = (part.strip() for part in str(spelling).casefold().split("+"))
    for word, valid in [*((modifier, MODIFIERS) for modifier in modifiers), (name, KEY_NAMES)]:
        if word not in valid:
            raise ValueError(unknown(word, valid))
    return Key(name, tuple(modifiers))


def _pattern(pattern: str) -> str:
    try:
        re.compile(pattern)
    except re.error as error:
        raise ValueError(f"this is not a regular expression ({error})") from error
    return pattern


def _format_of(sample: date | time, part: Callable[[datetime], date | time], needs: str) -> AfterValidator:
    def check(layout: str) -> str:
        if part(datetime.strptime(sample.strftime(layout), layout)) != sample:  # noqa: DTZ007
            raise ValueError(f"this must give {needs}")
        return layout

    return AfterValidator(check)


_Key = Annotated[Key, PlainValidator(_key, json_schema_input_type=str)]
_Pattern = Annotated[str, AfterValidator(_pattern)]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Screen(_Strict):
    title: _Pattern
    back: _Key | None = None
    changed: bool = False


class Step(_Strict):
    press: _Key | None = None
    type: str | None = None
    copy_with: _Key | None = Field(default=None, alias="copy")
    expect: str | None = None
    showing: _Pattern | None = None
    as_read: _Pattern | None = None

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if sum(action is not None for action in (self.press, self.type, self.copy_with, self.expect)) != 1:
            raise ValueError("a step has exactly one of press, type, copy and expect")
        if (self.showing or self.as_read) and not self.expect:
            raise ValueError("showing and as_read go with expect")
        return self


class Recipe(_Strict):
    window: _Pattern
    patience: float = Field(default=5, gt=0, le=120)
    date_format: Annotated[str, _format_of(date(2031, 12, 28), datetime.date, "the day, the month and the year")]
    time_format: Annotated[str, _format_of(time(15, 47), datetime.time, "the hour of the day and the minute")]
    screens: dict[str, Screen]
    answer: _Pattern
    row: _Pattern
    read: tuple[Step, ...] = Field(min_length=1)
    add: tuple[Step, ...] = Field(min_length=1)
    move: tuple[Step, ...] = Field(min_length=1)
    remove: tuple[Step, ...] = Field(min_length=1)

    @property
    def columns(self) -> list[str]:
        return list(re.compile(self.row).groupindex)

    def screen_of(self, title: str) -> str | None:
        return next((name for name, screen in self.screens.items() if re.fullmatch(screen.title, title)), None)


def load_recipe(path: Path) -> Recipe:
    file = YamlFile(path)
    recipe = file.read(Recipe)

    def require(holds: object, place: Place, cause: str) -> None:
        if not holds:
            raise file.mistake(place, cause)

    def check_values(template: str | None, place: Place, valid: list[str]) -> None:
        for name in _PLACEHOLDER.findall(template or ""):
            require(name in valid, place, unknown(name, valid))

    require(HOME in recipe.screens, ["screens"], f"one screen must be called {HOME}")
    for name, screen in recipe.screens.items():
        require(screen.back or name == HOME, ["screens", name], "this needs back, the key that leaves it unsaved")
    for group in ("number", "date", "start", "end", "patient", "reference"):
        require(group in recipe.columns, ["row"], f"this needs the group (?P<{group}>...)")
    require("rows" in re.compile(recipe.answer).groupindex, ["answer"], "this needs the group (?P<rows>...)")

    query = ["clinician", "first", "last"]
    entry = ["clinician", "end_date", *recipe.columns]
    check_values(recipe.answer, ["answer"], query)
    for name in query:
        require(f"{{{name}}}" in recipe.answer, ["answer"], f"without {{{name}}}, another search could pass for this")
    for task, steps, valid in [
        ("read", recipe.read, query),
        ("add", recipe.add, [name for name in entry if name != "number"]),
        ("move", recipe.move, [*entry, *(f"new_{name}" for name in TIMES)]),
        ("remove", recipe.remove, entry),
    ]:
        for index, step in enumerate(steps):
            for field in ("type", "showing", "as_read"):
                check_values(getattr(step, field), [task, index, field], valid)
            typable(step.type or "", f"{path}, line {file.line([task, index])}: this")
            if step.expect is not None:
                require(step.expect in recipe.screens, [task, index, "expect"], unknown(step.expect, [*recipe.screens]))
        require(steps[-1].expect, [task], "the last step must be an expect, which shows that the work is done")
        copies = sum(step.copy_with is not None for step in steps)
        require(copies == (task == "read"), [task], "read has one copy step, and the others have none")
        conditional = any(step.as_read for step in steps)
        require(conditional == (task in ("move", "remove")), [task], "move and remove, and only they, need an as_read")
    typed = " ".join(step.type or "" for step in recipe.add)
    require("{reference}" in typed, ["add"], "this must type {reference}, by which an entry is found again")
    return recipe
