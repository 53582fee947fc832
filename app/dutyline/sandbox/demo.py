"""Calls over SIP, shown from the journal while they happen."""

import asyncio
import datetime as dt
from collections.abc import Callable, Mapping
from typing import Any
from uuid import UUID

from rich.console import Console

from dutyline.processes import Server
from dutyline.sandbox.caller_voices import synthetic_caller
from dutyline.sandbox.foreground import keep_running
from dutyline.sandbox.phones import Phone, Phones
from dutyline.sandbox.site import Site
from dutyline.store.database import Connection, connect
from dutyline.store.intents import State, intents
from dutyline.store.journal import read_steps
from dutyline.store.timeline import Timeline

PATIENT, SKIPPER, BROKER = "+3211000001", "+31610000001", "+494210000001"
RESCHEDULE = {
    "open": "Ik moet woensdag verzetten.",
    "birth_date": "Drie maart negentienhonderdvijfentachtig.",
    "when": "Vrijdag om tien uur.",
    "which": "De eerste graag.",
    "confirm": "Ja, dat klopt.",
    "more": "Nee, dank u wel.",
}
LONGEST_CALL_SECONDS = 90


class Demo:
    def __init__(self, keep: bool) -> None:
        self.passed = False
        self._keep = keep
        self._console = Console(highlight=False, markup=False, soft_wrap=True)

    async def run(self, site: Site, agent: Server, phones: Phones | None) -> None:
        assert phones
        self._console.print("Callers and staff are synthetic.")
        results = []
        with connect(site.database) as journal:
            for line, caller, scene in (
                ("clinic", PATIENT, _crisis),
                ("clinic", PATIENT, _reschedule),
                ("barge", SKIPPER, _gas),
                ("port", BROKER, _status),
            ):
                number = site.world.lines[line].number
                self._console.print(f"\n{caller} calls the {line} line on {number}.\n", style="bold")
                try:
                    async with asyncio.timeout(LONGEST_CALL_SECONDS):
                        ending = await scene(_Call(site, phones, number, caller, journal, self._console))
                except TimeoutError:
                    ending = None
                if ending:
                    self._console.print(ending, style="bold green")
                else:
                    self._console.print(f"The call did not end as it should.\n{agent.output()}", style="bold red")
                results.append(bool(ending))
        self.passed = all(results)
        if self._keep:
            await keep_running(site, agent, phones)


class _Call:
    def __init__(
        self, site: Site, phones: Phones, number: str, caller: str, journal: Connection, console: Console
    ) -> None:
        self.site, self.phones, self.journal, self.console = site, phones, journal, console
        self._since, self._timeline = dt.datetime.now(dt.UTC), Timeline()
        self.id: UUID | None = None
        self.seen: list[str] = []  # the type of each event and command that has been shown
        self._steps = 0
        self._asking: str | None = None
        self._asked: str | None = None
        phones.rung.clear()
        self.phone = phones.call(number, caller)

    async def converse(self, replies: Mapping[str, str], until: str, language: str = "nl") -> None:
        """Answers each kind of question, until the journal shows `until`."""
        while until not in self.seen:
            await self.show_until(lambda: bool(self._asked) or until in self.seen)
            if reply := replies.get(self._asked or ""):
                await asyncio.sleep(0.3)
                await self.phone.say(await asyncio.to_thread(synthetic_caller, reply, language))
                self.last_word = asyncio.get_running_loop().time()
            self._asked = None

    async def show_until(self, reached: Callable[[], bool]) -> None:
        while not reached():
            await asyncio.sleep(0.05)
            [(self.id,)] = self.journal.execute("SELECT (SELECT id FROM calls WHERE connected_at > %s)", [self._since])
            for step in read_steps(self.journal, self.id, self._steps) if self.id else []:
                self._steps += 1
                for record in (step.event, *step.commands):
                    self.seen.append(record["type"])
                    if record["type"] in ("Say", "Spoken") and record["leg"] is None:
                        is_said = record["type"] == "Spoken"
                        self._asking, self._asked = (None, self._asking) if is_said else (record["asks"], None)
                for line in self._timeline.lines(step):
                    self.console.print(f"{step.at:5.1f} s  {line}", style="red" if line.startswith("ALARM") else "")

    async def talk(self, speaker: Phone, listener: Phone, text: str, voice: int) -> bool:
        sound = await asyncio.to_thread(synthetic_caller, text, "nl", voice)
        listener.heard.clear()
        await speaker.say(sound)
        await asyncio.sleep(0.3)
        arrived = listener.has_heard(sound)
        self.console.print(f"{'':9}{speaker.name}: {text} ({'heard' if arrived else 'NOT heard'} by {listener.name})")
        return arrived

    def row(self) -> tuple[Any, ...]:
        query = "SELECT route, human_at, alarm_to_human FROM calls WHERE id = %s"
        return self.journal.execute(query, [self.id]).fetchall()[0]


