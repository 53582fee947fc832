"""A site that was set up by running the commands in docs/install.md, with only folders and ports changed."""

import os
import signal
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

from dutyline.agent.settings import READY
from dutyline.config import read_config
from dutyline.processes import Server, free_port, serving
from dutyline.sandbox.asterisk import Pbx, installation
from dutyline.sandbox.phones import Phones
from dutyline.sandbox.site import OUTSIDE_DIALPLAN
from tests.calls.watching import is_clear, until
from tests.setup.stock import OLD_ROUTE, append, blocks, replace_in, stock_asterisk


@dataclass
class Admin:
    pbx: Pbx
    outside: Pbx
    folder: Path
    output: str = ""
    database: str = ""
    serve: Server | None = None

    def types(self, commands):
        etc = self.pbx.home / "etc"
        for written, here in (
            ("sudo asterisk", f"{installation().program} -C {etc}/asterisk.conf"),
            ("sudo ", ""),
            ("-g asterisk ", ""),
            (" /etc/asterisk", f" {etc}"),
            ("~/dutyline", str(self.folder)),
        ):
            commands = commands.replace(written, here)
        path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
        cwd = self.folder if self.folder.exists() else self.folder.parent
        done = subprocess.run(
            ["sh", "-ec", commands], cwd=cwd, env=os.environ | {"PATH": path}, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        self.output += done.stdout

    def follows(self, step):
        self.types(*blocks(f"{step}.", "sh"))

    def moves_ports(self):
        agi = str(free_port())
        replace_in(self.folder / "asterisk/dutyline.conf", ":4573", f":{agi}")
        replace_in(self.folder / "dutyline.toml", ":8088", f":{self.pbx.ari_port}")
        for usual, port in ((5480, free_port()), (4573, agi), (8480, free_port()), (8481, free_port())):
            replace_in(self.folder / "dutyline.toml", f"= {usual}", f"= {port}")


@pytest.fixture(scope="package")
def admin(tmp_path_factory):
    home = tmp_path_factory.mktemp("own")
    admin = Admin(Pbx(home / "pbx"), Pbx(home / "outside"), home / "dutyline")
    with (
        admin.outside.running(OUTSIDE_DIALPLAN, "outside", admin.pbx.sip),
        stock_asterisk(admin.pbx, admin.outside.sip),
    ):
        admin.follows(1)
        admin.moves_ports()
        line, [refer] = admin.folder / "lines/clinic/line.yaml", blocks("Where a call can go", "yaml")
        replace_in(line, "  reception:\n", refer.partition("\n")[2])
        append(line, "rings_when_closed: true\n")  # tests run at any hour
        admin.follows(2)
        admin.follows(3)
        [(check, start)] = (block.splitlines() for block in blocks("4.", "sh"))
        admin.types(check)
        command = ["env", "-C", admin.folder, Path(sys.executable).with_name("dutyline"), *start.split()[1:]]
        with serving("serve", command, home / "serve.log", stop=signal.SIGTERM) as admin.serve:
            admin.serve.wait_until(lambda: READY in admin.serve.output(), 120)
            replace_in(admin.pbx.home / "etc/extensions.conf", OLD_ROUTE, *blocks("5.", "ini"))
            admin.pbx.command("dialplan reload")
            admin.database = read_config(admin.folder / "dutyline.toml").database
            yield admin


@pytest.fixture
async def phones(admin):
    async with Phones(admin.outside.ari).connected() as phones:
        yield phones
        for phone in phones.rung:
            phone.hang_up()
        await until(lambda: is_clear(admin.outside), seconds=15)
