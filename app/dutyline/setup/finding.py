"""What `dutyline doctor` reports."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum


class Level(StrEnum):
    OK = "ok"
    WARNING = "warning"  # callers still reach a person
    FAULT = "fault"


@dataclass(frozen=True)
class Finding:
    level: Level
    subject: str
    state: str
    fix: str = ""


def ok(subject: str, state: str) -> Finding:
    return Finding(Level.OK, subject, state)


def warning(subject: str, state: str, fix: str) -> Finding:
    return Finding(Level.WARNING, subject, state, fix)


def fault(subject: str, state: str, fix: str) -> Finding:
    return Finding(Level.FAULT, subject, state, fix)


def or_else(problems: Iterable[Finding], all_well: Finding) -> Iterator[Finding]:
    yield from dict.fromkeys(problems) or [all_well]
