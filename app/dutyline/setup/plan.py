"""What an admin tells `dutyline init`, checked, since it ends up in a dialplan."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from importlib.metadata import entry_points
from pathlib import Path

import phonenumbers

from dutyline.agent.line_folder import installed_line, read_line
from dutyline.errors import DutylineError
from dutyline.store.staffing import dial_string
from dutyline.yaml_file import unknown

NO_PHONE = "PJSIP/PUT-A-PHONE-HERE"
_USUAL_COUNTRY = 32


@dataclass(frozen=True)
class PlannedLine:
    name: str
    folder: Path
    timezone: str
    number: str
    country: int
    roles: tuple[str, ...]
    fall_back: str
    """Without the agent nobody can tell that a call is routine, so it goes where a distressed caller would."""


@dataclass(frozen=True)
class Plan:
    lines: tuple[PlannedLine, ...]
    people: dict[str, tuple[list[str], list[str]]]
    """Each role's own phones, and those of everybody on its lines."""
    country: int
    trunk: str
    context: str


def read_plan(lines: Sequence[str], phones: Sequence[str], trunk: str, context: str, country: int | None) -> Plan:
    """`lines` are NAME or NAME=NUMBER, and `phones` are PHONE or ROLE=PHONE. What is left out gets a placeholder."""
    for option, name in (("--trunk", trunk), ("--context", context)):
        if not re.fullmatch(r"[A-Za-z0-9_.-]{0,79}", name):
            raise DutylineError(f"{option}: {name!r} is not a name in Asterisk; use letters, digits and _ . -")
    numbers: dict[str, str] = {}
    for written in lines or sorted(entry_points(group="dutyline.lines").names):
        name, _, number = written.partition("=")
        number = _number(number)
        if name in numbers or (number and number in numbers.values()):
            raise DutylineError(f"--line {written}: give each line, and each number, once.")
        numbers[name] = number
    country = country or next(filter(None, map(_country, numbers.values())), None)
    if country is None and any(numbers.values()):
        raise DutylineError("No number says which country callers are in. Add its code, such as --country 32.")
    country = country or _USUAL_COUNTRY
    planned = tuple(_line(name, number, _country(number) or country) for name, number in numbers.items())
    own = _phones(phones, dict.fromkeys(role for line in planned for role in line.roles))
    people = {}
    for role in own:
        colleagues = (each for line in planned if role in line.roles for each in line.roles)
        everybody = list(dict.fromkeys(phone for each in (role, *colleagues) for phone in own[each])) or [NO_PHONE]
        people[role] = (own[role] or everybody, everybody)
    return Plan(planned, people, country, trunk, context)


def _line(name: str, number: str, country: int) -> PlannedLine:
    folder, flow = installed_line(name)
    line = read_line(name, folder, flow)
    roles = dict.fromkeys(role for ladder in line.ladders.values() for rung in ladder.rungs for role in rung.roles)
    fall_back = line.ladders[line.distress].first_role
    return PlannedLine(
        name, folder, line.timezone.key, number or f"{name.upper()}_NUMBER", country, (*roles,), fall_back
    )


def _number(written: str) -> str:
    number = re.sub(r"^00", "+", re.sub(r"[ .-]", "", written))
    if number and not (re.fullmatch(r"[1-9][0-9]{1,5}", number) or _country(number)):
        raise DutylineError(
            f"--line: write {written!r} with + and its country, such as +3211234567, or give an internal number of "
            "2 to 6 digits."
        )
    return number


def _country(number: str) -> int | None:
    try:
        return phonenumbers.parse(number).country_code if re.fullmatch(r"\+[1-9][0-9]{6,14}", number) else None
    except phonenumbers.NumberParseException:
        return None


def _phones(written: Sequence[str], roles: Collection[str]) -> dict[str, list[str]]:
    phones: dict[str, list[str]] = {role: [] for role in roles}
    for each in written:
        role, _, phone = each.rpartition("=")
        if role and role not in roles:
            raise DutylineError(f"--phone {each}: the role {unknown(role, list(roles))}")
        for named in [role] if role else roles:
            phones[named].append(dial_string(phone))
    return phones
