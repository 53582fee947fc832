"""A line's `<language>/phrases.yaml` files, pooled."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from dutyline.errors import DutylineError
from dutyline.language.phrase import Phrase
from dutyline.language.words import words
from dutyline.staff_file import read_staff_file


@dataclass
class PhraseBook:
    alarms: dict[str, list[Phrase]] = field(default_factory=dict)
    harmless: list[Phrase] = field(default_factory=list)
    themes: dict[str, list[Phrase]] = field(default_factory=dict)
    fillers: set[str] = field(default_factory=set)
    intents: dict[str, list[Phrase]] = field(default_factory=dict)
    cues: dict[str, list[Phrase]] = field(default_factory=dict)
    distress: list[Phrase] = field(default_factory=list)
    # By language:
    cries: dict[str, tuple[str, ...]] = field(default_factory=dict)
    glossary: dict[str, dict[str, str]] = field(default_factory=dict)


_KEYS = ("alarms", "harmless", "cries", "distress", "intents", "cues", "themes", "fillers", "glossary")


class _MistakeError(Exception):
    def __init__(self, node: yaml.Node, cause: str) -> None:
        super().__init__(f"line {node.start_mark.line + 1}: {cause}")


def read_phrases(line_folder: Path) -> PhraseBook:
    # A language with training text must have phrases too, so that a misnamed file is not passed over.
    languages = {path.parent for name in ("phrases.*", "training") for path in line_folder.glob(f"*/{name}")}
    if not languages:
        raise DutylineError(f"{line_folder}: no language folder has a phrases.yaml, so no alarm could ever fire")
    book = PhraseBook()
    for language in sorted(languages):
        path = language / "phrases.yaml"
        try:
            # Nodes rather than values: they keep line numbers and repeated keys, and "no" stays a word.
            _add(yaml.compose(read_staff_file(path), yaml.SafeLoader), path, book)
        except _MistakeError as error:
            raise DutylineError(f"{path}, {error}") from error
        except yaml.MarkedYAMLError as error:
            # A quote or bracket left open is noticed only later, so the place where it began is named too.
            lines = sorted({mark.line + 1 for mark in (error.context_mark, error.problem_mark) if mark})
            place = " to ".join(map(str, lines))
            raise DutylineError(f"{path}, line {place}: this is not valid YAML: {error.problem}") from error
        except yaml.YAMLError as error:
            raise DutylineError(f"{path}: this is not valid YAML: {error}") from error
    return book


def _add(document: yaml.Node | None, path: Path, book: PhraseBook) -> None:
    sections = {} if document is None else _keyed(document, "the file")
    for key, section in sections.items():
        if key in ("alarms", "themes", "intents", "cues"):
            named = getattr(book, key)
            for name, phrases in _keyed(section, key).items():
                named.setdefault(name, []).extend(_phrases(phrases, name))
        elif key in ("harmless", "distress"):
            getattr(book, key).extend(_phrases(section, key))
        elif key == "cries":
            book.cries[path.parent.name] = tuple(entry.value for entry in _listed(section, key))
        elif key == "glossary":
            meanings = _keyed(section, key).items()
            book.glossary[path.parent.name] = {term: _text(meaning, term) for term, meaning in meanings}
        elif key == "fillers":
            book.fillers.update(word for entry in _listed(section, key) for word in words(entry.value))
        else:
            raise _MistakeError(section, f"the key {key!r} above is not one of {', '.join(_KEYS)}")
    if "alarms" not in sections:
        raise DutylineError(f"{path}: the key 'alarms' is missing")


def _keyed(node: yaml.Node, what: str) -> dict[str, yaml.Node]:
    if not isinstance(node, yaml.MappingNode):
        raise _MistakeError(node, f"{what} must hold names, each followed by a colon")
    entries: dict[str, yaml.Node] = {}
    for key, value in node.value:
        name = str(key.value).strip().casefold()
        if name in entries:
            raise _MistakeError(key, f"{name!r} appears twice; join the two lists")
        entries[name] = value
    return entries


def _listed(node: yaml.Node, key: str) -> Iterator[yaml.ScalarNode]:
    if not isinstance(node, yaml.SequenceNode):
        raise _MistakeError(node, f"{key!r} must be a list, with '- ' before each entry")
    for entry in node.value:
        if not isinstance(entry, yaml.ScalarNode):
            raise _MistakeError(entry, f"an entry of {key!r} must be plain text, without a colon or square brackets")
        # YAML joins an entry that is indented too far to the one above, which would silence both.
        if entry.style is None and entry.end_mark.line > entry.start_mark.line:
            raise _MistakeError(entry, "this entry runs on into the next line; start each with '- ' in the same column")
        yield entry


def _text(node: yaml.Node, key: str) -> str:
    if not isinstance(node, yaml.ScalarNode):
        raise _MistakeError(node, f"the meaning of {key!r} must be plain text, without a colon or square brackets")
    return str(node.value)


def _phrases(node: yaml.Node, key: str) -> Iterator[Phrase]:
    for entry in _listed(node, key):
        try:
            yield Phrase.parse(entry.value)
        except ValueError as error:
            raise _MistakeError(entry, f"in the phrase {entry.value!r}, {error}") from error
