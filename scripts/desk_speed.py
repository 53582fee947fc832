"""How long each page of the desk takes over HTTP, with a year of calls in the database.

python scripts/desk_speed.py [--calls N]

The calls are copies of the lines' example calls. The latest have all their steps, and so has each that missed a
deadline. Run it on an idle machine. It fails if a page's median is over the target.
"""

import datetime as dt
import inspect
import signal
import statistics
import sys
import tempfile
import time
from pathlib import Path

import httpx
import tomli_w
import typer

from dutyline.agent.line_folder import load_line
from dutyline.config import DeskSettings
from dutyline.desk.pages import ALL
from dutyline.desk.visit import TOKEN_COOKIE
from dutyline.examples.backstage import Backstage, backstage
from dutyline.examples.file import read_cases
from dutyline.examples.virtual import VirtualRunner
from dutyline.processes import free_port, serving
from dutyline.sandbox.desk import ACCOUNTS, READY, START_SECONDS
from dutyline.sandbox.site import write_private
from dutyline.sandbox.world import LINES, demo_world
from dutyline.store import journal
from dutyline.store.accounts import add_account, new_password
from dutyline.store.database import Connection, connect
from dutyline.store.sessions import open_session
from dutyline.store.vessels import replace_vessels

REQUESTS = 7
FILL = Path(__file__).with_suffix(".sql")


def main(calls: int = 100_000) -> None:
    target, settings = 200 if calls <= 100_000 else 500, DeskSettings(port=free_port())
    with backstage(demo_world()) as stage, tempfile.TemporaryDirectory() as folder:
        url = str(stage.backends.pool.conninfo)
        with connect(url) as connection:
            fill(stage, connection, calls)
            add_account(connection, ACCOUNTS[0], new_password())
            cookies, paths = {TOKEN_COOKIE: open_session(connection, ACCOUNTS[0].staff)}, addresses(connection)
        config = tomli_w.dumps({"database": url, "desk": {"port": settings.port}})
        file = write_private(Path(folder, "dutyline.toml"), config)
        command: list[str | Path] = [sys.executable, "-P", "-m", "dutyline", "desk", "--config", file]
        with (
            serving("The desk", command, Path(folder, "desk.log"), stop=signal.SIGTERM) as desk,
            httpx.Client(base_url=settings.address, cookies=cookies, trust_env=False, timeout=60) as client,
        ):
            desk.wait_until(lambda: READY in desk.output(), START_SECONDS)
            print(f"{calls:,} calls; the target is {target} ms\n{'median':>8} {'worst':>6} {'kB':>5}")
            missed = [path for path in paths if not is_quick(client, path, target)]
    if missed:
        sys.exit(f"Failed, or over the target: {', '.join(missed)}")


def fill(stage: Backstage, connection: Connection, calls: int) -> None:
    entries = []
    for name in LINES:
        loaded = load_line(name)
        runner, examples = VirtualRunner(loaded, stage, by_audio=False), Path(inspect.getfile(loaded.line.flow)).parent
        entries += [runner.run(case).entries for case in read_cases([examples / "examples"], stage.world)]
    stage.reset(dt.datetime.now(dt.UTC))
    replace_vessels(connection, stage.world.barge.records)
    for steps in entries:
        journal.save(connection, steps)
    connection.execute("SELECT set_config('fill.calls', %s, false)", [str(calls)])
    connection.execute(FILL.read_bytes())
    connection.execute("VACUUM ANALYZE")


def addresses(connection: Connection) -> list[str]:
    [(call, caller)] = connection.execute(
        "SELECT id, caller FROM calls WHERE alarm_at IS NOT NULL AND caller IS NOT NULL "
        "AND EXISTS (SELECT FROM journal WHERE call = id) ORDER BY connected_at DESC LIMIT 1"
    )
    routes = [route.path for pages in ALL for route in pages.routes if "GET" in (route.methods or ())]
    paths = [path.replace("{call:uuid}", str(call)) for path in routes if not path.endswith(".wav")]
    year = dt.datetime.now(dt.UTC).date() - dt.timedelta(365)
    return [
        *(path for path in paths if "{" not in path),
        *(f"/figures?from={year}", f"/figures?from={year}&line=clinic", f"/figures/export.csv?from={year}"),
        *(f"/review?line={line}" for line in LINES),
        *("/board/export.csv", "/board/export.xlsx", f"/calls?number={caller.replace('+', '%2B')}"),
        *("/calls?alarms=1", "/calls?outcome=unanswered", f"/calls?day={year + dt.timedelta(30)}"),
    ]


def is_quick(client: httpx.Client, path: str, target: int) -> bool:
    """A download is timed, but has no target."""
    times = []
    for _ in range(REQUESTS):
        began = time.perf_counter()
        response = client.get(path, follow_redirects=True)
        times.append(1000 * (time.perf_counter() - began))
    median, status = statistics.median(times), "" if response.is_success else f"  HTTP {response.status_code}"
    print(f"{median:5.0f} ms {max(times):6.0f} {len(response.content) // 1000:5}  {path}{status}", flush=True)
    return response.is_success and (median <= target or "content-disposition" in response.headers)


if __name__ == "__main__":
    typer.run(main)
