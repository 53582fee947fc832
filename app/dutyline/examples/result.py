"""What happened in an example call, and how that differs from what was expected."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from dutyline.call.flow import Kind
from dutyline.examples.file import Case
from dutyline.language.words import plain
from dutyline.privacy.gate import Entry
from dutyline.store.timeline import Timeline


class Questions:
    """Follows a call's steps, to tell when the agent has finished asking something."""

    def __init__(self) -> None:
        self._asking: Kind | None = None
        self.sentences = 0  # that were begun, so that a reply can tell whether its question still stands

    def asked(self, entry: Entry) -> Kind | None:
        event = entry.step.event
        finished = self._asking if event["type"] == "Spoken" and event["leg"] is None else None
        for command in entry.step.commands:
            if command["type"] == "Say" and command["leg"] is None:
                self._asking, finished = command["asks"] and Kind(command["asks"]), None
                self.sentences += 1
        return finished


@dataclass
class Result:
    case: Case
    entries: list[Entry] = field(default_factory=list)
    written: dict[str, Any] = field(default_factory=dict)
    seconds: float = 0.0

    def observed(self) -> dict[str, Any]:
        summary = self.entries[-1].summary
        said = (command for entry in self.entries for command in entry.step.commands if command["type"] == "Say")
        return {
            "outcome": str(summary.outcome or "unanswered"),  # phones were still ringing when the example ended
            "route": summary.route,
            "language": summary.language,
            **self.written,
            "said": [command["text"] for command in said if command["leg"] is None],
        }

    def differences(self) -> list[str]:
        expected, observed = self.case.example.expect, self.observed()
        wanted = expected.model_dump(mode="json", exclude_unset=True, exclude={"said", "never_said"})
        for write, made in zip(wanted.get("agenda", ()), observed["agenda"], strict=False):
            write.setdefault("start", made["start"])
        said = _words(" ".join(observed["said"]))
        return [
            *(
                f"{key}: expected {_shown(value)}, got {_shown(observed[key])}"
                for key, value in wanted.items()
                if value != observed[key]
            ),
            *(f"said: the agent never said {words!r}" for words in expected.said if _words(words) not in said),
            *(f"never_said: the agent said {words!r}" for words in expected.never_said if _words(words) in said),
        ]

    def conversation(self) -> list[str]:
        timeline = Timeline()
        lines = [f"{entry.step.at:5.1f} s  {line}" for entry in self.entries for line in timeline.lines(entry.step)]
        return lines if len(lines) <= 60 else [*lines[:50], f"... and {len(lines) - 55} more lines ...", *lines[-5:]]


def write_junit(results: Sequence[Result], path: Path) -> None:
    failures = sum(bool(result.differences()) for result in results)
    suite = ElementTree.Element("testsuite", name="dutyline", tests=str(len(results)), failures=str(failures))
    for result in results:
        case = result.case
        names = {"name": case.example.name, "classname": case.file.stem, "file": str(case.file), "line": str(case.line)}
        test = ElementTree.SubElement(suite, "testcase", {key: _xml([name]) for key, name in names.items()})
        test.set("time", f"{result.seconds:.3f}")
        if differences := result.differences():
            ElementTree.SubElement(test, "failure", message=_xml(differences)).text = _xml(result.conversation())
    ElementTree.ElementTree(suite).write(path, "utf-8", xml_declaration=True)


def _xml(lines: Iterable[str]) -> str:
    return "\n".join("".join(filter(str.isprintable, line)) for line in lines)


def _shown(value: object) -> str:
    return "null" if value is None else str(value)


def _words(text: str) -> str:
    """Whole words, whatever their case, accents and punctuation. "1 1 2" is how a voice is made to say 112."""
    return " " + re.sub(r"(?<=\d) (?=\d)", "", " ".join(re.findall(r"\w+", plain(text)))) + " "
