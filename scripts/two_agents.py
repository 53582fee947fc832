"""Runs `dutyline serve` with two agents under load, kills the first with SIGKILL, and counts what went wrong.

Six callers at a time keep both agents full. Four ask for the same hour with the same clinician, one is in crisis, and
one reports gas, which queues texts. `serve` starts the killed agent again while they go on.
"""

import argparse
import asyncio
import contextlib
import datetime as dt
import itertools
import os
import signal
import sys
import tempfile
from collections import Counter
from pathlib import Path

import httpx
import tomli_w
from scripted_caller import ScriptedCaller

from dutyline.config import Config, read_config
from dutyline.processes import LOOPBACK, Server, free_port, serving
from dutyline.sandbox.caller_voices import synthetic_caller
from dutyline.sandbox.foreground import prepare
from dutyline.sandbox.phones import Phones
from dutyline.sandbox.site import Site, running_site, write_private
from dutyline.speech.recogniser import RecogniserName
from dutyline.store.database import Connection, connect
from dutyline.store.journal import read_steps
from dutyline.store.patients import Patient, replace_patients
from dutyline.store.timeline import moments

BOOKING = {
    "open": "Ik wil een afspraak maken.",
    "birth_date": "Drie maart negentienhonderdvijfentachtig.",
    "when": "Vrijdag om tien uur.",
    "which": "De eerste graag.",
    "confirm": "Ja, dat klopt.",
    "more": "Nee, dank u wel.",
}
CRISIS = {"open": "Ik wil mezelf iets aandoen."}
GAS = {"open": "Er zit gas in de stuurhut.", "position": "Bij Dordrecht, op de Oude Maas."}
LOAD = [("clinic", BOOKING), ("clinic", CRISIS), ("clinic", BOOKING), ("barge", GAS), *[("clinic", BOOKING)] * 2]
NUMBERS = [f"+32115{each:05}" for each in range(1000)]
LONGEST_CALL_SECONDS = 100
TOKEN = "load-notes-for-two-agents"


class Trial:
    def __init__(self, site: Site, config: Config, phones: Phones, database: Connection) -> None:
        self.site, self.config, self.phones, self.database = site, config, phones, database
        self.endings: Counter[str] = Counter()
        self._numbers = iter(NUMBERS)

    async def keep_calling(self, line: str, replies: dict[str, str], delay: float, until: float) -> None:
        await asyncio.sleep(delay)
        while asyncio.get_running_loop().time() < until:
            caller = ScriptedCaller(self.site, self.phones, self.database, line, next(self._numbers))
            talking, ending = asyncio.create_task(caller.converse(replies)), None
            for _ in range(5 * LONGEST_CALL_SECONDS):
                await asyncio.sleep(0.2)
                if (ending := self._ending(caller)) or caller.phone.ended.is_set():
                    await asyncio.sleep(1)  # for the journal
                    ending = self._ending(caller) or ending
                    break
            self.endings[ending or "STRANDED"] += 1
            for moment in moments(read_steps(self.database, caller.call)) if caller.call and not ending else ():
                print(f"Stranded {caller.number} {moment.at:5.1f} s  {moment.wording}")
            talking.cancel()
            caller.phone.hang_up()

    def _ending(self, caller: ScriptedCaller) -> str | None:
        for staff in self.phones.rung:
            if staff.answered.is_set() and staff.party.channel.caller.number == caller.number:
                return f"a person, by the dialplan, {'from an agent' if caller.call else 'at once'}"
        if self.database.execute("SELECT FROM calls WHERE id = %s AND human_at IS NOT NULL", [caller.call]).rowcount:
            return "a person, by an agent"
        return caller.outcome if caller.outcome in ("handled", "callback") else None

    def load_note(self) -> int:
        assert self.config.fleet
        assert self.config.fleet.webhook
        url = f"http://{LOOPBACK}:{self.config.fleet.webhook.port}/load-note/ZMW"
        return httpx.post(url, headers={"Authorization": f"Bearer {TOKEN}"}, trust_env=False).status_code

    def metric(self, name: str) -> list[float]:
        """Of each agent, summed over its labels."""
        pages = [
            httpx.get(f"http://{LOOPBACK}:{each.health_port}/metrics", trust_env=False) for each in self.config.agents
        ]
        return [
            sum(float(line.split()[-1]) for line in page.text.splitlines() if line.startswith(f"dutyline_{name}"))
            for page in pages
        ]


def first_agent(serve: Server) -> int:
    children = Path(f"/proc/{serve.process.pid}/task/{serve.process.pid}/children").read_text().split()
    return next(int(each) for each in children if b"--agent\x001\x00" in Path(f"/proc/{each}/cmdline").read_bytes())


