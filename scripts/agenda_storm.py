"""Intents against a real Radicale, with the bridge killed at random and staff editing the agenda meanwhile.

python scripts/agenda_storm.py [--intents 1000] [--seed 1]
"""

import contextlib
import datetime as dt
import itertools
import multiprocessing
import random
import tempfile
import time
import uuid
from collections import Counter
from pathlib import Path

import typer

from dutyline.backends.agenda.applying import IN_DOUBT
from dutyline.backends.agenda.bridge import run_bridge
from dutyline.backends.agenda.driver import Agenda, ChangedError, Entry
from dutyline.backends.agenda.settings import AgendaSettings, CalDavAccount, Clinician
from dutyline.sandbox.radicale import running_radicale
from dutyline.sandbox.world import demo_world
from dutyline.store.database import opened
from dutyline.store.embedded import embedded_postgres
from dutyline.store.intents import Intent, Kind, State, add_intent, intents

HOUR = dt.timedelta(hours=1)
KINDS: tuple[Kind, ...] = ("book", "book", "reschedule", "reschedule", "cancel")


class Storm:
    """Each intent has three hours to itself: its old slot, its new one, and one that staff may move it to."""

    def __init__(self, database: str, settings: AgendaSettings, folder: Path, staff: Agenda | None, seed: int) -> None:
        self._database, self._settings, self._folder, self._staff = database, settings, folder, staff
        self._random = random.Random(seed)
        self._first = dt.datetime.now(dt.UTC).replace(hour=8, minute=0, second=0, microsecond=0) + dt.timedelta(2)
        self._touched: set[uuid.UUID] = set()
        self._by_hand: dict[str, dt.datetime] = {}
        self.figures: Counter[str] = Counter()

    def run(self, count: int, longest_life: float) -> Counter[str]:
        agenda = self._settings.driver(self._folder)
        with opened(self._database) as connection:
            for intent in (self._intent(number) for number in range(count)):
                if intent.old_start:
                    names = (intent.appointment, intent.clinician_id)
                    agenda.add(Entry(*names, intent.old_start, intent.old_start + HOUR, intent.patient_ref))
                add_intent(connection, intent)
            while waiting := intents(connection, "is_open"):
                self._one_life(waiting[:3], self._random.uniform(0.02, longest_life))
                self.figures["kills"] += 1
                self.figures["kills in mid-write"] += bool(intents(connection, "state = 'applying'"))
            called_back = {call for (call,) in connection.execute("SELECT call_id FROM call_backs")}
            self._judge(intents(connection, "true"), called_back, self._settings.driver(self._folder))
        return self.figures

    def _intent(self, number: int) -> Intent:
        place, clinician = divmod(number, len(self._settings.clinicians))
        old = self._first + dt.timedelta(days=place // 3, hours=3 * (place % 3))
        kind, key = self._random.choice(KINDS), uuid.UUID(int=self._random.getrandbits(128))
        start = old if kind == "cancel" else old + HOUR
        names = (f"P-{number}", list(self._settings.clinicians)[clinician], str(key))
        old_start = None if kind == "book" else old
        return Intent(key, key, "+3211000001", kind, *names, start, start + HOUR, old_start, State.RELEASED)

    def _one_life(self, next_up: list[Intent], seconds: float) -> None:
        def bridge() -> None:
            run_bridge(self._database, self._settings, self._settings.driver(self._folder))

        process, end = multiprocessing.get_context("fork").Process(target=bridge), time.monotonic() + seconds
        process.start()
        time.sleep(self._random.uniform(0, seconds))
        intent = self._random.choice(next_up)
        if self._staff and intent.id not in self._touched and self._random.random() < 0.5:
            self._touched.add(intent.id)
            with contextlib.suppress(ChangedError):
                self._edit(self._staff, intent)
        time.sleep(max(0.0, end - time.monotonic()))
        process.kill()
        process.join()

    def _edit(self, staff: Agenda, intent: Intent) -> None:
        spare = intent.slot_end + HOUR * (intent.kind == "cancel")
        there = staff.read(intent.clinician_id, spare - 2 * HOUR, spare)
        if self._random.random() < 0.5 or intent.kind == "cancel":
            for entry in there:
                staff.move(entry, spare)
                self._by_hand[entry.id] = spare
        elif not any(each.start == intent.slot_start for each in there):
            walk_in = Entry(f"hand-{intent.id}", intent.clinician_id, intent.slot_start, intent.slot_end)
            staff.add(walk_in)
            now_there = staff.read(intent.clinician_id, intent.slot_start, intent.slot_end)
            if len(now_there) > 1:  # they see that the bridge was first
                staff.remove(next(each for each in now_there if each.id == walk_in.id))
            else:
                self._by_hand[walk_in.id] = walk_in.start

    def _judge(self, finished: list[Intent], called_back: set[uuid.UUID], agenda: Agenda) -> None:
        span = (self._first - HOUR, self._first + dt.timedelta(self._settings.days_ahead))
        calendars = [
            sorted(agenda.read(name, *span), key=lambda each: each.start) for name in self._settings.clinicians
        ]
        entries = [each for calendar in calendars for each in calendar]
        starts, figures = {each.id: each.start for each in entries}, self.figures
        patients = Counter(each.patient for each in entries if each.patient)
        figures["edits by hand"] = len(self._by_hand)
        figures["doubled"] = sum(count > 1 for count in patients.values())
        figures["overlapping"] = sum(a.end > b.start for each in calendars for a, b in itertools.pairwise(each))
        figures["overwritten"] = sum(starts.get(key) != start for key, start in self._by_hand.items())
        for intent in finished:
            figures[intent.state] += 1
            wanted = None if intent.kind == "cancel" else intent.slot_start
            expected = self._by_hand.get(intent.appointment, wanted if intent.state == "applied" else intent.old_start)
            is_in_doubt = intent.kind == "book" and intent.conflict_reason == IN_DOUBT
            figures["in doubt"] += is_in_doubt
            has_cause = is_in_doubt or intent.id in self._touched
            is_excused = intent.state == "applied" or (has_cause and intent.call_id in called_back)
            figures["lost"] += starts.get(intent.appointment) != expected or not is_excused


def against_radicale(database: str, folder: Path, count: int, seed: int) -> Counter[str]:
    with running_radicale(folder / "radicale", [f"clinician-{number}" for number in range(20)]) as radicale:
        settings = AgendaSettings(
            **dict(demo_world().clinic.slots),
            clinicians={name: Clinician(calendar=url) for name, url in radicale.calendars.items()},
            caldav=CalDavAccount(user=radicale.user, password=radicale.password),
        )
        return Storm(database, settings, folder, settings.driver(folder), seed).run(count, 0.8)


def main(intents: int = 1000, seed: int = 1) -> None:
    with tempfile.TemporaryDirectory() as folder, embedded_postgres(Path(folder, "postgres")) as database:
        figures = against_radicale(database, Path(folder), intents, seed)
    print("\n".join(f"{name:20} {count}" for name, count in figures.items()))
    raise typer.Exit(any(figures[name] for name in ("lost", "doubled", "overlapping", "overwritten")))


if __name__ == "__main__":
    typer.run(main)
