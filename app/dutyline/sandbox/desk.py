"""The sandbox's desk, and its accounts."""

import contextlib
import signal
import sys
from dataclasses import replace
from pathlib import Path

from dutyline.processes import Server, serving
from dutyline.sandbox.site import Site
from dutyline.store.accounts import Account, add_account, all_accounts, new_password, set_password
from dutyline.store.database import connect

READY = "Uvicorn running on"
START_SECONDS = 120
ACCOUNTS = (
    Account("director", True, {"clinic": ["clinician", "manager"], "barge": ["director"], "port": ["desk"]}),
    Account("reception", False, {"clinic": ["reception"]}),
    Account("planner", False, {"barge": ["planner"]}),
)


def running_desk(site: Site) -> contextlib.AbstractContextManager[Server]:
    command: list[str | Path] = [sys.executable, "-P", "-m", "dutyline", "desk", "--config"]
    return serving("The desk", [*command, site.state / "dutyline.toml"], site.state / "desk.log", stop=signal.SIGTERM)


def open_desk(site: Site, desk: Server) -> str:
    """Gives the accounts a new password, which it returns once the desk answers."""
    password = new_password()
    with connect(site.database) as connection:
        existing = [each.staff for each in all_accounts(connection)]
        for account in _accounts(site):
            connection.execute("INSERT INTO staff VALUES (%s, %s) ON CONFLICT DO NOTHING", _on_staff(site, account))
            if account.staff in existing:
                set_password(connection, account.staff, password)
            else:
                add_account(connection, account, password)
    desk.wait_until(lambda: READY in desk.output(), START_SECONDS)
    return password


def _accounts(site: Site) -> list[Account]:
    """The first sees every line, those from other packages too."""
    added = {name: [line.fall_back] for name, line in site.world.lines.items() if line.fall_back}
    return [replace(ACCOUNTS[0], roles={**ACCOUNTS[0].roles, **added}), *ACCOUNTS[1:]]


def _on_staff(site: Site, account: Account) -> list[str]:
    """They may have been taken off it on the desk."""
    return next([each.staff, each.phone] for each in site.world.on_duty if each.staff == account.staff)
