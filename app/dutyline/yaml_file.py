"""A YAML file that people edit, read into types, with mistakes named by file and line.

Every value is read as text and converted by its type, so `no`, `+3211000001` and `14:00` stay as they were written.
"""

import difflib
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar
from zoneinfo import available_timezones

import yaml
from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from dutyline.errors import DutylineError
from dutyline.staff_file import read_staff_file

MOST_VALUES = 500_000  # also bounds what aliases can multiply a small file into
DEEPEST = 20

T = TypeVar("T")
Place = Sequence[str | int]


class YamlFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._values = 0
        # Text pasted from a web page has no-break spaces, and macOS can save an accent apart from its letter.
        text = unicodedata.normalize("NFC", read_staff_file(path)).replace("\N{NO-BREAK SPACE}", " ")
        try:
            self._root: yaml.Node | None = yaml.compose(text, yaml.SafeLoader)
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            raise DutylineError(f"{path}, line {line}: this is not valid YAML ({error.problem})") from error
        except (yaml.YAMLError, RecursionError) as error:
            raise DutylineError(f"{path}: this is not valid YAML ({error})") from error

    def read(self, shape: type[T]) -> T:
        if self._root is None:
            raise DutylineError(f"{self.path}: the file is empty")
        adapter = TypeAdapter(shape)
        try:
            return adapter.validate_python(self._plain(self._root, 0))
        except ValidationError as invalid:
            raise self.mistake(*first_mistake(invalid, adapter.json_schema())) from invalid

    def mistake(self, place: Place, cause: str) -> DutylineError:
        names = [part for part in place if isinstance(part, str) and "[" not in part and part != "str"]
        return DutylineError(f"{self.path}, line {self.line(place)}: {f'{names[-1]}: ' if names else ''}{cause}")

    def line(self, place: Place) -> int:
        node, line = self._root, 0
        for part in place:
            if isinstance(node, yaml.MappingNode):
                for key, value in node.value:
                    if _key(key) == part:
                        node, line = value, key.start_mark.line
            elif isinstance(node, yaml.SequenceNode) and isinstance(part, int):
                node = node.value[part]
                line = node.start_mark.line
        return line + 1

    def _plain(self, node: yaml.Node, depth: int) -> Any:
        self._values += 1
        if self._values > MOST_VALUES or depth > DEEPEST:
            raise DutylineError(f"{self.path}: it holds over {MOST_VALUES} values, or is nested over {DEEPEST} deep")
        if isinstance(node, yaml.SequenceNode):
            return [self._plain(item, depth + 1) for item in node.value]
        if not isinstance(node, yaml.MappingNode):
            return None if node.tag.endswith(":null") else node.value
        entries = {}
        for key, value in node.value:
            if _key(key) in entries:
                raise DutylineError(f"{self.path}, line {key.start_mark.line + 1}: {_key(key)!r} appears twice")
            entries[_key(key)] = self._plain(value, depth + 1)
        return entries


def first_mistake(invalid: ValidationError, schema: dict[str, Any]) -> tuple[Place, str]:
    # A misspelt key is also a missing one, and the spelling is the cause.
    error = min(invalid.errors(), key=lambda error: error["type"] != "extra_forbidden")
    return error["loc"], _cause(error, schema)


def unknown(word: str, valid: Sequence[str]) -> str:
    folded = {each.casefold(): each for each in valid}
    nearest = [folded[each] for each in difflib.get_close_matches(word.casefold(), folded, n=1, cutoff=0)]
    return f"{word!r} is not known here" + (f"; the nearest valid word is {nearest[0]!r}" if nearest else "")


def _key(node: yaml.Node) -> str:
    return str(node.value).strip().casefold()


def _cause(error: ErrorDetails, schema: dict[str, Any]) -> str:
    match error["type"]:
        case "extra_forbidden" if error["loc"][-1] in schema.get("properties", ()):
            return f"this belongs at the top of the file, not under {error['loc'][0]!r}"
        case "extra_forbidden":
            return unknown(str(error["loc"][-1]), list(_keys_at(schema, error["loc"][:-1], schema.get("$defs", {}))))
        case "literal_error" | "enum":
            return unknown(str(error["input"]), error["ctx"]["expected"].split("'")[1::2])
        case "zoneinfo_str":
            return unknown(str(error["input"]), sorted(available_timezones()))
        case "missing":
            return "this is missing"
        case _ if error["input"] is None:
            return "this has no value"
        case "model_type" | "dict_type":
            return "this must hold names with their values, not a list or a single value"
        case "list_type" | "tuple_type":
            return "this must be a list; put it in [ ], with commas between its entries"
        case "string_type":
            return "this must be text; put it in quotes"
        case _:
            return error["msg"].removeprefix("Value error, ")


def _keys_at(schema: dict[str, Any], place: Place, definitions: dict[str, Any]) -> Iterator[str]:
    if "$ref" in schema:
        schema = definitions[schema["$ref"].rpartition("/")[2]]
    for option in schema.get("anyOf", ()):
        yield from _keys_at(option, place, definitions)
    if not place:
        yield from schema.get("properties", ())
    elif (
        inner := schema.get("properties", {}).get(place[0]) or schema.get("items") or schema.get("additionalProperties")
    ):
        yield from _keys_at(inner, place[1:], definitions)
