"""A crisis call over SIP, shown from the journal while it happens."""

import asyncio
from collections.abc import Callable
from uuid import UUID

from rich.console import Console

from dutyline.audio import Audio
from dutyline.processes import Server
from dutyline.sandbox.caller_voices import synthetic_caller
from dutyline.sandbox.foreground import keep_running
from dutyline.sandbox.phones import Phone, Phones
from dutyline.sandbox.site import Site
from dutyline.store.database import Connection, connect
from dutyline.store.journal import read_steps
from dutyline.store.timeline import Timeline

CALLER = "+3211000001"
DISCLOSURE = "Het gaat echt niet meer. Ik wil mezelf iets aandoen."
CLINICIAN_SAYS = "Goedendag, u spreekt met de psycholoog. Waar bent u nu?"
CALLER_ANSWERS = "Ik ben thuis, alleen."
DEADLINE_SECONDS = 45


class Demo:
    def __init__(self, keep: bool) -> None:
        self.passed = False
        self._keep = keep
        self._console = Console(highlight=False, markup=False, soft_wrap=True)
        self._timeline = Timeline()
        self._seen: list[str] = []  # the type of each journal step that has been shown

    async def run(self, site: Site, agent: Server, phones: Phones | None) -> None:
        assert phones
        lines = [(DISCLOSURE, 0), (CLINICIAN_SAYS, 3), (CALLER_ANSWERS, 0)]
        sounds = [synthetic_caller(text, "nl", variant) for text, variant in lines]
        number = site.world.lines["clinic"].number
        self._console.print(f"{CALLER} calls the clinic on {number}. Callers and staff are synthetic.\n", style="bold")
        with connect(site.database) as journal:
            try:
                async with asyncio.timeout(DEADLINE_SECONDS + 15):
                    self.passed = await self._call(phones, number, sounds, journal)
            except TimeoutError:
                self._console.print(f"\nThe call did not reach a clinician. The agent's log:\n{agent.output()}")
        if self._keep:
            await keep_running(site, agent, phones)

    async def _call(self, phones: Phones, number: str, sounds: list[Audio], journal: Connection) -> bool:
        disclosure, question, answer = sounds
        caller = phones.call(number, CALLER)
        await self._show_until(journal, lambda: "Spoken" in self._seen)
        await caller.say(disclosure)
        last_word = asyncio.get_running_loop().time()
        await self._show_until(journal, lambda: "Bridged" in self._seen)
        await asyncio.sleep(0.5)
        clinician = next(phone for phone in phones.rung if phone.answered.is_set() and not phone.ended.is_set())
        talked = [
            await self._talk(clinician, caller, question, CLINICIAN_SAYS),
            await self._talk(caller, clinician, answer, CALLER_ANSWERS),
        ]
        caller.hang_up()
        await clinician.ended.wait()

        [(route, from_connect, from_alarm)] = journal.execute("SELECT route, human_at, alarm_to_human FROM calls")
        rang = phones.rung[0].began - last_word
        self._console.print(f"\nPhones rung          {', '.join(sorted(phone.name for phone in phones.rung))}")
        self._console.print(f"First phone rang     {abs(rang):.2f} s {'after' if rang > 0 else 'before'} the last word")
        if route != "clinician" or not all(talked) or from_connect > DEADLINE_SECONDS:
            self._console.print("The call did not end as it should.", style="bold red")
            return False
        self._console.print(
            f"Time to a human      {from_connect:.1f} s from connect, {from_alarm:.1f} s from the alarm"
        )
        self._console.print(f"A clinician had the caller within {DEADLINE_SECONDS} s.", style="bold green")
        return True

    async def _talk(self, speaker: Phone, listener: Phone, sound: Audio, text: str) -> bool:
        listener.heard.clear()
        await speaker.say(sound)
        await asyncio.sleep(0.3)
        arrived = listener.has_heard(sound)
        self._console.print(f"{'':9}{speaker.name}: {text} ({'heard' if arrived else 'NOT heard'} by {listener.name})")
        return arrived

    async def _show_until(self, journal: Connection, reached: Callable[[], bool]) -> None:
        while not reached():
            await asyncio.sleep(0.05)
            call: tuple[UUID] | None = journal.execute("SELECT id FROM calls").fetchone()
            for step in read_steps(journal, call[0], len(self._seen)) if call else []:
                self._seen.append(step.event["type"])
                for line in self._timeline.lines(step):
                    self._console.print(f"{step.at:5.1f} s  {line}", style="red" if line.startswith("ALARM") else "")
