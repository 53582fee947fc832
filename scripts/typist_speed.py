"""How many writes a second the typist makes in the stand-in desktop agenda, under Xvfb.

python scripts/typist_speed.py [--entries N]

Each entry is added, moved and removed. Run it on an idle machine. It fails if a figure is under the target.
"""

import sys
import tempfile
import time
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from uuid import uuid4

import typer

sys.path.insert(0, str(Path(__file__).parent.parent))

from dutyline.backends.agenda.driver import Entry
from dutyline.backends.agenda.typist.typist import Typist
from tests.backends.desktop import BRUSSELS, Desktop, running_desktop

TARGET = 8
MONDAY = datetime(2027, 1, 11, tzinfo=BRUSSELS)
HOUR = timedelta(hours=1)
CLINICIAN = "clinician-1"
SPANS = {"bare": 0, "reading a day": 1, "reading a week": 7, "reading 8 weeks": 56}
# 34 clinicians with 8 appointments on each working day of a year.
FILL = """
WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 363)
INSERT INTO entries (clinician, starts, ends, patient, note)
SELECT 'clinician-' || c.i, date(?1, d.i || ' days') || printf(' %02d:00', 8 + h.i),
       date(?1, d.i || ' days') || printf(' %02d:50', 8 + h.i), 'patient-' || (d.i * 8 + h.i), 'suivi à confirmer'
FROM n c, n d, n h WHERE c.i < 34 AND d.i % 7 < 5 AND h.i < 8
"""


def writes_a_second(desktop: Desktop, entries: int, days: int) -> float:
    typist = Typist(desktop.recipe, BRUSSELS)
    seconds = 0.0

    def write(change: Callable[[], None], name: str) -> list[Entry]:
        nonlocal seconds
        began = time.perf_counter()
        if days:
            typist.read(CLINICIAN, MONDAY, MONDAY + timedelta(days, minutes=-1))
        change()
        if days:
            typist.read(CLINICIAN, MONDAY, MONDAY + timedelta(days, minutes=-1))
        seconds += time.perf_counter() - began
        return [entry for entry in typist.read(CLINICIAN, MONDAY, MONDAY + 23 * HOUR) if entry.id == name]

    for _ in range(entries):
        new = Entry(str(uuid4()), CLINICIAN, MONDAY + 17 * HOUR, MONDAY + 18 * HOUR, "patient-0")
        [added] = write(partial(typist.add, new), new.id)
        [moved] = write(partial(typist.move, added, new.end), new.id)
        left = write(partial(typist.remove, moved), new.id)
        assert (added.start, moved.start, left) == (new.start, new.end, [])
    return 3 * entries / seconds


def main(entries: int = typer.Option(20, min=1)) -> None:
    rates = []
    with tempfile.TemporaryDirectory() as folder, running_desktop(Path(folder)) as desktop:
        for filled in (False, True):
            if filled:
                desktop.by_hand(FILL, MONDAY.date().isoformat())
            [(rows,)] = desktop.by_hand("SELECT count(*) FROM entries")
            for name, days in SPANS.items():
                rates.append(writes_a_second(desktop, entries, days))
                print(f"{rows:6} rows, {name:16} {rates[-1]:5.1f} writes a second", flush=True)
    if min(rates) < TARGET:
        sys.exit(f"Under the target of {TARGET}.")


if __name__ == "__main__":
    typer.run(main)
