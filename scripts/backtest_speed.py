"""Times a backtest of many calls: `python scripts/backtest_speed.py [CALLS] [--every-window]`.

Each shipped example call is run once, with an alarm window for every half second of speech. The journal is filled with
copies, in which every sentence and window of over three words gets fillers at random, so that a cache cannot help.
"""

import argparse
import random
import resource
import time
import uuid
from functools import partial
from typing import Any
from unittest.mock import patch

from psycopg.types.json import Jsonb

from dutyline.agent.line_folder import installed_line, load_line
from dutyline.examples.backstage import backstage
from dutyline.examples.file import read_cases
from dutyline.examples.rehearsal import Rehearsal
from dutyline.examples.virtual import VirtualRunner
from dutyline.learning.backtest import Tally, backtest
from dutyline.privacy.gate import Entry, amended
from dutyline.sandbox.world import LINES, demo_world
from dutyline.speech.hearing import Window
from dutyline.store.database import Connection, connect

CHARACTERS_A_SECOND, WINDOW_SECONDS, STEP_SECONDS = 15, 4, 0.5
FILLERS = ("euh", "eh", "uhm", "hm", "ehm", "uh", "ah", "oh")
CHANGES = {"routing table": (), "phrases": (1,), "training text": (0,)}  # in `understood_by`


class WithWindows(Rehearsal):
    def say(self, text: str) -> None:
        for step in range(1, int(len(text) / CHARACTERS_A_SECOND / STEP_SECONDS) + 2 if self._with_agent else 0):
            end = step * STEP_SECONDS
            heard = text[int(max(0, end - WINDOW_SECONDS) * CHARACTERS_A_SECOND) : int(end * CHARACTERS_A_SECOND)]
            self.later(min(end, len(text) / CHARACTERS_A_SECOND), partial(self._window, heard))
        super().say(text)

    def _window(self, text: str) -> None:
        self._step(self._interpreter.event(Window(text, 0, 0)))


def varied(event: dict[str, Any], chance: random.Random) -> dict[str, Any]:
    words = event["text"].split() if "span" in event else []
    if len(words) <= 3:
        return event
    return event | {"text": " ".join([*chance.choices(FILLERS, k=2), *words, chance.choice(FILLERS)])}


def fill(connection: Connection, originals: list[list[Entry]], count: int) -> None:
    chance, calls = random.Random(0), [(uuid.uuid4(), originals[each % len(originals)]) for each in range(count)]
    connection.execute("DELETE FROM calls")
    columns = "id, connected_at, line, language, route, deadline_missed, alarm_at, outcome"
    with connection.cursor().copy(f"COPY calls ({columns}) FROM STDIN") as rows:
        for call, (*_, last) in calls:
            end = last.summary
            rows.write_row((call, last.connected_at, end.line, end.language, end.route, False, end.alarm_at, "handled"))
    with connection.cursor().copy("COPY journal (call, step, at, event, commands) FROM STDIN") as rows:
        for call, entries in calls:
            for step in amended([entry.step for entry in entries]):
                rows.write_row((call, step.number, step.at, Jsonb(varied(step.event, chance)), Jsonb(step.commands)))
    connection.execute("ANALYZE")
    [(steps, windows, turns)] = connection.execute(
        "SELECT count(*), count(*) FILTER (WHERE event->>'span' = 'window'), "
        "count(*) FILTER (WHERE event->>'span' = 'turn') FROM journal"
    )
    print(
        f"{count} calls, each with {steps / count:.0f} steps, {windows / count:.0f} windows, {turns / count:.1f} turns"
    )


def cpu_seconds() -> float:
    return sum(sum(resource.getrusage(who)[:2]) for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("calls", type=int, nargs="?", default=10_000)
    parser.add_argument("--every-window", action="store_true", help="also count what skipping calm windows misses")
    options, world = parser.parse_args(), demo_world()
    lines = {name: load_line(name) for name in LINES}
    with backstage(world) as stage, connect(url := str(stage.backends.pool.conninfo)) as connection:
        with patch("dutyline.examples.virtual.Rehearsal", WithWindows):
            originals = [
                VirtualRunner(loaded, stage, by_audio=False).run(case).entries
                for name, loaded in lines.items()
                for case in read_cases([installed_line(name)[0] / "examples"], world)
            ]
        random.Random(0).shuffle(originals)
        fill(connection, originals, options.calls)

        def timed(name: str, every_window: bool = False) -> set[uuid.UUID]:
            began, cpu, total = time.monotonic(), cpu_seconds(), Tally()
            for loaded in lines.values():
                total.add(backtest(url, loaded, every_window=every_window))
            print(
                f"{name}: {time.monotonic() - began:.1f} s, {(cpu_seconds() - cpu) / total.calls * 1000:.1f} ms of CPU "
                f"a call, {len(total.findings)} elsewhere, {len(total.unreadable)} unreadable",
                flush=True,
            )
            return {each.call for each in total.findings}

        for name, parts in CHANGES.items():
            for line, loaded in lines.items():
                then = ["old" if place in parts else each for place, each in enumerate(loaded.understander.edition)]
                connection.execute(
                    "UPDATE journal SET event = event || %s FROM calls WHERE id = call AND step = 0 AND line = %s",
                    [Jsonb({"understood_by": then}), line],
                )
            found = timed(f"after a change of {name}")
        if options.every_window:
            print(f"skipping missed {len(timed('the same, with every window', every_window=True) - found)}")


if __name__ == "__main__":
    main()
