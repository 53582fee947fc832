"""`witness.py SETTINGS.json PORT` runs an agent, and copies an outline of each step to that port on loopback.

So the callers know what they were asked and promised while the database is down, and the journal can be checked
against what the agent meant to write.
"""

import json
import socket
import sys
from pathlib import Path

from dutyline.agent.__main__ import run
from dutyline.agent.settings import Settings
from dutyline.privacy.gate import Entry
from dutyline.processes import LOOPBACK
from dutyline.store.journal import Journal

_KEPT = ("type", "sentence", "asks", "leg", "name", "takes_up", "incident_began")


def main(settings: str, port: str) -> None:
    udp, add = socket.socket(socket.AF_INET, socket.SOCK_DGRAM), Journal.add

    def witnessed(self: Journal, entry: Entry) -> None:
        add(self, entry)
        records = [{name: each.get(name) for name in _KEPT} for each in (entry.step.event, *entry.step.commands)]
        outline = [str(entry.call), entry.summary.line, entry.step.number, records]
        udp.sendto(json.dumps(outline).encode(), (LOOPBACK, int(port)))

    Journal.add = witnessed  # type: ignore[method-assign]
    run(Settings.model_validate_json(Path(settings).read_bytes()))


if __name__ == "__main__":
    main(*sys.argv[1:])
