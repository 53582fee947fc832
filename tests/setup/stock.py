"""An office's Asterisk: Debian's stock configuration, with a trunk, four phones and a queue added."""

import contextlib
import re
import shutil
import signal
from pathlib import Path

from dutyline.downloads.debian import unpacked
from dutyline.processes import LOOPBACK, serving
from dutyline.sandbox.asterisk import installation

GUIDE = (Path(__file__).parents[2] / "docs/install.md").read_text()
OLD_ROUTE = "exten => 011234567,1,Dial(PJSIP/200)"
_DIALPLAN = f"""
[from-provider]
{OLD_ROUTE}

[phones]
exten => 600,1,Dial(PJSIP/202)
"""
_PHONE = """
[{0}]
type = endpoint
context = phones
aors = {0}
allow = !all,alaw
direct_media = no

[{0}]
type = aor
contact = sip:{0}@{1}
"""


def blocks(heading, language):
    """The code under one heading of the guide."""
    section = GUIDE.partition(f"\n## {heading}")[2].partition("\n## ")[0]
    return re.findall(rf"```{language}\n(.*?)```", section, re.DOTALL)


def replace_in(path, old, new):
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new, 1))


def append(path, text):
    path.write_text(path.read_text() + text)


@contextlib.contextmanager
def stock_asterisk(pbx, far_end):
    """`pbx` only lends its folder and ports. The trunk and the phones are all at `far_end`."""
    etc, asterisk = pbx.home / "etc", installation()
    shutil.copytree(unpacked("asterisk-config", dependencies=False) / "etc/asterisk", etc)
    _move_directories(pbx.home)
    replace_in(etc / "http.conf", ";bindport=8088", f"bindport={pbx.ari_port}")
    replace_in(etc / "manager.conf", "port = 5038", f"port = {pbx.agi_port}")
    replace_in(etc / "iax.conf", "\n[general]\n", f"\n[general]\nbindaddr={LOOPBACK}:{pbx.agi_port}\n")

    [trunk] = blocks("Behind another PBX", "ini")
    endpoints = trunk.replace("0.0.0.0:5060", pbx.sip).replace("192.0.2.10", far_end)
    endpoints += "".join(_PHONE.format(phone, far_end) for phone in (200, 201, 202, 203))
    media = f"type = endpoint\nmedia_address = {LOOPBACK}\nbind_rtp_to_media_address = yes"
    append(etc / "pjsip.conf", endpoints.replace("type = endpoint", media))
    append(etc / "extensions.conf", _DIALPLAN)
    append(etc / "queues.conf", "\n[front]\nmember => PJSIP/203\n")

    command = [asterisk.program, "-C", etc / "asterisk.conf", "-f", "-n", "-q"]
    with serving("Asterisk", command, pbx.home / "console.log", stop=signal.SIGTERM) as server:
        server.wait_until(lambda: "fully booted" in pbx.command("core waitfullybooted"))
        yield


def _move_directories(home):
    asterisk, conf = installation(), home / "etc/asterisk.conf"
    own = {"astetcdir": home / "etc", "astmoddir": asterisk.modules, "astdatadir": asterisk.data}

    def moved(setting):
        return f"{setting[1]} => {own.get(setting[1], home / ('log' if setting[1] == 'astlogdir' else 'var'))}"

    text = conf.read_text().replace("[directories](!)", "[directories]")
    conf.write_text(re.sub(r"(?m)^(ast\w+dir) => .*", moved, text))
    for folder in ("var", "log/cdr-csv", "log/cdr-custom"):
        (home / folder).mkdir(parents=True)
