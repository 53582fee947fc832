"""A port that stays the same from one start of a sandbox to the next, for programs that were told its address."""

import contextlib
import socket
from pathlib import Path

from dutyline.processes import LOOPBACK, free_port


def kept_port(file: Path, kind: socket.SocketKind = socket.SOCK_STREAM) -> int:
    """The one in `file` if it is free."""
    with contextlib.suppress(OSError, ValueError, OverflowError), socket.socket(socket.AF_INET, kind) as probe:
        port = int(file.read_text())
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, kind == socket.SOCK_STREAM)
        probe.bind((LOOPBACK, port))
        return port
    port = free_port(kind)
    file.write_text(str(port))
    return port