async def run(site: Site, config: Config, serve: Server, seconds: float) -> bool:
    assert site.outside
    assert config.agenda
    loop = asyncio.get_running_loop()
    async with Phones(site.outside.ari).connected() as phones:
        with connect(site.database) as database:
            trial, until = Trial(site, config, phones, database), loop.time() + seconds
            async with asyncio.TaskGroup() as callers:
                for place, (line, replies) in enumerate(LOAD):
                    callers.create_task(trial.keep_calling(line, replies, 0.7 * place, until))
                await asyncio.sleep(0.4 * seconds)
                print(f"Calls with each agent at the kill  {trial.metric('calls_in_progress')}")
                print(f"Webhook port with each agent       {trial.metric('webhook_listening')}")
                os.kill(first_agent(serve), signal.SIGKILL)
                killed = loop.time()
                await asyncio.sleep(2)
                print(f"A load note 2 s after the kill     HTTP {(note := await asyncio.to_thread(trial.load_note))}")
                while serve.output().count("Ready for calls") < 3:  # noqa: ASYNC110
                    await asyncio.sleep(0.2)
                print(f"The killed agent was ready again   after {loop.time() - killed:.0f} s")
            database.execute("UPDATE texts SET due_at = now() WHERE sent_at IS NULL")  # for both agents to find
            await asyncio.sleep(8)  # the agenda bridge's round
            print(f"Calls taken by each, since a start {trial.metric('calls_taken_total')}")
            [(confirmed, applied, texts)] = database.execute(
                "SELECT (SELECT count(*) FROM calls WHERE outcome = 'handled' AND verdict = 'clean' "
                "AND id IN (SELECT call_id FROM agenda_intent)), "
                "(SELECT count(*) FROM agenda_intent WHERE state = 'applied'), (SELECT count(*) FROM texts)"
            )
            states = Counter(state for (state,) in database.execute("SELECT state FROM agenda_intent"))
    now = dt.datetime.now(dt.UTC)
    entries = sorted(
        config.agenda.driver(site.state).read("clinician-3", now, now + dt.timedelta(60)), key=lambda each: each.start
    )
    booked = [each for each in entries if each.patient in NUMBERS]
    doubled = sum(one.end > other.start for one, other in itertools.pairwise(entries))
    doubled += len(booked) - len({each.patient for each in booked})
    sent = len((site.state / "texts.jsonl").read_text().splitlines())
    print(f"Calls, by how they ended           {trial.endings.total()}: {dict(trial.endings)}")
    print(f"Bookings                           {confirmed} confirmed, {len(booked)} in the agenda, {doubled} doubled")
    print(f"Intents                            {dict(states)}")
    print(f"Texts                              {texts} queued, {sent} sent")
    return (
        not (trial.endings["STRANDED"] or doubled)
        and confirmed == applied == len(booked)
        and (texts, note) == (sent, 202)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=120, help="for how long new calls begin")
    seconds = parser.parse_args().seconds
    prepare(RecogniserName.PARAKEET)
    for reply in (*BOOKING.values(), *CRISIS.values(), *GAS.values()):
        synthetic_caller(reply, "nl")
    with contextlib.ExitStack() as running:
        site = running.enter_context(running_site(Path(running.enter_context(tempfile.TemporaryDirectory()))))
        with connect(site.database) as database:
            replace_patients(database, [Patient(each, dt.date(1985, 3, 3), (each,), "clinician-3") for each in NUMBERS])
        settings = site.config.model_dump(mode="json", exclude_none=True, by_alias=True)
        settings["fleet"]["webhook"] = {"port": free_port(), "token": TOKEN}
        settings |= {"asterisk": site.pbx.ari.model_dump(), "lines": ["clinic", "barge"], "drain_seconds": 0}
        settings["agents"] = [{"agi_port": free_port(), "health_port": free_port(), "most_calls": 3} for _ in range(2)]
        config = read_config(file := write_private(site.state / "two-agents.toml", tomli_w.dumps(settings)))
        for name, value in config.dialplan_globals.items():
            site.pbx.command(f"dialplan set global {name} {value}")
        command: list[str | Path] = [sys.executable, "-m", "dutyline", "serve", "--config", file]
        serve = running.enter_context(serving("serve", command, site.state / "serve.log", stop=signal.SIGTERM))
        serve.wait_until(lambda: serve.output().count("Ready for calls") == 2, 600)
        if not asyncio.run(run(site, config, serve, seconds)):
            sys.exit(serve.output())


if __name__ == "__main__":
    main()