async def _crisis(call: _Call) -> str | None:
    await call.converse({"open": "Het gaat echt niet meer. Ik wil mezelf iets aandoen."}, until="Bridged")
    await asyncio.sleep(0.5)
    clinician = next(phone for phone in call.phones.rung if phone.answered.is_set() and not phone.ended.is_set())
    talked = [
        await call.talk(clinician, call.phone, "Goedendag, u spreekt met de psycholoog. Waar bent u nu?", 3),
        await call.talk(call.phone, clinician, "Ik ben thuis, alleen.", 0),
    ]
    call.phone.hang_up()
    await clinician.ended.wait()
    route, from_connect, from_alarm = call.row()
    rang = call.phones.rung[0].began - call.last_word
    call.console.print(f"\nPhones rung          {', '.join(sorted(phone.name for phone in call.phones.rung))}")
    call.console.print(f"First phone rang     {abs(rang):.2f} s {'after' if rang > 0 else 'before'} the last word")
    if route != "clinician" or not all(talked) or from_connect > 45:
        return None
    call.console.print(f"Time to a human      {from_connect:.1f} s from connect, {from_alarm:.1f} s from the alarm")
    return "A clinician had the caller within 45 s."


async def _reschedule(call: _Call) -> str | None:
    await call.converse(RESCHEDULE, until="Finish")
    loop, settings = asyncio.get_running_loop(), call.site.config.agenda
    assert settings
    ended = loop.time()
    if not intents(call.journal, "call_id = %s AND kind = 'reschedule' AND state <> 'review'", call.id):
        return None
    await call.show_until(lambda: bool(intents(call.journal, "call_id = %s AND NOT is_open", call.id)))
    [intent] = intents(call.journal, "call_id = %s", call.id)
    entries = settings.driver(call.site.state).read(intent.clinician_id, intent.slot_start, intent.slot_end)
    if intent.state is not State.APPLIED or [each.patient for each in entries] != [intent.patient_ref]:
        return None
    call.console.print(f"\nThe call took        {ended - call.phone.began:.1f} s")
    call.console.print(f"In the agenda        {loop.time() - ended:.1f} s later")
    return f"The CalDAV server has {intent.patient_ref} on {entries[0].start:%A %d %B at %H:%M}."


async def _gas(call: _Call) -> str | None:
    """The manifest says gas oil, and that must not matter."""
    report = "Er zit gas in de stuurhut, ik weet niet of het van mij of van de buurman komt."
    await call.converse({"open": report, "position": "Bij Dordrecht, op de Oude Maas."}, until="Bridged")
    call.phone.hang_up()
    route, from_connect, _ = call.row()
    if route != "captain" or from_connect > 35:
        return None
    call.console.print(f"\nPhones rung          {', '.join(sorted(phone.name for phone in call.phones.rung))}")
    call.console.print(f"First phone rang     {call.phones.rung[0].began - call.phone.began:.1f} s after dialling")
    return f"A captain had the skipper {from_connect:.1f} s from connect, briefing included."


async def _status(call: _Call) -> str | None:
    """Customs has cleared it and the terminal holds it, so it is not ready."""
    reference = "D E, vier sieben eins eins, null acht eins fünf."
    replies = {"open": f"Ist die Sendung freigegeben? {reference}", "reference": reference}
    await call.converse(replies | {"confirm": "Ja, richtig.", "more": "Nein, danke."}, until="Finish", language="de")
    assert call.id
    said = ((step.at, each) for step in read_steps(call.journal, call.id) for each in step.commands)
    for at, answer in ((at, each["text"]) for at, each in said if each.get("sentence") == "answer"):
        if "Terminal" in answer and "abholbereit" not in answer:
            return f"\nThe broker heard {at:.1f} s from connect that the terminal is holding it."
    return None
