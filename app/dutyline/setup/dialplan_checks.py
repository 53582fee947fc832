"""Whether the dialplan that Asterisk has loaded is the one that this site needs."""

import re
from collections.abc import AsyncIterator
from pathlib import Path

from dutyline.config import Config
from dutyline.errors import DutylineError
from dutyline.paths import shipped
from dutyline.setup.finding import Finding, fault, warning
from dutyline.setup.probe import Probe
from dutyline.setup.site_folder import SITE_DIALPLAN, shared_dialplan
from dutyline.staff_file import read_staff_file

RELOAD = 'Copy the files in asterisk/ to Asterisk\'s folder, and run "dialplan reload".'
_LEASE = "dutyline-lease.conf"
_NUMBER = r"(?m)^\s*exten\s*=>?\s*(\+?[0-9]+)\s*,\s*1\s*,\s*Set\(DUTYLINE_LINE={}\)"


async def check_dialplan(probe: Probe, config: Config, folder: Path) -> AsyncIterator[Finding]:
    shared = (name for file in shared_dialplan() for name in re.findall(r"(?m)^\[([\w-]+)\]", file.read_text()))
    for context in ("dutyline-in", "dutyline-lines", "dutyline-people", *shared):
        if not await probe.exists(context):
            yield fault("dialplan", f"There is no context [{context}].", RELOAD)
    for name, needed in config.dialplan_globals.items():
        if (found := await probe.value(name)) != needed:
            fix = f"Write {name} = {needed} in {SITE_DIALPLAN}. {RELOAD}"
            yield fault("dialplan", f"The global {name} is {found!r}, which does not match dutyline.toml.", fix)
    try:
        site, lease = (read_staff_file(folder / SITE_DIALPLAN.with_name(name)) for name in ("dutyline.conf", _LEASE))
    except DutylineError as error:
        yield warning("dialplan", f"The lines' numbers were not checked. {error}", "`dutyline init` writes that file.")
        return
    if lease != (shipped("dialplan") / _LEASE).read_text():
        fix = f"Delete it, and run `dutyline init . --line {config.lines[0]}`. {RELOAD}"
        yield fault("dialplan", f"asterisk/{_LEASE} was edited, or is from another release.", fix)
    lines = next(iter(re.findall(r"(?ms)^\[dutyline-lines\](.*?)(?:^\[|\Z)", site)), "")
    for line in config.lines:
        numbers = re.findall(_NUMBER.format(re.escape(line)), lines)
        if not numbers:
            fix = f"Give it one under [dutyline-lines] in {SITE_DIALPLAN}. {RELOAD}"
            yield fault("dialplan", f"The {line} line has no number.", fix)
        for number in numbers:
            if await probe.value(f"EVAL_EXTEN(dutyline-lines,{number},1)") != f"DUTYLINE_LINE={line}":
                yield fault("dialplan", f"Asterisk does not send {number} to the {line} line.", RELOAD)
            elif re.fullmatch(r"0.*|[0-9]{10,}", number):
                fix = f"Write it with + and its country in {SITE_DIALPLAN}. {RELOAD}"
                yield fault("dialplan", f"No call will match {number}, since numbers are normalised first.", fix)
