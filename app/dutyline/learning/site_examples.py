"""A site's own example calls: drafts, played by one of the demo world's callers."""

import datetime as dt
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

import yaml
from pydantic import TypeAdapter, ValidationError

from dutyline.errors import DutylineError
from dutyline.examples.file import Case, Example
from dutyline.examples.result import Result
from dutyline.examples.virtual import VirtualRunner
from dutyline.language.spoken import saying
from dutyline.learning.draft import BORN, KEYS, REFERENCE, SILENCE, TEXT, VESSEL, WRONG_BORN, WRONG_REFERENCE, Draft
from dutyline.privacy.digits import MASK
from dutyline.privacy.gate import stored_text
from dutyline.sandbox.world import World
from dutyline.store.database import Connection
from dutyline.store.lessons import site_examples
from dutyline.yaml_file import first_mistake, unknown

STRANGER = "+3211000999"
_NOBODYS_BIRTH_DATE, _NOBODYS_REFERENCE = dt.date(1961, 8, 19), "NL99887766"
_SOURCE = Path("the site's own example calls")


@dataclass(frozen=True)
class DemoCaller:
    phone: str
    born: dt.date = _NOBODYS_BIRTH_DATE
    reference: str = _NOBODYS_REFERENCE
    vessel: str = ""


@dataclass(frozen=True)
class SiteExample:
    """It keeps its placeholders, so that the database holds nothing that looks like a person's details."""

    draft: Draft
    ref: str
    """Of the demo caller."""
    expect: dict[str, Any] = field(default_factory=dict)

    def written(self, world: World) -> dict[str, Any]:
        """As it is in a file."""
        draft, caller = self.draft, demo_callers(world, self.draft.line)[self.ref]
        answers: dict[str, list[object]] = {}
        for reply in draft.replies:
            said = _filled(reply.said, caller, None if reply.form == KEYS else draft.speaks)
            turn = {TEXT: said, KEYS: {KEYS: said}, SILENCE: {SILENCE: 0}}.get(reply.form, {reply.form: "true"})
            answers.setdefault("when" if reply.question == "time" else reply.question, []).append(turn)
        return {
            **{"name": draft.name, "line": draft.line, "from": caller.phone if draft.has_number else "anonymous"},
            **{"speaks": draft.speaks, "at": draft.at, "down": draft.down, "says": answers.pop("open", [])},
            **{"answers": answers, "expect": self.expect | {"route": draft.route}},
        }

    def case(self, world: World, number: int = 1) -> Case:
        try:
            return Case(Example.model_validate(self.written(world)), _SOURCE, number)
        except ValidationError as invalid:
            place, cause = first_mistake(invalid, Example.model_json_schema())
            raise DutylineError(f"{'.'.join(map(str, place))}: {cause}") from None


SITE_EXAMPLE, DRAFT = TypeAdapter(SiteExample), TypeAdapter(Draft)


def stored_examples(connection: Connection, line: str) -> dict[int, SiteExample]:
    return {number: SITE_EXAMPLE.validate_python(each) for number, each in site_examples(connection, line).items()}


def site_cases(connection: Connection, line: str, world: World) -> list[Case]:
    return [each.case(world, number) for number, each in stored_examples(connection, line).items()]


def as_yaml(examples: list[SiteExample], world: World) -> str:
    return yaml.safe_dump([each.written(world) for each in examples], allow_unicode=True, sort_keys=False, width=120)


def demo_callers(world: World, line: str) -> dict[str, DemoCaller]:
    """The last is known to no line."""
    port, phones = world.port, {each.id: each.phone for each in world.port.customers}
    known = {
        "clinic": {each.ref: DemoCaller(each.phone, each.born) for each in world.clinic.patients},
        "barge": {each.code: DemoCaller(each.phone, vessel=each.name) for each in world.barge.vessels},
        "port": {each.cmr: DemoCaller(phones[each.customer], reference=each.cmr) for each in port.consignments},
    }
    return known.get(line, {}) | {"stranger": DemoCaller(STRANGER, vessel=world.barge.vessels[0].name)}


def rehearsed(draft: Draft, runner: VirtualRunner, world: World) -> tuple[SiteExample, Result]:
    """With the demo caller who gets the draft's route, by the conversation most like the real one.

    If none gets it, the result has differences. Otherwise the example expects all that this caller's call led to.
    """
    if draft.route not in (None, *world.staff):
        raise DutylineError(unknown(draft.route or "", list(world.staff)))
    replies = [replace(each, said=_checked(each.said, each.form)) for each in draft.replies]
    stored = replace(draft, name=str(stored_text(draft.name)), replies=replies, sentences=[])

    def tried() -> Iterator[tuple[tuple[bool, float], SiteExample, Result]]:
        for ref in demo_callers(world, draft.line):
            result = runner.run((example := SiteExample(stored, ref)).case(world))
            said = (each for entry in result.entries for each in entry.step.commands if each["type"] == "Say")
            likeness = SequenceMatcher(
                None, draft.sentences, [each["sentence"] for each in said if each["leg"] is None]
            )
            yield (fit := (not result.differences(), likeness.ratio())), example, result
            if fit == (True, 1):
                return

    _, example, result = max(tried(), key=lambda each: each[0])
    observed = result.observed()
    expect = {key: observed[key] for key in ("outcome", "language", "agenda", "board")}
    return replace(example, expect=expect), result


def _checked(said: str, form: str) -> str:
    """Whoever edits a draft may type a number back in."""
    if form == KEYS:
        if len(re.findall(r"\d", said)) > 4:
            raise DutylineError("Keys take at most four digits. Use a placeholder for anything longer.")
        return said
    return " ".join(stored_text(said).replace(MASK, " ").split())


def _filled(said: str, caller: DemoCaller, language: str | None) -> str:
    """With no language, as keys."""
    for placeholder, born in ((BORN, caller.born), (WRONG_BORN, _NOBODYS_BIRTH_DATE)):
        said = said.replace(placeholder, saying.birth_date(born, language) if language else f"{born:%d%m%Y}")
    for placeholder, reference in ((REFERENCE, caller.reference), (WRONG_REFERENCE, _NOBODYS_REFERENCE)):
        letters, digits = reference[:2], reference[2:]
        spoken = language and f"{letters} {saying.digit_by_digit(digits, language).replace(',', '')}"
        said = said.replace(placeholder, spoken or digits)
    return said.replace(VESSEL, caller.vessel)
