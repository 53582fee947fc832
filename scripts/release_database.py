"""Fills a database by real SIP calls on all three lines and by the desk's own code, and keeps it as a test fixture.

Run it once for each release. An earlier release's file is never made again: later migrations must open it as it is.
"""

import asyncio
import datetime as dt
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

from scripted_caller import ScriptedCaller

from dutyline.agent.backup import write_backup
from dutyline.agent.line_folder import installed_line, read_line
from dutyline.learning.teaching import teach
from dutyline.processes import Server
from dutyline.sandbox.demo import SKIPPER, Demo
from dutyline.sandbox.desk import ACCOUNTS
from dutyline.sandbox.foreground import run_sandbox
from dutyline.sandbox.phones import Phones
from dutyline.sandbox.site import Site
from dutyline.store import figures, reviews, staffing
from dutyline.store.access import note_access
from dutyline.store.accounts import add_account
from dutyline.store.database import Connection, connect
from dutyline.store.recordings import set_enrolment

RELEASES = Path(__file__).parents[1] / "tests/store/releases"
MORE_CALLS = (
    ("barge", SKIPPER, {"open": "We komen morgen om drie uur aan.", "confirm": "Ja.", "more": "Nee, dank u wel."}),
    (
        "clinic",
        "+3211000001",
        {
            "open": "Waarom moest ik zoveel betalen voor de vorige sessie?",
            "birth_date": "Drie maart negentienhonderdvijfentachtig.",
            "more": "Nee, dank u wel.",
        },
    ),
)


def work_at_the_desk(site: Site, connection: Connection) -> None:
    zone, now = site.world.lines["clinic"].timezone, dt.datetime.now(dt.UTC)
    figures.count_lines(
        connection, {name: read_line(name, *installed_line(name)).timezone for name in site.world.lines}
    )
    for account in ACCOUNTS:
        add_account(connection, account, "correct horse battery")
    staffing.add_person(connection, "weekend", "PJSIP/weekend", "+31610000199")
    staffing.add_weekly_shifts(connection, "weekend", "clinician", [5, 6], (dt.time(18), dt.time(8)), zone)
    staffing.add_shift(connection, "weekend", "reception", now, now + dt.timedelta(hours=8))
    staffing.add_override(connection, "clinician-1", "weekend", now, now + dt.timedelta(days=2))
    for call, line in connection.execute("SELECT id, line FROM calls").fetchall():
        reviews.mark(connection, call, True, "director")
        note_access(connection, "director", "Opened a call", line=line, call=call)
    teach(connection, "barge", "nl", "gas", "De kanarie ligt stil in zijn kooi.", "planner")
    connection.execute("INSERT INTO callers VALUES ('+32470000001', 'fr')")
    set_enrolment(connection, SKIPPER, enrolled=True)


async def fill(site: Site, agent: Server, phones: Phones | None) -> None:
    assert phones
    await (demo := Demo(keep=False)).run(site, agent, phones)
    with connect(site.database) as connection:
        for line, number, replies in MORE_CALLS:
            await asyncio.wait_for(ScriptedCaller(site, phones, connection, line, number).converse(replies), 90)
        print(*connection.execute("SELECT line, outcome FROM calls ORDER BY connected_at"))
        if not demo.passed:
            sys.exit("A call did not end as it should.")
        work_at_the_desk(site, connection)
    write_backup(RELEASES / f"{version('dutyline')}.zip", site.database, {})


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="dutyline-") as state:
        run_sandbox(Path(state), fill)
