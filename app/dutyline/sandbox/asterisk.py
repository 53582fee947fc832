"""Running Asterisk from a folder, on loopback, with the configuration that ships with Dutyline."""

import contextlib
import re
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import httpx
import jinja2

from dutyline.downloads.debian import TRIPLET, unpacked
from dutyline.errors import DutylineError
from dutyline.paths import shipped
from dutyline.processes import LOOPBACK, free_port, serving
from dutyline.sandbox.world import World
from dutyline.telephony.ari import AriSettings

OLDEST_VERSION = 20
_SOCKET_PATH_BYTES = 90  # Linux allows 108, and Asterisk adds the name of its control socket


@dataclass(frozen=True)
class Installation:
    program: Path
    modules: Path
    data: Path


@cache
def installation() -> Installation:
    """The machine's own Asterisk if it is new enough, or else the distribution's, unpacked into the cache."""
    found = shutil.which("asterisk") or shutil.which("asterisk", path="/usr/sbin")
    if found and (own := installed_at(Path(found))):
        return own
    root = unpacked("asterisk", "asterisk-modules", programs=["asterisk"])
    return Installation(
        root / "run/asterisk", root / f"usr/lib/{TRIPLET}/asterisk/modules", root / "usr/share/asterisk"
    )


def installed_at(program: Path) -> Installation | None:
    version = re.search(r"\d+", subprocess.run([program, "-V"], capture_output=True, text=True).stdout)
    prefix = program.resolve().parent.parent
    modules = [prefix / lib / "asterisk/modules" for lib in (f"lib/{TRIPLET}", "lib", "lib64")]
    data = [prefix / "share/asterisk", Path("/var/lib/asterisk")]
    modules = [folder for folder in modules if (folder / "res_ari.so").exists()]
    data = [folder for folder in data if (folder / "documentation").exists()]
    if version and int(version[0]) >= OLDEST_VERSION and modules and data:
        return Installation(program, modules[0], data[0])
    return None


@dataclass(frozen=True)
class Pbx:
    """One Asterisk. Its ports are chosen before it starts, so that two of them can be told about each other."""

    home: Path
    codecs: str = "alaw,ulaw,g722"
    sip_port: int = field(default_factory=lambda: free_port(socket.SOCK_DGRAM))
    ari_port: int = field(default_factory=free_port)
    agi_port: int = field(default_factory=free_port)
    password: str = field(default_factory=lambda: secrets.token_hex(16), repr=False)

    @property
    def sip(self) -> str:
        return f"{LOOPBACK}:{self.sip_port}"

    @property
    def ari(self) -> AriSettings:
        return AriSettings(url=f"http://{LOOPBACK}:{self.ari_port}", user="dutyline", password=self.password)

    def command(self, line: str) -> str:
        """Runs one line of Asterisk's own command line."""
        command: list[str | Path] = [installation().program, "-C", self.home / "etc/asterisk.conf", "-rx", line]
        return subprocess.run(command, capture_output=True, text=True, timeout=30).stdout

    @contextlib.contextmanager
    def running(
        self, dialplan: Path, context: str, far_end: str, staff: Sequence[str] = (), world: World | None = None
    ) -> Iterator[None]:
        """`far_end` is the HOST:PORT of the trunk and of the `staff` phones. `world` adds its callers and lines."""
        if re.search(r'[;"\n*?\[]', str(self.home)):
            raise DutylineError(f'{self.home}: Asterisk cannot use a folder with ; " * ? [ or a line break in its path')
        asterisk = installation()
        with _short_name(self.home / "var") as run:
            self._configure(
                modules=asterisk.modules,
                data=asterisk.data,
                run=run,
                dialplan=dialplan.name,
                context=context,
                trunk=far_end,
                staff=staff,
                staff_phones=far_end,
                callers=world.callers if world else [],
                lines=world.lines if world else {},
                added_staff=world.added_staff if world else [],
            )
            shutil.copytree(dialplan.parent, self.home / "etc", dirs_exist_ok=True, copy_function=shutil.copyfile)
            command: list[str | Path] = [asterisk.program, "-C", self.home / "etc/asterisk.conf", "-f", "-n", "-q"]
            with serving("Asterisk", command, self.home / "log/console.log", stop=signal.SIGTERM) as server:
                with httpx.Client(auth=(self.ari.user, self.password), trust_env=False, verify=False) as http:
                    server.wait_until(lambda: self._has_booted(http))
                self.command("core waitfullybooted")  # until then, calls are refused
                yield

    def _configure(self, **values: object) -> None:
        values |= {
            "home": self.home,
            "host": LOOPBACK,
            "codecs": self.codecs,
            "sip_port": self.sip_port,
            "ari_port": self.ari_port,
            "agi_port": self.agi_port,
            "ari_user": self.ari.user,
            "ari_password": self.password,
            "trunk_network": "127.0.0.0/8",
        }
        self.home.mkdir(mode=0o700, exist_ok=True)  # it holds the ARI password
        for folder in ("etc", "var", "log"):
            (self.home / folder).mkdir(exist_ok=True)
        templates = jinja2.Environment(undefined=jinja2.StrictUndefined, trim_blocks=True, keep_trailing_newline=True)
        for source in (shipped("asterisk") / "etc").iterdir():
            text = templates.from_string(source.read_text()).render(values)
            (self.home / "etc" / source.name.removesuffix(".j2")).write_text(text)

    def _has_booted(self, http: httpx.Client) -> bool:
        try:
            return http.get(f"{self.ari.url}/ari/channels").is_success
        except httpx.TransportError:
            return False


@contextlib.contextmanager
def _short_name(folder: Path) -> Iterator[Path]:
    if len(bytes(folder)) <= _SOCKET_PATH_BYTES:
        yield folder
        return
    with tempfile.TemporaryDirectory(dir="/tmp") as short:
        Path(short, "var").symlink_to(folder)
        yield Path(short, "var")
