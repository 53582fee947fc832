"""Whether Asterisk is ready for the agent: ARI, modules, logging, and then a test call."""

import asyncio
import contextlib
from collections.abc import Iterator, Sequence
from http import HTTPStatus
from pathlib import Path
from typing import Any

import httpx

from dutyline.call.line import Line
from dutyline.config import AgentSettings, Config
from dutyline.sandbox.asterisk import OLDEST_VERSION
from dutyline.setup.dialplan_checks import RELOAD, check_dialplan
from dutyline.setup.finding import Finding, fault, ok, or_else, warning
from dutyline.setup.phone_checks import check_phones
from dutyline.setup.probe import WAIT_SECONDS, probing
from dutyline.store.schedule import Schedule
from dutyline.telephony.ari import AriError

# Those that these depend on are left out, since a module does not run without them.
MODULES = {
    "calls": "chan_pjsip app_stasis res_ari_events res_ari_channels res_ari_bridges res_ari_applications",
    "audio": "chan_rtp res_rtp_asterisk codec_alaw codec_resample bridge_simple bridge_softmix",
    "the dialplan": "app_dial app_stack app_softhangup res_agi func_timeout func_channel func_callerid func_logic "
    "func_strings func_cdr app_transfer",
    "these checks": "res_ari_endpoints app_echo func_dialplan func_evalexten",
}
_LOAD = "Load it in modules.conf, and restart Asterisk."
_INCLUDE = 'End {0}.conf with #include "dutyline-{0}.conf", check that Asterisk can read that file, and run "{1}".'


def check_pbx(config: Config, folder: Path, lines: Sequence[Line], schedule: Schedule | None) -> Iterator[Finding]:
    ari = config.asterisk
    assert ari
    url, account = f"{ari.url.rstrip('/')}/ari/", {"Authorization": ari.authorization}
    try:
        with httpx.Client(base_url=url, headers=account, timeout=WAIT_SECONDS, trust_env=False) as http:
            info, modules, logs, endpoints = (
                http.get(path).raise_for_status().json()
                for path in ("asterisk/info", "asterisk/modules", "asterisk/logging", "endpoints")
            )
    except (httpx.HTTPError, httpx.InvalidURL, ValueError) as error:
        state, fix = _why_not(error, ari.url)
        yield fault("ARI", state, f"{fix} The rest of Asterisk was not checked.")
        return
    version = info["system"]["version"]
    if (major := version.removeprefix("certified-").partition(".")[0]).isdecimal() and int(major) < OLDEST_VERSION:
        yield fault("ARI", f"This is Asterisk {version}.", f"Upgrade to {OLDEST_VERSION} or later.")
    else:
        yield ok("ARI", f"Asterisk {version} answers at {ari.url}")
    running = {each["name"].removesuffix(".so") for each in modules if each["status"] == "Running"}
    missing = [
        fault("modules", f"{name}.so is not running, and is needed for {purpose}.", _LOAD)
        for purpose, names in MODULES.items()
        for name in names.split()
        if name not in running
    ]
    yield from or_else(missing, ok("modules", "All that Dutyline needs are running"))
    yield from or_else(_check_logs(logs), ok("privacy", "Asterisk logs no key presses and no dialplan steps"))
    yield from map(_check_agent, config.agents)
    if missing:
        return

    async def on_a_test_call() -> list[Finding]:
        async with probing(ari) as probe:
            if not probe:
                fix = f'End extensions.conf with #include "dutyline.conf". {RELOAD} Audio and phones were not checked.'
                return [fault("dialplan", "Asterisk has not loaded Dutyline's dialplan.", fix)]
            if await probe.hears_itself():
                audio = ok("audio", "A tone went to Asterisk and came back")
            else:
                fix = (
                    f"`media_host` ({ari.media_host}) must be this machine's address as Asterisk reaches it, with UDP "
                    "open both ways between the two and no NAT."
                )
                audio = fault("audio", f"A tone did not come back from Asterisk. {probe.broken}".strip(), fix)
            states = {f"{each['technology']}/{each['resource']}": each.get("state", "") for each in endpoints}
            dialplan = [each async for each in check_dialplan(probe, config, folder)]
            phones = [each async for each in check_phones(probe, states, lines, schedule)]
            return [
                audio,
                *or_else(dialplan, ok("dialplan", "It is loaded, and has a number for each line")),
                *or_else(phones, ok("phones", "Asterisk knows every phone on the rota and in [dutyline-people]")),
            ]

    try:
        yield from asyncio.run(on_a_test_call())
    except (AriError, TimeoutError) as error:
        fix = "The ARI user may not be read_only, and a proxy in front of ARI must pass websockets."
        yield fault("ARI", f"A test call failed: {error or 'no answer'}.", fix)


def _why_not(error: Exception, url: str) -> tuple[str, str]:
    if not isinstance(error, httpx.HTTPStatusError):
        fix = _INCLUDE.format("http", "module reload http") + ' "http show status" gives the address for `url`.'
        return f"No Asterisk answers at {url} ({type(error).__name__}).", fix
    if error.response.status_code == HTTPStatus.UNAUTHORIZED:
        fix = _INCLUDE.format("ari", "module reload res_ari") + " Its password must be the one in dutyline.toml."
        return "Asterisk refuses the user or the password.", fix
    part = error.request.url.path.rpartition("/ari/")[2].partition("/")[0]
    fix = f"Enable ARI in ari.conf, and load res_ari_{part}.so. `url` has no path but http.conf's prefix, if any."
    return f"{url} answers /ari/{part} with status {error.response.status_code}.", fix


def _check_agent(agent: AgentSettings) -> Finding:
    """Asterisk goes on listing the application of an agent that has died, so the agent itself is asked."""
    with contextlib.suppress(httpx.HTTPError), httpx.Client(timeout=WAIT_SECONDS, trust_env=False) as http:
        http.get(f"http://{agent.health_host}:{agent.health_port}/readyz").raise_for_status()
        return ok("agent", f"{agent.app} is ready for calls")
    return warning("agent", f"{agent.app} is not ready for calls.", "Start `dutyline serve`, or read its log.")


def _check_logs(logs: list[dict[str, Any]]) -> Iterator[Finding]:
    for log in (each for each in logs if each["type"] != "Console"):
        levels = set(log["configuration"].lower().split())
        fix = 'Keep only notice, warning and error for it in logger.conf, and run "logger reload".'
        if "dtmf" in levels:
            yield fault("privacy", f"{log['channel']} gets callers' key presses, such as ID numbers.", fix)
        elif levels & {"verbose", "debug"}:
            yield warning("privacy", f"{log['channel']} can get callers' numbers, which erasure does not reach.", fix)
