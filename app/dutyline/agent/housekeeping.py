"""The jobs that keep stored data within its bounds: retention, and the audit."""

import datetime as dt
import logging
import subprocess
from collections.abc import Mapping
from pathlib import Path

from dutyline.processes import at_leisure
from dutyline.store.database import Connection, connect
from dutyline.store.retention import expire

HOUR, WEEK = dt.timedelta(hours=1), dt.timedelta(weeks=1)

log = logging.getLogger(__name__)


def keep_house(database: str, config: Path, days_by_line: Mapping[str, int]) -> None:
    """Runs whichever is due."""
    with connect(database) as connection:
        if claim_job(connection, "retention", HOUR) and (expired := expire(connection, days_by_line)):
            log.info("%d calls were past their time, and are deleted", expired)
        if not claim_job(connection, "audit", WEEK):
            return
    # In a process of its own, since it would compete with calls for the interpreter.
    command = at_leisure("dutyline", "audit", "--config", str(config))
    audit = subprocess.run(command, capture_output=True, text=True)
    if audit.returncode:
        log.error("The weekly audit did not pass:\n%s", (audit.stdout + audit.stderr).strip())
    else:
        log.info("The weekly audit found no ID number")


def claim_job(connection: Connection, job: str, every: dt.timedelta) -> bool:
    """True for one process in each such period."""
    query = "INSERT INTO jobs VALUES (%s, now()) ON CONFLICT (name) DO UPDATE SET began_at = now() "
    return bool(connection.execute(query + "WHERE jobs.began_at <= now() - %s", [job, every]).rowcount)
