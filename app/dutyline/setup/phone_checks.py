"""Whether Asterisk could ring each phone that a ladder or the dialplan names. None is rung."""

import re
from collections.abc import AsyncIterator, Mapping, Sequence
from dataclasses import replace

from dutyline.call.line import Line
from dutyline.setup.dialplan_checks import RELOAD
from dutyline.setup.finding import Finding, Level, fault, warning
from dutyline.setup.probe import Probe
from dutyline.setup.site_folder import SITE_DIALPLAN
from dutyline.store.schedule import Schedule
from dutyline.yaml_file import unknown

Endpoints = Mapping[str, str]
"""The state of each, by a name such as PJSIP/200."""

_SOME_OUTSIDE_NUMBER = "+32470123456"


async def check_phones(
    probe: Probe, endpoints: Endpoints, lines: Sequence[Line], schedule: Schedule | None
) -> AsyncIterator[Finding]:
    async def check(phones: Mapping[str, str], where: str) -> list[Finding]:
        """A phone that is switched off is a fault only if its colleagues cannot be rung either."""
        problems = [
            replace(problem, state=f"{label}: {problem.state}", fix=f"{problem.fix} {where}")
            for label, phone in phones.items()
            if (problem := await _problem(probe, endpoints, phone))
        ]
        return [replace(each, level=Level.FAULT) for each in problems] if len(problems) == len(phones) else problems

    ladders = [ladder for line in lines for ladder in line.ladders.values()]
    for role in dict.fromkeys(role for ladder in ladders for rung in ladder.rungs for role in rung.roles):
        staff = sorted(schedule.staff_in([role])) if schedule else []
        phones = {f"{each} ({role})": schedule.phones[each] for each in staff if schedule}
        for finding in await check(phones, "The desk's Rota page changes a person's phone."):
            yield finding
    for role in dict.fromkeys(ladder.first_role for ladder in ladders):
        steps = await probe.arguments("dutyline-people", role)
        dialled = [phone for step in steps if re.match(r"\w+/", step) for phone in step.split(",")[0].split("&")]
        if not steps:
            fix = f"Add the extension {role} under [dutyline-people] in {SITE_DIALPLAN}. {RELOAD}"
            yield fault("phones", f"Without the agent, no {role} rings.", fix)
        phones = {f"{phone} in [dutyline-people]": phone for phone in dialled}
        for finding in await check(phones, f"It is named in {SITE_DIALPLAN}."):
            yield finding
    if any(ladder.is_alarm for ladder in ladders):
        trunk = await probe.value("DUTYLINE_TRUNK")
        outside = f"PJSIP/{trunk}" if trunk else f"Local/{_SOME_OUTSIDE_NUMBER}@dutyline-extension/n"
        label = "The route for ringing back a caller who hung up after an alarm"
        for finding in await check({label: outside}, f"Or set DUTYLINE_TRUNK in {SITE_DIALPLAN}."):
            yield finding


async def _problem(probe: Probe, endpoints: Endpoints, phone: str) -> Finding | None:
    if found := re.fullmatch(r"PJSIP/(?:[^@/]*@)?([^@/]+)(?:/.*)?", phone):
        return _endpoint_problem(f"PJSIP/{found[1]}", endpoints)
    if not (found := re.fullmatch(r"Local/([\w+*#.-]+)@([\w.-]+)(?:/\w*)?", phone)):
        return None  # another channel driver, which ARI cannot tell about
    name, context = found.groups()
    if context == "dutyline-queue":
        if await probe.value(f"QUEUE_EXISTS({name})") != "1":
            return fault("phones", f"there is no queue {name}.", "Add it to queues.conf, and load app_queue.so.")
        if await probe.value(f"QUEUE_MEMBER({name},logged)") == "0":
            return warning("phones", f"nobody is in the queue {name}.", f'See "queue show {name}".')
        return None
    if context == "dutyline-extension" and not (context := await probe.value("DUTYLINE_EXTENSIONS")):
        return fault("phones", "no context is set for extensions.", f"Set DUTYLINE_EXTENSIONS in {SITE_DIALPLAN}.")
    if not await probe.exists(context, name, 1):
        return fault("phones", f"[{context}] has no extension {name}.", f'See "dialplan show {name}@{context}".')
    return None


def _endpoint_problem(name: str, endpoints: Endpoints) -> Finding | None:
    if name not in endpoints:
        return fault("phones", f"the endpoint {unknown(name, list(endpoints))}.", 'See "pjsip show endpoints".')
    if endpoints[name] == "offline":
        return warning("phones", f"{name} is not registered, or does not answer.", 'See "pjsip show contacts".')
    return None
