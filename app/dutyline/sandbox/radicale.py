"""A real CalDAV server on loopback, with a calendar for each clinician."""

import contextlib
import secrets
import signal
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

import httpx

from dutyline.backends.agenda.dav import safe_name
from dutyline.errors import DutylineError
from dutyline.processes import LOOPBACK, Server, serving
from dutyline.sandbox.kept_port import kept_port

USER = "dutyline"


@dataclass(frozen=True)
class Radicale:
    calendars: dict[str, str]
    user: str
    password: str = field(repr=False)
    server: Server


@contextlib.contextmanager
def running_radicale(folder: Path, clinicians: Iterable[str]) -> Iterator[Radicale]:
    folder = folder.resolve()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    users = folder / "users"
    users.touch(mode=0o600)
    password = users.read_text().strip().partition(":")[2] or secrets.token_urlsafe(24)
    users.write_text(f"{USER}:{password}\n")
    address = f"{LOOPBACK}:{kept_port(folder / 'port')}"
    options = [
        "--config=",  # not the machine's own
        f"--server-hosts={address}",
        "--auth-type=htpasswd",
        f"--auth-htpasswd-filename={users}",
        "--auth-htpasswd-encryption=plain",
        f"--storage-filesystem-folder={folder / 'calendars'}",
        "--storage-skip-broken-item=False",  # it would look like free time
        "--logging-level=critical",  # its warnings and errors quote events
    ]
    home = f"http://{address}/{USER}/"
    calendars = {clinician: f"{home}{safe_name(clinician)}/" for clinician in clinicians}
    command = [sys.executable, "-m", "radicale", *options]
    with serving("Radicale", command, folder / "radicale.log", stop=signal.SIGTERM) as server:
        with httpx.Client(auth=(USER, password), trust_env=False) as client:
            server.wait_until(lambda: _exists(client, home))
            for clinician, url in calendars.items():
                if not _exists(client, url) and not client.request("MKCALENDAR", url).is_success:
                    raise DutylineError(f"Radicale could not make a calendar for {clinician} in {folder}")
        yield Radicale(calendars, USER, password, server)


def _exists(client: httpx.Client, url: str) -> bool:
    only_its_type = '<propfind xmlns="DAV:"><prop><resourcetype/></prop></propfind>'
    try:
        return client.request("PROPFIND", url, headers={"Depth": "0"}, content=only_its_type).is_success
    except httpx.TransportError:
        return False
