"""The standard library's threaded HTTP server, with a bound on its threads and a stop that does not wait."""

import contextlib
import logging
import socket
import socketserver
import sys
import threading
from collections.abc import Callable, Iterator
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from dutyline.errors import DutylineError

MOST_CONNECTIONS = 64

log = logging.getLogger(__name__)


class Handler(BaseHTTPRequestHandler):
    disable_nagle_algorithm = True

    def read_body(self, largest: int) -> bytes | None:
        """None if the body was refused, and the client has been told so."""
        length = self.headers.get("Content-Length", "0")
        if "Transfer-Encoding" in self.headers or not length.isdecimal():
            self.send_error(411)
        elif len(length) > 10 or int(length) > largest:
            self.send_error(413, explain=f"A body has {largest} bytes at most")
        elif len(body := self.rfile.read(int(length))) == int(length):
            return body
        else:
            self.send_error(400, explain="The body is shorter than its Content-Length")
        return None

    def answer(self, status: int, body: bytes = b"", headers: dict[str, str] | None = None) -> None:
        self.send_response(status)
        for name, value in {"Content-Length": str(len(body)), **(headers or {})}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """The default writes every request line to standard error."""


class _Server(ThreadingHTTPServer):
    request_queue_size = MOST_CONNECTIONS
    connections: set[socket.socket]

    def server_bind(self) -> None:
        socketserver.TCPServer.server_bind(self)  # HTTPServer's own looks up the host's name, which can take seconds

    def verify_request(self, request: Any, client_address: object) -> bool:
        self.connections.add(request)
        return len(self.connections) <= MOST_CONNECTIONS

    def shutdown_request(self, request: Any) -> None:
        self.connections.discard(request)
        super().shutdown_request(request)

    def handle_error(self, request: object, client_address: object) -> None:
        if not isinstance(error := sys.exception(), ConnectionError):
            log.error("An HTTP request failed (%s)", type(error).__name__)


def hang_up(connection: socket.socket) -> None:
    """Also wakes a thread that is waiting on it."""
    with contextlib.suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)


@contextlib.contextmanager
def listening(host: str, port: int, handler: Callable[..., Handler]) -> Iterator[int]:
    """Gives the port, which the system picks if `port` is 0."""
    try:
        server = _Server((host, port), handler)
    except (OSError, OverflowError) as error:
        raise DutylineError(f"Cannot listen on {host}, port {port}: {error}") from error
    server.connections = set()
    with server:
        threading.Thread(target=server.serve_forever, name="http", daemon=True).start()
        try:
            yield server.server_address[1]
        finally:
            hang_up(server.socket)
            server.shutdown()
            for connection in list(server.connections):
                hang_up(connection)
